//! The window: its menu bar, and which screen is showing. Screens that are out of sight keep their state.

pub mod launch;

use std::path::{Path, PathBuf};

use egui::{Align, Button, CentralPanel, Context, Frame, Key, KeyboardShortcut, Layout, Margin, Modifiers, Panel, Ui};

use crate::common::text::file_name;
use crate::open::{self, GameKind};
use crate::race::editor::{self, Editor};
use crate::race::files::{FileKind, kind_of};
use crate::store::home::Home;
use crate::store::settings::{Pace, Settings, Theme};
use crate::widgets::confirm::Confirm;
use crate::widgets::desk::{Desk, OPEN_ANY};
use crate::widgets::screen::{Command, Menu, Screen};
use crate::widgets::theme::palette;
use crate::widgets::{controls, help};
use crate::{app, dastan, robogame};

const OPEN: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::O);
const SHARED_KEYS: &[(&str, &str)] = &[
    ("Tab, Shift+Tab", "Go to the next or previous control"),
    ("Arrows, Enter", "On the board: move the cursor, and click its tile"),
    ("Page Up, Page Down", "On the board: zoom (so does the wheel; drag to pan)"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Ctrl+N, Ctrl+O", "New, open"),
    ("Ctrl+S, Ctrl+Shift+S", "Save, save as"),
    ("Ctrl+Plus, Ctrl+Minus, Ctrl+0", "Make everything larger, smaller or as usual"),
    ("F1", "This list"),
    ("Escape", "Close a dialog or menu"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Showing {
    RoboRace,
    Editor,
    RoboGame,
    Dastan,
}

#[derive(Clone, Copy)]
enum HelpPage {
    Rules,
    Keys,
    About,
}

/// The other games are made when they are first shown.
struct Screens {
    showing: Showing,
    roborace: app::App,
    editor: Editor,
    robogame: Option<robogame::app::App>,
    dastan: Option<dastan::app::App>,
}

impl Screens {
    fn current(&mut self, desk: &mut Desk) -> &mut dyn Screen {
        match self.showing {
            Showing::RoboRace => &mut self.roborace,
            Showing::Editor => &mut self.editor,
            Showing::RoboGame => self.robogame.get_or_insert_with(|| robogame::app::App::new(desk)),
            Showing::Dastan => self.dastan.get_or_insert_with(|| dastan::app::App::new(desk)),
        }
    }

    /// Goes between RoboRace and the editor, if either has asked to.
    fn serve_requests(&mut self, desk: &mut Desk) -> bool {
        if let Some(app::Request::Edit(map)) = self.roborace.take_request() {
            self.editor.edit(map);
            self.showing = Showing::Editor;
        } else if let Some(request) = self.editor.take_request() {
            if let editor::Request::Play(map) = request {
                self.roborace.play_map(map, desk);
            }
            self.showing = Showing::RoboRace;
        } else {
            return false;
        }
        true
    }
}

pub struct Window {
    pub desk: Desk,
    screens: Screens,
    help: Option<HelpPage>,
    closing: Confirm<()>,
    may_close: bool,
}

impl Window {
    /// `theme::install` must have been called on `ctx`. The lab's two files are looked for in `lab_folders`.
    pub fn new(ctx: &Context, home: Home, lab_folders: &[PathBuf]) -> Self {
        let mut desk = Desk::new(ctx, home);
        apply_theme(ctx, desk.settings.theme);
        ctx.set_zoom_factor(desk.settings.zoom);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let (roborace, editor) = (app::App::new(&mut desk, lab_folders), Editor::new(&mut desk));
        let screens = Screens { showing: Showing::RoboRace, roborace, editor, robogame: None, dastan: None };
        Self { desk, screens, help: None, closing: Confirm::default(), may_close: false }
    }

    /// Opens any game's file in that game. A bad one is explained, and changes nothing.
    pub fn open(&mut self, path: &Path) {
        let before = self.screens.showing;
        let opened = self.desk.open_with(path, |file, desk| {
            self.screens.showing = match open::recognise(&file.text) {
                GameKind::RoboRace if before == Showing::Editor && kind_of(&file.text) == FileKind::Map => {
                    Showing::Editor
                }
                GameKind::RoboRace => Showing::RoboRace,
                GameKind::RoboGame => Showing::RoboGame,
                GameKind::Dastan => Showing::Dastan,
            };
            self.screens.current(desk).open(file, desk)
        });
        if !opened {
            self.screens.showing = before;
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        if let Some(path) = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.desk.drop_file(path);
        }
        if let Some(path) = self.desk.take_path(OPEN_ANY) {
            self.open(&path);
        }
        self.take_shortcuts(ui);

        let bar = Frame::new().fill(palette(ui).panel).inner_margin(Margin::symmetric(8, 2));
        Panel::top("menu").frame(bar).show_separator_line(false).show(ui, |ui| self.menu_bar(ui));
        CentralPanel::no_frame().frame(Frame::new().fill(palette(ui).background)).show(ui, |ui| {
            if self.desk.is_busy() {
                ui.disable();
            }
            ui.push_id(self.screens.showing as u8, |ui| self.screens.current(&mut self.desk).ui(ui, &mut self.desk));
        });
        if self.screens.serve_requests(&mut self.desk) {
            ui.ctx().request_repaint();
        }
        self.show_help(ui);
        self.guard_closing(ui.ctx());
        self.desk.end_frame();
        // Last, so that no frame is drawn half in one theme and half in the other.
        apply_theme(ui.ctx(), self.desk.settings.theme);
    }

    /// Games are autosaved and need no question; a map is something that people expect to save themselves.
    fn guard_closing(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested())
            && self.screens.editor.has_unsaved_work()
            && !self.may_close
        {
            ctx.send_viewport_cmd(egui::ViewportCommand::CancelClose);
            self.screens.showing = Showing::Editor;
            let text =
                "Your map is not saved to a file. If you close now, the editor keeps it as a draft for next time.";
            self.closing.ask("Close without saving?", text, "Close", ());
        }
        if self.closing.show(ctx).is_some() {
            self.may_close = true;
            ctx.send_viewport_cmd(egui::ViewportCommand::Close);
        }
    }

    fn take_shortcuts(&mut self, ui: &Ui) {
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
        commands.into_iter().filter(|command| command.shortcut().is_some_and(typed)).for_each(|c| self.run(c));
        if typed(OPEN) {
            self.desk.ask_to_open("Open");
        }
        if typed(KeyboardShortcut::new(Modifiers::NONE, Key::F1)) {
            self.help = Some(HelpPage::Keys);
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

    fn set_zoom(&mut self, zoom: f32) {
        let zoom = ((zoom * 10.0).round() / 10.0).clamp(*Settings::ZOOMS.start(), *Settings::ZOOMS.end());
        self.desk.settings.zoom = zoom;
        self.desk.ctx().set_zoom_factor(zoom);
    }

    fn run(&mut self, command: Command) {
        let screen = self.screens.current(&mut self.desk);
        if screen.can(command) {
            screen.run(command, &mut self.desk);
        }
    }

    fn menu_bar(&mut self, ui: &mut Ui) {
        egui::MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.menu_button("File", |ui| self.file_menu(ui));
            ui.menu_button("Edit", |ui| {
                [Command::Undo, Command::Redo, Command::CopyLog].into_iter().for_each(|c| self.command_item(ui, c));
                self.own_items(ui, Menu::Edit);
            });
            ui.menu_button("View", |ui| self.view_menu(ui));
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
                for (page, name) in [(HelpPage::Rules, "Rules"), (HelpPage::Keys, "Keys"), (HelpPage::About, "About")] {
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
        for (theme, name) in [(Theme::Dark, "Dark"), (Theme::Light, "Light"), (Theme::System, "As the system")] {
            ui.radio_value(&mut settings.theme, theme, name);
        }
        controls::section(ui, "Animation");
        for pace in Pace::ALL {
            ui.radio_value(&mut settings.pace, pace, pace.name());
        }
        ui.checkbox(&mut settings.reduced_motion, "Reduced motion");
        ui.separator();
        let zoom = settings.zoom;
        for (name, keys, zoom) in
            [("Larger", "Ctrl+Plus", zoom + 0.1), ("Smaller", "Ctrl+Minus", zoom - 0.1), ("Usual size", "Ctrl+0", 1.0)]
        {
            if ui.add(Button::new(name).shortcut_text(keys)).clicked() {
                self.set_zoom(zoom);
            }
        }
        self.own_items(ui, Menu::View);
    }

    fn show_help(&mut self, ui: &Ui) {
        let screen = self.screens.current(&mut self.desk);
        self.help = self.help.filter(|page| match page {
            HelpPage::Rules => help::window(ui, "Rules", |ui| screen.rules(ui)),
            HelpPage::Keys => help::window(ui, "Keys", |ui| help::keys(ui, screen.keys().iter().chain(SHARED_KEYS))),
            HelpPage::About => help::window(ui, concat!("RoboRace ", env!("CARGO_PKG_VERSION")), |ui| {
                ui.label(format!("Settings and autosaves are kept in {}", self.desk.home.join("").display()));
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

fn apply_theme(ctx: &Context, theme: Theme) {
    let before = ctx.theme();
    ctx.set_theme(match theme {
        Theme::Dark => egui::ThemePreference::Dark,
        Theme::Light => egui::ThemePreference::Light,
        Theme::System => egui::ThemePreference::System,
    });
    if ctx.theme() != before {
        ctx.request_repaint();
    }
}

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        if ui.ctx().cumulative_frame_nr() == 0 {
            launch::fit_small_screen(ui.ctx());
        }
        self.show(ui);
    }
}
