//! What builds and runs each kind of robot on this machine. Each is found and proved once, before any student's work.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex};
use std::time::{Duration, Instant};
use std::{env, fs, io};

use super::error::PrepareError;
use super::kinds::Kind;
use super::kits::{DataFile, data_files};
use crate::common::job::Progress;
use crate::common::sync::lock;
use crate::robogame::confinement::{self, Confinement, HOME_FOLDER, Launch, Output, Runtime, Scratch, Unproven};

const JAVA_TOOLS: &[DataFile] =
    data_files!("launcher": "Compile.java", "Outline.java", "Probe.java", "Sources.java", "Survey.java");
const PYTHON_TOOLS: &[DataFile] = data_files!("launcher": "probe.py", "survey.py");
/// A tournament runs a JVM for each robot on each core, so each is kept to one collector thread and no stray files.
pub const JAVA_OPTIONS: [&str; 2] = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];
/// A short job is done sooner without the optimising compiler. Errors are in English, as the rest of the report is.
const OPTIONS_FOR_JAVA_TOOLS: [&str; 4] =
    ["-XX:TieredStopAtLevel=1", "-Xmx768m", "-Duser.language=en", "-Dfile.encoding=UTF-8"];

/// The conditions under which robots are built.
#[derive(Clone, Copy)]
pub struct Workshop<'a> {
    pub confinement: Confinement,
    pub progress: &'a Progress,
    /// Where the students' work lies. No robot may read a folder that holds it.
    pub private: &'a [PathBuf],
}

pub struct Toolchain {
    pub runtime: Runtime,
    language: Kind,
    tools: Tools,
}

/// Our own tools in one language, each with its file's name.
type Tools = Vec<(OsString, Vec<u8>)>;

enum Proof {
    Passed(Arc<Toolchain>),
    Failed(Unproven, Instant),
}

impl<'a> Workshop<'a> {
    pub fn new(confinement: Confinement, progress: &'a Progress) -> Self {
        Self { confinement, progress, private: &[] }
    }

    pub(super) fn toolchain(self, language: Kind) -> Result<Arc<Toolchain>, PrepareError> {
        /// Long enough that a roster does not try again for each student.
        const BELIEVE_A_FAILURE_FOR: Duration = Duration::from_secs(30);
        static PROOFS: LazyLock<Mutex<HashMap<(Kind, Confinement), Proof>>> = LazyLock::new(Mutex::default);
        let mut proofs = lock(&PROOFS);
        let key = (language, self.confinement);
        match proofs.get(&key) {
            Some(Proof::Passed(toolchain)) => return Ok(Arc::clone(toolchain)),
            Some(Proof::Failed(why, when)) if when.elapsed() < BELIEVE_A_FAILURE_FOR => return Err(why.clone().into()),
            _ => {}
        }
        let tried = self.set_up(language).map(Arc::new);
        let proof = match &tried {
            Ok(toolchain) => Proof::Passed(Arc::clone(toolchain)),
            Err(PrepareError::Unproven(why)) => Proof::Failed(why.clone(), Instant::now()),
            Err(_) => return tried,
        };
        proofs.insert(key, proof);
        tried
    }

    /// Finds the toolchain afresh, and has the probe try it.
    pub(super) fn set_up(self, language: Kind) -> Result<Toolchain, PrepareError> {
        let (runtime, robots) = match language {
            Kind::Java => (Runtime::java(self.progress).filter(has_javac).ok_or(PrepareError::NoJdk)?, "Java robots"),
            Kind::Jar => (Runtime::java(self.progress).ok_or(PrepareError::NoJdk)?, "Java robots"),
            Kind::Python => (Runtime::python(self.progress).ok_or(PrepareError::NoPython)?, "Python robots"),
            Kind::Script => (Runtime::for_scripts(self.progress), "robots"),
            _ => (Runtime::of_program(""), "robots"),
        };
        let language = if language == Kind::Jar && has_javac(&runtime) { Kind::Java } else { language };
        let mut toolchain = Toolchain { runtime, language, tools: Vec::new() };
        let mut tried = self.prove(&mut toolchain);
        let is_refused = tried.is_err() && self.confinement.is_on() && !self.progress.is_cancelled();
        if is_refused && toolchain.runtime.kept_from(self.private).open_up() {
            tried = self.prove(&mut toolchain);
        }
        match tried.map_err(|error| error.to_string()) {
            Ok(()) => Ok(toolchain),
            Err(_) if self.progress.is_cancelled() => Err(PrepareError::Stopped),
            Err(why) if self.confinement.is_on() => Err(Unproven { robots, why }.into()),
            Err(why) => Err(PrepareError::Machine(why)),
        }
    }

