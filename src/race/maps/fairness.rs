//! How a map plays, found by letting medium computers race on it from the corners in every arrangement.

use crate::common::grid::Grid;
use crate::common::job::Progress;
use crate::common::player::ByPlayer;
use crate::common::stats::Share;
use crate::play::duel::Duel;
use crate::play::strength::Strength;
use crate::race::computer::Brain;
use crate::race::computer::duel::{Corners, Counter, Racing, Tally, arrangements};
use crate::race::files::record::Setup;
use crate::rules::{Board, Event, Headcount, Player, Square};

pub const CORNER_NAMES: [&str; 4] = ["north-west", "north-east", "south-east", "south-west"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub racers: Headcount,
    pub games: u64,
    pub rounds: u64,
    /// Wins out of the finished games that started there, in the order of [`CORNER_NAMES`].
    pub corners: [Share; 4],
    /// Finished games won by whoever won the opening draw.
    pub starter: Share,
    /// Games that ended at a flag, and games that ended in a fall or with a robot out of health.
    pub flags: u64,
    pub knockouts: u64,
    /// The games in which one robot ran into another or shot it.
    pub contact: Share,
    pub contact_rounds: u64,
    pub reboots: u64,
    /// How often a robot entered each square.
    pub traffic: Grid<u64>,
    /// Health lost on each square. A fall counts as one point.
    pub damage: Grid<u64>,
    /// How often a robot on each square was in a collision or was shot.
    pub contact_squares: Grid<u64>,
}

/// Plays at least `games` under the set-up's rules, rounded up so that each arrangement gets as many.
/// `None` if cancelled, or if [`Setup::check`] refuses the set-up.
pub fn analyse(setup: &Setup, games: u64, progress: &Progress) -> Option<Report> {
    let racers = setup.racers();
    let games = games.max(1).div_ceil(arrangements(racers)).saturating_mul(arrangements(racers));
    let brain = Brain::new(&setup.start());
    let racing = Racing::new(setup, &brain, Corners::InTurn, Survey::new(&setup.map.value, racers));
    let played = Duel { levels: ByPlayer::same(racers, Strength::Medium), games }.play(&racing, progress).ok()?;
    let Survey { tally, corners, starter, traffic, damage, contact_squares, .. } = played.contest.counter;
    (played.score.games == games).then_some(Report {
        racers,
        games,
        rounds: tally.rounds,
        corners,
        starter,
        flags: tally.by_destination,
        knockouts: starter.tries - tally.by_destination,
        contact: Share::new(tally.contact, games),
        contact_rounds: tally.contact_rounds,
        reboots: tally.reboots,
        traffic,
        damage,
        contact_squares,
    })
}

/// What is counted for a [`Report`] while the games are played.
#[derive(Clone)]
struct Survey {
    tally: Tally,
    corners: [Share; 4],
    starter: Share,
    traffic: Grid<u64>,
    damage: Grid<u64>,
    contact_squares: Grid<u64>,
    corner_squares: [Square; 4],
    /// In the game being played: who won the draw, and where each robot started.
    drew_first: Player,
    starts: ByPlayer<Square>,
}

impl Survey {
    fn new(board: &Board, racers: Headcount) -> Self {
        let zeros = || Grid::filled(board.size(), 0);
        let corner_squares = board.corners();
        Self {
            tally: Tally::default(),
            corners: [Share::default(); 4],
            starter: Share::default(),
            traffic: zeros(),
            damage: zeros(),
            contact_squares: zeros(),
            corner_squares,
            drew_first: Player::One,
            starts: ByPlayer::same(racers, corner_squares[0]),
        }
    }

    fn count_win(&mut self, winner: Player) {
        self.starter.record(winner == self.drew_first);
        for (share, corner) in self.corners.iter_mut().zip(self.corner_squares) {
            if let Some(player) = self.starts.find(|&start| start == corner) {
                share.record(player == winner);
            }
        }
    }
}

impl Counter for Survey {
    #[inline(always)]
    fn count(&mut self, event: Event) {
        self.tally.count(event);
        if let Some(at) = event.contact() {
            self.contact_squares[at] += 1;
        }
        match event {
            Event::Drew { first, .. } | Event::DrewPlace { player: first, place: 1, .. } => self.drew_first = first,
            Event::Placed { player, robot } => self.starts[player] = robot.at(),
            Event::Moved { from, way, .. } => self.traffic[from.step(way)] += 1,
            Event::Damaged { at, amount, .. } => self.damage[at] += u64::from(amount.unsigned_abs()),
            Event::Fell { at, .. } => self.damage[at] += 1,
            Event::Ended { outcome } => self.count_win(outcome.winner()),
            _ => {}
        }
    }

    fn absorb(&mut self, other: &Self) {
        self.tally.absorb(&other.tally);
        self.starter.add(other.starter);
        for (sum, more) in self.corners.iter_mut().zip(other.corners) {
            sum.add(more);
        }
        add_counts(&mut self.traffic, &other.traffic);
        add_counts(&mut self.damage, &other.damage);
        add_counts(&mut self.contact_squares, &other.contact_squares);
    }
}

fn add_counts(sums: &mut Grid<u64>, more: &Grid<u64>) {
    for (sum, more) in sums.cells_mut().iter_mut().zip(more.cells()) {
        *sum += more;
    }
}

impl Report {
    pub fn mean_rounds(&self) -> f64 {
        self.rounds as f64 / self.games.max(1) as f64
    }

    /// How the games ended, as shares of them all.
    pub fn endings(&self) -> [(&'static str, Share); 3] {
        let unfinished = self.games - self.flags - self.knockouts;
        [("at a flag", self.flags), ("by knockout", self.knockouts), ("unfinished", unfinished)]
            .map(|(name, games)| (name, Share::new(games, self.games)))
    }

    /// What each corner would win on a fair map.
    pub fn even_share(&self) -> f64 {
        1.0 / self.racers.get() as f64
    }

    /// The report in a sentence. A corner is called unfair only when its whole interval is over five points from even.
    pub fn verdict(&self) -> String {
        let named = || CORNER_NAMES.into_iter().zip(self.corners);
        if self.starter.tries == 0 {
            "No game finished.".into()
        } else if let Some((name, _)) = named().find(|(_, share)| share.interval().low > self.even_share() + 0.05) {
            format!("The {name} corner has an advantage.")
        } else if let Some((name, _)) = named().find(|(_, share)| share.interval().high < self.even_share() - 0.05) {
            format!("The {name} corner is at a disadvantage.")
        } else {
            "All four corners look fair.".into()
        }
    }
}
