//! The new-game form. Its defaults are a whole game, so one click starts one.

mod chosen_map;
pub mod gallery;
mod map_list;
pub mod rules_choice;

use std::path::PathBuf;

use egui::{Button, Key, Rect, Sense, Ui, Vec2, vec2};
use serde::{Deserialize, Serialize};

use chosen_map::{ChosenMap, MapRequest};
use gallery::Gallery;
use map_list::MapList;
use rules_choice::row;

use super::figures::Figure;
use super::generator_form::{GeneratorForm, SeedField};
use crate::common::words::capitalised;
use crate::play::seat::Seat;
use crate::play::strength::Strength;
use crate::race::files::record::{Named, Setup};
use crate::race::files::spelling::RulesJson;
use crate::race::maps::bundled::standard_setup;
use crate::race::rematch::Match;
use crate::rules::{Deck, HouseRules, Player};
use crate::store::settings::Settings;
use crate::widgets::controls::{self, choice, note, primary_button, section};
use crate::widgets::desk::Desk;
use crate::widgets::frame::{self, GAP};
use crate::widgets::keyboard;
use crate::widgets::pen::Pen;
use crate::widgets::theme::{livery, palette};

const SETTINGS_KEY: &str = "roborace";

pub enum FormRequest {
    Start,
    Home,
    OpenMap,
    OpenCards,
    EditMap,
    /// That file has left the shelf.
    LetGoOf(PathBuf),
}

/// What the form keeps in the settings.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Remembered {
    names: [String; 2],
    computers: [Option<String>; 2],
    /// The computer that was last played, which outlasts a game between two people.
    level: Option<String>,
    rules: RulesJson,
    map: String,
    games: u8,
}

pub struct NewGameForm {
    pub gallery: Gallery,
    pub rules: HouseRules,
    /// How many games the match has.
    pub games: u8,
    /// An empty name stands for the usual one.
    seats: [Seat; 2],
    level: Strength,
    /// The standard deck first. Each has a line on where it came from.
    decks: Vec<(Named<Deck>, String)>,
    deck: usize,
    seed: SeedField,
    list: MapList,
    chosen_map: ChosenMap,
    generator: GeneratorForm,
}

impl NewGameForm {
    pub fn new(desk: &Desk) -> Self {
        let stored: Remembered = desk.settings.game(SETTINGS_KEY).unwrap_or_default();
        let strength = |name: &Option<String>| name.as_ref()?.parse().ok();
        let seat = |player: Player| Seat {
            name: stored.names[player].chars().take(Seat::LONGEST_NAME).collect(),
            computer: strength(&stored.computers[player]),
        };
        Self {
            gallery: Gallery::new(&stored.map, desk),
            rules: stored.rules.read().unwrap_or_default(),
            games: if Match::LENGTHS.contains(&stored.games) { stored.games } else { 1 },
            seats: Player::BOTH.map(seat),
            level: strength(&stored.level).unwrap_or(Strength::Easy),
            decks: vec![(standard_setup(0).deck, String::new())],
            deck: 0,
            seed: SeedField::default(),
            list: MapList::default(),
            chosen_map: ChosenMap::default(),
            generator: GeneratorForm::default(),
        }
    }

    /// The name of the last game's map, if any game has been started.
    pub fn remembered_map(settings: &Settings) -> Option<String> {
        Some(settings.game::<Remembered>(SETTINGS_KEY)?.map)
    }

    pub fn remember(&mut self, settings: &mut Settings) {
        self.note_level();
        let remembered = Remembered {
            names: self.seats.each_ref().map(|seat| seat.name.clone()),
            computers: self.seats.each_ref().map(|seat| seat.computer.map(|level| level.name().to_owned())),
            level: Some(self.level.name().to_owned()),
            rules: RulesJson::of(self.rules),
            map: self.gallery.chosen().map.name.clone(),
            games: self.games,
        };
        settings.set_game(SETTINGS_KEY, &remembered);
    }

    fn note_level(&mut self) {
        self.level = self.seats.iter().rev().find_map(|seat| seat.computer).unwrap_or(self.level);
    }

    /// A person who already faces a computer keeps their seat.
    pub fn seat_one_person(&mut self) {
        self.note_level();
        if self.seats.iter().filter(|seat| seat.computer.is_none()).count() != 1 {
            self.seats[Player::One].computer = None;
            self.seats[Player::Two].computer = Some(self.level);
        }
    }

    pub fn seat_against(&mut self, level: Strength) {
        self.seat_one_person();
        for seat in &mut self.seats {
            seat.computer = seat.computer.map(|_| level);
        }
    }

    pub fn seat_two_people(&mut self) {
        self.note_level();
        for seat in &mut self.seats {
            seat.computer = None;
        }
    }

    /// Adds a deck and chooses it.
    pub fn add_deck(&mut self, deck: Named<Deck>, about: String) {
        let standard = self.decks.remove(0);
        self.decks.retain(|(known, _)| known.name != deck.name);
        self.decks.insert(0, standard);
        self.deck = self.decks.len();
        self.decks.push((deck, about));
    }

    pub fn setup(&self) -> Setup {
        let typed = self.seats.each_ref();
        Setup {
            seats: Seat::pair(typed.map(|seat| seat.name.as_str()), typed.map(|seat| seat.computer)),
            map: self.gallery.chosen().map.clone(),
            deck: self.decks[self.deck].0.clone(),
            rules: self.rules,
            seed: self.seed.seed(),
        }
    }

