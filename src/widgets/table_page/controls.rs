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

pub fn show<V: GameView>(pane: Pane, page: &TablePage<V>, settings: &mut Settings) -> Option<Request<V::Record>> {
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
        if ui.available_height() >= BUTTON - TIGHT {
            captioned(ui, "Speed", 48.0, |ui| {
                variant_choice(ui, "Animation speed", &mut settings.pace, |pace| pace.to_string())
            });
        }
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
    let keys = [
        (Key::ArrowLeft, Request::Seek(cursor.saturating_sub(1))),
        (Key::ArrowRight, Request::Seek(end.min(cursor + 1))),
        (Key::Home, Request::Seek(0)),
        (Key::End, Request::Seek(end)),
    ];
    let can_step = cursor < end || !table.waits_for_people();
    let mut keys = keys.into_iter().chain(can_step.then_some((Key::Space, Request::StepForward)));
    keys.find(|(key, _)| nothing_focused(ui) && pressed(ui, *key)).map(|(_, request)| request)
}

/// One under another in a tall pane, and side by side in a low one.
pub fn ending_buttons<G: TableGame>(pane: Pane, standings: Option<Series>, players: Headcount) -> Option<Request<G>> {
    let goes_on = standings.as_ref().is_some_and(|series| series.winner().is_none());
    let again = |ui: &mut Ui| {
        let button =
            primary_button(ui, if goes_on { "Next game" } else { "Rematch" }, vec2(ui.available_width(), MAIN_BUTTON));
        button.on_hover_text("The same players, who change places").clicked().then_some(Request::Leave(Exit::Rematch))
    };
    let leave = |label: &str, exit| (Button::new(label.to_owned()), Some(Request::Leave(exit)));
    let others =
        [(Button::new("Review"), Some(Request::Review)), leave("New game", Exit::NewGame), leave("Home", Exit::Home)];
    if pane.rect().height() < 2.0 * MAIN_BUTTON {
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
