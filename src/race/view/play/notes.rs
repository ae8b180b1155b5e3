//! The log, a clicked square's explanation, and the review.

use std::sync::Arc;

use egui::{ScrollArea, Ui};

use super::request::Request;
use super::scene::Scene;
use crate::common::job::Query;
use crate::play::table::Flow;
use crate::race::computer::Brain;
use crate::race::computer::review::{Review, review};
use crate::race::narration;
use crate::race::view::{self, board};
use crate::rules::Square;
use crate::widgets::canvas::BoardView;
use crate::widgets::controls::{job_progress, note};
use crate::widgets::desk::Desk;
use crate::widgets::log;
use crate::widgets::theme::palette;

#[derive(Default)]
pub struct Notes {
    /// A clicked square, whose explanation stays up.
    inspected: Option<Square>,
    review: Query<Review>,
}

impl Notes {
    pub fn shows_review(&self) -> bool {
        self.review.is_asked()
    }

    pub fn ask_for_review(&mut self, scene: Scene, brain: &Arc<Brain>, desk: &Desk) {
        let brain = brain.clone();
        let history = scene.table.history().clone();
        self.review = Query::asked(desk.spawn(move |progress| review(&brain, &history, progress)));
    }

    pub fn collect(&mut self, desk: &mut Desk) {
        desk.unless_crashed(self.review.poll());
    }

    /// A review lasts only as long as the finished game that it is about.
    pub fn leave_position(&mut self, scene: Scene) {
        self.inspected = None;
        if self.shows_review() && scene.record().outcome().is_none() {
            self.review = Query::default();
        }
    }

    /// Explains the square under the pointer, and takes a click on one. Nothing covers the board while it moves.
    pub fn inspect(&mut self, ui: &Ui, view: &BoardView, scene: Scene) {
        if !scene.animation.is_over() {
            return;
        }
        board::explain_squares(view, scene.game.arena());
        if view.clicked.is_some() {
            self.inspected = view.clicked.filter(|&square| self.inspected != Some(square));
        }
        if let Some(square) = self.inspected {
            view.outline(square, 2.5, palette(ui).text);
        }
    }

    pub fn show_log(&mut self, ui: &mut Ui, scene: Scene) -> Option<Request> {
        if let Some(square) = self.inspected {
            ScrollArea::vertical().id_salt("square").show(ui, |ui| {
                ui.label(narration::square_explained(scene.game.arena(), square));
                note(ui, "Click the square again to see the log.");
            });
            None
        } else {
            // A round that is being played for the first time keeps its ending to itself.
            let table = scene.table;
            let is_first_time = !table.history().has_future() && table.flow() != Flow::LookingBack;
            let lines = if is_first_time { table.log_so_far() } else { table.log() };
            log::of_table(ui, table, lines.len()).map(Request::ShowLine)
        }
    }

    /// Gives a moment to go to.
    pub fn show_review(&mut self, ui: &mut Ui, scene: Scene) -> Option<usize> {
        let mut moment = None;
        let mut closes = false;
        if let Some(job) = self.review.job() {
            closes = job_progress(ui, job, "moves");
        } else if let Some(found) = self.review.answer() {
            closes = ui.horizontal(|ui| ui.heading("Review").union(ui.button("Close")).clicked()).inner;
            moment = view::review::show(ui, found, scene.setup().names(), scene.table.history().cursor());
        }
        if closes {
            self.review = Query::default();
        }
        moment
    }
}
