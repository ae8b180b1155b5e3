//! JSON laid out for people to read: indented, but with each item of a list on one line.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter, PrettyFormatter, Serializer};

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
    fn each_item_of_a_list_takes_one_line() {
        let value = serde_json::json!({"a": {"b": [{"c": [1, 2]}, 3]}, "d": []});
        let lines =
            ["{", "  \"a\": {", "    \"b\": [", "      {\"c\":[1,2]},", "      3", "    ]", "  },", "  \"d\": []", "}"];
        assert_eq!(with_a_line_per_item(&value).lines().collect::<Vec<_>>(), lines);
    }
}
