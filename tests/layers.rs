//! Imports run downward. `docs/architecture.md` draws the same order.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top. Modules of one rank may not use each other.
const CRATE: &[&str] = &[
    "window",
    "cli",
    "open",
    "app editor",
    "view",
    "maps",
    "computer",
    "files",
    "narration",
    "rules",
    "robogame dastan",
    "widgets",
    "common",
];
const GAME: &[&str] = &["app", "view", "tournament computer", "robots", "files", "narration", "rules"];
const DRAWS: &[&str] = &["window", "app", "editor", "view", "widgets"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    found.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

/// Each source file's module path, and its code without comments.
fn modules() -> Vec<(Vec<String>, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let module = |path: PathBuf| {
        let names = path.strip_prefix(&root).unwrap().with_extension("");
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.starts_with("//!"), "{} does not say what it is for", path.display());
        let code: Vec<&str> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        (names.iter().map(|name| name.to_string_lossy().into_owned()).collect(), code.join("\n"))
    };
    sources(&root).into_iter().map(module).collect()
}

/// The first name after each `prefix`.
fn used<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(prefix).skip(1).filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next())
}

#[track_caller]
fn check(order: &[&str], file: &[String], user: &str, used: &str) {
    let rank = |name: &str| order.iter().position(|rank| rank.split(' ').any(|other| other == name));
    if let (Some(upper), Some(lower)) = (rank(user), rank(used)) {
        assert!(user == used || upper < lower, "{} uses {used}", file.join("/"));
    }
}

#[test]
fn imports_run_downward_and_no_game_uses_another() {
    let modules = modules();
    assert!(modules.len() > 50);
    for (path, code) in &modules {
        for name in used(code, "crate::") {
            check(CRATE, path, &path[0], name);
            let is_game = |name: &str| ["robogame", "dastan"].contains(&name);
            assert!(
                !is_game(name) || is_game(&path[0]) || ["window", "cli", "open"].contains(&&*path[0]),
                "{path:?} uses {name}"
            );
        }
        if let [_, room, ..] = &path[..] {
            used(code, &format!("crate::{}::", path[0])).for_each(|name| check(GAME, path, room, name));
        }
    }
}

#[test]
fn only_screens_know_egui_and_rules_know_no_file_clock_or_thread() {
    for (path, code) in modules() {
        assert!(!code.contains("egui") || path.iter().any(|name| DRAWS.contains(&&**name)), "{path:?} knows egui");
        if path[..path.len() - 1].iter().any(|name| name == "rules") {
            for outside in ["std::fs", "std::time", "std::thread", "rayon", "rand::"] {
                assert!(!code.contains(outside), "{path:?} knows {outside}");
            }
        }
    }
}
