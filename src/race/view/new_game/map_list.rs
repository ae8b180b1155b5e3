//! The gallery as a list: the bundled maps by grade and then the user's own, each with a picture and its sentence.

use std::collections::HashMap;
use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Rect, ScrollArea, Ui, Vec2, pos2, vec2};

use super::gallery::{Entry, Gallery, Origin};
use crate::race::maps::bundled::Grade;
use crate::race::view::tiles::{TileLook, thumbnail};
use crate::widgets::controls::{self, fitted_text, note, section};
use crate::widgets::sprites::Sprites;
use crate::widgets::theme::{self, palette};

const ROW_HEIGHT: f32 = 84.0;
const NARROWEST_CARD: f32 = 270.0;
const GAP: f32 = 6.0;
const MOST_PICTURES_KEPT: usize = 48;

#[derive(Default)]
pub struct MapList {
    /// By the address of each map that has been in sight.
    pictures: HashMap<usize, Sprites<TileLook>>,
    /// The choice that was last brought into sight.
    revealed: Option<Entry>,
}

impl MapList {
    pub fn show(&mut self, ui: &mut Ui, gallery: &mut Gallery) {
        if self.pictures.len() > MOST_PICTURES_KEPT {
            self.pictures.clear();
        }
        let mut groups = Vec::new();
        for grade in Grade::ALL {
            let entries: Vec<&Entry> =
                gallery.entries().filter(|entry| entry.origin == Origin::Bundled(grade)).collect();
            groups.push((grade.name(), entries));
        }
        groups.push(("Your own", gallery.entries().filter(|it| !matches!(it.origin, Origin::Bundled(_))).collect()));

        let mut clicked = None;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP);
            let room = ui.available_width() - 10.0;
            let across = (room / NARROWEST_CARD).floor().max(1.0);
            let width = (room - GAP * (across - 1.0)) / across;
            for (title, entries) in &groups {
                section(ui, title);
                if entries.is_empty() {
                    note(ui, "Maps that you draw, generate or open are listed here.");
                }
                for row in entries.chunks(across as usize) {
                    ui.horizontal(|ui| {
                        for &entry in row {
                            if self.card(ui, entry, width, entry.is_same_as(gallery.chosen())) {
                                clicked = Some(entry.clone());
                            }
                        }
                    });
                }
                ui.add_space(GAP);
            }
        });
        if let Some(entry) = clicked {
            self.revealed = Some(entry.clone());
            gallery.choose(entry);
            ui.ctx().request_repaint();
        }
    }

    fn card(&mut self, ui: &mut Ui, entry: &Entry, width: f32, is_chosen: bool) -> bool {
        let colours = palette(ui);
        let Entry { map, about, .. } = entry;
        let label = format!("Map: {}. {about}", map.name);
        let card = controls::card(ui, vec2(width, ROW_HEIGHT), &label, true, is_chosen.then_some(colours.accent));
        if is_chosen && !self.revealed.as_ref().is_some_and(|revealed| revealed.is_same_as(entry)) {
            self.revealed = Some(entry.clone());
            card.scroll_to_me(Some(Align::Center));
        }
        if ui.is_rect_visible(card.rect) {
            let picture = Rect::from_min_size(card.rect.min, Vec2::splat(ROW_HEIGHT)).shrink(5.0);
            let sprites = self.pictures.entry(Arc::as_ptr(&map.value).addr()).or_default();
            thumbnail(ui.painter(), picture, &map.value, sprites, colours);

            let words = card.rect.with_min_x(picture.right() + 9.0).with_max_x(card.rect.right() - 8.0);
            let line = pos2(words.left(), words.top() + 16.0);
            let size = ui.painter().text(
                pos2(words.right(), line.y),
                egui::Align2::RIGHT_CENTER,
                map.value.size(),
                theme::regular(12.0),
                colours.weak,
            );
            fitted_text(
                ui.painter(),
                line,
                words.width() - size.width() - 6.0,
                &map.name,
                theme::bold(15.0),
                colours.text,
            );
            let mut sentence = LayoutJob::simple(about.clone(), theme::regular(12.0), colours.weak, words.width());
            sentence.wrap.max_rows = 3;
            ui.painter().galley(line + vec2(0.0, 12.0), ui.painter().layout_job(sentence), colours.weak);
        }
        card.clicked()
    }
}
