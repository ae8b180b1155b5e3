//! The page on which a match is watched, or played from the keyboard.

use std::time::{Duration, Instant};

use egui::{Button, Key, Ui, vec2};

use super::board::{Board, Overlay};
use super::live::{DEBUG_PORT, Lineup, Live};
use super::message::Message;
use super::playback::Playback;
use super::{art, inspector, scoreboard};
use crate::robogame::narration;
use crate::robogame::record::Record;
use crate::robogame::rules::{Move, Seat};
use crate::store::document::Contents;
use crate::widgets::controls::{button_row, choice, note, primary_button, section};
use crate::widgets::desk::Desk;
use crate::widgets::frame::{self, Pane, exact, rest, share};
use crate::widgets::keyboard::{Press, nothing_focused, number_press, pressed, presses};
use crate::widgets::log::{self, LogLine};
use crate::widgets::screen::{Command, Menu, Subject};
use crate::widgets::theme::{BUTTON, GAP, TIGHT, palette};
use crate::widgets::timeline;

/// In ticks a second.
const SPEEDS: [u16; 6] = [3, 10, 30, 100, 300, 1000];
const USUAL_SPEED: u16 = 30;
/// After this long without a move, the banner says who is holding the match up.
const NOTICEABLE_WAIT: Duration = Duration::from_millis(400);

pub enum Request {
    NewMatch,
    Rerun(Box<Lineup>),
    Back,
}

pub struct Watch {
    playback: Playback,
    /// While the robots are still playing.
    live: Option<Live>,
    /// Unknown for a replay, which names no programs.
    lineup: Option<Lineup>,
    board: Board,
    /// What a robot printed, or why the match broke off, while it is being read.
    message: Option<Message>,
    has_been_shown: bool,
    playing: bool,
    /// How much of the next tick has been shown.
    part: f32,
    last_move_came: Instant,
}

/// The viewer's choices, which carry over from one match to the next.
#[derive(Clone, Copy)]
pub struct Viewing {
    speed: u16,
    selected: Seat,
}

impl Default for Viewing {
    fn default() -> Self {
        Self { speed: USUAL_SPEED, selected: Seat::Blue }
    }
}

/// There is no Undo, since a robot program cannot take back a move. The timeline goes back instead.
impl Subject for Watch {
    fn status(&self) -> String {
        format!("RoboGame · {} · seed {}", self.record().setup().title, self.record().setup().seed)
    }

    fn can(&self, command: Command) -> bool {
        command == Command::CopyLog
    }

    fn run(&mut self, _: Command, desk: &mut Desk) {
        desk.dialogs.copy("the log", narration::transcript(self.record()));
    }

    fn menu(&mut self, menu: Menu, ui: &mut Ui, _: &mut Desk) {
        if menu == Menu::View {
            self.board.canvas.fit_item(ui);
        }
    }
}

impl Contents for Watch {
    type Stored = Record;

    fn from_stored(record: Record) -> Self {
        Self::new(Playback::new(record), None)
    }

    fn to_stored(&self) -> Record {
        self.record().clone()
    }

    fn revision(&self) -> u64 {
        self.playback.end() as u64 + u64::from(self.live.is_none())
    }

    /// Robots alone can always play a match again, so theirs is kept only once it has ended.
    fn is_worth_keeping(&self) -> bool {
        self.lineup.is_some() && (self.live.is_none() || self.person().is_some())
    }
}

impl Watch {
    /// `live` is the match that is feeding the playback, if it is still being played.
    pub fn new(playback: Playback, live: Option<Live>) -> Self {
        let lineup = live.as_ref().map(|live| live.lineup.clone());
        Self {
            playback,
            live,
            lineup,
            board: Board::new("robogame match"),
            message: None,
            has_been_shown: false,
            playing: true,
            part: 0.0,
            last_move_came: Instant::now(),
        }
    }

    pub fn record(&self) -> &Record {
        self.playback.record()
    }

    pub fn stop(&self) {
        if let Some(live) = &self.live {
            live.stop();
        }
    }

    /// Takes in the match's news.
    pub fn follow(&mut self) {
        let Some(live) = &mut self.live else { return };
        let before = self.playback.end();
        let goes_on = live.feed(&mut self.playback);
        if self.playback.end() > before {
            self.last_move_came = Instant::now();
            if live.lineup.person().is_some() && self.playing {
                self.playback.seek_tick(usize::MAX);
            }
        }
        if let Some(failure) = live.take_failure() {
            self.message = Some(failure);
        }
        if !goes_on {
            self.live = None;
        }
    }

    fn person(&self) -> Option<Seat> {
        self.live.as_ref()?.lineup.person()
    }

    fn awaits_person(&self) -> bool {
        let is_idle = self.live.as_ref().is_some_and(|live| live.moves_ahead(&self.playback) == 0);
        is_idle && self.person().is_some() && self.record().latest().mover() == self.person()
    }

