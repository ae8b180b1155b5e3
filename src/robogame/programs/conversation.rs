//! One robot program in one match: asking, timing its answers, and saying why it was retired.

use std::io;
use std::process::ExitStatus;
use std::thread;
use std::time::Duration;

use super::crash;
use super::pipes::{Ending, Pipes};
use super::protocol::{self, Answer};
use crate::common::job::Progress;
use crate::robogame::confinement::{Confinement, Excess};
use crate::robogame::record::Cause;
use crate::robogame::robots::{Briefing, Driver, Halt, Limits, Log};
use crate::robogame::rules::{Move, Senses};

/// A machine that is out of processes or open files may have some again in a moment.
const PAUSES_BETWEEN_TRIES: [Duration; 3] =
    [Duration::from_millis(100), Duration::from_millis(500), Duration::from_secs(2)];
const TIME_TO_EXIT: Duration = Duration::from_millis(500);
const FLUSH_HINT: &str = "; if it did print its answer, it must end the line and flush stdout";

pub struct Conversation {
    /// The pipes to the program, or why it could not be started.
    pipes: io::Result<Pipes>,
    confinement: Confinement,
    /// Tries our own starter robot, and says why it fails if it does. Until the student's robot is ready, that tells
    /// the machine's faults from the student's.
    control: Option<Box<dyn Fn() -> Option<String>>>,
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
        spawn: impl Fn() -> io::Result<Pipes>,
        briefing: &Briefing,
        limits: &Limits,
        log: &Log,
        progress: &Progress,
        confinement: Confinement,
    ) -> Self {
        let mut pipes = spawn();
        for pause in PAUSES_BETWEEN_TRIES {
            if pipes.as_ref().is_err_and(is_shortage) && !progress.is_cancelled() {
                thread::sleep(pause);
                pipes = spawn();
            }
        }
        Self {
            pipes,
            confinement,
            control: None,
            briefing: *briefing,
            limits: *limits,
            thinking_time: Duration::ZERO,
            is_known_to_flush: false,
            log: log.clone(),
            question: protocol::start(briefing),
            received: Vec::new(),
        }
    }

    pub fn with_control(self, control: impl Fn() -> Option<String> + 'static) -> Self {
        Self { control: Some(Box::new(control)), ..self }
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
            Err(error) => {
                let why = format!("could not start: {error}");
                return Err(self.machines_fault().unwrap_or(Halt::Retired(Cause::Exit, why)));
            }
        };
        let asked = pipes.allow(time);
        pipes.send(&self.question);
        loop {
            match pipes.receive(&mut self.received) {
                Ok(()) => {}
                Err(Ending::Late) => return Ok(None),
                Err(Ending::Excess(excess)) => return Err(Halt::Retired(Cause::Exit, excess.to_string())),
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

    fn machines_fault(&self) -> Option<Halt> {
        self.control.as_ref()?().map(Halt::Machine)
    }

    fn exited(&mut self, status: ExitStatus) -> Halt {
        // Closing the pipes waits for its last words.
        self.pipes = Err(io::ErrorKind::BrokenPipe.into());
        let last_words = self.log.last_lines();
        let mut why = describe_exit(status);
        if status.success() {
            return Halt::Retired(Cause::Exit, why);
        }
        if crash::ran_out_of_memory(&last_words) {
            return Halt::Retired(Cause::Exit, Excess::Memory { limit_mb: self.limits.memory_mb }.to_string());
        }
        if let Some(place) = crash::own_line(&last_words) {
            why += &format!(" at {place}");
        } else if let Some(halt) = self.machines_fault() {
            return halt;
        }
        if self.confinement.is_on()
            && let Some(advice) = crash::advice(&why, &last_words)
        {
            why += &format!(". {advice}");
        }
        Halt::Retired(Cause::Exit, why)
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
        self.control = None;
        ready.map(|_| ()).ok_or_else(|| self.late("did not say READY within", self.limits.start))
    }

    fn answer(&mut self, tick: u32, senses: &Senses) -> Result<Move, Halt> {
        self.log.begin_tick(tick);
        protocol::sense(&mut self.question, tick, senses);
        let total = self.limits.total_for(self.briefing.ticks);
        let time = self.limits.per_move.min(total.saturating_sub(self.thinking_time));
        let as_move = |answer: Answer| if let Answer::Move(chosen) = answer { Some(chosen) } else { None };
        match self.ask(self.limits.are_timed().then_some(time), as_move)? {
            Some((chosen, took)) => {
                self.thinking_time += took;
                self.is_known_to_flush = true;
                Ok(chosen)
            }
            None if time < self.limits.per_move => Err(self.late("used up its total thinking time of", total)),
            None => Err(self.late("gave no move within", time)),
        }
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

/// Whether the machine has run out of processes, open files or memory, or is still writing the robot's program.
fn is_shortage(error: &io::Error) -> bool {
    use io::ErrorKind::{ExecutableFileBusy, OutOfMemory, WouldBlock};
    // Too many open files has no kind of its own. On Windows the numbers are for that, and for a lack of resources.
    let numbers: &[i32] = if cfg!(windows) { &[4, 1450, 1455] } else { &[23, 24] };
    matches!(error.kind(), ExecutableFileBusy | OutOfMemory | WouldBlock)
        || error.raw_os_error().is_some_and(|number| numbers.contains(&number))
}
