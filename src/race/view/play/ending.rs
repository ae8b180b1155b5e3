//! In the winner's panel: how the game was won.

use egui::{Sense, Ui, Vec2};

use super::scene::Scene;
use crate::common::words::count;
use crate::race::narration;
use crate::race::view::figures::{CROWN, Figure, Mood};
use crate::rules::Outcome;
use crate::widgets::controls::note;
use crate::widgets::frame::{Pane, exact};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{BUTTON, GAP, MAIN_BUTTON, Text, palette};

/// What the words need. Any more height goes to the winner's picture.
const WORDS: f32 = 150.0;

/// Gives the room under it, for the ways on.
pub fn show(mut pane: Pane, scene: Scene, outcome: Outcome) -> Pane {
    let ways_on = pane.cut_foot(exact(MAIN_BUTTON + 2.0 * (BUTTON + GAP)));
    let room = pane.rect().size();
    let picture = (room.y - WORDS).min(room.x * 0.8);
    let contents = |ui: &mut Ui| {
        if picture > 60.0 {
            ui.add_space((room.y - WORDS - picture) / 2.0);
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(picture), Sense::hover());
            let pen = Pen::new(ui.painter(), rect).moved([0.0, 0.06]).scaled(0.88);
            Figure::new(outcome.winner()).with_mood(Mood::Happy).portrait(pen);
            pen.moved([0.0, -0.47]).scaled(0.72).art(CROWN);
        }
        words(ui, scene, outcome);
    };
    pane.scroll(|ui| ui.vertical_centered(contents));
    ways_on
}

fn words(ui: &mut Ui, scene: Scene, outcome: Outcome) {
    let winner = outcome.winner();
    let standings = scene.standings();
    let score = format!("{}–{}", standings.wins(winner), standings.wins(winner.other()));
    let headline = if standings.is_lone_race() {
        "Victory!".to_owned()
    } else if standings.winner().is_some() {
        format!("The match, {score}!")
    } else {
        format!("Game {} of {}: {score}", standings.winners().len(), standings.length())
    };
    ui.label(Text::Title.of(headline).color(palette(ui).player(winner)));
    ui.label(narration::verdict(outcome, scene.setup().names()));
    let health = scene.game.round().robots[winner].health().max(0);
    note(ui, format!("After {}, with {health} health left", count(scene.record().rounds_played(), "round")));
}
