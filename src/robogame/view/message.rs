//! What a compiler or a robot said, in a dialog wide enough to read it.

use egui::{Label, RichText, ScrollArea, Ui};

use crate::widgets::dialogs::{Dialogs, Reply, answers, dialog};

pub struct Message {
    pub title: String,
    /// A line in our words, and then the program's.
    pub text: String,
    /// A log matters most at its end, and a compiler's message at its start.
    pub from_the_end: bool,
}

impl Message {
    pub fn new(title: impl Into<String>, text: impl ToString) -> Self {
        Self { title: title.into(), text: text.to_string(), from_the_end: false }
    }

    /// In a fixed-width font, so that a caret points at the mistake. True once it has been read.
    pub fn show(&self, ui: &Ui, dialogs: &mut Dialogs) -> bool {
        let reply = dialog(ui.ctx(), &self.title, 860.0, |ui| {
            let (summary, details) = self.text.split_once('\n').unwrap_or((&self.text, ""));
            ui.label(summary);
            let details = Label::new(RichText::new(details).monospace()).selectable(true).extend();
            let area = ScrollArea::both().id_salt(self.text.len()).max_height(320.0);
            area.stick_to_bottom(self.from_the_end).show(ui, |ui| ui.add(details));
            answers(ui, [("OK", Reply::Closed), ("Copy", Reply::Chosen(()))])
        });
        if let Reply::Chosen(()) = reply {
            dialogs.copy("the message", self.text.lines());
        }
        matches!(reply, Reply::Closed)
    }
}
