//! Setting up a position from a picture, and playing on it.

use std::path::PathBuf;

pub use crate::common::grid::{Size, Square};
use crate::common::player::{ByPlayer, Headcount};
use crate::dastan::files::board_text;
use crate::dastan::record::Record;
pub use crate::dastan::rules::MoveOption::*;
pub use crate::dastan::rules::Side::{self, One, Two};
pub use crate::dastan::rules::*;
use crate::play::seat::Seat;

pub type At = (i16, i16);

pub fn cell((row, column): At) -> Cell {
    Cell::at(Square::new(row, column)).unwrap()
}

pub fn cells(squares: &[At]) -> CellSet {
    squares.iter().copied().map(cell).collect()
}

pub fn slot(number: i64) -> Slot {
    Slot::from_number(number).unwrap()
}

pub fn path(number: i64, from: At, to: At, way: Way) -> Action {
    Action::Move(Move { slot: slot(number), from: cell(from), to: cell(to), way })
}

/// A move above ground with slot 1.
pub fn go(from: At, to: At) -> Action {
    path(1, from, to, Way::Over)
}

pub fn multi(from: At, legs: &[(i64, At)]) -> Action {
    let leg = |&(number, to): &(i64, At)| Leg { slot: slot(number), to: cell(to) };
    Action::MultiMove(MultiMove { from: cell(from), first: leg(&legs[0]), second: legs.get(1).map(leg) })
}

pub fn choices(extensions: &[Extension]) -> Choices {
    Choices { extensions: extensions.iter().copied().collect(), ..Choices::default() }
}

impl Record {
    /// Takes an action, and then whatever chance is due after it.
    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        self.history.push(action.into())?;
        self.roll_on();
        Ok(())
    }

    /// Deals chance until a player must choose or the game is over.
    pub fn roll_on(&mut self) {
        while self.history.current().roll().is_some_and(|chance| self.history.push(Step::Chance(chance)).is_ok()) {}
    }
}

pub fn record(choices: Choices, seed: u64) -> Record {
    let seats = ByPlayer::from_fn(Headcount::Two, Seat::usual);
    let mut record = Record::new(choices.deal(seed).unwrap(), seats, seed).unwrap();
    record.roll_on();
    record
}

pub fn in_tests(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "dastan", path].iter().collect()
}

pub struct Scene {
    pub position: Position,
    /// What the last step reported.
    pub events: Vec<Event>,
}

impl Scene {
    /// The usual 6×6 start.
    pub fn start(extensions: &[Extension]) -> Self {
        Self::of(&choices(extensions).deal(0).unwrap())
    }

    pub fn of(setup: &Setup) -> Self {
        Self { position: Position::start(setup).unwrap(), events: Vec::new() }
    }

    /// `1` and `2` are Mirzas, and `x` and `o` the other pieces of players 1 and 2. Each player's queue is five of
    /// one option. On a board 6 wide, the Kotlas are on (1,3) and on column 4 of the last row.
    pub fn drawn(extensions: &[Extension], options: [MoveOption; 2], picture: [&str; 6]) -> Self {
        Self::of(&Self::setup(extensions, options, picture))
    }

    /// The draft that [`Self::drawn`] starts from.
    pub fn setup(extensions: &[Extension], options: [MoveOption; 2], picture: [&str; 6]) -> Setup {
        let size = Size::new(6, picture[0].len() as u16);
        let marked =
            |mark| size.squares().zip(picture.concat().chars()).filter(|found| found.1 == mark).collect::<Vec<_>>();
        let all = |mark| marked(mark).into_iter().filter_map(|(square, _)| Cell::at(square)).collect::<Vec<_>>();
        let armies = BySide::from_fn(|player| Army {
            mirza: all(BySide::from_array(['1', '2'])[player])[0],
            pieces: all(BySide::from_array(['x', 'o'])[player]),
            queue: Queue([BySide::from_array(options)[player]; 5]),
            score: STARTING_SCORE,
        });
        Setup {
            size,
            extensions: extensions.iter().copied().collect(),
            limit: None,
            armies,
            first: One,
            offer: FIRST_OFFER,
        }
    }

    fn settle(&mut self) {
        while let Some(chance) = self.position.quietest_chance() {
            self.position.apply(chance, &mut self.events).unwrap();
        }
    }

    /// Takes a step. Any chance that is due before an action does as little as it can.
    #[track_caller]
    pub fn play(&mut self, step: impl Into<Step>) -> &mut Self {
        let step = step.into();
        if matches!(step, Step::Action(_)) {
            self.settle();
        }
        self.events.clear();
        self.position.apply(step, &mut self.events).unwrap();
        self
    }

    #[track_caller]
    pub fn refuses(&mut self, step: impl Into<Step>, why: Refusal) -> &mut Self {
        let step = step.into();
        if matches!(step, Step::Action(_)) {
            self.settle();
        }
        let (before, mut events) = (self.position, Vec::new());
        assert_eq!(self.position.apply(step, &mut events), Err(why));
        assert_eq!((self.position, events), (before, Vec::new()));
        self
    }

    /// Checks the pieces above ground, drawn as for [`Self::drawn`], with `G` and `g` for Giants.
    #[track_caller]
    pub fn shows(&mut self, picture: [&str; 6]) -> &mut Self {
        let rows = board_text::pieces(&self.position).into_iter();
        assert_eq!(rows.map(|row| row.replace(['!', '$'], "x").replace(['"', '£'], "o")).collect::<Vec<_>>(), picture);
        self
    }

    #[track_caller]
    pub fn scores(&mut self, scores: [i32; 2]) -> &mut Self {
        assert_eq!(self.position.scores().into_array(), scores);
        self
    }

    #[track_caller]
    pub fn awaits(&mut self, player: Side) -> &mut Self {
        self.settle();
        assert_eq!(self.position.chooser(), Some(player));
        self
    }

    #[track_caller]
    pub fn ended(&mut self, winner: Option<Side>, ending: Ending) {
        assert_eq!(self.position.outcome(), Some(Outcome { winner, ending }));
        assert_eq!(self.events.last(), Some(&Event::Ended(Outcome { winner, ending })));
    }

    /// Checks that the log of the last step has these words in it.
    #[track_caller]
    pub fn says(&mut self, words: &str) -> &mut Self {
        let lines = crate::dastan::narration::lines(&self.events, ByPlayer::new("Blue", "Orange"));
        assert!(lines.iter().any(|line| line.text.contains(words)), "{words:?} is not in {lines:#?}");
        self
    }

    pub fn piece(&self, owner: Side, at: At) -> Piece {
        self.position.piece_on(owner, cell(at)).unwrap()
    }

    /// Where slot 1 can take the piece on a square.
    pub fn reach(&self, from: At) -> CellSet {
        let moves = self.position.moves().into_iter();
        moves.filter(|path| (path.from, path.slot) == (cell(from), Slot::First)).map(|path| path.to).collect()
    }
}
