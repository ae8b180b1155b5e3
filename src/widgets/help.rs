//! Pages of help.

use egui::{Grid, ScrollArea, Ui};

use super::dialogs::{Reply, answers, dialog};
use super::keyboard::spelt_here;
use super::theme::{TIGHT, Text, palette};

/// A scrolling dialog. False once it has been closed.
pub fn window(ui: &Ui, title: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    let height = (ui.ctx().content_rect().height() - 190.0).max(80.0);
    let reply = dialog::<()>(ui.ctx(), title, 640.0, |ui| {
        scrolling(ui, height, contents);
        answers(ui, [("Close", Reply::Closed)])
    });
    !reply.is_given()
}

/// Text that Page Up and Page Down scroll too.
pub fn scrolling(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(ui, |ui| {
        let keys = |key| ui.input(|input| input.num_presses(key)) as f32;
        let down = keys(egui::Key::PageDown) - keys(egui::Key::PageUp);
        ui.scroll_with_delta(egui::vec2(0.0, -down * height * 0.8));
        contents(ui);
    });
}

/// Shows text in which a line is a paragraph, `# ` starts a heading and `- ` a bullet.
pub fn page(ui: &mut Ui, text: &str) {
    for line in text.lines().filter(|line| !line.is_empty()) {
        if let Some(heading) = line.strip_prefix("# ") {
            ui.add_space(TIGHT);
            ui.label(Text::Strong.of(heading).color(palette(ui).accent));
        } else if let Some(item) = line.strip_prefix("- ") {
            ui.horizontal_top(|ui| {
                ui.weak("  •");
                ui.add(egui::Label::new(item).wrap());
            });
        } else {
            ui.label(line);
        }
    }
}

/// A table of (keys, what they do).
pub fn keys<'a>(ui: &mut Ui, rows: impl IntoIterator<Item = &'a (&'a str, &'a str)>) {
    Grid::new("keys").striped(true).min_row_height(20.0).spacing([24.0, 4.0]).show(ui, |ui| {
        for (keys, meaning) in rows {
            ui.label(Text::Strong.of(spelt_here(ui, keys)));
            ui.label(*meaning);
            ui.end_row();
        }
    });
}
