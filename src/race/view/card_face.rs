//! The front and back of a card.

use egui::{Align2, Color32, Rect, Ui, Vec2, pos2, vec2};

use crate::rules::{Card, CardAction};
use crate::widgets::controls::fitted_text;
use crate::widgets::pen::{Pen, Point, arc, regular_polygon};
use crate::widgets::theme::{self, palette};

pub struct CardFace {
    pub card: Card,
    /// The line under the action, and its colour.
    pub note: (String, Color32),
    pub colour: Color32,
    pub opacity: f32,
}

impl CardFace {
    pub fn paint(&self, ui: &Ui, rect: Rect) {
        let colours = palette(ui);
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(self.opacity);
        let side = (rect.height() - 14.0).min(rect.width() * 0.17);
        let picture = Rect::from_center_size(pos2(rect.left() + 8.0 + side / 2.0, rect.center().y), Vec2::splat(side));
        action_picture(Pen::new(&painter, picture), self.card.action(), self.colour);

        let (left, right, y) = (picture.right() + 8.0, rect.right() - 10.0, rect.center().y);
        let font = theme::bold(if rect.width() > 230.0 { 15.5 } else { 14.0 });
        let width = |text: String| painter.layout_no_wrap(text, font.clone(), colours.text).size().x;
        let (name, speed) = (self.card.action().name(), self.card.speed().to_string());
        // The action is never cut short: on a narrow card the speed moves down a line.
        let crowded = width(name.to_owned()) + width(speed.clone()) + 4.0 > right - left;
        let speed = painter.text(
            pos2(right, y + if crowded { 10.0 } else { -9.0 }),
            Align2::RIGHT_CENTER,
            speed,
            font.clone(),
            colours.text,
        );
        fitted_text(&painter, pos2(left, y - 9.0), right - left + 8.0, name, font, colours.text);
        let room = if crowded { speed.left() - 4.0 } else { right + 4.0 } - left;
        let note = fitted_text(&painter, pos2(left, y + 10.0), room, &self.note.0, theme::regular(12.0), self.note.1);
        if !crowded && note.right() < right - 42.0 {
            painter.text(pos2(right, y + 10.0), Align2::RIGHT_CENTER, "speed", theme::regular(11.0), colours.weak);
        }
    }
}

pub fn paint_back(ui: &Ui, rect: Rect, colour: Color32) {
    for place in -2..=2 {
        let centre = rect.center() + vec2(place as f32 * 30.0, 0.0);
        let pen = Pen::new(ui.painter(), Rect::from_center_size(centre, Vec2::splat(24.0)));
        pen.faded(0.4).outline(&regular_polygon(4, 0.5), 0.08, colour);
    }
}

pub fn action_picture(pen: Pen, action: CardAction, colour: Color32) {
    const WIDTH: f32 = 0.1;
    let steps = action.steps().unsigned_abs();
    for step in 0..steps {
        let y = (f32::from(step) - f32::from(steps - 1) / 2.0) * 0.24;
        let pen = pen.turned(if action.steps() < 0 { 2.0 } else { 0.0 });
        pen.round_line(&[[-0.27, y + 0.12], [0.0, y - 0.12], [0.27, y + 0.12]], WIDTH, colour);
    }
    let (path, head): (Vec<Point>, [Point; 3]) = match action.quarter_turns() {
        0 => return,
        2 => {
            let bend = arc([0.0, -0.12], 0.21, -0.25, 0.25);
            ([&[[-0.21, 0.36]], &bend[..], &[[0.21, 0.14]]].concat(), [[0.02, 0.1], [0.4, 0.1], [0.21, 0.4]])
        }
        _ => {
            let bend = arc([-0.02, 0.04], 0.22, -0.25, 0.0);
            ([&[[-0.24, 0.36]], &bend[..], &[[0.14, -0.18]]].concat(), [[0.1, -0.38], [0.4, -0.18], [0.1, 0.02]])
        }
    };
    let mirror = |[x, y]: Point| [if action == CardAction::TurnLeft { -x } else { x }, y];
    pen.round_line(&path.into_iter().map(mirror).collect::<Vec<_>>(), WIDTH, colour);
    pen.polygon(&head.map(mirror), colour);
}
