//! The maps on the new-game form: a shelf of thumbnails, and the chosen one drawn large.

use egui::{Align2, Label, Rect, RichText, ScrollArea, Sense, Ui, Vec2, pos2, vec2};

use super::FormRequest;
use crate::race::files::record::Named;
use crate::race::maps::bundled::MAPS;
use crate::race::view::generator_form::GeneratorForm;
use crate::race::view::tiles::{TileLook, thumbnail};
use crate::rules::Board;
use crate::widgets::controls::{self, section};
use crate::widgets::desk::Desk;
use crate::widgets::frame::region;
use crate::widgets::sprites::Sprites;
use crate::widgets::theme::{self, palette};

const ACROSS: usize = 3;
const MOST_OWN_MAPS: usize = 4;
const GENERATED: &str = "Generated: the same from every corner.";

struct Entry {
    map: Named<Board>,
    about: String,
    warnings: Vec<String>,
    sprites: Sprites<TileLook>,
}

pub struct Gallery {
    /// The bundled maps, and then the user's own.
    entries: Vec<Entry>,
    chosen: usize,
    large: Sprites<TileLook>,
    generator: GeneratorForm,
}

impl Gallery {
    /// `chosen` names a bundled map; any other name gives the standard one.
    pub(super) fn new(chosen: &str) -> Self {
        let entries = MAPS.iter().map(|map| Entry {
            map: map.load(),
            about: map.idea.into(),
            warnings: Vec::new(),
            sprites: Sprites::default(),
        });
        let chosen = MAPS.iter().position(|map| map.name == chosen).unwrap_or(0);
        Self { entries: entries.collect(), chosen, large: Sprites::default(), generator: GeneratorForm::default() }
    }

    pub fn chosen(&self) -> &Named<Board> {
        &self.entries[self.chosen].map
    }

    /// Adds a map and chooses it. It takes the place of an earlier one with the same `about`.
    pub fn add(&mut self, map: Named<Board>, about: String, warnings: Vec<String>) {
        self.entries.retain(|entry| entry.about != about);
        if self.entries.len() == MAPS.len() + MOST_OWN_MAPS {
            self.entries.remove(MAPS.len());
        }
        self.chosen = self.entries.len();
        self.entries.push(Entry { map, about, warnings, sprites: Sprites::default() });
    }

    /// Chooses that map, adding it if it is not here.
    pub fn choose(&mut self, map: &Named<Board>, about: &str) {
        match self.entries.iter().position(|entry| entry.map == *map) {
            Some(index) => self.chosen = index,
            None => self.add(map.clone(), about.into(), Vec::new()),
        }
    }

    /// A drop-down list of the same maps.
    pub fn show_list(&mut self, ui: &mut Ui, width: f32) {
        let names: Vec<(usize, &str)> = self.entries.iter().map(|entry| entry.map.name.as_str()).enumerate().collect();
        controls::choice(ui, "Map", &mut self.chosen, &names, width);
    }

    pub(super) fn show_chosen(&mut self, ui: &mut Ui) {
        let Entry { map, about, warnings, .. } = &self.entries[self.chosen];
        ui.add(Label::new(RichText::new(format!("{} · {}", map.name, map.value.size())).heading()).truncate());
        ui.weak(about);
        if let Some(first) = warnings.first() {
            let more = if warnings.len() > 1 { " (Point here for more.)" } else { "" };
            ui.colored_label(palette(ui).warning, format!("Warning: {first}.{more}"))
                .on_hover_text(warnings.join("\n"));
        }
        let (rect, _) = ui.allocate_exact_size(ui.available_size().max(Vec2::splat(16.0)), Sense::hover());
        thumbnail(ui.painter(), rect, &map.value, &mut self.large, palette(ui));
    }

    pub(super) fn show_shelf(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<FormRequest> {
        // The generator keeps its place as maps are added, so that Generate can be clicked again and again.
        let (maps, making) = ui
            .max_rect()
            .split_top_bottom_at_y(ui.max_rect().bottom() - if ui.available_width() < 255.0 { 156.0 } else { 124.0 });
        let shelf = |ui: &mut Ui| ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.show_maps(ui)).inner;
        let open = region(ui, "shelf", maps.with_max_y(maps.bottom() - 6.0), shelf);
        let edit = region(ui, "making", making, |ui| {
            section(ui, "Make your own");
            if let Some(map) = self.generator.show(ui) {
                desk.shelve(&map);
                self.add(map, GENERATED.into(), Vec::new());
            }
            ui.button("Edit the chosen map").clicked()
        });
        open.or(edit.then_some(FormRequest::EditMap))
    }

    fn show_maps(&mut self, ui: &mut Ui) -> Option<FormRequest> {
        section(ui, "Maps");
        let width = ((ui.available_width() - (ACROSS - 1) as f32 * 6.0) / ACROSS as f32).floor().max(40.0);
        let mut request = None;
        for row in 0..=self.entries.len() / ACROSS {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 6.0;
                for index in (row * ACROSS..=self.entries.len()).take(ACROSS) {
                    if index < self.entries.len() {
                        self.map_card(ui, index, width);
                    } else if open_card(ui, width) {
                        request = Some(FormRequest::OpenMap);
                    }
                }
            });
        }
        request
    }

    fn map_card(&mut self, ui: &mut Ui, index: usize, width: f32) {
        let colours = palette(ui);
        let Entry { map, sprites, .. } = &mut self.entries[index];
        let lit = (index == self.chosen).then_some(colours.accent);
        let card = controls::card(ui, vec2(width, width + 16.0), &format!("Map: {}", map.name), true, lit);
        thumbnail(
            ui.painter(),
            Rect::from_min_size(card.rect.min, Vec2::splat(width)).shrink(6.0),
            &map.value,
            sprites,
            colours,
        );
        let font = theme::regular(12.0);
        let natural =
            ui.painter().layout_no_wrap(map.name.clone(), font.clone(), colours.text).size().x.min(width - 8.0);
        let start = pos2(card.rect.center().x - natural / 2.0, card.rect.bottom() - 12.0);
        controls::fitted_text(ui.painter(), start, width - 6.0, &map.name, font, colours.text);
        if card.clicked() {
            self.chosen = index;
        }
    }
}

fn open_card(ui: &mut Ui, width: f32) -> bool {
    let card = controls::card(ui, vec2(width, width + 16.0), "Open a map", true, None);
    let (centre, weak) = (card.rect.center() - vec2(0.0, 8.0), palette(ui).weak);
    for arm in [vec2(12.0, 0.0), vec2(0.0, 12.0)] {
        ui.painter().line_segment([centre - arm, centre + arm], (2.5, weak));
    }
    ui.painter().text(
        card.rect.center_bottom() - vec2(0.0, 12.0),
        Align2::CENTER_CENTER,
        "Open…",
        theme::regular(12.0),
        weak,
    );
    card.clicked()
}
