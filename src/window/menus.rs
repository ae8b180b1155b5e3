//! The menu bar, its shortcuts and its help pages.

use egui::{Align, Button, Key, KeyboardShortcut, Layout, Modifiers, Slider, Ui};

use super::Window;
use super::showing::Showing;
use crate::common::text::file_name;
use crate::store::settings::{Pace, Settings, Theme};
use crate::widgets::keyboard;
use crate::widgets::screen::{Command, Menu};
use crate::widgets::sound::Sound;
use crate::widgets::theme::palette;
use crate::widgets::{controls, help};

const OPEN: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::O);
const SHARED_KEYS: &[(&str, &str)] = &[
    ("Tab, Shift+Tab", "Go to the next or previous control"),
    ("Arrows, Enter", "On the board: move the cursor, and click its tile"),
    ("Page Up, Page Down", "On the board: zoom (so does the wheel; drag to pan)"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Ctrl+N, Ctrl+O", "New, open"),
    ("Ctrl+S, Ctrl+Shift+S", "Save, save as"),
    ("Ctrl+Plus, Ctrl+Minus, Ctrl+0", "Make everything larger, smaller or as usual"),
    ("M", "Turn the sound off or on"),
    ("F1", "This list"),
    ("Escape", "Close a dialog or menu"),
];

pub enum HelpPage {
    Rules(String),
    Keys,
    About,
}

impl Window {
    pub(super) fn take_shortcuts(&mut self, ui: &Ui) {
        if self.desk.is_busy() || ui.memory(|memory| memory.top_modal_layer().is_some()) {
            return;
        }
        let typed = |shortcut: KeyboardShortcut| ui.input_mut(|input| input.consume_shortcut(&shortcut));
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
            self.desk.ask_to_open("Open");
        }
        if typed(KeyboardShortcut::new(Modifiers::NONE, Key::F1)) {
            self.help = Some(HelpPage::Keys);
        }
        if keyboard::pressed(ui, Key::M) {
            self.toggle_mute();
        }
        let zoom = self.desk.settings.zoom;
        for (key, zoom) in
            [(Key::Plus, zoom + 0.1), (Key::Equals, zoom + 0.1), (Key::Minus, zoom - 0.1), (Key::Num0, 1.0)]
        {
            if typed(KeyboardShortcut::new(Modifiers::COMMAND, key)) {
                self.set_zoom(zoom);
            }
        }
    }

    fn toggle_mute(&mut self) {
        self.desk.settings.muted = !self.desk.settings.muted;
        self.desk.remark(if self.desk.settings.muted { "Sound is off. M turns it on" } else { "Sound is on" });
        self.desk.sound(Sound::Tap);
    }

    fn set_zoom(&mut self, zoom: f32) {
        let zoom = ((zoom * 10.0).round() / 10.0).clamp(*Settings::ZOOMS.start(), *Settings::ZOOMS.end());
        self.desk.settings.zoom = zoom;
        self.desk.ctx().set_zoom_factor(zoom);
    }

    fn run(&mut self, command: Command) {
        let screen = self.screens.current(&mut self.desk);
        if !screen.can(command) {
            return;
        }
        match (command, screen.filed()) {
            (Command::Save, Some(filed)) => filed.save(&mut self.desk),
            (Command::SaveAs, Some(filed)) => filed.save_as(&mut self.desk),
            _ => screen.run(command, &mut self.desk),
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
                self.screens.go_home(&mut self.desk);
            }
            let editing = self.screens.showing == Showing::Editor;
            if ui.add(Button::selectable(editing, "Map editor")).clicked() {
                self.screens.showing = if editing { Showing::RoboRace } else { Showing::Editor };
            }
            ui.menu_button("Games", |ui| {
                for (game, name) in
                    [(Showing::RoboRace, "RoboRace"), (Showing::RoboGame, "RoboGame"), (Showing::Dastan, "Dastan")]
                {
                    ui.radio_value(&mut self.screens.showing, game, name);
                }
            });
            ui.menu_button("Help", |ui| {
                self.own_items(ui, Menu::Help);
                if ui.button("Rules").clicked() {
                    self.help = self.screens.current(&mut self.desk).rules().map(HelpPage::Rules);
                    self.screens.rule_book.is_open = self.help.is_none();
                }
                for (page, name) in [(HelpPage::Keys, "Keys"), (HelpPage::About, "About")] {
                    if ui.button(name).clicked() {
                        self.help = Some(page);
                    }
                }
            });
            let status = self.screens.current(&mut self.desk).status();
            let text = match self.desk.current_remark() {
                Some(remark) => egui::RichText::new(remark).color(palette(ui).accent),
                None => egui::RichText::new(status).weak(),
            };
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(egui::Label::new(text).truncate()));
        });
    }

    fn command_item(&mut self, ui: &mut Ui, command: Command) {
        let keys = command.shortcut().map(|keys| ui.ctx().format_shortcut(&keys)).unwrap_or_default();
        let enabled = self.screens.current(&mut self.desk).can(command);
        if ui.add_enabled(enabled, Button::new(command.name()).shortcut_text(keys)).clicked() {
            self.run(command);
        }
    }

    fn own_items(&mut self, ui: &mut Ui, menu: Menu) {
        self.screens.current(&mut self.desk).menu(menu, ui, &mut self.desk);
    }

    fn file_menu(&mut self, ui: &mut Ui) {
        self.command_item(ui, Command::New);
        if ui.add(Button::new("Open…").shortcut_text(ui.ctx().format_shortcut(&OPEN))).clicked() {
            self.desk.ask_to_open("Open");
        }
        self.own_items(ui, Menu::File);
        if ui.button("My games").on_hover_text("Every game played and every map made").clicked() {
            self.screens.show_my_games();
        }
        let recent = self.desk.settings.recent.clone();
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
        let settings = &mut self.desk.settings;
        controls::section(ui, "Theme");
        ui.horizontal(|ui| {
            for (theme, name) in [(Theme::Dark, "Dark"), (Theme::Light, "Light"), (Theme::System, "As the system")] {
                ui.radio_value(&mut settings.theme, theme, name);
            }
        });
        controls::section(ui, "Animation");
        ui.horizontal(|ui| {
            for pace in Pace::ALL {
                ui.radio_value(&mut settings.pace, pace, pace.name());
            }
        });
        ui.checkbox(&mut settings.reduced_motion, "Reduced motion");
        self.sound_items(ui);
        ui.separator();
        let zoom = self.desk.settings.zoom;
        for (name, keys, zoom) in
            [("Larger", "Ctrl+Plus", zoom + 0.1), ("Smaller", "Ctrl+Minus", zoom - 0.1), ("Usual size", "Ctrl+0", 1.0)]
        {
            if ui.add(Button::new(name).shortcut_text(keyboard::spelt_here(ui, keys))).clicked() {
                self.set_zoom(zoom);
            }
        }
        self.own_items(ui, Menu::View);
    }

    fn sound_items(&mut self, ui: &mut Ui) {
        controls::section(ui, "Sound");
        let settings = &mut self.desk.settings;
        let slider = Slider::new(&mut settings.volume, 0.0..=1.0).step_by(0.05).show_value(false).text("Volume");
        let volume = ui.add_enabled(!settings.muted, slider);
        if volume.changed() {
            self.desk.sound(Sound::Tap);
        }
        let name = if self.desk.settings.muted { "Unmute" } else { "Mute" };
        if ui.add(Button::new(name).shortcut_text("M")).clicked() {
            self.toggle_mute();
        }
    }

    pub(super) fn show_help(&mut self, ui: &Ui) {
        self.screens.rule_book.show(ui, &self.desk);
        let screen = self.screens.current(&mut self.desk);
        self.help = self.help.take().filter(|page| match page {
            HelpPage::Rules(rules) => help::window(ui, "Rules", |ui| help::page(ui, rules)),
            HelpPage::Keys => help::window(ui, "Keys", |ui| help::keys(ui, screen.keys().iter().chain(SHARED_KEYS))),
            HelpPage::About => help::window(ui, concat!("RoboRace ", env!("CARGO_PKG_VERSION")), |ui| {
                ui.label(format!("Settings and the shelf are kept in {}", self.desk.home.join("").display()));
                ui.collapsing("Font licences", |ui| {
                    ui.small(concat!(
                        include_str!("../../data/fonts/OFL.txt"),
                        "\n\n",
                        include_str!("../../data/fonts/others.txt")
                    ))
                });
            }),
        });
    }
}
