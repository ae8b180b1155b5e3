//! The map editor's page: tools on the left, the map in the middle, and what is known about it on the right.

use egui::{Button, DragValue, PointerButton, Ui, vec2};

use super::brush::{Brush, Tool};
use super::open_map::OpenMap;
use super::{inspector, palette};
use crate::race::files::record::Named;
use crate::race::narration::square_explained;
use crate::race::view::board::MapCanvas;
use crate::race::view::generator_form::GeneratorForm;
use crate::rules::{Arena, Board, Direction, HouseRules, Square};
use crate::widgets::canvas::BoardView;
use crate::widgets::controls::{primary_button, section};
use crate::widgets::desk::Desk;
use crate::widgets::frame::{self, GAP, GameFrame};
use crate::widgets::screen::Command;
use crate::widgets::theme::palette as colours;
use crate::widgets::timeline;

pub enum PageRequest {
    Run(Command),
    Generated(Named<Board>),
    Play,
    Leave,
}

/// The tools, which stay in hand from one map to the next.
pub struct Page {
    brush: Brush,
    pub board: MapCanvas,
    /// A size that has been entered and not yet applied.
    new_side: Option<u16>,
    generator: GeneratorForm,
}

impl Default for Page {
    fn default() -> Self {
        Self {
            brush: Brush::default(),
            board: MapCanvas::new("editor"),
            new_side: None,
            generator: GeneratorForm::default(),
        }
    }
}

impl Page {
    pub fn show(&mut self, ui: &mut Ui, map: &mut OpenMap, desk: &mut Desk) -> Option<PageRequest> {
        map.checks.update(&map.draft, desk);
        let frame = GameFrame::new(ui);
        let bottom = frame.controls.bottom();
        let [left, right] = frame.sides.map(|side| side.with_max_y(bottom));
        let (centre, actions) = frame.centre.with_max_y(bottom).split_top_bottom_at_y(bottom - 32.0);
        let revision = map.draft.revision();

        frame.say(ui, &palette::instruction(&self.brush.tool), colours(ui).text);
        let generated = frame::scrolling_panel(ui, "tools", left, None, |ui| self.show_tools(ui, map));
        frame::region(ui, "map", centre.with_max_y(centre.bottom() - GAP), |ui| self.show_map(ui, map));
        let request = frame::region(ui, "actions", actions, |ui| show_actions(ui, map));
        frame::scrolling_panel(ui, "facts", right, None, |ui| {
            inspector::show(ui, &mut map.draft, self.board.canvas.cursor);
            ui.separator();
            if let Some(square) = map.checks.show_list(ui) {
                self.board.canvas.cursor = square;
                self.board.canvas.zoom_to(square);
            }
            ui.separator();
            map.fairness.show(ui, &map.draft, desk);
        });
        if revision != map.draft.revision() {
            ui.ctx().request_repaint();
        }
        request.or(generated.map(PageRequest::Generated))
    }

    /// Gives a map if one is generated.
    fn show_tools(&mut self, ui: &mut Ui, map: &mut OpenMap) -> Option<Named<Board>> {
        palette::show(ui, &mut self.brush);
        ui.checkbox(&mut map.draft.symmetrical, "Four-way symmetry")
            .on_hover_text("Every change is made from all four corners, which keeps a map fair.");
        ui.horizontal(|ui| {
            let mut side = self.new_side.unwrap_or(map.draft.board().side());
            ui.add(DragValue::new(&mut side).range(Board::SIDES).speed(0.1).prefix("This map: "))
                .accessible_name("New size");
            self.new_side = (side != map.draft.board().side()).then_some(side);
            if ui.add_enabled(self.new_side.is_some(), Button::new("Resize")).clicked() {
                map.draft.resize(side);
                self.new_side = None;
            }
        });
        ui.separator();
        section(ui, "Generator");
        self.generator.show(ui)
    }

    fn show_map(&mut self, ui: &mut Ui, map: &mut OpenMap) {
        self.board.canvas.drag_paints = self.brush.tool != Tool::Select;
        let arena = Arena { board: map.draft.board(), rules: HouseRules::default() };
        let view = self.board.show(ui, arena);
        map.fairness.draw_heat(ui, &view, &map.draft);
        map.checks.draw_marks(ui, &view);
        view.outline(self.board.canvas.cursor, 2.0, colours(ui).text);
        view.draw_cursor(ui);
        let warned = view.hovered.is_some_and(|square| !map.checks.about(ui, square).is_empty());
        if self.brush.tool == Tool::Select || warned {
            view.tooltip(|square| {
                [vec![square_explained(arena, square)], map.checks.about(ui, square)].concat().join("\n")
            });
        }
        self.draw_brush(ui, &view);
        self.use_brush(ui, &view, map);
    }

