//! An upright card. It knows no game in progress.

use std::f32::consts::PI;

use egui::emath::easing;
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, CursorIcon, Id, LayerId, Order, Painter, Rect, Response, Role, Sense, Stroke, StrokeKind,
    Ui, Vec2, WidgetInfo, vec2,
};

use super::card_slots::{MARGIN, SIZE, caption_size, card_in};
use super::figures;
use crate::common::svg::Spot;
use crate::race::look::{self, Badge};
use crate::rules::{Card, Player};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{self, CREAM, GOLD, INK, palette, rgb};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CardState {
    /// It is only shown, though it can be pointed at.
    #[default]
    Held,
    /// It takes clicks and the keyboard's focus.
    Playable,
    /// It has just been played: it hops, and stays raised in its owner's colour.
    Chosen,
    /// Played earlier, or discarded.
    Dimmed,
    FaceDown,
}

/// Start from [`HandCard::new`], and set what applies.
#[derive(Clone, Copy)]
pub struct HandCard<'a> {
    pub card: Card,
    pub owner: Player,
    pub owner_name: &'a str,
    pub state: CardState,
    /// The number key that plays it.
    pub key: Option<usize>,
    pub badge: Option<Badge>,
    /// Up to two short lines under the card, in the badge's colour.
    pub caption: &'a str,
    /// Its place in a plan, from 1.
    pub plan: Option<usize>,
    /// Marks an opponent's card that can hurt the one who is to play.
    pub can_hurt: bool,
    pub is_hinted: bool,
    /// Whether a playable card may also be dragged.
    pub can_drag: bool,
    /// Whether it lies in a program's slot, and only its place is left in the hand.
    pub is_taken: bool,
    /// How far it has been dealt, from 0 to 1: see `Animation::dealt`.
    pub dealt: f32,
    /// Reduced motion.
    pub calm: bool,
}

impl<'a> HandCard<'a> {
    pub fn new(card: Card, owner: Player, owner_name: &'a str) -> Self {
        Self {
            card,
            owner,
            owner_name,
            state: CardState::Held,
            key: None,
            badge: None,
            caption: "",
            plan: None,
            can_hurt: false,
            is_hinted: false,
            can_drag: false,
            is_taken: false,
            dealt: 1.0,
            calm: false,
        }
    }

