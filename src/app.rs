//! The RoboRace form. It owns the `GameState`, calls the rules one phase at a time, and animates each call's events.
//!
//! The files under `app/` hold the rest of the form: its pages, its commands, and the first-game lessons.

mod commands;
mod hand;
mod lessons;
mod pages;
mod placing;
mod sentence;
mod table;
mod thinking;

use std::path::PathBuf;

pub use pages::{App, Request};
use thinking::Thinking;

use crate::common::words::Sentence;
use crate::race::files::record::Record;
use crate::race::narration;
use crate::race::view::animation::Animation;
use crate::race::view::board::MapCanvas;
use crate::rules::{Card, Event, GameState, Hands, Phase, Player, Refusal, Square, Step};
use crate::widgets::desk::Desk;

/// A click this soon after the last one is the tail of a double click, and plays nothing.
const DOUBLE_CLICK_SECONDS: f64 = 0.45;

/// Whether the game moves on by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flow {
    Live,
    /// Waiting for Step, because the user asked.
    Paused,
    /// Waiting, because the user has gone to an earlier moment.
    LookingBack,
    /// Playing the recorded future, people's cards too.
    Replaying,
}

/// One game on the screen.
struct Race {
    /// The state that is showing. While a round is acted out, `record` is already at its end.
    game: GameState,
    record: Record,
    flow: Flow,
    animation: Animation,
    /// The phase whose events `animation` shows.
    acted: Phase,
    /// The whole log, with the moment after each line's step, and how much of it has been shown.
    log: Vec<(usize, Sentence)>,
    told: usize,
    thinking: Thinking,
    board: MapCanvas,
    /// Where the robot was that the board last panned to.
    followed: Option<Square>,
    /// A corner that has been picked, but not yet its facing.
    corner: Option<Square>,
    /// The square that stands for the corner or facing button under the pointer.
    considered: Option<Square>,
    /// Why the last click on the board did nothing.
    refusal: Option<&'static str>,
    /// A clicked square, whose explanation stays up.
    inspected: Option<Square>,
    /// Under hidden hands, who has taken the mouse.
    holder: Option<Player>,
    deaf_until: f64,
    /// Set when there is something new for the autosave.
    changed: bool,
    file: Option<PathBuf>,
}

impl Race {
    fn new(record: Record) -> Self {
        let game = record.history.current().clone();
        let mut race = Self {
            flow: Flow::Live,
            animation: Animation::still([None; 2]),
            acted: game.phase(),
            log: record.log(),
            told: 0,
            thinking: Thinking::new(&game),
            board: MapCanvas::new("race"),
            followed: None,
            corner: None,
            considered: None,
            refusal: None,
            inspected: None,
            holder: None,
            deaf_until: 0.0,
            changed: true,
            file: None,
            game,
            record,
        };
        race.seek(race.record.history.cursor());
        race
    }

    /// Makes the one call to the rules that comes next, and starts acting out what it reports.
    fn run_phase(&mut self) {
        self.act(|game| match game.phase() {
            Phase::Move(player) => game.move_robot(player),
            Phase::Locations => game.apply_locations(),
            Phase::Lasers => game.fire_lasers(),
            Phase::Verdict => game.give_verdict(),
            _ => Err(Refusal::WrongPhase),
        });
    }

    /// Whether the first step of a card would fail as things stand.
    fn is_blocked(&self, player: Player, card: Card) -> bool {
        let Some(robot) = self.game.robot(player) else { return false };
        let way = if card.action().steps() < 0 { robot.facing().opposite() } else { robot.facing() };
        card.action().steps() != 0 && !self.game.can_move_robot(player, way)
    }

    fn act(&mut self, call: impl FnOnce(&mut GameState) -> Result<Vec<Event>, Refusal>) {
        let (robots, phase) = (Player::BOTH.map(|player| self.game.robot(player)), self.game.phase());
        if let Ok(events) = call(&mut self.game) {
            self.told += narration::sentences(&events, self.record.setup.names()).len();
            (self.animation, self.acted) = (self.animation.followed_by(robots, &events), phase);
        }
    }

    /// Takes a step, whether from a person, the computer, chance or the recorded future.
    fn take(&mut self, step: Step) {
        let history = &mut self.record.history;
        let moment = history.cursor() + 1;
        if history.steps().get(moment - 1) == Some(&step) {
            history.seek(moment);
        } else {
            let Ok(events) = history.push(step.clone()) else { return };
            let lines = narration::sentences(events, self.record.setup.names());
            self.log.truncate(self.told);
            self.log.extend(lines.into_iter().map(|line| (moment, line)));
            self.thinking.forget_review();
        }
        self.act(|game| game.begin(&step));
        self.leave_moment();
    }

    /// Lets time pass, and moves the game on as far as it goes by itself.
    fn tick(&mut self, seconds: f32, desk: &Desk) {
        let stretch = desk.settings.pace.stretch();
        self.animation.advance(seconds, stretch);
        self.thinking.collect();
        let at_present = !self.record.history.has_future() && !self.game.phase().is_resolving();
        if at_present && self.flow != Flow::Paused {
            self.flow = Flow::Live;
        }
        // A computer that was asked for its card plays it, even in a pause.
        let runs = |race: &Self| matches!(race.flow, Flow::Live | Flow::Replaying) || race.thinking.is_choosing();
        while self.animation.is_over() && runs(self) && self.move_on(desk) {
            self.animation.advance(0.0, stretch);
            desk.ctx().request_repaint();
        }
        if !self.animation.is_over() {
            desk.ctx().request_repaint();
        }
    }

