//! Nothing that the user made is lost. Each test is sat by all three games and the editor.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Event, Key};
use walkdir::WalkDir;

use super::user::User;

/// A home folder as the first release wrote it: settings, an unfinished game of each kind, and a map draft.
fn released_home() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/window/samples/home-1")
}

struct Subject {
    /// Its folder on the shelf.
    folder: &'static str,
    /// Its autosave in the released home.
    sample: &'static str,
    way_in: &'static [&'static str],
    /// Starts something new and works on it a little, in one of two ways.
    make: fn(&mut User, usize),
    /// Works on the opened sample.
    change: fn(&mut User),
    /// What another program replaces in the sample, with what, and how that shows.
    edit: (&'static str, &'static str, &'static str),
}

const RACE: Subject = Subject {
    folder: "races",
    sample: "roborace-1.json",
    way_in: &["Games", "RoboRace"],
    make: |user, way| {
        user.ctrl(Key::N);
        user.start();
        user.play_card(way);
    },
    change: |user| user.play_card(0),
    edit: ("Blue", "Outsider", "Outsider"),
};

const DASTAN: Subject = Subject {
    folder: "dastan",
    sample: "dastan-1.txt",
    way_in: &["Games", "Dastan"],
    make: |user, way| {
        user.ctrl(Key::N);
        user.click("Start");
        user.press(Key::Num1);
        user.clicks([&["(2,2): ", "(3,2): "], &["(2,3): ", "(3,3): "]][way]);
    },
    change: |user| user.clicks(&["(5,2): ", "(4,2): "]),
    edit: ("Blue", "Outsider", "Outsider"),
};

const ROBOGAME: Subject = Subject {
    folder: "robogame",
    sample: "robogame-1.json",
    way_in: &["Games", "RoboGame"],
    make: |user, way| {
        user.ctrl(Key::N);
        user.clicks(&["Robot 1", "You, at the keyboard", "Start the match"]);
        user.wait_for("At tick 1 it senses");
        user.press([Key::W, Key::D][way]);
        user.wait_for("At tick 2 it senses");
    },
    // A replay can only be watched.
    change: |_| {},
    edit: ("You", "Outsider", "Outsider"),
};

const MAP: Subject = Subject {
    folder: "maps",
    sample: "draft-1.txt",
    way_in: &["Map editor"],
    make: |user, way| {
        user.ctrl(Key::N);
        user.clicks(&["Tool: Pit", ["Row 2, column 2:", "Row 3, column 3:"][way]]);
    },
    change: |user| user.clicks(&["Tool: Pit", "Row 9, column 9:"]),
    edit: ("Action: None", "Action: Laser", "Row 1, column 1: Laser"),
};

const ALL: [Subject; 4] = [RACE, DASTAN, ROBOGAME, MAP];

impl Subject {
    fn text(&self) -> String {
        fs::read_to_string(released_home().join("autosave").join(self.sample)).unwrap()
    }

    fn edited_text(&self) -> String {
        self.text().replacen(self.edit.0, self.edit.1, 1)
    }

    fn go_to(&self, user: &mut User) {
        user.clicks(self.way_in);
    }

