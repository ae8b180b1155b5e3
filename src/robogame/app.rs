//! RoboGame's screens, and where each one leads. Matches and tournaments run on behind them.

mod work;

use std::path::{Path, PathBuf};

use egui::{Ui, vec2};

use work::{Ended, Sitting, Task, Work};

use super::files::{city, replay};
use super::tournament::{Folder, PLAN_FILE, Plan, Results, TournamentError};
use super::view::hand_in::Parcel;
use super::view::match_form::{self, MatchForm};
use super::view::roster::{self, Ready};
use super::view::standings::{self, Standings};
use super::view::tournament_form::{self, TournamentForm};
use super::view::watch::{self, Viewing, Watch};
use crate::common::faults::Faults;
use crate::common::job::Job;
use crate::common::text::{TextFile, file_name};
use crate::store::settings::Settings;
use crate::store::storage::Storage;
use crate::widgets::controls::{job_progress, note};
use crate::widgets::desk::Desk;
use crate::widgets::dialogs::Confirm;
use crate::widgets::filing::Filing;
use crate::widgets::frame::{self, Pane};
use crate::widgets::screen::{Go, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    NewMatch,
    Watch,
    NewTournament,
    Roster,
    Standings,
    Marks,
}

/// From right to left, as they are laid out.
const TABS: [(Page, &str); 6] = [
    (Page::Marks, "Marks"),
    (Page::Standings, "Standings"),
    (Page::Roster, "Roster"),
    (Page::NewTournament, "New tournament"),
    (Page::Watch, "Last match"),
    (Page::NewMatch, "New match"),
];

/// A tournament as its folder has it.
type Earlier = (Folder, Plan, Results);

/// What a class that is added to the form belongs to.
enum Assignment {
    Same(PathBuf),
    New(PathBuf),
}

pub struct RoboGame {
    pub watch: Filing<Watch>,
    viewing: Viewing,
    match_form: MatchForm,
    tournament_form: TournamentForm,
    which_assignment: Confirm<Assignment>,
    work: Work,
    reading: Option<Job<Result<Earlier, TournamentError>>>,
    standings: Option<Standings>,
}

impl RoboGame {
    pub fn new(settings: &Settings) -> Self {
        Self {
            watch: Filing::default(),
            viewing: Viewing::default(),
            match_form: MatchForm::new(settings),
            tournament_form: TournamentForm::new(settings),
            which_assignment: Confirm::default(),
            work: Work::default(),
            reading: None,
            standings: None,
        }
    }

    /// Until another is played or opened, the last match is the shelf's newest.
    pub fn refresh(&mut self, storage: &Storage) {
        self.watch.resume_unless(|_| true, storage);
    }

    /// Opens a replay or a city, and gives the page that shows it. An error changes nothing.
    pub fn open(&mut self, file: &TextFile, desk: &mut Desk) -> Result<Page, Faults> {
        if replay::recognises(&file.text) {
            self.watch.open(file, &desk.storage)?;
            return Ok(Page::Watch);
        }
        let city::CityFile { city, warnings } = city::parse(&file.text)?;
        self.match_form.use_city(&file.path, city);
        for warning in warnings {
            desk.dialogs.remark(warning);
        }
        Ok(Page::NewMatch)
    }

    /// Opens a folder of results, or adds a class's folder or zip and checks its roster.
    pub fn open_folder(&mut self, path: &Path, desk: &Desk) -> Page {
        if path.join(PLAN_FILE).exists() {
            let folder = Folder::at(path);
            let read = move |_: &_| folder.results().map(|(plan, results)| (folder, plan, results));
            self.reading = Some(desk.tasks.spawn(read));
            return Page::NewTournament;
        }
        if !self.tournament_form.has_assignment(path, &desk.storage.home) {
            return self.add_class(Assignment::Same(path.to_owned()), desk);
        }
        let text = format!(
            "If {} is a newer download or late work, each student keeps one entry, and your corrections stay. \
             A new assignment starts afresh, with a results folder of its own.",
            file_name(path)
        );
        let answers = [
            ("The same assignment", Assignment::Same(path.to_owned())),
            ("A new assignment", Assignment::New(path.to_owned())),
        ];
        self.which_assignment.offer("Is this for the same assignment?", text, answers);
        Page::NewTournament
    }

