//! Telling a student what confinement refused, from what their language printed about it.

/// A stack trace and its causes fit in this many lines. What the robot printed before them is no evidence.
const REPORT_LINES: usize = 24;

/// What Python, Java and the shell print for each kind of refusal, with the advice for it. The first that fits is given.
const KINDS: [(&[&str], &str); 7] = [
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

/// For a program that failed: how it `ended`, and the end of its log. The advice has no full stop.
pub fn advice(ended: &str, last_words: &[String]) -> Option<&'static str> {
    let report = (last_words[last_words.len().saturating_sub(REPORT_LINES)..].concat() + ended).to_lowercase();
    let fits = |signs: &[&str]| signs.iter().any(|sign| report.contains(sign));
    KINDS.iter().find(|(signs, _)| fits(signs)).map(|&(_, advice)| advice)
}
