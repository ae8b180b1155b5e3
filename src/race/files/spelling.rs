//! How actions, cards, squares and house rules are spelt, in every format and on the command line.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::named::Named;
use crate::common::text::sets_direction;
use crate::common::words::{closest, list, quoted};
use crate::rules::{
    Board, Card, CardAction, Checkpoint, Direction, Edge, Hands, Headcount, HouseRules, Knockout, Out, Play, Player,
    Preset, Square, SquareAction, Walls,
};

const NONE: &str = "None";

/// Lower case, with no spaces: the form in which words are compared.
pub(super) fn squashed(text: &str) -> String {
    text.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase()).collect()
}

pub fn spells(typed: &str, name: &str) -> bool {
    let letters = |text| str::chars(text).filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase());
    letters(typed).eq(letters(name))
}

fn unknown<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>, summary: &str) -> String {
    match closest(typed, known) {
        Some(name) => format!("unknown action {}; did you mean '{name}'?", quoted(typed)),
        None => format!("unknown action {}; the actions are {summary}", quoted(typed)),
    }
}

/// Each action of a comma-separated list, or what is wrong with it. `None` adds nothing.
pub fn square_actions(list: &str) -> impl Iterator<Item = Result<SquareAction, String>> {
    const SUMMARY: &str =
        "None, Pit, Laser, Rotate Left, Rotate Right, and Push, Move or Block with North, South, East or West";
    list.split(',').map(str::trim).filter(|word| !word.is_empty() && !spells(word, NONE)).map(|word| {
        let names = SquareAction::all().map(SquareAction::name).chain([NONE]);
        SquareAction::all().find(|action| spells(word, action.name())).ok_or_else(|| unknown(word, names, SUMMARY))
    })
}

pub(super) fn too_many_actions() -> String {
    format!("this square has more than {} actions, which is the limit", Board::MOST_ACTIONS)
}

pub fn square_actions_text(actions: &[SquareAction]) -> String {
    let names: Vec<&str> = actions.iter().map(|action| action.name()).collect();
    if names.is_empty() { NONE.into() } else { names.join(", ") }
}

pub fn card(speed: u64, action: &str) -> Result<Card, String> {
    const SUMMARY: &str = "Forward 1 to 3, Backward 1 to 3, Turn Left 90, Turn Right 90 and Turn Around";
    if speed > Card::TOP_SPEED.into() {
        return Err(bad_speed(&speed.to_string()));
    }
    let named =
        |known: &CardAction| spells(action, known.name()) || spells(action, known.name().trim_end_matches(" 90"));
    let found = CardAction::iter().find(named);
    let names = CardAction::iter().map(CardAction::name);
    Ok(Card::new(speed as u32, found.ok_or_else(|| unknown(action, names, SUMMARY))?))
}

pub(super) fn bad_speed(typed: &str) -> String {
    format!("the speed is {}; it must be a whole number from 0 to 999999", quoted(typed))
}

pub fn direction(name: &str) -> Result<Direction, String> {
    Direction::ALL
        .into_iter()
        .find(|way| spells(name, &way.to_string()))
        .ok_or_else(|| format!("unknown facing {}; it must be north, east, south or west", quoted(name)))
}

pub fn player(number: u8, racers: Headcount) -> Result<Player, String> {
    let numbers: Vec<String> = racers.players().map(|player| player.number().to_string()).collect();
    Player::from_number(number, racers)
        .ok_or_else(|| format!("there is no player {number}; the players are {}", list(&numbers)))
}

pub(super) fn bad_size(typed: &str) -> String {
    format!("the size is {}; it must be a whole number from 2 to 128", quoted(typed))
}

/// A card in JSON.
#[derive(Clone, Serialize, Deserialize)]
pub struct CardJson {
    speed: u64,
    action: String,
}

impl CardJson {
    pub fn of(card: Card) -> Self {
        Self { speed: card.speed().into(), action: card.action().name().into() }
    }

    pub fn read(&self) -> Result<Card, String> {
        card(self.speed, &self.action)
    }
}

/// A map in JSON: `"row,column"` to a list of actions. Other squares are `None`.
pub type TilesJson = BTreeMap<String, String>;

pub fn tiles_of(board: &Board) -> TilesJson {
    let squares = board.size().squares().filter(|&square| !board.actions(square).is_empty());
    squares.map(|at| (format!("{},{}", at.row(), at.column()), square_actions_text(board.actions(at)))).collect()
}

pub fn board(size: u64, tiles: &TilesJson) -> Result<Board, String> {
    let side = u16::try_from(size).ok().filter(|side| Board::SIDES.contains(side));
    let mut board = Board::empty(side.ok_or_else(|| bad_size(&size.to_string()))?);
    for (key, list) in tiles {
        let numbers =
            key.split_once(',').and_then(|(row, column)| Some([row.trim().parse().ok()?, column.trim().parse().ok()?]));
        let square = numbers.map(Square::from).filter(|&square| board.size().contains(square));
        let square = square.ok_or_else(|| format!("the tile {} is not a \"row,column\" on this board", quoted(key)))?;
        let actions: Result<Vec<_>, _> = square_actions(list).take(Board::MOST_ACTIONS + 1).collect();
        let actions = actions.map_err(|why| format!("{square}: {why}"))?;
        if actions.len() > Board::MOST_ACTIONS {
            return Err(format!("{square}: {}", too_many_actions()));
        }
        board.set(square, actions);
    }
    Ok(board)
}

