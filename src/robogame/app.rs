//! This game's form is not built yet.

use crate::common::faults::Faults;
use crate::common::text::TextFile;
use crate::widgets::desk::Desk;
use crate::widgets::screen::{Command, Screen};

pub struct App;

impl App {
    pub fn new(_desk: &mut Desk) -> Self {
        Self
    }
}

impl Screen for App {
    fn ui(&mut self, _ui: &mut egui::Ui, _desk: &mut Desk) {}

    fn status(&self) -> String {
        "This game is not built yet".into()
    }

    fn can(&self, _command: Command) -> bool {
        false
    }

    fn run(&mut self, _command: Command, _desk: &mut Desk) {}

    fn open(&mut self, _file: &TextFile, _desk: &mut Desk) -> Result<(), Faults> {
        Err(Faults::one("this game is not built yet"))
    }

    fn keys(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    fn rules(&self, _ui: &mut egui::Ui) {}
}
