//! The list itself. Only the files in sight are read, so its length costs little.

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use egui::{Align, Label, Layout, RichText, ScrollArea, Sense, Ui, vec2};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::item::Item;
use super::section::Section;
use crate::common::faults::Faults;
use crate::common::job::{Job, Tasks};
use crate::common::text::file_stem;
use crate::store::shelf::Entry;
use crate::widgets::controls::note;
use crate::widgets::frame::{Pane, exact, rest};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{BUTTON, GAP, PADDING, TIGHT, Text, palette};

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
    known: HashMap<usize, Reading>,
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
        tasks: &Tasks,
    ) -> Option<(Wish, PathBuf)> {
        match Job::finish(&mut self.job) {
            Some(Ok(readings)) => self.known.extend(readings),
            Some(Err(_)) => self.has_crashed = true,
            None => {}
        }
        let columns = ((ui.available_width() / NARROWEST_CARD) as usize).max(1);
        let mut request = None;
        ui.spacing_mut().item_spacing.y = GAP;
        let area = ScrollArea::vertical().id_salt(section.name).auto_shrink(false);
        let shown = area.show_rows(ui, ROW_HEIGHT, entries.len().div_ceil(columns), |ui, rows| {
            let size = vec2((ui.available_width() - PADDING + GAP) / columns as f32 - GAP, ROW_HEIGHT);
            for row in rows.clone() {
                ui.horizontal(|ui| {
                    for (index, entry) in entries.iter().enumerate().skip(row * columns).take(columns) {
                        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
                        ui.painter().rect_filled(rect, GAP, palette(ui).well);
                        if let Some(reading) = self.known.get_mut(&index)
                            && let Some(wish) = show_card(Pane::within(ui, rect.shrink(GAP)), reading, entry)
                        {
                            request = Some((wish, entry.path.clone()));
                        }
                    }
                });
            }
            (rows.start * columns).saturating_sub(MARGIN)..(rows.end * columns + MARGIN).min(entries.len())
        });
        self.read(shown.inner, entries, section.item, tasks);
        request
    }

    fn read(&mut self, near: Range<usize>, entries: &[Entry], item: fn(&Path) -> Reading, tasks: &Tasks) {
        self.known.retain(|index, _| near.contains(index));
        let unknown = near.filter(|index| !self.known.contains_key(index));
        let wanted: Vec<(usize, PathBuf)> = unknown.map(|index| (index, entries[index].path.clone())).collect();
        if self.job.is_none() && !self.has_crashed && !wanted.is_empty() {
            self.job = Some(tasks.spawn(move |_| wanted.iter().map(|(index, path)| (*index, item(path))).collect()));
        }
    }
}

fn show_card(pane: Pane, reading: &mut Reading, entry: &Entry) -> Option<Wish> {
    let [picture, beside] = pane.columns([exact(ROW_HEIGHT - 2.0 * GAP), rest()]);
    picture.fill(|ui| match reading {
        Ok(item) => (item.picture)(ui, ui.max_rect()),
        Err(_) => Pen::new(ui.painter(), ui.max_rect()).scaled(0.5).cross(0.14, palette(ui).bad),
    });
    let [words, buttons] = beside.rows([rest(), exact(BUTTON)]);
    words.fill(|ui| show_words(ui, reading, entry));
    buttons.row(|ui| show_buttons(ui, reading.as_ref().is_ok_and(|item| item.can_review), entry))
}

fn show_words(ui: &mut Ui, reading: &Reading, entry: &Entry) {
    ui.spacing_mut().item_spacing.y = TIGHT;
    let lines = match reading {
        Ok(item) => [Text::Strong.of(&item.title), RichText::new(&item.setting).weak(), RichText::new(&item.result)],
        Err(faults) => [
            Text::Strong.of(file_stem(&entry.path)),
            RichText::new("Damaged: it cannot be read").color(palette(ui).bad),
            RichText::new(faults.lines().join("; ")).weak(),
        ],
    };
    for line in lines {
        ui.add(Label::new(line).truncate());
    }
}

fn show_buttons(ui: &mut Ui, can_review: bool, entry: &Entry) -> Option<Wish> {
    let name = file_stem(&entry.path);
    let mut chosen = None;
    ui.spacing_mut().item_spacing.x = TIGHT;
    for (label, wish) in [("Open", Wish::Open), ("Review", Wish::Review), ("Delete", Wish::Delete)] {
        let is_offered = can_review || !matches!(wish, Wish::Review);
        if is_offered && ui.button(label).accessible_name(format!("{label} {name}")).clicked() {
            chosen = Some(wish);
        }
    }
    if let Ok(moment) = Timestamp::try_from(entry.modified) {
        let date = TimeZone::system().to_datetime(moment).strftime("%-d %b %Y, %H:%M").to_string();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| note(ui, date));
    }
    chosen
}
