//! The new-game form. Its defaults are a whole game, so one click starts one.

mod gallery;

use egui::{DragValue, Sense, Ui, Vec2, vec2};
use serde::{Deserialize, Serialize};

pub use gallery::Gallery;

use super::figures;
use super::generator_form::SeedField;
use crate::play::seat::Seat;
use crate::race::files::record::{Named, Setup};
use crate::race::files::spelling::RulesJson;
use crate::race::maps::bundled::standard_setup;
use crate::rules::{Deck, Edge, Hands, HouseRules, Knockout, Player, Walls};
use crate::store::settings::Settings;
use crate::widgets::controls::{self, choice, note, primary_button, section};
use crate::widgets::desk::Desk;
use crate::widgets::frame::{self, GAP};
use crate::widgets::pen::Pen;
use crate::widgets::theme::palette;

const SETTINGS_KEY: &str = "roborace";

pub enum FormRequest {
    Start,
    /// Go back to the game in progress, or on with the autosaved one.
    Continue,
    Learn,
    OpenMap,
    OpenCards,
    EditMap,
}

/// What the form keeps in the settings.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Remembered {
    names: [String; 2],
    computers: [Option<String>; 2],
    rules: RulesJson,
    map: String,
}

pub struct NewGameForm {
    pub gallery: Gallery,
    pub rules: HouseRules,
    /// An empty name stands for the usual one.
    seats: [Seat; 2],
    /// The standard deck first. Each has a line on where it came from.
    decks: Vec<(Named<Deck>, String)>,
    deck: usize,
    seed: SeedField,
}

impl NewGameForm {
    pub fn new(settings: &Settings) -> Self {
        let Remembered { names, computers, rules, map } = settings.game(SETTINGS_KEY).unwrap_or_default();
        let seat = |player: Player| Seat {
            name: names[player].chars().take(Seat::LONGEST_NAME).collect(),
            computer: computers[player].as_ref().and_then(|level| level.parse().ok()),
        };
        Self {
            gallery: Gallery::new(&map),
            rules: rules.read().unwrap_or_default(),
            seats: Player::BOTH.map(seat),
            decks: vec![(standard_setup(0).deck, String::new())],
            deck: 0,
            seed: SeedField::default(),
        }
    }

    pub fn remembered_map(settings: &Settings) -> String {
        settings.game::<Remembered>(SETTINGS_KEY).unwrap_or_default().map
    }

    pub fn remember(&self, settings: &mut Settings) {
        let remembered = Remembered {
            names: self.seats.each_ref().map(|seat| seat.name.clone()),
            computers: self.seats.each_ref().map(|seat| seat.computer.map(|level| level.name().to_owned())),
            rules: RulesJson::of(self.rules),
            map: self.gallery.chosen().name.clone(),
        };
        settings.set_game(SETTINGS_KEY, &remembered);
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
        let seats = Seat::pair(typed.map(|seat| seat.name.as_str()), typed.map(|seat| seat.computer));
        let (map, deck) = (self.gallery.chosen().clone(), self.decks[self.deck].0.clone());
        Setup { seats, map, deck, rules: self.rules, seed: self.seed.seed() }
    }

    /// `way_back` labels the button that leads to an earlier game, if there is one.
    pub fn show(&mut self, ui: &mut Ui, way_back: Option<&str>, desk: &mut Desk) -> Option<FormRequest> {
        let page =
            frame::form_page(ui, "RoboRace", "Play cards to drive your robot to its flag, or knock the other one out.");
        let side = (page.width() * 0.3).min(340.0);
        let (options, rest) = page.split_left_right_at_x(page.left() + side);
        let (middle, shelf) = rest.split_left_right_at_x(rest.right() - side);
        let (middle, actions) = middle.shrink2(vec2(GAP, 0.0)).split_top_bottom_at_y(page.bottom() - 112.0);

        // In this order, Tab comes first to Start.
        let start =
            frame::region(ui, "start", actions.with_min_y(actions.top() + GAP), |ui| self.actions(ui, way_back));
        let cards = frame::scrolling_panel(ui, "options", options, None, |ui| self.options(ui));
        frame::panel(ui, "chosen map", middle, None, |ui| self.gallery.show_chosen(ui));
        let maps = frame::panel(ui, "maps", shelf, None, |ui| self.gallery.show_shelf(ui, desk));
        start.or(cards).or(maps)
    }

