//! A move option as a card, with a diagram of where it leads.

use egui::{Align2, Color32, Rect, Response, Ui, Vec2, pos2, vec2};

use crate::common::player::Player;
use crate::common::words::capitalised;
use crate::dastan::rules::{MoveOption, Slot};
use crate::widgets::controls::{card, fitted_text};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{self, Palette, palette};

/// The squares around a piece as they lie on the board, with those that the option reaches filled in.
pub fn diagram(pen: Pen, colours: &Palette, option: MoveOption, player: Player, colour: Color32) {
    for offset in (-2..=2).flat_map(|row| (-2..=2).map(move |column| (row, column))) {
        let at = [f32::from(offset.1) * 0.2, f32::from(offset.0) * 0.2];
        if offset == (0, 0) {
            pen.disc(at, 0.075, colours.text);
        } else {
            let reached = option.offsets(player).any(|reach| reach == offset);
            pen.slab(at, [0.17; 2], 0.035, if reached { colour } else { colours.line });
        }
    }
}

pub struct OptionCard<'a> {
    pub player: Player,
    pub name: &'a str,
    pub slot: Slot,
    pub option: MoveOption,
    /// What using it costs, as it should be shown.
    pub price: String,
    /// Whether it could be used for what its player is about to do.
    pub usable: bool,
    pub clickable: bool,
    pub picked: bool,
}

impl OptionCard<'_> {
    pub fn show(&self, ui: &mut Ui, height: f32) -> Response {
        let colours = palette(ui);
        let colour = colours.player(self.player);
        let label = format!("{}'s {}: {}", self.name, self.slot, self.option);
        let response =
            card(ui, vec2(ui.available_width(), height), &label, self.clickable, self.picked.then_some(colour));
        let rect = response.rect;
        let painter = ui.painter();
        let (ink, dots) = if self.usable { (colours.text, colour) } else { (colours.weak, colours.weak) };

        let picture = Rect::from_min_size(rect.min, Vec2::splat(height)).shrink(height * 0.1);
        diagram(Pen::new(painter, picture), colours, self.option, self.player, dots);
        let price_at = rect.right_center() - vec2(10.0, 0.0);
        let price = painter.text(price_at, Align2::RIGHT_CENTER, &self.price, theme::bold(16.0), ink);
        let left = picture.right() + 9.0;
        let line = |rise: f32, text: &str, font, colour| {
            fitted_text(painter, pos2(left, rect.center().y - rise), price.left() - left - 4.0, text, font, colour)
        };
        line(8.0, &capitalised(self.option.name()), theme::bold(14.5), ink);
        line(-9.0, &capitalised(&self.slot.to_string()), theme::regular(11.5), colours.weak);
        response
    }
}
