//! A saved game: JSON that holds the map, deck, rules, names and every step, and is loaded by replaying it.
//!
//! The types here are the format, so that renaming something in the rules cannot break a save.

use serde::{Deserialize, Serialize};

use super::cards::bad_count;
use super::named::Named;
use super::record::{Record, Setup};
use super::series::SeriesJson;
use super::spelling::{self, CardJson, MapJson, RulesJson, printable, short};
use crate::common::faults::Faults;
use crate::common::json;
use crate::common::player::ByPlayer;
use crate::common::text::MOST_TITLE_LINES;
use crate::common::words::quoted;
use crate::play::seat::{Holder, Seat};
use crate::rules::{CardId, Deck, Hand, Headcount, Program, Refusal, Step};

const GAME: &str = "roborace";
/// The second version adds Rally's rules, and the third programs and more racers. A game is written as the earliest
/// that can hold it, so that older copies open it.
const FIRST_VERSION: u64 = 1;
const RALLY_VERSION: u64 = 2;
const PARTY_VERSION: u64 = 3;
/// The window stops a race at this many steps, which keeps the largest save within the limit on a file's size.
/// A longer save is still read.
pub const MOST_STEPS: usize = 50_000;

#[derive(Serialize)]
struct SaveJson {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    body: Body,
}

#[derive(Serialize, Deserialize)]
struct Header {
    game: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Body {
    #[serde(skip_serializing_if = "Option::is_none")]
    series: Option<SeriesJson>,
    seed: u64,
    players: ByPlayer<SeatJson>,
    rules: RulesJson,
    map: MapJson,
    deck: DeckJson,
    steps: Vec<StepJson>,
    /// How many steps were in effect; fewer than all after an undo.
    shown: usize,
}

#[derive(Clone, Serialize, Deserialize)]
struct SeatJson {
    name: String,
    computer: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    guest: bool,
}

#[derive(Serialize, Deserialize)]
struct DeckJson {
    name: String,
    cards: Vec<CardJson>,
}

/// Cards are numbered from 1, in the order of the save's deck.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StepJson {
    Draw(ByPlayer<u16>),
    Place { player: u8, at: [i16; 2], facing: String },
    Deal(ByPlayer<Vec<u16>>),
    Play { player: u8, card: u16 },
    Program { player: u8, cards: Vec<u16> },
}

impl StepJson {
    fn of(step: &Step) -> Self {
        let number = |card: CardId| card.0 + 1;
        match *step {
            Step::Draw(cards) => Self::Draw(cards.map(number)),
            Step::Deal(ref hands) => Self::Deal(hands.clone().map(|hand| hand.into_iter().map(number).collect())),
            Step::Play { player, card } => Self::Play { player: player.number(), card: number(card) },
            Step::Program { player, cards } => {
                Self::Program { player: player.number(), cards: cards.map(number).into() }
            }
            Step::Place { player, corner, facing } => {
                Self::Place { player: player.number(), at: corner.into(), facing: facing.to_string() }
            }
        }
    }

    fn read(&self, racers: Headcount) -> Result<Step, String> {
        // Card 0 becomes an id that no deck has, which the rules refuse.
        let id = |number: u16| CardId(number.wrapping_sub(1));
        let hand = |numbers: &[u16]| {
            let ids: Vec<CardId> = numbers.iter().copied().map(id).collect();
            Hand::try_from(&ids[..]).map_err(|_| format!("a hand of {} cards was dealt", ids.len()))
        };
        Ok(match self {
            Self::Draw(cards) => Step::Draw(cards.map(id)),
            Self::Deal(hands) => Step::Deal(hands.each_ref().try_map(|numbers| hand(numbers))?),
            Self::Play { player, card } => Step::Play { player: spelling::player(*player, racers)?, card: id(*card) },
            Self::Program { player, cards } => {
                let ids: Vec<CardId> = cards.iter().copied().map(id).collect();
                let cards = Program::try_from(ids)
                    .map_err(|ids| format!("a program has 3 cards, but this one has {}", ids.len()))?;
                Step::Program { player: spelling::player(*player, racers)?, cards }
            }
            Self::Place { player, at, facing } => Step::Place {
                player: spelling::player(*player, racers)?,
                corner: (*at).into(),
                facing: spelling::direction(facing)?,
            },
        })
    }
}

/// Whether one of the first lines opens as a JSON object does, and not as a title in braces.
pub(super) fn resembles(text: &str) -> bool {
    let Some((above, inside)) = text.split_once('{') else { return false };
    let starts_a_line = above.trim().is_empty() || above.ends_with(['\n', '\r']);
    let is_object = inside.trim().is_empty() || inside.trim_start().starts_with(['"', '}']);
    starts_a_line && is_object && above.trim().lines().count() <= MOST_TITLE_LINES
}

