//! Stored JSON that carries its version, and is upgraded as it is read.
//!
//! Version 1 is the bare JSON, as the first release wrote it. Later versions are wrapped:
//! `{"version":2,"data":...}`. Each stored text so describes itself, in whichever column it is.

use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// How a wrapped text begins, and so how no version 1 may.
const WRAPPER_START: &str = "{\"version\":";

/// Turns one version's JSON into the next one's, or says what is wrong with it.
pub type Upgrade = fn(Value) -> Result<Value, String>;

/// How a `T` is stored. To change its JSON, add an upgrade at the end; never edit a released one.
pub struct Format<T> {
    /// The first goes from version 1 to version 2.
    upgrades: &'static [Upgrade],
    stored: PhantomData<fn() -> T>,
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("it has version {found}, and this release reads versions 1 to {newest}")]
    UnknownVersion { found: usize, newest: usize },
    #[error("it could not be upgraded from version {from}: {cause}")]
    Upgrade { from: usize, cause: String },
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

#[derive(Serialize, Deserialize)]
struct Wrapper<T> {
    version: usize,
    data: T,
}

impl<T: Serialize + DeserializeOwned> Format<T> {
    pub const fn new(upgrades: &'static [Upgrade]) -> Self {
        Format { upgrades, stored: PhantomData }
    }

    /// Always in the newest version.
    pub fn write(&self, data: &T) -> serde_json::Result<String> {
        match self.newest() {
            1 => serde_json::to_string(data),
            version => serde_json::to_string(&Wrapper { version, data }),
        }
    }

    pub fn read(&self, text: &str) -> Result<T, ReadError> {
        let Wrapper { version, mut data } = match text.starts_with(WRAPPER_START) {
            true => serde_json::from_str(text)?,
            false if self.newest() == 1 => return Ok(serde_json::from_str(text)?),
            false => Wrapper { version: 1, data: serde_json::from_str::<Value>(text)? },
        };
        if !(1..=self.newest()).contains(&version) {
            return Err(ReadError::UnknownVersion { found: version, newest: self.newest() });
        }
        for (upgrade, from) in self.upgrades.iter().zip(1..).skip(version - 1) {
            data = upgrade(data).map_err(|cause| ReadError::Upgrade { from, cause })?;
        }
        Ok(serde_json::from_value(data)?)
    }

    fn newest(&self) -> usize {
        self.upgrades.len() + 1
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Walk {
        metres: u64,
    }

    /// Version 1 was a number of kilometres, and version 2 an object with a field for them.
    const WALK: Format<Walk> = Format::new(&[
        |walk| Ok(json!({ "kilometres": walk })),
        |walk| Ok(json!({ "metres": walk["kilometres"].as_u64().ok_or("no distance")? * 1000 })),
    ]);

    #[test]
    fn every_version_reads_as_the_newest() {
        let newest = WALK.write(&Walk { metres: 4000 }).unwrap();
        assert_eq!(newest, r#"{"version":3,"data":{"metres":4000}}"#);
        for text in ["4", r#"{"version":2,"data":{"kilometres":4}}"#, &newest] {
            assert_eq!(WALK.read(text).unwrap(), Walk { metres: 4000 }, "{text}");
        }
    }

    #[test]
    fn the_first_version_is_bare() {
        assert_eq!(Format::new(&[]).write(&Walk { metres: 7 }).unwrap(), r#"{"metres":7}"#);
    }

    #[test]
    fn what_cannot_be_read_says_why() {
        for (text, cause) in [
            (r#"{"version":4,"data":{"metres":1}}"#, "it has version 4, and this release reads versions 1 to 3"),
            (r#"{"version":0,"data":1}"#, "it has version 0, and this release reads versions 1 to 3"),
            ("\"far\"", "it could not be upgraded from version 2: no distance"),
            (r#"{"version":3,"data":{}}"#, "missing field `metres`"),
        ] {
            assert_eq!(WALK.read(text).unwrap_err().to_string(), cause);
        }
    }
}
