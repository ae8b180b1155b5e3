//! Finding puzzles in games between computers.

use jiff::civil::Date;

use super::idea::{Idea, Solved};
use super::solving::{Aim, BestPlay};
use super::{About, Puzzle, SOLVER};
use crate::common::dice::Dice;
use crate::common::player::{ByPlayer, Headcount};
use crate::play::scorecard::daily_id;
use crate::play::strength::Strength;
use crate::race::computer::Brain;
use crate::race::files::question::{Position, TurnQuestion};
use crate::race::files::record::Setup;
use crate::race::maps::bundled::{BundledMap, MAPS, standard_setup};
use crate::rules::{GameState, Ignore, Phase, Preset, Round};

/// A game is searched for puzzles up to this turn.
const MOST_TURNS: u32 = 20;
/// Easy makes slips by chance, so it is asked this many times.
const EASY_TRIES: u64 = 8;

/// The games of one map under one set of rules.
pub struct Mine {
    setup: Setup,
    brain: Brain,
}

impl Mine {
    pub fn new(map: &BundledMap, preset: Preset) -> Self {
        let setup = Setup { map: map.load(), rules: preset.rules(), ..standard_setup(0) };
        Self { brain: Brain::new(&setup.start()), setup }
    }

    /// The puzzles in the game with this seed. A position is found once for each idea that it shows.
    pub fn dig(&self, seed: u64) -> Vec<Puzzle> {
        let mut game = Setup { seed, ..self.setup.clone() }.start().reshuffling_in_order_of_play();
        let mut opening = game.clone();
        let mut puzzles = Vec::new();
        while game.turn() <= MOST_TURNS
            && let Some(step) = game.chance().or_else(|| self.brain.decide(&game, Strength::Medium))
        {
            if game.phase() == Phase::Play(game.first_player()) {
                opening = game.clone();
            }
            if game.phase() == Phase::Play(SOLVER) && game.rounds_left() > 1 {
                puzzles.extend(self.examine(&opening, &game));
            }
            game.begin(&step).expect("chance and the computer take only legal steps");
            game.finish_round(&mut Ignore);
        }
        puzzles
    }

    /// `opening` is `game` before any card of this round was played.
    fn examine(&self, opening: &GameState, game: &GameState) -> Vec<Puzzle> {
        let values = self.brain.solve(game);
        let aim = if values.iter().any(|value| value.is_win()) { Aim::Win } else { Aim::Survive };
        let right: Vec<usize> = (0..values.len()).filter(|&index| aim.is_met_by(values[index])).collect();
        let [answer] = right[..] else { return Vec::new() };

        let question = self.question(opening, game);
        let line = BestPlay::after(&self.brain, game, answer);
        let solved = Solved { brain: &self.brain, question: &question, game, aim, answer, line: &line };
        // The cards' captions give away whatever happens in this round.
        let is_deep = match aim {
            Aim::Win => line.rounds() > 1,
            Aim::Survive => solved.refutations().iter().any(|line| line.rounds() > 1),
        };
        if !is_deep {
            return Vec::new();
        }
        let puzzle = |idea: Idea| {
            let map = self.setup.map.name.clone();
            let about = About {
                id: format!("{:08x}", Dice::new(0, &question.to_json().to_string(), 0).seed() as u32),
                chapter: idea.chapter(),
                title: format!("{} on {map}", if aim == Aim::Win { "Win" } else { "Survive" }),
                map,
                aim,
                answer,
                grade: grade(&self.brain, &question, answer),
                idea: idea.words().to_owned(),
                lesson: None,
            };
            Puzzle { about, question: question.clone() }
        };
        solved.ideas().into_iter().map(puzzle).collect()
    }

    fn question(&self, opening: &GameState, game: &GameState) -> TurnQuestion {
        let first = opening.first_player();
        let hands = ByPlayer::from_fn(Headcount::Two, |player| opening.hand(player));
        let led = game.round().card(first).and_then(|led| hands[first].iter().position(|&card| card == led));
        let round = Round::new(opening.round().robots, first);
        let position = Position { map: (*self.setup.map.value).clone(), rules: self.setup.rules, round };
        TurnQuestion { position, hands, rounds_left: game.rounds_left(), led }
    }
}

/// The weakest computer that plays the answer. Easy must do so more often than by a slip.
pub fn grade(brain: &Brain, question: &TurnQuestion, answer: usize) -> Strength {
    let game = question.game();
    let finds = |level, seed| brain.card_with_dice(&game, SOLVER, level, seed) == answer;
    if (0..EASY_TRIES).filter(|&seed| finds(Strength::Easy, seed)).count() >= 3 {
        Strength::Easy
    } else if finds(Strength::Medium, 0) {
        Strength::Medium
    } else {
        Strength::Hard
    }
}

/// That day's puzzle, which is never one that easy solves. The maps take turns, so no two days running share one.
pub fn daily(date: Date) -> Puzzle {
    let day = (date.duration_since(Date::MIN).as_hours() / 24) as usize;
    let mine = Mine::new(&MAPS[day % MAPS.len()], Preset::Lab);
    let id = daily_id(date);
    let mut dice = Dice::new(0, &id, 0);
    loop {
        let mut puzzles = mine.dig(dice.seed()).into_iter();
        if let Some(mut puzzle) = puzzles.find(|puzzle| puzzle.about.grade > Strength::Easy) {
            puzzle.about.id = id;
            return puzzle;
        }
    }
}
