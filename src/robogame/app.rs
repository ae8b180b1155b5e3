//! RoboGame's screen: which page is showing, and the matches and tournaments that are running behind it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Align, Layout, Rect, Ui, vec2};

use super::files::{city, replay};
use super::narration;
use super::record::Record;
use super::tournament::{self, Folder, Options, PLAN_FILE, Plan, Results, TournamentError};
use super::view::consent::Consent;
use super::view::hand_in::{self, HandingIn, Parcel};
use super::view::help;
use super::view::live::{Lineup, Live, Unplayable};
use super::view::match_form::{self, MatchForm};
use super::view::message::Message;
use super::view::roster::{self, RosterPage};
use super::view::standings::{self, Standings};
use super::view::tournament_form::{self, TournamentForm};
use super::view::watch::{self, Viewing, Watch};
use crate::common::faults::Faults;
use crate::common::job::Job;
use crate::common::text::{TextFile, file_name};
use crate::common::words::capitalised;
use crate::widgets::confirm::{Confirm, dialog};
use crate::widgets::controls::{job_progress, note};
use crate::widgets::desk::Desk;
use crate::widgets::filing::{Filed, Filing};
use crate::widgets::frame::{form_page, panel, region};
use crate::widgets::screen::{Command, Menu, Screen};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    NewMatch,
    Watch,
    NewTournament,
    Roster,
    Standings,
}

/// Whatever runs students' programs, and so may need the user's consent first.
enum Task {
    Match(Lineup),
    HandIn(Parcel),
    Roster,
    Tournament(Sitting),
}

#[derive(Clone)]
struct Sitting {
    plan: Plan,
    folder: Folder,
    retry_timeouts: bool,
}

/// What a class that is added to the form belongs to.
enum Assignment {
    Same(PathBuf),
    New(PathBuf),
}

struct RunningTournament {
    sitting: Sitting,
    job: Option<Job<Result<Results, TournamentError>>>,
}

pub struct App {
    page: Page,
    match_form: MatchForm,
    /// A match whose robots are being compiled. The one on show stays until they are ready.
    starting: Option<Live>,
    message: Option<Message>,
    watch: Filing<Watch>,
    tournament_form: TournamentForm,
    roster: Option<RosterPage>,
    handing_in: Option<HandingIn>,
    consent: Consent<Task>,
    which_assignment: Confirm<Assignment>,
    running: Option<RunningTournament>,
    reading: Option<Job<Result<Standings, TournamentError>>>,
    standings: Option<Standings>,
}

impl App {
    pub fn new(desk: &mut Desk) -> Self {
        Self {
            page: Page::NewMatch,
            match_form: MatchForm::new(desk),
            starting: None,
            message: None,
            watch: Filing::resume(desk),
            tournament_form: TournamentForm::new(desk),
            roster: None,
            handing_in: None,
            consent: Consent::default(),
            which_assignment: Confirm::default(),
            running: None,
            reading: None,
            standings: None,
        }
    }

    fn record(&self) -> Option<&Record> {
        self.watch.get().filter(|_| self.page == Page::Watch).map(Watch::record)
    }

    /// Opens a replay or a city. An error changes nothing.
    pub fn open(&mut self, file: &TextFile, desk: &mut Desk) -> Result<(), Faults> {
        if replay::recognises(&file.text) {
            return self.open_replay(file, false, desk);
        }
        let city::CityFile { city, warnings } = city::parse(&file.text)?;
        self.match_form.use_city(&file.path, city);
        self.page = Page::NewMatch;
        for warning in warnings {
            desk.remark(warning);
        }
        Ok(())
    }

