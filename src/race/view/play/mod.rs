//! The page on which a race is played. It reads a [`Scene`] and says what was asked for, and changes no game.

mod choosing;
mod ending;
mod field;
mod hand;
mod layout;
mod notes;
mod placing;
mod scene;
mod seat;
mod sentence;

use std::sync::Arc;

use egui::Ui;

use choosing::Choosing;
use field::Field;
use hand::Hand;
use layout::Layout;
use notes::Notes;
use placing::Placing;
pub use scene::{Acting, Scene};
use seat::Journeys;

use super::{phase_strip, preview};
use crate::common::job::Query;
use crate::common::player::ByPlayer;
use crate::play::review::Mistake;
use crate::race::computer::Brain;
use crate::race::computer::advice::Hint;
use crate::race::files::record::Record;
use crate::race::plan::Plan;
use crate::rules::{CardId, Phase, Player, Step};
use crate::store::settings::Settings;
use crate::widgets::canvas::BoardView;
use crate::widgets::desk::Desk;
use crate::widgets::frame::{Pane, rest, share};
use crate::widgets::table_page::{Aside, BurstGuard, Request, Shown, timeline_keys};
use crate::widgets::theme::palette;

/// What a person is in the middle of. It starts afresh whenever the position changes.
enum Mode {
    Watching,
    Placing(Placing),
    Choosing(Box<Choosing>),
}

pub struct PlayPage {
    pub field: Field,
    brain: Arc<Brain>,
    mode: Mode,
    /// The table's revision, and the person, that `mode` belongs to.
    mode_for: (u64, Option<Player>),
    /// Each player's plan, while it is not their choice.
    plans: ByPlayer<Plan>,
    journeys: Journeys,
    notes: Notes,
}

impl PlayPage {
    pub fn new(brain: Arc<Brain>) -> Self {
        Self {
            field: Field::default(),
            brain,
            mode: Mode::Watching,
            mode_for: (0, None),
            plans: Default::default(),
            journeys: Journeys::default(),
            notes: Notes::default(),
        }
    }

