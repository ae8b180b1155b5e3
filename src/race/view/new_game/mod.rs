//! The new-game form. Its defaults are a whole game, so one click starts one.

mod chosen_map;
pub mod gallery;
mod map_list;
mod request;
pub mod rules_choice;
mod seats;

use egui::{Ui, vec2};
use serde::{Deserialize, Serialize};

use chosen_map::ChosenMap;
use gallery::Gallery;
use map_list::MapList;
pub use request::FormRequest;
use rules_choice::row;
use seats::Seats;

use super::generator_form::{GeneratorForm, SeedField};
use crate::common::dice::secret_seed;
use crate::common::player::ByPlayer;
use crate::common::words::capitalised;
use crate::play::seat::{Holder, Seat};
use crate::play::series::Series;

use crate::race::files::FileKind;
use crate::race::files::record::{Named, Setup};
use crate::race::files::spelling::RulesJson;
use crate::race::maps::bundled::standard_setup;
use crate::rules::{Deck, Headcount, HouseRules, Player};
use crate::store::settings::Settings;
use crate::store::storage::Storage;
use crate::widgets::controls::{Way, choice, main_and_back, note, section};
use crate::widgets::desk::Desk;
use crate::widgets::frame::{self, exact, rest, share};

use crate::widgets::theme::{BUTTON, GAP, TIGHT, palette};

const SETTINGS_KEY: &str = "roborace";

/// What the form keeps in the settings.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Remembered {
    names: Vec<String>,
    /// Who holds each seat. Nothing stands for a person.
    computers: Vec<Option<String>>,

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
    pub seats: Seats,
    /// The standard deck first. Each has a line on where it came from.
    decks: Vec<(Named<Deck>, String)>,
    deck: usize,
    seed: SeedField,
    list: MapList,
    chosen_map: ChosenMap,
    generator: GeneratorForm,
}

impl NewGameForm {
    pub fn new(storage: &Storage) -> Self {
        let stored: Remembered = storage.settings.game(SETTINGS_KEY).unwrap_or_default();
        let holder = |name: &Option<String>| Holder::named(name.as_ref()?);
        let seat = |player: Player| Seat {
            name: stored
                .names
                .get(player as usize)
                .map_or(String::new(), |name| name.chars().take(Seat::LONGEST_NAME).collect()),
            holder: stored.computers.get(player as usize).and_then(holder).unwrap_or(Holder::Person),
        };
        Self {
            gallery: Gallery::new(&stored.map, storage),
            rules: stored.rules.read().unwrap_or_default(),
            games: if Series::LENGTHS.contains(&stored.games) { stored.games } else { 1 },
            seats: Seats::new(
                ByPlayer::from_fn(Headcount::of(stored.names.len()).unwrap_or_default(), seat),
                stored.level.and_then(|name| name.parse().ok()),
            ),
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

    pub fn remember(&self, settings: &mut Settings) {
        let seats = self.seats.typed.iter();
        let remembered = Remembered {
            names: seats.clone().map(|seat| seat.name.clone()).collect(),
            computers: seats.map(|seat| Some(seat.holder.name().to_owned())).collect(),
            level: Some(self.seats.level().name().to_owned()),
            rules: RulesJson::of(self.rules),
            map: self.gallery.chosen().map.name.clone(),
            games: self.games,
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
        Setup {
            seats: self.seats.taken(),
            map: self.gallery.chosen().map.clone(),
            deck: self.decks[self.deck].0.clone(),
            rules: self.rules,
            seed: self.seed.typed().unwrap_or_else(secret_seed),
        }
    }

    /// Why no game can start, if none can.
    pub fn refusal(&self) -> Option<String> {
        match self.rules.check_deck(&self.decks[self.deck].0.value, self.seats.count()) {
            Err(refusal) => Some(format!("{}.", capitalised(&refusal.to_string()))),
            Ok(()) if self.seed.is_valid() => None,
            Ok(()) => Some("A seed is a whole number.".to_owned()),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<FormRequest> {
        self.gallery.collect();
        let page = frame::whole(ui).centred(vec2(1680.0, 1000.0));
        let [options, maps, chosen] = page.columns([share(0.24).at_least(286.0).at_most(350.0), share(0.36), rest()]);
        let [chosen, foot] = chosen.with_foot();
        // The generator keeps its place as maps are added, so that Generate can be clicked again and again.
        let [list, making] = maps.panel().rows([rest(), exact(3.0 * BUTTON + 2.0 * GAP)]);

        // In this order, Tab comes first to Start.
        let way = main_and_back(foot, "Start game", self.refusal().is_none());
        let cards = options.panel().scroll(|ui| self.options(ui));
        list.fill(|ui| self.list.show(ui, &mut self.gallery));
        let open = making.fill(|ui| self.more_maps(ui, desk));
        let about_map = chosen.panel().fill(|ui| {
            if let Some(why) = self.refusal() {
                ui.colored_label(palette(ui).bad, why);
            }
            self.chosen_map.show(ui, &mut self.gallery, self.rules, desk)
        });
        match way {
            Some(Way::On) => Some(FormRequest::Start),
            Some(Way::Back) => Some(FormRequest::Back),
            None => cards.or(open).or(about_map),
        }
    }

    fn more_maps(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<FormRequest> {
        let opens = ui.button("Open a map…").accessible_name("Open a map").clicked();
        if let Some(map) = self.generator.show(ui, &desk.tasks) {
            chosen_map::keep_and_choose(&mut self.gallery, map, desk);
        }
        opens.then_some(FormRequest::Open(FileKind::Map))
    }

    fn options(&mut self, ui: &mut Ui) -> Option<FormRequest> {
        ui.spacing_mut().item_spacing.y = TIGHT;
        self.seats.show(ui);
        ui.add_space(TIGHT);
        rules_choice::presets(ui, &mut self.rules, self.seats.count());
        ui.add_space(TIGHT);
        let lengths = if self.seats.count().is_crowd() {
            [(1, "One game"), (3, "First to two wins"), (5, "First to three wins")]
        } else {
            [(1, "One game"), (3, "Best of three"), (5, "Best of five")]
        };
        row(ui, "Match", |ui| choice(ui, "Match", &mut self.games, &lengths, ui.available_width()));
        let mut opens = false;
        row(ui, "Deck", |ui| {
            let describe = |(deck, _): &(Named<Deck>, String)| format!("{} ({})", deck.name, deck.value.cards().len());
            let decks: Vec<(usize, String)> = self.decks.iter().map(describe).enumerate().collect();
            let width = ui.available_width() - 82.0;
            ui.allocate_ui(vec2(width, BUTTON), |ui| choice(ui, "Deck", &mut self.deck, &decks, width));
            opens = ui.button("Open…").accessible_name("Open cards").clicked();
        });
        if !self.decks[self.deck].1.is_empty() {
            note(ui, &self.decks[self.deck].1);
        }
        row(ui, "Seed", |ui| self.seed.show(ui, "Seed", ui.available_width()));
        ui.add_space(TIGHT);
        section(ui, "House rules");
        rules_choice::for_a_game(ui, &mut self.rules);
        rules_choice::for_a_round(ui, &mut self.rules);
        opens.then_some(FormRequest::Open(FileKind::Deck))
    }
}
