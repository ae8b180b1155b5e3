//! The form for a new match: a city, with its picture, and up to four robots.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Checkbox, Sense, Ui, Vec2, vec2};
use serde::{Deserialize, Serialize};
use strum::{IntoEnumIterator, VariantArray};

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
use crate::store::settings::Settings;
use crate::widgets::controls::{card, choice, main_button, note, section, two_lines};
use crate::widgets::desk::Desk;
use crate::widgets::dialogs::{Dialogs, Ticket};
use crate::widgets::frame::{Pane, rest, share};
use crate::widgets::pen::Pen;
use crate::widgets::screen::{Menu, Subject};
use crate::widgets::theme::{GAP, PADDING, palette};

const SETTINGS_KEY: &str = "robogame-match";
const MOST_REMEMBERED_FILES: usize = 8;
const LEVELS: [&str; 3] = ["51×51, a plain grid, all worth 1", "51×51, some streets built over", "61×81, a dense maze"];

/// What a path is asked for.
#[derive(Clone, Copy)]
enum Purpose {
    Robot { seat: usize },
    Starter(Language),
    HandIn,
}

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
    preview: Board,
    ticket: Ticket<Purpose>,
    /// It unconfines a robot, so it is not remembered, and lapses when any seat changes.
    awaits_debugger: bool,
}

impl Subject for MatchForm {
    fn menu(&mut self, menu: Menu, ui: &mut Ui, _: &mut Desk) {
        if menu == Menu::View {
            self.preview.canvas.fit_item(ui);
        }
    }
}

