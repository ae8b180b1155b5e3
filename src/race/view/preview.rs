//! A card's outcome, drawn on the board before it is played.

use egui::{Rect, Shape, Stroke, Ui, vec2};

use super::board::{self, Beam, figure_pen, stride, tag};
use crate::race::narration;
use crate::rules::{Event, Player, Preview, Square, Victory};
use crate::widgets::canvas::BoardView;
use crate::widgets::theme::palette;

pub fn draw(ui: &Ui, view: &BoardView, preview: &Preview) {
    let colours = palette(ui);
    let mut remarks: Vec<(Square, Player, String, bool)> = Vec::new();
    for &event in &preview.events {
        match event {
            Event::Moved { player, from, way, .. } => {
                let (size, colour) = ((view.tile_size() * 0.045).max(1.5), colours.player(player));
                let line = [view.centre(from), view.centre(from) + stride(view, way)];
                view.painter.line_segment(line, Stroke::new(size * 3.6, colours.background.gamma_multiply(0.55)));
                view.painter.extend(Shape::dotted_line(&line, colour, size * 3.7, size));
            }
            Event::Fired { from, way, to, end, .. } => Beam { from, way, to, end }.draw(view, 1.0, 0.55),
            Event::Damaged { player, at, amount, cause, .. } => {
                remarks.push((at, player, format!("−{amount} {}", narration::cause(cause)), false));
            }
            Event::Fell { player, at, .. } => remarks.push((at, player, "falls".into(), false)),
            Event::Ended { outcome } => {
                let words = if outcome.by() == Victory::Destination { "wins the race" } else { "wins" };
                remarks.push((preview.after[outcome.winner()].at(), outcome.winner(), words.into(), true));
            }
            _ => {}
        }
    }
    for player in Player::BOTH {
        let (before, after) = (preview.before[player], preview.after[player]);
        if after.at() != before.at() {
            board::robot(ui, view, player, after, 0.62);
            // The path starts under the robot, not on top of it.
            board::robot(ui, view, player, before, 1.0);
        } else if after.facing() != before.facing() {
            let pen = figure_pen(view, view.centre(after.at())).facing(after.facing());
            pen.faded(0.9).disc([0.0, 0.0], 0.49, colours.floor[0]);
            pen.ring([0.0, 0.0], 0.48, 0.03, colours.player(player));
            board::robot(ui, view, player, after, 0.7);
        }
    }
    draw_remarks(ui, view, &remarks);
}

/// Each remark goes just above its square, or wherever is next free.
fn draw_remarks(ui: &Ui, view: &BoardView, remarks: &[(Square, Player, String, bool)]) {
    const MOST: usize = 14;
    const ROW: f32 = 22.0;
    let colours = palette(ui);
    let mut taken: Vec<Rect> = Vec::new();
    for (square, player, text, good) in remarks.iter().take(MOST) {
        let downward = view.centre(*square).y < view.painter.clip_rect().center().y;
        let away = if downward { 1.0 } else { -1.0 };
        let spot =
            |row: usize| view.centre(*square) + vec2(0.0, away * (view.tile_size() * 0.5 + 8.0 + row as f32 * ROW));
        let is_free = |&row: &usize| !taken.iter().any(|rect| rect.expand2(vec2(56.0, 9.0)).contains(spot(row)));
        let centre = spot((0..MOST).find(is_free).unwrap_or(0));
        let fill = if *good { colours.good } else { colours.bad };
        taken.push(tag(ui, view, centre, text, fill, colours.player(*player), 1.0));
    }
}
