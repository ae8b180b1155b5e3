//! A mistake of the race's review, on the board.

use super::scene::Scene;
use crate::play::review::Mistake;
use crate::race::view::preview;
use crate::rules::CardId;
use crate::widgets::canvas::BoardView;
use crate::widgets::review::Reviewing;

/// The mistake that is about to be made, at the moment that is showing.
pub fn mistake<'a>(reviewing: &'a Reviewing<CardId>, scene: Scene) -> Option<&'a Mistake<CardId>> {
    reviewing.mistake_at(scene.table.history().cursor()).filter(|_| scene.is_at_rest())
}

pub fn draw(reviewing: &Reviewing<CardId>, view: &BoardView, scene: Scene) {
    let Some(mistake) = mistake(reviewing, scene) else { return };
    let preview = |card| scene.game.preview(scene.game.hand_ids(mistake.player).iter().position(|&held| held == card)?);
    if let (Some(played), Some(better)) = (preview(mistake.played), preview(mistake.better)) {
        let names = [mistake.played, mistake.better].map(|card| scene.game.card(card).action().name());
        preview::draw_choice(view, [&played, &better], names);
    }
}
