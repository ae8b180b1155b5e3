//! The map editor's page: tools on the left, the map in the middle, and what is known about it on the right.

pub mod brush;
mod checks;
pub mod draft;
mod filing;
mod inspector;
mod palette;
mod report;

use std::path::PathBuf;

use egui::{Button, DragValue, PointerButton, Ui, vec2};

use brush::{Brush, Tool};
use checks::Checks;
use draft::Draft;
use filing::Incoming;
use report::Fairness;

use crate::race::files::record::Named;
use crate::race::narration::square_explained;
use crate::race::view::board::MapCanvas;
use crate::race::view::generator_form::GeneratorForm;
use crate::rules::{Arena, Board, Direction, HouseRules, Square};
use crate::store::autosave::Autosave;
use crate::widgets::canvas::BoardView;
use crate::widgets::confirm::Confirm;
use crate::widgets::controls::{primary_button, section};
use crate::widgets::desk::Desk;
use crate::widgets::frame::{self, GAP, GameFrame};
use crate::widgets::screen::{Command, Screen};
use crate::widgets::theme::palette as colours;
use crate::widgets::timeline;

/// What the editor asks of the window.
pub enum Request {
    Play(Named<Board>),
    Leave,
}

pub struct Editor {
    draft: Draft,
    name: String,
    file: Option<PathBuf>,
    /// The map as it was last opened, generated or saved. `None` if the draft exists nowhere else.
    kept: Option<Board>,
    /// The revision that `unsaved` and the autosave reflect.
    noted: u64,
    unsaved: bool,
    autosave: Autosave,
    brush: Brush,
    board: MapCanvas,
    new_side: u16,
    generator: GeneratorForm,
    checks: Checks,
    fairness: Fairness,
    confirm: Confirm<Incoming>,
    request: Option<Request>,
}

impl Editor {
    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    fn show_page(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.checks.update(&self.draft, desk);
        let frame = GameFrame::new(ui);
        let bottom = frame.controls.bottom();
        let [left, right] = frame.sides.map(|side| side.with_max_y(bottom));
        let (centre, actions) = frame.centre.with_max_y(bottom).split_top_bottom_at_y(bottom - 32.0);
        let revision = self.draft.revision();

        frame.say(ui, &palette::instruction(&self.brush.tool), colours(ui).text);
        frame::scrolling_panel(ui, "tools", left, None, |ui| self.show_tools(ui));
        frame::region(ui, "map", centre.with_max_y(centre.bottom() - GAP), |ui| self.show_map(ui));
        frame::region(ui, "actions", actions, |ui| self.show_actions(ui, desk));
        frame::scrolling_panel(ui, "facts", right, None, |ui| {
            inspector::show(ui, &mut self.draft, self.board.canvas.cursor);
            ui.separator();
            if let Some(square) = self.checks.show_list(ui) {
                self.board.canvas.cursor = square;
                self.board.canvas.zoom_to(square);
            }
            ui.separator();
            self.fairness.show(ui, &self.draft, desk);
        });
        if revision != self.draft.revision() {
            ui.ctx().request_repaint();
        }
    }

    fn show_tools(&mut self, ui: &mut Ui) {
        palette::show(ui, &mut self.brush);
        ui.checkbox(&mut self.draft.symmetrical, "Four-way symmetry")
            .on_hover_text("Every change is made from all four corners, which keeps a map fair.");
        ui.horizontal(|ui| {
            ui.add(DragValue::new(&mut self.new_side).range(Board::SIDES).speed(0.1).prefix("This map: "))
                .accessible_name("New size");
            if ui.add_enabled(self.new_side != self.draft.board().side(), Button::new("Resize")).clicked() {
                self.draft.resize(self.new_side);
            }
        });
        ui.separator();
        section(ui, "Generator");
        if let Some(map) = self.generator.show(ui) {
            self.edit(map);
        }
    }

    fn show_actions(&mut self, ui: &mut Ui, desk: &mut Desk) {
        ui.horizontal_centered(|ui| {
            ui.add_space(((ui.available_width() - 420.0) / 2.0).max(0.0));
            if ui.button("Back").on_hover_text("Back to RoboRace. The draft stays here.").clicked() {
                self.request = Some(Request::Leave);
            }
            let undo = timeline::undo_redo(ui, self.draft.can_undo(), self.draft.can_redo());
            if let Some(command) = undo.or(ui.button("Save").clicked().then_some(Command::Save)) {
                self.run(command, desk);
            }
            if primary_button(ui, "Play this map", vec2(150.0, 30.0)).clicked() {
                self.request = Some(Request::Play(Named::new(&self.name, self.draft.board().clone())));
            }
        });
    }

    fn show_map(&mut self, ui: &mut Ui) {
        self.board.canvas.drag_paints = self.brush.tool != Tool::Select;
        let arena = Arena { board: self.draft.board(), rules: HouseRules::default() };
        let view = self.board.show(ui, arena);
        self.fairness.draw_heat(ui, &view, &self.draft);
        self.checks.draw_marks(ui, &view);
        view.outline(self.board.canvas.cursor, 2.0, colours(ui).text);
        view.draw_cursor(ui);
        let warned = view.hovered.is_some_and(|square| !self.checks.about(ui, square).is_empty());
        if self.brush.tool == Tool::Select || warned {
            view.tooltip(|square| {
                [vec![square_explained(arena, square)], self.checks.about(ui, square)].concat().join("\n")
            });
        }
        self.draw_brush(ui, &view);
        self.use_brush(ui, &view);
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

    fn use_brush(&mut self, ui: &Ui, view: &BoardView) {
        let (pressed, down) =
            ui.input(|input| (input.pointer.primary_pressed(), input.pointer.button_down(PointerButton::Primary)));
        let by_pointer = pressed || self.brush.is_down();
        // Enter and screen readers click without a pointer.
        let begins = if pressed { view.pressed } else { view.clicked.filter(|_| !by_pointer) };
        if let Some(square) = begins {
            self.brush.press(&mut self.draft, square, nearest_edge(ui, view, square));
            self.board.canvas.cursor = square;
            if self.brush.tool != Tool::Select {
                self.checks.settle(square);
            }
        }
        if let Some(square) = view.hovered.filter(|_| by_pointer) {
            self.brush.drag(&mut self.draft, square);
        }
        if !down && self.brush.is_down() {
            self.brush.lift(&mut self.draft);
            ui.ctx().request_repaint();
        }
        let keyed = |key| view.focused.filter(|_| crate::widgets::controls::pressed(ui, key));
        if let Some(square) = view.right_clicked.or(keyed(egui::Key::C)) {
            self.brush.tool = match self.draft.board().actions(square) {
                [] => Tool::Erase,
                &[action] => Tool::Paint(action),
                actions => Tool::Stamp(actions.to_vec()),
            };
            self.board.canvas.cursor = square;
            ui.ctx().request_repaint();
        }
        if let Some(square) = keyed(egui::Key::Delete) {
            self.draft.change(square, Vec::clear);
            self.draft.end_stroke();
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
