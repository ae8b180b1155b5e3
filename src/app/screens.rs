//! RoboRace's screens, and where each one leads. One that is out of sight keeps its state.

use std::path::PathBuf;

use egui::Ui;

use super::{Race, files};
use crate::common::dice::secret_seed;
use crate::play::series::Series;
use crate::race::cups;
use crate::race::editor::{self, Editor};
use crate::race::files::FileKind;
use crate::race::files::record::Record;
use crate::race::lab_kit::{self, Kit};
use crate::race::puzzles::Puzzle;
use crate::race::rematch;
use crate::race::view::cups::CupsPage;
use crate::race::view::lab_tools::{LabRequest, LabTools};
use crate::race::view::lobby::Lobby;
use crate::race::view::new_game::gallery::{Entry, Origin};
use crate::race::view::new_game::{FormRequest, Mode, NewGameForm};
use crate::race::view::position_form::{PositionForm, PositionRequest};
use crate::race::view::rule_book::RuleBook;
use crate::rules::{Phase, Step};
use crate::store::format::Format;
use crate::store::storage::Storage;
use crate::widgets::controls::main_button;
use crate::widgets::desk::Desk;
use crate::widgets::dialogs::Ticket;
use crate::widgets::filing::{Filed, Filing};
use crate::widgets::puzzle_book::{self, PuzzleBook};
use crate::widgets::screen::Go;
use crate::widgets::table_page::{Exit, TablePage};
use crate::widgets::theme::palette;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    NewGame,
    Cups,
    /// Where guests join the game, and its seats are given out.
    Lobby,
    Game,
    Position,
    /// The position's round, a phase at a time.
    Round,
    Puzzles,
    Puzzle,
    LabTools,
    Editor,
}

/// A puzzle and a position each have a table of their own, so the real game waits unharmed.
pub struct RoboRace {
    pub form: NewGameForm,
    pub cups: CupsPage,
    pub lobby: Lobby,
    pub rule_book: RuleBook,
    pub(super) game: Filing<TablePage<Race>>,
    pub(super) position: Filing<PositionForm>,
    pub(super) round: Option<TablePage<Race>>,
    /// Made when it is first needed, since that reads every puzzle.
    pub(super) puzzles: Option<PuzzleBook<Puzzle>>,
    pub(super) editor: Editor,
    pub(super) shows_legend: bool,
    pub(super) chosen_file: Ticket<FileKind>,
    lab_tools: LabTools,
}

impl RoboRace {
    /// The lab's two files are looked for in `folders`.
    pub fn new(desk: &mut Desk, folders: &[PathBuf]) -> Self {
        let mut form = NewGameForm::new(&desk.storage);
        files::adopt_lab_files(&mut form, folders, &mut desk.dialogs);
        rematch::shelve_old_match(&mut desk.storage);
        Self {
            form,
            cups: CupsPage::default(),
            lobby: Lobby::default(),
            rule_book: RuleBook::default(),
            game: Filing::default(),
            position: Filing::default(),
            round: None,
            puzzles: None,
            editor: Editor::default(),
            shows_legend: false,
            chosen_file: Ticket::default(),
            lab_tools: LabTools::default(),
        }
    }

    pub fn show(&mut self, page: Page, ui: &mut Ui, desk: &mut Desk) -> Option<Go<Page>> {
        match page {
            Page::NewGame => self.show_form(ui, desk),
            Page::Cups => self.show_cups(ui, desk),
            Page::Lobby => self.show_lobby(ui),
            Page::Game => self.show_game(ui, desk),
            Page::Position => self.show_position(ui, desk),
            Page::Round => self.show_round(ui, desk),
            Page::Puzzles | Page::Puzzle => self.show_puzzles(page, ui, desk),
            Page::LabTools => self.show_lab_tools(ui, desk),
            Page::Editor => self.show_editor(ui, desk),
        }
    }

    /// For when a page comes into sight, since the files that it shows may have changed.
    pub fn refresh(&mut self, page: Page, desk: &mut Desk) {
        match page {
            Page::NewGame | Page::Position => self.form.gallery.refresh(desk),
            Page::Puzzles => self.puzzles(desk).refresh(),
            Page::Cups => self.cups.refresh(desk),
            Page::Lobby => self.lobby.enter(),
            Page::LabTools => self.lab_tools.refresh(),
            Page::Game | Page::Round | Page::Puzzle | Page::Editor => {}
        }
    }

