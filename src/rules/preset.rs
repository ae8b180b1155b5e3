//! Lab, Rally and Party: the ways to play that the form and the commands offer by name.

use strum::{Display, EnumIter, EnumString, IntoEnumIterator, IntoStaticStr, VariantArray};

use super::house_rules::HouseRules;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, VariantArray, IntoStaticStr, Display, EnumString)]
#[strum(ascii_case_insensitive, parse_err_ty = String, parse_err_fn = unknown)]
pub enum Preset {
    #[default]
    Lab,
    Rally,
    Party,
}

fn unknown(_: &str) -> String {
    "the rules are lab, rally or party".to_owned()
}

impl Preset {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn rules(self) -> HouseRules {
        match self {
            Self::Lab => HouseRules::default(),
            Self::Rally => HouseRules::rally(),
            Self::Party => HouseRules::party(),
        }
    }

    /// `rules` with this preset's `hand`, `checkpoint`, `out` and `play`. A change of `play` brings its `hands` too,
    /// and the other house rules stay.
    pub fn applied_to(self, rules: HouseRules) -> HouseRules {
        let HouseRules { hand, checkpoint, out, play, hands, .. } = self.rules();
        let hands = if play == rules.play { rules.hands } else { hands };
        HouseRules { hand, checkpoint, out, play, hands, ..rules }
    }

    /// The name of the preset that these rules are, or "House" if any rule has been changed.
    pub fn name_for(rules: HouseRules) -> &'static str {
        Self::iter().find(|preset| preset.rules() == rules).map_or("House", Self::name)
    }

    /// The preset whose `hand`, `checkpoint`, `out` and `play` these rules have.
    pub fn of(rules: HouseRules) -> Option<Self> {
        Self::iter().find(|preset| preset.applied_to(rules) == rules)
    }
}
