//! A move option as a card, with a diagram of where it leads.

use egui::{Align2, Color32, Response, Ui, Vec2, vec2};

use crate::common::words::capitalised;
use crate::dastan::rules::{MoveOption, Side, Slot};
use crate::widgets::controls::card;
use crate::widgets::pen::Pen;
use crate::widgets::theme::{self, Palette, Text, palette};

/// The squares around a piece as they lie on the board, with those that the option reaches filled in.
pub fn diagram(pen: Pen, colours: &Palette, option: MoveOption, player: Side, is_flipped: bool, colour: Color32) {
    let as_if = if is_flipped { player.other() } else { player };
    for offset in (-2..=2).flat_map(|row| (-2..=2).map(move |column| (row, column))) {
        let at = [f32::from(offset.1) * 0.2, f32::from(offset.0) * 0.2];
        if offset == (0, 0) {
            pen.disc(at, 0.075, colours.text);
        } else {
            let reached = option.offsets(as_if).any(|reach| reach == offset);
            pen.slab(at, [0.17; 2], 0.035, if reached { colour } else { colours.line });
        }
    }
}

pub struct OptionCard<'a> {
    pub player: Side,
    pub name: &'a str,
    pub slot: Slot,
    pub option: MoveOption,
    /// What using it costs, as it should be shown.
    pub price: String,
    /// Whether it could be used for what its player is about to do.
    pub usable: bool,
    pub clickable: bool,
    pub picked: bool,
    pub is_flipped: bool,
}

impl OptionCard<'_> {
    /// What a card's height has beside its square diagram.
    const WORDS_HEIGHT: f32 = 30.0;

    pub fn show(&self, ui: &mut Ui, size: Vec2) -> Response {
        let colours = palette(ui);
        let colour = colours.player(self.player);
        let label = format!("{}'s {}: {}", self.name, self.slot, self.option);
        let response = card(ui, size, &label, self.clickable, self.picked.then_some(colour));
        let inside = response.rect.shrink(5.0);
        let painter = ui.painter();
        let (ink, dots) = if self.usable { (colours.text, colour) } else { (colours.weak, colours.weak) };

        // A wide card has its words beside the diagram, and a tall one over and under it.
        let (picture, words) = if size.x > 1.6 * size.y {
            let (picture, words) = inside.split_left_right_at_x(inside.left() + inside.height().min(size.x * 0.45));
            (picture, words.shrink(4.0))
        } else {
            (inside.shrink2(vec2(0.0, Self::WORDS_HEIGHT / 2.0)).translate(vec2(0.0, 1.0)), inside)
        };
        diagram(Pen::new(painter, picture), colours, self.option, self.player, self.is_flipped, dots);
        let font = Text::Small.font();
        painter.text(words.left_top() + vec2(1.0, 0.0), Align2::LEFT_TOP, self.slot.number(), font, colours.weak);
        painter.text(words.right_top() - vec2(0.0, 1.0), Align2::RIGHT_TOP, &self.price, Text::Strong.font(), ink);
        let font = theme::regular((words.width() / 4.6).floor().min(13.0));
        painter.text(words.center_bottom(), Align2::CENTER_BOTTOM, capitalised(self.option.name()), font, ink);
        response
    }
}