    pub fn show(&mut self, ui: &mut Ui, viewing: &mut Viewing, desk: &mut Desk) -> Option<Request> {
        if !self.has_been_shown
            && let Some(seat) = self.person()
        {
            viewing.selected = seat;
        }
        self.has_been_shown = true;
        if viewing.selected.index() >= self.playback.robots() {
            viewing.selected = Seat::Blue;
        }
        self.take_keys(ui, viewing);
        self.advance(ui, viewing.speed);
        let [sentence, body] = frame::stage(ui);
        let [middle, bottom] = body.rows([rest(), share(0.165).at_least(112.0).at_most(190.0)]);
        let side = share(0.225).at_least(180.0).at_most(340.0);
        let [robots, city, inspector] = middle.columns([side, rest(), side]);
        let [controls, log] = bottom.columns([exact(380.0), rest()]);
        self.banner(ui, sentence);

        let Viewing { speed, selected } = *viewing;
        let glides = self.part > 0.0 && speed <= 30 && !desk.storage.settings.reduced_motion;
        let coming = glides.then(|| self.playback.next_tick_state());
        let overlay = Overlay {
            selected: (self.part == 0.0 || speed <= 10).then_some(selected),
            coming: coming.as_ref().map(|state| (state, self.part)),
            loops: self.playback.recent_loops(usize::from(speed * 3 / 2).max(12)),
        };
        viewing.selected = city.fill(|ui| self.board.show(ui, self.playback.state(), &overlay)).unwrap_or(selected);

        let request = robots.panel().fill(|ui| self.robots_panel(ui, viewing));
        let is_steered = self.person() == Some(selected) && self.playback.is_at_end();
        match inspector.panel().fill(|ui| inspector::show(ui, &self.playback, selected, is_steered)) {
            Some(inspector::Request::Seek(tick)) => self.pause_at(tick),
            Some(inspector::Request::Play(chosen)) => self.steer(chosen),
            Some(inspector::Request::Read(message)) => self.message = Some(message),
            None => {}
        }
        controls.panel().fill(|ui| self.controls(ui, &mut viewing.speed));
        log.panel().fill(|ui| self.log(ui, viewing));
        self.message.take_if(|message| message.show(ui, &mut desk.dialogs));
        request
    }

    fn pause_at(&mut self, tick: usize) {
        self.playing = false;
        self.part = 0.0;
        self.playback.seek_tick(tick);
    }

    fn toggle_play(&mut self) {
        if self.playback.is_at_end() && self.live.is_none() {
            self.pause_at(0);
        }
        self.playing = !self.playing;
        self.part = 0.0;
    }

    fn steer(&mut self, chosen: Move) {
        self.playback.seek_tick(usize::MAX);
        self.playing = true;
        if let Some(live) = &mut self.live {
            live.send(chosen, &self.playback);
        }
    }

    fn take_keys(&mut self, ui: &Ui, viewing: &mut Viewing) {
        let steers = self.person().is_some();
        let unclaimed = nothing_focused(ui);
        for Press { key, place, with_shift, .. } in presses(ui) {
            let tick = self.playback.tick();
            match (place, key) {
                (Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight | Key::Space, _) if !unclaimed => {}
                (Key::W | Key::ArrowUp, _) if steers && !with_shift => self.steer(Move::AheadWithCrumbs),
                (Key::W | Key::ArrowUp | Key::E, _) if steers => self.steer(Move::AheadWithoutCrumbs),
                (Key::A | Key::ArrowLeft, _) if steers => self.steer(Move::TurnLeft),
                (Key::D | Key::ArrowRight, _) if steers => self.steer(Move::TurnRight),
                (Key::S | Key::ArrowDown, _) if steers => self.steer(Move::Skip),
                (_, Key::Comma | Key::ArrowLeft) => self.pause_at(tick.saturating_sub(1)),
                (_, Key::Period | Key::ArrowRight) => self.pause_at(tick + 1),
                (_, Key::Home) => self.pause_at(0),
                (_, Key::End) => self.pause_at(usize::MAX),
                (_, Key::Space) => self.toggle_play(),
                _ => {}
            }
        }
        if let Some(seat) = self.playback.state().seats().find(|seat| number_press(ui, seat.index() + 1).is_some()) {
            viewing.selected = seat;
        }
    }

    fn advance(&mut self, ui: &Ui, speed: u16) {
        if self.playing && !self.playback.is_at_end() {
            self.part += ui.input(|input| input.stable_dt).min(0.1) * f32::from(speed);
            if self.part >= 1.0 {
                self.playback.seek_tick(self.playback.tick() + self.part as usize);
            }
            self.part = self.part.fract();
            ui.ctx().request_repaint();
        } else {
            self.part = 0.0;
            self.playing &= self.live.is_some();
        }
        if self.live.is_some() && !self.awaits_person() {
            ui.ctx().request_repaint_after(Duration::from_millis(30));
        }
    }

