//! One robot program in one match: asking, timing its answers, and saying why it was retired.

use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use super::pipes::{Ending, Pipes};
use super::protocol::{self, Answer};
use crate::common::job::Progress;
use crate::robogame::record::Cause;
use crate::robogame::robots::{Briefing, Driver, Halt, Limits, Log};
use crate::robogame::rules::{Move, Senses};

const TIME_TO_EXIT: Duration = Duration::from_millis(500);
const FLUSH_HINT: &str = "; if it did print its answer, it must end the line and flush stdout";

pub struct Conversation {
    /// Or why the program did not start.
    pipes: Result<Pipes, String>,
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
    pub fn open(command: Command, briefing: &Briefing, limits: &Limits, log: &Log, progress: &Progress) -> Self {
        Self {
            pipes: Pipes::spawn(command, log, progress).map_err(|error| error.to_string()),
            briefing: *briefing,
            limits: *limits,
            thinking_time: Duration::ZERO,
            is_known_to_flush: false,
            log: log.clone(),
            question: protocol::start(briefing),
            received: Vec::new(),
        }
    }

    /// Sends the question and logs each line until one is `wanted`. `Ok(None)` if time ran out first.
    fn ask<T>(&mut self, time: Option<Duration>, wanted: impl Fn(Answer) -> Option<T>) -> Result<Option<T>, Halt> {
        let pipes = self.pipes.as_mut().map_err(|why| Halt::Retired(Cause::Exit, format!("could not start: {why}")))?;
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        pipes.set_deadline(deadline);
        pipes.send(&self.question);
        loop {
            match pipes.receive(&mut self.received) {
                Ok(()) => {}
                Err(Ending::Late) => return Ok(None),
                Err(Ending::Exited(status)) => return Err(Halt::Retired(Cause::Exit, describe_exit(status))),
                Err(Ending::Stopped) => return Err(Halt::Stopped),
            }
            let answer = protocol::parse_answer(&self.received);
            if let Some(found) = wanted(answer) {
                pipes.set_deadline(None);
                // The watchdog looks only now and then, and the limit is exact.
                return Ok(deadline.is_none_or(|deadline| Instant::now() <= deadline).then_some(found));
            }
            self.log.add(if let Answer::Print(text) = answer { text } else { &self.received });
        }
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
        ready.ok_or_else(|| self.late("did not say READY within", self.limits.start))
    }

    fn answer(&mut self, tick: u32, senses: &Senses) -> Result<Move, Halt> {
        self.log.begin_tick(tick);
        protocol::sense(&mut self.question, tick, senses);
        let total = self.limits.total_for(self.briefing.ticks);
        let time = self.limits.per_move.min(total.saturating_sub(self.thinking_time));
        let asked = Instant::now();
        let as_move = |answer: Answer| if let Answer::Move(chosen) = answer { Some(chosen) } else { None };
        let chosen = self.ask(self.limits.are_timed().then_some(time), as_move)?;
        self.thinking_time += asked.elapsed();
        self.is_known_to_flush |= chosen.is_some();
        chosen.ok_or_else(|| {
            if time < self.limits.per_move {
                self.late("used up its total thinking time of", total)
            } else {
                self.late("gave no move within", time)
            }
        })
    }

    fn tell_scores(&mut self, scores: &[u32]) {
        let Ok(pipes) = &mut self.pipes else { return };
        pipes.set_deadline(Some(Instant::now() + TIME_TO_EXIT));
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
