//! The form for a new match: a city, with its picture, and up to four robots.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Checkbox, Rect, ScrollArea, Sense, Ui, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::board::{Board, Overlay};
use super::live::{DEBUG_PORT, Lineup};
use super::{art, fields};
use crate::common::dice::fresh_seed;
use crate::common::text::{TextFile, absolute, file_stem};
use crate::common::words::count;
use crate::robogame::files::city;
use crate::robogame::narration;
use crate::robogame::programs::kits::Language;
use crate::robogame::programs::{Source, tell_apart};
use crate::robogame::record::Setup;
use crate::robogame::robots::Limits;
use crate::robogame::robots::built_in::BuiltIn;
use crate::robogame::rules::{City, Level, Match, Seat, USUAL_TICKS};
use crate::widgets::controls::{card, choice, fitted_text, note, primary_button, section};
use crate::widgets::desk::Desk;
use crate::widgets::frame::{GAP, panel, region, scrolling_panel};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{self, palette};

const SETTINGS_KEY: &str = "robogame-match";
const ROBOT_FILES: [&str; 4] = ["robogame robot 1", "robogame robot 2", "robogame robot 3", "robogame robot 4"];
const STARTERS: [(Language, &str); 2] = [(Language::Java, "Java starter…"), (Language::Python, "Python starter…")];
const HAND_IN: &str = "robogame hand in";
const MOST_REMEMBERED_FILES: usize = 8;
const LEVELS: [&str; 3] = ["51×51, a plain grid, all worth 1", "51×51, some streets built over", "61×81, a dense maze"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pick {
    Empty,
    Person,
    BuiltIn(BuiltIn),
    /// An index into the remembered files.
    File(usize),
    Browse,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Sitter {
    Empty,
    Person,
    /// A built-in's name, or a path.
    Robot(PathBuf),
}

/// What is remembered between runs.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Choices {
    /// 0 for the custom city.
    level: u8,
    city_file: Option<PathBuf>,
    seed: u64,
    ticks: u32,
    seats: [Sitter; 4],
    robot_files: Vec<PathBuf>,
    no_limits: bool,
}

impl Default for Choices {
    fn default() -> Self {
        let robot = |robot: BuiltIn| Sitter::Robot(robot.name().into());
        Self {
            level: 1,
            city_file: None,
            seed: fresh_seed(),
            ticks: USUAL_TICKS,
            seats: [robot(BuiltIn::Champion), robot(BuiltIn::Greedy), Sitter::Empty, Sitter::Empty],
            robot_files: Vec::new(),
            no_limits: false,
        }
    }
}

pub enum Request {
    Start(Lineup),
    HandIn(PathBuf),
}

pub struct MatchForm {
    choices: Choices,
    custom: Option<Arc<City>>,
    /// The latest city of a level, with the level and seed that it was made from.
    generated: Option<(Level, u64, Setup)>,
    pub preview: Board,
    /// It unconfines a robot, so it is not remembered, and lapses when any seat changes.
    awaits_debugger: bool,
}

impl MatchForm {
    pub fn new(desk: &Desk) -> Self {
        let mut choices: Choices = desk.settings.game(SETTINGS_KEY).unwrap_or_default();
        let read = |path: &Path| Some(Arc::new(city::parse(&TextFile::read(path).ok()?.text).ok()?.city));
        let custom = choices.city_file.as_deref().and_then(read);
        if custom.is_none() {
            choices.city_file = None;
            choices.level = choices.level.clamp(1, 3);
        }
        Self { choices, custom, generated: None, preview: Board::new("robogame preview"), awaits_debugger: false }
    }

    pub fn use_city(&mut self, path: &Path, city: City) {
        self.custom = Some(Arc::new(city));
        self.choices.level = 0;
        self.choices.city_file = Some(absolute(path));
    }

    fn custom_name(&self) -> Option<String> {
        self.choices.city_file.as_deref().map(file_stem)
    }

    fn setup(&mut self) -> Setup {
        let Choices { level, seed, ticks, .. } = self.choices;
        if let (0, Some(city), Some(title)) = (level, &self.custom, self.custom_name()) {
            return Setup { title, city: Arc::clone(city), seed, ticks };
        }
        let level = Level::from_number(level).unwrap_or(Level::One);
        self.generated.take_if(|(known_level, known_seed, _)| (*known_level, *known_seed) != (level, seed));
        let (.., setup) = self.generated.get_or_insert_with(|| (level, seed, Setup::of_level(level, seed, ticks)));
        Setup { ticks, ..setup.clone() }
    }

    /// Empty seats are closed up, since the rules seat robots from the first.
    fn lineup(&mut self) -> Lineup {
        let seat = |sitter: &Sitter| match sitter {
            Sitter::Empty => None,
            Sitter::Person => Some(None),
            Sitter::Robot(name) => Some(Some(Source::named(name))),
        };
        let no_limits = self.choices.no_limits;
        Lineup {
            seats: self.choices.seats.iter().filter_map(seat).collect(),
            setup: self.setup(),
            limits: if no_limits { Limits::default().lifted() } else { Limits::default() },
            awaits_debugger: no_limits && self.awaits_debugger,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, page: Rect, desk: &mut Desk) -> Option<Request> {
        let seated = self.choices.seats.clone();
        self.take_paths(desk);
        let side = (page.width() * 0.27).clamp(200.0, 320.0);
        scrolling_panel(ui, "city", page.with_max_x(page.left() + side), None, |ui| self.city_panel(ui, desk));
        let lineup = self.lineup();
        region(ui, "preview", page.shrink2(vec2(side + GAP, 0.0)), |ui| {
            if let Ok(start) = Match::new(Arc::clone(&lineup.setup.city), lineup.seats.len().max(1), 1) {
                self.preview.show(ui, &start, &Overlay::default());
            }
        });
        let start = panel(ui, "robots", page.with_min_x(page.right() - side), None, |ui| {
            let height = ui.available_height() - 48.0;
            ScrollArea::vertical().auto_shrink(false).max_height(height).show(ui, |ui| self.robots_panel(ui, desk));
            let button = |ui: &mut Ui| primary_button(ui, "Start the match", vec2(ui.available_width(), 40.0));
            ui.add_enabled_ui(!lineup.seats.is_empty(), button)
                .inner
                .on_disabled_hover_text("Seat a robot first")
                .clicked()
        });
        desk.settings.set_game(SETTINGS_KEY, &self.choices);
        self.awaits_debugger &= seated == self.choices.seats;
        desk.take_path(HAND_IN).map(Request::HandIn).or(start.then_some(Request::Start(lineup)))
    }

    fn take_paths(&mut self, desk: &mut Desk) {
        for (seat, purpose) in ROBOT_FILES.into_iter().enumerate() {
            if let Some(path) = desk.take_path(purpose) {
                self.seat_file(seat, &path);
            }
        }
        for (language, purpose) in STARTERS {
            match desk.take_path(purpose).map(|folder| language.write_starter(&folder)) {
                Some(Ok(robot)) => {
                    self.seat_file(0, &robot);
                    self.choices.seats[1] = Sitter::Robot(BuiltIn::Predictable.name().into());
                    let advice = "It has the first seat, against predictable. Start the match to see it play; then \
                        edit the file, and click Reload and rerun.";
                    desk.tell("Your robot is ready", format!("{}\n{advice}", robot.display()));
                }
                Some(Err(error)) => desk.tell("No starter was written", format!("{error}.")),
                None => {}
            }
        }
    }

    fn seat_file(&mut self, seat: usize, path: &Path) {
        let path = absolute(path);
        let files = &mut self.choices.robot_files;
        self.choices.seats[seat] = Sitter::Robot(path.clone());
        // Those in a seat go first, so that only unused ones are forgotten.
        files.retain(|known| *known != path);
        files.insert(0, path);
        files.sort_by_key(|file| !self.choices.seats.contains(&Sitter::Robot(file.clone())));
        files.truncate(MOST_REMEMBERED_FILES);
    }

    fn city_panel(&mut self, ui: &mut Ui, desk: &mut Desk) {
        section(ui, "City");
        let levels = (1..).zip(LEVELS).map(|(number, about)| (number, format!("Level {number}"), about));
        for (number, title, about) in levels.chain(self.custom_name().map(|name| (0, name, "Your own city"))) {
            let colours = palette(ui);
            let lit = (self.choices.level == number).then_some(colours.accent);
            let response = card(ui, vec2(ui.available_width(), 52.0), &title, true, lit);
            let at = response.rect.left_center() + vec2(12.0, 0.0);
            let room = response.rect.width() - 20.0;
            fitted_text(ui.painter(), at - vec2(0.0, 9.0), room, &title, theme::bold(15.0), colours.text);
            fitted_text(ui.painter(), at + vec2(0.0, 10.0), room, about, theme::regular(12.5), colours.weak);
            if response.clicked() {
                self.choices.level = number;
            }
        }
        if ui.button("Open a city or replay…").clicked() {
            desk.ask_to_open("Open a city or a replay");
        }
        ui.add_space(8.0);
        let city = self.setup().city;
        fields::seed(ui, &mut self.choices.seed);
        fields::number(ui, "Ticks", &mut self.choices.ticks, city.most_ticks());
        note(ui, format!("{} worth {}", count(city.buildings(), "building"), narration::points(city.total_value())));
        ui.add_space(8.0);
        section(ui, "Debugging");
        ui.checkbox(&mut self.choices.no_limits, "No time limits").on_hover_text("Lets a robot stop at a breakpoint");
        let debugger = Checkbox::new(&mut self.awaits_debugger, "Let a debugger in");
        ui.add_enabled(self.choices.no_limits, debugger).on_disabled_hover_text("Lift the time limits first");
        if self.choices.no_limits && self.awaits_debugger {
            let text = format!(
                "The first Java robot runs unconfined, and waits for a debugger on localhost:{DEBUG_PORT}. \
                 If there is none, the first Python robot runs unconfined."
            );
            ui.colored_label(palette(ui).warning, text);
        }
    }

    fn robots_panel(&mut self, ui: &mut Ui, desk: &mut Desk) {
        section(ui, "Robots");
        let files: Vec<Source> = self.choices.robot_files.iter().cloned().map(Source::Path).collect();
        let mut options =
            vec![(Pick::Empty, "Empty seat".to_owned()), (Pick::Person, "You, at the keyboard".to_owned())];
        options.extend(BuiltIn::ALL.map(|robot| (Pick::BuiltIn(robot), robot.name().to_owned())));
        options.extend((0..).map(Pick::File).zip(tell_apart(&files)));
        options.push((Pick::Browse, "A robot's file…".to_owned()));
        ui.spacing_mut().combo_height = 420.0;
        for row in 0..Seat::ALL.len() {
            self.seat_row(ui, row, &options, desk);
        }
        ui.add_space(6.0);
        section(ui, "Write your own");
        ui.horizontal_wrapped(|ui| {
            for (_, text) in STARTERS {
                if ui.button(text).on_hover_text("Writes a working robot and its kit into a folder").clicked() {
                    desk.ask_path(fields::folder(text, "Choose a folder for your robot"));
                }
            }
            if ui
                .button("Check and hand in…")
                .on_hover_text("Builds it as your teacher will, and writes the zip to upload")
                .clicked()
            {
                desk.ask_path(fields::robot_file(HAND_IN));
            }
        });
    }

    fn seat_row(&mut self, ui: &mut Ui, row: usize, options: &[(Pick, String)], desk: &mut Desk) {
        let Choices { seats, robot_files, .. } = &mut self.choices;
        let (mut pick, about) = match &seats[row] {
            Sitter::Empty => (Pick::Empty, String::new()),
            Sitter::Person => (Pick::Person, "The match waits for each of your moves.".to_owned()),
            Sitter::Robot(name) => match Source::named(name) {
                Source::BuiltIn(robot) => (Pick::BuiltIn(robot), robot.description().to_owned()),
                Source::Path(path) => {
                    let index = robot_files.iter().position(|known| *known == path);
                    (index.map_or(Pick::Browse, Pick::File), path.display().to_string())
                }
            },
        };
        let taken_before = seats[..row].iter().filter(|&sitter| *sitter != Sitter::Empty).count();
        let changed = ui.horizontal_top(|ui| {
            let (icon, _) = ui.allocate_exact_size(Vec2::splat(26.0), Sense::hover());
            let pen = Pen::new(ui.painter(), icon.shrink(2.0));
            match pick {
                Pick::Empty => pen.ring([0.0, 0.0], 0.4, 0.07, palette(ui).line),
                _ => art::robot(pen, palette(ui), Seat::ALL[taken_before], 0.0),
            }
            let column = ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                let changed = choice(ui, &format!("Robot {}", row + 1), &mut pick, options, ui.available_width());
                if !about.is_empty() {
                    note(ui, about);
                }
                changed
            });
            column.inner
        });
        ui.add_space(2.0);
        match pick {
            _ if !changed.inner => {}
            Pick::Empty => seats[row] = Sitter::Empty,
            Pick::Person => {
                // There is one keyboard, so the person changes seats.
                for sitter in seats.iter_mut().filter(|sitter| **sitter == Sitter::Person) {
                    *sitter = Sitter::Empty;
                }
                seats[row] = Sitter::Person;
            }
            Pick::BuiltIn(robot) => seats[row] = Sitter::Robot(robot.name().into()),
            Pick::File(index) => seats[row] = Sitter::Robot(robot_files[index].clone()),
            Pick::Browse => desk.ask_path(fields::robot_file(ROBOT_FILES[row])),
        }
    }
}
