//! Making any number of queued writes in one trip.
//!
//! sqlx sends one statement at a time. So each connection has a temporary function with a branch for every statement
//! that it has queued, and calls that with a JSON list of writes: a branch's number, and then its parameters.

use std::collections::HashMap;
use std::fmt::Write as _;

use serde_json::Value as Json;

use super::without_hints;
use crate::store::transaction::Write;
use crate::store::value::{Kind, Value};

/// Gives the transaction's id.
pub const CALL: &str = "SELECT pg_temp.write_all(CAST($1 AS jsonb))";

#[derive(Default)]
pub struct WriteFunction {
    numbers: HashMap<&'static str, usize>,
    branches: String,
    state: State,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Outdated,
    /// A rollback would undo the definition too.
    Uncommitted,
    Defined,
}

impl WriteFunction {
    pub fn argument(&mut self, writes: impl Iterator<Item = Write>) -> String {
        let entry = |Write { sql, values }| {
            let number = Json::from(self.branch(sql, &values));
            [number].into_iter().chain(values.into_iter().map(Json::from)).collect::<Json>()
        };
        writes.map(entry).collect::<Json>().to_string()
    }

    pub fn definition_if_outdated(&self) -> Option<String> {
        (self.state == State::Outdated).then(|| {
            format!(
                "CREATE OR REPLACE FUNCTION pg_temp.write_all(_writes jsonb) RETURNS text LANGUAGE plpgsql AS $body$
                 DECLARE _write jsonb;
                 BEGIN
                     FOR _write IN SELECT jsonb_array_elements(_writes) LOOP
                         CASE CAST(_write -> 0 AS integer) {} END CASE;
                     END LOOP;
                     RETURN pg_current_xact_id_if_assigned();
                 END $body$",
                self.branches
            )
        })
    }

    pub fn note_defined(&mut self, is_in_transaction: bool) {
        self.state = if is_in_transaction { State::Uncommitted } else { State::Defined };
    }

    pub fn note_commit(&mut self) {
        if self.state == State::Uncommitted {
            self.state = State::Defined;
        }
    }

    pub fn note_rollback(&mut self) {
        if self.state == State::Uncommitted {
            self.state = State::Outdated;
        }
    }

    fn branch(&mut self, sql: &'static str, values: &[Value]) -> usize {
        let next = self.numbers.len();
        *self.numbers.entry(sql).or_insert_with(|| {
            // From the highest down, because `$1` is also the start of `$10`.
            let statements = values.iter().enumerate().rfold(without_hints(sql), |sql, (index, value)| {
                let (number, kind) = (index + 1, type_name(value.kind()));
                sql.replace(&format!("${number}"), &format!("CAST(_write ->> {number} AS {kind})"))
            });
            writeln!(self.branches, "WHEN {next} THEN {statements};").ok();
            self.state = State::Outdated;
            next
        })
    }
}

fn type_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Integer => "bigint",
        Kind::Real => "double precision",
        Kind::Text => "text",
    }
}