    fn actions(&self, ui: &mut Ui, way_back: Option<&str>) -> Option<FormRequest> {
        let width = ui.available_width();
        let start =
            ui.add_enabled_ui(self.seed.is_valid(), |ui| primary_button(ui, "Start game", vec2(width, 48.0))).inner;
        let entered = controls::nothing_focused(ui) && controls::pressed(ui, egui::Key::Enter) && self.seed.is_valid();
        ui.add_space(2.0);
        let (label, other) = match way_back {
            Some(label) => (label.to_owned(), FormRequest::Continue),
            None => ("New here? Learn in five short puzzles".to_owned(), FormRequest::Learn),
        };
        let other_clicked = ui.add_sized([width, 46.0], egui::Button::new(label).wrap()).clicked();
        (start.clicked() || entered).then_some(FormRequest::Start).or(other_clicked.then_some(other))
    }

    fn options(&mut self, ui: &mut Ui) -> Option<FormRequest> {
        section(ui, "Players");
        Player::BOTH.into_iter().for_each(|player| self.seat(ui, player));
        ui.add_space(6.0);
        section(ui, "House rules");
        house_rules(ui, &mut self.rules, true);
        ui.add_space(6.0);
        section(ui, "Deck");
        let open = ui.horizontal(|ui| {
            let describe =
                |(deck, _): &(Named<Deck>, String)| format!("{}, {} cards", deck.name, deck.value.cards().len());
            let decks: Vec<(usize, String)> = self.decks.iter().map(describe).enumerate().collect();
            choice(ui, "Deck", &mut self.deck, &decks, ui.available_width() - 86.0);
            ui.button("Open…").accessible_name("Open cards").clicked()
        });
        if !self.decks[self.deck].1.is_empty() {
            note(ui, &self.decks[self.deck].1);
        }
        row(ui, "Seed", |ui| self.seed.show(ui, "Seed", ui.available_width()));
        self.seed.complain(ui);
        if ui.available_height() > 150.0 {
            ui.add_space(6.0);
            section(ui, "How it goes");
            ui.weak("Each round, both players play one card. The faster card moves first; then the squares act, and both robots fire.");
            ui.weak(
                "End a round on your flag, in the far corner, to win. A robot that falls or runs out of health loses.",
            );
        }
        open.inner.then_some(FormRequest::OpenCards)
    }

    fn seat(&mut self, ui: &mut Ui, player: Player) {
        ui.horizontal(|ui| {
            let (portrait, _) = ui.allocate_exact_size(Vec2::splat(58.0), Sense::hover());
            ui.painter().rect_filled(portrait, 9.0, palette(ui).floor[0]);
            figures::robot(Pen::new(ui.painter(), portrait.shrink(5.0)), player, palette(ui));
            ui.vertical(|ui| {
                let (seat, width) = (&mut self.seats[player], ui.available_width());
                controls::text_field(
                    ui,
                    &format!("Name of {player}"),
                    &mut seat.name,
                    &Seat::usual(player).name,
                    width,
                    Seat::LONGEST_NAME,
                );
                controls::seat_choice(ui, &format!("Seat of {player}"), &mut seat.computer, width);
            });
        });
    }
}

/// A control with its name in a column on the left.
pub fn row<R>(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui) -> R) {
    controls::captioned(ui, name, 58.0, control);
}

/// `whole_game` adds the rules that mean nothing to a single round.
pub fn house_rules(ui: &mut Ui, rules: &mut HouseRules, whole_game: bool) {
    fn rule<T: PartialEq + Copy>(ui: &mut Ui, name: &str, value: &mut T, options: [(T, &str); 2]) {
        row(ui, name, |ui| choice(ui, name, value, &options, ui.available_width()));
    }
    if whole_game {
        row(ui, "Health", |ui| {
            ui.add(DragValue::new(&mut rules.health).range(HouseRules::HEALTHS).speed(0.1)).accessible_name("Health")
        });
        rule(ui, "Hands", &mut rules.hands, [(Hands::Open, "Open"), (Hands::Hidden, "Hidden")]);
    }
    rule(ui, "Out at", &mut rules.knockout, [(Knockout::Zero, "0 health"), (Knockout::BelowZero, "Below 0 health")]);
    rule(ui, "Edge", &mut rules.edge, [(Edge::Wall, "A wall"), (Edge::Pit, "A drop")]);
    rule(ui, "Walls", &mut rules.walls, [(Walls::Exit, "One-way"), (Walls::Both, "Two-way")]);
}
