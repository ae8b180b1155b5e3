//! What the commands share: failing, seeds, threads, progress bars and JSON lines.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use encoding_rs_io::DecodeReaderBytes;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::{Value, json};

use crate::common::dice::fresh_seed;
use crate::common::faults::Faults;
use crate::common::job::Progress;
use crate::common::player::ByPlayer;
use crate::common::text::{self, LINE_END, TextFile};
use crate::common::words::printable;
use crate::play::duel::{Contest, Duel, Played};
use crate::play::strength::Strength;
use crate::store::safe_write::{WriteError, check_output, write_with_folder};

/// The most games that one command plays.
pub const MOST_GAMES: u64 = 10_000_000;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Exit status 1.
    #[error("{0}")]
    BadInput(String),
    /// Exit status 1, for a command that has already said why.
    #[error("see above")]
    Reported,
    /// Exit status 2.
    #[error("{0}")]
    BadUsage(String),
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// What `check` says of a file that opens.
pub struct Checked {
    /// Such as "a RoboRace map, 11×11".
    pub what: String,
    pub warnings: Vec<String>,
}

/// What `replay` prints of a save.
pub struct Transcript {
    /// The log and the result, for people.
    pub lines: Vec<String>,
    /// An object that includes `"winner"`.
    pub json: Value,
}

/// The options of every command that plays many games.
#[derive(clap::Args, Debug)]
pub struct Batch {
    /// The same seed gives the same result [default: chosen and reported]
    #[arg(long)]
    seed: Option<u64>,
    /// How many cores to use [default: all]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

impl Batch {
    pub fn seed(&self) -> u64 {
        seed_or_fresh(self.seed)
    }

    pub fn given_seed(&self) -> Option<u64> {
        self.seed
    }

    /// Runs `work` in a rayon pool of the chosen size, with a progress bar if stderr is a terminal.
    pub fn run<T: Send>(&self, work: impl FnOnce(&Progress) -> T + Send) -> Result<T, Failure> {
        const MOST_THREADS: usize = 256;
        let threads = self.threads.map_or(0, |threads| threads.get().min(MOST_THREADS));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(io::Error::other)?;
        Ok(with_progress_bar(|progress| pool.install(|| work(progress))))
    }
}

/// Runs `work`, with a progress bar if stderr is a terminal.
pub fn with_progress_bar<T>(work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    let (running, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left");
            let bar = ProgressBar::new(0).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
            while finished.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
                bar.set_length(progress.total());
                bar.set_position(progress.done());
            }
            bar.finish_and_clear();
        });
        // Dropping this ends the bar, even if `work` panics.
        let _running = running;
        work(progress)
    })
}

/// The options that every game's `duel` has.
#[derive(clap::Args)]
pub struct DuelOptions {
    /// Levels from random, easy, medium and hard, such as hard,medium; a race takes up to four
    #[arg(long, value_name = "A,B", value_parser = strengths)]
    pub players: ByPlayer<Strength>,
    /// How many games; the players move on by one seat after each
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=MOST_GAMES))]
    pub games: u64,
    #[command(flatten)]
    pub batch: Batch,
    /// Write each game to this folder as a save
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print one JSON object instead of a table
    #[arg(long)]
    pub json: bool,
}

impl DuelOptions {
    /// Plays the games. If saves were asked for, each is named from its number and written, though never over
    /// one of the command's `inputs`.
    pub fn play<C: Contest>(
        &self,
        contest: &C,
        inputs: &[&Path],
        file_name: impl Fn(u64) -> String + Sync,
        write: impl Fn(&C::Record) -> String + Sync,
    ) -> Result<Played<C>, Failure>
    where
        Failure: From<C::Fault>,
    {
        let duel = Duel { levels: self.players, games: self.games };
        self.batch.run(|progress| match &self.save {
            None => Ok(duel.play(contest, progress)?),
            Some(folder) => duel.play_and_keep(contest, progress, |number, record| {
                let path = folder.join(file_name(number));
                check_output(&path, inputs)?;
                write_with_folder(&path, write(record)).map_err(Failure::Write)
            }),
        })?
    }
}

/// The given seed, or a new one that is reported so that the run can be repeated.
pub fn seed_or_fresh(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| {
        let seed = fresh_seed();
        warn(format_args!("seed {seed}"));
        seed
    })
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if that is closed.
pub fn warn(line: impl fmt::Display) {
    let _ = writeln!(Printable(io::stderr()), "{line}");
}

/// All that a command prints passes through this, so that no file or file name can send the terminal an escape code.
pub struct Printable<W>(pub W);

impl<W: Write> Write for Printable<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let lines: Vec<String> = String::from_utf8_lossy(bytes).split(LINE_END).map(printable).collect();
        self.0.write_all(lines.join(LINE_END).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Reads `--players A,B`, as they sit in the first game.
fn strengths(text: &str) -> Result<ByPlayer<Strength>, String> {
    let names: Vec<&str> = text.split(',').collect();
    ByPlayer::from_list(&names)
        .ok_or("give two to four levels with commas between, such as hard,medium")?
        .try_map(|name| name.trim().parse())
}

/// Reads and parses a file, naming it before each fault.
pub fn load<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T, Faults>) -> Result<T, Failure> {
    TextFile::read(path).map_err(Faults::from).and_then(|file| parse(&file.text)).map_err(|faults| {
        let lines: Vec<String> = faults.lines().iter().map(|line| format!("{}: {line}", path.display())).collect();
        Failure::BadInput(lines.join("\n"))
    })
}

pub fn print_json(out: &mut dyn Write, value: &impl Serialize) -> Result<(), Failure> {
    writeln!(out, "{}", serde_json::to_string(value).map_err(io::Error::other)?)?;
    Ok(out.flush()?)
}

/// Answers each line of stdin with one line of JSON. A bad line gets `{"error": …}` and fails the run at its end.
pub fn answer_lines<A: Serialize>(
    out: &mut dyn Write,
    mut answer: impl FnMut(&str) -> Result<A, String>,
) -> Result<(), Failure> {
    let mut input = BufReader::new(DecodeReaderBytes::new(io::stdin().lock()));
    let mut all_good = true;
    loop {
        let mut line = Vec::new();
        if (&mut input).take(text::LARGEST_FILE).read_until(b'\n', &mut line)? == 0 {
            return if all_good { Ok(()) } else { Err(Failure::Reported) };
        }
        let answered = if line.len() as u64 == text::LARGEST_FILE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err("the line is over the limit of 16 MiB".to_owned())
        } else {
            match text::text_of(&line) {
                Ok(question) if question.trim().is_empty() => continue,
                Ok(question) => answer(question.trim()),
                Err(error) => Err(error.to_string()),
            }
        };
        all_good &= answered.is_ok();
        match answered {
            Ok(value) => print_json(out, &value)?,
            Err(error) => print_json(out, &json!({ "error": error }))?,
        }
    }
}
