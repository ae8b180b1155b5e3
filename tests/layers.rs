//! Imports run downward and never in a circle. `docs/architecture.md` draws the same order.
//!
//! The checks read the source as tokens, so they see grouped imports and macros' bodies, and no comment or string.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use walkdir::WalkDir;

/// From the top. Modules of one rank may not use each other.
const CRATE: &[&str] = &[
    "main bin build lib",
    "doors",
    "window",
    "cli",
    "open",
    "app",
    "race",
    "rules",
    "robogame dastan",
    "widgets",
    "play",
    "store",
    "common",
];
const RACE: &[&str] =
    &["editor", "view", "guests", "look", "cups", "puzzles", "maps", "computer", "files", "narration"];
const ROBOGAME: &[&str] = &[
    "app",
    "view",
    "tournament",
    "submissions",
    "programs",
    "confinement",
    "robots",
    "files",
    "narration",
    "record",
    "rules",
];
const DASTAN: &[&str] = &["app", "view", "computer", "files", "narration", "record", "rules"];

const SCREENS: &[&str] = &["main", "doors", "window", "app", "editor", "view", "widgets"];
const DRAWING: &[&str] = &["egui", "eframe", "egui_extras", "egui_plot", "rfd"];
const NOT_FOR_RULES: &[&str] = &[
    "std::*",
    "std::env",
    "std::fs",
    "std::io",
    "std::net",
    "std::process",
    "std::thread",
    "std::time",
    "jiff",
    "rand",
    "rayon",
    "tempfile",
    "crate::store",
    "crate::common::job",
    "crate::common::text",
    "crate::common::dice::fresh_seed",
];

/// A path such as `std::fs`, as its names.
type Names = Vec<String>;

struct Module {
    /// From the crate's root, without `crate`.
    path: Names,
    /// Every path that its code names. Those within the crate start with `crate`.
    uses: BTreeSet<Names>,
}

impl Module {
    fn read(file: &str, code: &str) -> Self {
        let path: Names = file.split(['/', '\\']).filter(|&name| name != "mod").map(str::to_owned).collect();
        let mut written = Vec::new();
        collect_paths(code.parse().unwrap(), &[], &mut written);
        let mut uses: BTreeSet<Names> = written.iter().map(|names| from_the_root(&path, names)).collect();
        // After `use crate::dastan`, the path `dastan::view` is `crate::dastan::view`.
        for import in uses.clone() {
            for names in written.iter().filter(|names| names.first() == import.last()) {
                uses.insert([&import[..], &names[1..]].concat());
            }
        }
        Self { path, uses }
    }

    fn name(&self) -> String {
        self.path.join("::")
    }

    fn names_any(&self, prefixes: &'static [&str]) -> impl Iterator<Item = &'static str> {
        let is_named = |prefix: &&str| {
            let prefix: Names = prefix.split("::").map(str::to_owned).collect();
            self.uses.iter().any(|used| used.starts_with(&prefix))
        };
        prefixes.iter().copied().filter(is_named)
    }
}

/// Finds each path of two names or more, with `a::{b, c}` as `a::b` and `a::c`. A module of tests is left out.
fn collect_paths(tokens: TokenStream, prefix: &[String], found: &mut Vec<Names>) {
    let mut tokens = tokens.into_iter().peekable();
    while let Some(token) = tokens.next() {
        let first = match token {
            TokenTree::Ident(name) => name.to_string(),
            TokenTree::Punct(mark) if mark.as_char() == '*' && !prefix.is_empty() => "*".to_owned(),
            TokenTree::Group(group) => {
                collect_paths(group.stream(), prefix, found);
                continue;
            }
            TokenTree::Punct(_) | TokenTree::Literal(_) => continue,
        };
        if first == "mod" && tokens.next_if(|next| next.to_string() == "tests").is_some()
            || first == "as" && !prefix.is_empty()
        {
            tokens.next();
            continue;
        }
        let mut path = [prefix, &[first]].concat();
        while tokens.next_if(starts_separator).is_some() {
            match tokens.nth(1) {
                Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Brace => {
                    collect_paths(group.stream(), &path, found);
                }
                Some(name) => path.push(name.to_string()),
                None => {}
            }
        }
        if path.len() > 1 {
            found.push(path);
        }
    }
}

/// Whether it is the first colon of `::`.
fn starts_separator(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Punct(mark) if mark.as_char() == ':' && mark.spacing() == Spacing::Joint)
}

fn from_the_root(module: &[String], written: &[String]) -> Names {
    let mut path = Names::new();
    if written[0] == "self" || written[0] == "super" {
        path.push("crate".to_owned());
        path.extend_from_slice(module);
    }
    for name in written {
        match name.as_str() {
            "self" => {}
            "super" => path.truncate(path.len() - 1),
            _ => path.push(name.clone()),
        }
    }
    path
}

/// For each module, which of its children use which: `a::b::x` using `a::c::y` is `b` using `c`, within `a`.
fn sibling_uses(modules: &[Module]) -> BTreeMap<String, BTreeSet<(&str, &str)>> {
    let mut by_parent: BTreeMap<String, BTreeSet<_>> = BTreeMap::new();
    for module in modules {
        for used in module.uses.iter().filter(|used| used[0] == "crate") {
            let used = &used[1..];
            let shared = module.path.iter().zip(used).take_while(|(own, other)| own == other).count();
            if let (Some(user), Some(sibling)) = (module.path.get(shared), used.get(shared)) {
                by_parent.entry(used[..shared].join("::")).or_default().insert((user.as_str(), sibling.as_str()));
            }
        }
    }
    by_parent
}

