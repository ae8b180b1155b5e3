//! What `cargo doc` shows, item by item, and nothing else. If an item is lost or changed, this file no longer compiles.

// The expected type of each item is written out in full.
#![allow(clippy::type_complexity)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::IndexMut;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use roborace::rules::{
    BeamEnd, Board, Card, CardAction, Cause, Checkpoint, Deck, Direction, Edge, Event, Force, GameState, Goal, Hands,
    Headcount, HouseRules, Knockout, Out, Outcome, Phase, Play, Player, Refusal, Robot, Square, SquareAction, Victory,
    Walls,
};
use roborace::{Fault, Faults, read_deck, read_map, standard_deck, standard_map};

type Events = Result<Vec<Event>, Refusal>;

/// Each of the types has all of the traits.
macro_rules! implement {
    ([$($traits:tt)+]: $($subject:ty),+) => {
        const _: () = {
            const fn has_traits<T: $($traits)+>() {}
            $(has_traits::<$subject>();)+
        };
    };
}

implement!([Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]:
    BeamEnd, Board, Card, CardAction, Cause, Deck, Direction, Edge, Event, Fault, Faults, Force, GameState, Hands,
    HouseRules, Knockout, Outcome, Phase, Player, Refusal, Robot, Square, SquareAction, Victory, Walls,
    Checkpoint, Goal, Out);
implement!([Copy]:
    BeamEnd, Card, CardAction, Cause, Direction, Edge, Event, Force, Hands, HouseRules, Knockout, Outcome, Phase,
    Player, Refusal, Robot, Square, SquareAction, Victory, Walls,
    Checkpoint, Goal, Out);
implement!([Hash + Ord + Display]: Card, CardAction, Direction, Player, Square, SquareAction);
implement!([Hash]: Robot, Headcount);
implement!([Copy + Debug + Eq + Default + Send + Sync]: Headcount, Play);
implement!([Display]: Fault, Headcount);
implement!([Error]: Faults, Refusal);
implement!([Default]: Checkpoint, Edge, Faults, Hands, HouseRules, Knockout, Out, Walls);
implement!([From<Fault>]: Faults);
implement!([From<[i16; 2]>]: Square);
implement!([From<Square>]: [i16; 2]);
implement!([IndexMut<Player, Output = String>]: [String; 2]);

// The crate's root.
const _: fn(roborace::GameState) -> GameState = |game| game;
const _: fn() -> Board = standard_map;
const _: fn() -> Deck = standard_deck;
fn _any_bytes_are_read(map: impl AsRef<[u8]>, deck: impl AsRef<[u8]>) -> (Result<Board, Faults>, Result<Deck, Faults>) {
    (read_map(map), read_deck(deck))
}
const _: fn(&Fault) -> Option<usize> = Fault::line;
const _: fn(&Fault) -> Option<Square> = Fault::square;
const _: fn(&Fault) -> &str = Fault::message;
const _: fn(&Faults) -> &[Fault] = Faults::listed;

// The game.
fn _a_game_takes_owned_or_shared_parts(
    board: impl Into<Arc<Board>>,
    deck: impl Into<Arc<Deck>>,
    seed: u64,
) -> GameState {
    GameState::new(board, deck, HouseRules::default(), seed)
}
fn _a_game_seats_more(racers: Headcount, board: impl Into<Arc<Board>>, deck: impl Into<Arc<Deck>>) -> GameState {
    GameState::seating(racers, board, deck, HouseRules::party(), 0)
}
fn _a_headcount_lists_its_players(racers: Headcount) -> impl Iterator<Item = Player> + Clone {
    racers.players()
}
const _: fn(&GameState) -> Headcount = GameState::racers;
const _: fn(&GameState) -> Vec<Player> = GameState::choosers;
const _: fn(&mut GameState, Player, [usize; 3]) -> Events = GameState::commit_program;
const _: fn(&mut GameState) -> Events = GameState::turn_up_cards;
const _: fn(&GameState) -> Phase = GameState::phase;
const _: fn(&GameState) -> &Board = GameState::board;
const _: fn(&GameState) -> Vec<Square> = GameState::pad;
const _: fn(&GameState, Player) -> Option<Goal> = GameState::next_goal;
const _: fn(&GameState, Player) -> Option<Robot> = GameState::robot;
const _: fn(&GameState) -> Player = GameState::first_player;
const _: fn(&GameState, Player) -> Vec<Card> = GameState::hand;
const _: fn(&GameState) -> Vec<Square> = GameState::open_corners;
const _: fn(&mut GameState) -> Events = GameState::draw_for_first;
const _: fn(&mut GameState, Player, Square, Direction) -> Events = GameState::place_robot;
const _: fn(&mut GameState) -> Events = GameState::deal;
const _: fn(&mut GameState, Player, usize) -> Events = GameState::play_card;
const _: fn(&GameState, Player, Direction) -> bool = GameState::can_move_robot;
const _: fn(&mut GameState, Player) -> Events = GameState::move_robot;
const _: fn(&mut GameState) -> Events = GameState::apply_locations;
const _: fn(&mut GameState) -> Events = GameState::fire_lasers;
const _: fn(&mut GameState) -> Events = GameState::give_verdict;

