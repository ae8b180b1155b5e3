//! What is painted, and in what shape. Nothing here knows egui.

use super::draft::Draft;
use super::patch::Area;
use crate::common::grid::Grid;
use crate::rules::SquareAction::{self, Block, Move};
use crate::rules::{Board, Direction, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tool {
    /// The action `None`.
    Erase,
    Paint(SquareAction),
    /// Puts a wall on, or takes one off, the edge nearest the pointer.
    Wall {
        both_sides: bool,
    },
    /// A square's whole list, picked up from the map.
    Stamp(Vec<SquareAction>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::VariantArray))]
pub enum Shape {
    Select,
    Freehand,
    Line,
    Outline,
    Block,
    Fill,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brush {
    pub tool: Tool,
    pub shape: Shape,
    /// Whether painting adds to a square's list, instead of replacing all but its walls.
    pub adds: bool,
}

impl Default for Brush {
    fn default() -> Self {
        Self { tool: Tool::Paint(Move(Direction::East)), shape: Shape::Freehand, adds: false }
    }
}

/// Where the brush touches the map.
#[derive(Clone, Copy)]
pub struct Tip {
    pub square: Square,
    /// The side that a wall goes on, and whether the stroke builds walls or removes them.
    edge: Direction,
    builds: bool,
    /// The way of the belt that is laid, if it is not the tool's own.
    way: Option<Direction>,
}

impl Tip {
    /// `edge` is the side of the square that the pointer is nearest.
    pub fn new(board: &Board, square: Square, edge: Direction) -> Self {
        Self { square, edge, builds: !board.actions(square).contains(&Block(edge)), way: None }
    }
}

impl Brush {
    /// Carries a stroke on to `target` a square at a time, so that a quick drag leaves no gaps, and belts follow it.
    pub fn drag(&self, draft: &mut Draft, tip: &mut Tip, mut target: Square) {
        if matches!(self.tool, Tool::Wall { .. }) {
            // A pointer on an edge wobbles between two rows of squares; the wall keeps to the first.
            target = match tip.edge {
                Direction::North | Direction::South => Square::new(tip.square.row(), target.column()),
                Direction::East | Direction::West => Square::new(target.row(), tip.square.column()),
            };
        }
        while tip.square != target {
            let way = toward(tip.square, target);
            if let Tool::Paint(Move(own)) = self.tool {
                let laid = tip.way.unwrap_or(own);
                draft.change(tip.square, |actions| {
                    actions.retain(|&action| action != Move(laid));
                    set(actions, Move(way), true);
                });
            }
            tip.square = tip.square.step(way);
            tip.way = Some(way);
            self.dab(draft, *tip);
        }
    }

    /// Draws this brush's shape from one square to another.
    pub fn draw(&self, draft: &mut Draft, start: Tip, end: Square) {
        let area = Area::between(start.square, end);
        match self.shape {
            Shape::Select => {}
            Shape::Freehand | Shape::Line => self.line(draft, start, end),
            Shape::Outline if matches!(self.tool, Tool::Wall { .. }) => self.fence(draft, area),
            Shape::Outline if area.size().rows == 1 || area.size().columns == 1 => self.line(draft, start, end),
            Shape::Outline => self.ring(draft, start, end),
            Shape::Block => self.cover(draft, start, area.squares()),
            Shape::Fill => self.cover(draft, start, flood(draft.settled(), start.square)),
        }
    }

    fn line(&self, draft: &mut Draft, mut tip: Tip, end: Square) {
        let start = tip.square;
        let rows = f32::from(end.row() - start.row());
        let columns = f32::from(end.column() - start.column());
        let steps = rows.abs().max(columns.abs());
        self.dab(draft, tip);
        for step in 1..=steps as u16 {
            let along = f32::from(step) / steps;
            let square = start.shifted((rows * along).round() as i16, (columns * along).round() as i16);
            // Belts and walls must join up, so they take no diagonal step.
            if matches!(self.tool, Tool::Paint(Move(_)) | Tool::Wall { .. }) {
                self.drag(draft, &mut tip, square);
            } else {
                self.dab(draft, Tip { square, ..tip });
            }
        }
    }

