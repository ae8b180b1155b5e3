//! What the menu bar needs of RoboRace's screens. The home screen has these menus too, as the page `None`.

use egui::{Button, Ui};

use super::{Page, Race, RoboRace};
use crate::race::files::FileKind;
use crate::race::view::legend;
use crate::store::settings::Settings;
use crate::widgets::desk::Desk;
use crate::widgets::filing::Filed;
use crate::widgets::help;
use crate::widgets::screen::{Keys, Menu, Subject};
use crate::widgets::table_page::TablePage;

pub const KEYS: Keys = &[
    ("1 to 7", "Play that card or put it in the program, or pick that corner or facing"),
    ("Backspace", "Take the last card out of the program"),
    ("Shift+1 to 7, right-click", "Put that card in the plan, or take it out"),
    ("Up, Down, Enter", "Go through the cards, previewing each, and play one"),
    ("Enter", "Press the button that is drawn as the main one"),
    ("H", "Hint"),
    ("Up, Down", "In a review: go to the previous or next mistake"),
    ("F", "On a large map, zoom in on the robot whose turn it is"),
    ("Space, P", "Step one phase; pause or play"),
    ("Left, Right, Home, End", "Move along the timeline"),
];

impl RoboRace {
    fn table_page(&mut self, page: Page) -> Option<&mut TablePage<Race>> {
        match page {
            Page::Game => self.game.get_mut(),
            Page::Round => self.round.as_mut(),
            Page::Puzzle => self.puzzles.as_mut()?.page(),
            _ => None,
        }
    }

    pub fn subject(&mut self, page: Page) -> Option<&mut dyn Subject> {
        if page == Page::Editor { Some(&mut self.editor) } else { Some(self.table_page(page)?) }
    }

    pub fn filed(&mut self, page: Page) -> Option<&mut dyn Filed> {
        match page {
            Page::Lobby | Page::Game => Some(&mut self.game),
            Page::Position => Some(&mut self.position),
            Page::Editor => Some(&mut self.editor.map),
            _ => None,
        }
    }

    /// File ▸ New: a new map in the editor, and anywhere else a new game.
    pub fn start_anew(&mut self, page: Page, desk: &Desk) -> Page {
        if page != Page::Editor {
            return Page::NewGame;
        }
        self.editor.start_blank(&desk.storage);
        Page::Editor
    }

    /// Adds RoboRace's own items to a menu, and gives the page that one leads to.
    pub fn menu(&mut self, page: Option<Page>, menu: Menu, ui: &mut Ui, desk: &mut Desk) -> Option<Page> {
        match menu {
            Menu::File => {
                for (label, kind) in [("Open map…", FileKind::Map), ("Open cards…", FileKind::Deck)] {
                    if ui.button(label).clicked() {
                        self.ask_for(kind, &mut desk.dialogs);
                    }
                }
                None
            }
            Menu::Edit => {
                let sets_up = ui.button("Set up a position").clicked();
                let has_ended =
                    page == Some(Page::Game) && self.game.get().is_some_and(|race| race.record().winner().is_some());
                if ui.add_enabled(has_ended, Button::new("Review this game")).clicked() {
                    self.review(desk);
                }
                sets_up.then(|| self.set_up_position(page, &desk.storage))
            }
            Menu::View => {
                ui.checkbox(&mut desk.storage.settings.shows_help, "Help with the cards").on_hover_text(
                    "Outcomes, previews, threats, the planner and hints. Turn it off for a serious game.",
                );
                None
            }
            Menu::Help => {
                let learns = ui.button("First steps").clicked();
                self.shows_legend |= ui.button("Legend").clicked();
                learns.then(|| self.first_steps(desk))
            }
        }
    }

    /// The rule book and the legend, if they are open.
    pub fn show_help(&mut self, page: Option<Page>, ui: &Ui, settings: &Settings) {
        self.rule_book.show(ui, settings);
        if self.shows_legend {
            let in_play = page.and_then(|page| self.table_page(page)).map(|race| race.record().setup.rules);
            let rules = in_play.unwrap_or(self.form.rules);
            self.shows_legend = help::window(ui, "Legend", |ui| legend::show(ui, rules));
        }
    }
}
