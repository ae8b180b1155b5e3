//! The form for a tournament: who plays, where, and where the results go.

use std::path::{Path, PathBuf};

use egui::{Label, Ui};
use strum::IntoEnumIterator;

use super::competition::{self, Competition};
use super::fields;
use super::roster::Ready;
use crate::common::dice::fresh_seed;
use crate::common::text::{absolute, file_name};
use crate::common::words::count;
use crate::robogame::programs::Source;
use crate::robogame::robots::built_in::BuiltIn;
use crate::robogame::rules::{City, Level};
use crate::robogame::tournament::{Folder, Pace, Plan, TournamentError, about};
use crate::store::home::{Home, shortened};
use crate::store::settings::Settings;
use crate::widgets::controls::{fold, main_button, note, section};
use crate::widgets::desk::Desk;
use crate::widgets::dialogs::{Dialogs, Filter, TEXT_FILES, Ticket};
use crate::widgets::frame::{Pane, exact, rest};
use crate::widgets::theme::{GAP, MAIN_BUTTON, Text, palette};

const SETTINGS_KEY: &str = "robogame-tournament";

/// What a path is asked for.
#[derive(Clone, Copy)]
enum Purpose {
    Robot,
    City,
    /// A class's work, or earlier results.
    Open,
    Results,
}

pub enum Request {
    Start,
    Roster,
    /// A class's work, or earlier results.
    Open(PathBuf),
    ClassChanged,
}

pub struct TournamentForm {
    pub plan: Plan,
    results_folder: Option<PathBuf>,
    /// The results folder that was last looked into, and what was begun there.
    begun: Option<(PathBuf, Option<Plan>)>,
    ticket: Ticket<Purpose>,
}

impl TournamentForm {
    pub fn new(settings: &Settings) -> Self {
        let usual = || Plan {
            robots: BuiltIn::iter().map(|robot| robot.name().into()).collect(),
            ..Competition::Heats.applied_to(Plan::with_seed(fresh_seed()))
        };
        let (plan, results_folder) = settings.game(SETTINGS_KEY).unwrap_or_else(|| (usual(), None));
        Self { plan, results_folder, begun: None, ticket: Ticket::default() }
    }

    pub fn remember(&self, settings: &mut Settings) {
        settings.set_game(SETTINGS_KEY, &(&self.plan, &self.results_folder));
    }

    /// Has the results folder looked into again when the form is next shown.
    pub fn forget_what_was_begun(&mut self) {
        self.begun = None;
    }

    /// The first class takes the place of the built-in robots that are entered to begin with.
    pub fn add_class(&mut self, path: &Path) {
        let path = absolute(path);
        if self.plan.submissions.is_empty()
            && self.plan.robots.iter().eq(BuiltIn::iter().map(|robot| Path::new(robot.name())))
        {
            self.plan.robots.clear();
        }
        // A newer download may have taken the place of one that is gone.
        self.plan.submissions.retain(|earlier| *earlier != path && earlier.exists());
        self.plan.submissions.push(path);
    }

    /// Whether the form holds anything of an assignment, which that class may or may not belong to.
    pub fn has_assignment(&self, class: &Path, home: &Home) -> bool {
        let begun = self.folder(home).plan().ok().flatten();
        !self.plan.corrections.is_empty()
            || !self.plan.teams.is_empty()
            || self.plan.submissions.iter().any(|earlier| *earlier != absolute(class))
            || begun.is_some_and(|begun| !begun.submissions.is_empty())
    }

    /// Keeps the settings, and nothing of the last class. A new seed gives it a results folder of its own.
    pub fn begin_assignment(&mut self) {
        self.plan.submissions.clear();
        self.plan.corrections.clear();
        self.plan.teams.clear();
        self.plan.robots.retain(|name| matches!(Source::named(name), Source::BuiltIn(_)));
        self.plan.seed = fresh_seed();
        self.results_folder = None;
    }

    /// Matches open from their replays, so a tournament in the window always has a folder, and each kind has its own.
    pub fn folder(&self, home: &Home) -> Folder {
        let kind = match self.plan.per_match {
            _ if !self.plan.against.is_empty() => "-against",
            3 => "-threes",
            4 => "-fours",
            _ => "",
        };
        let usual = || home.document(Path::new("tournaments").join(format!("seed-{}{kind}", self.plan.seed)));
        Folder::at(self.results_folder.clone().unwrap_or_else(usual))
    }

