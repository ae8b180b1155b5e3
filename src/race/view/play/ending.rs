//! In the winner's panel: how the game was won, and what to do next.

use egui::{Button, RichText, ScrollArea, Sense, Ui, Vec2, vec2};

use super::request::{Exit, Request};
use super::scene::Scene;
use crate::common::words::count;
use crate::race::narration;
use crate::race::rematch::Match;
use crate::race::view::figures::{CROWN, Figure, Mood};
use crate::rules::Outcome;
use crate::widgets::controls::{note, primary_button};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{self, palette};

/// What the words and the buttons need. Any more height goes to the winner's picture.
const WORDS_AND_BUTTONS: f32 = 270.0;

/// `standing` counts this game.
pub fn show(ui: &mut Ui, scene: Scene, outcome: Outcome, standing: Match) -> Option<Request> {
    let room = ui.available_size();
    let contents = |ui: &mut Ui| {
        let picture = (room.y - WORDS_AND_BUTTONS).min(room.x * 0.8);
        if picture > 60.0 {
            ui.add_space((room.y - WORDS_AND_BUTTONS - picture) / 2.0);
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(picture), Sense::hover());
            let pen = Pen::new(ui.painter(), rect).moved([0.0, 0.06]).scaled(0.88);
            Figure::new(outcome.winner()).with_mood(Mood::Happy).portrait(pen);
            pen.moved([0.0, -0.47]).scaled(0.72).art(CROWN);
        }
        words(ui, scene, outcome, standing);
        ui.add_space(8.0);
        buttons(ui, standing)
    };
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| ui.vertical_centered(contents).inner).inner
}

fn words(ui: &mut Ui, scene: Scene, outcome: Outcome, standing: Match) {
    let winner = outcome.winner();
    let [ours, theirs] = [winner, winner.other()].map(|player| standing.wins[player]);
    let headline = match (standing.games, standing.winner()) {
        (1, _) => "Victory!".to_owned(),
        (_, Some(_)) => format!("The match, {ours}–{theirs}!"),
        (games, None) => format!("Game {} of {games}: {ours}–{theirs}", ours.saturating_add(theirs)),
    };
    ui.label(RichText::new(headline).font(theme::bold(24.0)).color(palette(ui).player(winner)));
    ui.label(narration::verdict(outcome, scene.setup().names()));
    let health = scene.game.round().robots[winner].health().max(0);
    note(ui, format!("After {}, with {health} health left", count(scene.record().rounds_played(), "round")));
}

fn buttons(ui: &mut Ui, standing: Match) -> Option<Request> {
    let mut request = None;
    let label = if standing.winner().is_some() { "Rematch" } else { "Next game" };
    let again = primary_button(ui, label, vec2(ui.available_width(), 42.0));
    if again.on_hover_text("With the corners and the lead swapped").clicked() {
        request = Some(Request::Leave(Exit::Rematch));
    }
    let mut row = |choices: Vec<(String, Request)>| {
        ui.columns(choices.len(), |columns| {
            for (ui, (label, chosen)) in columns.iter_mut().zip(choices) {
                if ui.add_sized([ui.available_width(), 30.0], Button::new(label).truncate()).clicked() {
                    request = Some(chosen);
                }
            }
        });
    };
    if standing.games == 1 {
        row(Vec::from([3, 5].map(|games| (format!("Best of {games}"), Request::Leave(Exit::MakeMatch(games))))));
    }
    row(vec![("Review".into(), Request::Review), ("New game".into(), Request::Leave(Exit::NewGame))]);
    row(vec![("Home".into(), Request::Leave(Exit::Home))]);
    request
}
