//! What a message can be given.

use std::borrow::Cow;

use fluent_bundle::FluentValue;
use twoeyes_rules::{Color, Move, Point};

use crate::t;

#[non_exhaustive]
pub enum Value<'a> {
    /// It selects a plural form, or a variant such as `[0]`.
    Number(f64),
    /// It is shown, or selects the variant of the same name.
    Text(Cow<'a, str>),
}

impl Value<'_> {
    pub(crate) fn for_fluent(&self) -> FluentValue<'_> {
        match self {
            Value::Number(number) => number.into(),
            Value::Text(text) => text.as_ref().into(),
        }
    }
}

pub trait ToValue {
    fn to_value(&self) -> Value<'_>;
}

impl<T: ToValue + ?Sized> ToValue for &T {
    fn to_value(&self) -> Value<'_> {
        T::to_value(self)
    }
}

macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl ToValue for $type {
            fn to_value(&self) -> Value<'_> {
                Value::Number(*self as f64)
            }
        }
    )+};
}

numbers!(u8, u16, u32, u64, usize, i16, i32, i64, f32, f64);

impl ToValue for str {
    fn to_value(&self) -> Value<'_> {
        Value::Text(self.into())
    }
}

impl ToValue for String {
    fn to_value(&self) -> Value<'_> {
        Value::Text(self.into())
    }
}

/// Selects `[yes]` or `[no]`.
impl ToValue for bool {
    fn to_value(&self) -> Value<'_> {
        if *self { "yes" } else { "no" }.to_value()
    }
}

/// Selects `[black]` or `[white]`.
impl ToValue for Color {
    fn to_value(&self) -> Value<'_> {
        match self {
            Color::Black => "black".to_value(),
            Color::White => "white".to_value(),
        }
    }
}

impl ToValue for Point {
    fn to_value(&self) -> Value<'_> {
        Value::Text(self.to_string().into())
    }
}

/// A point, or the word for a pass.
impl ToValue for Move {
    fn to_value(&self) -> Value<'_> {
        match self {
            Move::Play(point) => point.to_value(),
            Move::Pass => t!("words-pass").to_value(),
        }
    }
}