    /// `students` are those of the class who are ready, if its roster has been checked.
    pub fn show(&mut self, page: Pane, students: Option<&Ready>, desk: &mut Desk) -> Option<Request> {
        let class = self.plan.submissions.clone();
        let opened = self.take_path(&mut desk.dialogs);
        let needs_roster = students.is_none() && !class.is_empty();
        let [left, right] = page.columns([rest(), rest()]);
        left.panel().scroll(|ui| self.entrants(ui, &mut desk.dialogs));
        let [schedule, line, foot] = right.panel().rows([rest(), exact(Text::Heading.size()), exact(MAIN_BUTTON)]);
        schedule.scroll(|ui| self.competition(ui, desk));
        let summary = self.summary(students);
        line.fill(|ui| match &summary {
            Ok(plan) => ui.add(Label::new(plan).truncate()),
            Err(why) => ui.colored_label(palette(ui).warning, why),
        });
        let label = if needs_roster { "Check the roster" } else { "Start the tournament" };
        let start = foot.fill(|ui| main_button(ui, label, summary.is_ok())).clicked();
        self.remember(&mut desk.storage.settings);
        let started = start.then_some(if needs_roster { Request::Roster } else { Request::Start });
        opened.or(started).or((class != self.plan.submissions).then_some(Request::ClassChanged))
    }

    /// What would be played, or why nothing can be.
    pub fn summary(&self, students: Option<&Ready>) -> Result<String, String> {
        let plan = &self.plan;
        if students.is_none() && !plan.submissions.is_empty() {
            return Ok("The roster shows who will play, and for how long.".to_owned());
        }
        let pace = |name: &PathBuf| {
            if matches!(Source::named(name), Source::BuiltIn(_)) { Pace::BUILT_IN } else { Pace::USUAL }
        };
        let mut paces: Vec<Pace> = plan.robots.iter().filter(|robot| !plan.against.contains(robot)).map(pace).collect();
        paces.extend(students.iter().flat_map(|students| &students.paces));
        let robots = paces.len();
        match plan.match_count(robots).zip(plan.seconds(&paces)) {
            _ if robots == 0 || robots + plan.against.len() < 2 => Err("Enter at least two robots.".to_owned()),
            Some((0, _)) => Err("Choose a level or a city.".to_owned()),
            Some((matches, seconds)) => {
                let time = about(seconds + students.map_or(0.0, |students| students.seconds_to_build));
                let then = if plan.has_final { " and a final" } else { "" };
                Ok(format!("{}, {matches} matches{then}: {time}.", count(robots, "robot")))
            }
            None => Err(format!("That is over the limit of {} matches.", Plan::MOST_MATCHES)),
        }
    }

    fn take_path(&mut self, dialogs: &mut Dialogs) -> Option<Request> {
        let (purpose, path) = self.ticket.take()?;
        let add_to = |paths: &mut Vec<PathBuf>| {
            paths.retain(|known| *known != absolute(&path));
            paths.push(absolute(&path));
        };
        match purpose {
            Purpose::Robot => add_to(&mut self.plan.robots),
            Purpose::City => add_to(&mut self.plan.city_files),
            Purpose::Open => return Some(Request::Open(path)),
            Purpose::Results => match self.use_folder(&path) {
                Ok(true) => dialogs.remark("Start continues the tournament in that folder"),
                Ok(false) => {}
                Err(error) => dialogs.tell("That folder cannot be used", error),
            },
        }
        None
    }

    /// True if a tournament was begun there, which the form then shows.
    fn use_folder(&mut self, folder: &Path) -> Result<bool, TournamentError> {
        let earlier = Folder::at(folder).plan()?;
        self.results_folder = Some(absolute(folder));
        let Some(plan) = earlier else { return Ok(false) };
        self.plan = plan;
        Ok(true)
    }

    fn entrants(&mut self, ui: &mut Ui, dialogs: &mut Dialogs) {
        section(ui, "The class");
        ui.horizontal_wrapped(|ui| {
            if ui.button("Add a class's zip…").clicked() {
                let filter = Filter { name: "Archives", extensions: &["zip", "tar", "gz", "tgz"] };
                dialogs.ask_path(self.ticket.open(Purpose::Open, "Choose the download", filter));
            }
            if ui.button("Add a class's folder…").clicked() {
                dialogs.ask_path(self.ticket.folder(Purpose::Open, "Choose the folder of submissions"));
            }
        });
        note(
            ui,
            "Use the download from Canvas, Moodle, Blackboard, Brightspace, Gradescope or Teams as it is, \
             or a file or folder for each student.",
        );
        self.plan.submissions.retain(|path| !removable(ui, path));
        ui.add_space(GAP);
        let names: Vec<String> = self.plan.robots.iter().map(|robot| file_name(robot)).collect();
        if fold(ui, "Other robots", &[], |ui| self.other_robots(ui, dialogs)).is_none() && !names.is_empty() {
            note(ui, format!("Entered: {}", names.join(", ")));
        }
        ui.add_space(GAP);
        if ui.button("Open earlier results…").clicked() {
            dialogs.ask_path(self.ticket.folder(Purpose::Open, "Choose a folder of results"));
        }
    }

