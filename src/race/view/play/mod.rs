//! The page on which a race is played. It reads a [`Scene`] and says what was asked for, and changes no game.

mod acting;
mod choosing;
mod demo;
mod ending;
mod field;
mod hand;
mod layout;
mod notes;
mod placing;
mod roster;
mod scene;
mod seat;
mod sentence;
mod slots;
mod spread;
mod turning_point;

use std::sync::Arc;

use egui::Ui;

pub use acting::Acting;
use choosing::{Choosing, Touch};
pub use demo::Demo;
use field::Field;
use hand::Hand;
use layout::{Layout, Seats};
use notes::Notes;
use placing::Placing;
use scene::Hitch;
pub use scene::Scene;
use seat::Journeys;
use slots::Slots;
use turning_point::TurningPointPanel;

use super::{phase_strip, preview};
use crate::common::job::Query;
use crate::common::player::ByPlayer;
use crate::play::review::Mistake;
use crate::race::computer::Brain;
use crate::race::computer::advice::Hint;
use crate::race::computer::review::Cards;
use crate::race::files::record::Record;
use crate::race::plan::Plan;
use crate::rules::{Headcount, Phase, Player, Preview, Step};
use crate::store::settings::Settings;
use crate::widgets::canvas::BoardView;
use crate::widgets::controls::primary_button;
use crate::widgets::desk::Desk;
use crate::widgets::frame::{Pane, exact, rest, share};
use crate::widgets::table_page::{Aside, BurstGuard, Exit, Request, Shown, timeline_keys};
use crate::widgets::theme::palette;

/// What a person is in the middle of. It starts afresh whenever the position changes.
enum Mode {
    Watching,
    Placing(Placing),
    Choosing(Box<Choosing>),
}

/// What a [`Mode`] belongs to.
#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    /// The table's revision, and the person who may choose.
    Position(u64, Option<Player>),
    /// A person's program for that turn, which outlasts the others' coming in.
    Program(u32, Player),
}

pub struct PlayPage {
    pub field: Field,
    brain: Arc<Brain>,
    mode: Mode,
    mode_for: Occasion,
    /// Whose the large panel is, where there is only one.
    at_desk: Player,
    /// Each player's plan, while it is not their choice.
    plans: ByPlayer<Plan>,
    journeys: Journeys,
    notes: Notes,
    turning_point: TurningPointPanel,
}

