//! Dialogs inside the window, and asking before something is lost.

use egui::{Context, Frame, Id, Modal, Ui, vec2};

use super::controls::primary_button;

/// A titled modal dialog. Gives what `contents` gave, and whether Escape or a click outside dismissed it.
pub fn dialog<R>(ctx: &Context, title: &str, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> (R, bool) {
    let frame = Frame::window(&ctx.global_style()).inner_margin(20.0);
    let shown = Modal::new(Id::unique(("dialog", title))).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 80.0).max(120.0));
        ui.heading(title);
        ui.add_space(4.0);
        contents(ui)
    });
    // The second half of the double click that opened it is no answer.
    let doubled = ctx.input(|input| input.pointer.button_double_clicked(egui::PointerButton::Primary));
    let dismissed = shown.should_close() && !doubled;
    (shown.inner, dismissed)
}

/// Gives a dialog's usual answer the focus, unless another of its controls has it.
pub fn focus_by_default(ui: &Ui, response: &egui::Response) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    if focused.is_none_or(|focused| focused.layer_id != response.layer_id) {
        response.request_focus();
    }
}

/// A pending question, holding what is to be done for each answer but Cancel.
pub struct Confirm<T>(Option<Question<T>>);

struct Question<T> {
    title: String,
    text: String,
    /// Each with its button's label. The first is the main one, which Enter presses.
    answers: Vec<(&'static str, T)>,
}

impl<T> Default for Confirm<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Confirm<T> {
    /// `verb` labels the button that agrees.
    pub fn ask(&mut self, title: impl Into<String>, text: impl Into<String>, verb: &'static str, on_yes: T) {
        self.offer(title, text, [(verb, on_yes)]);
    }

    pub fn offer(
        &mut self,
        title: impl Into<String>,
        text: impl Into<String>,
        answers: impl Into<Vec<(&'static str, T)>>,
    ) {
        self.0 = Some(Question { title: title.into(), text: text.into(), answers: answers.into() });
    }

    /// Asks before a choice drops the moves that were undone.
    pub fn ask_to_play_on(&mut self, on_yes: T) {
        let text = "You have gone back in the game. A different choice here drops the moves that came after.";
        self.ask("Play on from here?", text, "Play on", on_yes);
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// Shows the question, if there is one, and gives the answer in the frame when the user chooses it.
    pub fn show(&mut self, ctx: &Context) -> Option<T> {
        let question = self.0.as_ref()?;
        let mut chosen = None;
        let (cancelled, dismissed) = dialog(ctx, &question.title, 440.0, |ui| {
            ui.label(&question.text);
            ui.add_space(10.0);
            let buttons = ui.horizontal(|ui| {
                for (index, (verb, _)) in question.answers.iter().enumerate() {
                    let button = if index == 0 { primary_button(ui, verb, vec2(0.0, 28.0)) } else { ui.button(*verb) };
                    if index == 0 {
                        focus_by_default(ui, &button);
                    }
                    if button.clicked() {
                        chosen = Some(index);
                    }
                }
                ui.button("Cancel").clicked()
            });
            buttons.inner
        });
        let mut question = self.0.take_if(|_| chosen.is_some() || cancelled || dismissed)?;
        ctx.request_repaint();
        Some(question.answers.swap_remove(chosen?).1)
    }
}