/// A map with its name, as a save holds it.
#[derive(Serialize, Deserialize)]
pub(super) struct MapJson {
    name: String,
    size: u64,
    tiles: TilesJson,
}

impl MapJson {
    pub fn of(map: &Named<Board>) -> Self {
        Self { name: short(&map.name), size: map.value.side().into(), tiles: tiles_of(&map.value) }
    }

    pub fn read(&self) -> Result<Named<Board>, String> {
        Ok(Named::new(printable(&self.name)?, board(self.size, &self.tiles)?))
    }
}

/// The most letters in a name in a save. Any file's name fits.
pub const LONGEST_NAME: usize = 255;

pub(super) fn short(name: &str) -> String {
    name.chars().take(LONGEST_NAME).collect()
}

/// A name goes into every line of the log, so it is kept short and on one line.
pub fn printable(name: &str) -> Result<String, String> {
    if name.chars().count() > LONGEST_NAME {
        return Err(format!("the name {} is longer than {LONGEST_NAME} letters", quoted(name)));
    }
    Ok(name.replace(char::is_control, " ").replace(sets_direction, ""))
}

const KNOCKOUTS: [(Knockout, &str); 2] = [(Knockout::Zero, "zero"), (Knockout::BelowZero, "below-zero")];
const EDGES: [(Edge, &str); 2] = [(Edge::Wall, "wall"), (Edge::Pit, "pit")];
const WALLS: [(Walls, &str); 2] = [(Walls::Exit, "exit"), (Walls::Both, "both")];
const HANDS: [(Hands, &str); 2] = [(Hands::Open, "open"), (Hands::Hidden, "hidden")];
const CHECKPOINTS: [(Checkpoint, &str); 2] = [(Checkpoint::None, "none"), (Checkpoint::Centre, "centre")];
const OUTS: [(Out, &str); 2] = [(Out::Loses, "loses"), (Out::Reboots, "reboots")];
const PLAYS: [(Play, &str); 2] = [(Play::Single, "single"), (Play::Programs, "programs")];

/// Whether `hand`, `checkpoint` or `out` is not the lab's. The first version of the save format has none of them.
pub(super) fn has_rally_rule(rules: HouseRules) -> bool {
    Preset::of(rules.with_play(Play::Single)) != Some(Preset::Lab)
}

/// House rules in JSON. A missing one has its default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RulesJson {
    health: Option<i64>,
    knockout: Option<String>,
    edge: Option<String>,
    walls: Option<String>,
    hands: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hand: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    checkpoint: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    out: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    play: Option<String>,
}

impl RulesJson {
    /// The lab's five rules, and as many of the later ones as it takes to say these.
    pub fn of(rules: HouseRules) -> Self {
        let all = Self::in_full(rules);
        if rules.has_programs() {
            all
        } else if has_rally_rule(rules) {
            Self { play: None, ..all }
        } else {
            Self { hand: None, checkpoint: None, out: None, play: None, ..all }
        }
    }

    pub fn in_full(rules: HouseRules) -> Self {
        fn name<T: PartialEq>(value: T, names: [(T, &str); 2]) -> Option<String> {
            names.into_iter().find(|(known, _)| *known == value).map(|(_, name)| name.to_owned())
        }
        Self {
            health: Some(rules.health.into()),
            knockout: name(rules.knockout, KNOCKOUTS),
            edge: name(rules.edge, EDGES),
            walls: name(rules.walls, WALLS),
            hands: name(rules.hands, HANDS),
            hand: Some(rules.hand.into()),
            checkpoint: name(rules.checkpoint, CHECKPOINTS),
            out: name(rules.out, OUTS),
            play: name(rules.play, PLAYS),
        }
    }

    pub fn read(&self) -> Result<HouseRules, String> {
        fn value<T: Copy + Default>(rule: &str, given: Option<&str>, names: [(T, &str); 2]) -> Result<T, String> {
            let Some(given) = given else { return Ok(T::default()) };
            let found = names.iter().find(|(_, name)| spells(given, name)).map(|(value, _)| *value);
            found.ok_or_else(|| {
                format!("the rule '{rule}' is {}; it must be '{}' or '{}'", quoted(given), names[0].1, names[1].1)
            })
        }
        let mut rules = HouseRules::default()
            .with_knockout(value("knockout", self.knockout.as_deref(), KNOCKOUTS)?)
            .with_edge(value("edge", self.edge.as_deref(), EDGES)?)
            .with_walls(value("walls", self.walls.as_deref(), WALLS)?)
            .with_hands(value("hands", self.hands.as_deref(), HANDS)?)
            .with_checkpoint(value("checkpoint", self.checkpoint.as_deref(), CHECKPOINTS)?)
            .with_out(value("out", self.out.as_deref(), OUTS)?)
            .with_play(value("play", self.play.as_deref(), PLAYS)?);
        if let Some(health) = self.health {
            let changed = u8::try_from(health).ok().and_then(|health| rules.with_health(health));
            rules = changed.ok_or_else(|| format!("the rule 'health' is {health}; it must be from 1 to 20"))?;
        }
        if let Some(hand) = self.hand {
            let changed = u8::try_from(hand).ok().and_then(|hand| rules.with_hand_size(hand));
            rules = changed.ok_or_else(|| format!("the rule 'hand' is {hand}; it must be 5, 6 or 7"))?;
        }
        Ok(rules)
    }
}