impl PlayPage {
    pub fn new(brain: Arc<Brain>, racers: Headcount) -> Self {
        Self {
            field: Field::default(),
            brain,
            mode: Mode::Watching,
            mode_for: Occasion::Position(0, None),
            at_desk: Player::One,
            plans: ByPlayer::same(racers, Plan::default()),
            journeys: Journeys::default(),
            notes: Notes::default(),
            turning_point: TurningPointPanel::default(),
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
        let layout = Layout::new(ui, scene);
        let mut ending = None;
        let mut step = None;
        let mut looking_back = None;
        let outcome = if scene.aside == Aside::Nothing { scene.outcome() } else { None };
        match layout.seats {
            Seats::Facing(panes) => {
                for (player, pane) in scene.game.racers().players().zip(panes) {
                    let room = seat::show_head(pane, scene, player, &self.journeys, settings);
                    match outcome {
                        Some(outcome) if outcome.winner() == player => {
                            ending = Some(ending::show(room, scene, outcome))
                        }
                        Some(_) if scene.table.count_people() > 0 => {
                            looking_back = self.turning_point.show(room, scene)
                        }
                        _ => step = self.fill_seat(room, scene, player, burst, desk).or(step),
                    }
                }
            }
            Seats::Table { desk: pane, roster } => {
                if let Some(outcome) = outcome {
                    ending = Some(ending::show(pane.panel(), scene, outcome));
                } else if scene.is_running_programs() {
                    pane.panel().fill(|ui| scene.acting.spread.show_turn(ui, scene, settings.reduced_motion));
                } else {
                    let room = seat::show_head(pane, scene, self.at_desk, &self.journeys, settings);
                    step = self.fill_seat(room, scene, self.at_desk, burst, desk);
                }
                match roster {
                    Some(pane) if outcome.is_some() && scene.table.count_people() > 0 => {
                        looking_back = self.turning_point.show(pane.panel(), scene)
                    }
                    Some(pane) => self.show_roster(pane, scene, settings),
                    None => {}
                }
            }
        }
        if let Mode::Choosing(choosing) = &mut self.mode {
            choosing.end_frame();
        }
        step = layout.board.fill(|ui| self.show_board(ui, scene, settings)).or(step);
        let (sentence, remedy) = offer_remedy(layout.sentence, scene);
        self.show_sentence(ui, sentence, scene, settings);
        let lit = scene.focus().map_or(palette(ui).accent, |player| palette(ui).player(player));
        layout.phases.fill(|ui| phase_strip::show(ui, scene.phase(), lit));
        let clicked_line = layout.log.and_then(|pane| pane.panel().fill(|ui| self.notes.show_log(ui, scene)));
        let request = match (scene.person(), step) {
            (Some(player), Some(step)) if burst.accepts_choice(ui) => Some(Request::Choose(player, step)),
            _ if self.has_new_hint(scene) => Some(Request::NoteHint),
            _ => remedy.or(looking_back).or(clicked_line.map(Request::ShowLine)).or(timeline_keys(ui, scene.table)),
        };
        Shown { request, controls: layout.controls, aside: layout.aside, ending }
    }

    fn has_new_hint(&self, scene: Scene) -> bool {
        !scene.record().has_had_help && matches!(&self.mode, Mode::Choosing(choosing) if choosing.hint.is_asked(&()))
    }

    /// Drops whatever belonged to a position that has gone, and takes in what other threads have finished.
    fn follow(&mut self, scene: Scene, desk: &Desk) {
        let now = match (scene.game.phase(), scene.person()) {
            (Phase::Program, Some(person)) => Occasion::Program(scene.game.turn(), person),
            (_, person) => Occasion::Position(scene.table.revision(), person),
        };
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
            choosing.begin_frame(scene, &desk.storage.settings);
        }
        self.at_desk = owner_of_desk(scene).unwrap_or(self.at_desk);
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
        let [mut cards, foot] = room.rows([rest(), share(0.085).at_least(30.0).at_most(52.0)]);
        if !scene.setup().is_head_to_head() {
            let is_one_round = scene.table.history().start().hand_ids(player).len() == 1;
            let [top, hand] = cards.rows([share(if is_one_round { 0.6 } else { 0.35 }), rest()]);
            self.show_above_hand(top, scene, player, settings);
            cards = hand;
        }
        let Mode::Choosing(choosing) = &mut self.mode else {
            cards.fill(|ui| Hand { scene, player, choosing: None, settings }.show(ui));
            foot.fill(|ui| seat::piles(ui, scene, player));
            return None;
        };
        let touch = cards.fill(|ui| Hand { scene, player, choosing: Some(choosing), settings }.show(ui));
        let played = choosing.respond(touch, scene).map(|card| Step::Play { player, card });
        if choosing.player == player {
            return foot.fill(|ui| choosing.buttons(ui, scene, &self.brain, burst, desk)).or(played);
        }
        foot.fill(|ui| seat::piles(ui, scene, player));
        played
    }

    /// The slots of a program, or else the cards that are down in this round.
    fn show_above_hand(&mut self, pane: Pane, scene: Scene, player: Player, settings: &Settings) {
        if !scene.setup().rules.has_programs() {
            return pane.fill(|ui| scene.acting.spread.show_round(ui, scene, settings.reduced_motion));
        }
        match &mut self.mode {
            Mode::Choosing(choosing) if choosing.sees_hand(scene) => {
                let touch = pane.fill(|ui| Slots { scene, player, choosing: Some(choosing), settings }.show(ui));
                choosing.respond(touch, scene);
            }
            _ => {
                pane.fill(|ui| Slots { scene, player, choosing: None, settings }.show(ui));
            }
        }
    }

