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

/// Exactly as it is to be shown: 2.50 has the digits 250, and two decimals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    digits: i128,
    decimals: u8,
    is_grouped: bool,
}

pub struct Numerals {
    grouped: Option<DecimalFormatter>,
    ungrouped: Option<DecimalFormatter>,
}

impl Number {
    pub fn whole(digits: i128, is_grouped: bool) -> Number {
        Number { digits, decimals: 0, is_grouped }
    }

    /// None if it is not finite.
    pub fn rounded(value: f64, decimals: u8) -> Option<Number> {
        let digits = format!("{value:.*}", decimals.into()).replace('.', "").parse().ok()?;
        Some(Number { digits, decimals, is_grouped: false })
    }

    /// None for a huge one, which Fluent's floating point would round.
    pub fn for_fluent(self) -> Option<FluentValue<'static>> {
        let value = self.digits as f64 / 10_f64.powi(self.decimals.into());
        let options = FluentNumberOptions {
            minimum_fraction_digits: (self.decimals > 0).then_some(self.decimals.into()),
            // A variant such as `[0]` matches only a number with the default options, and small ones have no groups.
            use_grouping: self.is_grouped || value.abs() < 1000.0,
            ..FluentNumberOptions::default()
        };
        (self.digits.unsigned_abs() < 10_u128.pow(f64::DIGITS)).then(|| FluentNumber::new(value, options).into())
    }
}

impl Numerals {
    pub fn new(tag: &str) -> Numerals {
        let formatter = |grouping: GroupingStrategy| {
            DecimalFormatter::try_new(tag.parse::<Locale>().ok()?.into(), grouping.into()).ok()
        };
        Numerals { grouped: formatter(GroupingStrategy::Auto), ungrouped: formatter(GroupingStrategy::Never) }
    }

    pub fn write(&self, number: Number) -> String {
        let (mut decimal, last_place) = (Decimal::from(number.digits), -i16::from(number.decimals));
        decimal.multiply_pow10(last_place);
        decimal.trim_start();
        decimal.pad_end(last_place);
        let formatter = if number.is_grouped { &self.grouped } else { &self.ungrouped };
        formatter.as_ref().map_or_else(|| decimal.to_string(), |formatter| formatter.format_to_string(&decimal))
    }
}

/// Fluent calls this for each value that it writes.
pub fn write_for_fluent(value: &FluentValue, formatters: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(FluentNumber { value, options }) = value else { return None };
    let decimals = options.minimum_fraction_digits.unwrap_or(0).try_into().ok()?;
    let number = Number { is_grouped: options.use_grouping, ..Number::rounded(*value, decimals)? };
    formatters.with_try_get((), |numerals: &Numerals| numerals.write(number)).ok()
}

impl Memoizable for Numerals {
    type Args = ();
    type Error = Infallible;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Numerals, Infallible> {
        Ok(Numerals::new(&language.to_string()))
    }
}
