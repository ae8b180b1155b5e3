//! Which keys were pressed, on any layout, and whether they are the game's to take.

use egui::{Context, Event, FocusDirection, Id, Key, Modifiers, Response, Ui};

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
        let place = if moves { key } else { physical_key.unwrap_or(key) };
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

/// The press of that digit's key, if it has just gone down.
pub fn number_press(ui: &Ui, number: usize) -> Option<Press> {
    presses(ui).into_iter().find(|press| DIGITS.get(number) == Some(&press.key) && !press.is_repeat)
}

/// While nothing has the focus, an arrow key gives it to the first or last of these; egui moves it on from there.
pub fn enter_with_arrows(ui: &Ui, choices: &[Response]) {
    for (key, choice) in [(Key::ArrowDown, choices.first()), (Key::ArrowUp, choices.last())] {
        if nothing_focused(ui)
            && pressed(ui, key)
            && let Some(choice) = choice
        {
            choice.request_focus();
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
    }
}

/// Keys as this system names them: a Mac has Cmd where others have Ctrl.
pub fn spelt_here(ui: &Ui, keys: &str) -> String {
    if ui.ctx().os().is_mac() { keys.replace("Ctrl", "Cmd") } else { keys.to_owned() }
}

/// Whether Enter has been pressed with nothing else to receive it. Only the first to ask gets it.
pub fn take_enter(ui: &Ui) -> bool {
    is_unclaimed(ui) && take(ui, Key::Enter)
}

/// As [`pressed`], but nothing that asks later in the frame sees the key.
pub fn take(ui: &Ui, key: Key) -> bool {
    pressed(ui, key) && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// Whether no control has the keyboard, and no control or menu had it when this frame's keys were pressed.
pub fn is_unclaimed(ui: &Ui) -> bool {
    nothing_focused(ui) && !ui.data(|data| data.get_temp(focus_memory())).unwrap_or(false)
}

/// For the end of each frame. A text box gives up the focus on Enter or Escape, and that key is its own.
pub fn remember_focus(ctx: &Context) {
    let is_focused = ctx.memory(|memory| memory.focused().is_some()) || ctx.any_popup_open();
    ctx.data_mut(|data| data.insert_temp(focus_memory(), is_focused));
}

fn focus_memory() -> Id {
    Id::unique("was focused")
}

/// Whether nothing has the keyboard's focus, so that Enter, Space and the arrows are unclaimed.
pub fn nothing_focused(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none())
}