    fn show_roster(&mut self, pane: Pane, scene: Scene, settings: &Settings) {
        match &mut self.mode {
            Mode::Choosing(choosing) if settings.shows_help && choosing.sees_hand(scene) => {
                let hovered = pane.fill(|ui| roster::show(ui, scene, Some(choosing), settings));
                choosing.respond(Touch { hovered, ..Touch::default() }, scene);
            }
            _ => {
                pane.fill(|ui| roster::show(ui, scene, None, settings));
            }
        }
    }

    fn show_board(&mut self, ui: &mut Ui, scene: Scene, settings: &Settings) -> Option<Step> {
        let view = self.field.show(ui, scene, settings);
        match (&mut self.mode, scene.mistake) {
            (Mode::Placing(placing), _) => return placing.on_board(ui, &view, scene),
            (Mode::Choosing(choosing), _) if settings.shows_help => choosing.draw(&view, scene),
            _ if scene.demo.is_some() => return None,
            (_, Some(mistake)) => draw_mistake(&view, scene, mistake),
            _ => {}
        }
        self.notes.inspect(ui, &view, scene);
        None
    }

    fn show_sentence(&self, ui: &Ui, pane: Pane, scene: Scene, settings: &Settings) {
        let colours = palette(ui);
        if let Some(demo) = scene.demo {
            return pane.say(&demo.sentence(scene.game, scene.setup().names()), colours.accent);
        }
        let (text, colour) = match (&self.mode, scene.mistake) {
            (Mode::Watching, Some(mistake)) => sentence::mistake(scene, mistake, colours),
            (Mode::Watching, None) => sentence::watching(scene, colours),
            (Mode::Placing(placing), _) => sentence::placing(scene, placing, colours),
            (Mode::Choosing(choosing), _) => sentence::choosing(scene, choosing, settings.shows_help, colours),
        };
        pane.say(&text, colour);
    }
}

/// If a guest cannot choose, puts a button beside the sentence that says why. Gives the room that is left for that.
fn offer_remedy(pane: Pane, scene: Scene) -> (Pane, Option<Request<Record>>) {
    let (label, request) = match scene.hitch() {
        None => return (pane, None),
        Some(Hitch::TableClosed(_)) => ("Open the table", Request::Leave(Exit::Seats)),
        Some(Hitch::SeatEmpty(_)) => ("Fill the seat", Request::Leave(Exit::Seats)),
        Some(Hitch::LookingBack) => ("Play on from here", Request::PlayOn),
    };
    let [sentence, button] = pane.columns([rest(), exact(150.0)]);
    let is_clicked = button.fill(|ui| primary_button(ui, label, ui.available_size()).clicked());
    (sentence, is_clicked.then_some(request))
}

/// Whoever is choosing, though someone who plays alone keeps it while the computers choose their cards.
fn owner_of_desk(scene: Scene) -> Option<Player> {
    if scene.aside == Aside::Review {
        return scene.table.history().next_step()?.player();
    }
    let plays_alone = |player: &Player| scene.has_no_secrets(*player) && scene.game.turn() > 0;
    let order = scene.game.round().order;
    scene.person().or(order.into_iter().find(plays_alone)).or(match scene.phase() {
        Phase::Place(player) | Phase::Play(player) => Some(player),
        Phase::Program => scene.game.choosers().into_iter().find(|&player| scene.table.is_guest(player)),
        // The next to choose sees their cards being dealt.
        Phase::Deal => scene.table.person().or(Some(order[0])),
        _ => None,
    })
}

fn draw_mistake(view: &BoardView, scene: Scene, mistake: &Mistake<Cards>) {
    let game = scene.game;
    let first_rounds = |cards: &Cards| match cards.ids[..] {
        [card] => Vec::from_iter(Preview::of(game.arena(), game.round(), game.card(card))),
        _ => Plan::of(&cards.ids, game, mistake.player).line().to_vec(),
    };
    preview::draw_choice(view, &first_rounds(&mistake.played), &first_rounds(&mistake.better));
}