    /// Shows what a click would put down.
    fn draw_brush(&self, ui: &Ui, view: &BoardView) {
        let Some(square) = view.hovered.filter(|_| !self.brush.is_down()) else { return };
        match self.brush.tool {
            Tool::Select | Tool::Erase => {}
            Tool::Wall { .. } => view.pen(square).facing(nearest_edge(ui, view, square)).slab(
                [0.0, -0.44],
                [1.0, 0.12],
                0.03,
                colours(ui).accent,
            ),
            Tool::Paint(_) | Tool::Stamp(_) => {
                palette::picture(view.pen(square).faded(0.55), &self.brush.tool, colours(ui))
            }
        }
    }

    fn use_brush(&mut self, ui: &Ui, view: &BoardView, map: &mut OpenMap) {
        let (pressed, down) =
            ui.input(|input| (input.pointer.primary_pressed(), input.pointer.button_down(PointerButton::Primary)));
        let by_pointer = pressed || self.brush.is_down();
        // Enter and screen readers click without a pointer.
        let begins = if pressed { view.pressed } else { view.clicked.filter(|_| !by_pointer) };
        if let Some(square) = begins {
            self.brush.press(&mut map.draft, square, nearest_edge(ui, view, square));
            self.board.canvas.cursor = square;
            if self.brush.tool != Tool::Select {
                map.checks.settle(square);
            }
        }
        if let Some(square) = view.hovered.filter(|_| by_pointer) {
            self.brush.drag(&mut map.draft, square);
        }
        if !down && self.brush.is_down() {
            self.brush.lift(&mut map.draft);
            ui.ctx().request_repaint();
        }
        let keyed = |key| view.focused.filter(|_| crate::widgets::controls::pressed(ui, key));
        if let Some(square) = view.right_clicked.or(keyed(egui::Key::C)) {
            self.brush.tool = match map.draft.board().actions(square) {
                [] => Tool::Erase,
                &[action] => Tool::Paint(action),
                actions => Tool::Stamp(actions.to_vec()),
            };
            self.board.canvas.cursor = square;
            ui.ctx().request_repaint();
        }
        if let Some(square) = keyed(egui::Key::Delete) {
            map.draft.change(square, Vec::clear);
            map.draft.end_stroke();
        }
    }
}

/// The side of a square that the pointer is nearest; north if the pointer is elsewhere.
fn nearest_edge(ui: &Ui, view: &BoardView, square: Square) -> Direction {
    let pointer = ui.input(|input| input.pointer.press_origin().or(input.pointer.latest_pos()));
    let offset = pointer
        .filter(|&at| view.rect(square).expand(1.0).contains(at))
        .map_or(vec2(0.0, -1.0), |at| at - view.centre(square));
    let nearness = |way: &Direction| crate::race::view::board::stride(view, *way).dot(offset);
    Direction::ALL.into_iter().max_by(|a, b| nearness(a).total_cmp(&nearness(b))).unwrap_or(Direction::North)
}

fn show_actions(ui: &mut Ui, map: &OpenMap) -> Option<PageRequest> {
    let mut request = None;
    ui.horizontal_centered(|ui| {
        ui.add_space(((ui.available_width() - 480.0) / 2.0).max(0.0));
        if ui.button("Back").on_hover_text("Back to RoboRace. The map stays here, and on the shelf.").clicked() {
            request = Some(PageRequest::Leave);
        }
        if let Some(command) = timeline::undo_redo(ui, map.draft.can_undo(), map.draft.can_redo()) {
            request = Some(PageRequest::Run(command));
        }
        for (label, command) in [("New map", Command::New), ("Save", Command::Save)] {
            if ui.button(label).clicked() {
                request = Some(PageRequest::Run(command));
            }
        }
        if primary_button(ui, "Play this map", vec2(130.0, 30.0)).clicked() {
            request = Some(PageRequest::Play);
        }
    });
    request
}
