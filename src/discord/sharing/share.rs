//! How many shards each process is to have.

use std::cmp::Reverse;

use crate::store::{Lease, ProcessId};

/// No two shares differ by more than one. The larger go to those that hold most, so that few shards move.
pub fn fair_share(own: ProcessId, live: &[ProcessId], leases: &[Lease]) -> usize {
    let rank = |id: ProcessId| (Reverse(leases.iter().filter(|lease| lease.holder == Some(id)).count()), id);
    let others = || live.iter().filter(|&&id| id != own);
    let (processes, ahead) = (others().count() + 1, others().filter(|&&id| rank(id) < rank(own)).count());
    leases.len() / processes + usize::from(ahead < leases.len() % processes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shares(processes: i64, holders: &[i64]) -> Vec<usize> {
        let live = Vec::from_iter((1..=processes).map(ProcessId));
        let lease = |(shard, &holder): (u32, &i64)| Lease { shard, holder: (holder > 0).then_some(ProcessId(holder)) };
        let leases = Vec::from_iter((0..).zip(holders).map(lease));
        live.iter().map(|&own| fair_share(own, &live, &leases)).collect()
    }

    #[test]
    fn shares_are_even_and_leave_shards_where_they_are() {
        assert_eq!(shares(3, &[0; 7]), [3, 2, 2]);
        assert_eq!(shares(3, &[3; 7]), [2, 2, 3]);
        assert_eq!(shares(3, &[2, 3, 3, 1, 2]), [1, 2, 2]);
        assert_eq!(shares(2, &[2]), [0, 1]);
        assert_eq!(shares(2, &[1, 2, 0, 0]), [2, 2]);
    }
}