    fn add_class(&mut self, assignment: Assignment, desk: &Desk) -> Page {
        match assignment {
            Assignment::Same(path) => self.tournament_form.add_class(&path),
            Assignment::New(path) => {
                self.work.consent.forget(&path);
                self.tournament_form.begin_assignment();
                self.tournament_form.add_class(&path);
            }
        }
        self.start(Task::Roster(self.sitting(desk)), desk);
        Page::Roster
    }

    pub fn subject(&mut self, page: Page) -> Option<&mut dyn Subject> {
        match page {
            Page::Watch => Some(self.watch.get_mut()?),
            Page::NewMatch => Some(&mut self.match_form),
            Page::Standings | Page::Marks if self.work.tournament().is_none() => Some(self.standings.as_mut()?),
            _ => None,
        }
    }

    pub fn show(&mut self, page: Page, ui: &mut Ui, desk: &mut Desk) -> Option<Go<Page>> {
        if let Some(watch) = self.watch.get_mut() {
            watch.follow();
        }
        if page != Page::NewTournament {
            self.tournament_form.forget_what_was_begun();
        }
        let asked = if page == Page::Watch { self.show_watch(ui, desk) } else { self.show_tab(page, ui, desk) };
        let answered = self.which_assignment.show(ui.ctx()).map(|assignment| self.add_class(assignment, desk));
        asked.or(answered.map(Go::Replace)).or_else(|| self.collect(ui, desk))
    }

    /// Takes in whatever has finished behind the screen.
    fn collect(&mut self, ui: &Ui, desk: &mut Desk) -> Option<Go<Page>> {
        match Job::take(&mut self.reading) {
            Some(Ok((folder, plan, results))) => {
                self.standings = Some(Standings::new(plan, folder, results));
                return Some(Go::Replace(Page::Standings));
            }
            Some(Err(error)) => desk.dialogs.tell("The results cannot be opened", error),
            None => {}
        }
        match self.work.follow(ui, desk)? {
            Ended::Seating(watch) => {
                self.watch.start(*watch, &desk.storage);
                Some(Go::Push(Page::Watch))
            }
            Ended::Tournament(standings) => {
                self.standings = Some(*standings);
                None
            }
            Ended::Asking(task) => self.start(*task, desk),
        }
    }

    /// Gives the page on which the task is followed, if it has one.
    fn start(&mut self, task: Task, desk: &Desk) -> Option<Go<Page>> {
        let page = match &task {
            Task::Match(_) => {
                // Stopped now, since its robots may hold the debugger's port.
                if let Some(watch) = self.watch.get() {
                    watch.stop();
                }
                None
            }
            Task::HandIn(_) => None,
            Task::Roster(_) => Some(Page::Roster),
            Task::Tournament(_) => Some(Page::Standings),
        };
        self.work.start(task, &desk.tasks);
        page.map(Go::Replace)
    }

    /// The tournament that the form describes.
    fn sitting(&self, desk: &Desk) -> Sitting {
        let folder = self.tournament_form.folder(&desk.storage.home);
        Sitting { plan: self.tournament_form.plan.clone(), folder, retry_timeouts: false }
    }

    fn start_from_form(&mut self, desk: &mut Desk) -> Option<Go<Page>> {
        if self.work.tournament().is_some() {
            desk.dialogs.tell("A tournament is running", "Cancel it under Standings first.");
            return None;
        }
        self.start(Task::Tournament(self.sitting(desk)), desk)
    }

    fn has(&self, page: Page) -> bool {
        match page {
            Page::NewMatch | Page::NewTournament => true,
            Page::Watch => self.watch.get().is_some(),
            Page::Roster => self.work.roster.is_some(),
            Page::Standings => self.work.tournament().is_some() || self.standings.is_some(),
            Page::Marks => {
                self.work.tournament().is_none() && self.standings.as_ref().is_some_and(Standings::has_marks)
            }
        }
    }

