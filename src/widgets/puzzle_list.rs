//! The page on which a puzzle is chosen: today's, the chapters, and one chapter's puzzles as pictures.

use egui::{Align2, Button, Painter, Rect, RichText, ScrollArea, Ui, Vec2, pos2, vec2};
use jiff::civil::Date;

use super::controls::{card, fitted_text, primary_button};
use super::desk::Desk;
use super::frame::{self, GAP};
use super::pen::Pen;
use super::theme::{self, GOLD, INK, MINT, palette};
use crate::common::words::{capitalised, count};
use crate::play::scorecard::{Scorecard, Status, daily_id};
use crate::play::strength::Strength;

pub struct Heading {
    pub name: &'static str,
    pub teaches: &'static str,
}

pub struct Entry {
    pub id: String,
    /// An index into the headings.
    pub chapter: usize,
    pub title: String,
    pub goal: String,
    /// A lesson has none.
    pub grade: Option<Strength>,
}

pub enum Request {
    /// An index into the entries.
    Open(usize),
    Today,
    Leave,
}

pub struct PuzzleList {
    pub chapter: usize,
    title: &'static str,
    headings: Vec<Heading>,
    entries: Vec<Entry>,
}

impl PuzzleList {
    pub fn new(title: &'static str, headings: Vec<Heading>, entries: Vec<Entry>) -> Self {
        Self { chapter: 0, title, headings, entries }
    }

    /// Such as "Walls · 3 of 12".
    pub fn place_of(&self, index: usize) -> String {
        let chapter = self.entries[index].chapter;
        let number = self.of_chapter(chapter).filter(|&(other, _)| other <= index).count();
        format!("{} · {number} of {}", self.headings[chapter].name, self.of_chapter(chapter).count())
    }

    /// The first unsolved puzzle after that one, going round to the start if need be.
    pub fn next_unsolved(&self, after: Option<usize>, scorecard: &Scorecard) -> Option<usize> {
        let start = after.map_or(0, |index| index + 1);
        (start..self.entries.len())
            .chain(0..start)
            .find(|&index| !scorecard.status(&self.entries[index].id).is_solved())
    }

