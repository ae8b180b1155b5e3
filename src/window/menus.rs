//! The menu bar, its shortcuts and its help pages.

use egui::{Align, Button, Key, KeyboardShortcut, Layout, Modifiers, Slider, Ui};
use strum::IntoEnumIterator;

use super::Window;
use super::place::Place;
use crate::common::text::file_name;
use crate::store::settings::{Pace, Settings, Theme};
use crate::widgets::keyboard;
use crate::widgets::screen::{Command, Go, Keys, Menu};
use crate::widgets::sound::Sound;
use crate::widgets::theme::palette;
use crate::widgets::{controls, help};
use crate::{app, dastan, race, robogame};

const OPEN: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::O);
const SHARED_KEYS: Keys = &[
    ("Tab, Shift+Tab", "Go to the next or previous control"),
    ("Arrows, Enter", "On the board: move the cursor, and click its tile"),
    ("Page Up, Page Down", "On the board: zoom (so does the wheel; drag to pan)"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Ctrl+N, Ctrl+O", "New, open"),
    ("Ctrl+S, Ctrl+Shift+S", "Save, save as"),
    ("Ctrl+Plus, Ctrl+Minus, Ctrl+0", "Make everything larger, smaller or as usual"),
    ("M", "Turn the sound off or on"),
    ("F1", "This list"),
    ("Escape", "Close a dialog or menu, or go back to the screen before"),
];

const FONT_LICENCES: &str =
    concat!(include_str!("../../data/fonts/OFL.txt"), "\n\n", include_str!("../../data/fonts/others.txt"));

pub enum HelpPage {
    Rules(String),
    Keys,
    About,
}

impl Window {
    pub(super) fn take_shortcuts(&mut self, ui: &Ui) {
        if self.desk.dialogs.is_busy() || ui.memory(|memory| memory.top_modal_layer().is_some()) {
            return;
        }
        let typed = |shortcut: KeyboardShortcut| ui.input_mut(|input| input.consume_shortcut(&shortcut));
        // egui takes Ctrl+Shift+S for Ctrl+S too, so the shortcuts with Shift come first.
        let mut commands = vec![Command::SaveAs, Command::Save, Command::New];
        // A text box has its own undo.
        if !ui.ctx().text_edit_focused() {
            if typed(KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)) {
                self.run(Command::Redo);
            }
            commands.extend([Command::Undo, Command::Redo]);
        }
        for command in commands {
            if command.shortcut().is_some_and(typed) {
                self.run(command);
            }
        }
        if typed(OPEN) {
            self.desk.dialogs.ask_to_open("Open");
        }
        if typed(KeyboardShortcut::new(Modifiers::NONE, Key::F1)) {
            self.help = Some(HelpPage::Keys);
        }
        if keyboard::pressed(ui, Key::M) {
            self.toggle_mute();
        }
        let zoom = self.desk.storage.settings.zoom;
        for (key, zoom) in
            [(Key::Plus, zoom + 0.1), (Key::Equals, zoom + 0.1), (Key::Minus, zoom - 0.1), (Key::Num0, 1.0)]
        {
            if typed(KeyboardShortcut::new(Modifiers::COMMAND, key)) {
                self.set_zoom(ui, zoom);
            }
        }
    }

    fn toggle_mute(&mut self) {
        let settings = &mut self.desk.storage.settings;
        settings.muted = !settings.muted;
        self.desk.dialogs.remark(if settings.muted { "Sound is off. M turns it on" } else { "Sound is on" });
        self.desk.sounds.add(Sound::Tap);
    }

    fn set_zoom(&mut self, ui: &Ui, zoom: f32) {
        let zoom = ((zoom * 10.0).round() / 10.0).clamp(*Settings::ZOOMS.start(), *Settings::ZOOMS.end());
        self.desk.storage.settings.zoom = zoom;
        ui.ctx().set_zoom_factor(zoom);
    }

    fn can(&mut self, command: Command) -> bool {
        match command {
            Command::New => true,
            Command::Save | Command::SaveAs => self.screens.filed(self.screens.top()).is_some(),
            _ => self.screens.subject().is_some_and(|subject| subject.can(command)),
        }
    }

    fn run(&mut self, command: Command) {
        if !self.can(command) {
            return;
        }
        let desk = &mut self.desk;
        match (command, self.screens.filed(self.screens.top())) {
            (Command::New, _) => self.screens.start_anew(desk),
            (Command::Save, Some(document)) => document.save(desk),
            (Command::SaveAs, Some(document)) => document.save_as(&mut desk.dialogs),
            _ => {
                if let Some(subject) = self.screens.subject() {
                    subject.run(command, desk);
                }
            }
        }
    }

    pub(super) fn menu_bar(&mut self, ui: &mut Ui) {
        egui::MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.menu_button("File", |ui| self.file_menu(ui));
            ui.menu_button("Edit", |ui| {
                for command in [Command::Undo, Command::Redo, Command::CopyLog] {
                    self.command_item(ui, command);
                }
                self.own_items(ui, Menu::Edit);
            });
            ui.menu_button("View", |ui| self.view_menu(ui));
            if ui.button("Home").clicked() {
                self.screens.go(Go::Home, &mut self.desk);
            }
            let game = self.screens.top().front_door();
            if ui.add(Button::selectable(game == Place::EDITOR, "Map editor")).clicked() {
                match game {
                    Place::EDITOR => self.screens.go(Go::Pop, &mut self.desk),
                    _ => self.screens.switch_to(Place::EDITOR, &mut self.desk),
                }
            }
            ui.menu_button("Games", |ui| {
                for (door, name) in
                    [(Place::Home, "RoboRace"), (Place::NEW_MATCH, "RoboGame"), (Place::NEW_DASTAN, "Dastan")]
                {
                    if ui.radio(game == door, name).clicked() {
                        self.screens.switch_to(door, &mut self.desk);
                    }
                }
            });
            ui.menu_button("Help", |ui| {
                self.own_items(ui, Menu::Help);
                if ui.button("Rules").clicked() {
                    self.open_rules();
                }
                for (page, name) in [(HelpPage::Keys, "Keys"), (HelpPage::About, "About")] {
                    if ui.button(name).clicked() {
                        self.help = Some(page);
                    }
                }
            });
            if let Some(page) = self.screens.roborace.guests_button(self.screens.top().race_page(), ui) {
                self.screens.go(Go::Push(Place::RoboRace(page)), &mut self.desk);
            }
            let status = self.screens.subject().map(|subject| subject.status()).unwrap_or_default();
            let text = match self.desk.dialogs.current_remark() {
                Some(remark) => egui::RichText::new(remark).color(palette(ui).accent),
                None => egui::RichText::new(status).weak(),
            };
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(egui::Label::new(text).truncate()));
        });
    }

    fn command_item(&mut self, ui: &mut Ui, command: Command) {
        let keys = command.shortcut().map(|keys| ui.ctx().format_shortcut(&keys)).unwrap_or_default();
        let enabled = self.can(command);
        if ui.add_enabled(enabled, Button::new(command.to_string()).shortcut_text(keys)).clicked() {
            self.run(command);
        }
    }

    /// The items of the screen on top, and those that all of RoboRace's screens have.
    fn own_items(&mut self, ui: &mut Ui, menu: Menu) {
        let place = self.screens.top();
        if matches!(place, Place::Home | Place::RoboRace(_))
            && let Some(page) = self.screens.roborace.menu(place.race_page(), menu, ui, &mut self.desk)
        {
            self.screens.go(Go::Push(Place::RoboRace(page)), &mut self.desk);
        }
        if let Some(subject) = self.screens.subject() {
            subject.menu(menu, ui, &mut self.desk);
        }
    }

    fn open_rules(&mut self) {
        match self.screens.top() {
            Place::RoboGame(_) => self.help = Some(HelpPage::Rules(robogame::view::help::RULES.to_owned())),
            Place::Dastan(page) => self.help = Some(HelpPage::Rules(self.screens.dastan.rules(page))),
            _ => self.screens.roborace.rule_book.is_open = true,
        }
    }

    fn file_menu(&mut self, ui: &mut Ui) {
        self.command_item(ui, Command::New);
        if ui.add(Button::new("Open…").shortcut_text(ui.ctx().format_shortcut(&OPEN))).clicked() {
            self.desk.dialogs.ask_to_open("Open");
        }
        self.own_items(ui, Menu::File);
        if ui.button("My games").on_hover_text("Every game played and every map made").clicked() {
            self.screens.go(Go::Push(Place::MyGames), &mut self.desk);
        }
        let recent = self.desk.storage.settings.recent.clone();
        ui.add_enabled_ui(!recent.is_empty(), |ui| {
            ui.menu_button("Recent files", |ui| {
                for path in recent {
                    if ui.button(file_name(&path)).on_hover_text(path.display().to_string()).clicked() {
                        self.open(&path);
                    }
                }
            });
        });
        ui.separator();
        self.command_item(ui, Command::Save);
        self.command_item(ui, Command::SaveAs);
        ui.separator();
        if ui.button("Quit").clicked() {
            ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close);
        }
    }

    fn view_menu(&mut self, ui: &mut Ui) {
        let settings = &mut self.desk.storage.settings;
        controls::section(ui, "Theme");
        ui.horizontal(|ui| {
            for (theme, name) in [(Theme::Dark, "Dark"), (Theme::Light, "Light"), (Theme::System, "As the system")] {
                ui.radio_value(&mut settings.theme, theme, name);
            }
        });
        controls::section(ui, "Animation");
        ui.horizontal(|ui| {
            for pace in Pace::iter() {
                ui.radio_value(&mut settings.pace, pace, pace.to_string());
            }
        });
        ui.checkbox(&mut settings.reduced_motion, "Reduced motion");
        self.sound_items(ui);
        ui.separator();
        let zoom = self.desk.storage.settings.zoom;
        for (name, keys, zoom) in
            [("Larger", "Ctrl+Plus", zoom + 0.1), ("Smaller", "Ctrl+Minus", zoom - 0.1), ("Usual size", "Ctrl+0", 1.0)]
        {
            if ui.add(Button::new(name).shortcut_text(keyboard::spelt_here(ui, keys))).clicked() {
                self.set_zoom(ui, zoom);
            }
        }
        ui.separator();
        self.own_items(ui, Menu::View);
    }

    fn sound_items(&mut self, ui: &mut Ui) {
        controls::section(ui, "Sound");
        let settings = &mut self.desk.storage.settings;
        let slider = Slider::new(&mut settings.volume, 0.0..=1.0).step_by(0.05).show_value(false).text("Volume");
        let volume = ui.add_enabled(!settings.muted, slider);
        if volume.changed() {
            self.desk.sounds.add(Sound::Tap);
        }
        let name = if self.desk.storage.settings.muted { "Unmute" } else { "Mute" };
        if ui.add(Button::new(name).shortcut_text("M")).clicked() {
            self.toggle_mute();
        }
    }

    pub(super) fn show_help(&mut self, ui: &Ui) {
        let place = self.screens.top();
        self.screens.roborace.show_help(place.race_page(), ui, &self.desk.storage.settings);
        let own_keys = match place {
            Place::MyGames => &[],
            Place::EDITOR => race::editor::KEYS,
            Place::Home | Place::RoboRace(_) => app::KEYS,
            Place::RoboGame(_) => robogame::view::help::KEYS,
            Place::Dastan(_) => dastan::app::KEYS,
        };
        let Some(page) = &self.help else { return };
        let stays_open = match page {
            HelpPage::Rules(rules) => help::window(ui, "Rules", |ui| help::page(ui, rules)),
            HelpPage::Keys => help::window(ui, "Keys", |ui| help::keys(ui, own_keys.iter().chain(SHARED_KEYS))),
            HelpPage::About => help::window(ui, concat!("RoboRace ", env!("CARGO_PKG_VERSION")), |ui| {
                ui.label(format!("Settings and the shelf are kept in {}", self.desk.storage.home.join("").display()));
                ui.collapsing("Font licences", |ui| ui.small(FONT_LICENCES));
            }),
        };
        if !stays_open {
            self.help = None;
        }
    }
}
