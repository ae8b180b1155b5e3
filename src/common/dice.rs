//! Chance that repeats: every roll follows from a seed, a purpose and a count.
//!
//! `rand` supplies only the portable generator. Seeding, ranges and shuffles are ours, because
//! `rand`'s have changed between releases and a seed must give the same game for ever.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

/// A seed and a purpose, mixed once for a game that needs their dice many times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiceBag(u64);

impl DiceBag {
    #[inline]
    pub fn new(seed: u64, purpose: &str) -> Self {
        Self(mix(digest(seed, purpose.bytes())))
    }

    #[inline]
    pub fn dice(self, count: u64) -> Dice {
        let mut word = self.0 ^ count;
        let mut state = [0; 32];
        for chunk in state.chunks_exact_mut(8) {
            word = mix(word);
            chunk.copy_from_slice(&word.to_le_bytes());
        }
        Dice(Xoshiro256PlusPlus::from_seed(state))
    }

    /// A single number in `0..bound`, for a quarter of the work of making dice to roll it.
    #[inline]
    pub fn below(self, count: u64, bound: usize) -> usize {
        scaled(mix(self.0 ^ count), bound)
    }
}

impl Dice {
    /// The dice for the `count`th use of `purpose` in the game with this `seed`.
    #[inline]
    pub fn new(seed: u64, purpose: &str, count: u64) -> Self {
        DiceBag::new(seed, purpose).dice(count)
    }

    /// A seed for something with dice of its own, such as one game of many.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64() >> 11 // 53 bits survive any JSON reader.
    }

    /// A number in `0..bound`, or 0 if the bound is 0. The bias is at most `bound` in 2⁶⁴.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        scaled(self.0.next_u64(), bound)
    }

    /// True that many times in a hundred.
    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// That many items chosen by chance, or all of them if there are fewer. They are moved to the front.
    pub fn sample<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        let count = count.min(items.len());
        for place in 0..count {
            items.swap(place, place + self.below(items.len() - place));
        }
        &items[..count]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[inline]
fn scaled(word: u64, bound: usize) -> usize {
    ((u128::from(word) * bound as u128) >> 64) as usize
}

/// An unpredictable seed, short enough to read out and type.
pub fn fresh_seed() -> u64 {
    rand::random_range(1..1_000_000)
}

/// A seed for a game with hidden cards. One hand would give a [`fresh_seed`] away to whoever tried them all.
pub fn secret_seed() -> u64 {
    Dice::new(rand::random(), "secret", 0).seed()
}

/// Mixes the bytes into `start`. Seeds and stored fingerprints depend on it, so it never changes.
#[inline]
pub fn digest(start: u64, bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(start, |hash, byte| mix(hash ^ u64::from(byte)))
}

/// One step of SplitMix64.
#[inline]
pub const fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}
