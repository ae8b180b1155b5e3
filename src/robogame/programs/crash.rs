//! What the last lines of a robot's log say about its end.

use std::path::Path;

use super::kits::is_library_file;

/// A stack trace and its causes fit in this many lines. What the robot printed before them is no evidence.
const REPORT_LINES: usize = 24;

/// What Python, Java and the shell print when confinement refuses something, with our advice. The first fit is given.
const REFUSALS: [(&[&str], &str); 7] = [
    (
        &["socket.py\"", "urlopen error", "java.net.socket", "java.net.connect", "java.net.unknownhost", "/dev/tcp/"],
        "A robot cannot use the network, so put what it needs in its own folder",
    ),
    (&["file too large", "sigxfsz", "file size limit"], "A robot can write no file of over 16 MiB"),
    (
        &["start new thread", "native thread", "resource temporarily unavailable", "cannot fork"],
        "A robot can have no more than 128 threads and processes",
    ),
    (&["too many open files"], "A robot can have no more than 256 files open, so close each after use"),
    (
        &[
            "permission denied",
            "access is denied",
            "accessdenied",
            "operation not permitted",
            "function not implemented",
        ],
        "A robot can use only the files in its own folder, and cannot reach other programs. \
         Put its files there, and open them by name, as in \"plan.txt\"",
    ),
    (
        &["filenotfound", "nosuchfile", "no such file"],
        "A robot runs in a fresh copy of its own folder, or of its file and the files that its code names. \
         It finds nothing else, no hidden file, and nothing from an earlier match",
    ),
    (
        &["modulenotfounderror"],
        "A robot can import the packages that are installed here, and its own modules. \
         If it is given as one file, those are only the ones that its code imports",
    ),
];

/// Advice, with no full stop, for a confined robot that failed: from how it `ended`, and the end of its log.
pub fn advice(ended: &str, last_words: &[String]) -> Option<&'static str> {
    let report = (last_words[last_words.len().saturating_sub(REPORT_LINES)..].concat() + ended).to_lowercase();
    let fits = |signs: &[&str]| signs.iter().any(|sign| report.contains(sign));
    REFUSALS.iter().find(|(signs, _)| fits(signs)).map(|&(_, advice)| advice)
}

pub fn ran_out_of_memory(lines: &[String]) -> bool {
    lines.iter().any(|line| line.starts_with("MemoryError") || line.contains("OutOfMemoryError: Java heap"))
}

/// The student's own file and line that is nearest to the fault, such as "MyRobot.java, line 4".
pub fn own_line(lines: &[String]) -> Option<String> {
    let is_own = |(file, number): &(&str, &str)| !is_library_file(Path::new(file)) && number.parse::<u32>().is_ok();
    // Java lists the nearest call first, and Python last.
    let since_cause = &lines[lines.iter().rposition(|line| line.starts_with("Caused by")).unwrap_or(0)..];
    let java = since_cause.iter().filter_map(|line| java_frame(line)).find(is_own);
    let (file, number) = java.or_else(|| lines.iter().filter_map(|line| python_frame(line)).rfind(is_own))?;
    Some(format!("{file}, line {number}"))
}

fn java_frame(line: &str) -> Option<(&str, &str)> {
    let (method, place) = line.trim().strip_prefix("at ")?.strip_suffix(')')?.rsplit_once('(')?;
    let is_javas_own = ["java.", "jdk.", "sun."].iter().any(|package| method.starts_with(package));
    if is_javas_own { None } else { place.split_once(':') }
}

fn python_frame(line: &str) -> Option<(&str, &str)> {
    let (path, rest) = line.trim().strip_prefix("File \"")?.split_once("\", line ")?;
    if is_pythons_own(path) {
        return None;
    }
    Some((path.rsplit(['/', '\\']).next()?, rest.split(',').next()?))
}

/// A student may have a `lib` folder too, but the log gives their files by relative paths.
fn is_pythons_own(path: &str) -> bool {
    let is_absolute = path.starts_with(['/', '\\']) || path.contains(":\\");
    // On Windows it is `Lib` or `lib`, by Python's version.
    let is_in_a_library = path.contains("/lib/python") || path.to_lowercase().contains("\\lib\\");
    path.contains('<') || (is_absolute && is_in_a_library)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_students_own_line_is_found_past_the_libraries_and_the_kit() {
        let place = |log: &str| own_line(&log.lines().map(str::to_owned).collect::<Vec<_>>());
        let java = "Oops\n  at java.base/java.util.List.get(List.java:9)\n  at Plan.next(Plan.java:6)\n  at Zed.getMove(Zed.java:3)";
        assert_eq!(place(java).unwrap(), "Plan.java, line 6");
        let python = "  File \"/k/robogame.py\", line 9, in run\n  File \"C:\\me\\bo.py\", line 12, in get_move\n  \
                      File \"/usr/lib/python3.11/random.py\", line 3, in choice\nIndexError";
        assert_eq!(place(python).unwrap(), "bo.py, line 12");
        assert_eq!(place("index out of range"), None);
    }

    #[test]
    fn pythons_library_is_told_from_a_students_on_windows() {
        for library in [r"C:\Python38\lib\random.py", r"C:\Python312\Lib\random.py"] {
            let frames = [r"bot\Lib\plan.py", library].map(|path| format!("  File \"{path}\", line 7, in choose"));
            assert_eq!(own_line(&frames).unwrap(), "plan.py, line 7");
        }
    }
}
