//! A person who is choosing a card, and the help that they get: outcomes, threats, a plan and a hint.

use std::sync::Arc;

use egui::{Button, Key, Ui, vec2};

use super::scene::Scene;
use crate::common::job::Query;
use crate::race::computer::Brain;
use crate::race::computer::advice::Hint;
use crate::race::forecast::{Forecast, Outlook, Threat};
use crate::race::plan::Plan;
use crate::race::view::preview;
use crate::rules::{Card, CardId, Player};
use crate::store::settings::Settings;
use crate::widgets::canvas::BoardView;
use crate::widgets::controls::primary_button;
use crate::widgets::desk::Desk;
use crate::widgets::keyboard::pressed;
use crate::widgets::table_page::BurstGuard;

/// The card under the pointer, or with the keyboard's focus.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pointed {
    /// By its place in the hand.
    Own(usize),
    Theirs(Card),
}

/// What was done to a hand in this frame.
#[derive(Default)]
pub struct Touch {
    pub played: Option<CardId>,
    pub planned: Option<CardId>,
    pub hovered: Option<Pointed>,
    pub focused: Option<Pointed>,
}

pub struct Choosing {
    pub player: Player,
    /// Under hidden hands, two people take turns to look.
    has_taken_mouse: bool,
    forecast: Option<Forecast>,
    pub plan: Plan,
    /// Whether the last card put to the plan found no round left for it.
    pub is_plan_full: bool,
    pub hint: Query<Hint>,
    /// True from the hint's arrival until the hand has next been drawn.
    pub is_hint_new: bool,
    pointed: Option<Pointed>,
}

impl Choosing {
    pub fn new(scene: Scene, player: Player, mut plan: Plan) -> Self {
        plan.renew(scene.game, player);
        Self {
            player,
            has_taken_mouse: false,
            forecast: Forecast::of(scene.game),
            plan,
            is_plan_full: false,
            hint: Query::default(),
            is_hint_new: false,
            pointed: None,
        }
    }

    pub fn begin_frame(&mut self, settings: &Settings) {
        self.pointed = None;
        if !settings.shows_help {
            self.plan = Plan::default();
            self.hint = Query::default();
        }
        self.is_hint_new |= self.hint.poll();
    }

    pub fn sees_hand(&self, scene: Scene) -> bool {
        self.has_taken_mouse || scene.is_on_show(self.player)
    }

    pub fn outlook(&self, index: usize) -> Option<&Outlook> {
        self.forecast.as_ref()?.outlooks.get(index)
    }

    pub fn threat(&self, theirs: Card) -> Option<&Threat> {
        self.forecast.as_ref()?.threat(theirs)
    }

    /// The hint, unless another card is pointed at or a plan has been made since.
    pub fn hint_in_view(&self) -> Option<&Hint> {
        self.hint.latest().filter(|hint| self.pointed.is_none_or(|pointed| pointed == Pointed::Own(hint.index)))
    }

    pub fn pointed(&self) -> Option<Pointed> {
        self.pointed
    }

    /// Takes in what was done to either hand, and gives a card that is to be played.
    pub fn respond(&mut self, touch: Touch, scene: Scene) -> Option<CardId> {
        self.is_hint_new = false;
        self.pointed = touch.hovered.or(self.pointed).or(touch.focused);
        if let Some(card) = touch.planned {
            self.is_plan_full = !self.plan.toggle(card, scene.game, self.player);
            self.hint = Query::default();
        } else if self.pointed.is_none() {
            self.is_plan_full = false;
        }
        touch.played
    }

    /// Under the cards. Gives the plan's first card if that is to be played.
    pub fn buttons(
        &mut self,
        ui: &mut Ui,
        scene: Scene,
        brain: &Arc<Brain>,
        burst: &mut BurstGuard,
        desk: &Desk,
    ) -> Option<CardId> {
        let size = ui.available_size();
        if !self.sees_hand(scene) {
            if primary_button(ui, "Show my cards", size).clicked() && burst.accepts_choice(ui) {
                self.has_taken_mouse = true;
            }
            return None;
        }
        if !desk.storage.settings.shows_help {
            return None;
        }
        let mut played = None;
        let share = if scene.record().is_exercise() { 1.0 } else { 0.7 };
        ui.horizontal(|ui| {
            // A hinted card has the focus, and so Enter is its key.
            if self.hint.latest().is_none()
                && let Some(&first) = self.plan.cards().first()
                && primary_button(ui, "Play planned card", vec2(size.x * share, size.y)).clicked()
            {
                played = Some(first);
            }
            // A puzzle gives its own hints.
            if scene.record().is_exercise() {
                return;
            }
            let is_thinking = self.hint.job().is_some();
            let button = Button::new(if is_thinking { "Thinking…" } else { "Hint" });
            let hint = ui.push_id("hint", |ui| ui.add_sized([ui.available_width(), size.y], button)).inner;
            if !is_thinking && (hint.clicked() || pressed(ui, Key::H)) {
                let brain = brain.clone();
                let seen = scene.table.seen_by(self.player);
                let other = scene.name(self.player.other()).to_owned();
                self.hint = Query::asked((), desk.tasks.spawn(move |_| brain.hint(&seen.known, &other)));
            }
        });
        played
    }

    /// Draws one thing that may happen, so that two never tangle.
    pub fn draw(&self, view: &BoardView, scene: Scene) {
        if !self.sees_hand(scene) {
            return;
        }
        if let Some(hint) = self.hint_in_view() {
            return preview::draw_line(view, &hint.line);
        }
        let round = match self.pointed {
            Some(Pointed::Own(index)) if !self.is_planned(scene, index) => scene.game.preview(index),
            Some(Pointed::Theirs(card)) => self.threat(card).map(|threat| threat.round.clone()),
            _ => None,
        };
        match round {
            Some(round) => preview::draw(view, &round),
            None => preview::draw_line(view, self.plan.line()),
        }
    }

    pub fn is_planned(&self, scene: Scene, index: usize) -> bool {
        self.plan.step_of(scene.game.hand_ids(self.player)[index]).is_some()
    }
}
