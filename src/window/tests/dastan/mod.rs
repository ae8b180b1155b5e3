//! The Dastan screen, driven through the whole window by clicks and keys.

mod extensions;
mod monkey;
mod playing;
mod screens;

use egui::{Event, Modifiers, PointerButton, Pos2};

use crate::dastan::files;
use crate::dastan::record::Record;
use crate::dastan::tests::scene::{At, cell};
use crate::window::tests::user::User;

impl User {
    /// At Dastan's new-game form.
    fn at_dastan() -> Self {
        let mut user = Self::launch();
        user.choose_dastan();
        user
    }

    /// In that game, which was opened from `game.txt`.
    fn playing_dastan(game: &Record) -> Self {
        let mut user = Self::at_dastan();
        let path = user.path("game.txt");
        std::fs::write(&path, files::write(game)).unwrap();
        user.open(&path);
        user.settle();
        user
    }

    fn choose_dastan(&mut self) {
        self.settle();
        self.clicks(&["Games", "Dastan"]);
    }

    #[track_caller]
    fn click_cells(&mut self, squares: &[At]) {
        for &at in squares {
            self.click(&label_of(at));
        }
    }

    #[track_caller]
    fn point_at_cell(&mut self, at: At) {
        self.control(&label_of(at)).hover();
        self.settle();
    }

    fn drag_piece(&mut self, from: At, to: At) {
        let [from, to] = [from, to].map(|at| self.control(&label_of(at)).rect().center());
        let moved = Event::PointerMoved;
        let halfway = from.lerp(to, 0.5);
        for event in [moved(from), left_button(from, true), moved(halfway), moved(to), left_button(to, false)] {
            self.harness.event(event);
        }
        self.settle();
    }
}

/// How the label of a square starts.
fn label_of(at: At) -> String {
    format!("{}: ", cell(at))
}

fn left_button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}
