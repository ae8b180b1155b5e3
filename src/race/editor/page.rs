//! The map editor's page: the palette on the left, tools over the map, and what is known about it on the right.

use egui::{Button, DragValue, Rect, Ui, vec2};

use super::brush::{Brush, Shape};
use super::drawing::Drawing;
use super::open_map::OpenMap;
use super::patch::Patch;
use super::toolbar::{self, Order};
use super::{inspector, palette};
use crate::race::files::record::Named;
use crate::race::maps::mirror::Symmetry;
use crate::race::view::generator_form::GeneratorForm;
use crate::rules::{Board, HouseRules, Preset};
use crate::widgets::controls::{choice, primary_button, section};
use crate::widgets::desk::Desk;
use crate::widgets::frame::{self, GAP};
use crate::widgets::screen::Command;
use crate::widgets::theme::palette as colours;
use crate::widgets::timeline;

pub enum PageRequest {
    Run(Command),
    Generated(Named<Board>),
    ExportPicture,
    Play,
    Leave,
}

/// The tools, which stay in hand from one map to the next.
#[derive(Default)]
pub struct Page {
    pub rules: HouseRules,
    pub drawing: Drawing,
    brush: Brush,
    symmetry: Symmetry,
    clipboard: Option<Patch>,
    /// A size that has been entered and not yet applied.
    new_side: Option<u16>,
    generator: GeneratorForm,
}

impl Page {
    pub fn show(&mut self, ui: &mut Ui, map: &mut OpenMap, desk: &mut Desk) -> Option<PageRequest> {
        map.easel.draft.symmetry = self.symmetry;
        map.checks.update(&map.easel.draft, self.rules, desk);
        map.fairness.update(ui, &map.easel.draft, self.rules, desk);

        let whole = ui.max_rect().shrink(GAP).with_min_y(ui.max_rect().top());
        let (top, body) = whole.split_top_bottom_at_y(whole.top() + 38.0);
        let side = (body.width() * 0.2).clamp(226.0, 340.0).min(body.width() * 0.3);
        let (left, files) = take_foot(body.with_max_x(body.left() + side), 32.0);
        let (right, ways_out) = take_foot(body.with_min_x(body.right() - side), 42.0);
        let centre = body.shrink2(vec2(side + GAP, 0.0));
        let button = ((centre.width() - 128.0) / toolbar::WIDTH).floor().clamp(16.0, 42.0);
        let (tools, sheet) = centre.split_top_bottom_at_y(centre.top() + button.max(28.0));

        let generated = frame::scrolling_panel(ui, "palette", left, None, |ui| self.show_palette(ui, map, desk));
        let history = frame::region(ui, "tools", tools, |ui| self.show_tools(ui, map, button, desk));
        frame::region(ui, "map", sheet.with_min_y(sheet.top() + 6.0), |ui| {
            self.drawing.show(ui, map, &mut self.brush, self.rules);
        });
        frame::banner(ui, top, top.center().x, &palette::instruction(&self.brush, &map.easel), colours(ui).text);
        frame::scrolling_panel(ui, "facts", right, None, |ui| self.show_facts(ui, map, desk));
        let filing = frame::region(ui, "files", files, show_file_buttons);
        let leaving = frame::region(ui, "ways out", ways_out, show_ways_out);
        // The map was drawn before this frame's input had changed it.
        if ui.input(|input| !input.events.is_empty()) {
            ui.ctx().request_repaint();
        }
        generated.map(PageRequest::Generated).or(history.map(PageRequest::Run)).or(filing).or(leaving)
    }

    /// Gives a map if one is generated.
    fn show_palette(&mut self, ui: &mut Ui, map: &mut OpenMap, desk: &mut Desk) -> Option<Named<Board>> {
        palette::show(ui, &mut self.brush);
        choice(ui, "Mirror", &mut self.symmetry, &Symmetry::ALL.map(|it| (it, it.name())), ui.available_width());
        ui.horizontal(|ui| {
            let present = map.easel.draft.board().side();
            let mut side = self.new_side.unwrap_or(present);
            let field = DragValue::new(&mut side).range(Board::SIDES).speed(0.1).prefix("This map: ");
            ui.add(field).accessible_name("New size");
            self.new_side = (side != present).then_some(side);
            if ui.add_enabled(self.new_side.is_some(), Button::new("Resize")).clicked() {
                map.easel.at_rest().resize(side);
                self.new_side = None;
            }
        });
        ui.separator();
        section(ui, "Or start from a generated map");
        self.generator.show(ui, desk)
    }

