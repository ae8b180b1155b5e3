//! The strip under the board: the shared offer with its five prices, and beside it the bomb.

use egui::{Align2, Key, Rect, Response, Ui, Vec2, vec2};
use strum::IntoEnumIterator;

use super::art;
use super::cards::diagram;
use super::panel::Request;
use super::picking::{Picking, Tool};
use super::session::Session;
use crate::common::words::capitalised;
use crate::dastan::narration::signed;
use crate::dastan::rules::{Action, Extension, Phase, Slot};
use crate::widgets::controls::{card, two_lines};
use crate::widgets::frame::Pane;
use crate::widgets::keyboard::pressed;
use crate::widgets::pen::Pen;
use crate::widgets::theme::{TIGHT, Text, palette};

pub fn show(ui: &mut Ui, session: &Session, picking: &Picking, is_flipped: bool) -> Option<Request> {
    let strip = ui.max_rect();
    let position = session.position();
    let colours = palette(ui);
    let player = position.mover();
    let offer = position.offer();
    let acting = session.person().is_some() && position.phase() == Phase::Acting;
    ui.painter().rect_filled(strip, 12.0, colours.panel);
    let inside = strip.shrink(7.0);

    let picture = Rect::from_min_size(inside.min + vec2(3.0, 0.0), Vec2::splat(inside.height()));
    diagram(Pen::new(ui.painter(), picture), colours, offer, player, is_flipped, colours.accent);
    let words = inside.with_min_x(picture.right() + 6.0).with_max_x(picture.right() + 82.0);
    two_lines(ui, words, &capitalised(offer.name()), "is on offer");

    let buttons = inside.with_min_x(picture.right() + 82.0);
    let count = 5.0 + f32::from(position.has(Extension::Bomb));
    let size = vec2(((buttons.width() + TIGHT) / count - TIGHT).max(8.0), inside.height());
    let pointing = ui.rect_contains_pointer(strip).then_some(Request::PointAt(player, offer));
    let mut request = (acting && pressed(ui, Key::O)).then_some(Request::Tool(Tool::Offer)).or(pointing);
    Pane::within(ui, buttons).row(|ui| {
        ui.spacing_mut().item_spacing.x = TIGHT;
        let lit = |tool| (picking.tool == tool).then_some(colours.accent);
        for slot in Slot::iter() {
            let label = format!("Take the {offer} into {slot} for {} points", slot.offer_cost());
            let button = card(ui, size, &label, acting, lit(Tool::Offer));
            let price = if slot.offer_cost() == 0 { "Free".to_owned() } else { signed(-slot.offer_cost()) };
            let ink = if acting { colours.text } else { colours.weak };
            let middle = button.rect.center() + vec2(0.0, 8.0);
            ui.painter().text(middle, Align2::CENTER_CENTER, price, Text::Strong.font(), ink);
            let place = if size.x > 60.0 { slot.to_string() } else { slot.number().to_string() };
            caption(ui, &button, &format!("To {place}"));
            let replaced = position.queue(player)[slot];
            if button.on_hover_text(format!("{label}, in place of the {replaced}")).clicked() {
                request = Some(Request::Act(Action::TakeOffer(slot)));
            }
        }
        if position.has(Extension::Bomb) {
            let held = acting && position.holds_bomb(player);
            let button = card(ui, size, "Throw bomb", held, lit(Tool::Throw).or(held.then_some(colours.bad)));
            let pen = Pen::new(ui.painter(), button.rect).moved([0.0, 0.17]).scaled(0.62);
            pen.faded(if held { 1.0 } else { 0.3 }).art(art::BOMB);
            caption(ui, &button, "Throw");
            let help = "While one of your pieces stands on the bomb, throw it for free (B)";
            if button.on_hover_text(help).clicked() || held && pressed(ui, Key::B) {
                request = Some(Request::Tool(Tool::Throw));
            }
        }
    });
    request
}

fn caption(ui: &Ui, button: &Response, text: &str) {
    let at = button.rect.center_top() + vec2(0.0, 11.0);
    let painter = ui.painter().with_clip_rect(button.rect);
    painter.text(at, Align2::CENTER_CENTER, text, Text::Small.font(), palette(ui).weak);
}
