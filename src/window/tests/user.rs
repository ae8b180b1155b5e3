//! Someone at the window, with a home folder of their own.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

use crate::race::guests::addresses::Address;
use crate::store::home::Home;
use crate::store::settings::Pace;
use crate::widgets::theme;
use crate::window::Window;

pub struct User {
    pub harness: Harness<'static, Option<Window>>,
    home: Rc<TempDir>,
}

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/roborace/samples").join(name)
}

pub fn text_of(node: &Node) -> String {
    let node = node.accesskit_node();
    [node.label(), node.value(), node.description()].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

impl User {
    /// At the new-game form.
    pub fn new() -> Self {
        Self::launch().at_form()
    }

    /// At the home screen.
    pub fn launch() -> Self {
        Self::at_home(Rc::new(TempDir::new().unwrap()))
    }

    fn at_form(mut self) -> Self {
        self.ctrl(Key::N);
        self
    }

    /// The window is the smallest that we support, and frames are a quarter of a second apart.
    fn at_home(home: Rc<TempDir>) -> Self {
        let folder = home.path().to_owned();
        let show = move |ui: &mut egui::Ui, window: &mut Option<Window>| {
            let open = || {
                let mut window = Window::new(ui.ctx(), Home::at(&folder), std::slice::from_ref(&folder));
                window.desk.dialogs.types_paths = true;
                window.desk.tasks.runs_inline = true;
                window.screens.roborace.lobby.find_addresses = || vec![Address::loopback()];
                window.desk.storage.settings.pace = Pace::Instant;
                window
            };
            let window = window.get_or_insert_with(open);
            window.guard_closing(ui.ctx());
            window.show(ui);
        };
        let builder =
            Harness::builder().with_size([1040.0, 656.0]).with_step_dt(0.25).with_context_setup(theme::install);
        Self { harness: builder.build_ui_state(show, None), home }
    }

    /// Closes the window and opens another.
    pub fn relaunch(self) -> Self {
        drop(self.harness);
        Self::at_home(self.home)
    }

    /// As [`Self::relaunch`], and goes to the new-game form.
    pub fn restart(self) -> Self {
        self.relaunch().at_form()
    }

    pub fn second_window(&self) -> Self {
        Self::at_home(self.home.clone()).at_form()
    }

    pub fn ask_to_close(&mut self) {
        let viewport = self.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
        viewport.events.push(egui::ViewportEvent::Close);
        self.settle();
    }

    /// The text of each file in that folder of the shelf.
    pub fn shelf(&self, folder: &str) -> Vec<String> {
        let files = std::fs::read_dir(self.path("shelf").join(folder)).into_iter().flatten();
        files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect()
    }

    pub fn open(&mut self, path: &Path) {
        self.window().desk.dialogs.drop_file(path.to_owned());
        self.settle();
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn window(&mut self) -> &mut Window {
        self.harness.state_mut().as_mut().unwrap()
    }

    /// Lets the window catch up, and the wait after a click pass.
    pub fn settle(&mut self) {
        self.harness.run_steps(3);
    }

    /// All that a screen reader could say.
    pub fn texts(&self) -> Vec<String> {
        self.harness.root().children_recursive().map(|node| text_of(&node)).filter(|text| !text.is_empty()).collect()
    }

    pub fn count(&self, words: &str) -> usize {
        self.texts().iter().filter(|text| text.contains(words)).count()
    }

    pub fn sees(&self, words: &str) -> bool {
        self.count(words) > 0
    }

    #[track_caller]
    pub fn must_see(&self, words: &str) {
        let shown: Vec<_> = self.texts().into_iter().filter(|text| !text.starts_with("Row ")).collect();
        assert!(self.sees(words), "'{words}' is not among {shown:#?}");
    }

    /// For what another thread is working out.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        let began = Instant::now();
        while !self.sees(words) && began.elapsed() < Duration::from_secs(60) {
            std::thread::sleep(Duration::from_millis(20));
            self.harness.step();
        }
        self.must_see(words);
    }

    /// The enabled controls whose label starts so, those in dialogs and menus last.
    pub fn controls<'a>(&'a self, label: &'a str) -> impl Iterator<Item = Node<'a>> {
        self.harness.query_all_by(move |node| {
            let is_control = !matches!(node.role(), Role::Label | Role::Heading | Role::Image | Role::Grid);
            is_control && !node.is_disabled() && node.label().is_some_and(|text| text.starts_with(label))
        })
    }

    #[track_caller]
    pub fn control<'a>(&'a self, label: &'a str) -> Node<'a> {
        let exact = self.controls(label).filter(|node| node.accesskit_node().label().as_deref() == Some(label)).last();
        exact.or_else(|| self.controls(label).last()).unwrap_or_else(|| {
            self.must_see(label);
            panic!("'{label}' cannot be used")
        })
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        // It may be far down a list.
        if !self.harness.ctx.content_rect().shrink(20.0).contains(self.control(label).rect().center())
            || label.starts_with("Map: ")
        {
            self.control(label).scroll_to_me();
            self.settle();
        }
        self.control(label).click();
        self.settle();
    }

    #[track_caller]
    pub fn clicks(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    #[track_caller]
    pub fn type_in(&mut self, label: &str, text: &str) {
        self.control(label).focus();
        self.settle();
        self.control(label).type_text(text);
        self.settle();
    }

    pub fn press(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    pub fn presses(&mut self, keys: &[Key]) {
        for &key in keys {
            self.press(key);
        }
    }

    pub fn ctrl(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    /// Answers the file dialog.
    pub fn choose_file(&mut self, path: &Path) {
        self.type_in("Path", path.to_str().unwrap());
        self.click("OK");
    }

    /// Opens a folded part of the form, unless that control is in sight.
    pub fn unfold(&mut self, part: &str, control: &str) {
        if self.controls(control).next().is_none() {
            self.click(part);
        }
        self.control(control).scroll_to_me();
        self.settle();
    }

    pub fn type_seed(&mut self, seed: &str) {
        self.unfold("Match, deck and seed", "Seed");
        self.type_in("Seed", seed);
    }

    /// From the new-game form to the first card. With this seed, Blue is first.
    pub fn start(&mut self) {
        if !self.sees(&format!("Seed {SEED}")) {
            self.type_seed(SEED);
        }
        self.clicks(&["Start game", "Row 1, column 1:", "Row 1, column 2:"]);
        if self.sees("two lit corners") {
            self.clicks(&["North-east corner", "Face south"]);
        }
    }

    /// For the one person at a table: the first corner that is free, and the facing that is offered.
    pub fn place_robot(&mut self) {
        self.wait_for("st corner");
        self.presses(&[Key::Num1, Key::Enter]);
        self.wait_for("Turn 1");
    }

    pub fn playable_cards(&self) -> Vec<Node<'_>> {
        self.controls("").filter(|node| text_of(node).contains("'s card: ")).collect()
    }

    pub fn play_card(&mut self, index: usize) {
        self.playable_cards()[index].click();
        self.settle();
    }

    pub fn play_to_the_end(&mut self) {
        for _ in 0..300 {
            if self.sees("Review") {
                return;
            }
            if self.playable_cards().is_empty() { self.settle() } else { self.play_card(0) }
        }
        panic!("the game does not end");
    }

    /// The robots, their health and the cards, with the pointer out of the way.
    pub fn position(&mut self) -> Vec<String> {
        self.harness.remove_cursor();
        self.settle();
        self.texts()
            .into_iter()
            .filter(|text| {
                ["'s robot on", " health", "'s card: "].iter().any(|words| text.contains(words))
                    && !text.contains(" loses ")
            })
            .collect()
    }
}

pub const SEED: &str = "2";
