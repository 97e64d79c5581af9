//! The words that every layer shares: what a person asked for, and what they are shown.

mod command;
mod control;
mod ids;
mod picture;
mod reply;
mod request;
mod screen;
mod text;
mod tile;
mod time;
mod user_text;

pub use command::{Arguments, Command, Kind, Parameter, Value};
pub use control::{Button, Choice, ControlId, Field, Form, Row, Select, Style};
pub use ids::{ChannelId, GuildId, InteractionId, MessageId, UserId};
pub use picture::{Chessman, Figure, Ground, Picture, Side};
pub use reply::{File, Landing, Notice, Post, Refusal, Reply, Suggestion};
pub use request::{Input, Person, Place, Powers, Request};
pub use screen::{Align, Block, Board, Screen, Table, Tone};
pub use text::{Span, Text, bold, code, counted, grouped, italic, struck};
pub use tile::{Ink, Tile};
pub use time::{DAY, HOUR, MINUTE, Time};
pub use user_text::{UserText, whole_number};
