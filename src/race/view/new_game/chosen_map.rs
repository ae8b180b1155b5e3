//! The chosen map, drawn large under the chosen rules, with its warnings and what can be done to it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Label, Ui};

use super::gallery::{Entry, Gallery, Origin};
use super::request::FormRequest;
use crate::common::job::{Keyed, Tasks};
use crate::race::files::named::Named;
use crate::race::maps::warnings;
use crate::race::view::tiles::{TileLook, arena_thumbnail};
use crate::rules::{Arena, Board, HouseRules};
use crate::store::format::Format;
use crate::store::safe_write;
use crate::store::shelf::file_title;
use crate::widgets::desk::Desk;
use crate::widgets::dialogs::{Confirm, Reply, TEXT_FILES, Ticket, answers, dialog, typed_answer};
use crate::widgets::frame::{Pane, exact, rest};
use crate::widgets::sprites::Sprites;
use crate::widgets::theme::{BUTTON, TIGHT, Text, palette};

#[derive(Default)]
pub struct ChosenMap {
    sprites: Sprites<TileLook>,
    warnings: Keyed<(Arc<Board>, HouseRules), Vec<String>>,
    export: Ticket,
    /// The file, and the name as it is being typed.
    renaming: Option<(PathBuf, String)>,
    deleting: Confirm<PathBuf>,
}

impl ChosenMap {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        gallery: &mut Gallery,
        rules: HouseRules,
        desk: &mut Desk,
    ) -> Option<FormRequest> {
        let entry = gallery.chosen().clone();
        let board = &entry.map.value;
        ui.add(Label::new(Text::Heading.of(format!("{} · {}", entry.map.name, entry.facts()))).truncate());
        ui.weak(&entry.about);
        self.show_warnings(ui, &entry, rules, &desk.tasks);
        let [picture, foot] = Pane::of(ui).rows([rest(), exact(BUTTON)]);
        arena_thumbnail(ui, picture.rect(), Arena { board: &board.as_played(rules), rules }, &mut self.sprites);

        let edits = foot.row(|ui| self.buttons(ui, &entry, gallery, desk));
        if let Some(((), path)) = self.export.take() {
            desk.dialogs.report_saving(&path, safe_write::write(&path, entry.map.write()), None);
        }
        let gone = self.rename(ui, gallery, desk).or_else(|| self.delete(ui, gallery, desk));
        gone.map(FormRequest::LetGoOf).or(edits.then_some(FormRequest::EditMap))
    }

    fn show_warnings(&mut self, ui: &mut Ui, entry: &Entry, rules: HouseRules, tasks: &Tasks) {
        let board = entry.map.value.clone();
        let key = (board.clone(), rules);
        self.warnings.follow(key.clone(), || tasks.spawn(move |_| warnings::summary(&board, rules)));
        let all = [&entry.warnings[..], self.warnings.answer_for(&key).map_or(&[], Vec::as_slice)].concat();
        if let Some(first) = all.first() {
            let more = if all.len() > 1 { " (Point here for more.)" } else { "" };
            ui.colored_label(palette(ui).warning, format!("Warning: {first}.{more}")).on_hover_text(all.join("\n"));
        }
    }

    /// True if the map is to be edited.
    fn buttons(&mut self, ui: &mut Ui, entry: &Entry, gallery: &mut Gallery, desk: &mut Desk) -> bool {
        ui.spacing_mut().item_spacing.x = TIGHT;
        ui.spacing_mut().button_padding.x = 7.0;
        let name = &entry.map.name;
        let is_own = matches!(entry.origin, Origin::Shelf(_) | Origin::File(_));
        let edits =
            ui.button(if is_own { "Edit" } else { "Edit a copy" }).accessible_name("Edit the chosen map").clicked();
        if ui.button("Export…").on_hover_text("Write it as a map file of your own").clicked() {
            desk.dialogs.ask_path(self.export.save((), "Export map", format!("{}.txt", file_title(name)), TEXT_FILES));
        }
        if is_own && ui.button("Copy").on_hover_text("Put a copy on the shelf").clicked() {
            match desk.storage.shelf::<Named<Board>>().add(&format!("Copy of {name}"), &entry.map.write()) {
                Ok(path) => choose_shelved(gallery, &path, desk),
                Err(error) => desk.dialogs.tell("Not copied", error),
            }
        }
        if let Origin::Shelf(path) = &entry.origin {
            if ui.button("Rename…").clicked() {
                self.renaming = Some((path.clone(), name.clone()));
            }
            if ui.button("Delete").clicked() {
                self.deleting.ask(format!("Delete {name}?"), "This cannot be undone.", "Delete it", path.clone());
            }
        }
        edits
    }

    /// Gives the old file once it has been renamed.
    fn rename(&mut self, ui: &Ui, gallery: &mut Gallery, desk: &mut Desk) -> Option<PathBuf> {
        let (_, name) = self.renaming.as_mut()?;
        let reply = dialog(ui.ctx(), "Rename the map", 380.0, |ui| {
            if typed_answer(ui, "New name", name, "", 56) {
                return Reply::Chosen(());
            }
            answers(ui, [("Rename", Reply::Chosen(())), ("Cancel", Reply::Closed)])
        });
        if !reply.is_given() {
            return None;
        }
        let (path, name) = self.renaming.take()?;
        if matches!(reply, Reply::Closed) || file_title(&name) == gallery.chosen().map.name {
            return None;
        }
        let moved = desk.storage.shelf::<Named<Board>>().move_in(&path, &name);
        let renamed = moved.inspect_err(|error| desk.dialogs.tell("Not renamed", error)).ok()?;
        choose_shelved(gallery, &renamed, desk);
        Some(path)
    }

    /// Gives the file once it has been deleted.
    fn delete(&mut self, ui: &Ui, gallery: &mut Gallery, desk: &mut Desk) -> Option<PathBuf> {
        let path = self.deleting.show(ui.ctx())?;
        fs::remove_file(&path).inspect_err(|error| desk.dialogs.tell("Not deleted", error)).ok()?;
        gallery.forget(&Origin::Shelf(path.clone()));
        Some(path)
    }
}

fn choose_shelved(gallery: &mut Gallery, path: &Path, desk: &mut Desk) {
    match Entry::from_shelf(path) {
        Ok(entry) => gallery.choose(entry),
        Err(faults) => desk.dialogs.tell("The map cannot be opened", faults),
    }
    gallery.refresh(desk);
}

/// Chooses a map that has just been made, and puts it on the shelf.
pub fn keep_and_choose(gallery: &mut Gallery, map: Named<Board>, desk: &mut Desk) {
    match desk.shelve(&map) {
        Some(path) => choose_shelved(gallery, &path, desk),
        None => gallery.choose(Entry::passing(map)),
    }
}
