//! Which keys were pressed, on any layout, and whether they are the game's to take.

use egui::{Context, Event, Id, Key, Modifiers, Ui};

const DIGITS: [Key; 10] =
    [Key::Num0, Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

#[derive(Clone, Copy)]
pub struct Press {
    /// What is written on the key. The number row counts as digits, though on AZERTY or with Shift it types none.
    pub key: Key,
    /// The key that is in that place on a QWERTY keyboard.
    pub place: Key,
    pub with_shift: bool,
    pub is_repeat: bool,
}

impl Press {
    fn of(event: &Event) -> Option<Self> {
        use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, End, Home, Insert, PageDown, PageUp};
        let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = *event else { return None };
        if modifiers.command || modifiers.alt {
            return None;
        }
        // The number pad has the digits' places too, even while Num Lock is off.
        let moves =
            matches!(key, ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Home | End | PageUp | PageDown | Insert);
        let place = physical_key.filter(|_| !moves).unwrap_or(key);
        let key = if DIGITS.contains(&place) { place } else { key };
        Some(Self { key, place, with_shift: modifiers.shift, is_repeat: repeat })
    }
}

/// Whether keys are the game's: no dialog, menu or text box wants them.
pub fn keys_are_free(ui: &Ui) -> bool {
    let ctx = ui.ctx();
    ui.is_enabled()
        && !ctx.text_edit_focused()
        && !ctx.any_popup_open()
        && ctx.memory(|m| m.top_modal_layer().is_none())
}

/// This frame's presses without Ctrl or Alt, while keys are the game's.
pub fn presses(ui: &Ui) -> Vec<Press> {
    if !keys_are_free(ui) {
        return Vec::new();
    }
    ui.input(|input| input.events.iter().filter_map(Press::of).collect())
}

/// Whether `key` has just gone down, and not by auto-repeat.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    presses(ui).iter().any(|press| press.key == key && !press.is_repeat)
}

/// The number from 1 to 9 that has just gone down, and whether with Shift.
pub fn number_pressed(ui: &Ui) -> Option<(usize, bool)> {
    let number = |press: &Press| Some((DIGITS.iter().position(|&digit| digit == press.key)?, press.with_shift));
    presses(ui).iter().filter(|press| !press.is_repeat).filter_map(number).find(|&(number, _)| number > 0)
}

/// Keys as this system names them: a Mac has Cmd where others have Ctrl.
pub fn spelt_here(ui: &Ui, keys: &str) -> String {
    if ui.ctx().os().is_mac() { keys.replace("Ctrl", "Cmd") } else { keys.to_owned() }
}

/// Whether Enter has been pressed with nothing else to receive it. Only the first to ask gets it.
pub fn take_enter(ui: &Ui) -> bool {
    let was_focused = ui.data(|data| data.get_temp(focus_memory())).unwrap_or(false);
    let is_free = nothing_focused(ui) && !was_focused && pressed(ui, Key::Enter);
    is_free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

/// For the end of each frame. A text box gives up the focus on Enter, and that Enter is its own.
pub fn remember_focus(ctx: &Context) {
    let is_focused = ctx.memory(|memory| memory.focused().is_some());
    ctx.data_mut(|data| data.insert_temp(focus_memory(), is_focused));
}

fn focus_memory() -> Id {
    Id::unique("was focused")
}

/// Whether nothing has the keyboard's focus, so that Enter, Space and the arrows are unclaimed.
pub fn nothing_focused(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none())
}