    /// Shows it in one of the `card_slots`. The response tells of `clicked`, `secondary_clicked`, `hovered` and `has_focus`.
    /// `id` names it for the keyboard's focus; its motion goes by its slot, so `id` may change at any time.
    pub fn show(&self, ui: &mut Ui, slot: Rect, id: Id) -> Response {
        let is_playable = self.state == CardState::Playable;
        let rest = card_in(slot);
        let sense = match (is_playable, self.can_drag) {
            (true, true) => Sense::click_and_drag(),
            (true, false) => Sense::click(),
            (false, _) => Sense::hover(),
        };
        let mut response = ui.interact(rest, id, sense);
        let is_chosen = self.state == CardState::Chosen;
        response.widget_info(|| WidgetInfo::selected(Role::Button, is_playable, is_chosen, self.label()));
        if is_playable {
            response = response.on_hover_cursor(CursorIcon::PointingHand);
        }
        if self.dealt < 1.0 && !self.calm {
            self.paint_dealing(ui, rest);
            return response;
        }

        if response.dragged()
            && let Some(pointer) = response.interact_pointer_pos()
        {
            Self { state: CardState::Dimmed, ..*self }.paint(ui.painter(), rest);
            let above_all = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, id));
            self.paint(&above_all, Rect::from_center_size(pointer, rest.size()));
            return response;
        }
        let motion = Id::unique("card").with((self.owner, slot.left() as i32, slot.top() as i32));
        let ease = |name, is_on, seconds| {
            ui.ctx().animate_bool_with_time(motion.with(name), is_on, if self.calm { 0.0 } else { seconds })
        };
        let pointed = ease("pointed", is_playable && (response.hovered() || response.has_focus()), 0.07);
        let chosen = ease("chosen", is_chosen, 0.22);
        let hop = if is_chosen { (chosen * PI).sin() * rest.height() * 0.12 } else { 0.0 };
        let rect = rest.translate(vec2(0.0, -(3.0 * pointed.max(chosen) + hop).round()));
        if let Some(colour) = self.ring(ui, &response) {
            let around = rect.expand(MARGIN.x).with_max_y(rect.bottom() + MARGIN.x + 1.0);
            ui.painter().rect_filled(around, rect.width() * 0.087 + MARGIN.x, colour);
        }
        self.paint(ui.painter(), rect);
        self.paint_caption(ui, slot.with_min_y(rest.bottom() + 5.0));
        response
    }

    /// What a screen reader says.
    pub fn label(&self) -> String {
        if self.state == CardState::FaceDown {
            return format!("{}'s card, face down", self.owner_name);
        }
        let mut notes = Vec::new();
        if !self.caption.is_empty() {
            notes.push(self.caption.to_owned());
        }
        if self.is_hinted {
            notes.push("Hint".to_owned());
        }
        if self.can_hurt {
            notes.push("Can hurt you".to_owned());
        }
        notes.extend(self.plan.map(|step| format!("Step {step} of the plan")));
        notes.extend(self.key.map(|key| format!("Key {key}")));
        format!("{}'s card: {}. {}", self.owner_name, self.card, notes.join(". "))
    }

    /// Paints the card alone, with no caption and taking no input. `rect` is about 2 wide to 3 high.
    pub fn paint(&self, painter: &Painter, rect: Rect) {
        if self.state == CardState::FaceDown {
            return pen_for(painter, rect).art(look::card_back(self.owner));
        }
        let mut painter = painter.clone();
        if self.state == CardState::Dimmed || self.is_taken {
            painter.multiply_opacity(0.48);
        }
        let pen = pen_for(&painter, rect);
        self.paint_art(pen);
        self.paint_words(&painter, pen);
        if let Some(key) = self.key {
            let cap = Rect::from_center_size(pen.at([-0.36, 0.32]), Vec2::splat((pen.size() * 0.19).max(13.0).round()));
            painter.rect(cap, 3.0, rgb(0xfff9ea), Stroke::new(1.0, rgb(0x8a7a5c)), StrokeKind::Inside);
            let font = theme::bold((cap.height() * 0.72).round());
            painter.text(cap.center(), Align2::CENTER_CENTER, key, font, rgb(0x5a4c38));
        }
        let mark = |at| pen.moved(at).scaled((pen.size() * 0.35).max(22.0) / pen.size());
        if let Some(badge) = self.badge {
            badge.draw(mark([0.36, 0.29]));
        }
        if let Some(step) = self.plan {
            figures::token(mark([0.38, -0.65]), self.owner, step);
        } else if self.can_hurt {
            Badge::Warning.draw(mark([0.38, -0.65]));
        }
    }

    /// As [`Self::paint`], where there is room only for the speed and the arrow.
    pub fn paint_small(&self, ui: &Ui, rect: Rect, response: &Response) {
        let painter = ui.painter();
        if let Some(colour) = self.ring(ui, response) {
            painter.rect_filled(rect.expand(2.0), 6.0, colour);
        }
        painter.rect(rect, 4.0, CREAM, Stroke::new(1.0, INK), StrokeKind::Inside);
        let (top, foot) = rect.split_top_bottom_at_y(rect.top() + 13.0);
        let speed = self.card.speed().to_string();
        let size = (rect.width() * 1.35 / speed.len() as f32).floor().min(10.0);
        painter.text(top.center() + vec2(0.0, 1.0), Align2::CENTER_CENTER, speed, theme::bold(size), INK);
        let pen = Pen::new(painter, foot).scaled(1.05);
        pen.layers(&[look::arrow(Spot::CENTRE, self.card.action(), self.owner)]);
        let steps = self.card.action().steps().abs();
        if steps != 0 {
            painter.text(foot.right_bottom() - vec2(2.0, 0.0), Align2::RIGHT_BOTTOM, steps, theme::bold(10.0), INK);
        }
    }

    fn ring(&self, ui: &Ui, response: &Response) -> Option<Color32> {
        let colours = palette(ui);
        match self.state {
            CardState::FaceDown | CardState::Dimmed => None,
            _ if response.has_focus() => Some(colours.accent),
            _ if self.is_taken => None,
            _ if self.is_hinted => Some(colours.good),
            _ if self.state == CardState::Chosen || self.plan.is_some() => Some(colours.player(self.owner)),
            _ if self.badge == Some(Badge::Fatal) => Some(theme::HARM),
            _ if self.can_hurt => Some(if colours.dark { GOLD } else { rgb(0xd99a00) }),
            _ => None,
        }
    }

    /// It flies in from below, face down, and turns over as it lands.
    fn paint_dealing(&self, ui: &Ui, rest: Rect) {
        let away = 1.0 - easing::cubic_out((self.dealt / 0.7).min(1.0));
        let rect = rest.translate(vec2(0.0, rest.height() * 1.4 * away));
        let pen = pen_for(ui.painter(), rect).turned(away * 0.4).faded(self.dealt * 6.0);
        self.paint_turning(
            pen,
            if self.state == CardState::FaceDown { 0.0 } else { (self.dealt - 0.5).max(0.0) * 2.0 },
        );
    }

    /// Turning over, from face down at 0 to face up at 1.
    pub(super) fn paint_turning(&self, pen: Pen, along: f32) {
        let turn = (along * PI).cos();
        if turn > 0.0 {
            pen.squashed(turn).art(look::card_back(self.owner));
        } else {
            self.paint_art(pen.squashed(-turn));
        }
    }

    fn paint_art(&self, pen: Pen) {
        let tint = if self.badge == Some(Badge::Fatal) { rgb(0xf5cfca) } else { Color32::WHITE };
        let [paper, arrow] = look::card_face(self.card.action(), self.owner);
        pen.tinted(tint).layers(&[paper]);
        pen.layers(&[arrow]);
    }

    fn paint_words(&self, painter: &Painter, pen: Pen) {
        let action = self.card.action();
        let fitted = |text: &str, size: f32, room: f32, colour| {
            let size = size.round();
            let natural = painter.layout_no_wrap(text.to_owned(), theme::bold(size), colour).size().x;
            let size = (size * room * pen.size() / natural * 2.0).floor().min(size * 2.0) / 2.0;
            painter.layout_no_wrap(text.to_owned(), theme::bold(size.max(1.0)), colour)
        };
        let speed = fitted(&self.card.speed().to_string(), (pen.size() * 0.19).max(12.0), 0.66, INK);
        let place = Align2::LEFT_CENTER.anchor_size(pen.at([-0.44, -0.6]), speed.size());
        painter.galley(place.min, speed, INK);
        if place.width() < pen.size() * 0.5 {
            for (line, length) in [0.12, 0.09, 0.06].into_iter().enumerate() {
                let start = place.right_center() + vec2(0.04, line as f32 * 0.05 - 0.05) * pen.size();
                let stroke = Stroke::new((pen.size() * 0.018).max(1.0), rgb(0x8a7a5c));
                painter.line_segment([start, start + vec2(length * pen.size(), 0.0)], stroke);
            }
        }
        let name = fitted(look::short_name(action), (pen.size() * 0.15).max(11.0), 0.99, Color32::WHITE);
        painter.galley(pen.at([0.0, 0.62]) - name.size() / 2.0, name, Color32::WHITE);

        let steps = action.steps();
        if let Some((spot, is_white)) = look::steps_spot(action, self.owner) {
            pen.text([spot.x, spot.y], steps.abs(), 0.22, if is_white { Color32::WHITE } else { INK });
        }
    }

    fn paint_caption(&self, ui: &Ui, room: Rect) {
        if self.caption.is_empty() || self.state == CardState::FaceDown {
            return;
        }
        let colours = palette(ui);
        let (font, ink): (fn(f32) -> _, _) = match self.badge {
            Some(badge) => (theme::bold, badge.ink(colours)),
            None if self.can_hurt => (theme::bold, colours.warning),
            None if self.is_hinted => (theme::bold, colours.good),
            None => (theme::regular, colours.weak),
        };
        let size = caption_size(room.width());
        let mut job = LayoutJob::simple(self.caption.to_owned(), font(size), ink, room.width() - 3.0);
        job.halign = Align::Center;
        job.wrap.max_rows = 2;
        for section in &mut job.sections {
            section.format.line_height = Some(size + 1.0);
        }
        ui.painter().galley(room.center_top(), ui.painter().layout_job(job), ink);
    }
}