    fn banner(&self, ui: &Ui, pane: Pane) {
        let colours = palette(ui);
        let record = self.record();
        let state = self.playback.state();
        let in_colour = |seat: Option<Seat>| seat.map_or(colours.text, |seat| art::colour(colours, seat));
        let scores = state.scores();
        let mut ranked: Vec<Seat> = state.seats().collect();
        ranked.sort_by_key(|seat| std::cmp::Reverse(scores[seat.index()]));
        let lead = scores[ranked[0].index()] - ranked.get(1).map_or(0, |second| scores[second.index()]);
        let is_caught_up = self.playback.is_at_end();
        let is_held_up = !self.awaits_person() && self.last_move_came.elapsed() > NOTICEABLE_WAIT;
        let (sentence, seat) = match &self.live {
            None if is_caught_up => (narration::result(record), record.winner()),
            Some(live) if self.playback.end() == 0 && live.lineup.awaits_debugger => {
                (format!("Waiting for the robots, and for a debugger on port {DEBUG_PORT}…"), None)
            }
            Some(_)
                if is_caught_up
                    && is_held_up
                    && let Some(seat) = state.mover() =>
            {
                match self.playback.end() {
                    0 => ("Waiting for the robots to start…".to_owned(), None),
                    _ => (format!("Waiting for {} to move…", narration::who(record, seat)), Some(seat)),
                }
            }
            Some(_) if is_caught_up && self.person().is_some() => {
                ("Your move: W ahead with crumbs, E without, A and D turn, S skips.".to_owned(), self.person())
            }
            _ if lead == 0 => ("Nobody is ahead.".to_owned(), None),
            _ if ranked.len() == 1 => {
                (format!("{} has {}.", narration::who(record, ranked[0]), narration::points(lead)), None)
            }
            _ => (format!("{} leads by {}.", narration::who(record, ranked[0]), narration::points(lead)), None),
        };
        pane.say(&sentence, in_colour(seat));
    }

    fn robots_panel(&mut self, ui: &mut Ui, viewing: &mut Viewing) -> Option<Request> {
        viewing.selected = scoreboard::cards(ui, &self.playback, viewing.selected).unwrap_or(viewing.selected);
        section(ui, "Scores");
        let buttons = if self.lineup.is_some() { 2.0 } else { 1.0 } * (BUTTON + GAP);
        if let Some(tick) = scoreboard::plot(ui, &self.playback, (ui.available_height() - buttons).max(40.0)) {
            self.pause_at(tick);
        }
        let mut rerun = None;
        if let Some(lineup) = &self.lineup {
            let text = if lineup.has_programs() { "Reload and rerun" } else { "Rerun" };
            let button = primary_button(ui, text, vec2(ui.available_width(), BUTTON));
            let button = button.on_hover_text("The same city and seed, with each robot's file as it is now (F5)");
            rerun = (button.clicked() || pressed(ui, Key::F5)).then(|| Request::Rerun(Box::new(lineup.clone())));
        }
        let ways_out =
            [(Button::new("New match"), Some(Request::NewMatch)), (Button::new("Back"), Some(Request::Back))];
        button_row(ui, BUTTON, ways_out).or(rerun)
    }

    fn controls(&mut self, ui: &mut Ui, speed: &mut u16) {
        let tick = self.playback.tick();
        let last = self.playback.last_tick();
        ui.spacing_mut().item_spacing = vec2(TIGHT, TIGHT);
        ui.horizontal(|ui| {
            if ui.add_sized([62.0, BUTTON], Button::new(if self.playing { "Pause" } else { "Play" })).clicked() {
                self.toggle_play();
            }
            if ui.add_enabled(tick > 0, Button::new("Step back")).clicked() {
                self.pause_at(tick - 1);
            }
            if ui.add_enabled(tick < last, Button::new("Step")).clicked() {
                self.pause_at(tick + 1);
            }
            choice(ui, "Speed", speed, &SPEEDS.map(|speed| (speed, format!("{speed} ticks/s"))), 116.0);
        });
        if let Some(tick) = timeline::slider(ui, tick, last) {
            self.pause_at(tick);
        }
        ui.horizontal(|ui| {
            let free = self.playback.state().unowned_buildings();
            let so_far = if self.live.is_some() { " so far" } else { "" };
            note(ui, format!("Tick {tick} of {last}{so_far} · {free} unowned"));
            if self.live.is_some() && ui.button("Stop").on_hover_text("End the match and its robots now").clicked() {
                self.stop();
            }
        });
    }

    /// Only what has happened by the cursor, so that it gives nothing away.
    fn log(&mut self, ui: &mut Ui, viewing: &mut Viewing) {
        let colours = palette(ui);
        let lines = self.playback.headlines();
        let past = lines.partition_point(|line| line.moment <= self.playback.cursor());
        if past == 0 {
            note(ui, "Captures, denied loops and retirements appear here. Click one to go to it.");
            return;
        }
        let line = |index: usize| LogLine {
            text: lines[index].text.clone(),
            dot: Some(art::colour(colours, lines[index].seat)),
        };
        if let Some(Some(line)) = log::show(ui, past, past, line).map(|index| lines.get(index)) {
            viewing.selected = line.seat;
            self.pause_at(line.moment.div_ceil(self.playback.robots()));
        }
    }
}
