//! Guests: people who hold their cards on their own phones and laptops.
//!
//! The host's table is the only game. [`Hosting`] shows it to the [`room`] as a [`sight`], which holds what each seat
//! may know, and takes the guests' choices from there. The [`server`] sees the room and never the table, so a page can
//! give no secret away, and a slow guest holds nobody up.

pub mod addresses;
mod gate;
mod page;
mod room;
mod routes;
mod secrets;
mod server;
mod sight;
#[cfg(test)]
pub mod tests;
mod wish;

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use tokio::sync::watch;

pub use addresses::PublicUrl;
use room::{Room, Status, change_quietly};
use routes::Site;
use server::Server;
pub use server::{ListenError, Port};
use sight::{Occasion, Sight};

use super::files::record::Record;
use crate::common::job::Tasks;
use crate::play::history::Game;
use crate::play::seat::{Holder, Seat};
use crate::play::table::{AllowedStep, Flow, Table};
use crate::rules::{Player, Step};

/// An open table. Dropping it tells the guests, and stops listening.
pub struct Hosting {
    room: watch::Sender<Room>,
    /// Called on a server's thread, when a guest has done something for the table to take in.
    wake: Arc<dyn Fn() + Send + Sync>,
    /// The one whose link is on show comes last.
    servers: Vec<Server>,
    /// The race's steps when it was last looked at.
    steps: Vec<Step>,
    /// Numbers the line of play: it goes up with each new race, and each time that steps are taken back.
    line: u32,
    /// Whether the pages say what each card would bring.
    pub shows_help: bool,
}

impl Hosting {
    /// Nothing listens until [`Self::listen`].
    pub fn new(table: &Table<Record>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let room = watch::Sender::new(Room::new(Sight::of(table.record(), 0, None)));
        let steps = table.history().steps().to_vec();
        Self { room, wake: Arc::new(wake), servers: Vec::new(), steps, line: 0, shows_help: true }
    }

    /// Makes that the address of the link. Guests who came by an earlier one keep their way in.
    pub fn listen(&mut self, ip: IpAddr, port: Port, public: Option<PublicUrl>) -> Result<(), ListenError> {
        let server = match self.servers.iter().position(|server| server.address().ip() == ip) {
            Some(place) => self.servers.remove(place),
            None => {
                Server::start(ip, port, |address| Site::new(self.room.clone(), self.wake.clone(), address, public))?
            }
        };
        self.servers.push(server);
        Ok(())
    }

    pub fn address(&self) -> Option<SocketAddr> {
        self.servers.last().map(Server::address)
    }

    /// Whoever has this may take a free seat, or watch.
    pub fn link(&self) -> Option<String> {
        Some(format!("{}/{}", self.servers.last()?.base_url(), self.room.borrow().code()))
    }

    pub fn has_guest_in(&self, seat: Player) -> bool {
        self.room.borrow().guest_in(seat).is_some()
    }

    /// The guests' seats that nobody has taken.
    pub fn vacancies(&self, table: &Table<Record>) -> Vec<Player> {
        table.record().setup.seats.players().filter(|&seat| table.is_guest(seat) && !self.has_guest_in(seat)).collect()
    }

    /// Whether the race has yet to start, for want of guests.
    pub fn is_gathering(&self, table: &Table<Record>) -> bool {
        table.history().steps().is_empty() && !self.vacancies(table).is_empty()
    }

    /// Frees a seat. The link changes, so that the same guest cannot simply come back.
    pub fn remove(&mut self, seat: Player) {
        self.room.send_modify(|room| room.turn_out(seat));
    }

    /// Takes the guests along to another race, as far as it has seats for them.
    pub fn move_to(&mut self, table: &Table<Record>) {
        self.line += 1;
        self.steps = table.history().steps().to_vec();
        let sight = Sight::of(table.record(), self.line, None);
        self.room.send_modify(|room| room.move_to(sight));
    }

    /// Gives the table the names of guests who have come or gone.
    pub fn take_names(&mut self, table: &mut Table<Record>) {
        for (seat, name) in change_quietly(&self.room, Room::take_names) {
            if table.is_guest(seat) {
                table.reseat(seat, Seat::new(seat, &name, Holder::Guest));
            }
        }
    }

    /// A guest's choice, if the table can take one. Choices wait while the host pauses or looks back.
    pub fn next_step(&mut self, table: &mut Table<Record>) -> Option<AllowedStep<Record>> {
        self.follow(table);
        if table.flow() != Flow::Live {
            return None;
        }
        let sent = self.room.borrow().steps_sent_for(Occasion::of(table.history().current(), self.line));
        for (seat, step) in sent {
            if table.is_guest(seat)
                && let Ok(allowed) = table.submit(seat, step)
            {
                return Some(allowed);
            }
        }
        None
    }

    /// For a host with no screen: takes every step that is ready, with no pause to act any out.
    pub fn play_on(&mut self, table: &mut Table<Record>, tasks: &Tasks) {
        self.take_names(table);
        while !self.is_gathering(table)
            && table.is_running()
            && let Some(allowed) = self.next_step(table).or_else(|| table.due_step(0.0, 0.0, tasks))
        {
            let mut game = table.history().current().clone();
            let events = game.apply(allowed.step()).expect("the table has tried this step");
            table.accept(allowed, events, &game);
        }
    }

    /// Brings the guests' pages up to date. If nothing has changed, they hear nothing.
    pub fn publish(&mut self, table: &Table<Record>) {
        self.follow(table);
        let status = match table.flow() {
            _ if self.is_gathering(table) => Status::Gathering,
            Flow::Live => Status::Playing,
            Flow::Paused | Flow::LookingBack | Flow::Replaying => Status::Paused,
        };
        let shown = self.room.borrow().sight.clone();
        let is_current = shown.is_of(table.record(), self.line);
        let sight = if is_current { shown } else { Arc::new(Sight::of(table.record(), self.line, Some(&shown))) };
        self.room.send_if_modified(|room| room.show(sight, status, self.shows_help));
    }

    /// Starts a new line of play if steps have been taken back since the last look.
    fn follow(&mut self, table: &Table<Record>) {
        let steps = table.history().steps();
        if !steps.starts_with(&self.steps) {
            self.line += 1;
            self.steps.clear();
        }
        self.steps.extend_from_slice(&steps[self.steps.len()..]);
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        self.room.send_modify(|room| room.status = Status::Closed);
    }
}
