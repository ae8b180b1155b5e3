//! `host`: one race for guests, with no window.

use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use serde_json::json;

use super::inputs::Course;
use super::support::{Failure, load, print_json, warn};
use crate::common::dice::secret_seed;
use crate::common::job::Tasks;
use crate::common::player::{ByPlayer, Player};
use crate::play::seat::{Holder, Seat};
use crate::play::table::Table;
use crate::race::computer::Brain;
use crate::race::files::record::Record;
use crate::race::files::save;
use crate::race::guests::{Hosting, Port, PublicUrl};
use crate::race::{narration, table};
use crate::store::autosave::Autosave;
use crate::store::format::Format;
use crate::store::home::{Home, set_aside};
use crate::store::safe_write;
use crate::store::shelf::Shelf;

#[derive(clap::Args)]
pub struct Options {
    /// Two to four of guest, random, easy, medium and hard, such as guest,guest,hard
    #[arg(long, value_name = "A,B", value_parser = holders, required_unless_present = "resume")]
    players: Option<ByPlayer<Holder>>,
    #[command(flatten)]
    course: Course,
    /// Whoever knows it can work out every hand [default: a secret one]
    #[arg(long)]
    seed: Option<u64>,
    /// Go on with a saved race, in which every person is then a guest
    #[arg(long, value_name = "FILE", conflicts_with_all = ["players", "preset", "map", "cards", "seed"])]
    resume: Option<PathBuf>,
    /// Where to listen; 0.0.0.0:7700 lets other devices in, and port 0 takes any [default: 127.0.0.1]
    #[arg(long, value_name = "ADDR:PORT")]
    listen: Option<SocketAddr>,
    /// The address at which a proxy offers this table, such as https://example.org/race
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Keep this save up to date after every step [default: a file on the shelf]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print the link and the winner as JSON lines
    #[arg(long)]
    json: bool,
}

fn holders(text: &str) -> Result<ByPlayer<Holder>, String> {
    let names: Vec<&str> = text.split(',').collect();
    let names =
        ByPlayer::from_list(&names).ok_or("give two to four players with commas between, such as guest,hard")?;
    names.try_map(|name| {
        let holder = Holder::named(name).filter(|&holder| holder != Holder::Person);
        holder.ok_or_else(|| format!("unknown player '{name}'; a player is guest, random, easy, medium or hard"))
    })
}

enum Signal {
    /// From a guest, or from the computer.
    News,
    Stop,
}

pub fn run(options: &Options, out: &mut dyn Write) -> Result<(), Failure> {
    let record = options.record()?;
    let computer = table::computer(Arc::new(Brain::new(&record.setup.start())));
    let table = Table::new(record, computer);

    let (signal, signals) = mpsc::channel();
    let news = signal.clone();
    let wake = move || _ = news.send(Signal::News);
    catch_stop(signal)?;

    let mut hosting = Hosting::new(&table, wake.clone());
    let (ip, port) = match options.listen {
        Some(address) => (address.ip(), Port::Exactly(address.port())),
        None => (Ipv4Addr::LOCALHOST.into(), Port::Usual),
    };
    hosting.listen(ip, port, options.public_url.clone()).map_err(|error| Failure::BadInput(error.to_string()))?;
    hosting.publish(&table);
    let keeper = Keeper::start(options, &table)?;
    invite(&hosting, options, out)?;
    Host { table, hosting, keeper, tasks: Tasks::new(wake) }.serve(&signals, options.json, out)
}

/// So that the guests are told and the race is kept, however the program is asked to stop.
fn catch_stop(signal: Sender<Signal>) -> io::Result<()> {
    let stop = move || _ = signal.send(Signal::Stop);
    // This gives way altogether if any of its signals is ignored, as under `nohup` or in a script's background.
    if ctrlc::try_set_handler(stop.clone()).is_err() {
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGINT, SIGTERM};
            let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
            std::thread::spawn(move || {
                for _ in signals.forever() {
                    stop();
                }
            });
        }
    }
    Ok(())
}

impl Options {
    fn record(&self) -> Result<Record, Failure> {
        let Some(holders) = self.players else {
            return resumed(self.resume.as_deref().expect("clap asks for one of the two"));
        };
        let seed = self.seed.unwrap_or_else(secret_seed);
        let mut setup = self.course.setup(holders.count(), seed)?;
        setup.seats = Seat::all(holders.map(|_| ""), holders);
        Ok(Record::new(setup))
    }
}