    fn prove(self, toolchain: &mut Toolchain) -> Result<(), Box<dyn std::error::Error>> {
        let scratch = Scratch::new()?;
        let probe = match toolchain.language {
            Kind::Java => {
                toolchain.tools = self.compile_java_tools(&toolchain.runtime)?;
                toolchain.tool("Probe", &scratch)?
            }
            Kind::Python => {
                toolchain.tools = PYTHON_TOOLS.iter().map(|file| (file.name.into(), file.text.into())).collect();
                toolchain.tool("probe.py", &scratch)?
            }
            _ => confinement::compiled_probe(&toolchain.runtime, &scratch)?,
        };
        match self.confinement.probe(&probe, &scratch, self.progress)? {
            Some(fault) => Err(fault.into()),
            None => Ok(()),
        }
    }

    fn compile_java_tools(self, java: &Runtime) -> Result<Tools, Box<dyn std::error::Error>> {
        let scratch = Scratch::new()?;
        let classes = scratch.path().join("classes");
        fs::create_dir(&classes)?;
        let mut launch = Launch::new(&java.with_program(javac(java)), ["-proc:none", "-d", "classes", "-cp"]);
        launch.arguments.push(tools_class_path(java)?);
        launch.arguments.extend(JAVA_OPTIONS.iter().chain(&OPTIONS_FOR_JAVA_TOOLS).map(|it| format!("-J{it}").into()));
        for DataFile { name, text } in JAVA_TOOLS {
            scratch.write(name, text)?;
            launch.arguments.push(name.into());
        }
        let output = self.confinement.run(&launch, &scratch, self.progress)?;
        if output.status != Some(0) {
            return Err(format!("javac did not run. {}", output.text.lines().next().unwrap_or_default()).into());
        }
        let mut tools = Tools::new();
        for class in fs::read_dir(classes)? {
            let class = class?;
            tools.push((class.file_name(), fs::read(class.path())?));
        }
        Ok(tools)
    }

    /// Runs one of our tools in `scratch`, on sources that are each given with their place.
    pub(super) fn run_tool(
        self,
        language: Kind,
        words: &[&str],
        sources: &[(String, Vec<u8>)],
        scratch: &Scratch,
    ) -> Result<Output, PrepareError> {
        let places: Vec<String> = sources.iter().map(|(place, _)| place.replace(char::is_control, " ")).collect();
        scratch.write("places.txt", places.join("\n"))?;
        for (number, (_, text)) in sources.iter().enumerate() {
            scratch.write(format!("sources/{number}"), text)?;
        }
        let mut launch = self.toolchain(language)?.tool(words[0], scratch)?;
        launch.arguments.extend(words[1..].iter().map(OsString::from));
        self.confinement.run(&launch, scratch, self.progress).map_err(|error| match error {
            confinement::ToolError::Stopped => PrepareError::Stopped,
            other => PrepareError::Tool { language, why: other.to_string() },
        })
    }
}

impl Toolchain {
    fn tool(&self, name: &str, scratch: &Scratch) -> io::Result<Launch> {
        for (file, contents) in &self.tools {
            scratch.write(file, contents)?;
        }
        if self.language == Kind::Python {
            return Ok(Launch::new(&self.runtime, ["-I", name]));
        }
        let mut launch = Launch::new(&self.runtime, JAVA_OPTIONS.iter().chain(&OPTIONS_FOR_JAVA_TOOLS));
        launch.arguments.push(format!("-Djava.io.tmpdir={HOME_FOLDER}").into());
        launch.arguments.extend(["-cp".into(), tools_class_path(&self.runtime)?, name.into()]);
        Ok(launch)
    }
}

fn javac(java: &Runtime) -> PathBuf {
    java.program.with_file_name(format!("javac{}", env::consts::EXE_SUFFIX))
}

fn has_javac(java: &Runtime) -> bool {
    javac(java).is_file()
}

/// Java 8 keeps its compiler in a jar.
fn tools_class_path(java: &Runtime) -> io::Result<OsString> {
    let jar = java.program.ancestors().nth(2).map(|home| home.join("lib").join("tools.jar"));
    env::join_paths([PathBuf::from(".")].into_iter().chain(jar.filter(|jar| jar.is_file()))).map_err(io::Error::other)
}
