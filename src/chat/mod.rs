//! The types that every layer shares: what a person asked for, and what they are shown.

mod command;
mod control;
mod ids;
mod language;
mod message;
mod notice;
mod number;
mod picture;
mod portrait;
mod reply;
mod request;
mod screen;
mod span;
mod sparkline;
mod text;
mod tile;
mod time;
mod user_text;
mod vocabulary;
mod wording;

pub use command::{Arguments, Kind, Parameter, SlashCommand, Value};
pub use control::{Button, Choice, ControlId, Field, Form, Row, Select, Style};
pub use ids::{ChannelId, GuildId, InteractionId, MessageId, Shard, UserId};
pub use language::{Language, LanguageSetting};
pub use message::{Key, Message, check_signature, choice, signature, signatures};
pub use notice::{Notice, Ping, Urgency};
pub use number::{to_ascii, whole_number};
pub use picture::{Chessman, Figure, Ground, Picture, Side, Soldier, Token};
pub use portrait::{Character, Garment, Mood, Portrait, Species, Stage};
pub use reply::{File, MessageRef, PrivateMessage, Refusal, Reply, ReplyToken, Suggestion};
pub use request::{Input, Locales, Permissions, Person, Place, Request};
pub use screen::{Align, Block, Board, Item, Screen, Table, Tone};
pub use span::{Emphasis, Span};
pub use sparkline::{range_of, sparkline};
pub use text::{
    Text, all_of, bold, capitalised, code, decimal, english, grouped, italic, link, one_of, sentence, some_of, spoiler,
    struck,
};
pub use tile::{Ink, Tile};
pub use time::{DAY, Downtime, HOUR, MINUTE, Time};
pub use user_text::UserText;
pub use vocabulary::{Vocabulary, folded, spellings};
#[cfg(test)]
pub use wording::tests::pseudo::untranslated;