    /// A user who has the sample open, in a file of their own.
    fn opened(&self) -> (User, PathBuf) {
        let mut user = User::new();
        self.go_to(&mut user);
        let path = user.path(self.sample);
        fs::write(&path, self.text()).unwrap();
        user.open(&path);
        (user, path)
    }
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn undo_never_crosses_files() {
    for subject in ALL {
        let (mut user, first) = subject.opened();
        (subject.change)(&mut user);
        let second = user.path(&format!("second {}", subject.sample));
        fs::write(&second, subject.edited_text()).unwrap();
        user.open(&second);
        for _ in 0..3 {
            user.ctrl(Key::Z);
        }
        user.ctrl(Key::S);
        if user.sees("Save over") {
            user.click("Replace");
        }
        user.must_see("Saved second");
        assert!(read(&second).contains(subject.edit.1), "{}", subject.folder);
        assert_eq!(read(&first), subject.text());
    }
}

#[test]
fn saving_over_another_programs_change_asks_first() {
    for subject in ALL {
        for answer in ["Cancel", "Reload", "Save as…", "Replace"] {
            let (mut user, path) = subject.opened();
            (subject.change)(&mut user);
            fs::write(&path, subject.edited_text()).unwrap();
            user.ctrl(Key::S);
            user.must_see("Another program has changed the file");
            user.click(answer);
            if answer == "Save as…" {
                let mine = user.path(&format!("my {}", subject.sample));
                user.choose_file(&mine);
                assert!(!read(&mine).contains(subject.edit.1));
            }
            assert_eq!(read(&path) == subject.edited_text(), answer != "Replace", "{} {answer}", subject.folder);
            assert_eq!(user.sees(subject.edit.2), answer == "Reload", "{} {answer}", subject.folder);
        }
    }
}

#[test]
fn only_an_unchanged_document_reloads_when_the_window_regains_focus() {
    for (subject, is_changed) in
        [(RACE, true), (DASTAN, true), (MAP, true)].into_iter().chain(ALL.map(|it| (it, false)))
    {
        let (mut user, path) = subject.opened();
        if is_changed {
            (subject.change)(&mut user);
        }
        fs::write(&path, subject.edited_text()).unwrap();
        user.harness.event(Event::WindowFocused(true));
        user.settle();
        assert_eq!(user.sees(subject.edit.2), !is_changed, "{}", subject.folder);
    }
}

#[test]
fn the_first_save_over_a_loaded_game_asks_and_the_next_does_not() {
    for subject in [RACE, DASTAN, ROBOGAME] {
        let (mut user, path) = subject.opened();
        (subject.change)(&mut user);
        user.ctrl(Key::S);
        user.must_see("Save over");
        assert_eq!(read(&path), subject.text());
        user.click("Replace");
        user.ctrl(Key::S);
        assert!(user.sees("Saved ") && !user.sees("Save over"));
    }
    let (mut user, _) = DASTAN.opened();
    user.press(Key::S);
    user.must_see("Save over");
}

#[test]
fn starting_something_new_after_a_restart_leaves_the_old_on_the_shelf() {
    for subject in ALL {
        let mut user = User::new();
        subject.go_to(&mut user);
        (subject.make)(&mut user, 0);
        let mut user = user.restart();
        let [old] = &user.shelf(subject.folder)[..] else { panic!("{} is not shelved once", subject.folder) };
        subject.go_to(&mut user);
        (subject.make)(&mut user, 1);
        let shelf = user.restart().shelf(subject.folder);
        assert!(shelf.len() == 2 && shelf.contains(old), "{}", subject.folder);
    }
}

#[test]
fn two_windows_both_keep_their_work() {
    for subject in ALL {
        let mut first = User::new();
        let mut second = first.second_window();
        for (way, user) in [&mut first, &mut second].into_iter().enumerate() {
            subject.go_to(user);
            (subject.make)(user, way);
        }
        drop(second);
        let shelf = first.restart().shelf(subject.folder);
        assert!(shelf.len() == 2 && shelf[0] != shelf[1], "{}", subject.folder);
    }
}

#[test]
fn two_windows_that_continue_one_game_each_keep_their_own_line() {
    let mut first = User::new();
    first.start();
    let mut first = first.restart();
    let mut second = first.second_window();
    for (card, user) in [&mut first, &mut second].into_iter().enumerate() {
        user.clicks(&["Home", "Continue"]);
        user.play_card(card);
        user.clicks(&["File", "My games"]);
    }
    let shelf = first.shelf("races");
    assert!(shelf.len() == 2 && shelf[0] != shelf[1]);
}

#[test]
fn a_generated_map_is_on_the_shelf() {
    for way_in in [&["Games", "RoboRace"][..], &["Map editor"]] {
        let mut user = User::new();
        user.clicks(way_in);
        user.unfold("Make a random map", "Map seed");
        user.type_in("Map seed", "5");
        user.click("Generate");
        user.wait_for("Seed 5");
        let mut user = user.restart();
        user.clicks(&["File", "My games", "Maps"]);
        user.wait_for("Open Seed 5");
        user.click("Open Seed 5");
        user.must_see("Play this map");
    }
}

#[test]
fn what_is_deleted_from_the_shelf_is_asked_about_and_stays_gone() {
    for subject in ALL {
        let mut user = User::new();
        subject.go_to(&mut user);
        (subject.make)(&mut user, 0);
        user.clicks(&["File", "My games"]);
        user.wait_for("Delete ");
        user.clicks(&["Delete ", "Cancel"]);
        assert_eq!(user.shelf(subject.folder).len(), 1);
        user.clicks(&["Delete ", "Delete it", "Back"]);
        assert_eq!(user.restart().shelf(subject.folder).len(), 0, "{}", subject.folder);
    }
}

#[test]
fn a_shelf_that_cannot_be_written_is_told_of_and_nothing_is_dropped_unasked() {
    for subject in [RACE, DASTAN, MAP] {
        let (mut user, _) = subject.opened();
        fs::write(user.path("shelf"), "a file where the folder should be").unwrap();
        (subject.change)(&mut user);
        user.wait_for("Autosave is not working");
        user.click("OK");
        user.open(&released_home().join("autosave").join(subject.sample));
        user.must_see("is not kept");
        user.click("Cancel");
        user.ask_to_close();
        user.must_see("Close and lose work?");
    }
}

#[test]
fn a_workers_panic_is_shown_and_the_game_is_still_there() {
    let mut user = User::new();
    user.start();
    let game = user.position();
    user.window().desk.tasks.spawn(|_| panic!("out of gears"));
    user.settle();
    user.must_see("met a fault: out of gears");
    user.click("OK");
    assert_eq!(user.position(), game);
}

#[test]
fn unreadable_settings_are_explained_by_line_and_cause() {
    for (text, words) in [
        ("{\n\"version\": 1,\n\"theme\": \"drak\"\n}", ["unknown variant `drak`", "line 3"]),
        ("{\n\"zoom\": 1.0\n\"pace\": \"fast\"}", ["expected `,`", "line 3"]),
        ("{\n\"zoom\": 40}", ["zoom of 40", "line 2"]),
        ("{\n\"version\": 7}", ["newer RoboRace", "line 2"]),
    ] {
        let user = User::new();
        fs::write(user.path("settings.json"), text).unwrap();
        let user = user.restart();
        assert!(words.iter().all(|words| user.sees(words)), "{:?}", user.texts());
        assert_eq!(read(&user.path("settings.unreadable-1.json")), text);
    }
}

/// At the first start with a copy of that home folder.
fn upgraded_from(home: &Path) -> User {
    let user = User::new();
    for entry in WalkDir::new(home).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file()) {
        let copy = user.path("").join(entry.path().strip_prefix(home).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(entry.path(), copy).unwrap();
    }
    user.relaunch()
}

#[test]
fn the_second_releases_home_opens_whole() {
    let mut user = upgraded_from(&released_home().with_file_name("home-2"));
    user.wait_for("Best of 3, 0–0");
    user.click("Puzzles");
    user.must_see("1 at the first try");
    user.clicks(&["Home", "My games and maps"]);
    for (tab, words) in [
        ("Races", "Foundry · Rally rules · 1 round"),
        ("Maps", "11×11 squares."),
        ("RoboGame matches", "Blue (champion) wins with 596 points after 905 ticks."),
        ("Dastan games", "Unfinished, in turn 2."),
    ] {
        user.click(tab);
        user.wait_for(words);
    }
    user.clicks(&["Home", "Play the computer"]);
    user.must_see("Changed. Best of 3");
}

#[test]
fn the_first_releases_home_opens_whole() {
    let mut user = upgraded_from(&released_home()).restart();
    for subject in ALL {
        assert_eq!(user.shelf(subject.folder), [subject.text()]);
    }
    user.clicks(&["Home", "Continue"]);
    user.must_see("Turn 1, round 2 of 3");
    user.click("Map editor");
    user.must_see("My map 11×11");
    user.must_see("Row 5, column 6: Move East");
    user.clicks(&["Games", "Dastan", "Continue"]);
    user.must_see("(3,1): Blue's piece");
    user.clicks(&["Games", "RoboGame"]);
    user.must_see("82964");
    user.click("Last match");
    user.press(Key::End);
    user.must_see("The match was stopped after 4 ticks.");
}

#[test]
fn a_damaged_autosave_and_an_earlier_one_go_on_the_shelf_too() {
    let user = User::new();
    fs::create_dir(user.path("autosave")).unwrap();
    fs::write(user.path("autosave/roborace-1.json"), "{\"game\": \"robo").unwrap();
    fs::write(user.path("autosave/roborace-1.previous.json"), RACE.text()).unwrap();
    let mut user = user.restart();
    user.clicks(&["File", "My games"]);
    user.wait_for("Damaged");
    user.must_see("Open Blue against Orange on Foundry (earlier)");
}
