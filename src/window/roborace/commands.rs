//! RoboRace's menus and keys.

use egui::{Button, Ui};

use super::puzzles::Puzzles;
use super::{Page, RoboRace, files};
use crate::race::view::manual;
use crate::widgets::desk::Desk;
use crate::widgets::filing::Filed;
use crate::widgets::screen::{Command, Menu, Screen};
use crate::widgets::{help, timeline};

impl Screen for RoboRace {
    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.open_chosen_files(desk);
        self.show_page(ui, desk);
        let rules = self.showing().map_or(self.form.rules, |race| race.scene().setup().rules);
        self.shows_legend = self.shows_legend && help::window(ui, "Legend", |ui| manual::legend(ui, rules));
    }

    fn status(&self) -> String {
        let Some(scene) = self.showing().map(|race| race.scene()) else { return String::new() };
        let setup = scene.setup();
        let map = format!("{} {}", setup.map.name, setup.map.value.size());
        match scene.game.turn() {
            _ if scene.record().is_exercise() => map,
            0 => format!("{map} · seed {}", setup.seed),
            turn => format!("{map} · seed {} · Turn {turn}, round {} of 3", setup.seed, scene.game.round_number()),
        }
    }

    fn can(&self, command: Command) -> bool {
        match command {
            Command::New => true,
            Command::Save | Command::SaveAs => matches!(self.page, Page::Game),
            Command::Undo | Command::Redo => {
                self.showing().is_some_and(|race| timeline::target_of(command, race.scene().table).is_some())
            }
            Command::CopyLog => self.showing().is_some(),
        }
    }

    fn filed(&mut self) -> Option<&mut dyn Filed> {
        Some(&mut self.game)
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        match (command, self.showing_mut()) {
            (Command::New, _) | (_, None) => self.go_to_form(desk),
            (Command::CopyLog, Some(race)) => desk.copy("the log", race.scene().record().transcript()),
            (_, Some(race)) => {
                if let Some(moment) = timeline::target_of(command, race.scene().table) {
                    race.seek(moment);
                }
            }
        }
    }

    fn menu(&mut self, menu: Menu, ui: &mut Ui, desk: &mut Desk) {
        match menu {
            Menu::File => {
                if ui.button("Open map…").clicked() {
                    files::ask_for_map(desk);
                }
                if ui.button("Open cards…").clicked() {
                    files::ask_for_cards(desk);
                }
            }
            Menu::Edit => {
                if ui.button("Set up a position").clicked() {
                    self.set_up_position();
                }
                let is_finished = matches!(self.page, Page::Game)
                    && self.showing().is_some_and(|race| race.scene().record().outcome().is_some());
                if ui.add_enabled(is_finished, Button::new("Review this game")).clicked() {
                    self.review(desk);
                }
            }
            Menu::View => {
                ui.separator();
                ui.checkbox(&mut desk.settings.shows_help, "Help with the cards").on_hover_text(
                    "Outcomes, previews, threats, the planner and hints. Turn it off for a serious game.",
                );
                if let Some(race) = self.showing_mut() {
                    race.page.field.board.canvas.fit_item(ui);
                    if ui.add(Button::new("Zoom to the robot").shortcut_text("F")).clicked() {
                        race.page.field.zoom_to_robot();
                    }
                }
            }
            Menu::Help => {
                if ui.button("First steps").clicked() {
                    self.page = Page::Puzzles(Box::new(Puzzles::for_newcomer(desk)));
                }
                self.shows_legend |= ui.button("Legend").clicked();
            }
        }
    }

    fn keys(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("1 to 7", "Play that card, or pick that corner or facing"),
            ("Shift+1 to 7, right-click", "Put that card in the plan, or take it out"),
            ("Up, Down, Enter", "Go through the cards, previewing each, and play one"),
            ("Enter", "Press the button that is drawn as the main one"),
            ("H", "Hint"),
            ("Up, Down", "In a review: go to the previous or next mistake"),
            ("F", "On a large map, zoom in on the robot whose turn it is"),
            ("Space, P", "Step one phase; pause or play"),
            ("Left, Right, Home, End", "Move along the timeline"),
        ]
    }
}
