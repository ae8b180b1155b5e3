//! Iterative alpha-beta over the real rules, within a budget of positions.
//!
//! A turn can be several actions, so a value changes sign only when the player to move changes.

use std::cmp::Reverse;

use super::blows::finishing_blow;
use super::candidates::Candidate;
use super::evaluate::{PROVEN, Value, WIN, evaluate};
use super::replies::{self, Reply};
use super::table::{Entry, Key, Table};
use super::turn::Turn;
use crate::common::job::Progress;
use crate::dastan::rules::{Action, Cell, Piece, Position, Side, Slot};

/// How many plies of attacks are followed past the horizon.
const ATTACK_PLIES: i8 = 3;
/// The least depth at which a position is worth the cost of its key.
const TABLE_DEPTH: i8 = 2;
/// What a draw is worth to the searcher, who would rather play on from a little behind.
const DRAW: Value = -1_500;

/// How many of the most promising turns are searched at that depth.
const fn shortlist_length(depth: u8) -> usize {
    match depth {
        ..=1 => usize::MAX,
        2 => 120,
        3 => 50,
        4.. => 24,
    }
}

/// The budget has run out, or the search was cancelled.
struct Stopped;

/// A move in the tree.
#[derive(Clone, Copy)]
struct Choice {
    reply: Reply,
    attacks: bool,
    promise: i32,
}

/// The values that still matter: anything at or below `alpha` is no better, and `beta` is already too good.
#[derive(Clone, Copy)]
struct Window {
    alpha: Value,
    beta: Value,
}

impl Window {
    /// Asks only whether a value is above `alpha`.
    fn probe(alpha: Value) -> Self {
        Self { alpha, beta: alpha + 1 }
    }
}

pub struct Search<'a> {
    searcher: Side,
    budget: u64,
    positions: u64,
    progress: &'a Progress,
    table: Table,
    /// The choices of every position on the current line, each position's after its parent's.
    choices: Vec<Choice>,
    /// How often a piece going to a square has refuted something.
    refutations: Vec<[i32; Cell::TABLE]>,
}

impl<'a> Search<'a> {
    pub fn new(searcher: Side, budget: u64, progress: &'a Progress) -> Self {
        let table = Table::for_positions(budget);
        let refutations = vec![[0; Cell::TABLE]; Piece::TABLE];
        Self { searcher, budget, positions: 0, progress, table, choices: Vec::new(), refutations }
    }

    pub fn positions(&self) -> u64 {
        self.positions
    }

    pub fn best(&mut self, mut turns: Vec<Candidate>, most_depth: u8) -> Option<Candidate> {
        let player = self.searcher;
        for turn in &mut turns {
            turn.value = self.judge(player, &turn.after) + turn.bias;
        }
        turns.sort_by_key(|turn| Reverse(turn.value));
        for depth in 1..=most_depth {
            let (searched, finished) = self.rank(&mut turns, shortlist_length(depth), depth as i8);
            // The earlier best comes first, so even part of a pass can only improve on it. Ties keep their order.
            turns[..searched].sort_by_key(|turn| Reverse(turn.value));
            if !finished && searched > 0 && turns[0].value < -PROVEN {
                // All that were reached lose, so the best of the rest can be no worse.
                turns.rotate_left(searched);
            }
            if !finished || turns.len() < 2 || turns[0].value.abs() > PROVEN {
                break;
            }
        }
        turns.into_iter().next()
    }

    #[inline]
    fn judge(&self, player: Side, position: &Position) -> Value {
        let is_draw = position.outcome().is_some_and(|outcome| outcome.winner.is_none());
        let draw = if player == self.searcher { DRAW } else { -DRAW };
        if is_draw { draw } else { evaluate(position, player) }
    }

    /// Values the first `length` turns in order, and more while they all lose. Says how many, and whether it finished.
    fn rank(&mut self, turns: &mut [Candidate], length: usize, depth: i8) -> (usize, bool) {
        let player = self.searcher;
        let mut best = -2 * WIN;
        for (searched, turn) in turns.iter_mut().enumerate() {
            if searched >= length && best > -PROVEN {
                return (searched, true);
            }
            // The shortlist needs true values. After it is drawn up, it is enough to know that a turn is no better.
            let floor = if depth == 1 { -2 * WIN } else { best - turn.bias };
            let window = Window { alpha: floor, beta: 2 * WIN };
            let found = if depth == 1 || searched == 0 {
                self.value_to(player, &turn.after, depth - 1, window)
            } else {
                self.probe_then_search(player, &turn.after, depth - 1, 0, window)
            };
            let Ok(value) = found else { return (searched, false) };
            turn.value = value + turn.bias;
            best = best.max(turn.value);
        }
        (turns.len(), true)
    }

    /// Tests cheaply, `reduction` plies less deep, whether a position beats alpha; and only if so finds by how much.
    fn probe_then_search(
        &mut self,
        player: Side,
        position: &Position,
        depth: i8,
        reduction: i8,
        window: Window,
    ) -> Result<Value, Stopped> {
        let value = self.value_to(player, position, depth - reduction, Window::probe(window.alpha))?;
        let settled = value <= window.alpha || reduction == 0 && value >= window.beta;
        if settled { Ok(value) } else { self.value_to(player, position, depth, window) }
    }

