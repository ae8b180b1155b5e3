//! Beside a puzzle's board: what to do, how it is going, and the ways on.

use egui::{Button, Key, ScrollArea, Ui, vec2};

use crate::widgets::controls::{note, primary_button};
use crate::widgets::frame::{Pane, exact, rest};
use crate::widgets::keyboard::pressed;
use crate::widgets::theme::{BUTTON, TIGHT, Text, palette};

/// The hints, in the order in which they are given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clue {
    Idea,
    Move,
}

#[derive(Clone, Copy)]
pub enum Stage {
    Trying { last_clue: Option<Clue>, may_move: bool },
    Refuting,
    Solved { is_first_try: bool },
}

pub struct Guide<'a> {
    /// Such as "Walls · 3 of 12".
    pub place: &'a str,
    pub title: &'a str,
    pub text: &'a str,
    /// A hint, or why the last try failed.
    pub aside: Option<&'a str>,
    pub stage: Stage,
    /// The label of the button that leads on from a solved puzzle.
    pub onward: &'a str,
}

#[derive(Clone, Copy)]
pub enum Request {
    Hint,
    TakeBack,
    Next,
    Skip,
    Back,
}

impl Guide<'_> {
    pub fn show(&self, ui: &Ui, pane: Pane) -> Option<Request> {
        let colours = palette(ui);
        let (headline, colour) = match self.stage {
            Stage::Trying { .. } => (self.title, colours.accent),
            Stage::Refuting => ("Not that one", colours.bad),
            Stage::Solved { is_first_try: true } => ("Solved at the first try!", colours.good),
            Stage::Solved { is_first_try: false } => ("Solved", colours.good),
        };
        let [words, foot] = pane.outlined(Some(colour)).panel().rows([rest(), exact(BUTTON)]);
        words.fill(|ui| {
            let area = ScrollArea::vertical().id_salt((self.place, headline)).auto_shrink(false);
            area.stick_to_bottom(self.aside.is_some()).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = TIGHT;
                note(ui, self.place);
                ui.label(Text::Heading.of(headline).color(colour));
                ui.label(self.text);
                if let Some(aside) = self.aside {
                    ui.colored_label(colours.accent, aside);
                }
            });
        });
        foot.row(|ui| self.buttons(ui))
    }

    fn buttons(&self, ui: &mut Ui) -> Option<Request> {
        ui.spacing_mut().item_spacing.x = TIGHT;
        let main = |ui: &mut Ui, label| primary_button(ui, label, vec2(120.0, BUTTON)).clicked();
        let mut request = None;
        match self.stage {
            Stage::Trying { last_clue, may_move } => {
                let label = if last_clue.is_none() { "Hint" } else { "Show me" };
                let can_hint = may_move && last_clue != Some(Clue::Move);
                let hint = ui.add_enabled(can_hint, Button::new(label).min_size(vec2(84.0, BUTTON)));
                let skip = ui.button("Skip");
                // The second half of a double click on Next would fall on one of these.
                if (hint.clicked() && !hint.double_clicked()) || (can_hint && pressed(ui, Key::H)) {
                    request = Some(Request::Hint);
                } else if skip.clicked() && !skip.double_clicked() {
                    request = Some(Request::Skip);
                }
            }
            Stage::Refuting => request = main(ui, "Take it back").then_some(Request::TakeBack),
            Stage::Solved { .. } => request = main(ui, self.onward).then_some(Request::Next),
        }
        if ui.button("Back").clicked() {
            request = Some(Request::Back);
        }
        request
    }
}
