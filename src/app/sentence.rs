//! The line above the board, which always says who must do what.

use egui::{Color32, Ui};

use super::{Flow, Race};
use crate::race::narration;
use crate::rules::{Phase, Player, Preview};
use crate::widgets::theme::palette;

impl Race {
    pub(super) fn sentence(&self, ui: &Ui, preview: Option<&Preview>) -> (String, Color32) {
        let colours = palette(ui);
        let past = if self.record.history.has_future() && self.flow != Flow::Replaying { "Looking back. " } else { "" };
        let stopped = matches!(self.flow, Flow::Paused | Flow::LookingBack) && self.animation.is_over();
        let text = match self.phase_showing() {
            Phase::Over(outcome) => {
                return (narration::verdict(outcome, self.record.setup.names()), colours.player(outcome.winner()));
            }
            _ if self.has_ended() && self.animation.is_over() => "The cards are played, and nobody has won.".into(),
            _ if self.refusal.is_some() => return (self.refusal.unwrap_or_default().into(), colours.warning),
            _ if stopped && self.chooser().is_none() && !self.thinking.is_choosing() => {
                format!(
                    "{} Step goes on to {}.",
                    if past.is_empty() { "Paused." } else { past.trim() },
                    self.next_thing()
                )
            }
            Phase::Place(player) | Phase::Play(player) if self.chooser() == Some(player) => {
                format!("{past}{}", self.prompt(player, preview))
            }
            Phase::Place(player) | Phase::Play(player) if self.animation.is_over() => {
                format!("{} is thinking…", self.name(player))
            }
            Phase::Move(player) => match self.game.round().card(player) {
                Some(card) => format!("{} carries out {card}.", self.name(player)),
                None => String::new(),
            },
            Phase::Locations => "The squares act on the robots.".into(),
            Phase::Lasers => "The robots fire.".into(),
            _ => self.log[..self.told].last().map(|(_, line)| line.text.clone()).unwrap_or_default(),
        };
        (text, colours.text)
    }

    fn next_thing(&self) -> String {
        match self.game.phase() {
            Phase::Draw => "the opening draw".into(),
            Phase::Place(player) => format!("{}'s corner", self.name(player)),
            Phase::Deal => "the deal".into(),
            Phase::Play(player) => format!("{}'s card", self.name(player)),
            Phase::Move(player) => format!("{}'s move", self.name(player)),
            Phase::Locations => "the squares' actions".into(),
            Phase::Lasers => "the lasers".into(),
            Phase::Verdict | Phase::Over(_) => "the verdict".into(),
        }
    }

    fn prompt(&self, player: Player, preview: Option<&Preview>) -> String {
        let (name, other) = (self.name(player), self.name(player.other()));
        match (self.game.phase(), self.game.round().card(player.other()), &self.thinking.hint) {
            (Phase::Place(_), ..) if self.corner.is_some() => format!("{name}, click an arrow to face that way."),
            (Phase::Place(_), ..) if self.game.first_player() == player => {
                format!("{name} won the draw. {name}, click a corner to start from.")
            }
            (Phase::Place(_), ..) => format!("{name}, click one of the two lit corners."),
            _ if !self.shows_hand(player) => {
                format!("{name}, take the mouse and click Show my cards. {other}, look away.")
            }
            (_, _, Some(hint)) => format!("Hint for {name}. {}", hint.why),
            (_, Some(card), _) => format!("{other} played {card}. {name}, choose a card."),
            _ if preview.is_some() => format!("{name}, choose a card. What happens also depends on {other}'s reply."),
            _ => format!("{name}, choose a card."),
        }
    }
}
