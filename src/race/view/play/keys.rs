//! Choosing by key, and telling a choice from the tail of a double click.

use egui::{FocusDirection, Key, Response, Ui};

use crate::widgets::keyboard::{nothing_focused, pressed};

const DOUBLE_CLICK_SECONDS: f64 = 0.45;

/// Makes a burst of clicks one choice, however long it lasts.
#[derive(Default)]
pub struct BurstGuard {
    burst_ends_at: f64,
}

impl BurstGuard {
    /// Clicks that fall on nothing still belong to the burst.
    pub fn begin_frame(&mut self, ui: &Ui) {
        if ui.ctx().time() < self.burst_ends_at && ui.input(|input| input.pointer.primary_clicked()) {
            self.start(ui);
        }
    }

    pub fn start(&mut self, ui: &Ui) {
        self.burst_ends_at = ui.ctx().time() + DOUBLE_CLICK_SECONDS;
    }

    /// Whether a choice made now counts. Counted or not, it starts the wait again.
    pub fn accepts_choice(&mut self, ui: &Ui) -> bool {
        let counts = ui.ctx().time() >= self.burst_ends_at;
        self.start(ui);
        counts
    }
}

/// While nothing has the focus, an arrow key gives it to the first or last of these; egui moves it on from there.
pub fn enter_with_arrows(ui: &Ui, choices: &[Response]) {
    for (key, choice) in [(Key::ArrowDown, choices.first()), (Key::ArrowUp, choices.last())] {
        if let Some(choice) = choice.filter(|_| nothing_focused(ui) && pressed(ui, key)) {
            choice.request_focus();
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            ui.ctx().request_repaint();
        }
    }
}
