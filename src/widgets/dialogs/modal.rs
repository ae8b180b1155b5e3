//! Dialogs inside the window, and asking before something is lost.

use egui::{Context, Frame, Id, Key, Modal, Response, Ui, vec2};

use crate::widgets::controls::{primary_button, text_field};
use crate::widgets::theme::{BUTTON, GAP, TIGHT};

/// How a dialog stands at the end of a frame.
pub enum Reply<T = ()> {
    Waiting,
    /// By Escape, a click outside, or a button that only closes it.
    Closed,
    Chosen(T),
}

impl<T> Reply<T> {
    pub fn is_given(&self) -> bool {
        !matches!(self, Self::Waiting)
    }
}

/// A titled modal dialog.
pub fn dialog<T>(ctx: &Context, title: &str, width: f32, contents: impl FnOnce(&mut Ui) -> Reply<T>) -> Reply<T> {
    let frame = Frame::window(&ctx.global_style()).inner_margin(2.0 * GAP);
    let shown = Modal::new(Id::unique(("dialog", title))).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 80.0).max(120.0));
        ui.heading(title);
        ui.add_space(TIGHT);
        contents(ui)
    });
    // The second half of the double click that opened it is no answer.
    let doubled = ctx.input(|input| input.pointer.button_double_clicked(egui::PointerButton::Primary));
    if shown.should_close() && !doubled { Reply::Closed } else { shown.inner }
}

/// A dialog's row of buttons, each with its label. The first is the main one, which Enter presses.
pub fn answers<'a, T>(ui: &mut Ui, choices: impl IntoIterator<Item = (&'a str, Reply<T>)>) -> Reply<T> {
    ui.add_space(GAP);
    let mut given = Reply::Waiting;
    ui.horizontal(|ui| {
        for (index, (label, reply)) in choices.into_iter().enumerate() {
            let button = if index == 0 { primary_button(ui, label, vec2(0.0, BUTTON)) } else { ui.button(label) };
            if index == 0 {
                focus_by_default(ui, &button);
            }
            if button.clicked() {
                given = reply;
            }
        }
    });
    given
}

/// A dialog's text box, which has the keyboard to begin with. True if Enter has just been pressed in it.
pub fn typed_answer(ui: &mut Ui, name: &str, text: &mut String, hint: &str, longest: usize) -> bool {
    let field = text_field(ui, name, text, hint, f32::INFINITY, longest);
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    focus_by_default(ui, &field);
    is_entered
}

/// Gives a control the focus, unless another in the same dialog has it.
fn focus_by_default(ui: &Ui, response: &Response) {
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
    /// Each with its button's label. The first is the main one.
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

    /// Shows the question, if there is one, and gives the answer in the frame when the user chooses it.
    pub fn show(&mut self, ctx: &Context) -> Option<T> {
        let question = self.0.as_ref()?;
        let reply = dialog(ctx, &question.title, 440.0, |ui| {
            ui.label(&question.text);
            let own = question.answers.iter().enumerate().map(|(index, (verb, _))| (*verb, Reply::Chosen(index)));
            answers(ui, own.chain([("Cancel", Reply::Closed)]))
        });
        match reply {
            Reply::Waiting => None,
            Reply::Closed => {
                self.0 = None;
                None
            }
            Reply::Chosen(index) => Some(self.0.take()?.answers.swap_remove(index).1),
        }
    }
}
