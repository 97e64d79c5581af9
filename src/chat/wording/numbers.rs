//! Numbers with a language's separators.

use std::convert::Infallible;

use fixed_decimal::Decimal;
use fluent_bundle::FluentValue;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use icu_decimal::DecimalFormatter;
use icu_decimal::options::GroupingStrategy;
use icu_provider::prelude::icu_locale_core::Locale;
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use unic_langid::LanguageIdentifier;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    pub decimals: usize,
    pub is_grouped: bool,
}

pub struct Numerals {
    grouped: Option<DecimalFormatter>,
    ungrouped: Option<DecimalFormatter>,
}

impl Numerals {
    pub fn new(tag: &str) -> Numerals {
        let formatter = |grouping: GroupingStrategy| {
            DecimalFormatter::try_new(tag.parse::<Locale>().ok()?.into(), grouping.into()).ok()
        };
        Numerals { grouped: formatter(GroupingStrategy::Auto), ungrouped: formatter(GroupingStrategy::Never) }
    }

    pub fn write(&self, number: Number) -> String {
        let (digits, formatter) = (number.digits(), if number.is_grouped { &self.grouped } else { &self.ungrouped });
        match (formatter, digits.parse::<Decimal>()) {
            (Some(formatter), Ok(decimal)) => formatter.format_to_string(&decimal),
            _ => digits,
        }
    }

    pub fn write_huge(&self, number: i64) -> String {
        self.grouped.as_ref().map_or_else(|| number.to_string(), |grouped| grouped.format_to_string(&number.into()))
    }
}

impl Number {
    fn digits(self) -> String {
        format!("{:.*}", self.decimals, self.value)
    }
}

/// Fluent calls this for each value that it writes.
pub fn write_for_fluent(value: &FluentValue, formatters: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(FluentNumber { value, options }) = value else { return None };
    let decimals = options.minimum_fraction_digits.unwrap_or(0);
    let number = Number { value: *value, decimals, is_grouped: options.use_grouping };
    formatters.with_try_get((), |numerals: &Numerals| numerals.write(number)).ok()
}

impl From<Number> for FluentNumber {
    fn from(number: Number) -> FluentNumber {
        let options = FluentNumberOptions {
            minimum_fraction_digits: (number.decimals > 0).then_some(number.decimals),
            use_grouping: number.is_grouped,
            ..FluentNumberOptions::default()
        };
        // The plural is that of the number as it is shown.
        FluentNumber::new(number.digits().parse().unwrap_or(number.value), options)
    }
}

impl Memoizable for Numerals {
    type Args = ();
    type Error = Infallible;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Numerals, Infallible> {
        Ok(Numerals::new(&language.to_string()))
    }
}