pub(super) fn pen_for(painter: &Painter, card: Rect) -> Pen<'_> {
    Pen::new(painter, Rect::from_center_size(card.center(), Vec2::splat(card.width() / SIZE.x)))
}

#[cfg(test)]
mod tests {
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::race::view::card_slots::slots;
    use crate::rules::CardAction;

    /// Clicks a card with each button, finding it by `label`. Gives the clicks that it reported.
    fn clicks(state: CardState, label: &str) -> Vec<&'static str> {
        let card = HandCard::new(Card::new(520, CardAction::Forward3), Player::One, "Ada");
        let card = HandCard { state, key: Some(4), caption: "Loses 2", plan: Some(1), ..card };
        let show = move |ui: &mut Ui, heard: &mut Option<Vec<&str>>| {
            // The fonts are ready a frame after they are installed.
            let Some(heard) = heard else {
                theme::install(ui.ctx());
                return;
            };
            let response = card.show(ui, slots(ui.max_rect(), 1)[0], Id::unique("card"));
            heard.extend(response.clicked().then_some("play"));
            heard.extend(response.secondary_clicked().then_some("plan"));
        };
        let mut harness = Harness::new_ui_state(show, None);
        *harness.state_mut() = Some(Vec::new());
        harness.run();
        harness.get_by_label(label).click();
        harness.run();
        harness.get_by_label(label).click_secondary();
        harness.run();
        harness.state().clone().unwrap()
    }

    #[test]
    fn only_a_playable_card_reports_clicks_and_one_face_down_gives_nothing_away() {
        let face = "Ada's card: Forward 3 (speed 520). Loses 2. Step 1 of the plan. Key 4";
        assert_eq!(clicks(CardState::Playable, face), ["play", "plan"]);
        assert!(clicks(CardState::Held, face).is_empty());
        assert!(clicks(CardState::FaceDown, "Ada's card, face down").is_empty());
    }
}