    /// Why no game can start, if none can.
    pub fn refusal(&self) -> Option<String> {
        match self.rules.check_deck(&self.decks[self.deck].0.value) {
            Err(refusal) => Some(format!("{}.", capitalised(&refusal.to_string()))),
            Ok(()) if self.seed.is_valid() => None,
            Ok(()) => Some("A seed is a whole number.".to_owned()),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<FormRequest> {
        self.gallery.collect(desk);
        let whole = ui.max_rect().shrink(GAP);
        let page = Rect::from_center_size(whole.center(), whole.size().min(vec2(1680.0, 1000.0)));
        let (options, rest) = page.split_left_right_at_x(page.left() + (page.width() * 0.24).clamp(286.0, 350.0));
        let (maps, chosen) = rest.with_min_x(rest.left() + GAP).split_left_right_at_fraction(0.48);
        let (chosen, actions) = chosen.with_min_x(chosen.left() + GAP).split_top_bottom_at_y(page.bottom() - 54.0);

        // In this order, Tab comes first to Start.
        let start = frame::region(ui, "start", actions, |ui| self.actions(ui));
        let cards = frame::scrolling_panel(ui, "options", options, None, |ui| self.options(ui));
        let open = frame::panel(ui, "maps", maps, None, |ui| self.maps(ui, desk));
        let about_map = frame::panel(ui, "chosen map", chosen.with_max_y(chosen.bottom() - GAP), None, |ui| {
            if let Some(why) = self.refusal() {
                ui.colored_label(palette(ui).bad, why);
            }
            self.chosen_map.show(ui, &mut self.gallery, self.rules, desk)
        });
        start.or(cards).or(open).or(about_map.map(|request| match request {
            MapRequest::Edit => FormRequest::EditMap,
            MapRequest::LetGoOf(path) => FormRequest::LetGoOf(path),
        }))
    }

    fn actions(&self, ui: &mut Ui) -> Option<FormRequest> {
        let size = ui.available_size();
        let can_start = self.refusal().is_none();
        let mut request = None;
        ui.horizontal(|ui| {
            let start = ui.add_enabled_ui(can_start, |ui| primary_button(ui, "Start game", size - vec2(98.0, 0.0)));
            if start.inner.clicked()
                || (can_start && keyboard::nothing_focused(ui) && keyboard::pressed(ui, Key::Enter))
            {
                request = Some(FormRequest::Start);
            }
            if ui.add_sized([90.0, size.y], Button::new("Back")).clicked() {
                request = Some(FormRequest::Home);
            }
        });
        request
    }

    fn maps(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<FormRequest> {
        // The generator keeps its place as maps are added, so that Generate can be clicked again and again.
        let (list, making) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - 100.0);
        frame::region(ui, "list", list.with_max_y(list.bottom() - 8.0), |ui| self.list.show(ui, &mut self.gallery));
        frame::region(ui, "making", making, |ui| {
            let opens = ui.button("Open a map…").accessible_name("Open a map").clicked();
            if let Some(map) = self.generator.show(ui, desk) {
                chosen_map::keep_and_choose(&mut self.gallery, map, desk);
            }
            opens.then_some(FormRequest::OpenMap)
        })
    }

    fn options(&mut self, ui: &mut Ui) -> Option<FormRequest> {
        ui.spacing_mut().item_spacing.y = 5.0;
        for player in Player::BOTH {
            self.seat(ui, player);
        }
        ui.add_space(3.0);
        rules_choice::presets(ui, &mut self.rules);
        ui.add_space(3.0);
        let lengths = [(1, "One game"), (3, "Best of three"), (5, "Best of five")];
        row(ui, "Match", |ui| choice(ui, "Match", &mut self.games, &lengths, ui.available_width()));
        let mut opens = false;
        row(ui, "Deck", |ui| {
            let describe = |(deck, _): &(Named<Deck>, String)| format!("{} ({})", deck.name, deck.value.cards().len());
            let decks: Vec<(usize, String)> = self.decks.iter().map(describe).enumerate().collect();
            let width = ui.available_width() - 82.0;
            ui.allocate_ui(vec2(width, 27.0), |ui| choice(ui, "Deck", &mut self.deck, &decks, width));
            opens = ui.button("Open…").accessible_name("Open cards").clicked();
        });
        if !self.decks[self.deck].1.is_empty() {
            note(ui, &self.decks[self.deck].1);
        }
        row(ui, "Seed", |ui| self.seed.show(ui, "Seed", ui.available_width()));
        ui.add_space(3.0);
        section(ui, "House rules");
        rules_choice::for_a_game(ui, &mut self.rules);
        rules_choice::for_a_round(ui, &mut self.rules);
        opens.then_some(FormRequest::OpenCards)
    }

    fn seat(&mut self, ui: &mut Ui, player: Player) {
        ui.horizontal(|ui| {
            let (portrait, _) = ui.allocate_exact_size(vec2(66.0, 59.0), Sense::hover());
            ui.painter().rect_filled(portrait, 9.0, livery(player).deep);
            Figure::new(player)
                .portrait(Pen::new(ui.painter(), Rect::from_center_size(portrait.center(), Vec2::splat(54.0))));
            ui.vertical(|ui| {
                let seat = &mut self.seats[player];
                let width = ui.available_width();
                let usual = Seat::usual(player).name;
                controls::text_field(
                    ui,
                    &format!("Name of {player}"),
                    &mut seat.name,
                    &usual,
                    width,
                    Seat::LONGEST_NAME,
                );
                controls::seat_choice(ui, &format!("Seat of {player}"), &mut seat.computer, width);
            });
        });
    }
}
