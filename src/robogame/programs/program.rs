//! A student's robot, built and ready to start in a fresh copy of its own for each match.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::conversation::Conversation;
use super::error::PrepareError;
use super::kinds::{self, Kind, with_slashes};
use super::kits::Language;
use super::pipes::Pipes;
use super::snapshot::{OwnFile, Part};
use super::toolchain::Workshop;
use super::work::Work;
use super::{entry, java, lone_file, python};
use crate::common::dice::digest;
use crate::common::job::Progress;
use crate::common::words::printable;
use crate::robogame::confinement::{Confinement, Launch, Scratch};
use crate::robogame::record::Setup;
use crate::robogame::robots::{Briefing, Driver, External, Halt, Limits, Log};
use crate::robogame::rules::{Level, Seat};

/// The folder of a scratch that holds the student's files. `start.py` knows it too.
const WORK: &str = "work";

pub struct Program {
    kind: Kind,
    confinement: Confinement,
    launch: Launch,
    /// Each place in a match's scratch folder, with the file that is copied there.
    files: BTreeMap<PathBuf, PathBuf>,
    empty_folders: Vec<PathBuf>,
    fingerprint: u64,
    /// The folders that those files are in.
    _snapshot: Scratch,
    _built: Scratch,
}

impl Program {
    /// From a file, a folder or an archive.
    pub fn of_path(given: &Path, workshop: Workshop) -> Result<Self, PrepareError> {
        let workshop = Workshop { private: &[given.to_owned()], ..workshop };
        let build = |work: Work| Self::build(&work, entry::choose(&work, &HashSet::new())?.file, workshop);
        lone_file::read(given, workshop).and_then(build).map_err(|error| assign_blame(error, workshop).after(given))
    }

    pub fn build(work: &Work, main: usize, workshop: Workshop) -> Result<Self, PrepareError> {
        let file = work.file(main);
        if !file.kind.can_run() {
            return Err(PrepareError::NotARobot);
        }
        let mut runtime = workshop.toolchain(file.kind)?.runtime.kept_from(workshop.private);
        // It starts in its own file's folder, where its data is.
        let robot = Path::new(WORK).join(&file.part.place);
        let folder = robot.parent().unwrap_or(&robot).to_owned();
        let top: PathBuf = folder.iter().map(|_| "..").collect();
        let mut files = copies(work, main, &folder);
        let built = Scratch::new()?;
        let arguments = match file.kind {
            Kind::Python => python::set_up(work, main, &robot, &top, &built, workshop)?,
            Kind::Java => [java::options(&top), java::compile(work, main, &top, &built, workshop)?].concat(),
            Kind::Jar => {
                files.insert(folder.join(java::JAR), file.copy.clone());
                [java::options(&top), vec!["-jar".into(), java::JAR.into()]].concat()
            }
            _ => {
                check_it_can_start(file)?;
                runtime.program.clone_from(&robot);
                Vec::new()
            }
        };
        for made in walkdir::WalkDir::new(built.path()).into_iter().flatten().filter(|it| it.file_type().is_file()) {
            let place = made.path().strip_prefix(built.path()).unwrap_or(made.path());
            // Beside what it made, javac's folder holds our tools and the sources.
            if file.kind != Kind::Java || place.starts_with("classes") || place.starts_with("jars") {
                files.insert(place.to_owned(), made.path().to_owned());
            }
        }
        let empty_folders = work.snapshot.empty_folders.iter().map(|place| Path::new(WORK).join(place)).collect();
        Ok(Self {
            kind: file.kind,
            confinement: workshop.confinement,
            launch: Launch { runtime, arguments, folder },
            files,
            empty_folders,
            fingerprint: digest(work.snapshot.fingerprint(), with_slashes(&file.part.place).bytes()),
            _snapshot: work.snapshot.scratch.clone(),
            _built: built,
        })
    }

    fn spawn(&self, limits: &Limits, log: &Log, progress: &Progress) -> io::Result<Pipes> {
        let scratch = Scratch::new()?;
        log.leave_out(&scratch.path().join(WORK));
        log.leave_out(scratch.path());
        for (place, original) in &self.files {
            scratch.copy_in(original, place)?;
        }
        for folder in &self.empty_folders {
            fs::create_dir_all(scratch.path().join(folder))?;
        }
        let mut launch = self.launch.clone();
        if matches!(self.kind, Kind::Java | Kind::Jar) {
            launch.arguments.insert(0, java::heap_option(limits.memory_mb).into());
        }
        Pipes::spawn(self.confinement, &launch, scratch, limits.memory_mb, log, progress)
    }

    fn converse(&self, briefing: &Briefing, limits: &Limits, log: &Log, progress: &Progress) -> Conversation {
        Conversation::open(|| self.spawn(limits, log, progress), briefing, limits, log, progress, self.confinement)
    }
}

