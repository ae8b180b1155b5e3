//! Choosing the rules: Lab, Rally or Party, and each house rule by itself.

use egui::{DragValue, Ui, vec2};
use strum::IntoEnumIterator;

use crate::rules::{Checkpoint, Edge, Hands, Headcount, HouseRules, Knockout, Out, Play, Preset, Walls};
use crate::widgets::controls::{self, choice, title_and_sentence};
use crate::widgets::theme::{BUTTON, GAP, Text, palette};

/// A control with its name in a column on the left.
pub fn row<R>(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    controls::captioned(ui, name, 66.0, control)
}

/// Three large choices, with a sentence each.
pub fn presets(ui: &mut Ui, rules: &mut HouseRules, racers: Headcount) {
    let colours = palette(ui);
    if racers.is_crowd() && Preset::of(*rules) == Some(Preset::Lab) {
        ui.label(
            Text::Small
                .of(format!(
                    "With {racers} under Lab, somebody often falls early and can only watch. Party keeps everyone in."
                ))
                .color(colours.warning),
        );
        if controls::wide_button(ui, "Switch to Party", BUTTON) {
            *rules = Preset::Party.applied_to(*rules);
        }
    }
    for preset in Preset::iter() {
        let sentence = match preset {
            Preset::Lab => "The classic race: five cards, straight for your flag, and one fall ends it.",
            Preset::Rally => "A scrap: seven cards, a pad to pass in the middle, and reboots for the fallen.",
            Preset::Party => "Rally, but all choose three cards in secret, and then watch them run.",
        };
        let lit = (Preset::of(*rules) == Some(preset)).then_some(colours.accent);
        let card = controls::card(ui, vec2(ui.available_width(), 66.0), &format!("{preset}. {sentence}"), true, lit);
        title_and_sentence(ui, card.rect.shrink(GAP), preset.name(), lit.unwrap_or(colours.text), sentence);
        if card.clicked() {
            *rules = preset.applied_to(*rules);
        }
    }
}

fn rule<T: PartialEq + Copy>(ui: &mut Ui, name: &str, value: &mut T, options: &[(T, &str)]) {
    row(ui, name, |ui| choice(ui, name, value, options, ui.available_width()));
}

/// The rules that mean nothing to a single round.
pub fn for_a_game(ui: &mut Ui, rules: &mut HouseRules) {
    row(ui, "Health", |ui| {
        ui.add(DragValue::new(&mut rules.health).range(HouseRules::HEALTHS).speed(0.1)).accessible_name("Health")
    });
    rule(ui, "Cards", &mut rules.hand, &[(5, "Five each"), (6, "Six each"), (7, "Seven each")]);
    rule(ui, "Hands", &mut rules.hands, &[(Hands::Open, "Open"), (Hands::Hidden, "Hidden")]);
    rule(ui, "Play", &mut rules.play, &[(Play::Single, "A card at a time"), (Play::Programs, "Programs of three")]);
}

pub fn for_a_round(ui: &mut Ui, rules: &mut HouseRules) {
    rule(ui, "Pad", &mut rules.checkpoint, &[(Checkpoint::None, "None"), (Checkpoint::Centre, "At the centre")]);
    rule(ui, "When out", &mut rules.out, &[(Out::Loses, "Lose the game"), (Out::Reboots, "Reboot")]);
    rule(ui, "Out at", &mut rules.knockout, &[(Knockout::Zero, "0 health"), (Knockout::BelowZero, "Below 0 health")]);
    rule(ui, "Edge", &mut rules.edge, &[(Edge::Wall, "A wall"), (Edge::Pit, "A drop")]);
    rule(ui, "Walls", &mut rules.walls, &[(Walls::Exit, "One-way"), (Walls::Both, "Two-way")]);
}
