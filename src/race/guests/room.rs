//! What the host and the server share: the sight of the race, who has which seat, and what they have chosen so far.

use std::sync::Arc;

use tokio::sync::watch;

use super::secrets::{Code, Key};
use super::sight::{Occasion, Sight};
use super::wish::Wish;
use crate::rules::{CardId, GameState, Phase, Player, ROUNDS_PER_TURN, Square, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The race starts when every seat is taken.
    Gathering,
    Playing,
    /// The host has paused, or is looking back.
    Paused,
    Closed,
}

/// A choice that is half made. It is kept here and not in the browser, so that no reload loses it.
#[derive(Clone, Default)]
pub struct Draft {
    pub corner: Option<Square>,
    pub cards: Vec<CardId>,
}

#[derive(Clone)]
pub struct Guest {
    key: Key,
    name: String,
    pub seat: Player,
    pub draft: Draft,
    /// A whole choice for the sight's occasion, until a sight shows that the table has taken it.
    pub sent: Option<Step>,
    /// How many pages of theirs have followed the table.
    pages: u64,
}

#[derive(Clone)]
pub struct Room {
    pub sight: Arc<Sight>,
    pub status: Status,
    pub shows_help: bool,
    /// True from a guest's coming, going or choosing until the host has next shown the table.
    pub has_news: bool,
    /// Only the last one takes a seat. The others still serve those who came by them.
    codes: Vec<Code>,
    guests: Vec<Guest>,
    /// What the table has yet to call these seats. An empty name stands for the usual one.
    names: Vec<(Player, String)>,
}

/// Changes what no page shows, and so wakes none of those that follow the room.
pub fn change_quietly<T: Default>(room: &watch::Sender<Room>, change: impl FnOnce(&mut Room) -> T) -> T {
    let mut result = T::default();
    room.send_if_modified(|room| {
        result = change(room);
        false
    });
    result
}

impl Room {
    pub fn new(sight: Sight) -> Self {
        Self {
            sight: Arc::new(sight),
            status: Status::Gathering,
            shows_help: true,
            has_news: false,
            codes: vec![Code::fresh()],
            guests: Vec::new(),
            names: Vec::new(),
        }
    }

    pub fn code(&self) -> Code {
        self.codes[self.codes.len() - 1]
    }

    pub fn knows(&self, code: Code) -> bool {
        self.codes.contains(&code)
    }

