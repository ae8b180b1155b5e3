//! The buttons that every game has: undo, step, pause and the timeline, and the ways on from its end.

use egui::{Button, Key, Ui, vec2};

use super::{Exit, GameView, Request, TablePage};
use crate::common::player::Headcount;
use crate::play::series::Series;
use crate::play::table::{Flow, Table, TableGame};
use crate::store::settings::Settings;
use crate::widgets::controls::{button_row, captioned, primary_button, variant_choice};
use crate::widgets::frame::{Pane, rest, share};
use crate::widgets::keyboard::{nothing_focused, pressed};
use crate::widgets::theme::{BUTTON, MAIN_BUTTON, TIGHT};
use crate::widgets::timeline;

/// What the buttons, the timeline and the speed need.
const FULL_HEIGHT: f32 = 112.0;
const MORE_WIDTH: f32 = 62.0;

pub fn height(shows_all: bool) -> f32 {
    if shows_all { FULL_HEIGHT } else { BUTTON }
}

/// Whether Undo alone will not do: only computers play, or the game is held up and no choice would set it going.
pub fn are_needed<V: GameView>(page: &TablePage<V>) -> bool {
    let table = &page.table;
    match table.flow() {
        Flow::Live => table.count_people() == 0,
        Flow::LookingBack => !table.waits_for_people() || page.view.is_between_phases(),
        Flow::Paused | Flow::Replaying => true,
    }
}

pub fn show<V: GameView>(pane: Pane, page: &TablePage<V>, settings: &mut Settings) -> Option<Request<V::Record>> {
    if page.shows_all_controls() {
        return show_all(pane, page, settings);
    }
    let mut buttons = vec![(Button::new("Undo"), page.table.undo_target().map(Request::Seek))];
    buttons.extend(page.table.redo_target().map(|moment| (Button::new("Redo"), Some(Request::Seek(moment)))));
    pane.fill(|ui| {
        let more = ui.max_rect().with_min_x(ui.max_rect().right() - MORE_WIDTH);
        ui.set_max_width(ui.available_width() - MORE_WIDTH - TIGHT);
        let request = button_row(ui, BUTTON, buttons);
        let more = ui.put(more, Button::new("More").frame_when_inactive(false));
        let more = more.on_hover_text("Step, pause, the timeline and the speed");
        if more.clicked() { Some(Request::ShowAllControls(true)) } else { request }
    })
}

fn show_all<V: GameView>(pane: Pane, page: &TablePage<V>, settings: &mut Settings) -> Option<Request<V::Record>> {
    let table = &page.table;
    let history = table.history();
    let waits_for_nobody = table.choosers().is_empty() && table.due_chance().is_none();
    let is_idle = page.is_at_rest() && (table.waits_for_people() || waits_for_nobody);
    let can_step = history.has_future() || !is_idle;
    let buttons = [
        (Button::new("Undo"), table.undo_target().map(Request::Seek)),
        (Button::new("Redo"), table.redo_target().map(Request::Seek)),
        (Button::new("Step"), can_step.then_some(Request::StepForward)),
        (
            Button::new(if table.is_running() { "Pause" } else { "Play" }).selected(table.flow() == Flow::Paused),
            Some(Request::PauseOrResume),
        ),
    ];
    pane.panel().fill(|ui| {
        let clicked = button_row(ui, BUTTON, buttons);
        let dragged = timeline::slider(ui, history.cursor(), history.steps().len());
        let can_fold = !page.is_reviewing && !are_needed(page);
        let folds = captioned(ui, "Speed", 40.0, |ui| {
            let width = ui.available_width() - if can_fold { MORE_WIDTH } else { 0.0 };
            ui.allocate_ui(vec2(width, BUTTON), |ui| {
                variant_choice(ui, "Animation speed", &mut settings.pace, |pace| pace.to_string())
            });
            can_fold && ui.add(Button::new("Less").frame_when_inactive(false)).clicked()
        });
        let clicked = clicked.or(folds.then_some(Request::ShowAllControls(false)));
        let is_left_key = ui.input(|input| input.key_pressed(Key::ArrowLeft));
        clicked.or(dragged.map(|moment| Request::Seek(if is_left_key { choice_before(moment, table) } else { moment })))
    })
}

/// The last choice up to that moment. A game may go straight on past chance, so going back one step can get nowhere.
fn choice_before<G: TableGame>(moment: usize, table: &Table<G>) -> usize {
    let history = table.history();
    (0..=moment).rfind(|&earlier| !G::choosers(&history.state_at(earlier)).is_empty()).unwrap_or(0)
}

/// Space, P, the side arrows, Home and End, for a game that has no other use for them.
pub fn timeline_keys<G: TableGame>(ui: &Ui, table: &Table<G>) -> Option<Request<G>> {
    let cursor = table.history().cursor();
    let end = table.history().steps().len();
    if pressed(ui, Key::P) {
        return Some(Request::PauseOrResume);
    }
    if !nothing_focused(ui) {
        return None;
    }
    let moments = [
        (Key::ArrowLeft, cursor.saturating_sub(1)),
        (Key::ArrowRight, end.min(cursor + 1)),
        (Key::Home, 0),
        (Key::End, end),
    ];
    for (key, moment) in moments {
        if pressed(ui, key) {
            return Some(Request::Seek(moment));
        }
    }
    let can_step = cursor < end || !table.waits_for_people();
    (can_step && pressed(ui, Key::Space)).then_some(Request::StepForward)
}

/// One under another in a tall pane, and side by side in a low one.
pub fn ending_buttons<G: TableGame>(pane: Pane, standings: Option<Series>, players: Headcount) -> Option<Request<G>> {
    let goes_on = standings.as_ref().is_some_and(|series| series.winner().is_none());
    let is_cup = standings.as_ref().is_some_and(Series::is_cup);
    let again = |ui: &mut Ui| {
        let (label, exit) = match (goes_on, is_cup) {
            (true, _) => ("Next race", Exit::Rematch),
            (false, true) => ("Choose a cup", Exit::NewGame),
            (false, false) => ("Rematch", Exit::Rematch),
        };
        primary_button(ui, label, vec2(ui.available_width(), MAIN_BUTTON)).clicked().then_some(Request::Leave(exit))
    };
    let leave = |label: &str, exit| (Button::new(label.to_owned()), Some(Request::Leave(exit)));
    let others = [
        (Button::new("Review"), Some(Request::Review)),
        leave(if is_cup { "Cups" } else { "New game" }, Exit::NewGame),
        leave("Home", Exit::Home),
    ];
    if pane.rect().height() < MAIN_BUTTON + BUTTON {
        let [left, right] = pane.columns([share(0.3), rest()]);
        return left.fill(again).or(right.fill(|ui| button_row(ui, MAIN_BUTTON, others)));
    }
    pane.fill(|ui| {
        let mut request = again(ui);
        if standings.is_some_and(|series| series.is_lone_race()) {
            let lengths = [3, 5].map(|races| leave(&Series::best_of(races).name(players), Exit::BestOf(races)));
            request = button_row(ui, BUTTON, lengths).or(request);
        }
        button_row(ui, BUTTON, others).or(request)
    })
}
