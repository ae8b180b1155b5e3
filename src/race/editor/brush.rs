//! What a click or a drag does to the draft. Nothing here knows egui.

use super::draft::Draft;
use crate::rules::{Direction, Square, SquareAction};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Changes nothing: a click only shows the square in the inspector.
    Select,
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

pub struct Brush {
    pub tool: Tool,
    /// Whether painting adds to a square's list, instead of replacing all but its walls.
    pub adds: bool,
    stroke: Option<Stroke>,
}

#[derive(Clone, Copy)]
struct Stroke {
    last: Square,
    /// The edge that a stroke of walls began on, and whether it builds or removes.
    edge: Direction,
    builds: bool,
    /// The way of the belt laid on `last`, if the stroke laid one.
    belt: Option<Direction>,
}

impl Default for Brush {
    fn default() -> Self {
        Self { tool: Tool::Paint(SquareAction::Move(Direction::East)), adds: false, stroke: None }
    }
}

impl Brush {
    pub fn is_down(&self) -> bool {
        self.stroke.is_some()
    }

    /// Starts a stroke. `edge` is the side of the square that the pointer is nearest.
    pub fn press(&mut self, draft: &mut Draft, square: Square, edge: Direction) {
        let builds = !draft.board().actions(square).contains(&SquareAction::Block(edge));
        let belt = if let Tool::Paint(SquareAction::Move(way)) = self.tool { Some(way) } else { None };
        let stroke = Stroke { last: square, edge, builds, belt };
        self.dab(draft, stroke);
        self.stroke = Some(stroke);
    }

    /// Carries the stroke on to `target` a square at a time, so that a quick drag leaves no gaps.
    pub fn drag(&mut self, draft: &mut Draft, mut target: Square) {
        let Some(mut stroke) = self.stroke else { return };
        if matches!(self.tool, Tool::Wall { .. }) {
            // A pointer on an edge wobbles between two rows of squares; the wall keeps to the first.
            let along_row = matches!(stroke.edge, Direction::North | Direction::South);
            target = if along_row {
                Square::new(stroke.last.row(), target.column())
            } else {
                Square::new(target.row(), stroke.last.column())
            };
        }
        while stroke.last != target {
            let way = toward(stroke.last, target);
            if let Some(laid) =
                stroke.belt.replace(way).filter(|_| matches!(self.tool, Tool::Paint(SquareAction::Move(_))))
            {
                draft.change(stroke.last, |actions| {
                    actions.retain(|&action| action != SquareAction::Move(laid) && action != SquareAction::Move(way));
                    actions.push(SquareAction::Move(way));
                });
            }
            stroke.last = stroke.last.step(way);
            self.dab(draft, stroke);
        }
        self.stroke = Some(stroke);
    }

    pub fn lift(&mut self, draft: &mut Draft) {
        self.stroke = None;
        draft.end_stroke();
    }

    fn dab(&self, draft: &mut Draft, Stroke { last: square, edge, builds, belt }: Stroke) {
        let is_wall = |action: &SquareAction| matches!(action, SquareAction::Block(_));
        match &self.tool {
            Tool::Select => {}
            Tool::Erase => draft.change(square, Vec::clear),
            Tool::Stamp(list) => draft.change(square, |actions| actions.clone_from(list)),
            &Tool::Paint(action) => {
                let action = if let (SquareAction::Move(_), Some(way)) = (action, belt) {
                    SquareAction::Move(way)
                } else {
                    action
                };
                draft.change(square, |actions| {
                    if !self.adds && !is_wall(&action) {
                        actions.retain(|other| is_wall(other) || *other == action);
                    }
                    set(actions, action, true);
                });
            }
            &Tool::Wall { both_sides } => {
                draft.change(square, |actions| set(actions, SquareAction::Block(edge), builds));
                if both_sides {
                    draft.change(square.step(edge), |actions| {
                        set(actions, SquareAction::Block(edge.opposite()), builds)
                    });
                }
            }
        }
    }
}

fn set(actions: &mut Vec<SquareAction>, action: SquareAction, present: bool) {
    if !present {
        actions.retain(|&other| other != action);
    } else if !actions.contains(&action) {
        actions.push(action);
    }
}

/// The step that most shortens the way to `target`.
fn toward(from: Square, target: Square) -> Direction {
    let (down, right) = (target.row() - from.row(), target.column() - from.column());
    match (down.abs() > right.abs(), down > 0, right > 0) {
        (true, true, _) => Direction::South,
        (true, false, _) => Direction::North,
        (false, _, true) => Direction::East,
        (false, _, false) => Direction::West,
    }
}
