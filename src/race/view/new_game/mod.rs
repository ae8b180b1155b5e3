//! The new-game form: what it holds, and how that becomes a game. Its defaults are a whole game, so one click starts one.

mod choices;
mod chosen_map;
pub mod gallery;
mod map_list;
mod page;
mod request;
pub mod rules_choice;
mod seats;

use enum_map::EnumMap;

pub use choices::Mode;
use choices::{Choices, LAST_RACE};
use chosen_map::ChosenMap;
use gallery::{Gallery, Origin};
use map_list::MapList;
pub use request::FormRequest;
use seats::Seats;

use super::generator_form::{GeneratorForm, NOT_A_SEED, SeedField};
use crate::common::dice::secret_seed;
use crate::common::words::capitalised;
use crate::race::files::named::Named;
use crate::race::files::record::Setup;
use crate::race::maps::bundled::standard_setup;
use crate::rules::{Deck, HouseRules};
use crate::store::settings::Settings;
use crate::store::storage::Storage;

pub struct NewGameForm {
    pub gallery: Gallery,
    pub rules: HouseRules,
    /// How many games the match has.
    pub games: u8,
    pub seats: Seats,
    /// Each mode's choices, as they were when the form last left it.
    modes: EnumMap<Mode, Choices>,
    last_race: Option<Choices>,
    /// How friends were last played with.
    with_friends: Mode,
    /// The standard deck first. Each has a line on where it came from.
    decks: Vec<(Named<Deck>, String)>,
    deck: usize,
    seed: SeedField,
    list: MapList,
    chosen_map: ChosenMap,
    generator: GeneratorForm,
    shows_generator: bool,
}

impl NewGameForm {
    /// As it was for the last race, or else with the lab's game.
    pub fn new(storage: &Storage) -> Self {
        let mut gallery = Gallery::new();
        let modes = EnumMap::from_fn(|mode: Mode| {
            let stored = Choices::stored(mode.settings_key(), &gallery, storage);
            stored
                .filter(|it| Mode::of(&it.seats) == Some(mode))
                .unwrap_or_else(|| Choices::usual(mode, &gallery, storage))
        });
        let last_race = Choices::stored(LAST_RACE, &gallery, storage);
        let Choices { seats, rules, games, map } = last_race.clone().unwrap_or_else(|| modes[Mode::OneMouse].clone());
        gallery.choose(map);
        let mut form = Self {
            gallery,
            rules,
            games,
            seats,
            modes,
            last_race,
            with_friends: Mode::OneMouse,
            decks: vec![(standard_setup(0).deck, String::new())],
            deck: 0,
            seed: SeedField::default(),
            list: MapList::default(),
            chosen_map: ChosenMap::default(),
            generator: GeneratorForm::default(),
            shows_generator: false,
        };
        form.put_away();
        form
    }

    fn choices(&self) -> Choices {
        Choices { seats: self.seats.clone(), rules: self.rules, games: self.games, map: self.gallery.chosen().clone() }
    }

    /// Keeps what is on the form, as the choices of its mode.
    fn put_away(&mut self) {
        let Some(mode) = Mode::of(&self.seats) else { return };
        self.modes[mode] = self.choices();
        if mode != Mode::Computer {
            self.with_friends = mode;
        }
    }

    fn fill_in(&mut self, Choices { seats, rules, games, map }: Choices) {
        self.seats = seats;
        self.rules = rules;
        self.games = games;
        self.gallery.choose(map);
    }

    /// The user's own maps may have been edited or deleted since they were chosen.
    pub fn update_kept_maps(&mut self) {
        for choices in self.modes.values_mut().chain(&mut self.last_race) {
            choices.map = self.gallery.up_to_date(&choices.map);
        }
    }

    /// A map that has just been opened comes along, since it was opened to be played.
    pub fn switch_to(&mut self, mode: Mode) {
        let map = self.gallery.chosen().clone();
        let is_new = matches!(map.origin, Origin::File(_)) && self.modes.values().all(|it| !it.map.is_same_as(&map));
        self.put_away();
        self.update_kept_maps();
        self.fill_in(self.modes[mode].clone());
        if is_new {
            self.gallery.choose(map);
        }
    }

    pub fn switch_to_friends(&mut self) {
        self.put_away();
        self.switch_to(self.with_friends);
    }

    pub fn has_raced(&self) -> bool {
        self.last_race.is_some()
    }

    /// The last race, or a first one against the computer.
    fn quick_race(&self) -> &Choices {
        self.last_race.as_ref().unwrap_or(&self.modes[Mode::Computer])
    }

    pub fn quick_setup(&self) -> Setup {
        self.setup_of(self.quick_race())
    }

    pub fn fill_in_quick_race(&mut self) {
        let choices = self.quick_race().clone();
        self.put_away();
        self.fill_in(choices);
    }

    pub fn use_map_in_every_mode(&mut self) {
        for choices in self.modes.values_mut().chain(&mut self.last_race) {
            choices.map = self.gallery.chosen().clone();
        }
    }

    /// What the user calls themselves when they play alone. It may be empty.
    pub fn own_name(&self) -> &str {
        self.modes[Mode::Computer].seats.own_name()
    }

    /// For when a race starts.
    pub fn remember(&mut self, settings: &mut Settings) {
        self.put_away();
        let choices = self.choices();
        choices.store(LAST_RACE, settings);
        self.last_race = Some(choices);
        for (mode, choices) in &self.modes {
            choices.store(mode.settings_key(), settings);
        }
    }

    /// Adds a deck and chooses it. It takes the place of any other of its name, though never of the standard one.
    pub fn add_deck(&mut self, deck: Named<Deck>, about: String) {
        let standard = self.decks.remove(0);
        self.decks.retain(|(known, _)| known.name != deck.name);
        self.decks.insert(0, standard);
        self.deck = self.decks.len();
        self.decks.push((deck, about));
    }

    pub fn setup(&self) -> Setup {
        self.setup_of(&self.choices())
    }

    fn setup_of(&self, choices: &Choices) -> Setup {
        Setup {
            seats: choices.seats.taken(),
            map: choices.map.map.clone(),
            deck: self.decks[self.deck].0.clone(),
            rules: choices.rules,
            seed: self.seed.typed().unwrap_or_else(secret_seed),
        }
    }

    /// Why no game can start, if none can.
    pub fn refusal(&self) -> Option<String> {
        match self.rules.check_deck(&self.decks[self.deck].0.value, self.seats.count()) {
            Err(refusal) => Some(format!("{}.", capitalised(&refusal.to_string()))),
            Ok(()) if self.seed.is_valid() => None,
            Ok(()) => Some(NOT_A_SEED.to_owned()),
        }
    }
}