    /// `paint` draws the position of the entry with that index. With no `today` there is no daily puzzle.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scorecard: &Scorecard,
        today: Option<Date>,
        paint: impl FnMut(usize, &Painter, Rect),
    ) -> Option<Request> {
        let statuses = || self.entries.iter().map(|entry| scorecard.status(&entry.id));
        let solved = statuses().filter(|status| status.is_solved()).count();
        let first_try = statuses().filter(|&status| status == Status::SolvedFirstTry).count();
        let tagline = format!("{solved} of {} solved, {first_try} at the first try", self.entries.len());
        let page = frame::form_page(ui, self.title, &tagline);
        let (left, right) = page.split_left_right_at_x(page.left() + (page.width() * 0.26).min(300.0));
        let (daily, chapters) = left.split_top_bottom_at_y(left.top() + 76.0);

        let wants_today =
            today.is_some_and(|today| frame::region(ui, "today", daily, |ui| show_today(ui, scorecard, today)));
        let chapters = if today.is_some() { chapters.with_min_y(chapters.top() + GAP) } else { left };
        frame::scrolling_panel(ui, "chapters", chapters, None, |ui| self.show_chapters(ui, scorecard));
        let right = right.with_min_x(right.left() + GAP);
        let chosen = frame::panel(ui, "puzzles", right, None, |ui| self.show_chapter(ui, scorecard, paint));
        chosen.or(wants_today.then_some(Request::Today))
    }

    fn of_chapter(&self, chapter: usize) -> impl Iterator<Item = (usize, &Entry)> {
        self.entries.iter().enumerate().filter(move |(_, entry)| entry.chapter == chapter)
    }

    fn show_chapters(&mut self, ui: &mut Ui, scorecard: &Scorecard) {
        let colours = palette(ui);
        ui.spacing_mut().item_spacing.y = 4.0;
        let height = (ui.available_height() / self.headings.len() as f32 - 4.0).floor().clamp(34.0, 60.0);
        for (chapter, heading) in self.headings.iter().enumerate() {
            let total = self.of_chapter(chapter).count();
            let solved = self.of_chapter(chapter).filter(|(_, entry)| scorecard.status(&entry.id).is_solved()).count();
            let label = format!("Chapter: {}, {solved} of {total} solved", heading.name);
            let lit = (chapter == self.chapter).then_some(colours.accent);
            let response = card(ui, vec2(ui.available_width(), height), &label, true, lit);
            let inside = response.rect.shrink2(vec2(10.0, height * 0.2));
            let line = inside.center().y - 4.0;
            let painter = ui.painter();
            let figure = format!("{solved}/{total}");
            painter.text(pos2(inside.right(), line), Align2::RIGHT_CENTER, figure, theme::regular(12.5), colours.weak);
            let width = inside.width() - 44.0;
            fitted_text(painter, pos2(inside.left(), line), width, heading.name, theme::bold(14.5), colours.text);
            let bar = inside.with_min_y(line + 12.0).with_max_y(line + 15.0);
            painter.rect_filled(bar, 2.0, colours.well);
            painter.rect_filled(bar.split_left_right_at_fraction(solved as f32 / total as f32).0, 2.0, colours.good);
            if response.clicked() {
                self.chapter = chapter;
                ui.ctx().request_repaint();
            }
        }
    }

    fn show_chapter(
        &self,
        ui: &mut Ui,
        scorecard: &Scorecard,
        mut paint: impl FnMut(usize, &Painter, Rect),
    ) -> Option<Request> {
        let heading = &self.headings[self.chapter];
        ui.label(RichText::new(heading.name).font(theme::bold(20.0)));
        ui.weak(heading.teaches);
        let rest = ui.available_rect_before_wrap();
        let (grid, foot) = rest.split_top_bottom_at_y(rest.bottom() - 38.0);
        let mut request = None;
        frame::region(ui, "grid", grid.with_max_y(grid.bottom() - GAP), |ui| {
            let entries: Vec<_> = self.of_chapter(self.chapter).collect();
            let (columns, size) = largest_tiles(ui.available_size(), entries.len());
            ui.spacing_mut().item_spacing = Vec2::splat(GAP);
            ScrollArea::vertical().id_salt(self.chapter).show(ui, |ui| {
                for row in entries.chunks(columns) {
                    ui.horizontal(|ui| {
                        for &(index, entry) in row {
                            let picture = |painter: &Painter, rect| paint(index, painter, rect);
                            if show_tile(ui, size, entry, scorecard.status(&entry.id), picture) {
                                request = Some(Request::Open(index));
                            }
                        }
                    });
                }
            });
        });
        frame::region(ui, "ways on", foot, |ui| ui.horizontal(|ui| self.show_ways_on(ui, scorecard)).inner).or(request)
    }

    fn show_ways_on(&self, ui: &mut Ui, scorecard: &Scorecard) -> Option<Request> {
        let mut request = None;
        let before_chapter = self.of_chapter(self.chapter).next().and_then(|(first, _)| first.checked_sub(1));
        if let Some(next) = self.next_unsolved(before_chapter, scorecard)
            && primary_button(ui, "Next unsolved", vec2(220.0, 38.0)).clicked()
        {
            request = Some(Request::Open(next));
        }
        if ui.add_sized([80.0, 38.0], Button::new("Back")).clicked() {
            request = Some(Request::Leave);
        }
        request
    }
}

const CAPTION_HEIGHT: f32 = 42.0;

/// How many columns make the pictures largest, and a tile's size then.
fn largest_tiles(room: Vec2, tiles: usize) -> (usize, Vec2) {
    let tile = |columns: usize| {
        let cells = vec2(columns as f32, tiles.div_ceil(columns).max(1) as f32);
        ((room + Vec2::splat(GAP)) / cells - Vec2::splat(GAP)).floor()
    };
    let picture = |columns| tile(columns).x.min(tile(columns).y - CAPTION_HEIGHT);
    let columns = (1..=5).max_by(|&a, &b| picture(a).total_cmp(&picture(b))).unwrap_or(1);
    (columns, vec2(tile(columns).x.max(60.0), picture(columns).max(60.0) + CAPTION_HEIGHT))
}

