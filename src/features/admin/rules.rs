//! Changes to a server's rules.

use crate::chat::{ChannelId, Refusal};
use crate::host::About;
use crate::say;
use crate::store::ServerRules;

const MOST_CHANNELS: usize = 50;
/// These keep the places that managers know them in, at the end of the menu.
const LAST_SWITCHES: [&str; 5] = ["roll", "pet", "board", "lobby", "daily"];

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    AddChannel(ChannelId),
    RemoveChannel(ChannelId),
    AllowEverywhere,
    SwitchOn(String),
    SwitchOff(String),
}

/// Every feature's switches, in the order of the menu.
pub fn switches<'a>(features: impl Iterator<Item = &'a About>) -> Vec<&'static str> {
    let mut switches: Vec<_> = features.flat_map(|about| about.switches.iter().copied()).collect();
    switches.sort_by_key(|switch| LAST_SWITCHES.iter().position(|last| last == switch));
    switches
}

pub fn apply(rules: &mut ServerRules, change: &Change, switches: &[&str]) -> Result<(), Refusal> {
    match change {
        Change::AddChannel(channel) if rules.channels.contains(channel) => {}
        Change::AddChannel(_) if rules.channels.len() >= MOST_CHANNELS => {
            return Err(Refusal::new(say!("admin-too-many-channels", most = MOST_CHANNELS)));
        }
        Change::AddChannel(channel) => rules.channels.push(*channel),
        Change::RemoveChannel(channel) => rules.channels.retain(|listed| listed != channel),
        Change::AllowEverywhere => rules.channels.clear(),
        Change::SwitchOn(switch) | Change::SwitchOff(switch) if !switches.contains(&switch.as_str()) => {
            return Err(Refusal::unknown_control());
        }
        Change::SwitchOn(switch) => rules.switched_off.retain(|off| off != switch),
        Change::SwitchOff(switch) if rules.is_off(switch) => {}
        Change::SwitchOff(switch) => rules.switched_off.push(switch.clone()),
    }
    Ok(())
}
