//! The Discord front end.

#[cfg(test)]
pub(crate) mod limits;
pub mod markup;
pub mod render;
