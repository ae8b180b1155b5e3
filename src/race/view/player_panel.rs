//! The parts of a player's panel: who they are, their health, and their cards.

use egui::{Align2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::card_face::{CardFace, paint_back};
use super::figures;
use crate::rules::{Direction, Player};
use crate::widgets::controls::{self, fitted_text};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{self, palette};

pub fn header(ui: &mut Ui, player: Player, name: &str, status: &str) {
    let colours = palette(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, format!("{name}, {player}: {status}")));
    let portrait = Rect::from_min_size(rect.min, Vec2::splat(44.0));
    ui.painter().rect_filled(portrait, 9.0, colours.floor[0]);
    figures::robot(Pen::new(ui.painter(), portrait.shrink(3.0)).facing(Direction::North), player, colours);

    let (left, room) = (portrait.right() + 8.0, rect.width() - 52.0);
    controls::whole_name(ui.painter(), pos2(left, rect.top() + 12.0), room, name, 19.0, colours.text);
    fitted_text(ui.painter(), pos2(left, rect.bottom() - 8.0), room, status, theme::regular(12.0), colours.weak);
}

pub fn hearts(ui: &mut Ui, name: &str, health: i32, full: i32) {
    let colours = palette(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name} has {health} of {full} health")));
    let figure = format!("{health} / {full}").replace('-', "−");
    let number = ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, figure, theme::bold(15.0), colours.text);
    let rows = if full > 10 { 2 } else { 1 };
    let across = (full + rows - 1) / rows;
    let pitch = ((number.left() - rect.left() - 6.0) / across.max(1) as f32).min(28.0 / rows as f32);
    for heart in 0..full {
        let place = vec2((heart % across) as f32 + 0.5, (heart / across) as f32 - (rows - 1) as f32 / 2.0);
        let pen = Pen::new(
            ui.painter(),
            Rect::from_center_size(rect.left_center() + place * pitch, Vec2::splat(pitch * 0.84)),
        );
        figures::heart(pen, if heart < health { 1.0 } else { 0.0 });
    }
}

/// How tall each of five cards can be, with `spare` left below them.
pub fn card_height(ui: &Ui, spare: f32) -> f32 {
    ((ui.available_height() - spare) / 5.0 - ui.spacing().item_spacing.y).floor().clamp(42.0, 72.0)
}

/// A card face up. `lit` outlines it in its owner's colour.
pub fn card(ui: &mut Ui, height: f32, owner: &str, face: &CardFace, playable: bool, lit: bool) -> Response {
    let label = format!("{owner}'s card: {}. {}", face.card, face.note.0);
    controls::card(ui, vec2(ui.available_width(), height), &label, playable, lit.then_some(face.colour))
}

pub fn face_down_card(ui: &mut Ui, height: f32, owner: &str, player: Player) {
    let response =
        controls::card(ui, vec2(ui.available_width(), height), &format!("{owner}'s card, face down"), false, None);
    paint_back(ui, response.rect, palette(ui).player(player));
}
