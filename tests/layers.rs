//! Imports run downward. `docs/architecture.md` draws the same order.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top. Modules of one rank may not use each other.
const CRATE: &[&str] =
    &["window", "cli", "open", "app", "race", "rules", "robogame dastan", "widgets", "play", "store", "common"];
const GAME: &[&str] = &["app", "view", "tournament computer", "robots", "files", "narration", "record", "rules"];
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

/// The paths from the crate's root that a module's code names, whether through `crate::` or `super::`.
fn used(module: &[String], code: &str) -> Vec<Vec<String>> {
    let module: Vec<&str> = module.iter().map(String::as_str).filter(|&name| name != "mod").collect();
    let code = code.split("mod tests").next().unwrap();
    let is_in_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let mut paths = Vec::new();
    for (at, start) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        if code[..at].ends_with(is_in_path) {
            continue;
        }
        let written = code[at..].split(|c| !is_in_path(c)).next().unwrap();
        let group = code[at + written.len()..].strip_prefix('{').and_then(|rest| rest.split('}').next());
        let depth = if start == "crate::" { 0 } else { module.len() - written.matches("super::").count() };
        for ending in group.unwrap_or_default().split(',') {
            let names = written.split("::").chain(ending.trim().split("::"));
            let below = names.filter(|name| !["crate", "super", ""].contains(name));
            paths.push(module[..depth].iter().copied().chain(below).map(str::to_owned).collect());
        }
    }
    paths.into_iter().filter(|path: &Vec<String>| !path.is_empty()).collect()
}

#[test]
fn every_way_of_naming_a_module_is_seen() {
    let module = ["dastan", "rules", "mod"].map(String::from);
    let found = used(&module, "use crate::{app, view::x}; super::super::cli::run(); super::view::y");
    assert_eq!(
        found.iter().map(|path| path.join("/")).collect::<Vec<_>>(),
        ["app", "view/x", "cli/run", "dastan/view/y"]
    );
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
        for used in used(path, code) {
            let name = &*used[0];
            check(CRATE, path, &path[0], name);
            let is_game = |name: &str| ["robogame", "dastan"].contains(&name);
            assert!(
                !is_game(name) || is_game(&path[0]) || ["window", "cli", "open"].contains(&&*path[0]),
                "{path:?} uses {name}"
            );
            if let ([game, room, ..], [_, other, ..]) = (&path[..], &used[..])
                && is_game(game)
                && game == name
            {
                check(GAME, path, room, other);
            }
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
