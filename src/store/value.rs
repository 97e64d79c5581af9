//! What a column or a parameter holds, and Parlor's own types as that.

use crate::chat::{ChannelId, GuildId, InteractionId, MessageId, Time, UserId};

/// Flags, ids and times are all integers, in both databases.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// PostgreSQL needs to know the kind of a parameter even when it is missing.
    Null(Kind),
    Integer(i64),
    Real(f64),
    Text(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Integer,
    Real,
    Text,
}

pub trait ToValue {
    const KIND: Kind;
    fn to_value(&self) -> Value;
}

pub trait FromValue<'a>: Sized {
    /// None if it is of another kind, or out of range.
    fn from_value(value: &'a Value) -> Option<Self>;
}

/// A statement's parameters, from `$1` on.
#[doc(hidden)]
#[macro_export]
macro_rules! values {
    ($($value:expr),* $(,)?) => {
        ::std::vec![$($crate::store::ToValue::to_value(&$value)),*]
    };
}

impl Value {
    pub(super) fn kind(&self) -> Kind {
        match self {
            Value::Null(kind) => *kind,
            Value::Integer(_) => Kind::Integer,
            Value::Real(_) => Kind::Real,
            Value::Text(_) => Kind::Text,
        }
    }
}

impl From<Value> for serde_json::Value {
    fn from(value: Value) -> serde_json::Value {
        match value {
            Value::Null(_) => serde_json::Value::Null,
            Value::Integer(number) => number.into(),
            Value::Real(number) => number.into(),
            Value::Text(text) => text.into(),
        }
    }
}

macro_rules! integers {
    ($($name:ty: $to:expr, $from:expr;)*) => {$(
        impl ToValue for $name {
            const KIND: Kind = Kind::Integer;
            fn to_value(&self) -> Value {
                Value::Integer($to(*self))
            }
        }

        impl FromValue<'_> for $name {
            fn from_value(value: &Value) -> Option<Self> {
                let &Value::Integer(number) = value else { return None };
                $from(number)
            }
        }
    )*};
}

macro_rules! counts {
    ($($name:ty),*) => {
        integers!($($name: |count| count as i64, |number: i64| number.try_into().ok();)*);
    };
}

macro_rules! wrappers {
    ($($name:ident),*) => {
        integers!($($name: |$name(inner)| inner as i64, |number: i64| Some($name(number as _));)*);
    };
}

integers!(i64: i64::from, Some; bool: i64::from, |number: i64| Some(number != 0););
counts!(u8, i32, u32, u64, usize);
wrappers!(UserId, GuildId, ChannelId, MessageId, InteractionId, Time);

impl ToValue for f64 {
    const KIND: Kind = Kind::Real;
    fn to_value(&self) -> Value {
        Value::Real(*self)
    }
}

impl FromValue<'_> for f64 {
    fn from_value(value: &Value) -> Option<f64> {
        if let &Value::Real(number) = value { Some(number) } else { None }
    }
}

impl ToValue for str {
    const KIND: Kind = Kind::Text;
    fn to_value(&self) -> Value {
        Value::Text(self.to_owned())
    }
}

impl<'a> FromValue<'a> for &'a str {
    fn from_value(value: &'a Value) -> Option<&'a str> {
        if let Value::Text(text) = value { Some(text) } else { None }
    }
}

impl ToValue for String {
    const KIND: Kind = Kind::Text;
    fn to_value(&self) -> Value {
        self.as_str().to_value()
    }
}

impl FromValue<'_> for String {
    fn from_value(value: &Value) -> Option<String> {
        <&str>::from_value(value).map(str::to_owned)
    }
}

impl<T: ToValue + ?Sized> ToValue for &T {
    const KIND: Kind = T::KIND;
    fn to_value(&self) -> Value {
        T::to_value(self)
    }
}

impl<T: ToValue> ToValue for Option<T> {
    const KIND: Kind = T::KIND;
    fn to_value(&self) -> Value {
        self.as_ref().map_or(Value::Null(T::KIND), T::to_value)
    }
}

impl<'a, T: FromValue<'a>> FromValue<'a> for Option<T> {
    fn from_value(value: &'a Value) -> Option<Option<T>> {
        if let Value::Null(_) = value { Some(None) } else { T::from_value(value).map(Some) }
    }
}

/// Integers as one parameter, from which `json_each` makes rows of `key` and `value`.
pub fn list(integers: impl IntoIterator<Item = impl ToValue>) -> String {
    serde_json::Value::from_iter(integers.into_iter().map(|integer| integer.to_value())).to_string()
}

/// Outside servers it is 0 rather than NULL, so that it can be part of a key.
pub fn guild_column(guild: Option<GuildId>) -> GuildId {
    guild.unwrap_or(GuildId(0))
}

pub fn guild_from_column(stored: GuildId) -> Option<GuildId> {
    (stored.0 != 0).then_some(stored)
}
