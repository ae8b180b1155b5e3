//! Why a robot cannot play.

use std::io;
use std::path::Path;

use super::kinds::Kind;
use crate::common::text::file_name;
use crate::robogame::confinement::Unproven;

/// In words for the robot's author. Each reads well after the robot's path and a colon.
#[derive(Debug, thiserror::Error)]
pub enum PrepareError {
    #[error("there is no such file, and no built-in robot of that name (predictable, random, greedy, champion)")]
    Missing,
    #[error(
        "this is not a robot; give a .java, .py or .jar file, a program that can be run, or a folder or zip with one"
    )]
    NotARobot,
    #[error("it holds no robot: no class that is a RobotAlgorithm, and no program that says READY")]
    NoRobot,
    #[error("it holds more than one robot ({0}); keep one, or choose its file")]
    SeveralRobots(String),
    #[error(
        "Java robots need a JDK, and none was found. Install one (version 8 or later, for example from adoptium.net), \
         then start RoboRace again. If you have one, put its bin folder on PATH or set JAVA_HOME. A JRE is not enough"
    )]
    NoJdk,
    #[error(
        "Python robots need Python 3.8 or later, and none was found. Install it from python.org, \
         then start RoboRace again. If you have it, put it on PATH or set ROBORACE_PYTHON to its path"
    )]
    NoPython,
    #[error("it does not compile. Mend the first error, and try again:\n{0}")]
    Compile(String),
    #[error("it is a program for another system. Hand in its source, or build it for this one")]
    OtherSystem,
    #[error("it is a script for {0}, which is not installed here")]
    NoInterpreter(String),
    #[error("its files come to more than {0}, which is the limit")]
    TooLarge(&'static str),
    /// A file that could not be read, and that may hold the robot.
    #[error("{file}: {why}")]
    Unread { file: String, why: String },
    /// The same, where that file is the one that the user named.
    #[error("{0}")]
    UnreadItself(String),
    /// This and the next may be the machine's fault, which [`assign_blame`](super::assign_blame) finds out.
    #[error("{why}")]
    Tool { language: Kind, why: String },
    #[error("it could not be copied: {0}")]
    Io(#[from] io::Error),
    #[error("stopped before it was ready")]
    Stopped,
    #[error("this computer could not run our own starter robot either, so no student is to blame: {0}")]
    Machine(String),
    #[error(transparent)]
    Unproven(#[from] Unproven),
}

impl PrepareError {
    /// For showing after the path that was `given`, so that its name is not said twice.
    pub(super) fn after(self, given: &Path) -> Self {
        match self {
            Self::Unread { file, why } if file == file_name(given) => Self::UnreadItself(why),
            other => other,
        }
    }

    /// The cause, if it is that confinement does not work here.
    pub fn unproven(&self) -> Option<&Unproven> {
        if let Self::Unproven(unproven) = self { Some(unproven) } else { None }
    }
}