pub fn read(text: &str) -> Result<Record, Faults> {
    replay(&json::as_meant(text)).map_err(Faults::one)
}

fn replay(text: &str) -> Result<Record, String> {
    if !resembles(text) {
        return Err("this is not a saved game".into());
    }
    if !text.trim_start().starts_with('{') {
        return Err("this is JSON, which allows no title or comment; delete what stands above the first '{'".into());
    }
    let damaged = |error: serde_json::Error| format!("the save is damaged: {error}");
    let header: Header = serde_json::from_str(text).map_err(damaged)?;
    if header.game != GAME {
        return Err(format!("this is a save of {}, not of RoboRace", quoted(&header.game)));
    }
    match header.version {
        FIRST_VERSION..=PARTY_VERSION => {}
        0 => return Err("the save is damaged: there is no format version 0".into()),
        newer => {
            return Err(format!(
                "the save has format version {newer}, from a newer RoboRace; this one reads up to version {PARTY_VERSION}"
            ));
        }
    }
    let body: Body = serde_json::from_str(text).map_err(damaged)?;
    let setup = body.setup().map_err(|why| format!("the save is damaged: {why}"))?;
    let needed = version_for(&setup);
    if header.version < needed {
        let what = match needed {
            RALLY_VERSION => "the rules 'hand', 'checkpoint' and 'out'",
            _ => "programs, and three or four racers,",
        };
        return Err(format!("the save is damaged: {what} need format version {needed}"));
    }
    let racers = setup.racers();
    setup.check().map_err(|why| format!("the save cannot be played: {why}"))?;
    let mut record = Record::new(setup);
    if let Some(series) = &body.series {
        series.put_into(&mut record)?;
    }
    for (number, step) in (1..).zip(&body.steps) {
        let taken =
            step.read(racers).and_then(|step| record.history.push(step).map_err(|why: Refusal| why.to_string()));
        taken.map_err(|why| format!("step {number} is impossible: {why}"))?;
    }
    if body.shown > body.steps.len() {
        return Err(format!("the save is damaged: it shows step {} but has only {}", body.shown, body.steps.len()));
    }
    record.history.seek(body.shown);
    Ok(record)
}

fn version_for(setup: &Setup) -> u64 {
    if !setup.is_head_to_head() {
        PARTY_VERSION
    } else if spelling::has_rally_rule(setup.rules) {
        RALLY_VERSION
    } else {
        FIRST_VERSION
    }
}

impl Body {
    fn of(record: &Record) -> Self {
        let Setup { seats, map, deck, rules, seed } = &record.setup;
        let seat = |seat: &Seat| SeatJson {
            name: short(&seat.name),
            computer: seat.computer().map(|level| level.name().into()),
            guest: seat.is_guests(),
        };
        Self {
            series: SeriesJson::of(record),
            seed: *seed,
            players: seats.each_ref().map(seat),
            rules: if record.setup.is_head_to_head() { RulesJson::of(*rules) } else { RulesJson::in_full(*rules) },
            map: MapJson::of(map),
            deck: DeckJson {
                name: short(&deck.name),
                cards: deck.value.cards().iter().copied().map(CardJson::of).collect(),
            },
            steps: record.history.steps().iter().map(StepJson::of).collect(),
            shown: record.history.cursor(),
        }
    }

    fn setup(&self) -> Result<Setup, String> {
        let seat = |seat: &SeatJson| -> Result<Seat, String> {
            let holder = match &seat.computer {
                Some(level) => Holder::Computer(level.trim().parse()?),
                None if seat.guest => Holder::Guest,
                None => Holder::Person,
            };
            Ok(Seat { name: printable(&seat.name)?, holder })
        };
        let cards = self.deck.cards.iter().map(CardJson::read).collect::<Result<_, _>>()?;
        let deck = Deck::new(cards).ok_or_else(|| bad_count(self.deck.cards.len()))?;
        Ok(Setup {
            seats: self.players.each_ref().try_map(seat)?,
            map: self.map.read()?,
            deck: Named::new(printable(&self.deck.name)?, deck),
            rules: self.rules.read()?,
            seed: self.seed,
        })
    }
}

/// The save's text, with a line for each tile, card and step.
pub fn write(record: &Record) -> String {
    let header = Header { game: GAME.into(), version: version_for(&record.setup) };
    json::with_a_line_per_item(&SaveJson { header, body: Body::of(record) })
}
