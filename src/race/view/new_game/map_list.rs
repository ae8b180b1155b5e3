//! The gallery as a list: the bundled maps in groups and then the user's own, each with a picture and its sentence.

use std::collections::HashMap;
use std::sync::Arc;

use egui::{Align, Align2, Rect, ScrollArea, Ui, Vec2, vec2};
use strum::IntoEnumIterator;

use super::gallery::{Entry, Gallery, Group, Origin};
use crate::race::maps::bundled::Grade;
use crate::race::view::tiles::map_picture;
use crate::rules::Headcount;
use crate::widgets::controls::{self, Picture, note, section, title_and_sentence};
use crate::widgets::theme::{GAP, Text, palette};

const ROW_HEIGHT: f32 = 84.0;
const NARROWEST_CARD: f32 = 270.0;
const MOST_PICTURES_KEPT: usize = 48;

#[derive(Default)]
pub struct MapList {
    /// By the address of each map that has been in sight. A picture keeps its map alive, so no address is used twice.
    pictures: HashMap<usize, Picture>,
    /// The choice that was last brought into sight.
    revealed: Option<Entry>,
    was_for_crowd: bool,
}

impl MapList {
    pub fn show(&mut self, ui: &mut Ui, gallery: &mut Gallery, racers: Headcount) {
        // The groups change places, so the choice must be found again.
        if self.was_for_crowd != racers.is_crowd() {
            self.was_for_crowd = racers.is_crowd();
            self.revealed = None;
        }
        if self.pictures.len() > MOST_PICTURES_KEPT {
            self.pictures.clear();
        }
        let mut headings: Vec<_> = Grade::iter().map(|grade| (grade.name(), Some(Group::Graded(grade)))).collect();
        headings.insert(if racers.is_crowd() { 0 } else { headings.len() }, ("Made for four", Some(Group::ForFour)));
        headings.push(("Your own", None));
        let group_of =
            |entry: &Entry| if let Origin::Bundled { group, .. } = entry.origin { Some(group) } else { None };
        let listed = |group| gallery.entries().filter(|entry| group_of(entry) == group).collect::<Vec<_>>();
        let groups: Vec<_> = headings.into_iter().map(|(title, group)| (title, listed(group))).collect();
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
        }
    }

    fn card(&mut self, ui: &mut Ui, entry: &Entry, width: f32, is_chosen: bool) -> bool {
        let colours = palette(ui);
        let Entry { map, about, .. } = entry;
        let label = format!("Map: {}. {about} {}", map.name, entry.facts());
        let card = controls::card(ui, vec2(width, ROW_HEIGHT), &label, true, is_chosen.then_some(colours.accent));
        if is_chosen && !self.revealed.as_ref().is_some_and(|revealed| revealed.is_same_as(entry)) {
            self.revealed = Some(entry.clone());
            card.scroll_to_me(Some(Align::Center));
        }
        if ui.is_rect_visible(card.rect) {
            let picture = Rect::from_min_size(card.rect.min, Vec2::splat(ROW_HEIGHT)).shrink(5.0);
            let address = Arc::as_ptr(&map.value).addr();
            let paint = self.pictures.entry(address).or_insert_with(|| map_picture(map.value.clone()));
            paint(ui, picture);
            let words = card.rect.shrink(GAP).with_min_x(picture.right() + GAP);
            title_and_sentence(ui, words, &map.name, colours.text, about);
            ui.painter().text(words.right_top(), Align2::RIGHT_TOP, entry.facts(), Text::Small.font(), colours.weak);
        }
        card.clicked()
    }
}
