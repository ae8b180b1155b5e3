//! Choosing by key, and telling a choice from the tail of a double click.

use egui::{Event, FocusDirection, Key, Response, Ui};

use crate::widgets::controls::{keys_are_free, nothing_focused, pressed};

const NUMBER_KEYS: [Key; 7] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7];
const DOUBLE_CLICK_SECONDS: f64 = 0.45;

#[derive(Clone, Copy)]
pub struct NumberPress {
    pub number: usize,
    pub with_shift: bool,
}

/// Keys are known by their place, since with Shift, and on some keyboards without it, they type no digit.
pub fn number_pressed(ui: &Ui) -> Option<NumberPress> {
    let press = |event: &Event| match *event {
        Event::Key { key, physical_key, pressed: true, repeat: false, modifiers }
            if !modifiers.command && !modifiers.alt =>
        {
            let place = NUMBER_KEYS.iter().position(|&number| number == physical_key.unwrap_or(key))?;
            Some(NumberPress { number: place + 1, with_shift: modifiers.shift })
        }
        _ => None,
    };
    ui.input(|input| input.events.iter().find_map(press)).filter(|_| keys_are_free(ui))
}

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
