//! The list itself. Only the files in sight are read, so its length costs little.

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use egui::{Align, Label, Layout, Rect, RichText, ScrollArea, Sense, Ui, Vec2, vec2};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::item::Item;
use super::section::Section;
use crate::common::faults::Faults;
use crate::common::job::Job;
use crate::common::text::file_stem;
use crate::race::view::tiles::TileLook;
use crate::store::shelf::Entry;
use crate::widgets::controls::note;
use crate::widgets::desk::Desk;
use crate::widgets::frame::{self, GAP};
use crate::widgets::pen::Pen;
use crate::widgets::sprites::Sprites;
use crate::widgets::theme::{self, palette};

const ROW_HEIGHT: f32 = 122.0;
const NARROWEST_CARD: f32 = 440.0;
/// This many items before and after those in sight are read too, and all others are forgotten.
const MARGIN: usize = 16;

pub enum Wish {
    Open,
    Review,
    Delete,
}

type Reading = Result<Item, Faults>;

#[derive(Default)]
pub struct Rows {
    /// By their place in the list.
    known: HashMap<usize, (Reading, Sprites<TileLook>)>,
    job: Option<Job<Vec<(usize, Reading)>>>,
    /// A worker has failed, and would only fail again.
    has_crashed: bool,
}

impl Rows {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        entries: &[Entry],
        section: &Section,
        desk: &mut Desk,
    ) -> Option<(Wish, PathBuf)> {
        self.collect(desk);
        let columns = ((ui.available_width() / NARROWEST_CARD) as usize).max(1);
        let mut request = None;
        ui.spacing_mut().item_spacing.y = GAP;
        let area = ScrollArea::vertical().id_salt(section.name).auto_shrink(false);
        let shown = area.show_rows(ui, ROW_HEIGHT, entries.len().div_ceil(columns), |ui, rows| {
            let width = (ui.available_width() - 12.0 + GAP) / columns as f32;
            for row in rows.clone() {
                let (line, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
                for (index, entry) in entries.iter().enumerate().skip(row * columns).take(columns) {
                    let corner = line.min + vec2(width * (index % columns) as f32, 0.0);
                    let rect = Rect::from_min_size(corner.round(), vec2(width - GAP, ROW_HEIGHT).round());
                    let card = |ui: &mut Ui| self.show_card(ui, rect, index, entry);
                    if let Some(wish) = frame::region(ui, &index.to_string(), rect, card) {
                        request = Some((wish, entry.path.clone()));
                    }
                }
            }
            (rows.start * columns).saturating_sub(MARGIN)..(rows.end * columns + MARGIN).min(entries.len())
        });
        self.read(shown.inner, entries, section.item, desk);
        request
    }

    fn collect(&mut self, desk: &mut Desk) {
        let Some(result) = Job::finish(&mut self.job) else { return };
        self.has_crashed = result.is_err();
        for (index, reading) in desk.unless_crashed(result).unwrap_or_default() {
            self.known.insert(index, (reading, Sprites::default()));
        }
    }

    fn read(&mut self, near: Range<usize>, entries: &[Entry], item: fn(&Path) -> Reading, desk: &Desk) {
        self.known.retain(|index, _| near.contains(index));
        let unknown = near.filter(|index| !self.known.contains_key(index));
        let wanted: Vec<(usize, PathBuf)> = unknown.map(|index| (index, entries[index].path.clone())).collect();
        if self.job.is_none() && !self.has_crashed && !wanted.is_empty() {
            self.job = Some(desk.spawn(move |_| wanted.iter().map(|(index, path)| (*index, item(path))).collect()));
        }
    }

    fn show_card(&mut self, ui: &mut Ui, rect: Rect, index: usize, entry: &Entry) -> Option<Wish> {
        let colours = palette(ui);
        ui.painter().rect_filled(rect, 10.0, colours.well);
        let picture = Rect::from_min_size(rect.min, Vec2::splat(rect.height())).shrink(8.0);
        let words = rect.shrink(8.0).with_min_x(picture.right() + 12.0);
        let (reading, sprites) = self.known.get_mut(&index)?;
        match reading {
            Ok(item) => item.picture.paint(ui.painter(), picture, sprites, colours),
            Err(_) => Pen::new(ui.painter(), picture).scaled(0.5).cross(0.14, colours.bad),
        }
        frame::region(ui, "words", words, |ui| show_words(ui, reading, entry));
        let foot = words.with_min_y(words.bottom() - 28.0);
        let can_review = reading.as_ref().is_ok_and(|item| item.can_review);
        frame::region(ui, "buttons", foot, |ui| ui.horizontal(|ui| show_buttons(ui, can_review, entry)).inner)
    }
}

fn show_words(ui: &mut Ui, reading: &Reading, entry: &Entry) {
    ui.spacing_mut().item_spacing.y = 3.0;
    let lines = match reading {
        Ok(item) => [RichText::new(&item.title), RichText::new(&item.setting).weak(), RichText::new(&item.result)],
        Err(faults) => [
            RichText::new(file_stem(&entry.path)),
            RichText::new("Damaged: it cannot be read").color(palette(ui).bad),
            RichText::new(faults.lines().join("; ")).weak(),
        ],
    };
    let [title, setting, result] = lines;
    for line in [title.font(theme::bold(15.0)), setting, result] {
        ui.add(Label::new(line).truncate());
    }
}

fn show_buttons(ui: &mut Ui, can_review: bool, entry: &Entry) -> Option<Wish> {
    let name = file_stem(&entry.path);
    let mut chosen = None;
    ui.spacing_mut().item_spacing.x = 4.0;
    let review = can_review.then_some(("Review", Wish::Review));
    for (label, wish) in [Some(("Open", Wish::Open)), review, Some(("Delete", Wish::Delete))].into_iter().flatten() {
        if ui.button(label).accessible_name(format!("{label} {name}")).clicked() {
            chosen = Some(wish);
        }
    }
    if let Ok(moment) = Timestamp::try_from(entry.modified) {
        let date = TimeZone::system().to_datetime(moment).strftime("%-d %b %Y, %H:%M").to_string();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| note(ui, date));
    }
    chosen
}
