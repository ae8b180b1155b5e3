//! Someone at the window, who clicks, types and reads.

use std::path::Path;
use std::time::{Duration, Instant};

use egui::{Key, Modifiers, PointerButton, Role, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use crate::dastan::files;
use crate::dastan::record::Record;
use crate::dastan::tests::scene::*;
use crate::store::home::Home;
use crate::store::settings::Pace;
use crate::widgets::theme;
use crate::window::Window;

pub struct User(pub Harness<'static, Option<Window>>);

impl User {
    /// Opens the window and chooses Dastan.
    pub fn arrives(home: &Path) -> Self {
        let home = home.to_owned();
        let show = move |ui: &mut egui::Ui, window: &mut Option<Window>| match window {
            Some(window) => window.show(ui),
            None => {
                theme::install(ui.ctx());
                let desk = &mut window.insert(Window::new(ui.ctx(), Home::at(home.clone()), &[])).desk;
                desk.dialogs.types_paths = true;
                desk.tasks.runs_inline = true;
                desk.storage.settings.pace = Pace::Instant;
            }
        };
        let mut user = Self(Harness::builder().with_size(vec2(1024.0, 640.0)).build_ui_state(show, None));
        user.settle().click("Games").click("Dastan");
        user
    }

    pub fn opens(&mut self, path: &Path) -> &mut Self {
        self.0.state_mut().as_mut().unwrap().open(path);
        self.settle()
    }

    /// Opens the window on a game.
    pub fn plays(home: &Path, game: &Record) -> Self {
        std::fs::write(home.join("game.txt"), files::write(game)).unwrap();
        let mut user = Self::arrives(home);
        user.opens(&home.join("game.txt"));
        user
    }

    pub fn settle(&mut self) -> &mut Self {
        self.0.run_steps(3);
        self
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.0.get_by_label(label).click();
        self.settle()
    }

    #[track_caller]
    pub fn squares(&mut self, squares: &[At]) -> &mut Self {
        for &at in squares {
            let name = format!("{}: ", cell(at));
            self.0
                .get_by(|node| {
                    node.role() == Role::Button && node.label().is_some_and(|label| label.starts_with(&name))
                })
                .click();
            self.settle();
        }
        self
    }

    pub fn drags(&mut self, from: At, to: At) -> &mut Self {
        let centre = |at| self.0.get_all_by_label_contains(&format!("{}: ", cell(at))).last().unwrap().rect().center();
        let [from, to] = [from, to].map(centre);
        let button = |pos, pressed| egui::Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let moved = egui::Event::PointerMoved;
        for event in [moved(from), button(from, true), moved(from.lerp(to, 0.5)), moved(to), button(to, false)] {
            self.0.event(event);
        }
        self.settle()
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.0.key_press(key);
        self.settle()
    }

    pub fn can_see(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.can_see(words), "{words:?} is not on the screen:\n{:#?}", self.0.root());
        self
    }

    /// Waits for work on another thread.
    #[track_caller]
    pub fn comes_to_see(&mut self, words: &str) -> &mut Self {
        let patience = Instant::now() + Duration::from_secs(120);
        while !self.can_see(words) && Instant::now() < patience {
            std::thread::sleep(Duration::from_millis(20));
            self.0.step();
        }
        self.sees(words)
    }
}

pub fn home() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}
