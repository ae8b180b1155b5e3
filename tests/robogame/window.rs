//! RoboGame's pages in the real window, driven by their labels with no display.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, PointerButton, pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use roborace::doors::Window;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

const CLI: &str = env!("CARGO_BIN_EXE_roborace-cli");

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/robogame/samples").join(name)
}

/// The window is made in the first frame, since it needs the harness's context.
struct Sitting(Harness<'static, Option<Window>>);

impl Sitting {
    /// The window with the small sample city chosen.
    fn begin(home: &TempDir) -> Self {
        let home = home.path().to_owned();
        let frame = move |ui: &mut egui::Ui, window: &mut Option<Window>| match window {
            Some(window) => window.show(ui),
            None => *window = Some(Window::new(ui.ctx(), &home, CLI.as_ref())),
        };
        let builder = Harness::builder().with_size([1024.0, 640.0]).with_step_dt(0.02);
        let mut sitting = Self(builder.build_ui_state(frame, None));
        sitting.open(&sample("city-1.txt"));
        sitting
    }

    fn window(&mut self) -> &mut Window {
        self.0.state_mut().as_mut().unwrap()
    }

    fn shows(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    fn wait_for(&mut self, words: &str) {
        let began = Instant::now();
        while !self.shows(words) {
            assert!(began.elapsed() < Duration::from_secs(30), "the window never showed {words:?}");
            std::thread::sleep(Duration::from_millis(2));
            self.0.step();
        }
    }

    /// As `wait_for`, but it lets our own scripts run unconfined on a machine that cannot confine them.
    #[cfg(unix)]
    fn agree_until(&mut self, words: &str) {
        let began = Instant::now();
        while !self.shows(words) && !self.shows("Run unconfined") && began.elapsed() < Duration::from_secs(30) {
            self.0.step();
        }
        if self.shows("Run unconfined") {
            self.click("Run unconfined");
        }
        self.wait_for(words);
    }

    fn click(&mut self, words: &str) {
        self.wait_for(words);
        let exact = self.0.query_all_by_label(words).last();
        exact.or_else(|| self.0.query_all_by_label_contains(words).next()).unwrap().click_accesskit();
        self.0.run_steps(3);
    }

    fn press(&mut self, key: Key) {
        self.0.key_press(key);
        self.0.run_steps(2);
    }

    fn answer_with(&mut self, path: &Path) {
        self.0.run_steps(3);
        self.0.event(Event::Text(path.display().to_string()));
        self.press(Key::Enter);
    }

    fn open(&mut self, path: &Path) {
        self.window().open(path);
        self.0.run_steps(2);
    }
}

#[test]
fn a_replay_is_stepped_through_and_each_robot_inspected() {
    let home = tempdir().unwrap();
    let mut window = Sitting::begin(&home);
    window.open(&sample("replay-1.json"));
    window.press(Key::Home);
    window.click("Purple (shaky)");
    window.click("2 illegal moves");
    window.click("2 illegal moves");
    assert!(window.shows("At tick 3 it senses") && window.shows("Front: outer wall"));
    assert!(window.shows("AHEAD_WITHOUT_CRUMBS Illegal: hits the outer wall") && !window.shows("lost my way"));
    window.click("Step");
    assert!(window.shows("Retired at tick 4.\nIt exited with status 3.") && window.shows("lost my way"));

    window.press(Key::End);
    assert!(window.shows("Blue (champion) wins with 50 points"));
    window.click("Tick 80: Blue captures 6 buildings");
    assert!(
        window.shows("Tick 80 of 120") && window.shows("Row 4, column 5: a building worth 9 points, owned by Blue")
    );
}

#[test]
fn a_person_captures_a_block_and_the_match_is_never_lost() {
    let home = tempdir().unwrap();
    let mut window = Sitting::begin(&home);
    window.click("Robot 1");
    window.click("You, at the keyboard");
    window.click("Start the match");
    for (tick, key) in (1..).zip([Key::W, Key::ArrowUp, Key::D].repeat(4).into_iter().take(11)) {
        window.wait_for(&format!("At tick {tick} it senses"));
        window.press(key);
    }
    window.wait_for("Tick 11: Blue captures 1 building for 1 point.");

    for game in ["Dastan", "RoboGame"] {
        window.click("Games");
        window.click(game);
        window.press(Key::Escape);
    }

    window.0.key_press_modifiers(Modifiers::COMMAND, Key::S);
    let saved = home.path().join("mine.json");
    window.answer_with(&saved);
    assert_cmd::Command::new(CLI).arg("replay").arg(&saved).assert().success();
    let replay: Value = serde_json::from_slice(&std::fs::read(saved).unwrap()).unwrap();
    let person = &replay["robots"][0];
    assert_eq!((&person["moves"].as_str().unwrap()[2..3], &person["score"]), ("R", &1.into()));

    drop(window);
    let mut next_day = Sitting::begin(&home);
    next_day.click("Last match");
    next_day.press(Key::End);
    assert!(next_day.shows("Blue (You), 1 point") && next_day.shows("The match was stopped after 11 ticks."));
}

#[test]
fn a_robot_that_cannot_play_is_explained_and_the_form_is_kept() {
    let home = tempdir().unwrap();
    let mut window = Sitting::begin(&home);
    window.click("Robot 2");
    window.click("A robot's file…");
    window.answer_with(&sample("city-1.txt"));
    window.click("Start the match");
    window.wait_for("this is not a robot");
    window.click("OK");
    assert!(window.shows("Start the match") && !window.shows("this is not a robot"));
}

#[test]
fn the_starter_button_writes_a_robot_and_seats_it() {
    let (home, folder) = (tempdir().unwrap(), tempdir().unwrap());
    let mut window = Sitting::begin(&home);
    window.click("Python starter…");
    window.answer_with(folder.path());
    window.click("OK");
    assert!(folder.path().join("robogame.py").is_file() && window.shows("my_robot.py"));
}

#[test]
fn a_tournament_leads_to_standings_from_which_a_match_opens() {
    let home = tempdir().unwrap();
    let mut window = Sitting::begin(&home);
    for label in [
        "New tournament",
        "Everyone in pairs",
        "Other robots",
        "More settings",
        "champion",
        "Level 1",
        "Level 2",
        "Level 3",
    ] {
        window.click(label);
    }
    assert!(window.shows("Choose a level or a city."));
    window.click("Add a city…");
    window.answer_with(&sample("city-1.txt"));
    window.wait_for("3 robots, 18 matches: under a minute.");
    window.click("Start the tournament");
    window.click("greedy against random");
    assert_eq!(window.0.query_all_by_label_contains("Watch city-1").count(), 6);
    window.click("Watch city-1");
    assert!(window.shows("Blue (random)") && window.shows("Red (greedy)"));
    window.click("Back");
    assert!(window.shows("Matches of greedy against random"));
    window.click("New tournament");
    assert!(window.shows("This tournament has been begun."));
}

#[test]
fn a_retired_robots_last_words_can_be_read_whole() {
    let home = tempdir().unwrap();
    let mut window = Sitting::begin(&home);
    window.open(&sample("replay-1.json"));
    for key in [Key::End, Key::Num3] {
        window.0.key_press(key);
        window.0.run_steps(2);
    }
    window.click("Read why");
    window.wait_for("Its log ends:");
}

/// Clicks and types at random. It stays off the menu bar and closes every dialog for a path, so that it
/// writes only in its own home.
fn mischief(window: &mut Sitting, dice: &mut Xoshiro256PlusPlus) {
    use Key::*;
    let keys =
        [Space, Enter, Escape, Tab, Home, End, W, A, E, S, Num2, Num4, F5, ArrowLeft, ArrowUp, PageUp, Backspace];
    for _ in 0..70 {
        let pos = pos2(dice.random_range(0..1024) as f32, 40.0 + dice.random_range(0..600) as f32);
        let is_busy = window.window().has_dialog();
        match dice.random_range(0..10) {
            _ if is_busy => window.0.key_press(Escape),
            0..=5 => {
                window.0.event(Event::PointerMoved(pos));
                for pressed in [true, false] {
                    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
                    window.0.event(Event::PointerButton { pos, button, pressed, modifiers });
                }
            }
            6 => window
                .0
                .event(Event::Text(["7", "0", "-", "é", "99999999999999999999"].choose(dice).unwrap().to_string())),
            _ => window.0.key_press(*keys.choose(dice).unwrap()),
        }
        window.0.step();
    }
}

#[test]
fn a_monkey_cannot_break_any_page() {
    let home = tempdir().unwrap();
    let mut window = Sitting::begin(&home);
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
    for round in 0..12 {
        while window.window().has_dialog() || window.0.ctx.memory(|memory| memory.top_modal_layer().is_some()) {
            window.press(Key::Escape);
            window.0.run_steps(2);
        }
        let file = sample(if round % 4 == 0 { "replay-1.json" } else { "city-1.txt" });
        // A match that the monkey has just started comes to the front once its robots are seated, so let it.
        window.open(&file);
        std::thread::sleep(Duration::from_millis(200));
        window.0.run_steps(2);
        window.open(&file);
        let route: &[&str] =
            [&[][..], &["Start the match"], &["New tournament"], &["New tournament", "Start the"]][round % 4];
        for label in route {
            window.click(label);
        }
        mischief(&mut window, &mut dice);
    }
    assert!(window.shows("RoboGame"));
}

/// Its students are `one`, `two`, who has two robots, and `three`.
#[cfg(unix)]
fn class_of_scripts(folder: &Path) -> &Path {
    for name in ["one/robot", "two/first", "two/second", "three/robot"] {
        let path = folder.join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, format!("#!/bin/sh\n# {name}\necho READY\nyes SKIP &\ncat >/dev/null\n")).unwrap();
    }
    folder
}

#[cfg(unix)]
#[test]
fn pairs_go_from_a_canvas_download_through_heats_to_the_gradebook() {
    let home = tempdir().unwrap();
    let class = home.path().join("submissions");
    std::fs::create_dir(&class).unwrap();
    let mut book = "Student,ID,RoboGame (7)\n".to_owned();
    for (id, name) in (4100..).zip(["ann", "bob", "cy", "di", "ed", "flo", "gus", "hal", "ida", "jo"]) {
        let script = format!("#!/bin/sh\n: {}\necho READY\nyes SKIP &\ncat >/dev/null\n", id / 2);
        std::fs::write(class.join(format!("{name}_{id}_{}_robot", id + 77_000)), script).unwrap();
        book += &format!("{name},{id},\n");
    }
    let gradebook = home.path().join("grades.csv");
    std::fs::write(&gradebook, format!("{book}kit,4110,9\n")).unwrap();

    let mut window = Sitting::begin(&home);
    window.open(&class);
    window.agree_until("Identical to bob");
    for label in [
        "Make 5 teams",
        "ann and bob",
        "Split the team",
        "Make 1 team",
        "The competition…",
        "More settings",
        "Level 2",
        "Level 3",
    ] {
        window.click(label);
    }
    window.wait_for("5 robots, 24 matches and a final");
    window.click("Start the tournament");
    window.click("Show");
    window.wait_for("The final");
    for label in ["End the show", "Marks…", "Choose the gradebook…"] {
        window.click(label);
    }
    window.answer_with(&gradebook);
    window.wait_for("No submission (1)");
    window.click("Write 10 marks");
    window.wait_for("The marks are in marked-grades.csv");
    let results = std::fs::read_dir(home.path().join("tournaments")).unwrap().next().unwrap().unwrap().path();
    let marked = std::fs::read_to_string(results.join("2 To import/marked-grades.csv")).unwrap();
    assert_eq!(marked, format!("{}kit,4110,9\n", book.replace(",\n", ",50.0\n")));
    assert!(results.join("3 To send/feedback.zip").exists() && results.join("1 To post/results.html").exists());
}

#[cfg(unix)]
#[test]
fn the_form_knows_of_a_tournament_that_was_started_from_the_roster() {
    let home = tempdir().unwrap();
    let mut window = Sitting::begin(&home);
    for label in ["New tournament", "Everyone in pairs", "More settings", "Level 2", "Level 3"] {
        window.click(label);
    }
    window.open(class_of_scripts(&home.path().join("class")));
    window.agree_until("2 of 3 ready");
    window.click("Start the tournament");
    window.wait_for("Open the folder");
    window.click("New tournament");
    assert!(window.shows("This tournament has been begun."));
}

#[cfg(unix)]
#[test]
fn corrections_stay_within_their_assignment() {
    let home = tempdir().unwrap();
    let mut window = Sitting::begin(&home);
    window.open(class_of_scripts(&home.path().join("monday")));
    window.agree_until("2 of 3 ready");
    window.click("three, ");
    window.click("Leave this student out");
    for (download, answer, summary) in
        [("tuesday", "The same assignment", "1 of 3 ready"), ("next lab", "A new assignment", "2 of 3 ready")]
    {
        window.open(class_of_scripts(&home.path().join(download)));
        window.click(answer);
        window.agree_until(summary);
    }
}

#[cfg(unix)]
#[test]
fn a_class_goes_from_its_folder_through_the_roster_to_the_show() {
    let home = tempdir().unwrap();
    let class = home.path().join("class");
    let mut window = Sitting::begin(&home);
    window.open(class_of_scripts(&class));
    window.agree_until("2 of 3 ready");
    assert!(window.shows("more than one robot"));
    for label in ["The file to run", "two/second", "Check again"] {
        window.click(label);
    }
    window.wait_for("3 of 3 ready");
    for label in [
        "three, ",
        "Leave this student out",
        "The competition…",
        "Each against predictable",
        "More settings",
        "Level 2",
        "Level 3",
    ] {
        window.click(label);
    }
    window.wait_for("2 robots, 12 matches");
    window.click("Start the tournament");
    window.wait_for("Open the folder");
    window.wait_for("3 robots · 12 matches");
    assert!(window.shows("Not entered"));
    window.click("Show");
    window.wait_for("A close match");
    for _ in 0..4 {
        window.press(Key::ArrowRight);
    }
    assert!(window.shows("The winners"));

    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    mischief(&mut window, dice);
    let mut window = Sitting::begin(&home);
    window.open(&class);
    if window.shows("The same assignment") {
        window.click("The same assignment");
    }
    window.agree_until("of 3 ready");
    mischief(&mut window, dice);
}
