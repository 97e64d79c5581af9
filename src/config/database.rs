//! Where the database is, as `DATABASE_URL` says. No message repeats a URL, which may hold a password.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use url::Url;

const EXAMPLE: &str = "postgres://user:password@host/parlor";
/// sqlx would only warn of any other, and a misspelt `sslmode` must not pass.
const PARAMETERS: [&str; 12] = [
    "host",
    "hostaddr",
    "port",
    "dbname",
    "user",
    "password",
    "sslmode",
    "sslrootcert",
    "sslcert",
    "sslkey",
    "application_name",
    "options",
];
const SSL_MODES: [&str; 6] = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    Memory,
    File(PathBuf),
    Postgres(PostgresUrl),
}

/// Prints without its password.
#[derive(Clone, PartialEq, Eq)]
pub struct PostgresUrl(Url);

impl Location {
    pub fn file(&self) -> Option<&Path> {
        if let Location::File(path) = self { Some(path) } else { None }
    }
}

impl PostgresUrl {
    pub fn expose(&self) -> &Url {
        &self.0
    }
}

impl FromStr for Location {
    type Err = String;

    fn from_str(value: &str) -> Result<Location, String> {
        match value.split_once(':').map(|(scheme, rest)| (scheme.to_lowercase(), rest)) {
            Some((scheme, rest)) if scheme == "sqlite" => {
                let rest = rest.strip_prefix("//").unwrap_or(rest);
                file(rest.split_once('?').map_or(rest, |(path, _)| path))
            }
            Some((scheme, rest)) if scheme == "postgres" || scheme == "postgresql" => postgres(rest),
            Some((scheme, _)) if value.contains("://") => Err(format!(
                "Parlor keeps its data in SQLite or PostgreSQL, not {scheme}. Use sqlite://parlor.db or {EXAMPLE}"
            )),
            _ if value.contains("host=") || value.contains("dbname=") => {
                Err(format!("this looks like PostgreSQL's keywords. Write it as a URL, such as {EXAMPLE}"))
            }
            _ => file(value),
        }
    }
}

fn file(path: &str) -> Result<Location, String> {
    match (path, std::env::home_dir().zip(path.strip_prefix("~/"))) {
        ("", _) => Err("this names no file. Use sqlite://parlor.db or a file's path".to_owned()),
        (":memory:", _) => Ok(Location::Memory),
        (_, Some((home, rest))) => Ok(Location::File(home.join(rest))),
        _ if Path::new(path).is_dir() => Err(format!("{path:?} is a folder. Name a file in it, such as parlor.db")),
        _ => Ok(Location::File(PathBuf::from(path))),
    }
}

fn postgres(after_scheme: &str) -> Result<Location, String> {
    // PostgreSQL's own tools take a user with no host, for a socket, but a URL must have one.
    let url = Url::parse(&format!("postgres:{}", after_scheme.replacen("@/", "@localhost/", 1))).ok();
    let url = url.filter(|url| url.has_authority() && url.fragment().is_none() && !url.path().contains('@'));
    let url = url.ok_or_else(|| {
        format!("this is not a URL such as {EXAMPLE}. In a password, write # as %23, / as %2F and ? as %3F")
    })?;
    for (name, value) in url.query_pairs() {
        if !PARAMETERS.contains(&&*name) {
            return Err(format!("after the ?, Parlor takes only {}", PARAMETERS.join(", ")));
        }
        if name == "sslmode" && !SSL_MODES.contains(&&*value.to_lowercase()) {
            return Err(format!("sslmode must be one of {}", SSL_MODES.join(", ")));
        }
    }
    Ok(Location::Postgres(PostgresUrl(url)))
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::Memory => f.write_str("in memory"),
            Location::File(path) => std::path::absolute(path).as_ref().unwrap_or(path).display().fmt(f),
            Location::Postgres(url) => write!(f, "{url:?}"),
        }
    }
}

impl fmt::Debug for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut url = self.0.clone();
        let shown = self.0.query_pairs().filter(|(name, _)| name != "password");
        let query = Vec::from_iter(shown.map(|(name, value)| format!("{name}={value}"))).join("&");
        url.set_query(Some(&*query).filter(|query| !query.is_empty()));
        url.set_password(None).ok();
        f.write_str(url.as_str())
    }
}
