//! JSON as people handle it: read whatever their editor did to it, and written with each item of a list on one line.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::Serialize;
use serde::de::IgnoredAny;
use serde_json::ser::{CompactFormatter, Formatter, PrettyFormatter, Serializer};

use super::text::{is_invisible, plain};

/// The JSON that its author meant, without a word processor's curly quotes, line breaks and invisible characters.
///
/// A name or a path may rightly hold any of those, so in sound JSON only keys and plain words are tidied.
pub fn as_meant(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t' | b'\r' | b'\n')) {
        return text.into();
    }
    if serde_json::from_str::<IgnoredAny>(text).is_err() {
        return plain(text).into();
    }
    let mut meant = String::new();
    for piece in text.split_inclusive('"') {
        let visible = piece.replace(is_invisible, "");
        let is_plain_word = visible.is_ascii() && !visible.contains(['/', '\\']);
        meant += if is_plain_word { &visible } else { piece };
    }
    meant.into()
}

/// `value` must be one that JSON can hold, as any struct of strings, numbers and lists is.
pub fn with_a_line_per_item(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    let layout = LinePerItem { pretty: PrettyFormatter::new(), open_items: 0 };
    value.serialize(&mut Serializer::with_formatter(&mut bytes, layout)).expect("the value is one that JSON can hold");
    bytes.push(b'\n');
    String::from_utf8(bytes).expect("serde_json writes UTF-8")
}

/// Pretty outside the items of a list, and compact within one.
struct LinePerItem {
    pretty: PrettyFormatter<'static>,
    open_items: usize,
}

macro_rules! pretty_or_compact {
    ($($method:ident($($first:ident)?)),*) => {$(
        fn $method<W: ?Sized + Write>(&mut self, out: &mut W $(, $first: bool)?) -> io::Result<()> {
            match self.open_items {
                0 => self.pretty.$method(out $(, $first)?),
                _ => CompactFormatter.$method(out $(, $first)?),
            }
        }
    )*};
}

impl Formatter for LinePerItem {
    pretty_or_compact!(begin_array(), end_array(), begin_object(), end_object());
    pretty_or_compact!(begin_object_key(first), begin_object_value(), end_object_value());

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.open_items += 1;
        match self.open_items {
            1 => self.pretty.begin_array_value(out, first),
            _ => CompactFormatter.begin_array_value(out, first),
        }
    }

    fn end_array_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open_items -= 1;
        match self.open_items {
            0 => self.pretty.end_array_value(out),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_processors_marks_go_and_those_of_names_and_paths_stay() {
        assert_eq!(as_meant("{“edge”:\u{a0}\"pit”,\u{b}\"a\": \u{200b}−1}"), "{\"edge\": \"pit\",\n\"a\": -1}");
        assert_eq!(as_meant("{\"ed\u{ad}ge\": \"\u{200b}pit\"}"), "{\"edge\": \"pit\"}");
        let sound = "[\"“Al” O’Neil\", \"👩\u{200d}🚀\", \"/maps/\u{200e}a.txt\"]";
        assert_eq!(as_meant(sound), sound);
    }

    #[test]
    fn each_item_of_a_list_takes_one_line() {
        let value = serde_json::json!({"a": {"b": [{"c": [1, 2]}, 3]}, "d": []});
        let lines =
            ["{", "  \"a\": {", "    \"b\": [", "      {\"c\":[1,2]},", "      3", "    ]", "  },", "  \"d\": []", "}"];
        assert_eq!(with_a_line_per_item(&value).lines().collect::<Vec<_>>(), lines);
    }
}
