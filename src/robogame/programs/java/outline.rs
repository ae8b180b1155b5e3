//! The little that must be known of a Java source before the compiler sees it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::common::text::file_stem;

pub struct Outline {
    pub path: PathBuf,
    pub text: String,
    pub package: Option<String>,
    /// Those at the top level.
    pub types: Vec<Declaration>,
    /// The names in its code, and those in its strings, by which a class may be loaded too.
    pub names: HashSet<String>,
    pub quoted_names: HashSet<String>,
}

pub struct Declaration {
    pub name: String,
    is_public: bool,
    pub is_concrete: bool,
    /// What it extends or implements, without packages.
    pub parents: Vec<String>,
}

impl Outline {
    pub fn of(path: &Path, text: String) -> Self {
        let (code, strings) = code_and_strings(&text);
        let top = outside_brackets(&code);
        let statements: Vec<Vec<&str>> = top.split([';', '{']).map(|part| words(part, ".").collect()).collect();
        let package = statements.iter().find_map(|words| Some(words.strip_prefix(&["package"])?.concat()));
        let names = |text| words(text, "").map(str::to_owned).collect();
        Self {
            path: path.to_owned(),
            package,
            types: statements.iter().filter_map(|words| Declaration::of(words)).collect(),
            names: names(&code),
            quoted_names: names(&strings),
            text,
        }
    }

    /// The type that its file must be named after: the public one, or else the first.
    pub fn primary(&self) -> String {
        let primary = self.types.iter().find(|declared| declared.is_public).or(self.types.first());
        primary.map_or_else(|| file_stem(&self.path), |declared| declared.name.clone())
    }

    pub fn declares(&self, name: &str) -> bool {
        self.types.iter().any(|declared| declared.name == name)
    }

    pub fn is_named_properly(&self) -> bool {
        file_stem(&self.path) == self.primary()
    }

    pub fn qualified(&self, class: &str) -> String {
        self.package.as_ref().map_or_else(|| class.to_owned(), |package| format!("{package}.{class}"))
    }

    /// Whether its code could name the other file's types.
    pub fn sees(&self, other: &Self) -> bool {
        self.package == other.package || other.package.as_ref().is_some_and(|package| self.text.contains(package))
    }

    /// The folder in which packages begin, or the file's own if it is not in its package's folder.
    pub fn source_root(&self) -> &Path {
        let folder = self.path.parent().unwrap_or(&self.path);
        let package_path: PathBuf = self.package.iter().flat_map(|package| package.split('.')).collect();
        let depth = if folder.ends_with(&package_path) { package_path.iter().count() } else { 0 };
        folder.ancestors().nth(depth).unwrap_or(folder)
    }
}

impl Declaration {
    fn of(words: &[&str]) -> Option<Self> {
        let at = words.iter().position(|word| ["class", "record", "enum", "interface"].contains(word))?;
        let (modifiers, rest) = words.split_at(at);
        let parents = rest.iter().skip(2).take_while(|&&word| word != "permits");
        Some(Self {
            name: (*rest.get(1).filter(|name| !name.contains('.'))?).to_owned(),
            is_public: modifiers.contains(&"public"),
            is_concrete: rest[0] != "interface" && !modifiers.contains(&"abstract"),
            parents: parents.filter_map(|parent| parent.rsplit('.').next()).map(str::to_owned).collect(),
        })
    }
}

/// `also` is any signs that count as part of a word.
fn words<'a>(code: &'a str, also: &'a str) -> impl Iterator<Item = &'a str> {
    let is_part_of_name = move |c: char| c.is_alphanumeric() || matches!(c, '_' | '$') || also.contains(c);
    code.split(move |c| !is_part_of_name(c)).filter(|word| !word.is_empty())
}

/// The source without its comments and literals, and the literals by themselves.
fn code_and_strings(source: &str) -> (String, String) {
    const ENCLOSERS: [(&str, &str); 5] = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut code = String::new();
    let mut strings = String::new();
    let mut rest = source;
    while let Some(letter) = rest.chars().next() {
        let opened = ENCLOSERS.iter().find_map(|(open, close)| Some((rest.strip_prefix(open)?, *close)));
        let Some((inside, closer)) = opened else {
            code.push(letter);
            rest = &rest[letter.len_utf8()..];
            continue;
        };
        let is_comment = matches!(closer, "\n" | "*/");
        rest = inside;
        while !rest.is_empty() && !rest.starts_with(closer) {
            let mut letters = rest.chars();
            if letters.next() == Some('\\') && !is_comment {
                letters.next();
            }
            rest = letters.as_str();
        }
        if !is_comment {
            strings.extend([&inside[..inside.len() - rest.len()], " "]);
        }
        rest = rest.strip_prefix(closer).unwrap_or(rest);
        code.push(' ');
    }
    (code, strings)
}

/// Without bodies, arguments and type parameters. A body leaves its opening brace.
fn outside_brackets(code: &str) -> String {
    let mut top = String::new();
    let mut braces = 0_usize;
    let mut others = 0_usize;
    for letter in code.chars() {
        top.push(if braces + others == 0 { letter } else { ' ' });
        match letter {
            '{' => braces += 1,
            '}' => braces = braces.saturating_sub(1),
            '(' | '<' if braces == 0 => others += 1,
            ')' | '>' if braces == 0 => others = others.saturating_sub(1),
            _ => {}
        }
    }
    top
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_outline_ignores_comments_literals_and_inner_classes() {
        let source = r#"/* public class Old */ package edu.bots; // class Note
            abstract class Helper<T extends Other> { char c = '}'; String s = "\"} Plan"; public class Inner {} }
            @Marks({1, 2}) public record Zed(Thing thing) implements kit.RobotAlgorithm {}"#;
        let outline = Outline::of(Path::new("src/edu/bots/alice.java"), source.to_owned());
        assert_eq!(outline.qualified(&outline.primary()), "edu.bots.Zed");
        assert_eq!(outline.source_root(), Path::new("src"));
        let [helper, zed] = &outline.types[..] else { panic!("there are two types") };
        assert!(!helper.is_concrete && helper.parents.is_empty());
        assert!(zed.is_concrete && zed.parents == ["implements", "RobotAlgorithm"]);
        assert!(
            outline.quoted_names.contains("Plan") && !outline.names.contains("Plan") && !outline.names.contains("Note")
        );
    }
}