impl MatchForm {
    pub fn new(settings: &Settings) -> Self {
        let mut choices: Choices = settings.game(SETTINGS_KEY).unwrap_or_default();
        let read = |path: &Path| Some(Arc::new(city::parse(&TextFile::read(path).ok()?.text).ok()?.city));
        let custom = choices.city_file.as_deref().and_then(read);
        if custom.is_none() {
            choices.city_file = None;
            choices.level = choices.level.clamp(1, 3);
        }
        Self {
            choices,
            custom,
            generated: None,
            preview: Board::new("robogame preview"),
            ticket: Ticket::default(),
            awaits_debugger: false,
        }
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

    pub fn show(&mut self, page: Pane, desk: &mut Desk) -> Option<Request> {
        let dialogs = &mut desk.dialogs;
        let seated = self.choices.seats.clone();
        let mut request = None;
        match self.ticket.take() {
            Some((Purpose::Robot { seat }, path)) => self.seat_file(seat, &path),
            Some((Purpose::Starter(language), folder)) => self.write_starter(language, &folder, dialogs),
            Some((Purpose::HandIn, path)) => request = Some(Request::HandIn(path)),
            None => {}
        }
        let side = share(0.27).at_least(200.0).at_most(320.0);
        let [city, preview, robots] = page.columns([side, rest(), side]);
        city.panel().scroll(|ui| self.city_panel(ui, dialogs));
        let lineup = self.lineup();
        if let Ok(start) = Match::new(Arc::clone(&lineup.setup.city), lineup.seats.len().max(1), 1) {
            preview.fill(|ui| self.preview.show(ui, &start, &Overlay::default()));
        }
        let [robots, foot] = robots.panel().with_foot();
        robots.scroll(|ui| self.robots_panel(ui, dialogs));
        let start = foot.fill(|ui| main_button(ui, "Start the match", !lineup.seats.is_empty()));
        let starts = start.on_disabled_hover_text("Seat a robot first").clicked();
        desk.storage.settings.set_game(SETTINGS_KEY, &self.choices);
        self.awaits_debugger &= seated == self.choices.seats;
        request.or(starts.then_some(Request::Start(lineup)))
    }

    fn write_starter(&mut self, language: Language, folder: &Path, dialogs: &mut Dialogs) {
        match language.write_starter(folder) {
            Ok(robot) => {
                self.seat_file(0, &robot);
                self.choices.seats[1] = Sitter::Robot(BuiltIn::Predictable.name().into());
                let advice = "It has the first seat, against predictable. Start the match to see it play; then \
                    edit the file, and click Reload and rerun.";
                dialogs.tell("Your robot is ready", format!("{}\n{advice}", robot.display()));
            }
            Err(error) => dialogs.tell("No starter was written", format!("{error}.")),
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

    fn city_panel(&mut self, ui: &mut Ui, dialogs: &mut Dialogs) {
        section(ui, "City");
        let levels = (1..).zip(LEVELS).map(|(number, about)| (number, format!("Level {number}"), about));
        for (number, title, about) in levels.chain(self.custom_name().map(|name| (0, name, "Your own city"))) {
            let colours = palette(ui);
            let lit = (self.choices.level == number).then_some(colours.accent);
            let response = card(ui, vec2(ui.available_width(), 52.0), &title, true, lit);
            two_lines(ui, response.rect.shrink(PADDING), &title, about);
            if response.clicked() {
                self.choices.level = number;
            }
        }
        if ui.button("Open a city or replay…").clicked() {
            dialogs.ask_to_open("Open a city or a replay");
        }
        ui.add_space(GAP);
        let city = self.setup().city;
        fields::seed(ui, &mut self.choices.seed);
        fields::number(ui, "Ticks", &mut self.choices.ticks, city.most_ticks());
        note(ui, format!("{} worth {}", count(city.buildings(), "building"), narration::points(city.total_value())));
        ui.add_space(GAP);
        section(ui, "Debugging");
        ui.checkbox(&mut self.choices.no_limits, "No time limits").on_hover_text("Lets a robot stop at a breakpoint");
        let debugger = Checkbox::new(&mut self.awaits_debugger, "Let a debugger in");
        ui.add_enabled(self.choices.no_limits, debugger).on_disabled_hover_text("Lift the time limits first");
        if self.choices.no_limits && self.awaits_debugger {
            let text = format!(
                "The first Java robot runs unconfined, and waits for a debugger on localhost:{DEBUG_PORT}. \
                 If there is none, the first robot from a file runs unconfined."
            );
            ui.colored_label(palette(ui).warning, text);
        }
    }

    fn robots_panel(&mut self, ui: &mut Ui, dialogs: &mut Dialogs) {
        section(ui, "Robots");
        let files: Vec<Source> = self.choices.robot_files.iter().cloned().map(Source::Path).collect();
        let mut options =
            vec![(Pick::Empty, "Empty seat".to_owned()), (Pick::Person, "You, at the keyboard".to_owned())];
        options.extend(BuiltIn::iter().map(|robot| (Pick::BuiltIn(robot), robot.name().to_owned())));
        options.extend((0..).map(Pick::File).zip(tell_apart(&files)));
        options.push((Pick::Browse, "A robot's file…".to_owned()));
        ui.spacing_mut().combo_height = 420.0;
        for row in 0..Seat::VARIANTS.len() {
            self.seat_row(ui, row, &options, dialogs);
        }
        ui.add_space(GAP);
        section(ui, "Write your own");
        ui.horizontal_wrapped(|ui| {
            for (language, text) in [(Language::Java, "Java starter…"), (Language::Python, "Python starter…")] {
                if ui.button(text).on_hover_text("Writes a working robot and its kit into a folder").clicked() {
                    dialogs.ask_path(self.ticket.folder(Purpose::Starter(language), "Choose a folder for your robot"));
                }
            }
            let help = "Builds it as your teacher will, and writes the zip to upload";
            if ui.button("Check and hand in…").on_hover_text(help).clicked() {
                dialogs.ask_path(fields::robot_file(&self.ticket, Purpose::HandIn));
            }
        });
    }

    fn seat_row(&mut self, ui: &mut Ui, row: usize, options: &[(Pick, String)], dialogs: &mut Dialogs) {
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
                _ => art::robot(pen, palette(ui), Seat::VARIANTS[taken_before], 0.0),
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
            Pick::Browse => dialogs.ask_path(fields::robot_file(&self.ticket, Purpose::Robot { seat: row })),
        }
    }
}