    pub fn guest(&self, key: Key) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.key == key)
    }

    pub fn guest_in(&self, seat: Player) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.seat == seat)
    }

    pub fn vacancies(&self) -> Vec<Player> {
        let seats = &self.sight.seats;
        seats.players().filter(|&seat| seats[seat].is_guests() && self.guest_in(seat).is_none()).collect()
    }

    /// Whether that seat has a choice to make, and has not sent it.
    pub fn waits_for(&self, seat: Player) -> bool {
        self.sight.seen_by(None).choosers().contains(&seat)
            && self.guest_in(seat).is_none_or(|guest| guest.sent.is_none())
    }

    /// Counts one more page of that guest's, and gives its number.
    pub fn count_page(&mut self, key: Key) -> Option<u64> {
        let guest = self.guests.iter_mut().find(|guest| guest.key == key)?;
        guest.pages += 1;
        Some(guest.pages)
    }

    pub fn pages_of(&self, key: Key) -> u64 {
        self.guest(key).map_or(0, |guest| guest.pages)
    }

    /// Seats whoever has the newest code and no seat yet, if one is free. True if they were seated.
    pub fn join(&mut self, key: Key, code: Code, name: &str, wanted: Option<Player>) -> bool {
        if code != self.code() || self.guest(key).is_some() {
            return false;
        }
        let free = self.vacancies().into_iter().find(|&seat| wanted.is_none_or(|wanted| wanted == seat));
        let Some(seat) = free else { return false };
        // Whoever comes back to a saved race need not type their name again.
        let name = if name.trim().is_empty() { self.sight.seats[seat].name.clone() } else { name.to_owned() };
        self.guests.push(Guest { key, name: name.clone(), seat, draft: Draft::default(), sent: None, pages: 0 });
        self.rename(seat, name);
        true
    }

    pub fn leave(&mut self, key: Key) -> bool {
        let Some(seat) = self.guest(key).map(|guest| guest.seat) else { return false };
        self.vacate(seat);
        true
    }

    pub fn turn_out(&mut self, seat: Player) {
        self.vacate(seat);
        self.codes.push(Code::fresh());
    }

    fn vacate(&mut self, seat: Player) {
        self.guests.retain(|guest| guest.seat != seat);
        self.rename(seat, String::new());
    }

    fn rename(&mut self, seat: Player, name: String) {
        self.names.retain(|&(other, _)| other != seat);
        self.names.push((seat, name));
        self.has_news = true;
    }

    /// Takes in a guest's choice, or a part of one. False if it is stale or against the rules, and so does nothing.
    pub fn choose(&mut self, key: Key, occasion: &str, wish: Wish) -> bool {
        let is_due = self.guest(key).is_some_and(|guest| self.waits_for(guest.seat));
        if !is_due || occasion != self.sight.occasion().to_string() {
            return false;
        }
        let Some(guest) = self.guests.iter_mut().find(|guest| guest.key == key) else { return false };
        let is_taken = guest.choose(wish, self.sight.seen_by(Some(guest.seat))).is_some();
        self.has_news |= guest.sent.is_some();
        is_taken
    }

    pub fn take_names(&mut self) -> Vec<(Player, String)> {
        std::mem::take(&mut self.names)
    }

    pub fn steps_sent_for(&self, occasion: Occasion) -> Vec<(Player, Step)> {
        if occasion != self.sight.occasion() {
            return Vec::new();
        }
        self.guests.iter().filter_map(|guest| Some((guest.seat, guest.sent.clone()?))).collect()
    }

    /// True if anything is not as it was.
    pub fn show(&mut self, sight: Arc<Sight>, status: Status, shows_help: bool) -> bool {
        let is_same = Arc::ptr_eq(&sight, &self.sight) && (status, shows_help) == (self.status, self.shows_help);
        let had_news = self.has_news;
        self.guests.retain(|guest| sight.seats[guest.seat].is_guests());
        for guest in &mut self.guests {
            let game = sight.seen_by(Some(guest.seat));
            if sight.occasion() != self.sight.occasion() || !game.choosers().contains(&guest.seat) {
                guest.sent = None;
            }
            if game.turn() != self.sight.seen_by(None).turn() {
                guest.draft = Draft::default();
            }
            guest.draft.cards.retain(|card| game.hand_ids(guest.seat).contains(card));
            guest.draft.corner.take_if(|corner| !game.open_corners().contains(corner));
        }
        self.sight = sight;
        self.status = status;
        self.shows_help = shows_help;
        self.has_news = !self.names.is_empty()
            || (status == Status::Playing && self.guests.iter().any(|guest| guest.sent.is_some()));
        !is_same || had_news != self.has_news
    }

    /// Each guest keeps their seat if it is still a guest's, and otherwise takes any that is left.
    pub fn move_to(&mut self, sight: Sight) {
        let keeps_seat = |guest: &Guest| sight.seats.get(guest.seat).is_some_and(|seat| seat.is_guests());
        let (staying, moving): (Vec<Guest>, Vec<Guest>) = self.guests.drain(..).partition(keeps_seat);
        self.sight = Arc::new(sight);
        self.guests = staying;
        let moved = moving.into_iter().zip(self.vacancies()).map(|(guest, seat)| Guest { seat, ..guest });
        self.guests.extend(moved);
        self.names = self.guests.iter().map(|guest| (guest.seat, guest.name.clone())).collect();
        for guest in &mut self.guests {
            guest.draft = Draft::default();
            guest.sent = None;
        }
    }
}

impl Guest {
    /// `game` is as this guest sees it, and waits for them. `None` is a refusal.
    fn choose(&mut self, wish: Wish, game: &GameState) -> Option<()> {
        let player = self.seat;
        let corner =
            |place: usize| game.board().corners().get(place).copied().filter(|it| game.open_corners().contains(it));
        let cards = &mut self.draft.cards;
        match wish {
            Wish::Corner(place) => self.draft.corner = Some(corner(place)?),
            Wish::AnotherCorner => self.draft.corner = None,
            Wish::Face(place, facing) => self.send(Step::Place { player, corner: corner(place)?, facing }, game)?,
            Wish::Play(card) => self.send(Step::Play { player, card }, game)?,
            Wish::Add(card) => {
                let has_room = game.phase() == Phase::Program && cards.len() < usize::from(ROUNDS_PER_TURN);
                if !has_room || cards.contains(&card) || !game.hand_ids(player).contains(&card) {
                    return None;
                }
                cards.push(card);
            }
            Wish::TakeOut(card) => cards.retain(|&other| other != card),
            Wish::Commit(program) => {
                self.send(Step::Program { player, cards: program }, game)?;
                self.draft.cards = program.to_vec();
            }
            Wish::Join(_) | Wish::Leave => return None,
        }
        Some(())
    }

    fn send(&mut self, step: Step, game: &GameState) -> Option<()> {
        game.clone().begin(&step).ok()?;
        self.sent = Some(step);
        Some(())
    }
}
