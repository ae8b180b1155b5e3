//! Telling a choice from the tail of a double click.

use egui::Ui;

const DOUBLE_CLICK_SECONDS: f64 = 0.45;

/// Makes a burst of clicks one choice, however long it lasts.
#[derive(Default)]
pub struct BurstGuard {
    burst_ends_at: f64,
}

impl BurstGuard {
    /// Clicks that fall on nothing still belong to the burst.
    pub(super) fn begin_frame(&mut self, ui: &Ui) {
        if ui.ctx().time() < self.burst_ends_at && ui.input(|input| input.pointer.primary_clicked()) {
            self.start(ui);
        }
    }

    pub(super) fn start(&mut self, ui: &Ui) {
        self.burst_ends_at = ui.ctx().time() + DOUBLE_CLICK_SECONDS;
    }

    /// Whether a choice made now counts. Counted or not, it starts the wait again.
    pub fn accepts_choice(&mut self, ui: &Ui) -> bool {
        let counts = ui.ctx().time() >= self.burst_ends_at;
        self.start(ui);
        counts
    }
}
