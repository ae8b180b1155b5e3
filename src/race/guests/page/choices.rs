//! What a guest may choose now, each with what it would bring.

use maud::{Markup, html};

use super::picture::Picture;
use super::pieces::{self, at, facing, piece};
use super::visit::{Task, Visit};
use crate::common::words::capitalised;
use crate::race::forecast::{Forecast, Outlook};
use crate::race::guests::wish::Wish;
use crate::race::look::{Badge, Figure};
use crate::race::maps::fairness::CORNER_NAMES;
use crate::race::narration;
use crate::rules::{CardId, Direction, GameState, Player, Preview, Square};

/// One button.
pub struct Offer {
    pub wish: Wish,
    /// A corner's or a facing's name, or a few words for under a card.
    pub caption: String,
    pub badge: Option<Badge>,
    /// What it would bring, in full.
    pub sentence: String,
    /// What it would bring, on the board.
    pub marks: Markup,
    /// Where those marks end, for a screen reader.
    pub destination: String,
    /// A square of the board that presses it too.
    pub square: Option<Square>,
}

impl Offer {
    fn bare(wish: Wish) -> Self {
        Self {
            wish,
            caption: String::new(),
            badge: None,
            sentence: String::new(),
            marks: html! {},
            destination: String::new(),
            square: None,
        }
    }

    pub fn is_of(&self, card: CardId) -> bool {
        self.wish == Wish::Play(card) || self.wish == Wish::Add(card)
    }
}

pub fn forecast(visit: &Visit) -> Forecast {
    match (visit.task, visit.program.as_ref()) {
        _ if !visit.room.shows_help => Forecast::default(),
        (Task::Card(_), _) => Forecast::of(visit.game).unwrap_or_default(),
        (Task::Program(player), Some(program)) => Forecast::after(program, visit.game, player),
        _ => Forecast::default(),
    }
}

pub fn offers(visit: &Visit, forecast: &Forecast) -> Vec<Offer> {
    match visit.task {
        Task::Corner(player) => corners(visit.game, player),
        Task::Facing(player, corner) => facings(visit.game, player, corner),
        Task::Card(player) => single_cards(visit, player, forecast),
        Task::Program(player) => next_cards(visit, player, forecast),
        Task::Join | Task::Wait => Vec::new(),
    }
}

/// In reading order, so that the buttons lie as the corners do.
fn corners(game: &GameState, player: Player) -> Vec<Offer> {
    let board = game.board();
    let mut offers = Vec::new();
    for (place, corner) in board.corners().into_iter().enumerate() {
        if game.open_corners().contains(&corner) {
            offers.push(Offer {
                caption: format!("{} corner", capitalised(CORNER_NAMES[place])),
                marks: start(game, player, corner, board.facings_from(corner)[0]),
                square: Some(corner),
                ..Offer::bare(Wish::Corner(place))
            });
        }
    }
    offers.sort_by_key(|offer| offer.square.map(|corner| (corner.row(), corner.column())));
    offers
}

/// The two that lead into the board come first.
fn facings(game: &GameState, player: Player, corner: Square) -> Vec<Offer> {
    let board = game.board();
    let place = board.corners().iter().position(|&other| other == corner).unwrap_or_default();
    let [one, other] = board.facings_from(corner);
    let offer = |way: Direction| Offer {
        caption: format!("Face {way}"),
        marks: start(game, player, corner, way),
        square: Some(corner.step(way)).filter(|&square| board.size().contains(square)),
        ..Offer::bare(Wish::Face(place, way))
    };
    [one, other, one.opposite(), other.opposite()].map(offer).into()
}

/// A robot on its corner, and its flag.
pub fn start(game: &GameState, player: Player, corner: Square, way: Direction) -> Markup {
    html! {
        (piece(Picture::Flag(player, None), &at(game.board().opposite(corner))))
        (piece(Picture::Chassis(player), &facing(corner, way)))
        (piece(Picture::Head(Figure::new(player), way), &at(corner)))
    }
}

fn single_cards(visit: &Visit, player: Player, forecast: &Forecast) -> Vec<Offer> {
    let offer = |(place, &card): (usize, &CardId)| match (forecast.outlooks.get(place), visit.game.preview(place)) {
        (Some(outlook), Some(round)) => explained(Wish::Play(card), outlook, &round, None, visit),
        _ => Offer::bare(Wish::Play(card)),
    };
    visit.game.hand_ids(player).iter().enumerate().map(offer).collect()
}

/// Each card that is left, as the program's next step. A full program offers none.
fn next_cards(visit: &Visit, player: Player, forecast: &Forecast) -> Vec<Offer> {
    let Some(program) = visit.program.as_ref().filter(|program| program.program().is_none()) else { return Vec::new() };

    let mut offers = Vec::new();
    for (place, &card) in visit.game.hand_ids(player).iter().enumerate() {
        if program.step_of(card).is_some() {
            continue;
        }
        let mut longer = program.clone();
        longer.toggle(card, visit.game, player);
        offers.push(match (forecast.outlooks.get(place), longer.line().get(program.cards().len())) {
            (Some(outlook), Some(round)) => explained(Wish::Add(card), outlook, round, Some(program.line()), visit),
            _ => Offer::bare(Wish::Add(card)),
        });
    }
    offers
}

fn explained(wish: Wish, outlook: &Outlook, round: &Preview, steps_before: Option<&[Preview]>, visit: &Visit) -> Offer {
    let rival = narration::rival_name(round.racing, round.player, visit.names());
    let robot = round.after[round.player];
    Offer {
        caption: outlook.caption(),
        badge: Badge::of(outlook),
        sentence: outlook.in_full(rival),
        marks: pieces::preview(round, steps_before, visit.game),
        destination: format!("It leads to {}, facing {}.", robot.at(), robot.facing()),
        ..Offer::bare(wish)
    }
}
