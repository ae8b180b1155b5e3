//! Shares with their uncertainty.

use std::fmt;

use serde::{Serialize, Serializer};

/// So many hits out of so many tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub hits: u64,
    pub tries: u64,
}

/// The least and the most that a share is likely to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

/// In JSON, an interval is a list of its two ends.
impl Serialize for Interval {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.low, self.high].serialize(serializer)
    }
}

impl Share {
    pub const fn new(hits: u64, tries: u64) -> Self {
        Self { hits, tries }
    }

    pub fn record(&mut self, hit: bool) {
        self.add(Self::new(hit.into(), 1));
    }

    pub fn add(&mut self, more: Self) {
        self.hits += more.hits;
        self.tries += more.tries;
    }

    pub fn fraction(self) -> f64 {
        self.hits as f64 / self.tries.max(1) as f64
    }

    /// Wilson's 95% interval, which stays sensible near 0 and 1.
    pub fn interval(self) -> Interval {
        const Z: f64 = 1.96;
        if self.tries == 0 {
            return Interval { low: 0.0, high: 1.0 };
        }
        let n = self.tries as f64;
        let p = self.fraction();
        let centre = p + Z * Z / (2.0 * n);
        let spread = Z * (p * (1.0 - p) / n + Z * Z / (4.0 * n * n)).sqrt();
        let scaled = |bound: f64| (bound / (1.0 + Z * Z / n)).clamp(0.0, 1.0);
        Interval { low: scaled(centre - spread), high: scaled(centre + spread) }
    }
}

impl fmt::Display for Share {
    /// "81.0% (72.2–87.5%)"
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Interval { low, high } = self.interval();
        f.pad(&format!("{:.1}% ({:.1}–{:.1}%)", self.fraction() * 100.0, low * 100.0, high * 100.0))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_wilsons() {
        assert_eq!(super::Share::new(81, 100).to_string(), "81.0% (72.2–87.5%)");
        assert_eq!(super::Share::new(0, 10).to_string(), "0.0% (0.0–27.8%)");
    }
}
