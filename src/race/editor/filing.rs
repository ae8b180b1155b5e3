//! The editor's menus, and keeping its work: opening, saving, autosaving and asking before a draft is replaced.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;

use super::Editor;
use super::draft::Draft;
use crate::common::faults::Faults;
use crate::common::text::{LINE_END, TextFile, file_name, file_stem};
use crate::race::files::map;
use crate::race::files::record::Named;
use crate::race::view::board::MapCanvas;
use crate::rules::{Board, Square};
use crate::widgets::desk::Desk;
use crate::widgets::help;
use crate::widgets::path_dialog::{PathRequest, Want};
use crate::widgets::screen::{Command, Menu, Screen};

const SAVE: &str = "editor save";
const UNTITLED: &str = "My map";
const USUAL_SIDE: u16 = 11;

/// A map that is to take the draft's place.
pub(super) struct Incoming {
    map: Named<Board>,
    file: Option<PathBuf>,
    bad_squares: Vec<(Square, String)>,
}

/// An autosaved draft is a map file, with its name in a comment on the first line.
fn write_draft(name: &str, board: &Board) -> String {
    format!("# {}{LINE_END}{}", name.replace(char::is_control, " "), map::write(board))
}

fn read_draft(text: &str) -> Result<(String, Board), Faults> {
    let name = text.lines().next().and_then(|line| line.strip_prefix("# ")).unwrap_or(UNTITLED);
    Ok((name.to_owned(), map::read(text)?.value))
}

impl Editor {
    /// Starts with the draft that an earlier run left unsaved, if there is one.
    pub fn new(desk: &mut Desk) -> Self {
        let (autosave, recovered) = desk.autosave("draft", "txt", read_draft);
        let (unsaved, blank) = (recovered.is_some(), Board::empty(USUAL_SIDE));
        if unsaved {
            desk.remark("Your unsaved map is waiting in the map editor");
        }
        let (name, board) = recovered.unwrap_or_else(|| (UNTITLED.to_owned(), blank.clone()));
        Self {
            name,
            file: None,
            kept: (!unsaved).then_some(blank),
            noted: 0,
            unsaved,
            autosave,
            brush: Default::default(),
            board: MapCanvas::new("editor"),
            new_side: board.side(),
            generator: Default::default(),
            checks: Default::default(),
            fairness: Default::default(),
            confirm: Default::default(),
            request: None,
            draft: Draft::new(board),
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.unsaved
    }

    /// Makes a copy of `map` the draft, asking first if that would replace unsaved work.
    pub fn edit(&mut self, map: Named<Board>) {
        self.offer(Incoming { map, file: None, bad_squares: Vec::new() });
    }

    fn offer(&mut self, incoming: Incoming) {
        if self.unsaved {
            let text = format!(
                "{} has changes that are not saved. Undo brings them back, but only until you close the window.",
                self.name
            );
            self.confirm.ask("Replace the draft?", text, "Replace", incoming);
        } else {
            self.accept(incoming);
        }
    }

    fn accept(&mut self, Incoming { map, file, bad_squares }: Incoming) {
        self.draft.replace(map.value.clone());
        self.checks.mark_bad(&self.draft, bad_squares);
        (self.name, self.file, self.kept) = (map.name, file, Some(Arc::unwrap_or_clone(map.value)));
    }

    /// After each stroke, notes whether there is unsaved work, and autosaves it if so.
    fn keep(&mut self) {
        if self.noted == self.draft.revision() || self.draft.is_mid_stroke() {
            return;
        }
        (self.noted, self.new_side) = (self.draft.revision(), self.draft.board().side());
        self.unsaved = self.kept.as_ref() != Some(self.draft.board());
        if self.unsaved {
            let (name, board) = (self.name.clone(), self.draft.board().clone());
            self.autosave.write(move || write_draft(&name, &board));
        } else {
            self.autosave.clear();
        }
    }

    fn save_to(&mut self, path: PathBuf, desk: &mut Desk) {
        if desk.save(&path, &map::write(self.draft.board())) {
            self.name = file_stem(&path);
            (self.file, self.kept, self.unsaved) = (Some(path), Some(self.draft.board().clone()), false);
            self.checks.mark_bad(&self.draft, Vec::new());
            self.autosave.clear();
        }
    }
}

impl Screen for Editor {
    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if let Some(path) = desk.take_path(SAVE) {
            self.save_to(path, desk);
        }
        self.show_page(ui, desk);
        if let Some(incoming) = self.confirm.show(ui.ctx()) {
            self.accept(incoming);
            ui.ctx().request_repaint();
        }
        self.keep();
        desk.watch(&self.autosave);
    }

    fn status(&self) -> String {
        format!("{} {}{}", self.name, self.draft.board().size(), if self.unsaved { " · not saved" } else { "" })
    }

    fn can(&self, command: Command) -> bool {
        match command {
            Command::New | Command::Save | Command::SaveAs => true,
            Command::Undo => self.draft.can_undo(),
            Command::Redo => self.draft.can_redo(),
            Command::CopyLog => false,
        }
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        match (command, self.file.clone()) {
            (Command::New, _) => self.edit(Named::new(UNTITLED, Board::empty(self.new_side))),
            (Command::Undo, _) => self.draft.undo(),
            (Command::Redo, _) => self.draft.redo(),
            (Command::Save, Some(path)) => self.save_to(path, desk),
            (Command::Save | Command::SaveAs, file) => {
                let want = Want::Save(file.map_or(format!("{}.txt", self.name), |path| file_name(&path)));
                desk.ask_path(PathRequest { purpose: SAVE, title: "Save map", want, filter: ("Maps", &["txt"]) });
            }
            (Command::CopyLog, _) => {}
        }
    }

    fn menu(&mut self, menu: Menu, ui: &mut Ui, _desk: &mut Desk) {
        if menu == Menu::View {
            ui.separator();
            self.board.canvas.fit_item(ui);
        }
    }

    /// A map with faults opens too, with its bad squares marked.
    fn open(&mut self, file: &TextFile, desk: &mut Desk) -> Result<(), Faults> {
        let map::Salvage { board, faults, bad_squares, .. } = map::salvage(&file.text)?;
        if !faults.is_empty() {
            desk.tell(
                format!("{} needs mending", file.name()),
                format!("{faults}\nThe bad squares are marked in red. Save will ask where to put the mended map."),
            );
        }
        // What could not be read is missing from the draft, so a faulty file is never overwritten unasked.
        let path = faults.is_empty().then(|| file.path.clone());
        self.offer(Incoming { map: Named::new(file.stem(), board), file: path, bad_squares });
        Ok(())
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
        crate::race::view::manual::legend(ui, Default::default());
        crate::race::view::manual::rules(ui);
    }
}
