//! Dastan's screens, and where each one leads. One that is out of sight keeps its state.

use egui::{Key, Ui};

use super::lessons::Lesson;
use super::record::Record;
use super::rules::Extensions;
use super::view::new_game::{NewGame, Request};
use super::view::play::Play;
use super::view::position_form::{self, PositionForm};
use super::{files, view};
use crate::common::dice::fresh_seed;
use crate::common::faults::Faults;
use crate::common::text::TextFile;
use crate::store::document::Contents;
use crate::store::format::Format;
use crate::store::storage::Storage;
use crate::widgets::desk::Desk;
use crate::widgets::filing::{Filed, Filing};
use crate::widgets::keyboard::pressed;
use crate::widgets::puzzle_book::{self, PuzzleBook};
use crate::widgets::screen::{Go, Keys, Subject};
use crate::widgets::table_page::{Exit, TablePage};

pub const KEYS: Keys = &[
    ("1 to 5", "Pick a slot"),
    ("0", "Start a new preview, with the keyboard on the board"),
    ("Escape, right click", "Put back what you have picked"),
    ("O, then 1 to 5", "Take the offer into that slot"),
    ("H", "Hint"),
    ("F", "Flip the board"),
    ("X", "Pass, when you have no move"),
    ("S, L", "Save, load"),
    ("9", "Multi-move"),
    ("B", "Throw the bomb"),
    ("D", "Dig under, or come up"),
    ("C, P", "Put on chainmail; hold to peek at it"),
    ("A", "Make an Aqrab"),
    ("Q", "Swap the Mirza"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    NewGame,
    Game,
    Position,
    Lessons,
    Lesson,
}

pub struct Dastan {
    form: NewGame,
    game: Filing<TablePage<Play>>,
    position: Filing<PositionForm>,
    lessons: Option<PuzzleBook<Lesson>>,
}

impl Dastan {
    pub fn new(storage: &Storage) -> Self {
        Self {
            form: NewGame::new(&storage.settings),
            game: Filing::default(),
            position: Filing::default(),
            lessons: None,
        }
    }

    pub fn show(&mut self, page: Page, ui: &mut Ui, desk: &mut Desk) -> Option<Go<Page>> {
        if pressed(ui, Key::L) {
            ask_to_load(desk);
        }
        if pressed(ui, Key::S)
            && let Some(document) = self.filed(page)
        {
            document.save(desk);
        }
        match page {
            Page::NewGame => self.show_form(ui, desk),
            Page::Game => self.show_game(ui, desk),
            Page::Position => self.show_position(ui, desk),
            Page::Lessons | Page::Lesson => self.show_lessons(page, ui, desk),
        }
    }

    /// For when a page comes into sight, since the files that it shows may have changed.
    pub fn refresh(&mut self, page: Page, desk: &mut Desk) {
        match page {
            Page::NewGame => self.game.resume_unless(|_| true, &desk.storage),
            Page::Lessons => self.lessons(desk).refresh(),
            Page::Game | Page::Position | Page::Lesson => {}
        }
    }

    /// Gives the page that shows the file. An error changes nothing.
    pub fn open(&mut self, file: &TextFile, desk: &mut Desk) -> Result<Page, Faults> {
        if desk.storage.shelf::<Record>().holds(&file.path) && Record::read(file)?.is_position() {
            self.position.open(file, &desk.storage)?;
            return Ok(Page::Position);
        }
        self.game.open(file, &desk.storage)?;
        let warnings: Vec<String> = files::warnings(&file.text).iter().map(ToString::to_string).collect();
        if !warnings.is_empty() {
            desk.dialogs.tell("Some lines were skipped", warnings.join("\n"));
        }
        Ok(Page::Game)
    }

    pub fn review(&mut self, desk: &Desk) {
        if let Some(game) = self.game.get_mut() {
            game.start_review(&desk.tasks);
        }
    }

    pub fn subject(&mut self, page: Page) -> Option<&mut dyn Subject> {
        Some(self.table_page(page)?)
    }

    pub fn filed(&mut self, page: Page) -> Option<&mut dyn Filed> {
        match page {
            Page::Game => Some(&mut self.game),
            Page::Position => Some(&mut self.position),
            _ => None,
        }
    }

    /// The page for Help ▸ Rules, with the extensions of the game that is showing first.
    pub fn rules(&mut self, page: Page) -> String {
        let on = self.table_page(page).map_or(Extensions::empty(), |game| game.record().position().extensions());
        let items: String = on.iter().map(|it| format!("- {}: {}\n", it.title(), it.summary())).collect();
        let heading = if items.is_empty() { "" } else { "# In this game\n" };
        format!("{heading}{items}{}", include_str!("view/rules.txt"))
    }

    fn table_page(&mut self, page: Page) -> Option<&mut TablePage<Play>> {
        match page {
            Page::Game => self.game.get_mut(),
            Page::Lesson => self.lessons.as_mut()?.page(),
            _ => None,
        }
    }

    fn lessons(&mut self, desk: &mut Desk) -> &mut PuzzleBook<Lesson> {
        self.lessons.get_or_insert_with(|| PuzzleBook::new(desk))
    }

    fn start(&mut self, record: Record, storage: &Storage) -> Page {
        self.game.start(TablePage::new(record), storage);
        Page::Game
    }

    fn show_form(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go<Page>> {
        let describe = |record: &Record| format!("{} ({})", record.title(), view::play::turn(record.position()));
        let resumable = self.game.get().map(TablePage::record).map(describe);
        Some(Go::Push(match self.form.show(ui, &mut desk.storage.settings, resumable)? {
            Request::Start(record) => self.start(*record, &desk.storage),
            Request::Continue => Page::Game,
            Request::SetUp(record) => {
                self.position.start(PositionForm::from_stored(*record), &desk.storage);
                Page::Position
            }
            Request::Lessons => Page::Lessons,
            Request::Lesson(index) => {
                self.lessons(desk).open(index);
                Page::Lesson
            }
            Request::Open => {
                ask_to_load(desk);
                return None;
            }
            Request::Back => return Some(Go::Pop),
        }))
    }

    fn show_game(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go<Page>> {
        let Some(game) = self.game.get_mut() else { return Some(Go::Pop) };
        let next = match game.show(ui, desk)? {
            Exit::NewGame => return Some(Go::Replace(Page::NewGame)),
            Exit::Home => return Some(Go::Home),
            Exit::Seats => return None,
            Exit::Rematch | Exit::BestOf(_) => game.record().rematch(fresh_seed()),
            Exit::TryAgain(moment) => game.record_until(moment),
        };
        Some(Go::Replace(self.start(next, &desk.storage)))
    }

    fn show_position(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go<Page>> {
        let Some(position) = self.position.get_mut() else { return Some(Go::Pop) };
        match position.show(ui)? {
            position_form::Request::Back => Some(Go::Pop),
            position_form::Request::Play => {
                let record = position.to_stored();
                Some(Go::Push(self.start(record, &desk.storage)))
            }
            position_form::Request::Save => {
                self.position.save_as(&mut desk.dialogs);
                None
            }
        }
    }

    fn show_lessons(&mut self, page: Page, ui: &mut Ui, desk: &mut Desk) -> Option<Go<Page>> {
        let book = self.lessons(desk);
        let exit = if page == Page::Lesson { book.show_puzzle(ui, desk) } else { book.show_list(ui, desk) };
        Some(match exit? {
            puzzle_book::Exit::Solve => Go::Push(Page::Lesson),
            puzzle_book::Exit::Back => Go::Pop,
            puzzle_book::Exit::RealGame => Go::Replace(Page::NewGame),
        })
    }
}

fn ask_to_load(desk: &mut Desk) {
    desk.dialogs.ask_to_open("Open a saved game");
}
