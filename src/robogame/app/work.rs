//! Whatever the window does that runs students' programs, and so may need the user's consent first.

use std::time::Duration;

use egui::Ui;

use crate::common::job::{Job, Tasks};
use crate::common::words::capitalised;
use crate::robogame::tournament::{self, Folder, Options, Plan, Results, TournamentError};
use crate::robogame::view::consent::Consent;
use crate::robogame::view::hand_in::{self, HandingIn, Parcel};
use crate::robogame::view::live::{Lineup, Live, Unplayable};
use crate::robogame::view::message::Message;
use crate::robogame::view::roster::RosterPage;
use crate::robogame::view::standings::Standings;
use crate::robogame::view::watch::Watch;
use crate::widgets::desk::Desk;
use crate::widgets::dialogs::{Dialogs, Reply, dialog};

pub enum Task {
    Match(Lineup),
    HandIn(Parcel),
    Roster(Sitting),
    Tournament(Sitting),
}

#[derive(Clone)]
pub struct Sitting {
    pub plan: Plan,
    pub folder: Folder,
    pub retry_timeouts: bool,
}

/// What has just come to an end.
pub enum Ended {
    /// A match's robots are ready, and it has begun.
    Seating(Box<Watch>),
    Tournament(Box<Standings>),
    /// A dialog, with the answer that this task is to be started.
    Asking(Box<Task>),
}

#[derive(Default)]
pub struct Work {
    pub consent: Consent<Task>,
    pub roster: Option<RosterPage>,
    /// A match whose robots are being compiled. The one on show stays until they are ready.
    seating: Option<Live>,
    /// Why the last match could not start.
    message: Option<Message>,
    handing_in: Option<HandingIn>,
    sitting: Option<Sitting>,
    tournament: Option<Job<Result<Results, TournamentError>>>,
}

impl Work {
    /// The one that is being played.
    pub fn tournament(&self) -> Option<&Job<Result<Results, TournamentError>>> {
        self.tournament.as_ref()
    }

    pub fn start(&mut self, task: Task, tasks: &Tasks) {
        match task {
            Task::Match(lineup) => {
                self.seating = Some(Live::start(lineup, |robot| self.consent.confinement_of(&[robot]), tasks));
            }
            Task::HandIn(parcel) => {
                let confinement = self.consent.confinement_of(std::slice::from_ref(&parcel.robot));
                self.handing_in = Some(HandingIn::start(parcel, confinement, tasks));
            }
            Task::Roster(Sitting { plan, folder, .. }) => {
                let confinement = self.consent.confinement_of(&plan.submissions);
                self.roster = Some(RosterPage::check(plan, folder, confinement, tasks));
            }
            Task::Tournament(sitting) => {
                let Sitting { plan, folder, retry_timeouts } = sitting.clone();
                let confinement = self.consent.confinement_of(&plan.programs());
                let options = Options { folder: Some(folder), retry_timeouts, confinement, ..Options::default() };
                self.tournament = Some(tasks.spawn(move |progress| tournament::run(&plan, &options, progress)));
                self.sitting = Some(sitting);
            }
        }
    }

    /// Shows the dialogs that go with the work.
    pub fn follow(&mut self, ui: &Ui, desk: &mut Desk) -> Option<Ended> {
        self.message.take_if(|message| message.show(ui, &mut desk.dialogs));
        let task = self.consent.show(ui).or_else(|| self.follow_hand_in(ui, &mut desk.dialogs));
        task.map(|task| Ended::Asking(Box::new(task)))
            .or_else(|| self.follow_seating(ui))
            .or_else(|| self.follow_tournament(&mut desk.dialogs))
    }

    fn follow_seating(&mut self, ui: &Ui) -> Option<Ended> {
        let live = self.seating.as_mut()?;
        ui.ctx().request_repaint_after(Duration::from_millis(20));
        let Some(seated) = live.poll_start() else {
            if live.lineup.has_programs() && is_cancelled_while_waiting(ui) {
                self.seating = None;
            }
            return None;
        };
        let live = self.seating.take()?;
        match seated {
            Ok(playback) => return Some(Ended::Seating(Box::new(Watch::new(playback, Some(live))))),
            Err(Unplayable::Because(message)) => self.message = Some(message),
            Err(Unplayable::Unproven(unproven, robot)) => {
                self.consent.ask(&unproven, vec![robot], Task::Match(live.lineup))
            }
            Err(Unplayable::Crashed) => {}
        }
        None
    }

    fn follow_hand_in(&mut self, ui: &Ui, dialogs: &mut Dialogs) -> Option<Task> {
        let request = self.handing_in.as_mut()?.show(ui, dialogs)?;
        self.handing_in = None;
        match request {
            hand_in::Request::Check(parcel) => return Some(Task::HandIn(parcel)),
            hand_in::Request::AskConsent(unproven, parcel) => {
                self.consent.ask(&unproven, vec![parcel.robot.clone()], Task::HandIn(parcel));
            }
            hand_in::Request::Close => {}
        }
        None
    }

    fn follow_tournament(&mut self, dialogs: &mut Dialogs) -> Option<Ended> {
        let ended = Job::take(&mut self.tournament)?;
        let sitting = self.sitting.take()?;
        match ended {
            Ok(results) => {
                return Some(Ended::Tournament(Box::new(Standings::new(sitting.plan, sitting.folder, results))));
            }
            Err(TournamentError::CancelledEarly) => {}
            Err(error) => match error.unproven() {
                Some(unproven) => self.consent.ask(unproven, sitting.plan.programs(), Task::Tournament(sitting)),
                None => dialogs.tell("The tournament stopped", capitalised(error.to_string().trim_end())),
            },
        }
        None
    }
}

fn is_cancelled_while_waiting(ui: &Ui) -> bool {
    let reply = dialog(ui.ctx(), "Getting the robots ready…", 300.0, |ui| {
        let row = ui.horizontal(|ui| {
            ui.spinner();
            ui.button("Cancel")
        });
        if row.inner.clicked() { Reply::Chosen(()) } else { Reply::Waiting }
    });
    matches!(reply, Reply::Chosen(()))
}