    fn show_tools(&mut self, ui: &mut Ui, map: &mut OpenMap, button: f32, desk: &mut Desk) -> Option<Command> {
        let state = toolbar::State {
            shape: self.brush.shape,
            has_selection: map.easel.selection().is_some(),
            has_clipboard: self.clipboard.is_some(),
        };
        let row = ui.horizontal_centered(|ui| {
            ui.add_space(((ui.available_width() - button * toolbar::WIDTH - 128.0) / 2.0).max(0.0));
            if let Some(order) = toolbar::show(ui, button, state) {
                self.obey(ui, order, map, desk);
            }
            ui.add_space(button * 0.3);
            timeline::undo_redo(ui, map.easel.draft.can_undo(), map.easel.draft.can_redo())
        });
        row.inner
    }

    fn obey(&mut self, ui: &Ui, order: Order, map: &mut OpenMap, desk: &mut Desk) {
        let canvas = &mut self.drawing.board.canvas;
        let easel = &mut map.easel;
        match order {
            Order::Use(shape) => {
                easel.cancel();
                self.brush.shape = shape;
            }
            Order::SelectAll => {
                easel.select_all();
                self.brush.shape = Shape::Select;
            }
            Order::Cut | Order::Copy => {
                self.clipboard = easel.copy();
                // The paste key is passed on only while the system's clipboard holds some text.
                desk.copy("the squares", self.clipboard.iter().flat_map(Patch::lines));
                if order == Order::Cut {
                    easel.clear(canvas.cursor);
                }
            }
            Order::Paste => {
                if let Some(patch) = self.clipboard.clone() {
                    easel.paste(patch, canvas.cursor);
                    self.brush.shape = Shape::Select;
                }
            }
            Order::Transform(transform) => easel.transform(transform),
        }
        canvas.request_focus(ui);
    }

    fn show_facts(&mut self, ui: &mut Ui, map: &mut OpenMap, desk: &mut Desk) {
        let canvas = &mut self.drawing.board.canvas;
        ui.horizontal(|ui| {
            section(ui, "Rules");
            for preset in Preset::ALL {
                if ui.selectable_label(Preset::of(self.rules) == Some(preset), preset.name()).clicked() {
                    self.rules = preset.applied_to(self.rules);
                }
            }
        });
        map.fairness.show_glance(ui);
        ui.separator();
        inspector::show(ui, &mut map.easel, canvas.cursor);
        ui.separator();
        if let Some(square) = map.checks.show_list(ui) {
            canvas.cursor = square;
            canvas.zoom_to(square);
        }
        ui.separator();
        map.fairness.show_report(ui, &map.easel.draft, self.rules, desk);
    }
}

/// A column, and a strip for buttons under it.
fn take_foot(column: Rect, height: f32) -> (Rect, Rect) {
    let (rest, foot) = column.split_top_bottom_at_y(column.bottom() - height);
    (rest.with_max_y(rest.bottom() - GAP), foot)
}

fn show_file_buttons(ui: &mut Ui) -> Option<PageRequest> {
    let buttons = [
        ("New", "New map", PageRequest::Run(Command::New)),
        ("Save", "Save", PageRequest::Run(Command::Save)),
        ("Picture…", "Export picture", PageRequest::ExportPicture),
    ];
    let mut chosen = None;
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.spacing_mut().button_padding.x = 2.0;
    ui.columns(buttons.len(), |columns| {
        for (ui, (label, name, request)) in columns.iter_mut().zip(buttons) {
            let button = ui.add_sized(ui.available_size(), Button::new(label)).accessible_name(name);
            if button.on_hover_text(name).clicked() {
                chosen = Some(request);
            }
        }
    });
    chosen
}

fn show_ways_out(ui: &mut Ui) -> Option<PageRequest> {
    let size = ui.available_size();
    let row = ui.horizontal(|ui| {
        let plays = primary_button(ui, "Play this map", size - vec2(72.0, 0.0)).clicked();
        let back = ui.add_sized([64.0, size.y], Button::new("Back"));
        let leaves = back.on_hover_text("Back to RoboRace. The map stays here, and on the shelf.").clicked();
        plays.then_some(PageRequest::Play).or(leaves.then_some(PageRequest::Leave))
    });
    row.inner
}
