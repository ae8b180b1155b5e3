//! Which screen is showing, and the ways between screens. One that is out of sight keeps its state.

use std::fs;
use std::path::{Path, PathBuf};

use egui::Ui;

use super::my_games::{self, MyGames};
use super::roborace::{self, RoboRace};
use super::showing::Showing;
use crate::open::{self, GameKind};
use crate::race::editor::{self, Editor};
use crate::race::files::{FileKind, kind_of};
use crate::race::view::new_game::gallery::Origin;
use crate::race::view::rule_book::RuleBook;
use crate::store::format::SaveError;
use crate::widgets::desk::Desk;
use crate::widgets::filing::Filed;
use crate::widgets::screen::Screen;
use crate::{dastan, robogame};

/// Those that read the shelf are made when they are first shown.
pub struct Screens {
    pub showing: Showing,
    pub rule_book: RuleBook,
    /// Where Back leads from My games.
    before_my_games: Showing,
    /// What the last frame showed.
    shown: Showing,
    roborace: RoboRace,
    editor: Option<Editor>,
    robogame: Option<robogame::app::App>,
    dastan: Option<dastan::app::App>,
    my_games: MyGames,
}

impl Screens {
    pub fn new(desk: &mut Desk, lab_folders: &[PathBuf]) -> Self {
        Self {
            showing: Showing::RoboRace,
            rule_book: RuleBook::default(),
            before_my_games: Showing::RoboRace,
            shown: Showing::RoboRace,
            roborace: RoboRace::new(desk, lab_folders),
            editor: None,
            robogame: None,
            dastan: None,
            my_games: MyGames::default(),
        }
    }

    fn editor(&mut self, desk: &Desk) -> &mut Editor {
        self.editor.get_or_insert_with(|| Editor::new(desk))
    }

    fn robogame(&mut self, desk: &mut Desk) -> &mut robogame::app::App {
        self.robogame.get_or_insert_with(|| robogame::app::App::new(desk))
    }

    fn dastan(&mut self, desk: &Desk) -> &mut dastan::app::App {
        self.dastan.get_or_insert_with(|| dastan::app::App::new(desk))
    }

    pub fn current(&mut self, desk: &mut Desk) -> &mut dyn Screen {
        match self.showing {
            Showing::RoboRace => &mut self.roborace,
            Showing::Editor => self.editor(desk),
            Showing::RoboGame => self.robogame(desk),
            Showing::Dastan => self.dastan(desk),
            Showing::MyGames => &mut self.my_games,
        }
    }

    fn documents(&mut self) -> impl Iterator<Item = &mut dyn Filed> {
        let all = [
            self.roborace.filed(),
            self.editor.as_mut().and_then(Screen::filed),
            self.robogame.as_mut().and_then(Screen::filed),
            self.dastan.as_mut().and_then(Screen::filed),
        ];
        all.into_iter().flatten()
    }

    /// Waits until all that is open is on the shelf. One failure does not keep the others off it.
    pub fn shelve_all(&mut self) -> Result<(), SaveError> {
        let results: Vec<_> = self.documents().map(|document| document.shelve()).collect();
        results.into_iter().collect()
    }

    pub fn go_home(&mut self, desk: &mut Desk) {
        self.showing = Showing::RoboRace;
        self.roborace.go_home(desk);
    }

    pub fn show_my_games(&mut self) {
        // Autosave has told of any failure already.
        let _ = self.shelve_all();
        if self.showing != Showing::MyGames {
            self.before_my_games = self.showing;
        }
        self.my_games = MyGames::at(self.before_my_games);
        self.showing = Showing::MyGames;
    }

    pub fn open(&mut self, path: &Path, desk: &mut Desk) {
        let folder = path.parent().filter(|_| path.ends_with(robogame::tournament::PLAN_FILE)).unwrap_or(path);
        if robogame::submissions::is_download(folder) {
            self.showing = Showing::RoboGame;
            return self.robogame(desk).open_folder(folder, desk);
        }
        desk.open_with(path, |file, desk| {
            let is_for_editor = matches!(self.showing, Showing::Editor | Showing::MyGames);
            self.showing = match open::recognise(&file.text) {
                GameKind::RoboRace if is_for_editor && kind_of(&file.text) == FileKind::Map => {
                    self.editor(desk).open(file, desk)?;
                    Showing::Editor
                }
                GameKind::RoboRace => {
                    self.roborace.open(file, desk)?;
                    Showing::RoboRace
                }
                GameKind::RoboGame => {
                    self.robogame(desk).open(file, desk)?;
                    Showing::RoboGame
                }
                GameKind::Dastan => {
                    self.dastan(desk).open(file, desk)?;
                    Showing::Dastan
                }
            };
            Ok(())
        });
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let before = self.showing;
        if before == Showing::RoboRace && self.shown != before {
            // Autosave has told of any failure already.
            let _ = self.shelve_all();
            self.roborace.refresh_maps(desk);
        }
        if before == Showing::Editor && self.shown == Showing::RoboRace {
            let rules = self.roborace.chosen_rules();
            self.editor(desk).set_rules(rules);
        }
        self.shown = before;
        let screen = self.current(desk);
        ui.push_id(before, |ui| screen.ui(ui, desk));
        if let Some(document) = screen.filed() {
            document.keep(desk);
        }
        self.serve_requests(desk);
        if self.showing != before {
            ui.ctx().request_repaint();
        }
    }

    fn serve_requests(&mut self, desk: &mut Desk) {
        match self.roborace.take_request() {
            Some(roborace::Request::Show(Showing::MyGames)) => self.show_my_games(),
            Some(roborace::Request::Show(screen)) => self.showing = screen,
            Some(roborace::Request::Edit(entry)) => {
                self.showing = Showing::Editor;
                match entry.origin {
                    Origin::Shelf(path) | Origin::File(path) => self.open(&path, desk),
                    Origin::Bundled(_) | Origin::Passing => self.editor(desk).edit_copy(entry.map, desk),
                }
            }
            Some(roborace::Request::RuleBook) => self.rule_book.is_open = true,
            Some(roborace::Request::LetGoOf(path)) => self.let_go_of(&path),
            None => {}
        }
        if let Some(request) = self.editor.as_mut().and_then(Editor::take_request) {
            if let editor::Request::Play(map, rules) = request {
                self.roborace.play_map(map, rules, desk);
            }
            self.showing = Showing::RoboRace;
        }
        match self.my_games.take_request() {
            Some(my_games::Request::Open(path)) => self.open(&path, desk),
            Some(my_games::Request::Review(path)) => {
                self.open(&path, desk);
                match self.showing {
                    Showing::RoboRace => self.roborace.review(desk),
                    Showing::Dastan => self.dastan(desk).review(desk),
                    _ => {}
                }
            }
            Some(my_games::Request::Challenge(level)) => {
                self.roborace.challenge(level, desk);
                self.showing = Showing::RoboRace;
            }
            Some(my_games::Request::Delete(path)) => self.delete(&path, desk),
            Some(my_games::Request::Leave) => self.showing = self.before_my_games,
            None => {}
        }
    }

    fn let_go_of(&mut self, path: &Path) {
        for document in self.documents() {
            document.let_go_of(path);
        }
    }

    fn delete(&mut self, path: &Path, desk: &mut Desk) {
        self.let_go_of(path);
        if let Err(error) = fs::remove_file(path) {
            desk.tell("Not deleted", format!("{} could not be deleted: {error}", path.display()));
        }
        self.my_games.reread();
        desk.ctx().request_repaint();
    }
}
