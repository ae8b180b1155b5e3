//! The map on the editor's page: what is marked on it, and how the pointer and the keyboard draw on it.

use egui::{Key, Stroke, StrokeKind, Ui, vec2};

use super::brush::{Brush, Shape, Tool};
use super::open_map::OpenMap;
use super::palette;
use crate::race::maps::mirror::Flip;
use crate::race::narration::square_explained;
use crate::race::view::board::{MapCanvas, stride, whole_map};
use crate::rules::{Arena, Direction, HouseRules, Square};
use crate::widgets::canvas::BoardView;
use crate::widgets::keyboard::{pressed, take};
use crate::widgets::theme::{INK, palette as colours};

pub struct Drawing {
    pub board: MapCanvas,
    /// Whether the gesture in progress ends when the pointer's button comes up.
    is_dragging: bool,
    /// The keyboard's square in the last frame.
    cursor: Square,
}

impl Default for Drawing {
    fn default() -> Self {
        let mut board = MapCanvas::new("editor");
        board.canvas.drag_paints = true;
        Self { cursor: board.canvas.cursor, board, is_dragging: false }
    }
}

impl Drawing {
    pub fn show(&mut self, ui: &mut Ui, map: &mut OpenMap, brush: &mut Brush, rules: HouseRules) {
        let arena = Arena { board: map.easel.draft.board(), rules };
        let view = self.board.show(ui, arena);
        map.fairness.draw_heat(ui, &view, &map.easel.draft);
        map.checks.draw_marks(ui, &view);
        draw_mirrors(ui, &view, map);
        if let Some(area) = map.easel.selection() {
            let rect = view.rect(area.first).union(view.rect(area.last));
            view.painter.rect_stroke(rect, 2.0, Stroke::new(5.0, INK), StrokeKind::Middle);
            let accent = colours(ui).accent;
            view.painter.rect(rect, 2.0, accent.gamma_multiply(0.14), Stroke::new(2.5, accent), StrokeKind::Middle);
        }
        view.outline(self.board.canvas.cursor, 2.0, colours(ui).text);
        view.draw_cursor(ui);
        let is_warned = view.hovered.is_some_and(|square| !map.checks.about(ui, square).is_empty());
        if !map.easel.is_busy() && (brush.shape == Shape::Select || is_warned) {
            view.tooltip(|square| {
                let mut lines = vec![square_explained(arena, square)];
                lines.extend(map.checks.about(ui, square));
                lines.join("\n")
            });
        }
        if !map.easel.is_busy() {
            draw_brush(ui, &view, brush);
        }
        self.follow_pointer(ui, &view, map, brush);
        self.follow_keys(ui, &view, map, brush);
    }

    fn follow_pointer(&mut self, ui: &Ui, view: &BoardView, map: &mut OpenMap, brush: &Brush) {
        let pointer = ui.input(|input| input.pointer.clone());
        if let Some(square) = view.pressed {
            self.is_dragging = true;
            self.board.canvas.cursor = square;
            if !map.easel.is_busy() {
                begin(ui, view, map, brush, square);
            }
        }
        // Beyond the map a drag runs along its edge.
        let is_steering = self.is_dragging || (view.hovered.is_some() && pointer.delta() != egui::Vec2::ZERO);
        if is_steering
            && map.easel.is_busy()
            && let Some(at) = pointer.interact_pos()
        {
            map.easel.move_to(view.square_nearest(at));
        }
        if self.is_dragging && !pointer.primary_down() {
            self.is_dragging = false;
            map.easel.end();
        } else if !pointer.primary_released()
            && let Some(square) = view.clicked
        {
            // Enter and screen readers click without a pointer: once to begin a shape, and again to end it.
            let ends = map.easel.is_busy() || matches!(brush.shape, Shape::Freehand | Shape::Fill);
            if !map.easel.is_busy() {
                begin(ui, view, map, brush, square);
            }
            map.easel.move_to(square);
            if ends {
                map.easel.end();
            }
        }
    }

    fn follow_keys(&mut self, ui: &Ui, view: &BoardView, map: &mut OpenMap, brush: &mut Brush) {
        let cursor = self.board.canvas.cursor;
        if cursor != self.cursor && !self.is_dragging {
            map.easel.move_to(cursor);
        }
        self.cursor = cursor;
        let picked_up = if pressed(ui, Key::C) { view.focused } else { view.right_clicked };
        let has_something_to_cancel = map.easel.is_busy() || map.easel.selection().is_some();
        if (has_something_to_cancel && take(ui, Key::Escape)) || (view.right_clicked.is_some() && map.easel.is_busy()) {
            map.easel.cancel();
        } else if let Some(square) = picked_up {
            let tool = match map.easel.draft.board().actions(square) {
                [] => Tool::Erase,
                &[action] => Tool::Paint(action),
                actions => Tool::Stamp(actions.to_vec()),
            };
            palette::take_up(brush, tool);
            self.board.canvas.cursor = square;
        }
        let has_target = view.focused.is_some() || map.easel.selection().is_some();
        if has_target && (pressed(ui, Key::Delete) || pressed(ui, Key::Backspace)) {
            map.easel.clear(cursor);
        }
    }
}

fn begin(ui: &Ui, view: &BoardView, map: &mut OpenMap, brush: &Brush, square: Square) {
    map.easel.begin(brush, square, nearest_edge(ui, view, square));
    if brush.shape != Shape::Select {
        map.checks.settle(square);
    }
}

fn draw_mirrors(ui: &Ui, view: &BoardView, map: &OpenMap) {
    let whole = whole_map(view, map.easel.draft.board());
    for flip in map.easel.draft.symmetry.flips() {
        let line = match flip {
            Flip::LeftRight => [whole.center_top(), whole.center_bottom()],
            Flip::TopBottom => [whole.left_center(), whole.right_center()],
        };
        let line = line.map(|end| view.painter.clip_rect().expand(4.0).clamp(end));
        view.painter.extend(egui::Shape::dashed_line(&line, Stroke::new(2.0, colours(ui).accent), 8.0, 6.0));
    }
}

/// Shows what a click would put down.
fn draw_brush(ui: &Ui, view: &BoardView, brush: &Brush) {
    let Some(square) = view.hovered else { return };
    let pen = view.pen(square);
    match brush.tool {
        _ if brush.shape == Shape::Select => {}
        Tool::Erase => {}
        Tool::Wall { .. } => {
            pen.facing(nearest_edge(ui, view, square)).slab([0.0, -0.44], [1.0, 0.12], 0.03, colours(ui).accent)
        }
        Tool::Paint(_) | Tool::Stamp(_) => palette::picture(pen.faded(0.55), &brush.tool, colours(ui)),
    }
}

/// The side of a square that the pointer is nearest; north if the pointer is elsewhere.
fn nearest_edge(ui: &Ui, view: &BoardView, square: Square) -> Direction {
    let pointer = ui.input(|input| input.pointer.press_origin().or(input.pointer.latest_pos()));
    let inside = pointer.filter(|&at| view.rect(square).expand(1.0).contains(at));
    let offset = inside.map_or(vec2(0.0, -1.0), |at| at - view.centre(square));
    let nearness = |way: &Direction| stride(view, *way).dot(offset);
    Direction::ALL.into_iter().max_by(|a, b| nearness(a).total_cmp(&nearness(b))).unwrap_or(Direction::North)
}
