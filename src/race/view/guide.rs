//! What an exercise says, and the ways on from it.

use egui::{Button, RichText, Ui, vec2};

use super::play::Scene;
use crate::race::lessons::LESSONS;
use crate::rules::Player;
use crate::widgets::controls::primary_button;
use crate::widgets::theme::{self, palette};

pub enum LessonRequest {
    /// The lesson with that index; one past the last leads to a real game.
    GoTo(usize),
    Leave,
}

/// True if the user wants to change the position.
pub fn position(ui: &mut Ui) -> bool {
    ui.label("Step goes through the round a phase at a time, and Play runs the rest. Click a line of the log to see it again.");
    primary_button(ui, "Change the position", vec2(0.0, 28.0)).clicked()
}

pub fn lesson(ui: &mut Ui, index: usize, scene: Scene) -> Option<LessonRequest> {
    const RETRY: &str = "That did not win. Try again, and point at each card first: the board shows where it would \
                         leave you, and where you would fire.";
    let lesson = &LESSONS[index];
    let is_won = scene.outcome().is_some_and(|outcome| outcome.winner() == Player::One);
    let (text, label, next) = if is_won && index + 1 == LESSONS.len() {
        (lesson.moral, "Set up a real game", index + 1)
    } else if is_won {
        (lesson.moral, "Next", index + 1)
    } else if scene.has_ended() {
        (RETRY, "Try again", index)
    } else {
        (lesson.task, "Skip", index + 1)
    };
    let heading = format!("{} of {}: {}", index + 1, LESSONS.len(), lesson.title);
    ui.label(RichText::new(heading).font(theme::bold(15.0)).color(palette(ui).accent));
    ui.label(text);
    let mut request = None;
    ui.horizontal_wrapped(|ui| {
        let size = vec2(0.0, 27.0);
        let button =
            if scene.has_ended() { primary_button(ui, label, size) } else { ui.add(Button::new(label).min_size(size)) };
        // The second half of a double click on Next would fall on Skip.
        if button.clicked() && !button.double_clicked() {
            request = Some(LessonRequest::GoTo(next));
        }
        if ui.button("Leave the lessons").clicked() {
            request = Some(LessonRequest::Leave);
        }
    });
    request
}
