//! The pipes to a running robot, and the watchdog that makes sure that no read or write on them waits for ever.
//!
//! The match reads and writes the pipes itself, since a thread in between would double the cost of a move. When time
//! is up, the user stops the match or the robot exits, the watchdog ends the process tree and unblocks both pipes.

use std::io::{self, BufReader, PipeReader, PipeWriter, Write};
use std::process::ExitStatus;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use super::protocol::read_line;
use crate::common::job::Progress;
use crate::common::sync::lock;
use crate::robogame::confinement::{Confinement, Excess, Launch, Meter, Scratch, Streams, Tree};
use crate::robogame::robots::Log;

const WATCH_EVERY: Duration = Duration::from_millis(5);
/// The watchdog's own last line on the robot's stdout. A process that left the tree may hold the pipe open, so the
/// end of the file cannot be waited for.
const LAST_LINE: &[u8] = b"\0end of output";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Late,
    Excess(Excess),
    Exited(ExitStatus),
    Stopped,
}

/// Time that passes only while we run, so that Ctrl-Z or a sleeping laptop makes no robot late.
struct Clock {
    last_read: Instant,
    awake: Duration,
    deadline: Option<Duration>,
}

impl Clock {
    fn read(&mut self) -> Duration {
        /// The watchdog reads the clock far more often than this, unless we have been stopped.
        const LONGEST_GAP: Duration = Duration::from_millis(100);
        let now = Instant::now();
        self.awake += (now - self.last_read).min(LONGEST_GAP);
        self.last_read = now;
        self.awake
    }

    fn is_late(&mut self) -> bool {
        let now = self.read();
        self.deadline.is_some_and(|deadline| now > deadline)
    }
}

struct Watch {
    tree: Arc<Tree>,
    clock: Mutex<Clock>,
    ending: OnceLock<Ending>,
}

pub struct Pipes {
    /// `None` once closed.
    stdin: Option<PipeWriter>,
    stdout: BufReader<PipeReader>,
    watch: Arc<Watch>,
    watchdog: Thread,
    /// Disconnects when all of stderr is in the log.
    stderr_open: Receiver<()>,
    /// The robot's copy, which goes once its processes have ended.
    _scratch: Scratch,
}

impl Pipes {
    pub fn spawn(
        confinement: Confinement,
        launch: &Launch,
        scratch: Scratch,
        memory_mb: u32,
        log: &Log,
        progress: &Progress,
    ) -> io::Result<Self> {
        let (its_stdin, stdin) = io::pipe()?;
        let (stdout, its_stdout) = io::pipe()?;
        let (stderr, its_stderr) = io::pipe()?;
        let streams = Streams {
            stdin: its_stdin.try_clone()?.into(),
            stdout: its_stdout.try_clone()?.into(),
            stderr: its_stderr.into(),
        };
        let tree = confinement.start(launch, &scratch, streams)?;
        let meter = Meter::new(&tree, &scratch, memory_mb);
        let clock = Mutex::new(Clock { last_read: Instant::now(), awake: Duration::ZERO, deadline: None });
        let watch = Arc::new(Watch { tree, clock, ending: OnceLock::new() });

        let log = log.clone();
        let (open, stderr_open) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let _open_until_the_end = open;
            let mut stderr = BufReader::new(stderr);
            let mut line = Vec::new();
            while read_line(&mut stderr, &mut line) {
                log.add(&line);
            }
        })?;
        let watched = Arc::clone(&watch);
        let progress = progress.clone();
        let watchdog =
            thread::Builder::new().spawn(move || watched.watch_to_the_end(meter, &progress, its_stdin, its_stdout))?;
        Ok(Self {
            stdin: Some(stdin),
            stdout: BufReader::new(stdout),
            watch,
            watchdog: watchdog.thread().clone(),
            stderr_open,
            _scratch: scratch,
        })
    }

    /// Gives the robot that long from now, or with `None` as long as it likes. Gives the time on its clock.
    pub fn allow(&self, time: Option<Duration>) -> Duration {
        let mut clock = lock(&self.watch.clock);
        let now = clock.read();
        clock.deadline = time.and_then(|time| now.checked_add(time));
        now
    }

    /// A failure to write needs no report: the read that follows says what became of the robot.
    pub fn send(&mut self, line: &[u8]) {
        if let Some(stdin) = &mut self.stdin {
            let _ = stdin.write_all(line);
        }
    }

    pub fn close_stdin(&mut self) {
        self.stdin = None;
    }

    /// The next line of stdout. What a robot printed before it exited is still delivered.
    pub fn receive(&mut self, line: &mut Vec<u8>) -> Result<(), Ending> {
        let more = read_line(&mut self.stdout, line);
        match self.watch.ending.get() {
            Some(Ending::Exited(_)) if more && line != LAST_LINE => Ok(()),
            Some(&ending) => Err(ending),
            None if more => Ok(()),
            None => Err(Ending::Stopped),
        }
    }
}

impl Drop for Pipes {
    fn drop(&mut self) {
        self.watch.ending.get_or_init(|| Ending::Stopped);
        self.watch.tree.end();
        self.watchdog.unpark();
        // Its last words say why it crashed.
        let _ = self.stderr_open.recv_timeout(Duration::from_millis(200));
    }
}

impl Watch {
    fn watch_to_the_end(
        &self,
        mut meter: Meter,
        progress: &Progress,
        mut its_stdin: PipeReader,
        mut its_stdout: PipeWriter,
    ) {
        while self.ending.get().is_none() {
            if progress.is_cancelled() || self.tree.was_shut_down() {
                self.ending.get_or_init(|| Ending::Stopped);
            } else if let Some(status) = self.tree.exit_status() {
                self.ending.get_or_init(|| Ending::Exited(status));
            } else if lock(&self.clock).is_late() {
                self.ending.get_or_init(|| Ending::Late);
            } else if let Some(excess) = meter.excess() {
                self.ending.get_or_init(|| Ending::Excess(excess));
            } else {
                thread::park_timeout(WATCH_EVERY);
            }
        }
        self.tree.end();
        // Both of these may block, each until the match lets go of its end of the pipe.
        let _ = thread::Builder::new().spawn(move || io::copy(&mut its_stdin, &mut io::sink()));
        let _ = its_stdout.write_all(&[b"\n", LAST_LINE, b"\n"].concat());
    }
}
