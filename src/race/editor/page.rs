//! The map editor's page: the palette on the left, tools over the map, and what is known about it on the right.

use egui::{Button, DragValue, Ui};
use strum::IntoEnumIterator;

use super::brush::{Brush, Shape};
use super::drawing::Drawing;
use super::open_map::OpenMap;
use super::patch::Patch;
use super::toolbar::{self, Order};
use super::{inspector, palette};
use crate::common::job::Tasks;
use crate::race::files::named::Named;
use crate::race::maps::mirror::Symmetry;
use crate::race::view::generator_form::GeneratorForm;
use crate::rules::{Board, Headcount, HouseRules, Preset};
use crate::widgets::controls::{Way, button_row, main_and_back, section, variant_choice};
use crate::widgets::desk::Desk;
use crate::widgets::dialogs::Dialogs;
use crate::widgets::frame::{self, exact, rest, share};
use crate::widgets::screen::Command;
use crate::widgets::theme::{BUTTON, MAIN_BUTTON, palette as colours};

/// The width that the Undo and Redo buttons take together.
const UNDO_AND_REDO: f32 = 128.0;

pub enum PageRequest {
    Run(Command),
    Generated(Named<Board>),
    ExportPicture,
    Play,
    Back,
}

/// The tools, which stay in hand from one map to the next.
#[derive(Default)]
pub struct Page {
    pub rules: HouseRules,
    pub racers: Headcount,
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
        map.checks.update(&map.easel.draft, self.rules, &desk.tasks);
        map.fairness.update(ui, &map.easel.draft, self.rules, self.racers, &desk.tasks);

        let [sentence, body] = frame::stage(ui);
        let side = share(0.2).at_least(226.0).at_most(340.0);
        let [left, centre, right] = body.columns([side, rest(), side]);
        let [left, files] = left.with_foot();
        let [right, ways_out] = right.with_foot();
        let button = ((centre.rect().width() - UNDO_AND_REDO) / toolbar::WIDTH).floor().clamp(16.0, 42.0);
        let [tools, sheet] = centre.rows([exact(button.max(BUTTON)), rest()]);

        let generated = left.panel().scroll(|ui| self.show_palette(ui, map, &desk.tasks));
        let history = tools.row(|ui| self.show_tools(ui, map, button, &mut desk.dialogs));
        sheet.fill(|ui| self.drawing.show(ui, map, &mut self.brush, self.rules));
        sentence.say(&palette::instruction(&self.brush, &map.easel), colours(ui).text);
        right.panel().scroll(|ui| self.show_facts(ui, map, &desk.tasks));
        let file_buttons = [
            (Button::new("New map"), Some(PageRequest::Run(Command::New))),
            (Button::new("Save"), Some(PageRequest::Run(Command::Save))),
            (Button::new("Picture…"), Some(PageRequest::ExportPicture)),
        ];
        let filing = files.fill(|ui| button_row(ui, MAIN_BUTTON, file_buttons));
        match main_and_back(ways_out, "Play this map", true) {
            Some(Way::On) => Some(PageRequest::Play),
            Some(Way::Back) => Some(PageRequest::Back),
            None => generated.map(PageRequest::Generated).or(history.map(PageRequest::Run)).or(filing),
        }
    }

    /// Gives a map if one is generated.
    fn show_palette(&mut self, ui: &mut Ui, map: &mut OpenMap, tasks: &Tasks) -> Option<Named<Board>> {
        palette::show(ui, &mut self.brush);
        variant_choice(ui, "Mirror", &mut self.symmetry, Symmetry::name);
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
        self.generator.show(ui, tasks)
    }

    fn show_tools(&mut self, ui: &mut Ui, map: &mut OpenMap, button: f32, dialogs: &mut Dialogs) -> Option<Command> {
        let state = toolbar::State {
            shape: self.brush.shape,
            has_selection: map.easel.selection().is_some(),
            has_clipboard: self.clipboard.is_some(),
        };
        ui.add_space(((ui.available_width() - button * toolbar::WIDTH - UNDO_AND_REDO) / 2.0).max(0.0));
        if let Some(order) = toolbar::show(ui, button, state) {
            self.obey(ui, order, map, dialogs);
        }
        ui.add_space(button * 0.3);
        let undo = ui.add_enabled(map.easel.draft.can_undo(), Button::new("Undo")).clicked();
        let redo = ui.add_enabled(map.easel.draft.can_redo(), Button::new("Redo")).clicked();
        undo.then_some(Command::Undo).or(redo.then_some(Command::Redo))
    }

    fn obey(&mut self, ui: &Ui, order: Order, map: &mut OpenMap, dialogs: &mut Dialogs) {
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
                dialogs.copy("the squares", self.clipboard.iter().flat_map(Patch::lines));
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

    fn show_facts(&mut self, ui: &mut Ui, map: &mut OpenMap, tasks: &Tasks) {
        let canvas = &mut self.drawing.board.canvas;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 7.0;
            section(ui, "Rules");
            ui.add_space(7.0);
            for preset in Preset::iter() {
                if ui.selectable_label(Preset::of(self.rules) == Some(preset), preset.name()).clicked() {
                    self.rules = preset.applied_to(self.rules);
                }
            }
        });
        ui.horizontal(|ui| {
            section(ui, "Racers");
            for racers in Headcount::iter() {
                ui.selectable_value(&mut self.racers, racers, racers.get().to_string())
                    .accessible_name(format!("Try with {racers} racers"));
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
        map.fairness.show_report(ui, &map.easel.draft, tasks);
    }
}
