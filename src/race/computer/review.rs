//! Looking back over a game: who stood better in each round, and which cards threw that away.

use super::{Brain, Knowledge, best};
use crate::common::job::Progress;
use crate::play::history::History;
use crate::rules::{Card, GameState, Phase, Player, Step};

/// How much advantage a card must give up, on the scale from -1 to 1, to be marked, and to be called grave.
const BLUNDER: f32 = 0.12;
const GRAVE: f32 = 0.35;

#[derive(Clone, Debug, Default)]
pub struct Review {
    /// One for each round, and one more for the end of a finished game.
    pub standings: Vec<Standing>,
    pub blunders: Vec<Blunder>,
}

/// How things stood as a round opened.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub moment: usize,
    /// From 1 (player 1 has won) to -1.
    pub advantage: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Blunder {
    /// Just before the card was played.
    pub moment: usize,
    /// Counted from 1 through the whole game.
    pub round: usize,
    pub player: Player,
    pub played: Card,
    pub better: Card,
    pub grave: bool,
}

/// Judges each card by what its player could know. A cancelled review stops where it is.
pub fn review(brain: &Brain, history: &History<GameState>, progress: &Progress) -> Review {
    let for_player_one = |player: Player, advantage: f32| if player == Player::One { advantage } else { -advantage };
    let mut review = Review::default();
    progress.set_total(history.steps().len() as u64);
    for (moment, step) in history.steps().iter().enumerate().take_while(|_| !progress.is_cancelled()) {
        progress.advance();
        let Step::Play { player, card } = *step else { continue };
        let game = history.state_at(moment);
        let values = brain.values(&Knowledge::of(&game, player));
        let better = best(&values);
        if game.first_player() == player {
            review.standings.push(Standing { moment, advantage: for_player_one(player, values[better].advantage()) });
        }
        let Some(played) = game.hand_ids(player).iter().position(|&held| held == card) else { continue };
        let threw_away_win = values[better].is_win() && !values[played].is_win();
        let walked_into_loss = values[played].is_loss() && !values[better].is_loss();
        let given_up = values[better].advantage() - values[played].advantage();
        let grave = threw_away_win || walked_into_loss || given_up >= GRAVE;
        if grave || given_up >= BLUNDER {
            let round = review.standings.len();
            let hand = game.hand(player);
            review.blunders.push(Blunder { moment, round, player, played: hand[played], better: hand[better], grave });
        }
    }
    let moment = history.steps().len();
    if let Phase::Over(outcome) = history.state_at(moment).phase() {
        review.standings.push(Standing { moment, advantage: for_player_one(outcome.winner(), 1.0) });
    }
    review
}