    /// Does the next thing that needs no person. False if there is none, or the computer is still thinking.
    fn move_on(&mut self, desk: &Desk) -> bool {
        if self.game.phase().is_resolving() {
            self.run_phase();
            return true;
        }
        let step = match (self.recorded_step(), self.decider(&self.game)) {
            (recorded @ Some(_), _) if self.flow == Flow::Replaying => recorded,
            _ if self.awaits_person(&self.game) => None,
            (recorded @ Some(_), _) => recorded,
            (None, Some(player)) => {
                self.record.setup.seats[player].computer.and_then(|level| self.thinking.step(&self.game, level, desk))
            }
            (None, None) => self.game.chance().filter(|_| !self.is_exercise()),
        };
        let moment = self.record.history.cursor();
        step.into_iter().for_each(|step| self.take(step));
        self.record.history.cursor() > moment
    }

    /// The Step button: one phase, or one recorded step.
    fn step(&mut self, desk: &Desk) {
        if self.flow != Flow::LookingBack {
            self.flow = Flow::Paused;
        }
        match self.recorded_step() {
            Some(step) if !self.game.phase().is_resolving() => self.take(step),
            _ => drop(self.move_on(desk)),
        }
    }

    fn can_step(&self) -> bool {
        let waits = self.awaits_person(&self.game) || self.has_ended();
        self.record.history.has_future() || !waits
    }

    /// The Pause button, which becomes Play.
    fn toggle_pause(&mut self) {
        self.flow = match self.flow {
            Flow::Live | Flow::Replaying => Flow::Paused,
            _ if self.record.history.has_future() => Flow::Replaying,
            _ => Flow::Live,
        };
    }

    /// Shows the game as it was after that many steps.
    fn seek(&mut self, moment: usize) {
        self.record.history.seek(moment);
        self.game = self.record.history.current().clone();
        self.animation = Animation::still(Player::BOTH.map(|player| self.game.robot(player)));
        self.told = self.log.partition_point(|(after, _)| *after <= moment);
        if self.flow != Flow::Paused {
            self.flow = if self.record.history.has_future() { Flow::LookingBack } else { Flow::Live };
        }
        self.leave_moment();
    }

    /// Acts out the phase in which a line of the log happened, and stops there.
    fn show_line(&mut self, line: usize) {
        let Some(&(moment, _)) = self.log.get(line) else { return };
        self.seek(moment - 1);
        self.recorded_step().into_iter().for_each(|step| self.take(step));
        while self.told <= line && self.game.phase().is_resolving() {
            self.run_phase();
        }
    }

    /// Drops whatever belonged to the moment that was showing.
    fn leave_moment(&mut self) {
        (self.corner, self.refusal, self.inspected, self.holder) = (None, None, None, None);
        self.changed = true;
        self.thinking.interrupt();
    }

    fn undo_target(&self) -> Option<usize> {
        self.record.history.undo_target(|game| self.is_undo_stop(game))
    }

    fn redo_target(&self) -> Option<usize> {
        self.record.history.redo_target(|game| self.is_undo_stop(game))
    }

    /// Undo stops where a person had a choice; between two computers, at every choice.
    fn is_undo_stop(&self, game: &GameState) -> bool {
        self.awaits_person(game) || (self.people() == 0 && self.decider(game).is_some())
    }

    fn recorded_step(&self) -> Option<Step> {
        self.record.history.steps().get(self.record.history.cursor()).cloned()
    }

    fn decider(&self, game: &GameState) -> Option<Player> {
        if let Phase::Place(player) | Phase::Play(player) = game.phase() { Some(player) } else { None }
    }

    fn awaits_person(&self, game: &GameState) -> bool {
        self.decider(game).is_some_and(|player| self.record.setup.seats[player].computer.is_none())
    }

    /// The person who may choose now.
    fn chooser(&self) -> Option<Player> {
        let ready = self.animation.is_over() && self.flow != Flow::Replaying && self.awaits_person(&self.game);
        self.decider(&self.game).filter(|_| ready)
    }

    fn people(&self) -> usize {
        self.record.setup.seats.iter().filter(|seat| seat.computer.is_none()).count()
    }

    /// Under hidden hands, two people take turns to look. Someone who plays alone has nobody to hide from.
    fn shows_hand(&self, player: Player) -> bool {
        let alone = self.people() == 1 && self.record.setup.seats[player].computer.is_none();
        self.record.setup.rules.hands == Hands::Open || alone || self.holder == Some(player)
    }

    /// A lesson or a set-up position, which starts in mid-game and ends with its turn.
    fn is_exercise(&self) -> bool {
        self.record.history.start().phase() != Phase::Draw
    }

    fn has_ended(&self) -> bool {
        matches!(self.game.phase(), Phase::Over(_)) || (self.game.phase() == Phase::Deal && self.is_exercise())
    }

    /// Whether a choice made at `now` counts. Each one, counted or not, starts the wait again,
    /// so a burst of clicks plays one card however long it lasts.
    fn hears(&mut self, now: f64) -> bool {
        std::mem::replace(&mut self.deaf_until, now + DOUBLE_CLICK_SECONDS) <= now
    }

    fn name(&self, player: Player) -> &str {
        &self.record.setup.seats[player].name
    }
}