    /// Along the start's row first, so that the corner chosen decides which way a loop of belts runs.
    fn ring(&self, draft: &mut Draft, tip: Tip, end: Square) {
        let start = tip.square;
        let mut square = start;
        for corner in [Square::new(start.row(), end.column()), end, Square::new(end.row(), start.column()), start] {
            while square != corner {
                let way = toward(square, corner);
                self.dab(draft, Tip { square, way: Some(way), ..tip });
                square = square.step(way);
            }
        }
    }

    fn fence(&self, draft: &mut Draft, area: Area) {
        for square in area.squares() {
            for edge in Direction::ALL.into_iter().filter(|&edge| !area.contains(square.step(edge))) {
                // The map's own edge needs no wall.
                if draft.board().size().contains(square.step(edge)) {
                    self.dab(draft, Tip { square, edge, builds: true, way: None });
                }
            }
        }
    }

    fn cover(&self, draft: &mut Draft, tip: Tip, squares: impl IntoIterator<Item = Square>) {
        for square in squares {
            self.dab(draft, Tip { square, ..tip });
        }
    }

    fn dab(&self, draft: &mut Draft, Tip { square, edge, builds, way }: Tip) {
        match self.tool {
            Tool::Erase => draft.change(square, Vec::clear),
            Tool::Stamp(ref list) => draft.change(square, |actions| actions.clone_from(list)),
            Tool::Paint(Move(own)) => self.paint(draft, square, Move(way.unwrap_or(own))),
            Tool::Paint(action) => self.paint(draft, square, action),
            Tool::Wall { both_sides } => {
                draft.change(square, |actions| set(actions, Block(edge), builds));
                if both_sides {
                    draft.change(square.step(edge), |actions| set(actions, Block(edge.opposite()), builds));
                }
            }
        }
    }

    fn paint(&self, draft: &mut Draft, square: Square, action: SquareAction) {
        draft.change(square, |actions| {
            if !self.adds && !is_wall(&action) {
                actions.retain(|other| is_wall(other) || *other == action);
            }
            set(actions, action, true);
        });
    }
}

fn is_wall(action: &SquareAction) -> bool {
    matches!(action, Block(_))
}

fn set(actions: &mut Vec<SquareAction>, action: SquareAction, present: bool) {
    if !present {
        actions.retain(|&other| other != action);
    } else if !actions.contains(&action) {
        actions.push(action);
    }
}

/// The squares like `start`, walls aside, that join it with no wall between.
fn flood(board: &Board, start: Square) -> Vec<Square> {
    let floor = |square| board.actions(square).iter().filter(|action| !is_wall(action));
    let mut is_found = Grid::filled(board.size(), false);
    is_found[start] = true;
    let mut waiting = vec![start];
    let mut found = Vec::new();
    while let Some(square) = waiting.pop() {
        found.push(square);
        for way in Direction::ALL {
            let next = square.step(way);
            let is_walled =
                board.actions(square).contains(&Block(way)) || board.actions(next).contains(&Block(way.opposite()));
            if is_found.get(next) == Some(&false) && !is_walled && floor(next).eq(floor(start)) {
                is_found[next] = true;
                waiting.push(next);
            }
        }
    }
    found
}

/// The step that most shortens the way to `target`.
fn toward(from: Square, target: Square) -> Direction {
    let down = target.row() - from.row();
    let right = target.column() - from.column();
    match (down.abs() > right.abs(), down > 0, right > 0) {
        (true, true, _) => Direction::South,
        (true, false, _) => Direction::North,
        (false, _, true) => Direction::East,
        (false, _, false) => Direction::West,
    }
}
