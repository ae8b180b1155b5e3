//! The three usual kinds of tournament, each a card that sets the plan's settings at once.

use egui::{Ui, vec2};
use strum::IntoEnumIterator;

use crate::robogame::robots::built_in::BuiltIn;
use crate::robogame::tournament::Plan;
use crate::widgets::controls::{card, two_lines};
use crate::widgets::theme::{GAP, palette};

const CARD_HEIGHT: f32 = 54.0;

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumIter)]
pub enum Competition {
    Heats,
    Pairs,
    AgainstPredictable,
}

impl Competition {
    /// The one that the plan is nearest to.
    pub fn of(plan: &Plan) -> Self {
        match plan.heats {
            _ if !plan.against.is_empty() => Self::AgainstPredictable,
            None if plan.per_match == 2 => Self::Pairs,
            _ => Self::Heats,
        }
    }

    pub fn applied_to(self, plan: Plan) -> Plan {
        let pairs = Plan { against: Vec::new(), per_match: 2, heats: None, has_final: false, ..plan };
        match self {
            Self::Heats => Plan { per_match: 4, heats: Some(1), has_final: true, ..pairs },
            Self::Pairs => pairs,
            Self::AgainstPredictable => Plan { against: vec![BuiltIn::Predictable.name().into()], ..pairs },
        }
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Heats => ("Heats of four", "Other rivals on each city, and a final of the best four"),
            Self::Pairs => ("Everyone in pairs", "The most exact, and slow for a large class"),
            Self::AgainstPredictable => ("Each against predictable", "No mark depends on a classmate's robot"),
        }
    }
}

pub fn choose(ui: &mut Ui, plan: &mut Plan) {
    for competition in Competition::iter() {
        let (title, detail) = competition.words();
        let lit = (competition == Competition::of(plan)).then_some(palette(ui).accent);
        let response = card(ui, vec2(ui.available_width(), CARD_HEIGHT), title, true, lit);
        two_lines(ui, response.rect.shrink(GAP), title, detail);
        if response.clicked() {
            *plan = competition.applied_to(plan.clone());
        }
    }
}

/// Each setting that is not as the chosen card has it, in words.
pub fn changes(plan: &Plan) -> Vec<String> {
    let usual = Competition::of(plan).applied_to(Plan::with_seed(plan.seed));
    let entries_meet = plan.against.is_empty();
    let changes = [
        (plan.levels != usual.levels || !plan.city_files.is_empty(), "Other cities".to_owned()),
        (plan.cities != usual.cities, format!("Cities each: {}", plan.cities)),
        (entries_meet && plan.per_match != usual.per_match, format!("Robots in a match: {}", plan.per_match)),
        (
            entries_meet && plan.heats != usual.heats,
            plan.heats.map_or("Every group".to_owned(), |heats| format!("Heats: {heats}")),
        ),
        (plan.has_final != usual.has_final, if plan.has_final { "A final" } else { "No final" }.to_owned()),
        (plan.ticks != usual.ticks, format!("Ticks: {}", plan.ticks)),
    ];
    changes.into_iter().filter(|(is_changed, _)| *is_changed).map(|(_, words)| words).collect()
}
