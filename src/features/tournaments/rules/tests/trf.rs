//! A Swiss as a FIDE tournament report, for `benches/checks/tiebreaks.py` to hold against another program.

use std::fmt::Write;
use std::path::PathBuf;

use crate::features::tournaments::rules::Contest;
use crate::features::tournaments::rules::standings::{self, Kind, Round};

/// Into the folder that `PARLOR_TRF` names, with Parlor's points and tie-breaks beside it.
pub fn save_if_asked(contest: &Contest, seed: u64) {
    let Some(folder) = std::env::var_os("PARLOR_TRF").map(PathBuf::from) else { return };
    let (mut report, mut ours) = (format!("012 Swiss {seed}\n042 2027/01/01\n"), String::new());
    let (records, mut table) = (standings::records(contest), standings::table(contest));
    table.sort_by_key(|line| line.entrant);
    for (line, record) in table.iter().zip(&records) {
        let (number, points) = (line.entrant + 1, line.points as f64 / 2.0);
        write!(report, "001 {number:>4}      {:<33} 1500 {:<27}{points:>4.1} {number:>4}", format!("P{number}"), "")
            .unwrap();
        for (round, pairings) in record.iter().zip(&contest.rounds) {
            let seats = pairings.iter().find(|it| it.has(line.entrant)).and_then(|it| it.seats());
            let side = seats.map_or('-', |seats| if seats[0] == line.entrant { 'w' } else { 'b' });
            write!(report, "  {:04} {side} {}", round.opponent.map_or(0, |it| it + 1), result(round)).unwrap();
        }
        report.push('\n');
        writeln!(ours, "{number} {points} {} {}", line.buchholz as f64 / 2.0, line.sonneborn_berger as f64 / 4.0)
            .unwrap();
    }
    std::fs::write(folder.join(format!("{seed}.trf")), report).unwrap();
    std::fs::write(folder.join(format!("{seed}.txt")), format!("{}\n{ours}", contest.rounds.len())).unwrap();
}

fn result(round: &Round) -> char {
    match (round.kind, round.opponent, round.points) {
        (Kind::Played, _, points) => ['0', '=', '1'][points as usize],
        (Kind::FreeWin, Some(_), _) => '+',
        (Kind::FreeWin, None, _) => 'U',
        (_, Some(_), _) => '-',
        (_, None, 0) => 'Z',
        (_, None, _) => 'H',
    }
}