    /// Makes the shelf's newest unfinished game the one to continue, unless the one in hand is unfinished or hosted.
    pub fn resume(&mut self, storage: &Storage) {
        // A second try is not kept until something has been played in it.
        let is_kept = self.game.is_kept();
        self.game
            .resume_unless(|race| race.view.hosting.is_some() || (is_kept && is_to_continue(race.record())), storage);
    }

    pub fn unfinished(&self) -> Option<&Record> {
        self.game.get().map(TablePage::record).filter(|record| is_to_continue(record))
    }

    /// Gives the game or its lobby, or else the form, which says why no game can start.
    pub fn start_from_form(&mut self, storage: &mut Storage) -> Page {
        if self.form.refusal().is_some() {
            return Page::NewGame;
        }
        self.form.remember(&mut storage.settings);
        let record = Record { series: Series::best_of(self.form.games), ..Record::new(self.form.setup()) };
        self.with_guests_along(|game| game.start(TablePage::new(record), storage));
        if self.lacks_guests() { Page::Lobby } else { Page::Game }
    }

    /// Whether any of the first chapter's lessons is still to be solved.
    pub fn has_lessons_left(&mut self, desk: &mut Desk) -> bool {
        self.puzzles(desk).next_lesson().is_some()
    }

    pub fn first_steps(&mut self, desk: &mut Desk) -> Page {
        self.puzzles(desk).open_for_newcomer();
        Page::Puzzle
    }

    /// The editor tries its map under the form's rules.
    pub fn editor(&mut self) -> Page {
        self.editor.set_rules(self.form.rules, self.form.seats.count());
        Page::Editor
    }

    /// Starts from the game if that is showing, so that "what if" is one click away.
    pub(super) fn set_up_position(&mut self, showing: Option<Page>, storage: &Storage) -> Page {
        if showing == Some(Page::Game)
            && let Some(race) = self.game.get()
            && race.view.game.turn() > 0
        {
            let setup = &race.record().setup;
            self.position
                .start(PositionForm::new(&setup.map.value, setup.rules, Some(race.view.game.round())), storage);
            self.form.gallery.choose(Entry::passing(setup.map.clone()));
        } else if !self.position.get().is_some_and(|position| position.is_on(&self.form)) {
            self.position
                .start(PositionForm::new(&self.form.gallery.chosen().map.value, self.form.rules, None), storage);
        }
        Page::Position
    }

    pub fn review(&mut self, desk: &Desk) {
        if let Some(race) = self.game.get_mut() {
            race.start_review(&desk.tasks);
        }
    }

    fn puzzles(&mut self, desk: &mut Desk) -> &mut PuzzleBook<Puzzle> {
        self.puzzles.get_or_insert_with(|| PuzzleBook::new(desk))
    }

