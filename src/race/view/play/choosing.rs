//! A person who is choosing a card or a program, and the help that they get: outcomes, threats, a plan and a hint.

use std::sync::Arc;

use egui::{Button, Key, Ui, vec2};

use super::scene::Scene;
use crate::common::job::Query;
use crate::race::computer::Brain;
use crate::race::computer::advice::Hint;
use crate::race::forecast::{Forecast, Outlook, Threat};
use crate::race::plan::Plan;
use crate::race::view::preview;
use crate::rules::{Card, CardId, Player, Step};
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
    Theirs(Player, Card),
}

/// What was done to a hand in this frame.
#[derive(Default)]
pub struct Touch {
    pub played: Option<CardId>,
    /// A card to put in the plan, or take out.
    pub planned: Option<CardId>,
    /// A card that was dragged to that step of the plan, from 1.
    pub dropped: Option<(CardId, usize)>,
    pub hovered: Option<Pointed>,
    pub focused: Option<Pointed>,
}

pub struct Choosing {
    pub player: Player,
    /// Where there are secrets, people take turns to look.
    has_taken_mouse: bool,
    forecast: Forecast,
    /// Under programs, it is the program.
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
        if scene.setup().rules.has_programs() {
            // After an undo, the program that was committed is there to be changed.
            let history = scene.table.history();
            let mut this_turn = history.steps()[history.cursor()..].iter().take_while(|step| step.player().is_some());
            let committed = this_turn.find(|step| step.player() == Some(player));
            plan = Plan::of(committed.map_or(&[], Step::cards), scene.game, player);
        } else {
            plan.renew(scene.game, player);
        }
        Self {
            player,
            has_taken_mouse: false,
            forecast: forecast(scene, &plan, player),
            plan,
            is_plan_full: false,
            hint: Query::default(),
            is_hint_new: false,
            pointed: None,
        }
    }

    pub fn begin_frame(&mut self, scene: Scene, settings: &Settings) {
        let is_programming = scene.setup().rules.has_programs();
        self.pointed = None;
        if !settings.shows_help {
            self.hint = Query::default();
            if !is_programming {
                self.plan = Plan::default();
            }
        }
        self.is_hint_new |= self.hint.poll();
        // A hinted program goes into the slots, where it can be changed or committed.
        if is_programming
            && self.is_hint_new
            && let Some(hint) = self.hint.latest()
        {
            let cards: Vec<CardId> = hint.cards.iter().map(|&place| scene.game.hand_ids(self.player)[place]).collect();
            self.plan = Plan::of(&cards, scene.game, self.player);
            self.forecast = forecast(scene, &self.plan, self.player);
            self.is_hint_new = false;
        }
    }

    pub fn sees_hand(&self, scene: Scene) -> bool {
        self.has_taken_mouse || !scene.needs_cover(self.player)
    }

    pub fn outlook(&self, index: usize) -> Option<&Outlook> {
        self.forecast.outlooks.get(index)
    }

    pub fn threat(&self, rival: Player, theirs: Card) -> Option<&Threat> {
        self.forecast.threat(rival, theirs)
    }

    /// The hint, unless another card is pointed at or a plan has been made since.
    pub fn hint_in_view(&self) -> Option<&Hint> {
        self.hint.latest().filter(|hint| match self.pointed {
            Some(Pointed::Own(place)) => hint.cards.contains(&place),
            Some(Pointed::Theirs(..)) => false,
            None => true,
        })
    }

    pub fn pointed(&self) -> Option<Pointed> {
        self.pointed
    }

    /// Takes in what was done to any hand, and gives a card that is to be played.
    pub fn respond(&mut self, touch: Touch, scene: Scene) -> Option<CardId> {
        self.is_hint_new = false;
        self.pointed = touch.hovered.or(self.pointed).or(touch.focused);
        if let Some((card, step)) = touch.dropped {
            self.plan.put(card, step, scene.game, self.player);
            self.note_new_plan(scene);
        } else if let Some(card) = touch.planned {
            self.is_plan_full = !self.plan.toggle(card, scene.game, self.player);
            self.note_new_plan(scene);
        }
        touch.played
    }

    /// For when all the hands have been drawn, and so it is known what is pointed at.
    pub fn end_frame(&mut self) {
        if self.pointed.is_none() {
            self.is_plan_full = false;
        }
    }

    fn note_new_plan(&mut self, scene: Scene) {
        self.hint = Query::default();
        if scene.setup().rules.has_programs() {
            self.forecast = forecast(scene, &self.plan, self.player);
        }
    }

    /// Under the cards. Gives the program if that is committed, or the plan's first card if that is to be played.
    pub fn buttons(
        &mut self,
        ui: &mut Ui,
        scene: Scene,
        brain: &Arc<Brain>,
        burst: &mut BurstGuard,
        desk: &Desk,
    ) -> Option<Step> {
        let size = ui.available_size();
        if !self.sees_hand(scene) {
            if primary_button(ui, "Show my cards", size).clicked() && burst.accepts_choice(ui) {
                self.has_taken_mouse = true;
            }
            return None;
        }
        let player = self.player;
        let shows_help = desk.storage.settings.shows_help;
        // A puzzle gives its own hints.
        let has_hints = shows_help && !scene.record().is_exercise();
        let main = vec2(size.x * if has_hints { 0.7 } else { 1.0 }, size.y);
        // A hinted card has the focus, and so Enter is its key.
        let is_enter_taken = self.hint.latest().is_some();
        let mut step = None;
        ui.horizontal(|ui| {
            if scene.setup().rules.has_programs() {
                let program = self.plan.program();
                if ui.add_enabled_ui(program.is_some(), |ui| primary_button(ui, "Commit", main)).inner.clicked() {
                    step = program.map(|cards| Step::Program { player, cards });
                }
            } else if let Some(&card) = self.plan.cards().first()
                && !is_enter_taken
                && primary_button(ui, "Play planned card", main).clicked()
            {
                step = Some(Step::Play { player, card });
            }
            if !has_hints {
                return;
            }
            let is_thinking = self.hint.job().is_some();
            let button = Button::new(if is_thinking { "Thinking…" } else { "Hint" });
            let hint = ui.push_id("hint", |ui| ui.add_sized([ui.available_width(), size.y], button)).inner;
            if !is_thinking && (hint.clicked() || pressed(ui, Key::H)) {
                let brain = brain.clone();
                let seen = scene.table.seen_by(self.player);
                let names = scene.setup().names().map(str::to_owned);
                self.hint = Query::asked(
                    (),
                    desk.tasks.spawn(move |_| brain.hint(&seen.known, names.each_ref().map(String::as_str))),
                );
            }
        });
        step
    }

    /// Draws one thing that may happen, so that two never tangle.
    pub fn draw(&self, view: &BoardView, scene: Scene) {
        if !self.sees_hand(scene) {
            return;
        }
        if let Some(hint) = self.hint_in_view().filter(|hint| !hint.line.is_empty()) {
            return preview::draw_line(view, &hint.line);
        }
        if scene.record().is_exercise() {
            return preview::draw_path(view, self.path_in_view(scene).line());
        }
        if scene.setup().rules.has_programs() {
            return preview::draw_line(view, self.plan_with_pointed_card(scene).line());
        }
        let round = match self.pointed {
            Some(Pointed::Own(index)) if !self.is_planned(scene, index) => scene.game.preview(index),
            Some(Pointed::Theirs(rival, card)) => self.threat(rival, card).map(|threat| threat.round.clone()),
            _ => None,
        };
        match round {
            Some(round) => preview::draw(view, &round),
            None => preview::draw_line(view, self.plan.line()),
        }
    }

    /// The card that is pointed at, after those before it in a program, or else the plan.
    fn path_in_view(&self, scene: Scene) -> Plan {
        match self.pointed {
            Some(Pointed::Own(index)) if !scene.setup().rules.has_programs() && !self.is_planned(scene, index) => {
                Plan::of(&[scene.game.hand_ids(self.player)[index]], scene.game, self.player)
            }
            _ => self.plan_with_pointed_card(scene),
        }
    }

    fn plan_with_pointed_card(&self, scene: Scene) -> Plan {
        let mut plan = self.plan.clone();
        if let Some(Pointed::Own(index)) = self.pointed
            && !self.is_planned(scene, index)
        {
            plan.toggle(scene.game.hand_ids(self.player)[index], scene.game, self.player);
        }
        plan
    }

    pub fn is_planned(&self, scene: Scene, index: usize) -> bool {
        self.plan.step_of(scene.game.hand_ids(self.player)[index]).is_some()
    }
}

/// A puzzle has none, since it would give the answer away.
fn forecast(scene: Scene, plan: &Plan, player: Player) -> Forecast {
    if scene.record().is_exercise() {
        Forecast::default()
    } else if scene.setup().rules.has_programs() {
        Forecast::after(plan, scene.game, player)
    } else {
        Forecast::of(scene.game).unwrap_or_default()
    }
}
