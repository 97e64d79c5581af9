//! A row of a query's result, and reading it as one value or as a tuple.

use std::any::type_name;
use std::sync::Arc;

use super::value::{FromValue, Value};
use super::{Error, Result};

pub struct Row {
    pub(super) columns: Arc<[String]>,
    pub(super) values: Vec<Value>,
}

pub trait FromRow: Sized {
    fn from_row(row: Row) -> Result<Self>;
}

impl Row {
    pub fn get<'a, T: FromValue<'a>>(&'a self, column: &str) -> Result<T> {
        let index = self.columns.iter().position(|name| name == column);
        self.at(index.ok_or_else(|| Error::Database(format!("there is no column {column}").into()))?)
    }

    fn at<'a, T: FromValue<'a>>(&'a self, index: usize) -> Result<T> {
        self.values.get(index).and_then(T::from_value).ok_or_else(|| {
            let column = self.columns.get(index).map_or("a missing column", String::as_str);
            Error::Database(format!("{column} does not hold a {}", type_name::<T>()).into())
        })
    }
}

impl FromRow for Row {
    fn from_row(row: Row) -> Result<Row> {
        Ok(row)
    }
}

impl<T: for<'a> FromValue<'a>> FromRow for T {
    fn from_row(row: Row) -> Result<T> {
        row.at(0)
    }
}

macro_rules! tuples {
    ($(($($name:ident $index:tt),*))*) => {$(
        impl<$($name: for<'a> FromValue<'a>),*> FromRow for ($($name,)*) {
            fn from_row(row: Row) -> Result<Self> {
                Ok(($(row.at($index)?,)*))
            }
        }
    )*};
}

tuples! {
    (A 0, B 1)
    (A 0, B 1, C 2)
    (A 0, B 1, C 2, D 3)
    (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
}