fn rank(order: &[&str], name: &str) -> Option<usize> {
    order.iter().position(|rank| rank.split(' ').any(|other| other == name))
}

fn runs_upward(parent: &str, user: &str, used: &str) -> bool {
    let order = match parent {
        "" => CRATE,
        "race" => RACE,
        "robogame" => ROBOGAME,
        "dastan" => DASTAN,
        _ => return false,
    };
    let crosses_games = ["app", "race", "rules"].contains(&user) && ["robogame", "dastan"].contains(&used);
    match (rank(order, user), rank(order, used)) {
        (Some(upper), Some(lower)) => upper >= lower || crosses_games,
        _ => false,
    }
}

fn leads_to(uses: &BTreeSet<(&str, &str)>, from: &str, goal: &str) -> bool {
    let mut seen = BTreeSet::from([from]);
    let mut waiting = vec![from];
    while let Some(at) = waiting.pop() {
        for &(user, used) in uses {
            if user == at && seen.insert(used) {
                waiting.push(used);
            }
        }
    }
    seen.contains(goal)
}

fn breaches(modules: &[Module]) -> Vec<String> {
    let mut breaches = Vec::new();
    for (parent, uses) in sibling_uses(modules) {
        let within = if parent.is_empty() { String::new() } else { format!("in {parent}, ") };
        for &(user, used) in &uses {
            if runs_upward(&parent, user, used) {
                breaches.push(format!("{within}{user} may not use {used}"));
            } else if leads_to(&uses, used, user) {
                breaches.push(format!("{within}{user} uses {used}, which leads back to it"));
            }
        }
    }
    for module in modules {
        if rank(CRATE, &module.path[0]).is_none() {
            breaches.push(format!("{} has no place in the layout", module.name()));
        }
        let mut forbidden = Vec::new();
        if !module.path.iter().any(|name| SCREENS.contains(&name.as_str())) {
            forbidden.extend(module.names_any(DRAWING));
        }
        if module.path.iter().take(2).any(|name| name == "rules") {
            forbidden.extend(module.names_any(NOT_FOR_RULES));
        }
        breaches.extend(forbidden.iter().map(|outside| format!("{} may not know {outside}", module.name())));
    }
    breaches
}

#[test]
fn the_source_keeps_to_the_layout() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut modules = Vec::new();
    for entry in WalkDir::new(&root).into_iter().filter_entry(|entry| entry.file_name() != "tests") {
        let file = entry.unwrap().into_path();
        if file.extension().is_some_and(|extension| extension == "rs") {
            let code = fs::read_to_string(&file).unwrap();
            assert!(code.starts_with("//!"), "{} does not say what it is for", file.display());
            let name = file.strip_prefix(&root).unwrap().with_extension("");
            modules.push(Module::read(name.to_str().unwrap(), &code));
        }
    }
    assert!(sibling_uses(&modules)[""].contains(&("app", "rules")), "the source was not read");
    assert_eq!(breaches(&modules), Vec::<String>::new());
}

#[test]
fn every_way_of_naming_what_is_forbidden_is_caught() {
    for (file, code, breach) in [
        ("rules/game", "use std::{fmt, fs};", "rules::game may not know std::fs"),
        (
            "rules/game",
            "use std::{\n sync::{Arc, Once},\n time::{self as t},\n};",
            "rules::game may not know std::time",
        ),
        ("rules/game", "use {std::{thread::{self}}};", "rules::game may not know std::thread"),
        ("rules/game", "use std::{fmt, *};", "rules::game may not know std::*"),
        ("rules/game", "mod tests {} fn f() { dbg!(::std::env::args()); }", "rules::game may not know std::env"),
        ("dastan/rules/mod", "use crate::common::{dice, job};", "dastan::rules may not know crate::common::job"),
        ("store/home", "use egui::{Ui, vec2};", "store::home may not know egui"),
        ("store/home", "use crate::{common::{dice, grid}, play::seat};", "store may not use play"),
        ("dastan/rules/mod", "use super::{view::{art, board}};", "in dastan, rules may not use view"),
        ("dastan/rules/turn", "fn f() { super::super::super::cli::run() }", "dastan may not use cli"),
        ("race/files/map", "use crate::race; fn f() { race::view::show() }", "in race, files may not use view"),
        ("robogame/robots/log", "use crate::robogame::programs::Source;", "in robogame, robots may not use programs"),
        ("robogame/app", "use crate::dastan::rules;", "robogame may not use dastan"),
        ("race/narration", "use crate::dastan::rules;", "race may not use dastan"),
        ("helpers", "", "helpers has no place in the layout"),
    ] {
        assert_eq!(breaches(&[Module::read(file, code)]), [breach], "{code}");
    }
}

#[test]
fn a_circle_is_caught_at_any_depth() {
    let modules = [("a", "use super::b::B;"), ("b/inner", "use crate::store::c;"), ("c", "use super::{a, d};")]
        .map(|(file, code)| Module::read(&format!("store/{file}"), code));
    let expected = ["a uses b", "b uses c", "c uses a"].map(|step| format!("in store, {step}, which leads back to it"));
    assert_eq!(breaches(&modules), expected);
    assert!(breaches(&modules[..2]).is_empty());
}

#[test]
fn comments_strings_new_names_and_tests_are_no_imports() {
    let code = r#"
        use std::{fmt as fs}; // std::fs
        const NOTE: &str = "crate::window";
        mod tests { use std::time::Instant; }
    "#;
    assert_eq!(breaches(&[Module::read("rules/game", code)]), Vec::<String>::new());
}