const _: fn(&Board) -> u16 = Board::side;
const _: fn(&Board, Square) -> &[SquareAction] = Board::actions;
const _: fn(&Board) -> [Square; 4] = Board::corners;
const _: fn(&Deck) -> &[Card] = Deck::cards;
const _: fn(HouseRules, u8) -> Option<HouseRules> = HouseRules::with_health;
const _: fn(HouseRules, Knockout) -> HouseRules = HouseRules::with_knockout;
const _: fn(HouseRules, Edge) -> HouseRules = HouseRules::with_edge;
const _: fn(HouseRules, Walls) -> HouseRules = HouseRules::with_walls;
const _: fn(HouseRules, Hands) -> HouseRules = HouseRules::with_hands;
const _: fn(HouseRules, u8) -> Option<HouseRules> = HouseRules::with_hand_size;
const _: fn(HouseRules, Checkpoint) -> HouseRules = HouseRules::with_checkpoint;
const _: fn(HouseRules, Out) -> HouseRules = HouseRules::with_out;
const _: fn(HouseRules, Play) -> HouseRules = HouseRules::with_play;
const _: fn() -> HouseRules = HouseRules::rally;

/// Each function has that signature, and can be called in a constant.
macro_rules! const_functions {
    ($($owner:ident::$name:ident($($argument:ident: $kind:ty),+) -> $result:ty;)+) => {$(
        const _: fn($($kind),+) -> $result = $owner::$name;
        const _: fn($($kind),+) -> $result = {
            const fn call($($argument: $kind),+) -> $result {
                $owner::$name($($argument),+)
            }
            call
        };
    )+};
}

const_functions! {
    Card::speed(card: Card) -> u32;
    Card::action(card: Card) -> CardAction;
    CardAction::name(action: CardAction) -> &'static str;
    CardAction::steps(action: CardAction) -> i8;
    CardAction::quarter_turns(action: CardAction) -> i8;
    Direction::turned(way: Direction, quarters: i8) -> Direction;
    Direction::opposite(way: Direction) -> Direction;
    Headcount::of(players: usize) -> Option<Headcount>;
    Headcount::get(racers: Headcount) -> usize;
    HouseRules::hand_size(rules: HouseRules) -> u8;
    Outcome::winner(outcome: Outcome) -> Player;
    Outcome::by(outcome: Outcome) -> Victory;
    Player::other(player: Player) -> Player;
    Player::number(player: Player) -> u8;
    Refusal::is_deck_too_small(refusal: Refusal) -> bool;
    Robot::at(robot: Robot) -> Square;
    Robot::facing(robot: Robot) -> Direction;
    Robot::health(robot: Robot) -> i32;
    Robot::destination(robot: Robot) -> Square;
    Robot::has_fallen(robot: Robot) -> bool;
    Robot::has_passed(robot: Robot) -> bool;
    Robot::home(robot: Robot) -> Square;
    Square::new(row: i16, column: i16) -> Square;
    Square::row(square: Square) -> i16;
    Square::column(square: Square) -> i16;
    Square::step(square: Square, way: Direction) -> Square;
    SquareAction::name(action: SquareAction) -> &'static str;
}

// This is not `non_exhaustive`, so programs may match on it without a wildcard.
const _: fn(Direction) = |(Direction::North | Direction::East | Direction::South | Direction::West)| {};

