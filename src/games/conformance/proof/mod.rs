//! Proves the suite with small games that conform, and ways of breaking them that must be caught.

mod coins;
mod guess;
mod sticks;

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::check;
use crate::games::GameKind;

/// Each game must fail the suite, with its own complaint.
fn assert_caught(flawed: &[(GameKind, &str)]) {
    for (kind, complaint) in flawed {
        let panic = catch_unwind(AssertUnwindSafe(|| check(kind))).expect_err(complaint);
        let said = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        assert!(said.unwrap().contains(complaint), "{said:?} is not {complaint:?}");
    }
}
