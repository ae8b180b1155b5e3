//! The code in a table's link, and the key that holds a seat. Both come from `rand`'s secure generator.

use std::fmt;
use std::str::FromStr;

/// With no vowel, a code spells no word, and with no `l` nobody types a 1. There are over a thousand million codes.
const LETTERS: &[u8] = b"bcdfghjkmnpqrstvwxyz";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code([u8; 7]);

impl Code {
    pub fn fresh() -> Self {
        Self(std::array::from_fn(|_| LETTERS[rand::random_range(..LETTERS.len())]))
    }
}

/// A phone's keyboard may have put capitals in it.
impl FromStr for Code {
    type Err = std::array::TryFromSliceError;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        typed.to_ascii_lowercase().as_bytes().try_into().map(Self)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&String::from_utf8_lossy(&self.0))
    }
}

/// What a browser's cookie holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(u128);

impl Key {
    const DIGITS: usize = 32;

    pub fn fresh() -> Self {
        Self(rand::random())
    }

    pub fn read(cookie: &str) -> Option<Self> {
        if cookie.len() != Self::DIGITS {
            return None;
        }
        u128::from_str_radix(cookie, 16).ok().map(Self)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:0width$x}", self.0, width = Self::DIGITS)
    }
}
