//! The map editor: which map is open, and its menus.

pub mod brush;
mod checks;
pub mod draft;
mod drawing;
pub mod easel;
mod inspector;
mod open_map;
mod page;
mod palette;
pub mod patch;
mod report;
mod toolbar;

use std::error::Error;
use std::path::Path;

use egui::Ui;

use open_map::OpenMap;
use page::{Page, PageRequest};

use crate::common::faults::Faults;
use crate::common::text::TextFile;
use crate::common::words::capitalised;
use crate::race::files::map;
use crate::race::files::record::Named;
use crate::race::maps::picture;
use crate::rules::{Arena, Board, HouseRules};
use crate::store::document::Contents;
use crate::store::safe_write;
use crate::store::shelf::file_title;
use crate::widgets::desk::Desk;
use crate::widgets::filing::{Filed, Filing};
use crate::widgets::path_dialog::{PathRequest, Want};
use crate::widgets::screen::{Command, Menu, Screen};

const PICTURE: &str = "map picture";
const UNTITLED: &str = "My map";
const USUAL_SIDE: u16 = 11;

/// What the editor asks of the window.
pub enum Request {
    Play(Named<Board>, HouseRules),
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

    /// The rules under which the map is checked and tried.
    pub fn set_rules(&mut self, rules: HouseRules) {
        self.page.rules = rules;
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
        salvaged.checks.mark_bad(&salvaged.easel.draft, bad_squares);
        self.map.start(salvaged, desk);
        let text = format!("{faults}\nThe bad squares are marked in red. Save will ask where to put the mended map.");
        desk.tell(format!("{} needs mending", file.name()), text);
        Ok(())
    }
}

fn ask_for_picture(name: &str, desk: &mut Desk) {
    let want = Want::Save(format!("{}.png", file_title(name)));
    desk.ask_path(PathRequest {
        purpose: PICTURE,
        title: "Export picture",
        want,
        filter: ("Pictures", &["png", "svg"]),
    });
}

/// Pale, for paper.
fn export_picture(board: &Board, rules: HouseRules, path: &Path) -> Result<(), Box<dyn Error>> {
    let arena = Arena { board: &board.as_played(rules), rules };
    let contents = picture::export(arena, picture::Format::of(path)?, picture::Style::default())?;
    Ok(safe_write::write(path, contents)?)
}

impl Screen for Editor {
    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if self.map.get().is_none() {
            self.run(Command::New, desk);
        }
        let Some(map) = self.map.get_mut() else { return };
        if let Some(path) = desk.take_path(PICTURE) {
            let exported = export_picture(map.easel.draft.settled(), self.page.rules, &path);
            desk.report_saving(&path, exported.map_err(|error| capitalised(&error.to_string())), None);
        }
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
            PageRequest::ExportPicture => ask_for_picture(&map.name, desk),
            PageRequest::Play => self.request = Some(Request::Play(map.to_stored(), self.page.rules)),
            PageRequest::Leave => self.request = Some(Request::Leave),
        }
    }

    fn status(&self) -> String {
        let Some(map) = self.map.get() else { return String::new() };
        let state = if self.map.is_changed() { " · changed since it was saved" } else { "" };
        format!("{} {}{state}", map.name, map.easel.draft.board().size())
    }

    fn can(&self, command: Command) -> bool {
        self.map.get().is_some_and(|map| match command {
            Command::New | Command::Save | Command::SaveAs => true,
            Command::Undo => map.easel.draft.can_undo(),
            Command::Redo => map.easel.draft.can_redo(),
            Command::CopyLog => false,
        })
    }

    fn filed(&mut self) -> Option<&mut dyn Filed> {
        Some(&mut self.map)
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        match (command, self.map.get_mut()) {
            (Command::New, _) => self.edit_copy(Named::new(UNTITLED, Board::empty(USUAL_SIDE)), desk),
            (Command::Undo, Some(map)) => map.easel.at_rest().undo(),
            (Command::Redo, Some(map)) => map.easel.at_rest().redo(),
            _ => {}
        }
    }

    fn menu(&mut self, menu: Menu, ui: &mut Ui, desk: &mut Desk) {
        if let (Menu::File, Some(map)) = (menu, self.map.get())
            && ui.button("Export picture…").clicked()
        {
            ask_for_picture(&map.name, desk);
        }
        if menu == Menu::View {
            ui.separator();
            self.page.drawing.board.canvas.fit_item(ui);
        }
    }

    fn keys(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("S, B, L, O, R, F", "Select, brush, line, outline, rectangle, fill"),
            ("Enter", "On the map: paint; begin or end a shape; lift or put down the selection"),
            ("Ctrl+A, Ctrl+X, Ctrl+C, Ctrl+V", "Select all, cut, copy, paste"),
            ("X, Y, Z", "Flip the selection left to right, flip it top to bottom, turn it"),
            ("Delete, Backspace", "Clear the selection, or the square"),
            ("C, right-click", "On the map: pick up the square"),
            ("Middle-drag", "Pan, whatever the tool"),
        ]
    }
}
