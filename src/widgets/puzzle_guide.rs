//! Beside a puzzle's board: what to do, how it is going, and the ways on.

use egui::{Button, Key, Rect, RichText, ScrollArea, Ui, vec2};

use super::controls::{note, primary_button};
use super::frame;
use super::keyboard::pressed;
use super::theme::{self, palette};
use crate::play::attempt::Clue;

const BUTTON_HEIGHT: f32 = 30.0;

#[derive(Clone, Copy)]
pub enum Stage {
    /// With the last hint taken, and whether the solver may move now.
    Trying {
        clue: Option<Clue>,
        may_move: bool,
    },
    Refuting,
    Solved {
        is_first_try: bool,
    },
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
    List,
}

impl Guide<'_> {
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> Option<Request> {
        let colours = palette(ui);
        let (headline, colour) = match self.stage {
            Stage::Trying { .. } => (self.title, colours.accent),
            Stage::Refuting => ("Not that one", colours.bad),
            Stage::Solved { is_first_try: true } => ("Solved at the first try!", colours.good),
            Stage::Solved { is_first_try: false } => ("Solved", colours.good),
        };
        frame::panel(ui, "guide", rect, Some(colour), |ui| {
            let (words, foot) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - BUTTON_HEIGHT);
            frame::region(ui, "words", words.with_max_y(words.bottom() - 6.0), |ui| {
                let area = ScrollArea::vertical().id_salt((self.place, headline)).auto_shrink(false);
                area.stick_to_bottom(self.aside.is_some()).show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    note(ui, self.place);
                    ui.label(RichText::new(headline).font(theme::bold(17.0)).color(colour));
                    ui.label(self.text);
                    if let Some(aside) = self.aside {
                        ui.colored_label(colours.accent, aside);
                    }
                });
            });
            frame::region(ui, "buttons", foot, |ui| ui.horizontal(|ui| self.buttons(ui)).inner)
        })
    }

    fn buttons(&self, ui: &mut Ui) -> Option<Request> {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 6.0;
        let plain = |label| Button::new(label).min_size(vec2(0.0, BUTTON_HEIGHT));
        let main = |ui: &mut Ui, label| primary_button(ui, label, vec2(110.0, BUTTON_HEIGHT)).clicked();
        let mut request = None;
        match self.stage {
            Stage::Trying { clue, may_move } => {
                let label = if clue.is_none() { "Hint" } else { "Show me" };
                let can_hint = may_move && clue != Some(Clue::Move);
                let hint = ui.add_enabled(can_hint, plain(label).min_size(vec2(76.0, BUTTON_HEIGHT)));
                if hint.clicked() || (can_hint && pressed(ui, Key::H)) {
                    request = Some(Request::Hint);
                }
                // The second half of a double click on Next would fall here.
                let skip = ui.add(plain("Skip"));
                if skip.clicked() {
                    request = Some(Request::Skip);
                }
                request = request.filter(|_| !hint.double_clicked() && !skip.double_clicked());
            }
            Stage::Refuting => request = main(ui, "Take it back").then_some(Request::TakeBack),
            Stage::Solved { .. } => request = main(ui, self.onward).then_some(Request::Next),
        }
        if ui.add(plain("All puzzles")).clicked() {
            request = Some(Request::List);
        }
        request
    }
}
