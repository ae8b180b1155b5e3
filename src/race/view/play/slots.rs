//! The three slots of a program, into which cards are clicked or dragged.

use egui::{DragAndDrop, Id, Key, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};

use super::choosing::{Choosing, Touch};
use super::scene::Scene;
use crate::race::forecast::Outlook;
use crate::race::look::Badge;
use crate::race::view::card_slots::card_in;
use crate::race::view::figures;
use crate::race::view::hand_card::{self, CardState, HandCard};
use crate::rules::{CardId, Player, ROUNDS_PER_TURN};
use crate::store::settings::Settings;
use crate::widgets::keyboard::pressed;
use crate::widgets::theme::{TIGHT, palette};

pub struct Slots<'a> {
    pub scene: Scene<'a>,
    pub player: Player,
    /// Set while this player is filling them.
    pub choosing: Option<&'a Choosing>,
    pub settings: &'a Settings,
}

impl Slots<'_> {
    pub fn show(&self, ui: &mut Ui) -> Touch {
        let tray = ui.max_rect();
        ui.painter().rect_filled(tray, 8.0, palette(ui).well);
        let committed = self.scene.game.program(self.player);
        let cards = match (self.choosing, &committed) {
            (Some(choosing), _) => choosing.plan.cards(),
            (None, Some(program)) => program,
            (None, None) => &[],
        };
        let room = tray.shrink(TIGHT);
        let width = room.width() / f32::from(ROUNDS_PER_TURN);
        let mut touch = Touch::default();
        for step in 1..=usize::from(ROUNDS_PER_TURN) {
            let slot =
                room.with_min_x(room.left() + width * (step - 1) as f32).with_max_x(room.left() + width * step as f32);
            let is_target = DragAndDrop::has_payload_of_type::<CardId>(ui.ctx()) && ui.rect_contains_pointer(slot);
            match cards.get(step - 1) {
                Some(&card) => touch.planned = self.show_card(ui, slot, step, card).or(touch.planned),
                None => self.show_gap(ui, slot, step, step == cards.len() + 1),
            }
            if is_target {
                ui.painter().rect_stroke(
                    card_in(slot).expand(3.0),
                    8.0,
                    Stroke::new(2.5, palette(ui).accent),
                    StrokeKind::Outside,
                );
                if ui.input(|input| input.pointer.any_released()) {
                    touch.dropped = DragAndDrop::take_payload::<CardId>(ui.ctx()).map(|card| (*card, step));
                }
            }
        }
        if self.choosing.is_some() && pressed(ui, Key::Backspace) {
            touch.planned = cards.last().copied();
        }
        touch
    }

    /// Gives the card if it is to be taken out: by a click, or by being dragged off the slots.
    fn show_card(&self, ui: &mut Ui, slot: Rect, step: usize, card: CardId) -> Option<CardId> {
        let shows_outcome = self.settings.shows_help && !self.scene.record().is_exercise();
        let round = match self.choosing {
            Some(choosing) if shows_outcome => choosing.plan.line().get(step - 1),
            _ => None,
        };
        let outlook = round.map(|round| Outlook::of(std::slice::from_ref(round), self.player));
        let state = match self.choosing {
            Some(_) => CardState::Playable,
            None if self.scene.has_no_secrets(self.player) => CardState::Held,
            None => CardState::FaceDown,
        };
        let face = HandCard {
            state,
            plan: Some(step),
            can_drag: true,
            caption: &outlook.as_ref().map(Outlook::caption).unwrap_or_default(),
            badge: outlook.as_ref().and_then(Badge::of),
            calm: self.settings.reduced_motion,
            ..HandCard::new(self.scene.game.card(card), self.player, self.scene.name(self.player))
        };
        let response = face.show(ui, slot, Id::unique("slot").with((self.player, card.0)));
        response.dnd_set_drag_payload(card);
        let is_thrown_out = response.drag_stopped() && !ui.rect_contains_pointer(ui.max_rect());
        // The next card moves into this slot, and the tail of a double click must not take that out too.
        ((response.clicked() && !response.double_clicked()) || is_thrown_out).then_some(card)
    }

    fn show_gap(&self, ui: &Ui, slot: Rect, step: usize, is_next: bool) {
        let colours = palette(ui);
        let rect = card_in(slot);
        let is_lit = is_next && self.choosing.is_some();
        let stroke = if is_lit { Stroke::new(1.5, colours.accent) } else { Stroke::new(1.0, colours.line) };
        ui.painter().rect_stroke(rect, 6.0, stroke, StrokeKind::Inside);
        let pen = hand_card::pen_for(ui.painter(), rect).scaled(0.5).faded(if is_lit { 1.0 } else { 0.45 });
        figures::token(pen, self.player, step);
        let response = ui.interact(rect, ui.make_persistent_id(step), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("Slot {step} is empty")));
    }
}
