//! From a robot's name or path to something that can take a seat.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use super::built_in::BuiltIn;
use super::driver::{Briefing, Driver, InProcess, Limits, Person, Robot};
use super::log::Log;
use super::programs::{Conversation, PrepareError, Program};
use crate::common::job::Progress;
use crate::common::text::{absolute, file_name, file_stem};
use crate::robogame::rules::Move;

/// A robot as the user names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn(BuiltIn),
    /// A file, or a folder that holds one robot.
    Path(PathBuf),
}

impl Source {
    /// A built-in's name wins over a file of that name, which can be given as `./greedy`.
    pub fn named(name: &Path) -> Self {
        name.to_str().and_then(BuiltIn::from_name).map_or_else(|| Self::Path(name.to_owned()), Self::BuiltIn)
    }

    /// What [`Self::named`] reads back from any working folder.
    pub fn spelling(&self) -> PathBuf {
        match self {
            Self::BuiltIn(robot) => robot.name().into(),
            Self::Path(path) => absolute(path),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(robot) => robot.name().to_owned(),
            Self::Path(path) if path.is_dir() => file_name(&absolute(path)),
            Self::Path(path) => file_stem(path),
        }
    }

    /// Compiles the robot if it needs that, and checks that what runs it is installed.
    pub fn prepare(&self, name: String, progress: &Progress) -> Result<Entrant, PrepareError> {
        let kind = match self {
            Self::BuiltIn(robot) => Kind::InProcess(robot.maker()),
            Self::Path(path) => Kind::Program(Program::prepare(path, progress)?),
        };
        Ok(Entrant { name, kind })
    }
}

/// A different name for each robot. Every student's file is `MyRobot.java`, so namesakes get their folder in front,
/// and a number if that is not enough.
pub fn tell_apart(sources: &[Source]) -> Vec<String> {
    let plain: Vec<String> = sources.iter().map(Source::name).collect();
    let folder = |source: &Source| source.spelling().parent().map(file_name).unwrap_or_default();
    let mut names: Vec<String> = Vec::new();
    for (source, name) in sources.iter().zip(&plain) {
        let mut namesakes = sources.iter().zip(&plain).filter(|(_, other)| *other == name);
        let own_folder = folder(source);
        let wanted = if !own_folder.is_empty() && namesakes.any(|(other, _)| folder(other) != own_folder) {
            format!("{own_folder}/{name}")
        } else {
            name.clone()
        };
        let wanted = wanted.replace(char::is_control, " ");
        let mut choices = [wanted.clone()].into_iter().chain((2..).map(|number| format!("{wanted} {number}")));
        names.extend(choices.find(|choice| !names.contains(choice)));
    }
    names
}

/// A robot that is ready to play any number of matches, even at once.
pub struct Entrant {
    pub name: String,
    kind: Kind,
}

enum Kind {
    InProcess(fn(&Briefing) -> Box<dyn Robot>),
    Program(Program),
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

    /// A seat that plays whatever moves are sent to it.
    pub fn person(name: &str) -> (Self, Sender<Move>) {
        let (keys, moves) = mpsc::channel();
        (Self { name: name.to_owned(), kind: Kind::Person(Arc::new(Mutex::new(moves))) }, keys)
    }

    /// Has a Java robot wait for a debugger on that port of this computer. False for any other robot.
    pub fn await_debugger(&mut self, port: u16) -> bool {
        match &mut self.kind {
            Kind::Program(program) => program.await_debugger(port),
            Kind::InProcess(_) | Kind::Person(_) => false,
        }
    }

    /// Changes when a program is edited.
    pub fn fingerprint(&self) -> u64 {
        match &self.kind {
            Kind::Program(program) => program.fingerprint(),
            Kind::InProcess(_) | Kind::Person(_) => 0,
        }
    }

    pub(super) fn sit(&self, briefing: &Briefing, limits: &Limits, log: &Log, progress: &Progress) -> Box<dyn Driver> {
        match &self.kind {
            Kind::InProcess(make) => Box::new(InProcess(make(briefing))),
            Kind::Program(program) => Box::new(Conversation::open(program, briefing, limits, log, progress)),
            Kind::Person(moves) => Box::new(Person { moves: Arc::clone(moves), progress: progress.clone() }),
        }
    }
}