/// The enum has those variants, and they have those fields, of those types.
macro_rules! variants {
    ($owner:ident: $($variant:ident $({ $($field:tt: $kind:ty),+ })?),+ $(,)?) => {$(
        const _: fn($owner) = |value| {
            if let $owner::$variant { .. } = value {}
            $($(if let $owner::$variant { $field: field, .. } = value {
                let _: $kind = field;
            })+)?
        };
    )+};
}

variants!(BeamEnd: Robot, Wall, Edge);
variants!(CardAction: Forward1, Forward2, Forward3, Backward1, Backward2, Backward3, TurnLeft, TurnRight, TurnAround);
variants!(Cause: Wall, Edge, Collision, Pusher, LaserSquare, Shot);
variants!(Checkpoint: None, Centre);
variants!(Edge: Wall, Pit);
variants!(Force: Card, Shove, Pusher, Belt, Gear);
variants!(Goal: Pad, Flag);
variants!(Hands: Open, Hidden);
variants!(Headcount: Two, Three, Four);
variants!(Play: Single, Programs);
variants!(Knockout: Zero, BelowZero);
variants!(Out: Loses, Reboots);
variants!(Phase: Draw, Place { 0: Player }, Deal, Play { 0: Player }, Move { 0: Player }, Locations, Lasers, Verdict, Over { 0: Outcome }, Program, Reveal);
variants!(Player: One, Two, Three, Four);
variants!(Refusal: WrongPhase, NotAnOpenCorner, NotInHand, NotInDeck, WrongDeal,
    DeckTooSmall { cards: usize, hand: u8, racers: Headcount }, CardUsedTwice, WrongRacers);
variants!(SquareAction: Push { 0: Direction }, Move { 0: Direction }, Pit, Block { 0: Direction }, RotateLeft,
    RotateRight, Laser);
variants!(Victory: Fall, Knockout, Destination);
variants!(Walls: Exit, Both);
variants!(Event:
    Drew { cards: [Card; 2], first: Player },
    Placed { player: Player, robot: Robot },
    Reshuffled { cards: usize },
    Dealt { turn: u32, cards: usize },
    Played { player: Player, card: Card },
    Ordered { first: Player, speeds: [u32; 2] },
    Moved { player: Player, from: Square, way: Direction, by: Force, other: Option<Player> },
    Turned { player: Player, quarters: i8, to: Direction, by: Force },
    Bumped { player: Player, way: Direction, by: Force, other: Option<Player> },
    Damaged { player: Player, at: Square, amount: i32, health: i32, cause: Cause, other: Option<Player> },
    Fell { player: Player, at: Square, over_edge: Option<Direction>, health: i32 },
    LostCard { player: Player },
    Fired { player: Player, from: Square, way: Direction, to: Square, end: BeamEnd, other: Option<Player> },
    Ended { outcome: Outcome },
    Passed { player: Player, at: Square },
    Rebooted { player: Player, from: Square, robot: Robot },
    Ranked { player: Player, place: u8, speed: u32 },
    Left { player: Player },
    DrewPlace { player: Player, card: Card, place: u8 },
    Committed { player: Player },
    Revealed { round: u8 },
);

#[test]
fn constants_and_defaults_keep_their_values() {
    let directions: [Direction; 4] = Direction::ALL;
    let players: [Player; 2] = Player::BOTH;
    assert_eq!(directions, [Direction::North, Direction::East, Direction::South, Direction::West]);
    assert_eq!(players, [Player::One, Player::Two]);
    assert_eq!(Knockout::default(), Knockout::Zero);
    assert_eq!(Edge::default(), Edge::Wall);
    assert_eq!(Walls::default(), Walls::Exit);
    assert_eq!(Hands::default(), Hands::Open);
    assert_eq!(Checkpoint::default(), Checkpoint::None);
    assert_eq!(Out::default(), Out::Loses);
    assert_eq!(Play::default(), Play::Single);
    let rules = HouseRules::default();
    let spelt_out = rules.with_knockout(Knockout::Zero).with_edge(Edge::Wall).with_walls(Walls::Exit);
    assert_eq!(spelt_out.with_hands(Hands::Open).with_health(5), Some(rules));
}