    /// Opens a folder of results, or adds a class's folder or zip and checks its roster.
    pub fn open_folder(&mut self, path: &Path, desk: &mut Desk) {
        if path.join(PLAN_FILE).exists() {
            let folder = Folder::at(path);
            let read = move |_: &_| folder.results().map(|(plan, results)| Standings::new(plan, folder, results));
            self.reading = Some(desk.spawn(read));
            return;
        }
        self.page = Page::NewTournament;
        if !self.tournament_form.has_assignment(path, desk) {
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
        desk.ctx().request_repaint();
    }

    fn add_class(&mut self, assignment: Assignment, desk: &Desk) {
        match assignment {
            Assignment::Same(path) => self.tournament_form.add_class(&path),
            Assignment::New(path) => {
                self.consent.forget(&path);
                self.tournament_form.begin_assignment();
                self.tournament_form.add_class(&path);
            }
        }
        self.start(Task::Roster, desk);
    }

    fn start(&mut self, task: Task, desk: &Desk) {
        match task {
            Task::Match(lineup) => {
                // Stopped now, since its robots may hold the debugger's port.
                if let Some(watch) = self.watch.get() {
                    watch.stop();
                }
                self.starting = Some(Live::start(lineup, |robot| self.consent.confinement_of(&[robot]), desk));
            }
            Task::HandIn(parcel) => {
                let confinement = self.consent.confinement_of(std::slice::from_ref(&parcel.robot));
                self.handing_in = Some(HandingIn::start(parcel, confinement, desk));
            }
            Task::Roster => {
                let (plan, folder) = (&self.tournament_form.plan, self.tournament_form.folder(desk));
                self.roster =
                    Some(RosterPage::check(plan, folder, self.consent.confinement_of(&plan.submissions), desk));
                self.page = Page::Roster;
            }
            Task::Tournament(sitting) => {
                let Sitting { plan, folder, retry_timeouts } = sitting.clone();
                let confinement = self.consent.confinement_of(&plan.programs());
                let options = Options { folder: Some(folder), retry_timeouts, confinement, ..Options::default() };
                let job = desk.spawn(move |progress| tournament::run(&plan, &options, progress));
                self.running = Some(RunningTournament { sitting, job: Some(job) });
                self.page = Page::Standings;
            }
        }
        desk.ctx().request_repaint();
    }

    fn start_from_form(&mut self, desk: &mut Desk) {
        if self.running.is_some() {
            return desk.tell("A tournament is running", "Cancel it under Standings first.");
        }
        let (plan, folder) = (self.tournament_form.plan.clone(), self.tournament_form.folder(desk));
        self.start(Task::Tournament(Sitting { plan, folder, retry_timeouts: false }), desk);
    }

    fn show_tournament_form(&mut self, ui: &mut Ui, page: Rect, desk: &mut Desk) {
        let students = self.roster.as_ref().and_then(|roster| roster.ready(&self.tournament_form.plan));
        match self.tournament_form.show(ui, page, students, desk) {
            Some(tournament_form::Request::Start) => self.start_from_form(desk),
            Some(tournament_form::Request::Roster) => self.start(Task::Roster, desk),
            Some(tournament_form::Request::Open(path)) => self.open_folder(&path, desk),
            Some(tournament_form::Request::ClassChanged) => self.roster = None,
            None => {}
        }
    }

    fn show_roster(&mut self, ui: &mut Ui, page: Rect, desk: &mut Desk) {
        let plan = &mut self.tournament_form.plan;
        match self.roster.as_mut().and_then(|roster| roster.show(ui, page, plan, desk)) {
            Some(roster::Request::CheckAgain) => self.start(Task::Roster, desk),
            Some(roster::Request::AskConsent(unproven)) => {
                self.consent.ask(&unproven, plan.submissions.clone(), Task::Roster);
            }
            Some(roster::Request::Start) => self.start_from_form(desk),
            Some(roster::Request::Leave) => {
                self.roster.take_if(|roster| roster.ready(plan).is_none());
                self.page = Page::NewTournament;
            }
            None => {}
        }
        self.tournament_form.remember(desk);
    }

    fn open_replay(&mut self, file: &TextFile, is_from_tournament: bool, desk: &Desk) -> Result<(), Faults> {
        let earlier = self.watch.get().map(Watch::viewing);
        self.watch.open(file, desk)?;
        self.show_match(earlier, is_from_tournament);
        Ok(())
    }

    fn show_match(&mut self, earlier: Option<Viewing>, is_from_tournament: bool) {
        if let Some(watch) = self.watch.get_mut() {
            watch.is_from_tournament = is_from_tournament;
            if let Some(earlier) = earlier {
                watch.carry_over(earlier);
            }
        }
        self.page = Page::Watch;
        self.starting = None;
    }

    /// Takes in whatever the other threads have finished.
    fn collect(&mut self, desk: &mut Desk) {
        match self.starting.as_mut().and_then(Live::poll_start) {
            Some(Ok(playback)) => {
                let earlier = self.watch.get().map(Watch::viewing);
                self.watch.start(Watch::new(playback, self.starting.take()), desk);
                self.show_match(earlier, false);
            }
            Some(Err(Unplayable::Because(message))) => {
                self.starting = None;
                self.message = Some(message);
            }
            Some(Err(Unplayable::Unproven(unproven, robot))) => {
                if let Some(live) = self.starting.take() {
                    self.consent.ask(&unproven, vec![robot], Task::Match(live.lineup));
                }
            }
            None => {}
        }
        if let Some(watch) = self.watch.get_mut() {
            watch.follow(desk);
        }
        if let Some(ended) = self.running.as_mut().and_then(|running| Job::finish(&mut running.job))
            && let Some(RunningTournament { sitting, .. }) = self.running.take()
        {
            match desk.unless_crashed(ended) {
                Some(Ok(results)) => self.standings = Some(Standings::new(sitting.plan, sitting.folder, results)),
                Some(Err(TournamentError::CancelledEarly)) | None => {}
                Some(Err(error)) => match error.unproven() {
                    Some(unproven) => self.consent.ask(unproven, sitting.plan.programs(), Task::Tournament(sitting)),
                    None => desk.tell("The tournament stopped", capitalised(error.to_string().trim_end())),
                },
            }
        }
        match desk.collect(&mut self.reading) {
            Some(Ok(standings)) => {
                self.standings = Some(standings);
                self.page = Page::Standings;
            }
            Some(Err(error)) => desk.tell("The results cannot be opened", error),
            None => {}
        }
        if !self.has(self.page) {
            self.page = Page::NewTournament;
        }
    }

    fn has(&self, page: Page) -> bool {
        match page {
            Page::NewMatch | Page::NewTournament => true,
            Page::Watch => self.watch.get().is_some(),
            Page::Roster => self.roster.is_some(),
            Page::Standings => self.running.is_some() || self.standings.is_some(),
        }
    }

    fn page_choices(&mut self, ui: &mut Ui, backward: bool) {
        let mut pages = [
            (Page::NewMatch, "New match"),
            (Page::Watch, "Last match"),
            (Page::NewTournament, "New tournament"),
            (Page::Roster, "Roster"),
            (Page::Standings, "Standings"),
        ];
        if backward {
            pages.reverse();
        }
        for (page, name) in pages {
            if self.has(page) {
                ui.selectable_value(&mut self.page, page, name);
            }
        }
    }

    /// Draws the title and the way to the other pages, and gives the room that is left.
    fn page_frame(&mut self, ui: &mut Ui) -> Rect {
        let page = form_page(ui, "RoboGame", "Encircle city blocks with breadcrumbs");
        let top = Rect::from_min_max(page.center_top() - vec2(0.0, 48.0), page.right_top() - vec2(0.0, 12.0));
        region(ui, "pages", top, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.page_choices(ui, true))
        });
        page
    }

    fn show_watch(&mut self, ui: &mut Ui, desk: &Desk) {
        match self.watch.get_mut().and_then(|watch| watch.show(ui, desk.settings.reduced_motion)) {
            Some(watch::Request::NewMatch) => self.page = Page::NewMatch,
            Some(watch::Request::Standings) => self.page = Page::Standings,
            Some(watch::Request::Read(message)) => self.message = Some(message),
            Some(watch::Request::Rerun(lineup)) => self.start(Task::Match(*lineup), desk),
            None => {}
        }
    }

    fn show_standings(&mut self, ui: &mut Ui, page: Rect, desk: &mut Desk) {
        if let Some(job) = self.running.as_ref().and_then(|running| running.job.as_ref()) {
            let size = vec2(520.0, 130.0).min(page.size());
            panel(ui, "progress", Rect::from_center_size(page.center(), size), None, |ui| {
                let is_entering = job.progress().stage() == 0;
                ui.heading(if is_entering { "Getting the robots ready…" } else { "Playing the tournament…" });
                note(ui, "Each match is kept as it ends, so you can cancel now and continue later.");
                ui.add_space(8.0);
                if job_progress(ui, job, if is_entering { "steps" } else { "matches" }) {
                    job.progress().cancel();
                }
            });
        } else if let Some(standings) = &mut self.standings {
            match standings.show(ui, page) {
                Some(standings::Request::Open(path)) => {
                    desk.open_with(&path, |file, desk| self.open_replay(file, true, desk));
                }
                Some(standings::Request::Reveal(path)) => reveal(&path, desk),
                Some(standings::Request::RevealPage) => {
                    // A folder from an earlier release, or of a tournament that was killed, has no page yet.
                    if !standings.folder.page().exists() {
                        standings.results.warnings = standings.folder.write_tables(&standings.results);
                    }
                    reveal(&standings.folder.page(), desk);
                }
                Some(standings::Request::Continue { retry_timeouts }) => {
                    let (plan, folder) = (standings.plan.clone(), standings.folder.clone());
                    self.start(Task::Tournament(Sitting { plan, folder, retry_timeouts }), desk);
                }
                None => {}
            }
        }
    }

    fn show_dialogs(&mut self, ui: &Ui, desk: &mut Desk) {
        if let Some(live) = &self.starting {
            ui.ctx().request_repaint_after(Duration::from_millis(20));
            let wait = |ui: &mut Ui| ui.horizontal(|ui| ui.spinner().union(ui.button("Cancel")).clicked()).inner;
            if live.lineup.has_programs() && dialog(ui.ctx(), "Getting the robots ready…", 300.0, wait).0 {
                self.starting = None;
            }
        }
        if let Some(request) = self.handing_in.as_mut().and_then(|dialog| dialog.show(ui, desk)) {
            self.handing_in = None;
            match request {
                hand_in::Request::Check(parcel) => self.start(Task::HandIn(parcel), desk),
                hand_in::Request::AskConsent(unproven, parcel) => {
                    self.consent.ask(&unproven, vec![parcel.robot.clone()], Task::HandIn(parcel));
                }
                hand_in::Request::Close => {}
            }
        }
        if let Some(assignment) = self.which_assignment.show(ui.ctx()) {
            self.add_class(assignment, desk);
        }
        if let Some(task) = self.consent.show(ui) {
            self.start(task, desk);
        }
        self.message.take_if(|message| message.show(ui, desk));
    }
}

