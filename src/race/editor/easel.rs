//! A draft with its selection and the gesture in progress, which pointer and keyboard both drive. It knows no egui.
//!
//! A gesture is drawn into the draft's open stroke afresh as it moves, so what is seen is what its end will keep.

use super::brush::{Brush, Shape, Tip};
use super::draft::Draft;
use super::patch::{Area, Patch, Transform};
use crate::rules::{Board, Direction, Square};

enum Gesture {
    Painting(Brush, Tip),
    /// From the square on which it began.
    Shaping(Brush, Tip),
    Selecting(Square),
    Carrying(Load),
}

struct Load {
    patch: Patch,
    /// Where it was lifted from, unless it is being pasted.
    source: Option<Area>,
    /// The square of the patch by which it is held.
    grip: Square,
}

pub struct Easel {
    pub draft: Draft,
    selection: Option<Area>,
    /// With the square that it has reached.
    gesture: Option<(Gesture, Square)>,
}

impl Easel {
    pub fn new(board: Board) -> Self {
        Self { draft: Draft::new(board), selection: None, gesture: None }
    }

    pub fn selection(&self) -> Option<Area> {
        self.selection
    }

    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn is_carrying(&self) -> bool {
        matches!(self.gesture, Some((Gesture::Carrying(_), _)))
    }

    /// `edge` is the side of the square that the pointer is nearest.
    pub fn begin(&mut self, brush: &Brush, square: Square, edge: Direction) {
        let tip = Tip::new(self.draft.board(), square, edge);
        let gesture = match (brush.shape, self.selection.take()) {
            (Shape::Select, Some(area)) if area.contains(square) => {
                let patch = Patch::of(self.draft.board(), area);
                Gesture::Carrying(Load { patch, source: Some(area), grip: area.within(square) })
            }
            (Shape::Select, _) => Gesture::Selecting(square),
            (Shape::Freehand, _) => {
                brush.draw(&mut self.draft, tip, square);
                Gesture::Painting(brush.clone(), tip)
            }
            _ => Gesture::Shaping(brush.clone(), tip),
        };
        self.gesture = Some((gesture, square));
        self.redraw();
    }

    /// Starts carrying a patch, by its middle.
    pub fn paste(&mut self, patch: Patch, square: Square) {
        self.cancel();
        let grip = Square::new((patch.size().rows as i16 + 1) / 2, (patch.size().columns as i16 + 1) / 2);
        self.gesture = Some((Gesture::Carrying(Load { patch, source: None, grip }), square));
        self.redraw();
    }

    pub fn move_to(&mut self, square: Square) {
        if let Some((_, reached)) = &mut self.gesture
            && *reached != square
        {
            *reached = square;
            self.redraw();
        }
    }

    fn redraw(&mut self) {
        let draft = &mut self.draft;
        let Some((gesture, reached)) = &mut self.gesture else { return };
        match gesture {
            Gesture::Painting(brush, tip) => brush.drag(draft, tip, *reached),
            Gesture::Shaping(brush, start) => {
                draft.abandon_stroke();
                brush.draw(draft, *start, *reached);
            }
            Gesture::Selecting(start) => self.selection = Some(Area::between(*start, *reached)),
            Gesture::Carrying(Load { patch, source, grip }) => {
                draft.abandon_stroke();
                let first = reached.shifted(1 - grip.row(), 1 - grip.column());
                // Under a mirror, even putting it back where it was could change the map.
                if source.is_some_and(|area| area.first == first && Patch::of(draft.board(), area) == *patch) {
                    self.selection = *source;
                    return;
                }
                if let Some(source) = source {
                    source.clear(draft);
                }
                self.selection = Some(patch.put(draft, first));
            }
        }
    }

    /// Keeps the gesture's work, as one step of undo.
    pub fn end(&mut self) {
        self.gesture = None;
        self.draft.end_stroke();
    }

    /// Takes back the gesture in progress, and selects nothing.
    pub fn cancel(&mut self) {
        self.gesture = None;
        self.selection = None;
        self.draft.abandon_stroke();
    }

    pub fn select_all(&mut self) {
        self.cancel();
        self.selection = Some(Area::between(Square::new(1, 1), self.draft.board().corners()[2]));
    }

    pub fn copy(&self) -> Option<Patch> {
        Some(Patch::of(self.draft.board(), self.selection?))
    }

    /// Clears the selection, or else that square.
    pub fn clear(&mut self, square: Square) {
        self.end();
        self.selection.unwrap_or(Area::between(square, square)).clear(&mut self.draft);
        self.end();
    }

    /// Flips or turns what is carried, or else the selection where it lies.
    pub fn transform(&mut self, transform: Transform) {
        if let Some((Gesture::Carrying(load), _)) = &mut self.gesture {
            load.patch = load.patch.transformed(transform);
            load.grip = load.patch.size().clamp(load.grip);
            self.redraw();
        } else if let Some(area) = self.selection {
            let patch = Patch::of(self.draft.board(), area).transformed(transform);
            area.clear(&mut self.draft);
            self.selection = Some(patch.put(&mut self.draft, area.first));
            self.end();
        }
    }

    /// For undo, redo and resizing, after which no selection could be trusted.
    pub fn at_rest(&mut self) -> &mut Draft {
        self.cancel();
        &mut self.draft
    }
}
