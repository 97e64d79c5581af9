//! Who shares a ping, given where each person wants theirs.

use super::Context;
use crate::chat::UserId;
use crate::host::error::Result;
use crate::store::Pings;

/// A message has room for about eighty.
const MOST_MENTIONS: usize = 60;

/// Those whom one message notifies.
pub struct Audience<T> {
    pub members: Vec<T>,
    pub is_direct: bool,
}

impl Context {
    /// Each person comes with whatever the feature knows them by, such as their seat.
    pub async fn audiences<T: Clone>(&mut self, people: Vec<(T, UserId)>) -> Result<Vec<Audience<T>>> {
        let (mut in_channel, mut audiences) = (Vec::new(), Vec::new());
        for (member, user) in people {
            match self.store.pings_of(user).await? {
                Pings::Channel => in_channel.push(member),
                Pings::Dm => audiences.push(Audience { members: vec![member], is_direct: true }),
                Pings::Off => {}
            }
        }
        let shared = |members: &[T]| Audience { members: members.to_vec(), is_direct: false };
        audiences.extend(in_channel.chunks(MOST_MENTIONS).map(shared));
        Ok(audiences)
    }
}