fn reveal(path: &Path, desk: &mut Desk) {
    if let Err(error) = open::that_detached(path) {
        desk.tell("It could not be opened", format!("{}: {error}", path.display()));
    }
}

impl Screen for App {
    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.collect(desk);
        let showing = self.page;
        let page = if showing == Page::Watch { ui.max_rect() } else { self.page_frame(ui) };
        ui.push_id(showing as u8, |ui| match showing {
            Page::Watch => self.show_watch(ui, desk),
            Page::Standings => self.show_standings(ui, page, desk),
            Page::NewMatch => match self.match_form.show(ui, page, desk) {
                Some(match_form::Request::Start(lineup)) => self.start(Task::Match(lineup), desk),
                Some(match_form::Request::HandIn(robot)) => {
                    self.start(Task::HandIn(Parcel { robot, extras: Vec::new() }), desk);
                }
                None => {}
            },
            Page::NewTournament => self.show_tournament_form(ui, page, desk),
            Page::Roster => self.show_roster(ui, page, desk),
        });
        self.show_dialogs(ui, desk);
    }

    fn status(&self) -> String {
        match (self.record().map(Record::setup), &self.standings) {
            (Some(setup), _) => format!("RoboGame · {} · seed {}", setup.title, setup.seed),
            (_, Some(standings)) if self.page == Page::Standings && self.running.is_none() => standings.summary(),
            _ => "RoboGame".to_owned(),
        }
    }

    fn can(&self, command: Command) -> bool {
        match command {
            Command::New => true,
            Command::Save | Command::SaveAs | Command::CopyLog => self.record().is_some(),
            // A robot program cannot take back a move. The timeline goes back instead.
            Command::Undo | Command::Redo => false,
        }
    }

    fn filed(&mut self) -> Option<&mut dyn Filed> {
        Some(&mut self.watch)
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        match (command, self.record()) {
            (Command::New, _) => self.page = Page::NewMatch,
            (Command::CopyLog, Some(record)) => desk.copy("the log", narration::transcript(record)),
            _ => {}
        }
    }

    fn menu(&mut self, menu: Menu, ui: &mut Ui, _desk: &mut Desk) {
        if menu == Menu::View {
            match (self.page, self.watch.get_mut()) {
                (Page::Watch, Some(watch)) => watch.board.canvas.fit_item(ui),
                (Page::NewMatch, _) => self.match_form.preview.canvas.fit_item(ui),
                _ => {}
            }
            ui.separator();
            self.page_choices(ui, false);
        }
    }

    fn keys(&self) -> &'static [(&'static str, &'static str)] {
        help::KEYS
    }

    fn rules(&self) -> Option<String> {
        Some(help::RULES.to_owned())
    }
}
