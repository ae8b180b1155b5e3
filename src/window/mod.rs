//! The window: a menu bar over whichever screen is showing.

mod home;
pub mod launch;
mod menus;
mod my_games;
mod place;
mod screens;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use egui::{CentralPanel, Context, Event, Frame, Margin, Panel, Ui, ViewportCommand};

use menus::HelpPage;
use screens::Screens;

use crate::robogame::confinement;
use crate::store::home::Home;
use crate::store::settings::Theme;
use crate::widgets::desk::Desk;
use crate::widgets::dialogs::Confirm;
use crate::widgets::theme::palette;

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
        apply_theme(ctx, desk.storage.settings.theme);
        ctx.set_zoom_factor(desk.storage.settings.zoom);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        if let Err(error) = my_games::take_in_old_autosaves(&desk.storage.home) {
            desk.dialogs.tell("An autosave is not on the shelf yet", format!("{error}.\nIt stays where it is."));
        }
        let screens = Screens::new(&mut desk, lab_folders);
        Self { desk, screens, help: None, closing: Confirm::default(), may_close: false }
    }

    /// Opens any game's file in that game. A bad one is explained, and changes nothing.
    pub fn open(&mut self, path: &Path) {
        self.screens.open(path, &mut self.desk);
    }

    pub fn show(&mut self, ui: &mut Ui) {
        if let Some(path) = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.desk.dialogs.drop_file(path);
        }
        if let Some(((), path)) = self.desk.dialogs.to_open.take() {
            self.open(&path);
        }
        // The user may have changed a file in another program.
        if ui.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.screens.refresh(&mut self.desk);
        }
        self.take_shortcuts(ui);
        let bar = Frame::new().fill(palette(ui).panel).inner_margin(Margin::symmetric(8, 2));
        Panel::top("menu").frame(bar).show_separator_line(false).show(ui, |ui| self.menu_bar(ui));
        CentralPanel::no_frame().frame(Frame::new().fill(palette(ui).background)).show(ui, |ui| {
            if self.desk.dialogs.is_busy() {
                ui.disable();
                // The dialog dims the screen already, and fading would let its layers show through each other.
                ui.set_opacity(1.0);
            }
            self.screens.show(ui, &mut self.desk);
        });
        self.show_help(ui);
        if self.closing.show(ui.ctx()).is_some() {
            self.may_close = true;
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
        self.desk.end_frame(ui.ctx());
        // A screen is drawn before it has acted on the frame's input, so it is always drawn again.
        if ui.input(|input| !input.events.is_empty()) {
            ui.ctx().request_repaint();
        }
        // Last, so that no frame is drawn half in one theme and half in the other.
        apply_theme(ui.ctx(), self.desk.storage.settings.theme);
    }

    /// All that is open is on the shelf, so closing asks a question only if that has failed.
    pub fn guard_closing(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested())
            && !self.may_close
            && let Err(error) = self.screens.shelve_all()
        {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
            let text = format!("Your latest work is not on the shelf: {error}.\nTo keep it, cancel and use Save as.");
            self.closing.ask("Close and lose work?", text, "Close", ());
        }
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
    /// Unlike `ui`, this runs while the window is minimised.
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        self.guard_closing(ctx);
        if ctx.input(|input| input.viewport().visible() == Some(false)) {
            self.screens.roborace.serve_guests_unseen(&self.desk);
        }
    }

    /// Cmd-Q comes straight here. The process then ends without waiting for the threads that would end the robots.
    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        // Autosave has told of any failure already.
        let _ = self.screens.shelve_all();
        self.screens.roborace.close_table();
        confinement::end_all();
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        if ui.ctx().cumulative_frame_nr() == 0 {
            launch::fit_small_screen(ui.ctx());
        }
        self.show(ui);
    }
}