    fn show_form(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go<Page>> {
        match self.form.show(ui, desk)? {
            FormRequest::Start => return Some(Go::Replace(self.start_from_form(&mut desk.storage))),
            FormRequest::Back => return Some(Go::Pop),
            FormRequest::EditMap => return self.edit_chosen_map(desk).map(Go::Push),
            FormRequest::Open(kind) => self.ask_for(kind, &mut desk.dialogs),
            FormRequest::LetGoOf(path) => self.editor.map.let_go_of(&path),
        }
        None
    }

    fn edit_chosen_map(&mut self, desk: &mut Desk) -> Option<Page> {
        let entry = self.form.gallery.chosen().clone();
        match entry.origin {
            Origin::Shelf(path) | Origin::File(path) => {
                desk.open_with(&path, |file, desk| self.editor.open(file, desk))?
            }
            Origin::Bundled { .. } | Origin::Passing => self.editor.edit_copy(entry.map, &desk.storage),
        }
        Some(self.editor())
    }

    fn show_game(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go<Page>> {
        let Some(race) = self.game.get_mut() else { return Some(Go::Pop) };
        let exit = race.show(ui, desk)?;
        let earlier = race.record();
        let series = match exit {
            Exit::NewGame if earlier.cup.is_some() => return Some(Go::Replace(Page::Cups)),
            Exit::NewGame => return Some(Go::Replace(Page::NewGame)),
            Exit::Home => return Some(Go::Home),
            Exit::Seats => return Some(Go::Push(Page::Lobby)),
            // In a cup it is a long Undo, so that the cup goes on. A win is never given up for it.
            Exit::TryAgain(moment) if cups::is_a_setback(earlier) => {
                race.play_on_from(moment);
                return None;
            }
            Exit::TryAgain(moment) => {
                let second_try = race.record_until(moment).as_lone_race();
                self.with_guests_along(|game| game.start(TablePage::new(second_try), &desk.storage));
                return None;
            }
            Exit::BestOf(races) => Series::best_of(races).counting(&earlier.places()),
            Exit::Rematch if earlier.is_finished() => Series::best_of(earlier.series.length()),
            Exit::Rematch => earlier.standings(),
        };
        let seed = secret_seed();
        let next = cups::next_race(earlier, seed).unwrap_or_else(|| rematch::after(earlier, series, seed));
        self.go_on_to(next, desk);
        None
    }

    /// From a race that has ended, to its rematch or to the next of its series.
    pub(super) fn go_on_to(&mut self, next: Record, desk: &mut Desk) {
        let Some(earlier) = self.game.get().map(TablePage::record) else { return };
        // A series' file goes on to its next race, so the race before needs a file of its own.
        if earlier.is_finished() || desk.shelve(&earlier.as_lone_race()).is_some() {
            self.with_guests_along(|game| game.go_on_to(next));
        } else {
            self.with_guests_along(|game| game.start(TablePage::new(next), &desk.storage));
        }
    }

    fn show_position(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go<Page>> {
        let Some(position) = self.position.get_mut() else { return Some(Go::Pop) };
        match position.show(ui, &mut self.form, &mut desk.dialogs)? {
            PositionRequest::Run(record) => {
                let round = self.round.insert(TablePage::new(*record));
                round.table.pause();
                while let Phase::Play(player) = round.view.game.phase() {
                    round.choose(player, Step::Play { player, card: round.view.game.hand_ids(player)[0] }, desk);
                }
                return Some(Go::Push(Page::Round));
            }
            PositionRequest::Save => self.position.save_as(&mut desk.dialogs),
            PositionRequest::Back => return Some(Go::Pop),
        }
        None
    }

    fn show_round(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go<Page>> {
        let guide = self.round.as_mut()?.show_exercise(ui, desk)?;
        let changes = guide.outlined(Some(palette(ui).accent)).panel().scroll(|ui| {
            ui.label(
                "Step goes through the round a phase at a time, and Play runs the rest. Click a line of the log to see \
                 it again.",
            );
            main_button(ui, "Change the position", true).clicked()
        });
        changes.then_some(Go::Replace(Page::Position))
    }

    fn show_puzzles(&mut self, page: Page, ui: &mut Ui, desk: &mut Desk) -> Option<Go<Page>> {
        let book = self.puzzles(desk);
        let exit = if page == Page::Puzzle { book.show_puzzle(ui, desk) } else { book.show_list(ui, desk) };
        Some(match exit? {
            puzzle_book::Exit::Solve => Go::Push(Page::Puzzle),
            puzzle_book::Exit::Back => Go::Pop,
            puzzle_book::Exit::RealGame => {
                self.form.switch_to(Mode::Computer);
                Go::Replace(self.start_from_form(&mut desk.storage))
            }
        })
    }

    fn show_lab_tools(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go<Page>> {
        match self.lab_tools.show(ui, &mut desk.dialogs)? {
            LabRequest::RuleBook => self.rule_book.is_open = true,
            LabRequest::Position => return Some(Go::Push(self.set_up_position(None, &desk.storage))),
            LabRequest::Kit => {
                let folder = desk.storage.home.document(lab_kit::FOLDER);
                match Kit::bundled().write_to(&folder) {
                    Ok(()) => desk.dialogs.show_in_system(&folder),
                    Err(why) => desk.dialogs.tell("The kit was not written", why),
                }
            }
            LabRequest::Back => return Some(Go::Pop),
        }
        None
    }

    fn show_editor(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go<Page>> {
        match self.editor.show(ui, desk)? {
            editor::Request::Play(map, rules, racers) => {
                self.form.rules = rules;
                self.form.seats.set_count(racers);
                self.form.gallery.choose(Entry::passing(map));
                Some(Go::Push(self.start_from_form(&mut desk.storage)))
            }
            editor::Request::Back => Some(Go::Pop),
        }
    }
}

/// Whether somebody has made a choice in it or its series, and it has not ended. The first step is only the opening draw.
fn is_to_continue(record: &Record) -> bool {
    let has_begun = record.history.steps().len() > 1 || !record.series.races().is_empty();
    has_begun && !record.is_finished()
}