    fn show_tab(&mut self, page: Page, ui: &mut Ui, desk: &mut Desk) -> Option<Go<Page>> {
        let mut tab = if self.has(page) { page } else { Page::NewTournament };
        let mut goes_back = false;
        let pane = frame::form_with(ui, "RoboGame", "Encircle city blocks with breadcrumbs", |ui| {
            goes_back = ui.button("Back").clicked();
            for (other, name) in TABS.into_iter().filter(|&(other, _)| self.has(other)) {
                ui.selectable_value(&mut tab, other, name);
            }
        });
        match tab {
            _ if goes_back => Some(Go::Pop),
            Page::Watch => Some(Go::Push(Page::Watch)),
            _ if tab != page => Some(Go::Replace(tab)),
            Page::NewMatch => match self.match_form.show(pane, desk)? {
                match_form::Request::Start(lineup) => self.start(Task::Match(lineup), desk),
                match_form::Request::HandIn(robot) => {
                    self.start(Task::HandIn(Parcel { robot, extras: Vec::new() }), desk)
                }
            },
            Page::NewTournament => self.show_tournament_form(pane, desk),
            Page::Roster => self.show_roster(pane, desk),
            Page::Standings => self.show_standings(ui, pane, desk),
            Page::Marks => {
                let Standings { marks, folder, results, .. } = self.standings.as_mut()?;
                let outbox = marks.show(pane, folder, results, &mut desk.dialogs)?;
                desk.dialogs.show_in_system(&folder.outbox(outbox));
                None
            }
        }
    }

    fn show_watch(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go<Page>> {
        let Some(watch) = self.watch.get_mut() else { return Some(Go::Pop) };
        match watch.show(ui, &mut self.viewing, desk)? {
            watch::Request::NewMatch => Some(Go::Replace(Page::NewMatch)),
            watch::Request::Back => Some(Go::Pop),
            watch::Request::Rerun(lineup) => self.start(Task::Match(*lineup), desk),
        }
    }

    fn students(&self) -> Option<Ready> {
        self.work.roster.as_ref()?.ready(&self.tournament_form.plan)
    }

    fn show_tournament_form(&mut self, pane: Pane, desk: &mut Desk) -> Option<Go<Page>> {
        match self.tournament_form.show(pane, self.students().as_ref(), desk)? {
            tournament_form::Request::Start => self.start_from_form(desk),
            tournament_form::Request::Roster => self.start(Task::Roster(self.sitting(desk)), desk),
            tournament_form::Request::Open(path) => Some(Go::Replace(self.open_folder(&path, desk))),
            tournament_form::Request::ClassChanged => {
                self.work.roster = None;
                None
            }
        }
    }

    fn show_roster(&mut self, pane: Pane, desk: &mut Desk) -> Option<Go<Page>> {
        let (Ok(outlook) | Err(outlook)) = self.tournament_form.summary(self.students().as_ref());
        let request = self.work.roster.as_mut()?.show(pane, &mut self.tournament_form.plan, &outlook);
        self.tournament_form.remember(&mut desk.storage.settings);
        let sitting = self.sitting(desk);
        match request? {
            roster::Request::CheckAgain => self.start(Task::Roster(sitting), desk),
            roster::Request::AskConsent(unproven) => {
                self.work.consent.ask(&unproven, sitting.plan.submissions.clone(), Task::Roster(sitting));
                None
            }
            roster::Request::Start => self.start_from_form(desk),
            roster::Request::Leave => {
                self.work.roster.take_if(|roster| roster.ready(&sitting.plan).is_none());
                Some(Go::Replace(Page::NewTournament))
            }
        }
    }

    fn show_standings(&mut self, ui: &Ui, pane: Pane, desk: &mut Desk) -> Option<Go<Page>> {
        if let Some(job) = self.work.tournament() {
            pane.centred(vec2(520.0, 130.0)).panel().fill(|ui| {
                let is_entering = job.progress().stage() == 0;
                ui.heading(if is_entering { "Getting the robots ready…" } else { "Playing the tournament…" });
                note(ui, "Each match is kept as it ends, so you can cancel now and continue later.");
                if job_progress(ui, job, if is_entering { "steps" } else { "matches" }) {
                    job.progress().cancel();
                }
            });
            return None;
        }
        let standings = self.standings.as_mut()?;
        match standings.show(ui, pane)? {
            standings::Request::Open(path) => {
                return desk.open_with(&path, |file, desk| self.open(file, desk)).map(Go::Push);
            }
            standings::Request::Continue { retry_timeouts } => {
                let sitting =
                    Sitting { plan: standings.plan.clone(), folder: standings.folder.clone(), retry_timeouts };
                return self.start(Task::Tournament(sitting), desk);
            }
            standings::Request::Marks => return Some(Go::Replace(Page::Marks)),
            standings::Request::Reveal(path) => {
                // A folder from an earlier release, or of a tournament that was killed, has no pages yet.
                if !standings.folder.page().exists() {
                    standings.results.warnings = standings.folder.write_results(&standings.results);
                }
                desk.dialogs.show_in_system(&path);
            }
        }
        None
    }
}
