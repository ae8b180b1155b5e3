//! Computer players. They choose cards only from [`Knowledge`], and count positions, never time.

pub mod advice;
mod distance;
pub mod duel;
mod estimate;
mod futures;
mod graph;
mod knowledge;
mod lines;
mod reason;
pub mod review;
pub mod rival;
mod sampler;
mod search;
mod seen;
mod taste;
pub mod turning_point;

use std::sync::OnceLock;

use arrayvec::ArrayVec;
use distance::Course;
use enum_map::EnumMap;
use knowledge::DecisionDice;
pub use knowledge::Knowledge;
pub use lines::Line;
use lines::Rehearsal;
use sampler::Sampler;
pub use search::Value;
use search::{Depth, Judge, Wanted};
pub use seen::Seen;
use taste::Taste;

use crate::common::dice::Dice;
use crate::common::grid::Grid;
use crate::common::player::ByPlayer;
use crate::play::strength::Strength;
use crate::rules::reach::Reach;
use crate::rules::{
    Arena, Board, Card, CardAction, Direction, GameState, Hand, HouseRules, Ignore, Phase, Player, Preview, Robot,
    Round, Square, Step,
};

/// How often, in a hundred, `easy` mixes up left and right, and how often it overlooks its best card.
const EASY_SLIPS: usize = 20;

/// What the computer has worked out about one map, deck and set of rules. Many games and threads can share it.
pub struct Brain {
    board: Board,
    rules: HouseRules,
    mix: EnumMap<CardAction, usize>,
    reach: OnceLock<Reach>,
    /// The course to a flag on each square.
    courses: Grid<OnceLock<Box<Course>>>,
}

impl Brain {
    /// This is quick: the tables are made when they are first needed.
    pub fn new(game: &GameState) -> Self {
        let Arena { board, rules } = game.arena();
        Self {
            board: board.clone(),
            rules,
            mix: game.deck().mix(),
            reach: OnceLock::new(),
            courses: Grid::from_fn(board.size(), |_| OnceLock::new()),
        }
    }

    /// The step that `level` takes for the first of those who must choose.
    pub fn decide(&self, game: &GameState, level: Strength) -> Option<Step> {
        self.choose(&Seen::by(*game.choosers().first()?, game), level)
    }

    /// What `hard` makes of each card in the hand.
    pub fn values(&self, known: &Knowledge) -> Hand<Value> {
        self.values_to(known, Depth::Beyond, Wanted::EveryCard)
    }

    /// The value of each card of whoever is to play, with both hands in sight. Forced results in the turn are exact.
    pub fn solve(&self, game: &GameState) -> Hand<Value> {
        self.solve_for(game, Wanted::EveryCard)
    }

    /// The place of the card that [`Self::solve`] values most: it wins soonest, or loses latest.
    pub fn surest_card(&self, game: &GameState) -> usize {
        best(&self.solve_for(game, Wanted::BestCard))
    }

    fn solve_for(&self, game: &GameState, wanted: Wanted) -> Hand<Value> {
        let Phase::Play(player) = game.phase() else { return Hand::new() };
        let known = Knowledge::of_this_turn(game, player, DecisionDice::new(0)).with_hands_in_sight(game);
        self.values_to(&known, Depth::Turn, wanted)
    }

    /// The place of the card that `level` would play if its dice had this seed.
    pub fn card_with_dice(&self, game: &GameState, player: Player, level: Strength, seed: u64) -> usize {
        self.choose_in(game, player, level, DecisionDice::new(seed))
    }

    /// About how many rounds a robot needs to reach its flag, by way of the pad if it must, with ordinary hands and
    /// damage counted as delay. `None` if it has no route. The first call for a flag makes its table; the rest look it up.
    pub fn rounds_from_flag(&self, robot: Robot) -> Option<u32> {
        self.course(robot).is_open_to(robot).then(|| self.distance(robot).round() as u32)
    }

    /// Each corner has two facings, and `pick` counts through them all.
    fn any_start(&self, corners: &[Square], pick: usize) -> Option<(Square, Direction)> {
        let corner = *corners.get(pick / 2)?;
        Some((corner, self.board.facings_from(corner)[pick % 2]))
    }

    fn best_start(&self, corners: &[Square], mut dice: Dice) -> Option<(Square, Direction)> {
        let mut starts: ArrayVec<(Square, Direction), 8> = ArrayVec::new();
        for &corner in corners {
            for facing in self.board.facings_from(corner) {
                starts.push((corner, facing));
            }
        }
        // Equal starts, as on a symmetrical map, are chosen among by chance.
        dice.shuffle(&mut starts);
        let cost = |&(corner, facing): &(Square, Direction)| {
            let robot = Robot::new(corner, facing, 0, self.board.opposite(corner));
            (self.distance(robot) * 20.0).round() as i32
        };
        starts.into_iter().min_by_key(cost)
    }