/// The system's own complaints about a script or a compiled program name the wrong cause, so we look first.
fn check_it_can_start(file: &OwnFile) -> Result<(), PrepareError> {
    if !kinds::is_for_this_system(&file.part.place, &file.copy) {
        return Err(PrepareError::OtherSystem);
    }
    let start = kinds::first_bytes(&file.copy, 256)?;
    match String::from_utf8_lossy(&start).strip_prefix("#!").and_then(|line| line.split_whitespace().next()) {
        Some(interpreter) if !Path::new(interpreter).exists() => {
            Err(PrepareError::NoInterpreter(printable(interpreter)))
        }
        _ => Ok(()),
    }
}

/// The student's files. An IDE starts a robot in its project's folder, so what lies in the folders above the robot's own
/// is copied beside it too.
fn copies(work: &Work, main: usize, start: &Path) -> BTreeMap<PathBuf, PathBuf> {
    let in_scratch = |part: &Part| Path::new(WORK).join(&part.place);
    let mut files: BTreeMap<_, _> =
        work.snapshot.files.iter().map(|it| (in_scratch(&it.part), it.copy.clone())).collect();
    let named = work.paths_in(&work.code_of(main));
    for above in start.ancestors().skip(1).filter(|folder| folder.starts_with(WORK)) {
        for file in work.snapshot.files.iter().filter(|file| !file.kind.is_source()) {
            let whole = in_scratch(&file.part);
            let Ok(place) = whole.strip_prefix(above) else { continue };
            let top = place.iter().next().unwrap_or_default().to_string_lossy();
            let is_wanted = named.contains(&*top) || (file.kind == Kind::Data && whole.parent() == Some(above));
            let beside = start.join(place);
            let is_taken = beside.ancestors().any(|it| files.contains_key(it))
                || files.range(beside.clone()..).next().is_some_and(|(other, _)| other.starts_with(&beside));
            if is_wanted && !is_taken {
                files.insert(beside, file.copy.clone());
            }
        }
    }
    files
}

impl External for Program {
    fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    fn await_debugger(&mut self, port: u16) -> bool {
        let is_java = matches!(self.kind, Kind::Java | Kind::Jar);
        if is_java {
            let agent = format!("-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=127.0.0.1:{port}");
            self.launch.arguments.insert(0, agent.into());
            self.unconfine();
        }
        is_java
    }

    fn unconfine(&mut self) {
        self.confinement = Confinement::Off;
    }

    fn start(&self, briefing: &Briefing, limits: &Limits, log: &Log, progress: &Progress) -> Box<dyn Driver> {
        let kind = self.kind;
        let confinement = self.confinement;
        let watched = progress.clone();
        let control = move || starters_fault(kind, Workshop::new(confinement, &watched));
        Box::new(self.converse(briefing, limits, log, progress).with_control(control))
    }
}

/// A failure is the machine's only if our own starter meets it too.
pub fn assign_blame(error: PrepareError, workshop: Workshop) -> PrepareError {
    let fault = match &error {
        PrepareError::Tool { language, .. } => starters_fault(*language, workshop),
        PrepareError::Io(_) | PrepareError::Unread { .. } => {
            write_starter(Language::Java).err().map(|error| error.to_string())
        }
        _ => None,
    };
    fault.map_or(error, PrepareError::Machine)
}

/// Why our own robot of that kind cannot get ready just now, if it cannot. The probe stands in where there is no starter.
fn starters_fault(kind: Kind, workshop: Workshop) -> Option<String> {
    let tried = match kind {
        Kind::Java => try_starter(Language::Java, workshop),
        Kind::Python => try_starter(Language::Python, workshop),
        other => workshop.set_up(other).map(drop),
    };
    match tried {
        Err(_) if workshop.progress.is_cancelled() => None,
        Err(PrepareError::Machine(why)) => Some(why),
        tried => tried.err().map(|error| error.to_string()),
    }
}

fn try_starter(language: Language, workshop: Workshop) -> Result<(), PrepareError> {
    let (_scratch, robot) = write_starter(language)?;
    let program = Program::build(&Work::read(&[Part::of(&robot)], workshop)?, 0, workshop)?;
    let briefing = Briefing::new(&Setup::of_level(Level::One, 1, 1), Seat::Blue, 1);
    let limits = Limits::default();
    match program.converse(&briefing, &limits, &Log::with_room(limits.log_bytes), workshop.progress).get_ready() {
        Err(Halt::Retired(_, why) | Halt::Machine(why)) => Err(PrepareError::Machine(format!("it {why}"))),
        Ok(()) | Err(Halt::Stopped) => Ok(()),
    }
}

fn write_starter(language: Language) -> io::Result<(Scratch, PathBuf)> {
    let scratch = Scratch::new()?;
    let robot = language.write_starter(scratch.path()).map_err(io::Error::other)?;
    Ok((scratch, robot))
}
