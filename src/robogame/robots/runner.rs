//! Plays one match: asks each robot in turn, and hands its answer to the rules.

use super::driver::{Briefing, Driver, Halt, Limits};
use super::entrant::Entrant;
use super::log::Log;
use crate::common::job::Progress;
use crate::robogame::record::{Participant, Record, Retirement, Setup};
use crate::robogame::rules::{Move, Seat, SetupFault};

/// What someone who follows a match is told as it goes.
pub enum Report {
    /// Comes first: the empty record, and each seat's log, which fills by itself.
    Seated(Box<Record>, Vec<Log>),
    Moved(Move),
    Retired(Seat, Retirement),
}

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Setup(#[from] SetupFault),
    #[error("this computer could not run our own starter robot either, so no student is to blame: {0}")]
    Machine(String),
}

/// Plays to the end, or until `progress` is cancelled. No robot's process outlives the call.
pub fn play(setup: &Setup, entrants: &[&Entrant], limits: &Limits, progress: &Progress) -> Result<Record, PlayError> {
    play_watched(setup, entrants, limits, progress, |_| {})
}

pub fn play_watched(
    setup: &Setup,
    entrants: &[&Entrant],
    limits: &Limits,
    progress: &Progress,
    mut report: impl FnMut(Report),
) -> Result<Record, PlayError> {
    let record =
        Record::new(setup.clone(), entrants.iter().map(|entrant| Participant::named(&entrant.name)).collect())?;
    let logs: Vec<Log> = entrants.iter().map(|_| Log::with_room(limits.log_bytes)).collect();
    report(Report::Seated(Box::new(record.clone()), logs.clone()));
    if progress.is_cancelled() {
        return Ok(record);
    }

    let seats = record.start().seats();
    let mut runner = Runner { record, drivers: Vec::new(), report };
    // Every program is started before any is waited for, so that they start side by side.
    for (seat, entrant) in seats.clone().zip(entrants) {
        let briefing = Briefing::new(setup, seat, entrants.len());
        runner.drivers.push(Some(entrant.sit(&briefing, limits, &logs[seat.index()], progress)));
    }
    match runner.play_out(progress) {
        Ok(()) => {
            let scores = runner.record.latest().scores();
            for driver in runner.drivers.iter_mut().flatten() {
                driver.tell_scores(&scores);
            }
        }
        Err(Halt::Machine(why)) => return Err(PlayError::Machine(why)),
        Err(_) => {}
    }
    // A robot's log is complete only once its processes have ended.
    runner.drivers.clear();
    let mut record = runner.record;
    for (seat, log) in seats.zip(&logs) {
        log.copy_into(&mut record.robot_mut(seat).log);
    }
    Ok(record)
}

struct Runner<F> {
    record: Record,
    /// `None` once retired. Dropping a driver ends its processes.
    drivers: Vec<Option<Box<dyn Driver>>>,
    report: F,
}

impl<F: FnMut(Report)> Runner<F> {
    fn play_out(&mut self, progress: &Progress) -> Result<(), Halt> {
        for seat in self.record.start().seats() {
            if let Some(Err(halt)) = self.drivers[seat.index()].as_mut().map(|driver| driver.get_ready()) {
                self.retire(seat, 0, halt)?;
            }
        }
        while let Some(seat) = self.record.latest().mover() {
            if progress.is_cancelled() {
                return Err(Halt::Stopped);
            }
            let state = self.record.latest();
            let tick = state.tick();
            let answer = self.drivers[seat.index()].as_mut().map(|driver| driver.answer(tick, &state.senses(seat)));
            let chosen = match answer {
                Some(Ok(chosen)) => chosen,
                Some(Err(halt)) => {
                    self.retire(seat, tick, halt)?;
                    Move::Skip
                }
                None => Move::Skip,
            };
            self.record.push(chosen);
            (self.report)(Report::Moved(chosen));
        }
        Ok(())
    }

    fn retire(&mut self, seat: Seat, tick: u32, halt: Halt) -> Result<(), Halt> {
        let Halt::Retired(cause, why) = halt else { return Err(halt) };
        self.drivers[seat.index()] = None;
        let retirement = Retirement { tick, cause, why };
        self.record.robot_mut(seat).retirement = Some(retirement.clone());
        (self.report)(Report::Retired(seat, retirement));
        Ok(())
    }
}
