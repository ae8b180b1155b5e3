//! A table that is served as `roborace-cli host` serves one, and that a test can reach into.

use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use super::browser::Browser;
use crate::common::job::Tasks;
use crate::common::player::ByPlayer;
use crate::play::seat::{Holder, Seat};
use crate::play::table::Table;
use crate::race::computer::Brain;
use crate::race::files::record::{Record, Setup};
use crate::race::guests::{Hosting, Port};
use crate::race::maps::bundled::standard_setup;
use crate::race::table;
use crate::rules::{HouseRules, Step};

pub struct Hall {
    state: Arc<Mutex<(Table<Record>, Hosting)>>,
}

/// `players` is as on the command line.
pub fn record(players: &str, rules: HouseRules, seed: u64) -> Record {
    let holders: Vec<Holder> = players.split(',').map(|name| Holder::named(name).unwrap()).collect();
    let holders = ByPlayer::from_list(&holders).unwrap();
    Record::new(Setup { seats: Seat::all(holders.map(|_| ""), holders), rules, ..standard_setup(seed) })
}

pub fn table_for(record: Record) -> Table<Record> {
    let brain = Arc::new(Brain::new(&record.setup.start()));
    Table::new(record, table::computer(brain))
}

/// Computers think at once, so that the table has gone as far as it can by the time that a post is answered.
fn serve((table, hosting): &mut (Table<Record>, Hosting)) {
    let mut tasks = Tasks::new(|| {});
    tasks.runs_inline = true;
    loop {
        hosting.play_on(table, &tasks);
        if !table.is_computer_busy() {
            return hosting.publish(table);
        }
    }
}

impl Hall {
    pub fn new(players: &str, rules: HouseRules) -> Self {
        let table = table_for(record(players, rules, 2));
        let (wake, news) = mpsc::channel();
        let mut hosting = Hosting::new(&table, move || _ = wake.send(()));
        hosting.listen(Ipv4Addr::LOCALHOST.into(), Port::Exactly(0), None).unwrap();
        let state = Arc::new(Mutex::new((table, hosting)));
        let served = Arc::downgrade(&state);
        thread::spawn(move || {
            while let Some(state) = news.recv().ok().and_then(|()| served.upgrade()) {
                serve(&mut state.lock().unwrap());
            }
        });
        Self { state }
    }

    /// As the host would, between two frames.
    pub fn with<T>(&self, act: impl FnOnce(&mut Table<Record>, &mut Hosting) -> T) -> T {
        let mut state = self.state.lock().unwrap();
        serve(&mut state);
        let (table, hosting) = &mut *state;
        let result = act(table, hosting);
        serve(&mut state);
        result
    }

    pub fn link(&self) -> String {
        self.with(|_, hosting| hosting.link().unwrap())
    }

    pub fn steps(&self) -> Vec<Step> {
        self.with(|table, _| table.history().steps().to_vec())
    }

    /// Seats guests of those names, and has them place their robots.
    pub fn seat<const N: usize>(&self, names: [&str; N]) -> [Browser; N] {
        let guests = names.map(|name| Browser::join(&self.link(), name));
        while self.with(|table, _| table.history().current().turn() == 0)
            && let Some(seat) = self.with(|table, _| table.choosers().pop())
        {
            assert!(guests[seat as usize].press_first());
        }
        guests
    }
}
