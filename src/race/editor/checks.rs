//! The draft's warnings, worked out off the frame, and the faults of the file that it came from.

use egui::{Color32, Ui};

use super::draft::Draft;
use crate::common::faults::Fault;
use crate::common::job::{Keyed, Tasks};
use crate::common::words::capitalised;
use crate::race::maps::warnings::warnings;
use crate::race::view::board::figure_pen;
use crate::rules::{HouseRules, Square, SquareAction};
use crate::widgets::canvas::BoardView;
use crate::widgets::controls::{note, section};
use crate::widgets::theme::palette;

const MOST_LISTED: usize = 12;
/// More marks than this would cost a frame too much, and say no more.
const MOST_MARKED: usize = 400;

/// A square whose line could not be read.
struct BadSquare {
    fault: Fault,
    /// What was salvaged. The mark goes once the square holds anything else.
    salvaged: Vec<SquareAction>,
}

#[derive(Default)]
pub struct Checks {
    /// By the draft's revision and the rules.
    warnings: Keyed<(u64, HouseRules), Vec<Fault>>,
    bad_squares: Vec<BadSquare>,
}

impl Checks {
    pub fn mark_bad(&mut self, draft: &Draft, squares: Vec<(Square, String)>) {
        let bad = |(at, why)| BadSquare {
            fault: Fault::new(why).on_square(at),
            salvaged: draft.board().actions(at).to_vec(),
        };
        self.bad_squares = squares.into_iter().map(bad).collect();
    }

    pub fn forget_bad_squares(&mut self) {
        self.bad_squares.clear();
    }

    /// Takes the mark off a square that the user has dealt with.
    pub fn settle(&mut self, square: Square) {
        self.bad_squares.retain(|bad| bad.fault.square() != Some(square));
    }

    pub fn update(&mut self, draft: &Draft, rules: HouseRules, tasks: &Tasks) {
        self.warnings.follow((draft.revision(), rules), || {
            let board = draft.settled().clone();
            let untouched = |bad: &BadSquare| {
                bad.fault.square().is_some_and(|at| board.size().contains(at) && board.actions(at) == bad.salvaged)
            };
            self.bad_squares.retain(untouched);
            tasks.spawn(move |_| warnings(&board, rules))
        });
    }

    /// Faults first, each with its colour.
    fn all(&self, ui: &Ui) -> impl Iterator<Item = (&Fault, Color32)> {
        let colours = palette(ui);
        let faults = self.bad_squares.iter().map(|bad| (&bad.fault, colours.bad));
        faults.chain(self.warnings.latest().into_iter().flatten().map(|warning| (warning, colours.warning)))
    }

    pub fn about(&self, ui: &Ui, square: Square) -> Vec<String> {
        self.all(ui)
            .filter(|(fault, _)| fault.square() == Some(square))
            .map(|(fault, _)| format!("Warning: {}.", fault.message()))
            .collect()
    }

    pub fn draw_marks(&self, ui: &Ui, view: &BoardView) {
        let marks = self.all(ui).filter_map(|(fault, colour)| Some((fault.square()?, colour)));
        for (square, colour) in
            marks.filter(|(square, _)| view.painter.clip_rect().intersects(view.rect(*square))).take(MOST_MARKED)
        {
            view.outline(square, 2.0, colour);
            let pen = figure_pen(view, view.centre(square)).moved([0.24, -0.24]).scaled(0.48);
            pen.polygon(&[[0.0, -0.5], [0.55, 0.45], [-0.55, 0.45]], colour);
            pen.line(&[[0.0, -0.18], [0.0, 0.14]], 0.12, palette(ui).on_strong);
            pen.disc([0.0, 0.3], 0.07, palette(ui).on_strong);
        }
    }

    /// Lists them, and gives the square of the one that was clicked.
    pub fn show_list(&self, ui: &mut Ui) -> Option<Square> {
        let count = self.all(ui).count();
        section(ui, &if count == 0 { "No warnings".to_owned() } else { format!("Warnings: {count}") });
        let mut clicked = None;
        for (fault, colour) in self.all(ui).take(MOST_LISTED).collect::<Vec<_>>() {
            let text = egui::RichText::new(capitalised(&fault.to_string())).small().color(colour);
            if ui.add(egui::Button::new(text).wrap().frame_when_inactive(false)).clicked() {
                clicked = fault.square();
            }
        }
        if count > MOST_LISTED {
            note(ui, format!("and {} more", count - MOST_LISTED));
        }
        clicked
    }
}
