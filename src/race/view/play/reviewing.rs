//! The race's page while it is reviewed: the work in progress, the panel, and a mistake on the board.

use std::sync::Arc;

use egui::Ui;

use super::scene::Scene;
use crate::common::job::Query;
use crate::play::review::{Mistake, Review};
use crate::race::computer::Brain;
use crate::race::computer::review::review;
use crate::race::files::record::Record;
use crate::race::view::preview;
use crate::rules::CardId;
use crate::widgets::canvas::BoardView;
use crate::widgets::controls::job_progress;
use crate::widgets::desk::Desk;
use crate::widgets::review::{Request, ReviewPanel};

#[derive(Default)]
pub struct Reviewing(Query<Review<CardId>>);

impl Reviewing {
    pub fn start(record: &Record, brain: &Arc<Brain>, desk: &Desk) -> Self {
        let brain = brain.clone();
        let record = record.clone();
        Self(Query::asked(desk.spawn(move |progress| review(&brain, &record, progress))))
    }

    pub fn is_on(&self) -> bool {
        self.0.is_asked()
    }

    pub fn collect(&mut self, desk: &mut Desk) {
        desk.unless_crashed(self.0.poll());
    }

    /// The mistake that is about to be made, at the moment that is showing.
    pub fn mistake(&self, scene: Scene) -> Option<&Mistake<CardId>> {
        self.0.answer()?.mistake_at(scene.table.history().cursor()).filter(|_| scene.is_at_rest())
    }

    pub fn show_panel(&self, ui: &mut Ui, scene: Scene) -> Option<Request> {
        if let Some(job) = self.0.job() {
            ui.heading("Review");
            return job_progress(ui, job, "cards").then_some(Request::Close);
        }
        let cursor = scene.table.history().cursor();
        ReviewPanel { review: self.0.answer()?, names: scene.setup().names(), cursor }.show(ui)
    }

    pub fn draw(&self, view: &BoardView, scene: Scene) {
        let Some(mistake) = self.mistake(scene) else { return };
        let preview =
            |card| scene.game.preview(scene.game.hand_ids(mistake.player).iter().position(|&held| held == card)?);
        if let (Some(played), Some(better)) = (preview(mistake.played), preview(mistake.better)) {
            let names = [mistake.played, mistake.better].map(|card| scene.game.card(card).action().name());
            preview::draw_choice(view, [&played, &better], names);
        }
    }
}
