//! One robot program in one match: asking, timing its answers, and saying why it was retired.

use std::io;
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::Duration;

use super::crash;
use super::machine::is_machines_fault;
use super::pipes::{Ending, Pipes};
use super::protocol::{self, Answer};
use crate::common::job::Progress;
use crate::robogame::record::Cause;
use crate::robogame::robots::{Briefing, Driver, Halt, Limits, Log};
use crate::robogame::rules::{Move, Senses};

/// A machine that is out of processes or open files may have some again in a moment.
const PAUSES_BETWEEN_TRIES: [Duration; 3] =
    [Duration::from_millis(100), Duration::from_millis(500), Duration::from_secs(2)];
const TIME_TO_EXIT: Duration = Duration::from_millis(500);
const FLUSH_HINT: &str = "; if it did print its answer, it must end the line and flush stdout";

pub struct Conversation {
    /// Or why there is no program to talk to.
    pipes: io::Result<Pipes>,
    briefing: Briefing,
    limits: Limits,
    thinking_time: Duration,
    /// True once it has moved, after which a hint about flushing would mislead.
    is_known_to_flush: bool,
    log: Log,
    question: Vec<u8>,
    received: Vec<u8>,
}

impl Conversation {
    pub fn open(
        command: impl Fn() -> Command,
        briefing: &Briefing,
        limits: &Limits,
        log: &Log,
        progress: &Progress,
    ) -> Self {
        let spawn = || Pipes::spawn(command(), u64::from(limits.memory_mb) << 20, log, progress);
        let mut pipes = spawn();
        for pause in PAUSES_BETWEEN_TRIES {
            if pipes.as_ref().is_err_and(is_machines_fault) && !progress.is_cancelled() {
                thread::sleep(pause);
                pipes = spawn();
            }
        }
        Self {
            pipes,
            briefing: *briefing,
            limits: *limits,
            thinking_time: Duration::ZERO,
            is_known_to_flush: false,
            log: log.clone(),
            question: protocol::start(briefing),
            received: Vec::new(),
        }
    }

    /// Sends the question and logs each line until one is `wanted`. Gives that and the time that it took, or `Ok(None)`
    /// if time ran out first.
    fn ask<T>(
        &mut self,
        time: Option<Duration>,
        wanted: impl Fn(Answer) -> Option<T>,
    ) -> Result<Option<(T, Duration)>, Halt> {
        let pipes = match &mut self.pipes {
            Ok(pipes) => pipes,
            Err(error) if is_machines_fault(error) => return Err(Halt::Machine(error.to_string())),
            Err(error) => return Err(Halt::Retired(Cause::Exit, format!("could not start: {error}"))),
        };
        let asked = pipes.allow(time);
        pipes.send(&self.question);
        loop {
            match pipes.receive(&mut self.received) {
                Ok(()) => {}
                Err(Ending::Late) => return Ok(None),
                Err(Ending::OutOfMemory) => return Err(self.out_of_memory()),
                Err(Ending::Exited(status)) => return Err(self.exited(status)),
                Err(Ending::Stopped) => return Err(Halt::Stopped),
            }
            let answer = protocol::parse_answer(&self.received);
            if let Some(found) = wanted(answer) {
                // The watchdog looks only now and then, and the limit is exact.
                let took = pipes.allow(None) - asked;
                return Ok(time.is_none_or(|time| took <= time).then_some((found, took)));
            }
            self.log.add(if let Answer::Print(text) = answer { text } else { &self.received });
        }
    }

    fn out_of_memory(&self) -> Halt {
        Halt::Retired(Cause::Exit, format!("went over its memory limit of {} MB", self.limits.memory_mb))
    }

    fn exited(&mut self, status: ExitStatus) -> Halt {
        // Closing the pipes waits for its last words.
        self.pipes = Err(io::ErrorKind::BrokenPipe.into());
        let last_words = self.log.last_lines();
        if !self.is_known_to_flush && crash::java_could_not_start(&last_words) {
            return Halt::Machine(last_words.join(" "));
        }
        if !status.success() && crash::ran_out_of_memory(&last_words) {
            return self.out_of_memory();
        }
        let place = crash::own_line(&last_words).filter(|_| !status.success());
        Halt::Retired(
            Cause::Exit,
            describe_exit(status) + &place.map_or_else(String::new, |place| format!(" at {place}")),
        )
    }

    fn late(&self, what: &str, limit: Duration) -> Halt {
        let hint = if self.is_known_to_flush { "" } else { FLUSH_HINT };
        Halt::Retired(Cause::Timeout, format!("{what} {} s{hint}", limit.as_secs_f64()))
    }
}

impl Driver for Conversation {
    fn get_ready(&mut self) -> Result<(), Halt> {
        let time = self.limits.are_timed().then_some(self.limits.start);
        let ready = self.ask(time, |answer| (answer == Answer::Ready).then_some(()))?;
        ready.map(|_| ()).ok_or_else(|| self.late("did not say READY within", self.limits.start))
    }

    fn answer(&mut self, tick: u32, senses: &Senses) -> Result<Move, Halt> {
        self.log.begin_tick(tick);
        protocol::sense(&mut self.question, tick, senses);
        let total = self.limits.total_for(self.briefing.ticks);
        let time = self.limits.per_move.min(total.saturating_sub(self.thinking_time));
        let as_move = |answer: Answer| if let Answer::Move(chosen) = answer { Some(chosen) } else { None };
        let chosen = self.ask(self.limits.are_timed().then_some(time), as_move)?;
        self.thinking_time += chosen.map_or(Duration::ZERO, |(_, took)| took);
        self.is_known_to_flush |= chosen.is_some();
        chosen.map(|(chosen, _)| chosen).ok_or_else(|| {
            if time < self.limits.per_move {
                self.late("used up its total thinking time of", total)
            } else {
                self.late("gave no move within", time)
            }
        })
    }

    fn tell_scores(&mut self, scores: &[u32]) {
        let Ok(pipes) = &mut self.pipes else { return };
        pipes.allow(Some(TIME_TO_EXIT));
        pipes.send(&protocol::end(scores));
        pipes.close_stdin();
        while pipes.receive(&mut self.received).is_ok() {
            if let Answer::Print(text) = protocol::parse_answer(&self.received) {
                self.log.add(text);
            }
        }
    }
}

fn describe_exit(status: ExitStatus) -> String {
    match status.code() {
        Some(0) => "exited before the match was over".to_owned(),
        Some(code) => format!("exited with status {code}"),
        None => format!("crashed ({status})"),
    }
}
