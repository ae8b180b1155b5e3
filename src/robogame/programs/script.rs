//! Robots that begin with `#!`. The system's own complaints about them name the wrong cause, so we look first.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::finding::is_executable;
use crate::common::words::printable;

/// No system reads more of that line.
const LONGEST_LINE: u64 = 256;
const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Debug, thiserror::Error)]
pub enum ScriptFault {
    #[error("it is a script with Windows line ends (CRLF), which spoil its #! line. Save it with Unix line ends (LF)")]
    WindowsLineEnds,
    #[error("it is a script with a byte order mark before its #! line. Save it as UTF-8 without one")]
    ByteOrderMark,
    #[error("it is a script that lacks its run bit. Give it one with chmod +x")]
    NoRunBit,
    #[error("it is a script for {0}, which is not installed here")]
    NoInterpreter(String),
    #[error("it is a script with a #! line, which Windows cannot run. Give a .py, .java, .jar, .exe or .bat file")]
    OnWindows,
}

/// With any carriage return and byte order mark, if it is a `#!` line.
fn first_line(path: &Path) -> Option<String> {
    let mut start = Vec::new();
    // Opening a pipe would wait for ever.
    File::open(Some(path).filter(|path| path.is_file())?).ok()?.take(LONGEST_LINE).read_to_end(&mut start).ok()?;
    let line = String::from_utf8_lossy(&start).split('\n').next()?.to_owned();
    line.trim_start_matches(BYTE_ORDER_MARK).starts_with("#!").then_some(line)
}

pub fn is_script(path: &Path) -> bool {
    first_line(path).is_some()
}

/// Passes any file that is not a script.
pub fn check(path: &Path) -> Result<(), ScriptFault> {
    let Some(line) = first_line(path) else { return Ok(()) };
    if cfg!(windows) {
        return Err(ScriptFault::OnWindows);
    }
    let command = line.strip_prefix("#!").ok_or(ScriptFault::ByteOrderMark)?;
    if line.ends_with('\r') {
        return Err(ScriptFault::WindowsLineEnds);
    }
    if !is_executable(path) {
        return Err(ScriptFault::NoRunBit);
    }
    match command.split_whitespace().next() {
        Some(interpreter) if interpreter.starts_with('/') && !Path::new(interpreter).exists() => {
            Err(ScriptFault::NoInterpreter(printable(interpreter)))
        }
        _ => Ok(()),
    }
}
