//! Shares with their uncertainty.

use std::fmt;

/// So many hits out of so many tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub hits: u64,
    pub tries: u64,
}

impl Share {
    pub const fn new(hits: u64, tries: u64) -> Self {
        Self { hits, tries }
    }

    pub fn record(&mut self, hit: bool) {
        self.hits += u64::from(hit);
        self.tries += 1;
    }

    pub fn fraction(self) -> f64 {
        self.hits as f64 / self.tries.max(1) as f64
    }

    /// Wilson's 95% interval, which stays sensible near 0 and 1.
    pub fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.96;
        if self.tries == 0 {
            return [0.0, 1.0];
        }
        let n = self.tries as f64;
        let p = self.fraction();
        let centre = p + Z * Z / (2.0 * n);
        let spread = Z * (p * (1.0 - p) / n + Z * Z / (4.0 * n * n)).sqrt();
        [centre - spread, centre + spread].map(|bound| (bound / (1.0 + Z * Z / n)).clamp(0.0, 1.0))
    }
}

impl fmt::Display for Share {
    /// "81.0% (72.2–87.5%)"
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = self.interval().map(|bound| bound * 100.0);
        f.pad(&format!("{:.1}% ({low:.1}–{high:.1}%)", self.fraction() * 100.0))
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
