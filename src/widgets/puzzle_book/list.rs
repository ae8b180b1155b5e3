//! The page on which a puzzle is chosen: today's, the chapters, and one chapter's puzzles as pictures.

use std::collections::HashMap;
use std::marker::PhantomData;

use egui::{Align2, Rect, ScrollArea, Ui, Vec2, pos2, vec2};
use jiff::civil::Date;

use super::{About, Chapter, Puzzle};
use crate::common::words::{capitalised, count};
use crate::play::scorecard::{Scorecard, Status, daily_id, today};
use crate::widgets::controls::{Picture, Way, card, fitted_text, main_and_back, two_lines};
use crate::widgets::frame::{self, Pane, exact, rest, share};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{self, GAP, GOLD, INK, MINT, TIGHT, Text, palette};

const CAPTION_HEIGHT: f32 = 42.0;
const SEAL: Vec2 = Vec2::splat(19.0);

pub enum Request<P> {
    Open(usize),
    /// With what makes the puzzle.
    Today(fn(Date) -> P),
    Back,
}

pub struct PuzzleList<P> {
    /// The chapter that is showing.
    chapter: usize,
    chapters: Vec<Chapter>,
    entries: Vec<About>,
    /// Of the puzzles that have been in sight.
    pictures: HashMap<usize, Picture>,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> PuzzleList<P> {
    /// At the chapter of the first unsolved puzzle.
    pub fn new(scorecard: &Scorecard) -> Self {
        let entries = P::all().iter().map(P::about).collect();
        let mut list =
            Self { chapter: 0, chapters: P::chapters(), entries, pictures: HashMap::new(), puzzle: PhantomData };
        list.turn_to(list.next_unsolved(0, scorecard).unwrap_or(0));
        list
    }

    /// Shows the chapter that has that puzzle.
    pub fn turn_to(&mut self, index: usize) {
        self.chapter = self.entries[index].chapter;
    }

    /// Such as "Walls · 3 of 12".
    pub fn place_of(&self, index: usize) -> String {
        let chapter = self.entries[index].chapter;
        let puzzles = self.of_chapter(chapter);
        let number = puzzles.partition_point(|&other| other <= index);
        format!("{} · {number} of {}", self.chapters[chapter].name, puzzles.len())
    }

    pub fn end_of_first_chapter(&self) -> usize {
        self.of_chapter(0).len() - 1
    }

    /// The first unsolved puzzle from that one on, going round to the start if need be.
    pub fn next_unsolved(&self, from: usize, scorecard: &Scorecard) -> Option<usize> {
        (from..self.entries.len()).chain(0..from).find(|&index| !self.status(index, scorecard).is_solved())
    }

    fn status(&self, index: usize, scorecard: &Scorecard) -> Status {
        scorecard.status(&self.entries[index].id)
    }

    fn of_chapter(&self, chapter: usize) -> Vec<usize> {
        (0..self.entries.len()).filter(|&index| self.entries[index].chapter == chapter).collect()
    }

    pub fn show(&mut self, ui: &mut Ui, scorecard: &Scorecard) -> Option<Request<P>> {
        let statuses = || self.entries.iter().map(|entry| scorecard.status(&entry.id));
        let solved = statuses().filter(|status| status.is_solved()).count();
        let first_try = statuses().filter(|&status| status == Status::SolvedFirstTry).count();
        let tagline = format!("{solved} of {} solved, {first_try} at the first try", self.entries.len());
        let [mut left, right] = frame::form(ui, P::BOOK_TITLE, &tagline).columns([share(0.26).at_most(300.0), rest()]);
        let mut request = None;
        if let Some(make) = P::DAILY {
            let [daily, chapters] = left.rows([exact(76.0), rest()]);
            request = daily.fill(|ui| show_today(ui, scorecard)).then_some(Request::Today(make));
            left = chapters;
        }
        left.panel().scroll(|ui| self.show_chapters(ui, scorecard));
        let [puzzles, foot] = right.panel().with_foot();
        let opened = puzzles.fill(|ui| self.show_chapter(ui, scorecard));
        request.or(opened.map(Request::Open)).or(self.show_ways_on(foot, scorecard))
    }

    fn show_chapters(&mut self, ui: &mut Ui, scorecard: &Scorecard) {
        let colours = palette(ui);
        ui.spacing_mut().item_spacing.y = TIGHT;
        let height = (ui.available_height() / self.chapters.len() as f32 - TIGHT).floor().clamp(34.0, 60.0);
        for (chapter, Chapter { name, .. }) in self.chapters.iter().enumerate() {
            let puzzles = self.of_chapter(chapter);
            let total = puzzles.len();
            let solved = puzzles.into_iter().filter(|&index| self.status(index, scorecard).is_solved()).count();
            let label = format!("Chapter: {name}, {solved} of {total} solved");
            let lit = (chapter == self.chapter).then_some(colours.accent);
            let response = card(ui, vec2(ui.available_width(), height), &label, true, lit);
            let inside = response.rect.shrink2(vec2(GAP, 0.0));
            let line = inside.center().y - TIGHT;
            let painter = ui.painter();
            let figure = format!("{solved}/{total}");
            painter.text(pos2(inside.right(), line), Align2::RIGHT_CENTER, figure, Text::Small.font(), colours.weak);
            fitted_text(painter, pos2(inside.left(), line), inside.width() - 44.0, name, Text::Strong, colours.text);
            let bar = inside.with_min_y(line + 12.0).with_max_y(line + 15.0);
            painter.rect_filled(bar, 2.0, colours.well);
            painter.rect_filled(bar.split_left_right_at_fraction(solved as f32 / total as f32).0, 2.0, colours.good);
            if response.clicked() {
                self.chapter = chapter;
            }
        }
    }

    /// Gives the puzzle that was clicked.
    fn show_chapter(&mut self, ui: &mut Ui, scorecard: &Scorecard) -> Option<usize> {
        ui.heading(self.chapters[self.chapter].name);
        ui.weak(self.chapters[self.chapter].teaches);
        let puzzles = self.of_chapter(self.chapter);
        let (columns, size) = largest_tiles(ui.available_size(), puzzles.len());
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        let mut clicked = None;
        ScrollArea::vertical().id_salt(self.chapter).show(ui, |ui| {
            for row in puzzles.chunks(columns) {
                ui.horizontal(|ui| {
                    for &index in row {
                        if self.show_tile(ui, size, index, self.status(index, scorecard)) {
                            clicked = Some(index);
                        }
                    }
                });
            }
        });
        clicked
    }

    /// True if it was clicked.
    fn show_tile(&mut self, ui: &mut Ui, size: Vec2, index: usize, status: Status) -> bool {
        let About { title, goal, grade, .. } = &self.entries[index];
        let about = grade.map_or(goal.clone(), |level| format!("{} · {goal}", capitalised(level.name())));
        let response = card(ui, size, &format!("Puzzle: {title}. {about}. {}", words_for(status)), true, None);
        let inside = response.rect.shrink(7.0);
        let (above, caption) = inside.split_top_bottom_at_y(inside.bottom() - CAPTION_HEIGHT + TIGHT);
        let picture = Rect::from_center_size(above.center(), Vec2::splat(above.size().min_elem()));
        let paint = self.pictures.entry(index).or_insert_with(|| P::all()[index].picture());
        paint(ui, picture);
        two_lines(ui, caption, title, &about);
        seal(Pen::new(ui.painter(), Align2::RIGHT_TOP.align_size_within_rect(SEAL, inside)), status);
        response.on_hover_text(words_for(status)).clicked()
    }

    fn show_ways_on(&self, foot: Pane, scorecard: &Scorecard) -> Option<Request<P>> {
        let next = self.next_unsolved(self.of_chapter(self.chapter)[0], scorecard);
        let [buttons, _] = foot.columns([exact(320.0), rest()]);
        match main_and_back(buttons, "Next unsolved", next.is_some())? {
            Way::On => next.map(Request::Open),
            Way::Back => Some(Request::Back),
        }
    }
}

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
fn show_today(ui: &mut Ui, scorecard: &Scorecard) -> bool {
    let date = today();
    let status = scorecard.status(&daily_id(date));
    let streak = match scorecard.streak(date) {
        0 => "Solve it to start a streak".to_owned(),
        days => format!("A streak of {}", count(days, "day")),
    };
    let label = format!("Today's puzzle. {}. {streak}", words_for(status));
    let response = card(ui, ui.available_size(), &label, true, None);
    let inside = response.rect.shrink(GAP);
    let (leaf, words) = inside.split_left_right_at_x(inside.left() + inside.height());
    let pen = Pen::new(ui.painter(), leaf);
    pen.slab([0.0, 0.0], [1.0, 1.0], 0.12, theme::CREAM);
    pen.slab([0.0, -0.33], [1.0, 0.34], 0.12, theme::rgb(0xb81f33));
    pen.text([0.0, -0.33], date.strftime("%b"), 0.24, theme::CREAM);
    pen.text([0.0, 0.16], date.day(), 0.5, INK);
    two_lines(ui, words.shrink(GAP), "Today's puzzle", &streak);
    seal(Pen::new(ui.painter(), Align2::RIGHT_TOP.align_size_within_rect(SEAL, inside)), status);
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