fn resumed(path: &Path) -> Result<Record, Failure> {
    let mut record = load(path, save::read)?;
    record.history.seek(record.history.steps().len());
    record.setup.seats =
        record.setup.seats.map(|seat| Seat { holder: seat.computer().map_or(Holder::Guest, Holder::Computer), ..seat });
    Ok(record)
}

fn invite(hosting: &Hosting, options: &Options, out: &mut dyn Write) -> Result<(), Failure> {
    let link = hosting.link().unwrap_or_default();
    if options.json {
        return print_json(out, &json!({ "join": link }));
    }
    writeln!(out, "Join at {link}")?;
    if options.public_url.is_none() && hosting.address().is_some_and(|address| address.ip().is_loopback()) {
        writeln!(out, "Only this computer can reach that. For other devices, add --listen 0.0.0.0:7700")?;
    } else if io::stdout().is_terminal()
        && let Ok(code) = QrCode::new(&link)
    {
        // A terminal is most often light on dark.
        writeln!(out, "{}", code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())?;
    }
    writeln!(out, "Ctrl-C closes the table.")?;
    Ok(out.flush()?)
}

/// Where the race is kept.
enum Keeper {
    File(PathBuf),
    Shelf(Autosave<Record>),
}

impl Keeper {
    /// Another file of that name is set aside, since it may be an earlier race.
    fn start(options: &Options, table: &Table<Record>) -> Result<Self, Failure> {
        let Some(path) = &options.save else {
            return Ok(Self::Shelf(Autosave::start(Shelf::new(&Home::of_user(), Record::KIND), None)));
        };
        safe_write::check_output(path, options.course.files())?;
        // The check fails exactly when both paths lead to one file.
        let is_resumed = safe_write::check_output(path, &options.resume).is_err();
        if !is_resumed && path.metadata().is_ok_and(|file| file.len() > 0) {
            let moved_to = set_aside(path, "earlier")?;
            warn(format_args!("{} was there already, and is now {}", path.display(), moved_to.display()));
        }
        safe_write::write(path, table.record().write())?;
        Ok(Self::File(path.clone()))
    }

    /// A failure does not stop the race, which the next step tries to write again.
    fn keep(&self, table: &Table<Record>) {
        let failure = match self {
            Self::File(path) => safe_write::write(path, table.record().write()).err().map(Into::into),
            Self::Shelf(_) if !table.has_been_played() => None,
            Self::Shelf(autosave) => {
                autosave.write(table.record().clone());
                autosave.take_failure()
            }
        };
        if let Some(failure) = failure {
            warn(format_args!("the race is not saved: {failure}"));
        }
    }

    fn finish(self, table: &Table<Record>) -> Result<(), Failure> {
        match self {
            Self::File(path) => safe_write::write(&path, table.record().write())?,
            Self::Shelf(autosave) => {
                if let Some(file) = autosave.flush().map_err(io::Error::other)? {
                    warn(format_args!("the race is in {}", file.path.display()));
                }
            }
        }
        Ok(())
    }
}

struct Host {
    table: Table<Record>,
    hosting: Hosting,
    keeper: Keeper,
    tasks: Tasks,
}

impl Host {
    /// It sleeps until there is news, and goes on after the race's end until it is stopped.
    fn serve(mut self, signals: &Receiver<Signal>, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
        let mut has_told_end = false;
        loop {
            let revision = self.table.revision();
            self.hosting.play_on(&mut self.table, &self.tasks);
            // First, so that no guest sees a step which a crash could lose.
            if self.table.revision() != revision {
                self.keeper.keep(&self.table);
            }
            self.hosting.publish(&self.table);
            if let Some(crash) = self.tasks.take_crashes().pop() {
                self.keeper.finish(&self.table)?;
                return Err(Failure::BadInput(format!("the computer has met a fault: {crash}")));
            }
            if !has_told_end {
                has_told_end = self.tell_of_any_end(json, out)?;
            }
            if !matches!(signals.recv(), Ok(Signal::News)) {
                return self.keeper.finish(&self.table);
            }
        }
    }

    /// True if the race has ended.
    fn tell_of_any_end(&self, json: bool, out: &mut dyn Write) -> Result<bool, Failure> {
        let record = self.table.record();
        let verdict = record.outcome().map(|outcome| narration::verdict(outcome, record.setup.names()));
        let Some(words) = verdict.or(self.table.limit_message()) else { return Ok(false) };
        if json {
            print_json(out, &json!({ "winner": record.winner().map(Player::number) }))?;
        } else {
            writeln!(out, "{words}")?;
            out.flush()?;
        }
        Ok(true)
    }
}