    fn other_robots(&mut self, ui: &mut Ui, dialogs: &mut Dialogs) {
        for robot in BuiltIn::iter() {
            toggle(ui, &mut self.plan.robots, robot.name().into(), robot.name()).on_hover_text(robot.description());
        }
        if ui.button("Add one robot…").clicked() {
            dialogs.ask_path(fields::robot_file(&self.ticket, Purpose::Robot));
        }
        self.plan.robots.retain(|name| matches!(Source::named(name), Source::BuiltIn(_)) || !removable(ui, name));
    }

    fn competition(&mut self, ui: &mut Ui, desk: &mut Desk) {
        section(ui, "The competition");
        competition::choose(ui, &mut self.plan);
        self.describe_folder(ui, &self.folder(&desk.storage.home));
        let mut changes = competition::changes(&self.plan);
        changes.extend(self.results_folder.as_deref().map(|folder| format!("Results in {}", file_name(folder))));
        fold(ui, "More settings", &changes, |ui| self.settings(ui, desk));
    }

    fn settings(&mut self, ui: &mut Ui, desk: &mut Desk) {
        section(ui, "Cities");
        ui.horizontal_wrapped(|ui| {
            for number in Level::iter().map(Level::number) {
                toggle(ui, &mut self.plan.levels, number, &format!("Level {number}"));
            }
            self.plan.levels.sort_unstable();
            if ui.button("Add a city…").clicked() {
                desk.dialogs.ask_path(self.ticket.open(Purpose::City, "Choose a city", TEXT_FILES));
            }
        });
        self.plan.city_files.retain(|path| !removable(ui, path));
        fields::number(ui, "Cities each", &mut self.plan.cities, Plan::MOST_CITIES);
        fields::seed(ui, &mut self.plan.seed);
        ui.add_space(GAP);
        section(ui, "Matches");
        ui.add_enabled_ui(self.plan.against.is_empty(), |ui| groups(ui, &mut self.plan));
        ui.checkbox(&mut self.plan.has_final, "End with a final of the best four")
            .on_hover_text("It counts for no mark");
        fields::number(ui, "Ticks", &mut self.plan.ticks, City::MOST_TICKS);
        ui.add_space(GAP);
        section(ui, "The results folder");
        let folder = self.folder(&desk.storage.home);
        ui.label(shortened(folder.path()));
        ui.horizontal_wrapped(|ui| {
            if ui.button("Choose a folder…").clicked() {
                desk.dialogs.ask_path(self.ticket.folder(Purpose::Results, "Choose a folder for the results"));
            }
            if self.results_folder.is_some() && ui.button("Use the usual one").clicked() {
                self.results_folder = None;
            }
        });
    }

    /// It stands outside the fold, since it changes what Start does.
    fn describe_folder(&mut self, ui: &mut Ui, folder: &Folder) {
        self.begun.take_if(|(path, _)| path != folder.path());
        let (_, begun) = self.begun.get_or_insert_with(|| (folder.path().to_owned(), folder.plan().ok().flatten()));
        let (text, ink) = match begun {
            None => return,
            Some(begun) if begun.kind() != self.plan.kind() => (
                "The results folder holds another kind of tournament. Choose another under More settings.",
                palette(ui).warning,
            ),
            Some(begun) if begun.has_same_matches(&self.plan) => (
                "This tournament has been begun. Start plays only the matches that are missing, and shows the standings.",
                palette(ui).accent,
            ),
            Some(begun) if begun.seed == self.plan.seed => (
                "This class has played with other settings. Those tables will be kept, with “earlier” in their names.",
                palette(ui).warning,
            ),
            Some(_) => (
                "The results folder holds a tournament with another seed. Choose another under More settings.",
                palette(ui).warning,
            ),
        };
        ui.colored_label(ink, text);
    }
}

fn groups(ui: &mut Ui, plan: &mut Plan) {
    fields::row(ui, "Robots", |ui| {
        for (seats, text) in [(2, "Pairs"), (3, "Threes"), (4, "Fours")] {
            ui.radio_value(&mut plan.per_match, seats, text);
        }
    });
    let mut is_every_group = plan.heats.is_none();
    if ui.checkbox(&mut is_every_group, "Play every group that there can be").changed() {
        plan.heats = (!is_every_group).then_some(1);
    }
    if let Some(heats) = &mut plan.heats {
        fields::number(ui, "Heats", heats, Plan::MOST_HEATS);
    }
}

/// A checkbox for whether `item` is in the list.
fn toggle<T: PartialEq>(ui: &mut Ui, items: &mut Vec<T>, item: T, text: &str) -> egui::Response {
    let mut included = items.contains(&item);
    let response = ui.checkbox(&mut included, text);
    if response.changed() {
        items.retain(|other| *other != item);
        if included {
            items.push(item);
        }
    }
    response
}

/// A path with a button to take it out. True if that was clicked.
fn removable(ui: &mut Ui, path: &Path) -> bool {
    let line = ui.horizontal(|ui| {
        let clicked = ui.button("Remove").accessible_name(format!("Remove {}", file_name(path))).clicked();
        ui.add(Label::new(path.display().to_string()).truncate());
        clicked
    });
    line.inner
}
