//! All that lies between a table and a board, for any game: ticking, taking a step, seeking, the controls, the
//! ending and the review. A game supplies a [`GameView`].

mod burst;
mod controls;
mod graph;
mod review;
mod view;

use egui::{Context, Ui};

pub use burst::BurstGuard;
pub use controls::timeline_keys;
pub use view::{Aside, Branch, Exit, GameView, Request, Shown, ViewInput};

use super::desk::Desk;
use super::dialogs::Confirm;
use super::frame::Pane;
use super::screen::{Command, Menu, Subject};
use crate::common::job::{Query, Tasks};
use crate::play::review::Review;
use crate::play::table::{Sitter, Step, Table, TableGame};
use crate::store::document::Contents;

/// A step, and the seat that has chosen it.
type Submission<G> = (Sitter<G>, Step<G>);

pub struct TablePage<V: GameView> {
    pub table: Table<V::Record>,
    pub view: V,
    review: Query<Review<V::ReviewedMove>>,
    is_reviewing: bool,
    /// Whether the user has unfolded Step, the timeline and the speed.
    wants_all_controls: bool,
    /// It counts as a change to the game's file, though the position stays.
    has_noted_hint: bool,
    burst: BurstGuard,
    /// Holds a choice that differs from the recorded one, until the user agrees to it.
    branch_question: Confirm<Submission<V::Record>>,
    /// The pass in which time last went by.
    ticked_in: Option<u64>,
}

impl<V: GameView> TablePage<V> {
    pub fn new(record: V::Record) -> Self {
        let (view, computer) = V::new(&record);
        Self::with_view(Table::new(record, computer), view)
    }

    pub fn with_view(mut table: Table<V::Record>, mut view: V) -> Self {
        view.jump(&mut table);
        Self {
            table,
            view,
            review: Query::default(),
            is_reviewing: false,
            wants_all_controls: false,
            has_noted_hint: false,
            burst: BurstGuard::default(),
            branch_question: Confirm::default(),
            ticked_in: None,
        }
    }

    pub fn record(&self) -> &V::Record {
        self.table.record()
    }

    /// A copy of the game that ends at that moment.
    pub fn record_until(&self, moment: usize) -> V::Record {
        let mut record = self.record().clone();
        record.history_mut().seek(moment);
        record.history_mut().drop_future();
        record
    }

    /// Whether nothing is moving, and no step is half taken.
    pub fn is_at_rest(&self) -> bool {
        !self.view.is_moving() && !self.view.is_between_phases()
    }

    /// Moves the game on and draws it.
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Exit> {
        let has_ended = V::Record::is_over(self.table.history().current()) && self.is_at_rest();
        if V::REVIEWS_AT_ONCE && has_ended && self.table.count_people() > 0 {
            self.ask_for_review(&desk.tasks);
        }
        self.review.poll();
        let shown = self.show_view(ui, if self.is_reviewing { Aside::Review } else { Aside::Nothing }, desk);
        let from_ending = shown.ending.and_then(|pane| {
            controls::ending_buttons(pane, V::standings(self.record()), self.record().seats().count())
        });
        let from_controls = controls::show(shown.controls, self, &mut desk.storage.settings);
        let from_review = shown.aside.and_then(|pane| review::show(pane, self));
        if let Some((seat, step)) = self.branch_question.show(ui.ctx()) {
            self.burst.start(ui);
            self.choose(seat, step, desk);
        }
        let request = from_review.or(from_controls).or(from_ending).or(shown.request)?;
        self.carry_out(ui, request, desk)
    }

