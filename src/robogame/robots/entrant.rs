//! Something that can take a seat: a built-in robot, a program or a person.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use super::built_in::BuiltIn;
use super::driver::{Briefing, Driver, External, Limits, Person, Robot};
use super::log::Log;
use crate::common::job::Progress;
use crate::robogame::rules::Move;

/// A robot that is ready to play any number of matches, even at once.
pub struct Entrant {
    pub name: String,
    kind: Kind,
}

enum Kind {
    InProcess(fn(&Briefing) -> Box<dyn Robot>),
    External(Box<dyn External>),
    Person(Arc<Mutex<Receiver<Move>>>),
}

impl From<BuiltIn> for Entrant {
    fn from(robot: BuiltIn) -> Self {
        Self::in_process(robot.name(), robot.maker())
    }
}

impl Entrant {
    pub fn in_process(name: &str, make: fn(&Briefing) -> Box<dyn Robot>) -> Self {
        Self { name: name.to_owned(), kind: Kind::InProcess(make) }
    }

    pub(in crate::robogame) fn external(name: String, program: impl External + 'static) -> Self {
        Self { name, kind: Kind::External(Box::new(program)) }
    }

    /// A seat that plays whatever moves are sent to it.
    pub fn person(name: &str) -> (Self, Sender<Move>) {
        let (keys, moves) = mpsc::channel();
        (Self { name: name.to_owned(), kind: Kind::Person(Arc::new(Mutex::new(moves))) }, keys)
    }

    /// Has a Java robot wait for a debugger on that port of this computer, unconfined. False for any other robot.
    pub fn await_debugger(&mut self, port: u16) -> bool {
        match &mut self.kind {
            Kind::External(program) => program.await_debugger(port),
            Kind::InProcess(_) | Kind::Person(_) => false,
        }
    }

    /// Gives a program the user's own rights. False for any other robot.
    pub fn unconfine(&mut self) -> bool {
        let Kind::External(program) = &mut self.kind else { return false };
        program.unconfine();
        true
    }

    /// Changes when a program is edited.
    pub fn fingerprint(&self) -> u64 {
        match &self.kind {
            Kind::External(program) => program.fingerprint(),
            Kind::InProcess(_) | Kind::Person(_) => 0,
        }
    }

    pub(super) fn sit(&self, briefing: &Briefing, limits: &Limits, log: &Log, progress: &Progress) -> Box<dyn Driver> {
        match &self.kind {
            Kind::InProcess(make) => Box::new(make(briefing)),
            Kind::External(program) => program.start(briefing, limits, log, progress),
            Kind::Person(moves) => Box::new(Person { moves: Arc::clone(moves), progress: progress.clone() }),
        }
    }
}