    #[inline]
    fn value_to(&mut self, player: Side, position: &Position, depth: i8, window: Window) -> Result<Value, Stopped> {
        self.positions += 1;
        if self.positions > self.budget || self.positions.is_multiple_of(1024) && self.progress.is_cancelled() {
            Err(Stopped)
        } else if position.outcome().is_some() {
            Ok(self.judge(player, position))
        } else if position.mover() == player {
            self.value(position, depth, window)
        } else {
            Ok(-self.value(position, depth, Window { alpha: -window.beta, beta: -window.alpha })?)
        }
    }

    /// The value to the player to move. At depth 0 and below they may stop, or attack.
    fn value(&mut self, position: &Position, depth: i8, window: Window) -> Result<Value, Stopped> {
        let player = position.mover();
        let mut best = -2 * WIN;
        if depth <= 0 {
            best = evaluate(position, player);
            if best >= window.beta || depth <= -ATTACK_PLIES {
                return Ok(best);
            }
        }
        if let Some(won) = finishing_blow(position).and_then(|turn| turn.played_from(position)) {
            return Ok(evaluate(&won, player));
        }
        let key = (depth >= TABLE_DEPTH).then(|| Key::of(position));
        let known = key.and_then(|key| self.table.get(key));
        match known.filter(|entry| entry.depth as i8 >= depth) {
            Some(entry) if entry.at_least >= window.beta => return Ok(entry.at_least),
            Some(entry) if entry.at_most <= window.alpha => return Ok(entry.at_most),
            _ => {}
        }

        let remembered = known.and_then(|entry| entry.best);
        let first = self.choices.len();
        replies::each_usual(position, depth <= 0, |piece, reply| self.add(position, piece, reply, remembered));
        let (mut best, mut best_reply) = self.best_choice(position, first, depth, window, best)?;
        if depth > 0
            && best_reply.is_none()
            && let Some(next) = Turn::only(Action::Pass).foreseen(position, self.searcher)
        {
            best = self.value_to(player, &next, depth - 1, window)?;
        }
        if depth > 0 && best < -PROVEN && best < window.beta {
            replies::each_desperate(position, |piece, reply| self.add(position, piece, reply, remembered));
            let (saved, escape) = self.best_choice(position, first, depth, window, best)?;
            best = saved;
            best_reply = escape.or(best_reply);
        }
        if let Some(key) = key {
            let at_least = if best > window.alpha { best } else { -2 * WIN };
            let at_most = if best < window.beta { best } else { 2 * WIN };
            self.table.put(Entry { key, depth: depth as u8, at_least, at_most, best: best_reply });
        }
        Ok(best)
    }

    /// Searches the choices from `first` on, the most promising first, for one that beats `best`. It then drops them.
    fn best_choice(
        &mut self,
        position: &Position,
        first: usize,
        depth: i8,
        mut window: Window,
        mut best: Value,
    ) -> Result<(Value, Option<Reply>), Stopped> {
        let player = position.mover();
        let end = self.choices.len();
        let mut best_reply = None;
        for place in first..end {
            // Most positions are refuted by an early choice, so picking one at a time beats sorting.
            let pick = (place..end).min_by_key(|&index| Reverse(self.choices[index].promise)).unwrap_or(place);
            self.choices.swap(place, pick);
            let Choice { reply, attacks, .. } = self.choices[place];
            let Some(next) = reply.turn().foreseen(position, self.searcher) else { continue };
            // A move that chainmail turns back uses up no turn, and so no depth.
            let left = depth - i8::from(next.plies() != position.plies());
            let value = if place == first || depth <= 1 {
                self.value_to(player, &next, left, window)?
            } else {
                let doubtful = !attacks && (reply.path.slot != Slot::First || place - first > 8);
                self.probe_then_search(player, &next, left, i8::from(doubtful), window)?
            };
            if value > best {
                best = value;
                best_reply = Some(reply);
                window.alpha = window.alpha.max(value);
            }
            if best >= window.beta {
                if depth > 0
                    && let Some(piece) = position.piece_on(player, reply.path.from)
                {
                    self.refutations[piece.index()][reply.path.to.index()] += i32::from(depth) * i32::from(depth);
                }
                break;
            }
        }
        self.choices.truncate(first);
        Ok((best, best_reply))
    }

    #[inline]
    fn add(&mut self, position: &Position, piece: Piece, reply: Reply, remembered: Option<Reply>) {
        let victims = position.victims(piece, reply.path);
        let booty: i32 = victims.iter().map(|victim| position.rank(victim).worth() + 3).sum();
        let promise = if Some(reply) == remembered {
            i32::MAX
        } else {
            ((booty - reply.price()) << 20) + self.refutations[piece.index()][reply.path.to.index()].min(1 << 20)
        };
        self.choices.push(Choice { reply, attacks: !victims.is_empty(), promise });
    }
}
