//! The chosen map, drawn large under the chosen rules, with its warnings and what can be done to it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Key, Label, RichText, Sense, Ui, Vec2, vec2};

use super::gallery::{self, Entry, Gallery, Origin};
use crate::common::job::Query;
use crate::race::files::record::Named;
use crate::race::maps::warnings;
use crate::race::view::tiles::{TileLook, arena_thumbnail};
use crate::rules::{Arena, Board, HouseRules};
use crate::store::format::Format;
use crate::store::safe_write;
use crate::store::shelf::file_title;
use crate::widgets::confirm::{Confirm, dialog, focus_by_default};
use crate::widgets::controls::{primary_button, text_field};
use crate::widgets::desk::Desk;
use crate::widgets::path_dialog::{PathRequest, Want};
use crate::widgets::sprites::Sprites;
use crate::widgets::theme::palette;

const EXPORT: &str = "export map";

pub enum MapRequest {
    Edit,
    /// That file has left the shelf, so nothing may go on keeping it.
    LetGoOf(PathBuf),
}

#[derive(Default)]
pub struct ChosenMap {
    sprites: Sprites<TileLook>,
    warnings: Query<Vec<String>>,
    warnings_for: Option<(Arc<Board>, HouseRules)>,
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
    ) -> Option<MapRequest> {
        let entry = gallery.chosen().clone();
        let board = &entry.map.value;
        ui.add(Label::new(RichText::new(format!("{} · {}", entry.map.name, board.size())).heading()).truncate());
        ui.weak(&entry.about);
        self.show_warnings(ui, &entry, rules, desk);
        let room = (ui.available_size() - vec2(0.0, 33.0)).max(Vec2::splat(16.0));
        let (rect, _) = ui.allocate_exact_size(room, Sense::hover());
        let arena = Arena { board: &board.as_played(rules), rules };
        arena_thumbnail(ui.painter(), rect, arena, &mut self.sprites, palette(ui));

        let edits = ui.horizontal(|ui| self.buttons(ui, &entry, gallery, desk)).inner;
        if let Some(path) = desk.take_path(EXPORT) {
            desk.report_saving(&path, safe_write::write(&path, entry.map.write()), None);
        }
        let gone = self.rename(ui, gallery, desk).or_else(|| self.delete(ui, gallery, desk));
        gone.map(MapRequest::LetGoOf).or(edits.then_some(MapRequest::Edit))
    }

    fn show_warnings(&mut self, ui: &mut Ui, entry: &Entry, rules: HouseRules, desk: &mut Desk) {
        let board = &entry.map.value;
        if !self.warnings_for.as_ref().is_some_and(|(known, under)| Arc::ptr_eq(known, board) && *under == rules) {
            self.warnings_for = Some((board.clone(), rules));
            let board = board.clone();
            self.warnings = Query::asked(desk.spawn(move |_| warnings::summary(&board, rules)));
        }
        desk.unless_crashed(self.warnings.poll());
        let all = [&entry.warnings[..], self.warnings.answer().map_or(&[], Vec::as_slice)].concat();
        if let Some(first) = all.first() {
            let more = if all.len() > 1 { " (Point here for more.)" } else { "" };
            ui.colored_label(palette(ui).warning, format!("Warning: {first}.{more}")).on_hover_text(all.join("\n"));
        }
    }

    /// True if the map is to be edited.
    fn buttons(&mut self, ui: &mut Ui, entry: &Entry, gallery: &mut Gallery, desk: &mut Desk) -> bool {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 7.0;
        let name = &entry.map.name;
        let is_own = matches!(entry.origin, Origin::Shelf(_) | Origin::File(_));
        let edits =
            ui.button(if is_own { "Edit" } else { "Edit a copy" }).accessible_name("Edit the chosen map").clicked();
        if ui.button("Export…").on_hover_text("Write it as a map file of your own").clicked() {
            let want = Want::Save(format!("{}.txt", file_title(name)));
            desk.ask_path(PathRequest { purpose: EXPORT, title: "Export map", want, filter: ("Maps", &["txt"]) });
        }
        if is_own && ui.button("Copy").on_hover_text("Put a copy on the shelf").clicked() {
            match gallery::shelf(desk).add(&format!("Copy of {name}"), &entry.map.write()) {
                Ok(path) => choose_shelved(gallery, &path, desk),
                Err(error) => desk.tell("Not copied", error),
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
        let (agreed, dismissed) = dialog(ui.ctx(), "Rename the map", 380.0, |ui| {
            let field = text_field(ui, "New name", name, "", f32::INFINITY, 56);
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            focus_by_default(ui, &field);
            let answers = ui.horizontal(|ui| {
                let renames = primary_button(ui, "Rename", vec2(0.0, 28.0)).clicked() || entered;
                let cancels = ui.button("Cancel").clicked();
                (renames || cancels).then_some(renames)
            });
            answers.inner
        });
        let (path, name) = self.renaming.take_if(|_| agreed.is_some() || dismissed)?;
        if agreed != Some(true) || file_title(&name) == gallery.chosen().map.name {
            return None;
        }
        let renamed =
            gallery::shelf(desk).move_in(&path, &name).inspect_err(|error| desk.tell("Not renamed", error)).ok()?;
        choose_shelved(gallery, &renamed, desk);
        Some(path)
    }

    /// Gives the file once it has been deleted.
    fn delete(&mut self, ui: &Ui, gallery: &mut Gallery, desk: &mut Desk) -> Option<PathBuf> {
        let path = self.deleting.show(ui.ctx())?;
        fs::remove_file(&path).inspect_err(|error| desk.tell("Not deleted", error)).ok()?;
        gallery.forget(&Origin::Shelf(path.clone()));
        Some(path)
    }
}

fn choose_shelved(gallery: &mut Gallery, path: &Path, desk: &mut Desk) {
    match Entry::from_shelf(path) {
        Ok(entry) => gallery.choose(entry),
        Err(faults) => desk.tell("The map cannot be opened", faults),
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
