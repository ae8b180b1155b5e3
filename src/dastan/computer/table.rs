//! The transposition table: what a search has already learnt of positions that it may meet again.

use std::hash::{Hash, Hasher};

use super::evaluate::Value;
use super::replies::Reply;
use crate::common::dice::mix;
use crate::dastan::rules::Position;

#[derive(Clone, Copy)]
pub struct Entry {
    pub key: Key,
    pub depth: u8,
    /// The true value lies between these, both included.
    pub at_least: Value,
    pub at_most: Value,
    pub best: Option<Reply>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(u64);

impl Key {
    /// It comes from the position's own `Hash`, so a new extension's state cannot be left out.
    pub fn of(position: &Position) -> Self {
        let mut key = Self(0);
        position.hash(&mut key);
        Self(key.finish())
    }
}

impl Hasher for Key {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = (self.0.rotate_left(23) ^ u64::from_le_bytes(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
    }

    fn finish(&self) -> u64 {
        mix(self.0)
    }
}

pub struct Table(Vec<Option<Entry>>);

impl Table {
    /// Only positions well above the horizon are kept, which is a small share of those searched.
    pub fn for_positions(positions: u64) -> Self {
        Self(vec![None; (positions / 32).clamp(64, 1 << 18).next_power_of_two() as usize])
    }

    fn place(&self, key: Key) -> usize {
        key.0 as usize & (self.0.len() - 1)
    }

    pub fn get(&self, key: Key) -> Option<Entry> {
        self.0[self.place(key)].filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry) {
        let place = self.place(entry.key);
        self.0[place] = Some(entry);
    }
}
