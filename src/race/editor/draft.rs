//! The map being drawn, with its undo history. Nothing here knows egui.

use std::convert::Infallible;
use std::sync::Arc;

use crate::play::history::{Game, History};
use crate::rules::{Board, Square, SquareAction};

/// One thing that undo takes back.
#[derive(Clone)]
enum Edit {
    Squares(Vec<(Square, Vec<SquareAction>)>),
    Whole(Arc<Board>),
}

#[derive(Clone)]
struct Sheet(Board);

impl Game for Sheet {
    type Step = Edit;
    type Event = ();
    type Refusal = Infallible;
    const SNAPSHOT_EVERY: usize = 64;

    fn apply(&mut self, edit: &Edit) -> Result<Vec<()>, Infallible> {
        match edit {
            Edit::Squares(changes) => {
                for (square, actions) in changes {
                    self.0.set(*square, actions.clone());
                }
            }
            Edit::Whole(board) => self.0 = Board::clone(board),
        }
        Ok(Vec::new())
    }
}

pub struct Draft {
    history: History<Sheet>,
    /// The map with the stroke in progress, which `history` gets when the stroke ends.
    board: Board,
    stroke: Vec<(Square, Vec<SquareAction>)>,
    revision: u64,
    /// The revision at the end of the last stroke.
    settled_revision: u64,
    /// Whether each change is made four times, a quarter turn apart.
    pub symmetrical: bool,
}

impl Draft {
    pub fn new(board: Board) -> Self {
        Self {
            history: History::new(Sheet(board.clone())),
            board,
            stroke: Vec::new(),
            revision: 0,
            settled_revision: 0,
            symmetrical: false,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A number that changes whenever the map does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Changes a square's list as part of the present stroke. With symmetry, `change` is also applied to the
    /// three matching squares, each seen with the map turned so that it lies where `square` does.
    pub fn change(&mut self, square: Square, change: impl Fn(&mut Vec<SquareAction>)) {
        for quarters in (0..if self.symmetrical { 4 } else { 1 }).rev() {
            let at = self.board.turned(square, quarters);
            let mut actions: Vec<_> = self.board.actions(at).iter().map(|action| action.turned(-quarters)).collect();
            change(&mut actions);
            actions.iter_mut().for_each(|action| *action = action.turned(quarters));
            let fits = self.board.size().contains(at) && actions.len() <= Board::MOST_ACTIONS;
            if fits && actions != self.board.actions(at) {
                self.board.set(at, actions.clone());
                self.stroke.push((at, actions));
                self.revision += 1;
            }
        }
    }

    /// Makes the changes since the last call into one step of undo.
    pub fn end_stroke(&mut self) {
        if !self.stroke.is_empty() {
            let Ok(_) = self.history.push(Edit::Squares(std::mem::take(&mut self.stroke)));
            self.settled_revision = self.revision;
        }
    }

    /// As [`Self::revision`], but a stroke counts only once it has ended.
    pub fn settled_revision(&self) -> u64 {
        self.settled_revision
    }

    /// Swaps in another map, as one step of undo.
    pub fn replace(&mut self, board: Arc<Board>) {
        self.end_stroke();
        let Ok(_) = self.history.push(Edit::Whole(board));
        self.refresh();
    }

    /// Grows or crops to the south and east; with symmetry, evenly all round.
    pub fn resize(&mut self, side: u16) {
        let mut resized = Board::empty(side);
        let margin = if self.symmetrical { (resized.side() as i16 - self.board.side() as i16) / 2 } else { 0 };
        for square in self.board.size().squares() {
            resized.set(square.shifted(margin, margin), self.board.actions(square).to_vec());
        }
        self.replace(Arc::new(resized));
    }

    pub fn can_undo(&self) -> bool {
        self.history.cursor() > 0
    }

    pub fn can_redo(&self) -> bool {
        self.history.has_future()
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        self.history.seek(self.history.cursor().saturating_sub(1));
        self.refresh();
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        self.history.seek(self.history.cursor() + 1);
        self.refresh();
    }

    fn refresh(&mut self) {
        self.board = self.history.current().0.clone();
        self.revision += 1;
        self.settled_revision = self.revision;
    }
}
