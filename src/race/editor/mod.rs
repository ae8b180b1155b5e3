//! The map editor: which map is open, and its menus.

pub mod brush;
mod checks;
pub mod draft;
mod inspector;
mod open_map;
mod page;
mod palette;
mod report;

use egui::Ui;

use open_map::OpenMap;
use page::{Page, PageRequest};

use crate::common::faults::Faults;
use crate::common::text::TextFile;
use crate::race::files::map;
use crate::race::files::record::Named;
use crate::race::view::manual;
use crate::rules::{Board, HouseRules};
use crate::store::document::Contents;
use crate::widgets::desk::Desk;
use crate::widgets::filing::{Filed, Filing};
use crate::widgets::help;
use crate::widgets::screen::{Command, Menu, Screen};

const UNTITLED: &str = "My map";
const USUAL_SIDE: u16 = 11;

/// What the editor asks of the window.
pub enum Request {
    Play(Named<Board>),
    Leave,
}

pub struct Editor {
    map: Filing<OpenMap>,
    page: Page,
    request: Option<Request>,
}

impl Editor {
    /// Starts with the newest map on the shelf.
    pub fn new(desk: &Desk) -> Self {
        Self { map: Filing::resume(desk), page: Page::default(), request: None }
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    /// Goes on to a copy of `map`, which joins the shelf once it is changed.
    pub fn edit_copy(&mut self, map: Named<Board>, desk: &Desk) {
        self.map.start(OpenMap::from_stored(map), desk);
    }

    /// A map with faults opens too, with its bad squares marked.
    pub fn open(&mut self, file: &TextFile, desk: &mut Desk) -> Result<(), Faults> {
        let map::Salvage { board, faults, bad_squares, .. } = map::salvage(&file.text)?;
        if faults.is_empty() {
            return self.map.open(file, desk);
        }
        // What could not be read is missing from the draft, so the faulty file does not become its own.
        let mut salvaged = OpenMap::from_stored(Named::new(file.stem(), board));
        salvaged.checks.mark_bad(&salvaged.draft, bad_squares);
        self.map.start(salvaged, desk);
        let text = format!("{faults}\nThe bad squares are marked in red. Save will ask where to put the mended map.");
        desk.tell(format!("{} needs mending", file.name()), text);
        Ok(())
    }
}

impl Screen for Editor {
    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if self.map.get().is_none() {
            self.run(Command::New, desk);
        }
        let Some(map) = self.map.get_mut() else { return };
        let Some(request) = self.page.show(ui, map, desk) else { return };
        ui.ctx().request_repaint();
        match request {
            PageRequest::Run(Command::Save) => self.map.save(desk),
            PageRequest::Run(command) => self.run(command, desk),
            PageRequest::Generated(generated) => {
                if let Some(path) = desk.shelve(&generated) {
                    desk.open_with(&path, |file, desk| self.map.open(file, desk));
                } else {
                    self.edit_copy(generated, desk);
                }
            }
            PageRequest::Play => self.request = Some(Request::Play(map.to_stored())),
            PageRequest::Leave => self.request = Some(Request::Leave),
        }
    }

    fn status(&self) -> String {
        let Some(map) = self.map.get() else { return String::new() };
        let state = if self.map.is_changed() { " · changed since it was saved" } else { "" };
        format!("{} {}{state}", map.name, map.draft.board().size())
    }

    fn can(&self, command: Command) -> bool {
        self.map.get().is_some_and(|map| match command {
            Command::New | Command::Save | Command::SaveAs => true,
            Command::Undo => map.draft.can_undo(),
            Command::Redo => map.draft.can_redo(),
            Command::CopyLog => false,
        })
    }

    fn filed(&mut self) -> Option<&mut dyn Filed> {
        Some(&mut self.map)
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        match (command, self.map.get_mut()) {
            (Command::New, _) => self.edit_copy(Named::new(UNTITLED, Board::empty(USUAL_SIDE)), desk),
            (Command::Undo, Some(map)) => map.draft.undo(),
            (Command::Redo, Some(map)) => map.draft.redo(),
            _ => {}
        }
    }

    fn menu(&mut self, menu: Menu, ui: &mut Ui, _desk: &mut Desk) {
        if menu == Menu::View {
            ui.separator();
            self.page.board.canvas.fit_item(ui);
        }
    }

    fn keys(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("Enter", "On the map: paint the square"),
            ("Delete", "On the map: clear the square"),
            ("C, right-click", "On the map: pick up the square"),
            ("Middle-drag", "Pan, whatever the tool"),
        ]
    }

    fn rules(&self, ui: &mut Ui) {
        help::page(ui, "# The squares");
        manual::legend(ui, HouseRules::default());
        manual::rules(ui);
    }
}
