//! Values to and from JSON.
//!
//! serde_json with derives would be the usual choice, but it made the first load a quarter
//! larger. Here hifijson parses, and one line of [`object!`] or [`row!`] maps each type.

mod game;

use std::{borrow::Cow, fmt::Write};

use hifijson::{SliceLexer, token::Lex, value};

/// Far deeper than any format of ours, and shallow enough for the stack.
const MAX_DEPTH: usize = 64;

pub(crate) type Value<'a> = value::Value<&'a str, Cow<'a, str>>;

/// Why some text is not JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Malformed {
    CutShort,
    AtLine(usize),
}

pub(crate) fn parse(text: &str) -> Result<Value<'_>, Malformed> {
    let mut lexer = SliceLexer::new(text.as_bytes());
    let value =
        lexer.exactly_one(Lex::ws_peek, |next, lexer| value::parse_bounded(MAX_DEPTH, next, lexer));
    value.map_err(|_| match lexer.as_slice().trim_ascii() {
        // What is left of a `true`, `false` or `null` at the very end.
        rest if rest.len() < 5 && rest.iter().all(u8::is_ascii_lowercase) => Malformed::CutShort,
        _ => {
            let read = text.bytes().take(text.len() - lexer.as_slice().len());
            Malformed::AtLine(1 + read.filter(|&byte| byte == b'\n').count())
        }
    })
}

/// The value of an object's field.
pub(crate) fn field<'v, 'a>(object: &'v Value<'a>, name: &str) -> Option<&'v Value<'a>> {
    let Value::Object(fields) = object else { return None };
    fields.iter().find(|(key, _)| key == name).map(|(_, value)| value)
}

pub(crate) fn items<'v, 'a>(list: &'v Value<'a>) -> Option<&'v [Value<'a>]> {
    let Value::Array(items) = list else { return None };
    Some(items)
}

fn text<'v>(string: &'v Value<'_>) -> Option<&'v str> {
    let Value::String(text) = string else { return None };
    Some(text)
}

/// A type with a form in JSON.
pub(crate) trait Json {
    fn write(&self, out: &mut String);

    /// `None` unless all of `value` is of the right form.
    fn read(value: &Value<'_>) -> Option<Self>
    where
        Self: Sized;
}

pub(crate) fn to_string(value: &dyn Json) -> String {
    let mut out = String::new();
    value.write(&mut out);
    out
}

pub(crate) fn write_list(out: &mut String, items: &mut dyn Iterator<Item = &dyn Json>) {
    *out += "[";
    for (index, item) in items.enumerate() {
        *out += if index > 0 { "," } else { "" };
        item.write(out);
    }
    *out += "]";
}

/// The names must need no escaping.
pub(crate) fn write_object(out: &mut String, fields: &[(&str, &dyn Json)]) {
    *out += "{";
    for (index, (name, value)) in fields.iter().enumerate() {
        out.extend([if index > 0 { ",\"" } else { "\"" }, name, "\":"]);
        value.write(out);
    }
    *out += "}";
}

/// Maps a struct to an object with these fields. Other fields are ignored.
macro_rules! object {
    ($type:ty { $($field:ident),+ }) => {
        impl $crate::json::Json for $type {
            fn write(&self, out: &mut String) {
                $crate::json::write_object(out, &[$((stringify!($field), &self.$field)),+]);
            }

            fn read(value: &$crate::json::Value<'_>) -> Option<Self> {
                use $crate::json::{Json, field};
                Some(Self { $($field: Json::read(field(value, stringify!($field))?)?),+ })
            }
        }
    };
}

/// Maps a struct to a list of its fields, in this order.
macro_rules! row {
    ($type:ty { $($field:ident),+ }) => {
        impl $crate::json::Json for $type {
            fn write(&self, out: &mut String) {
                let fields: &[&dyn $crate::json::Json] = &[$(&self.$field),+];
                $crate::json::write_list(out, &mut fields.iter().copied());
            }

            fn read(value: &$crate::json::Value<'_>) -> Option<Self> {
                let [$($field),+] = $crate::json::items(value)? else { return None };
                Some(Self { $($field: $crate::json::Json::read($field)?),+ })
            }
        }
    };
}

/// Maps a struct of one unnamed field as that field.
macro_rules! transparent {
    ($type:ty) => {
        impl $crate::json::Json for $type {
            fn write(&self, out: &mut String) {
                $crate::json::Json::write(&self.0, out);
            }

            fn read(value: &$crate::json::Value<'_>) -> Option<Self> {
                $crate::json::Json::read(value).map(Self)
            }
        }
    };
}

pub(crate) use {object, row, transparent};

impl Json for u64 {
    fn write(&self, out: &mut String) {
        let _ = write!(out, "{self}");
    }

    fn read(value: &Value<'_>) -> Option<Self> {
        let Value::Number((digits, _)) = value else { return None };
        digits.parse().ok()
    }
}

impl Json for bool {
    fn write(&self, out: &mut String) {
        *out += if *self { "true" } else { "false" };
    }

    fn read(value: &Value<'_>) -> Option<Self> {
        let Value::Bool(truth) = value else { return None };
        Some(*truth)
    }
}

impl Json for String {
    fn write(&self, out: &mut String) {
        *out += "\"";
        for character in self.chars() {
            match character {
                '"' | '\\' | '\0'..' ' => drop(write!(out, "\\u{:04x}", u32::from(character))),
                _ => out.push(character),
            }
        }
        *out += "\"";
    }

    fn read(value: &Value<'_>) -> Option<Self> {
        text(value).map(Self::from)
    }
}

impl<T: Json> Json for Option<T> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => *out += "null",
        }
    }

    fn read(value: &Value<'_>) -> Option<Self> {
        if matches!(value, Value::Null) { Some(None) } else { T::read(value).map(Some) }
    }
}

impl<T: Json> Json for Vec<T> {
    fn write(&self, out: &mut String) {
        write_list(out, &mut self.iter().map(|item| item as &dyn Json));
    }

    fn read(value: &Value<'_>) -> Option<Self> {
        let mut list = Self::new();
        for item in items(value)? {
            list.push(T::read(item)?);
        }
        Some(list)
    }
}