/// True if it was clicked.
fn show_tile(ui: &mut Ui, size: Vec2, entry: &Entry, status: Status, picture: impl FnOnce(&Painter, Rect)) -> bool {
    let colours = palette(ui);
    let about = format!("{} · {}", capitalised(entry.grade.map_or("lesson", Strength::name)), entry.goal);
    let response = card(ui, size, &format!("Puzzle: {}. {about}. {}", entry.title, words_for(status)), true, None);
    let (above, caption) =
        response.rect.shrink(7.0).split_top_bottom_at_y(response.rect.bottom() - CAPTION_HEIGHT - 5.0);
    let painter = ui.painter();
    picture(painter, Rect::from_center_size(above.center(), Vec2::splat(above.size().min_elem())));
    let width = caption.width() - if status.is_solved() { 22.0 } else { 0.0 };
    let line = |down: f32| caption.left_top() + vec2(1.0, down);
    fitted_text(painter, line(14.0), width, &entry.title, theme::bold(13.0), colours.text);
    fitted_text(painter, line(31.0), caption.width(), &about, theme::regular(11.5), colours.weak);
    seal(
        Pen::new(painter, Rect::from_center_size(pos2(caption.right() - 9.0, line(14.0).y), Vec2::splat(19.0))),
        status,
    );
    response.on_hover_text(words_for(status)).clicked()
}

/// True if it was clicked.
fn show_today(ui: &mut Ui, scorecard: &Scorecard, today: Date) -> bool {
    let colours = palette(ui);
    let status = scorecard.status(&daily_id(today));
    let streak = match scorecard.streak(today) {
        0 => "Solve it to start a streak".to_owned(),
        days => format!("A streak of {}", count(days, "day")),
    };
    let response =
        card(ui, ui.available_size(), &format!("Today's puzzle. {}. {streak}", words_for(status)), true, None);
    let inside = response.rect.shrink(10.0);
    let leaf = Rect::from_min_size(inside.min, Vec2::splat(inside.height()));
    let pen = Pen::new(ui.painter(), leaf);
    pen.slab([0.0, 0.0], [1.0, 1.0], 0.12, theme::CREAM);
    pen.slab([0.0, -0.33], [1.0, 0.34], 0.12, theme::rgb(0xb81f33));
    pen.text([0.0, -0.33], today.strftime("%b"), 0.24, theme::CREAM);
    pen.text([0.0, 0.16], today.day(), 0.5, INK);
    let start = |down: f32| pos2(leaf.right() + 12.0, inside.center().y + down);
    let width = inside.right() - start(0.0).x;
    let title = fitted_text(ui.painter(), start(-11.0), width, "Today's puzzle", theme::bold(17.0), colours.text);
    fitted_text(ui.painter(), start(12.0), width, &streak, theme::regular(13.0), colours.accent);
    let after_title = Rect::from_center_size(title.right_center() + vec2(16.0, 0.0), Vec2::splat(19.0));
    seal(Pen::new(ui.painter(), after_title), status);
    response.clicked()
}

fn words_for(status: Status) -> &'static str {
    match status {
        Status::Untried | Status::Missed => "Not solved yet",
        Status::Solved => "Solved",
        Status::SolvedFirstTry => "Solved at the first try",
    }
}

/// A tick for a solved puzzle, on a star if that was at the first try.
fn seal(pen: Pen, status: Status) {
    match status {
        Status::Untried | Status::Missed => return,
        Status::Solved => pen.disc([0.0, 0.0], 0.46, MINT),
        Status::SolvedFirstTry => {
            pen.slab([0.0, 0.0], [0.84, 0.84], 0.06, GOLD);
            pen.turned(0.5).slab([0.0, 0.0], [0.84, 0.84], 0.06, GOLD);
        }
    }
    pen.line(&[[-0.23, 0.02], [-0.07, 0.18], [0.24, -0.17]], 0.13, INK);
}

/// A game's scorecard as it is on disk. The user is told if it cannot be read.
pub fn read_scorecard(game: &str, desk: &mut Desk) -> Scorecard {
    let mut scorecard = Scorecard::new(&desk.home, game);
    if let Err(error) = scorecard.read() {
        desk.tell("Your progress cannot be read", format!("{error}.\nThe file is left as it is."));
    }
    scorecard
}