    pub fn show_hint(&mut self, hint: Hint) {
        if let Mode::Choosing(choosing) = &mut self.mode {
            choosing.hint = Query::answered((), hint);
            choosing.is_hint_new = true;
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: Scene, burst: &mut BurstGuard, desk: &Desk) -> Shown<Record> {
        let settings = &desk.storage.settings;
        self.follow(scene, desk);
        let layout = Layout::new(ui, scene.aside);
        let mut ending = None;
        let mut step = None;
        for (player, pane) in Player::BOTH.into_iter().zip(layout.seats) {
            let room = seat::show_head(pane, scene, player, &self.journeys, settings);
            match scene.outcome() {
                Some(outcome) if outcome.winner() == player && scene.aside == Aside::Nothing => {
                    ending = Some(ending::show(room, scene, outcome));
                }
                _ => step = self.fill_seat(room, scene, player, burst, desk).or(step),
            }
        }
        step = layout.board.fill(|ui| self.show_board(ui, scene, settings)).or(step);
        self.show_sentence(ui, layout.sentence, scene, settings);
        let lit = scene.focus().map_or(palette(ui).accent, |player| palette(ui).player(player));
        layout.phases.fill(|ui| phase_strip::show(ui, scene.phase(), lit));
        let clicked_line = layout.log.and_then(|pane| pane.panel().fill(|ui| self.notes.show_log(ui, scene)));
        let request = match (scene.person(), step) {
            (Some(player), Some(step)) if burst.accepts_choice(ui) => Some(Request::Choose(player, step)),
            _ => clicked_line.map(Request::ShowLine).or(timeline_keys(ui, scene.table)),
        };
        Shown { request, controls: layout.controls, aside: layout.aside, ending }
    }

    /// Drops whatever belonged to a position that has gone, and takes in what other threads have finished.
    fn follow(&mut self, scene: Scene, desk: &Desk) {
        let now = (scene.table.revision(), scene.person());
        if self.mode_for != now {
            self.mode_for = now;
            if let Mode::Choosing(choosing) = &self.mode {
                self.plans[choosing.player] = choosing.plan.clone();
            }
            self.mode = match (scene.person(), scene.game.phase()) {
                (Some(player), Phase::Place(_)) => Mode::Placing(Placing::new(player)),
                (Some(player), _) => Mode::Choosing(Box::new(Choosing::new(scene, player, self.plans[player].clone()))),
                (None, _) => Mode::Watching,
            };
            self.notes.leave_position();
        }
        if let Mode::Choosing(choosing) = &mut self.mode {
            choosing.begin_frame(&desk.storage.settings);
        }
        self.journeys.follow(scene, &self.brain, &desk.tasks);
    }

    /// What a player's panel holds under their name and health. Gives the step that was chosen there.
    fn fill_seat(
        &mut self,
        room: Pane,
        scene: Scene,
        player: Player,
        burst: &mut BurstGuard,
        desk: &Desk,
    ) -> Option<Step> {
        let settings = &desk.storage.settings;
        if scene.game.turn() == 0 {
            return room.fill(|ui| {
                placing::drawn_card(ui, scene, player);
                match &mut self.mode {
                    Mode::Placing(placing) if placing.player == player => placing.in_panel(ui, scene),
                    _ => None,
                }
            });
        }
        if scene.aside == Aside::Review {
            room.fill(|ui| Hand { scene, player, choosing: None, settings }.show(ui));
            return None;
        }
        let [cards, foot] = room.rows([rest(), share(0.085).at_least(30.0).at_most(52.0)]);
        let Mode::Choosing(choosing) = &mut self.mode else {
            cards.fill(|ui| Hand { scene, player, choosing: None, settings }.show(ui));
            foot.fill(|ui| seat::piles(ui, scene, player));
            return None;
        };
        let touch = cards.fill(|ui| Hand { scene, player, choosing: Some(choosing), settings }.show(ui));
        let mut card = choosing.respond(touch, scene);
        if choosing.player == player {
            card = foot.fill(|ui| choosing.buttons(ui, scene, &self.brain, burst, desk)).or(card);
        } else {
            foot.fill(|ui| seat::piles(ui, scene, player));
        }
        card.map(|card| Step::Play { player, card })
    }

    fn show_board(&mut self, ui: &mut Ui, scene: Scene, settings: &Settings) -> Option<Step> {
        let view = self.field.show(ui, scene, settings);
        match (&mut self.mode, scene.mistake) {
            (Mode::Placing(placing), _) => return placing.on_board(ui, &view, scene),
            (Mode::Choosing(choosing), _) if settings.shows_help => choosing.draw(&view, scene),
            (_, Some(mistake)) => draw_mistake(&view, scene, mistake),
            _ => {}
        }
        self.notes.inspect(ui, &view, scene);
        None
    }

    fn show_sentence(&self, ui: &Ui, pane: Pane, scene: Scene, settings: &Settings) {
        let colours = palette(ui);
        let (text, colour) = match (&self.mode, scene.mistake) {
            (Mode::Watching, Some(mistake)) => sentence::mistake(scene, mistake, colours),
            (Mode::Watching, None) => sentence::watching(scene, colours),
            (Mode::Placing(placing), _) => sentence::placing(scene, placing, colours),
            (Mode::Choosing(choosing), _) => sentence::choosing(scene, choosing, settings.shows_help, colours),
        };
        pane.say(&text, colour);
    }
}

fn draw_mistake(view: &BoardView, scene: Scene, mistake: &Mistake<CardId>) {
    let preview = |card| scene.game.preview(scene.game.hand_ids(mistake.player).iter().position(|&held| held == card)?);
    if let (Some(played), Some(better)) = (preview(mistake.played), preview(mistake.better)) {
        let name = |card| scene.game.card(card).action().name();
        preview::draw_choice(view, (&played, name(mistake.played)), (&better, name(mistake.better)));
    }
}
