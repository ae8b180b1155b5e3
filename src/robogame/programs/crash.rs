//! What the last lines of a robot's log say about its end.

use std::path::Path;

use super::kits::is_library_file;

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
    let is_pythons_own = ["<", "/lib/python", "\\Lib\\"].iter().any(|sign| path.contains(sign));
    if is_pythons_own {
        return None;
    }
    Some((path.rsplit(['/', '\\']).next()?, rest.split(',').next()?))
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
}
