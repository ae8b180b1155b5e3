//! A match being played on another thread, so that no robot, however slow, holds up the window.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};

use strum::VariantArray;

use super::message::Message;
use super::playback::Playback;
use crate::common::job::{Job, Progress, Tasks};
use crate::robogame::confinement::{Confinement, Unproven};
use crate::robogame::programs::{Source, Workshop, tell_apart};
use crate::robogame::record::Setup;
use crate::robogame::robots::{self, Entrant, Limits, Log, Report};
use crate::robogame::rules::{Move, Seat};

pub const DEBUG_PORT: u16 = 5005;
/// The match runs at most this far ahead of the window, which takes at most this many moves in a frame.
const MOST_WAITING: usize = 20_000;
/// A key that is held down must not pile up moves behind a slow robot.
const MOST_MOVES_AHEAD: usize = 4;

/// All that is needed to play a match, and to play it again.
#[derive(Clone)]
pub struct Lineup {
    pub setup: Setup,
    /// `None` is the person at the keyboard, of whom there is at most one.
    pub seats: Vec<Option<Source>>,
    pub limits: Limits,
    /// The first Java robot, or else the first program, runs unconfined so that a debugger can reach it.
    pub awaits_debugger: bool,
}

pub enum Unplayable {
    Because(Message),
    /// The robot at that path cannot be confined here.
    Unproven(Unproven, PathBuf),
    /// The window has told of that already.
    Crashed,
}

impl Lineup {
    pub fn person(&self) -> Option<Seat> {
        self.seats.iter().position(Option::is_none).map(|index| Seat::VARIANTS[index])
    }

    pub fn has_programs(&self) -> bool {
        self.seats.iter().any(|seat| matches!(seat, Some(Source::Path(_))))
    }

    fn sources(&self) -> Vec<Source> {
        self.seats.iter().flatten().cloned().collect()
    }

    /// Compiles afresh each time, which is what reloads an edited robot. There is a confinement for each source.
    fn play(
        &self,
        person: Entrant,
        confinements: &[Confinement],
        reports: &SyncSender<Report>,
        progress: &Progress,
    ) -> Result<(), Unplayable> {
        let sources = self.sources();
        let mut entrants = Vec::new();
        for ((source, name), &confinement) in sources.iter().zip(tell_apart(&sources)).zip(confinements) {
            let title = format!("{name} cannot play");
            let path = source.spelling();
            let entrant = source.prepare(name, Workshop::new(confinement, progress));
            entrants.push(entrant.map_err(|error| match error.unproven() {
                Some(unproven) => Unplayable::Unproven(unproven.clone(), path),
                None => Unplayable::Because(Message::new(title, format!("{}: {error}", path.display()))),
            })?);
        }
        if self.awaits_debugger {
            let_a_debugger_in(&mut entrants);
        }
        if let Some(seat) = self.person() {
            entrants.insert(seat.index(), person);
        }
        let seated: Vec<&Entrant> = entrants.iter().collect();
        // If nobody is listening, the job has been cancelled too.
        let report = |news| {
            let _ = reports.send(news);
        };
        match robots::play_watched(&self.setup, &seated, &self.limits, progress, report) {
            Ok(_) => Ok(()),
            Err(fault) => Err(Unplayable::Because(Message::new("The match cannot start", fault))),
        }
    }
}

fn let_a_debugger_in(entrants: &mut [Entrant]) {
    for entrant in entrants.iter_mut() {
        if entrant.await_debugger(DEBUG_PORT) {
            return;
        }
    }
    for entrant in entrants {
        if entrant.unconfine() {
            return;
        }
    }
}

/// Dropping it stops the match and ends its robots.
pub struct Live {
    pub lineup: Lineup,
    job: Option<Job<Result<(), Unplayable>>>,
    /// Why the job ended, if it failed.
    failure: Option<Unplayable>,
    reports: Receiver<Report>,
    logs: Vec<Log>,
    keys: Sender<Move>,
    moves_sent: usize,
}

