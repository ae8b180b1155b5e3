//! The robots that come with the game. They see their three sensors and nothing else.

mod atlas;
mod champion;
mod errand;
mod greedy;
mod prospects;
mod route;
mod simple;

use strum::{EnumIter, EnumString, IntoStaticStr, VariantArray};

use super::driver::{Briefing, Robot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, VariantArray, IntoStaticStr, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum BuiltIn {
    Predictable,
    Random,
    Greedy,
    Champion,
}

impl BuiltIn {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub const fn description(self) -> &'static str {
        match self {
            Self::Predictable => "Drives the same small square again and again. Beat this one first.",
            Self::Random => "Wanders, and scores when its trail happens to cross itself.",
            Self::Greedy => "Always goes for the nearest free block.",
            Self::Champion => "Maps the city, weighs big loops against their risk, and spoils yours.",
        }
    }

    pub fn maker(self) -> fn(&Briefing) -> Box<dyn Robot> {
        match self {
            Self::Predictable => |_| Box::new(simple::Predictable::default()),
            Self::Random => |briefing| Box::new(simple::Random(briefing.dice())),
            Self::Greedy => |briefing| Box::new(errand::Planner::new(briefing, greedy::Greedy)),
            Self::Champion => |briefing| Box::new(errand::Planner::new(briefing, champion::Champion::new(briefing))),
        }
    }
}
