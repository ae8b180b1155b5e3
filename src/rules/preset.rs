//! Lab and Rally: the two ways to play that the form and the commands offer by name.

use std::fmt;
use std::str::FromStr;

use super::house_rules::HouseRules;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub enum Preset {
    #[default]
    Lab,
    Rally,
}

#[derive(Debug, thiserror::Error)]
#[error("the rules are lab or rally")]
#[doc(hidden)]
pub struct UnknownPreset;

impl Preset {
    pub const ALL: [Self; 2] = [Self::Lab, Self::Rally];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Lab => "Lab",
            Self::Rally => "Rally",
        }
    }

    pub fn rules(self) -> HouseRules {
        match self {
            Self::Lab => HouseRules::default(),
            Self::Rally => HouseRules::rally(),
        }
    }

    /// `rules` with this preset's `hand`, `checkpoint` and `out`. The other house rules stay.
    pub fn applied_to(self, rules: HouseRules) -> HouseRules {
        let HouseRules { hand, checkpoint, out, .. } = self.rules();
        HouseRules { hand, checkpoint, out, ..rules }
    }

    /// The preset whose `hand`, `checkpoint` and `out` these rules have.
    pub fn of(rules: HouseRules) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.applied_to(rules) == rules)
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Preset {
    type Err = UnknownPreset;

    fn from_str(text: &str) -> Result<Self, UnknownPreset> {
        Self::ALL.into_iter().find(|preset| preset.name().eq_ignore_ascii_case(text.trim())).ok_or(UnknownPreset)
    }
}