impl Live {
    pub fn start(lineup: Lineup, confinement_of: impl Fn(PathBuf) -> Confinement, tasks: &Tasks) -> Self {
        let confinements: Vec<Confinement> = lineup.sources().iter().map(|it| confinement_of(it.spelling())).collect();
        let (reporter, reports) = mpsc::sync_channel(MOST_WAITING);
        let (person, keys) = Entrant::person("You");
        let playing = lineup.clone();
        let job =
            tasks.always_threaded().spawn(move |progress| playing.play(person, &confinements, &reporter, progress));
        Self { lineup, job: Some(job), failure: None, reports, logs: Vec::new(), keys, moves_sent: 0 }
    }

    fn poll_job(&mut self) {
        match Job::finish(&mut self.job) {
            Some(Ok(Err(failure))) => self.failure = Some(failure),
            Some(Err(_)) => self.failure = Some(Unplayable::Crashed),
            Some(Ok(Ok(()))) | None => {}
        }
    }

    /// To be asked until the robots are seated, or turn out to be unable to play.
    pub fn poll_start(&mut self) -> Option<Result<Playback, Unplayable>> {
        self.poll_job();
        if let Ok(Report::Seated(record, logs)) = self.reports.try_recv() {
            self.logs = logs;
            return Some(Ok(Playback::new(*record)));
        }
        self.failure.take().map(Err)
    }

    /// Passes on what has happened since the last call. False once there will be nothing more.
    pub fn feed(&mut self, playback: &mut Playback) -> bool {
        // Asked first, so that whatever the match reported before it ended is taken below.
        self.poll_job();
        let mut moves = Vec::new();
        for report in self.reports.try_iter().take(MOST_WAITING) {
            match report {
                Report::Moved(chosen) => moves.push(chosen),
                Report::Retired(seat, retirement) => {
                    playback.extend(moves.drain(..));
                    playback.retire(seat, retirement);
                }
                Report::Seated(..) => {}
            }
        }
        playback.extend(moves);
        playback.copy_logs(&self.logs);
        self.job.is_some()
    }

    /// Why the match broke off after its robots were seated, as when this computer cannot start them.
    pub fn take_failure(&mut self) -> Option<Message> {
        match self.failure.take()? {
            Unplayable::Because(message) => Some(message),
            Unplayable::Unproven(..) | Unplayable::Crashed => None,
        }
    }

    pub fn stop(&self) {
        if let Some(job) = &self.job {
            job.progress().cancel();
        }
    }

    /// The person's moves that have been sent and have not come back yet.
    pub fn moves_ahead(&self, playback: &Playback) -> usize {
        let made = |seat: Seat| playback.end().saturating_sub(seat.index()).div_ceil(playback.robots());
        self.moves_sent.saturating_sub(self.lineup.person().map_or(0, made))
    }

    pub fn send(&mut self, chosen: Move, playback: &Playback) {
        if self.moves_ahead(playback) < MOST_MOVES_AHEAD && self.keys.send(chosen).is_ok() {
            self.moves_sent += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::robogame::record::{Participant, Record};
    use crate::robogame::rules::Level;

    #[test]
    fn a_failure_after_the_robots_are_seated_is_told() {
        let setup = Setup::of_level(Level::One, 1, 1);
        let record = Record::new(setup.clone(), vec![Participant::named("ann")]).unwrap();
        let (reporter, reports) = mpsc::channel();
        reporter.send(Report::Seated(Box::new(record), Vec::new())).unwrap();
        let mut tasks = Tasks::new(|| {});
        tasks.runs_inline = true;
        let mut live = Live {
            lineup: Lineup { setup, seats: Vec::new(), limits: Limits::default(), awaits_debugger: false },
            job: Some(tasks.spawn(|_| Err(Unplayable::Because(Message::new("It cannot start", "no processes left"))))),
            failure: None,
            reports,
            logs: Vec::new(),
            keys: mpsc::channel().0,
            moves_sent: 0,
        };
        let Some(Ok(mut playback)) = live.poll_start() else { panic!("the robots were not seated") };
        assert!(!live.feed(&mut playback));
        assert_eq!(live.take_failure().unwrap().text, "no processes left");
    }
}
