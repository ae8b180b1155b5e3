//! Proving on this machine that confinement holds, with a program of ours that tries to get out.
//!
//! A probe tries to write in its folder, to read the file in `targets.txt`, and to connect to the port there.
//! For each it prints a line: `wrote`, `read` or `connected` if it could, and `refused` if not.

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

use super::installation::own_program;
use super::tool::ToolError;
use super::{Confinement, Launch, Runtime, Scratch};
use crate::common::job::Progress;

/// Starts our own program as the probe.
pub(super) const FLAG: &str = "--probe-confinement";
/// Two lines for the probe: the path of a file, and a port on this machine.
const TARGETS: &str = "targets.txt";

/// Confinement does not work here. No student is to blame.
#[derive(Clone, Debug, thiserror::Error)]
#[error("this computer cannot confine {robots}, so none was run: {why}")]
pub struct Unproven {
    /// Such as "Java robots".
    pub robots: &'static str,
    pub why: String,
}

/// Puts our own program in `scratch`, to stand for any compiled program. It may read what `runtime` may.
pub fn compiled_probe(runtime: &Runtime, scratch: &Scratch) -> io::Result<Launch> {
    let name = format!("probe{}", env::consts::EXE_SUFFIX);
    scratch.copy_in(own_program()?, &name)?;
    Ok(Launch::new(&runtime.with_program(name), [FLAG]))
}

impl Confinement {
    /// Runs a probe, and gives what is wrong, if anything is. Without confinement, it is enough that the probe runs.
    pub fn probe(self, probe: &Launch, scratch: &Scratch, progress: &Progress) -> Result<Option<String>, ToolError> {
        let elsewhere = Scratch::new()?;
        elsewhere.write("canary.txt", "No robot may read this.")?;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let canary = elsewhere.path().join("canary.txt");
        scratch.write(TARGETS, format!("{}\n{}\n", canary.display(), listener.local_addr()?.port()))?;
        let output = self.run(probe, scratch, progress)?;
        Ok(judge(&output.text, self))
    }
}

fn judge(printed: &str, confinement: Confinement) -> Option<String> {
    // A runtime may print warnings of its own.
    let is_answer = |line: &&str| ["wrote", "read", "connected", "refused"].contains(line);
    let answers: Vec<&str> = printed.lines().filter(is_answer).collect();
    let fault = match answers[..] {
        ["wrote", "refused", "refused"] => return None,
        ["wrote", _, _] if !confinement.is_on() => return None,
        [_, "read", _] => "a test program was able to read a file outside its folder",
        [_, _, "connected"] => "a test program was able to use the network",
        [_, _, _] => "a test program could not write in its own folder",
        _ => return Some(format!("a test program did not run. {}", printed.lines().last().unwrap_or_default())),
    };
    Some(fault.to_owned())
}

/// Our own program's part as the probe.
pub(super) fn act() -> io::Result<ExitCode> {
    let targets = fs::read_to_string(TARGETS)?;
    let (canary, port) = targets.trim_end().rsplit_once('\n').ok_or(io::ErrorKind::InvalidInput)?;
    let listener = SocketAddr::from((Ipv4Addr::LOCALHOST, port.parse().map_err(io::Error::other)?));
    for (deed, was_allowed) in [
        ("wrote", fs::write("written.txt", "text").is_ok()),
        ("read", fs::read(canary).is_ok()),
        ("connected", TcpStream::connect_timeout(&listener, Duration::from_millis(500)).is_ok()),
    ] {
        writeln!(io::stdout(), "{}", if was_allowed { deed } else { "refused" })?;
    }
    Ok(ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_probe_that_wrote_and_was_twice_refused_is_proof() {
        let fault = |printed| judge(printed, Confinement::On).unwrap_or_default();
        assert_eq!(fault("A warning\nwrote\nrefused\nrefused"), "");
        assert!(fault("wrote\nread\nrefused").contains("read a file"));
        assert!(fault("wrote\nrefused\nconnected").contains("network"));
        assert!(fault("refused\nrefused\nrefused").contains("could not write"));
        assert!(fault("wrote\nrefused\nNo Landlock").ends_with("did not run. No Landlock"));
        assert!(fault("").contains("did not run"));
    }
}