    /// As [`Self::show`], for a puzzle or a position. Gives the room for its guide.
    pub fn show_exercise(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Pane> {
        let shown = self.show_view(ui, Aside::Guide, desk);
        match controls::show(shown.controls, self, &mut desk.storage.settings).or(shown.request) {
            // An exercise is never saved, so nothing is asked before a different move.
            Some(Request::Choose(seat, step)) => self.choose(seat, step, desk),
            Some(request) => {
                self.carry_out(ui, request, desk);
            }
            None => {}
        }
        shown.aside
    }

    fn show_view(&mut self, ui: &mut Ui, aside: Aside, desk: &mut Desk) -> Shown<V::Record> {
        // A game does not run on behind a dialog.
        if ui.is_enabled() && ui.memory(|memory| memory.top_modal_layer().is_none()) {
            self.tick(ui.ctx(), desk);
        }
        self.burst.begin_frame(ui);
        let cursor = self.table.history().cursor();
        // They stay once they have been needed, so that they do not go from under the pointer.
        if !self.is_reviewing && controls::are_needed(self) {
            self.wants_all_controls = true;
        }
        let controls_height = controls::height(self.shows_all_controls());
        let review = self.review.latest();
        let mistake =
            if self.is_reviewing && self.is_at_rest() { review.and_then(|it| it.mistake_at(cursor)) } else { None };
        let input = ViewInput { table: &self.table, aside, controls_height, review, mistake, burst: &mut self.burst };
        self.view.show(ui, input, desk)
    }

    fn shows_all_controls(&self) -> bool {
        self.wants_all_controls || self.is_reviewing
    }

    /// Lets a frame's time pass, and moves the game on as far as it goes by itself.
    /// Showing the page does this too, and it happens only once in a frame.
    pub fn tick(&mut self, ctx: &Context, desk: &mut Desk) {
        let pass = Some(ctx.cumulative_pass_nr());
        if self.ticked_in == pass {
            return;
        }
        self.ticked_in = pass;
        // After an idle spell, the time since the last frame is no measure of anything.
        let seconds = ctx.input(|input| input.stable_dt).min(0.25);
        self.view.animate(seconds, &self.table, ctx, desk);
        // A computer that has been asked for its step plays it even in a pause, which is how Step gets one from it.
        while !self.view.is_moving() && (self.table.is_running() || self.table.is_computer_busy()) {
            if !self.advance(seconds, desk) {
                break;
            }
            self.view.animate(0.0, &self.table, ctx, desk);
            ctx.request_repaint();
        }
        if self.view.is_moving() && self.table.is_running() {
            self.table.think(&desk.tasks);
        }
        if self.view.is_moving() || self.table.has_plan() {
            ctx.request_repaint();
        }
    }

    /// Takes the next phase, or the next step that needs no person. False if there is none yet.
    fn advance(&mut self, seconds: f32, desk: &Desk) -> bool {
        if self.view.apply_next_phase(&mut self.table) {
            return true;
        }
        let Some(allowed) = self.table.due_step(seconds, desk.storage.settings.pace.stretch(), &desk.tasks) else {
            return false;
        };
        self.view.apply(allowed, &mut self.table);
        true
    }

    fn carry_out(&mut self, ui: &Ui, request: Request<V::Record>, desk: &mut Desk) -> Option<Exit> {
        match request {
            Request::Choose(seat, step) if self.table.would_branch(&step) => {
                let text = "You have gone back in the game. A different choice here starts another line of play, and \
                            the longer game stays in My games.";
                self.branch_question.ask("Play on from here?", text, "Play on", (seat, step));
            }
            Request::Choose(seat, step) => self.choose(seat, step, desk),
            Request::StepForward => self.step(desk),
            Request::PauseOrResume if self.table.is_running() => self.table.pause(),
            Request::PauseOrResume => self.table.resume(),
            Request::PlayOn => self.play_on_from(self.table.history().cursor()),
            Request::Seek(moment) => self.seek(moment),
            Request::ShowLine(line) => self.show_line(line),
            Request::Review => self.start_review(&desk.tasks),
            Request::ReviewAt(moment) => {
                self.start_review(&desk.tasks);
                self.seek(moment);
            }
            Request::ActOut(branch) => {
                let mistake = self.review.latest()?.mistake_at(self.table.history().cursor())?;
                self.view.act_out(mistake, branch);
            }
            Request::NoteHint => {
                self.table.note_hint();
                self.has_noted_hint = true;
            }
            Request::ShowAllControls(shown) => self.wants_all_controls = shown,
            Request::CloseReview => {
                self.is_reviewing = false;
                if !V::REVIEWS_AT_ONCE {
                    self.review = Query::default();
                }
                self.seek(self.table.history().steps().len());
            }
            Request::Leave(exit) => return self.burst.accepts_choice(ui).then_some(exit),
        }
        None
    }

    pub fn choose(&mut self, seat: Sitter<V::Record>, step: Step<V::Record>, desk: &mut Desk) {
        match self.table.submit(seat, step) {
            Ok(allowed) => {
                self.review = Query::default();
                self.view.apply(allowed, &mut self.table);
            }
            Err(why) => desk.dialogs.remark(format!("Not played: {why}")),
        }
    }

    fn step(&mut self, desk: &Desk) {
        self.table.pause();
        if !self.view.is_between_phases()
            && let Some(recorded) = self.table.recorded()
        {
            self.view.apply(recorded, &mut self.table);
        } else {
            self.advance(0.0, desk);
        }
    }

    /// Shows the game as it was after that many steps.
    pub fn seek(&mut self, moment: usize) {
        // The table gets the whole of a step, even if nobody stays to watch it.
        while self.view.apply_next_phase(&mut self.table) {}
        self.table.seek(moment);
        self.view.jump(&mut self.table);
    }

    /// Goes back to that moment, and drops what came after. The shelf keeps the longer game, in a file of its own.
    pub fn play_on_from(&mut self, moment: usize) {
        self.seek(moment);
        self.table.drop_future_and_resume();
        self.is_reviewing = false;
        self.review = Query::default();
    }

    fn show_line(&mut self, line: usize) {
        let Some(moment) = self.table.log().get(line).map(|line| line.moment) else { return };
        self.seek(moment.saturating_sub(1));
        if let Some(allowed) = self.table.recorded() {
            self.view.apply(allowed, &mut self.table);
        }
        while self.table.log_so_far().len() <= line && self.view.apply_next_phase(&mut self.table) {}
    }

    pub fn start_review(&mut self, tasks: &Tasks) {
        self.is_reviewing = true;
        self.ask_for_review(tasks);
    }

    fn ask_for_review(&mut self, tasks: &Tasks) {
        if !self.review.is_asked(&()) {
            self.review = Query::asked((), tasks.spawn(self.view.reviewer(self.record().clone())));
        }
    }

    /// Where Undo or Redo would go.
    fn target_of(&self, command: Command) -> Option<usize> {
        match command {
            Command::Undo => self.table.undo_target(),
            Command::Redo => self.table.redo_target(),
            _ => None,
        }
    }
}

impl<V: GameView> Subject for TablePage<V> {
    fn status(&self) -> String {
        self.view.status(self.record())
    }

    fn can(&self, command: Command) -> bool {
        command == Command::CopyLog || self.target_of(command).is_some()
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        if command == Command::CopyLog {
            desk.dialogs.copy("the log", V::transcript(&self.table));
        } else if let Some(moment) = self.target_of(command) {
            self.seek(moment);
        }
    }

    fn menu(&mut self, menu: Menu, ui: &mut Ui, desk: &mut Desk) {
        self.view.menu(menu, ui, self.table.record(), desk);
    }
}

impl<V: GameView> Contents for TablePage<V> {
    type Stored = V::Record;

    fn from_stored(record: V::Record) -> Self {
        Self::new(record)
    }

    fn to_stored(&self) -> V::Record {
        self.record().clone()
    }

    fn revision(&self) -> u64 {
        self.table.revision() + u64::from(self.has_noted_hint)
    }

    fn is_worth_keeping(&self) -> bool {
        self.table.has_been_played()
    }
}