    /// The index in the hand of the card that `level` plays. Each level is told only as much as it uses.
    #[inline(always)]
    fn choose_in(&self, game: &GameState, player: Player, level: Strength, dice: DecisionDice) -> usize {
        match level {
            Strength::Random => dice.pick(game, player, game.hand_ids(player).len()),
            Strength::Easy => self.careless_line(&Knowledge::of_this_turn(game, player, dice), None)[0],
            Strength::Medium => self.search(&Knowledge::of_this_turn(game, player, dice), Depth::Round),
            Strength::Hard => self.search(&Knowledge::of(game, player), Depth::Beyond),
        }
    }

    fn search(&self, known: &Knowledge, depth: Depth) -> usize {
        best(&self.values_to(known, depth, Wanted::BestCard))
    }

    /// Against one rival the cards are searched, and against more they are sampled.
    fn values_to(&self, known: &Knowledge, depth: Depth, wanted: Wanted) -> Hand<Value> {
        match known.lone_rival() {
            Some(rival) => Judge::new(self.arena(), self.reach(), self.courses_of(&known.round), known.player, rival)
                .values(known, depth, wanted),
            None if depth == Depth::Round => Sampler::of_round(self, known).card_values(),
            None => Sampler::of_turn(self, known).card_values(),
        }
    }

    /// The program that `level` commits.
    fn program(&self, known: &Knowledge, level: Strength) -> Line {
        let robot = known.round.robots[known.player];
        let rounds = known.rounds_left.into();
        match level {
            Strength::Random => {
                let mut places: Hand<usize> = (0..known.hand.len()).collect();
                known.dice().sample(&mut places, rounds).iter().copied().collect()
            }
            Strength::Easy => self.careless_line(known, None),
            Strength::Medium => Rehearsal::new(self, robot, &known.hand, rounds).best().line,
            Strength::Hard => Sampler::of_turn(self, known).best_program().0,
        }
    }

    /// Easy's card or program. It chooses a card at a time, from where the last one would leave it.
    fn careless_line(&self, known: &Knowledge, taste: Option<&Taste>) -> Line {
        let mut dice = known.dice();
        let mut round = known.round;
        let mut line = Line::new();
        let rounds = if self.rules.has_programs() { known.rounds_left } else { 1 };
        for _ in 0..rounds {
            let robot = round.robots[known.player];
            let liking = |card| match taste {
                Some(taste) => taste.liking(&Preview::alone(self.arena(), round, known.player, card), &self.board),
                None => 0.0,
            };
            let place = self.careless_card(robot, &known.hand, &line, liking, &mut dice);
            round.robots[known.player] = self.arena().play_alone(known.player, robot, known.hand[place], &mut Ignore);
            line.push(place);
        }
        line
    }

    /// Follows its course as though alone on the board, with a beginner's slips. The `spent` places are not chosen.
    fn careless_card(
        &self,
        robot: Robot,
        hand: &[Card],
        spent: &[usize],
        liking: impl Fn(Card) -> f32,
        dice: &mut Dice,
    ) -> usize {
        let mirrored = dice.percent(EASY_SLIPS);
        let hasty = dice.percent(EASY_SLIPS);
        let imagined = |card: Card| match card.action() {
            CardAction::TurnLeft if mirrored => CardAction::TurnRight,
            CardAction::TurnRight if mirrored => CardAction::TurnLeft,
            action => action,
        };
        let leg = self.course(robot).leg(robot);
        let landings = leg.landings(self.reach(), robot);
        let costs: Hand<f32> = hand.iter().map(|&card| leg.after(landings, imagined(card)) - liking(card)).collect();
        let mut ranked: Hand<usize> = (0..hand.len()).filter(|place| !spent.contains(place)).collect();
        ranked.sort_by(|&a, &b| costs[a].total_cmp(&costs[b]));
        ranked.get(usize::from(hasty)).copied().unwrap_or(0)
    }

    fn distance(&self, robot: Robot) -> f32 {
        self.course(robot).leg(robot).from(robot.at(), robot.facing())
    }

    fn arena(&self) -> Arena<'_> {
        Arena { board: &self.board, rules: self.rules }
    }

    fn reach(&self) -> &Reach {
        self.reach.get_or_init(|| Reach::new(self.arena(), self.mix))
    }

    fn course(&self, robot: Robot) -> &Course {
        let flag = robot.destination();
        self.courses[flag].get_or_init(|| Box::new(Course::to(flag, self.arena(), self.reach(), self.mix)))
    }

    fn courses_of(&self, round: &Round) -> ByPlayer<&Course> {
        round.robots.map(|robot| self.course(robot))
    }
}

/// The index of the first of the highest values.
fn best(values: &[Value]) -> usize {
    (0..values.len()).reduce(|best, index| if values[index] > values[best] { index } else { best }).unwrap_or(0)
}
