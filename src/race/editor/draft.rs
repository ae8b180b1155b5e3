//! The map being drawn, with its undo history. Nothing here knows egui.

use std::convert::Infallible;
use std::sync::Arc;

use crate::play::history::{Game, History};
use crate::race::maps::mirror::{Flip, Symmetry};
use crate::race::maps::resize::resized;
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
    /// The squares that the stroke has changed, some more than once.
    stroke: Vec<Square>,
    revision: u64,
    pub symmetry: Symmetry,
}

impl Draft {
    pub fn new(board: Board) -> Self {
        let history = History::new(Sheet(board.clone()));
        Self { history, board, stroke: Vec::new(), revision: 0, symmetry: Symmetry::None }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The map without the stroke in progress.
    pub fn settled(&self) -> &Board {
        &self.history.current().0
    }

    /// A number that changes whenever the settled map does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_mid_stroke(&self) -> bool {
        !self.stroke.is_empty()
    }

    /// Changes a square's list as part of the present stroke, and those of its mirror images likewise.
    pub fn change(&mut self, square: Square, change: impl Fn(&mut Vec<SquareAction>)) {
        let size = self.board.size();
        if !size.contains(square) {
            return;
        }
        let mut done = Vec::new();
        for image in self.symmetry.images() {
            let at = image.square(square, size);
            if done.contains(&at) {
                continue;
            }
            done.push(at);
            let before = self.board.actions(at);
            // A mirror is its own inverse, so the list is reflected, changed as the original was, and reflected back.
            let mut seen = image.actions(before);
            change(&mut seen);
            let mut after = image.actions(&seen);
            for &flip in self.symmetry.flips().iter().filter(|flip| flip.square(at, size) == at) {
                mirror_walls(before, &mut after, flip);
            }
            after.truncate(Board::MOST_ACTIONS);
            if after != before {
                self.board.set(at, after);
                self.stroke.push(at);
            }
        }
    }

    /// Makes the changes since the last call into one step of undo.
    pub fn end_stroke(&mut self) {
        let mut squares = std::mem::take(&mut self.stroke);
        squares.retain(|&square| self.board.actions(square) != self.settled().actions(square));
        if !squares.is_empty() {
            let changes = squares.into_iter().map(|square| (square, self.board.actions(square).to_vec())).collect();
            let Ok(_) = self.history.push(Edit::Squares(changes));
            self.revision += 1;
        }
    }

    /// Takes back the stroke in progress.
    pub fn abandon_stroke(&mut self) {
        for square in std::mem::take(&mut self.stroke) {
            self.board.set(square, self.settled().actions(square).to_vec());
        }
    }

    pub fn resize(&mut self, side: u16) {
        self.abandon_stroke();
        let Ok(_) = self.history.push(Edit::Whole(Arc::new(resized(&self.board, side, self.symmetry))));
        self.go_to(self.history.cursor());
    }

    pub fn can_undo(&self) -> bool {
        self.history.cursor() > 0
    }

    pub fn can_redo(&self) -> bool {
        self.history.has_future()
    }

    pub fn undo(&mut self) {
        self.go_to(self.history.cursor().saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.go_to(self.history.cursor() + 1);
    }

    fn go_to(&mut self, moment: usize) {
        self.history.seek(moment);
        self.stroke.clear();
        self.board = self.settled().clone();
        self.revision += 1;
    }
}

/// A square on a mirror's line is its own image. It can have a wall on each side, but only one belt, pusher or gear.
fn mirror_walls(before: &[SquareAction], after: &mut Vec<SquareAction>, flip: Flip) {
    let walls = SquareAction::all().filter(|action| matches!(action, SquareAction::Block(_)));
    let (built, removed): (Vec<_>, Vec<_>) =
        walls.filter(|wall| before.contains(wall) != after.contains(wall)).partition(|wall| after.contains(wall));
    after.retain(|&action| built.contains(&action) || !removed.contains(&flip.action(action)));
    for wall in built {
        if !after.contains(&flip.action(wall)) {
            after.push(flip.action(wall));
        }
    }
}
