//! How the race was won: the winner or a podium, and in a cup the standings and any trophy.

use egui::{Align2, Color32, CornerRadius, Label, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::scene::Scene;
use crate::common::words::count;
use crate::race::cups::Trophy;
use crate::race::look::{self, CROWN, Figure};
use crate::race::narration;
use crate::race::podium::{self, Finish, podium};
use crate::race::view::standings;
use crate::rules::{Outcome, Player};
use crate::widgets::controls::note;
use crate::widgets::frame::{Pane, exact};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{self, BUTTON, GAP, MAIN_BUTTON, TIGHT, Text, livery, palette};

/// What the words need, and each line under a podium. Any more height goes to the picture.
const WORDS: f32 = 120.0;
const LINE: f32 = 40.0;

/// Gives the room under it, for the ways on.
pub fn show(mut pane: Pane, scene: Scene, outcome: Outcome) -> Pane {
    let standings = scene.standings();
    let rows_of_buttons = if standings.is_lone_race() { 2.0 } else { 1.0 };
    let ways_on = pane.cut_foot(exact(MAIN_BUTTON + rows_of_buttons * (BUTTON + GAP)));
    let places = podium(scene.table.history());
    let trophy = Trophy::of(scene.record());
    let room = pane.rect().size();
    let spare = room.y - WORDS - LINE * (places.len() - usize::from(!standings.is_cup())) as f32;
    let picture = spare.min(room.x * 0.8);
    let contents = |ui: &mut Ui| {
        if picture > 60.0 {
            ui.add_space((spare - picture) / 2.0);
            let (rect, _) = ui.allocate_exact_size(vec2(room.x, picture), Sense::hover());
            let pen = Pen::new(ui.painter(), rect);
            if trophy.is_some() {
                pen.scaled(0.94).layers(&look::trophy(trophy));
            } else if scene.setup().is_head_to_head() {
                winner(pen.moved([0.0, 0.06]).scaled(0.88), outcome.winner());
            } else {
                steps(ui, rect, &places);
            }
        }
        let headline = podium::headline(&standings, &places, &scene.setup().seats, scene.lone_person());
        ui.label(Text::Title.of(headline).color(palette(ui).player(standings.winner().unwrap_or(outcome.winner()))));
        match trophy {
            Some(trophy) => ui.label(Text::Strong.of(trophy.in_words())),
            None => ui.label(narration::verdict(outcome, scene.setup().names())),
        };
        let rounds = count(scene.record().rounds_played(), "round");
        note(ui, scene.record().score().unwrap_or(format!("After {rounds}")));
        if standings.is_cup() {
            standings::show(ui, &standings, &scene.setup().seats);
        } else if !scene.setup().is_head_to_head() {
            runners_up(ui, scene, &places);
        }
    };
    pane.scroll(|ui| ui.vertical_centered(contents));
    ways_on
}

fn winner(pen: Pen, player: Player) {
    Figure::on_podium(player, Finish::Won).portrait(pen);
    crown(pen);
}

fn crown(pen: Pen) {
    pen.moved([0.0, -0.47]).scaled(0.72).art(CROWN);
}

/// The second stands left of the winner, and the rest to the right.
fn steps(ui: &Ui, rect: Rect, places: &[(Player, Finish)]) {
    let width = (rect.width() / places.len() as f32).min(rect.height() * 0.52).floor();
    let left = rect.center().x - width * places.len() as f32 / 2.0;
    let tallest = rect.height() - width * 1.2;
    for (place, &(player, finish)) in places.iter().enumerate() {
        let column = if place < 2 { 1 - place } else { place };
        let height = (tallest * (1.0 - 0.22 * place as f32)).max(20.0);
        let corner = pos2(left + width * column as f32, rect.bottom() - height);
        let step = Rect::from_min_size(corner, vec2(width, height)).shrink2(vec2(1.5, 0.0));
        ui.painter().rect_filled(step, CornerRadius { nw: 6, ne: 6, sw: 0, se: 0 }, livery(player).deep);
        let font = theme::bold((height * 0.6).clamp(14.0, 28.0).round());
        ui.painter().text(step.center(), Align2::CENTER_CENTER, place + 1, font, Color32::WHITE);
        let pen =
            Pen::new(ui.painter(), Rect::from_center_size(step.center_top(), Vec2::splat(width))).moved([0.0, -0.46]);
        Figure::on_podium(player, finish).portrait(pen);
        if finish == Finish::Won {
            crown(pen);
        }
    }
}

fn runners_up(ui: &mut Ui, scene: Scene, places: &[(Player, Finish)]) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for (place, &(player, finish)) in (1..).zip(places).skip(1) {
        ui.add_space(TIGHT);
        ui.add(
            Label::new(Text::Strong.of(format!("{place}. {}", scene.name(player))).color(palette(ui).player(player)))
                .truncate(),
        );
        note(ui, finish.to_string());
    }
}
