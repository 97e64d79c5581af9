//! What there is for a pet to meet, find and say. All of it is data: two files here, and the words in `locales/`.

pub mod finds;
pub mod lines;
pub mod scenes;
pub mod weather;
