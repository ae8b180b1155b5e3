//! Dastan's half of the table's page: it applies each step once, acts it out, and lays out the parts.

use std::sync::Arc;

use egui::{Button, Context, Key, Ui};

use super::animation::Animation;
use super::field::{Extras, Field, Gesture};
use super::input::Input;
use super::layout::Layout;
use super::move_list::MoveList;
use super::panel::{self, Panel};
use super::session::Session;
use super::sounds::sound_of;
use super::{ending, offer, sentence};
use crate::common::grid::Square;
use crate::common::job::{Keyed, Progress};
use crate::common::words::count;
use crate::dastan::computer::review::review;
use crate::dastan::computer::{Effort, plan_turn};
use crate::dastan::files::board_text;
use crate::dastan::record::Record;
use crate::dastan::rules::{Action, Game, PRESETS, Position, Side, Step};
use crate::play::history::Game as _;
use crate::play::review::Review;
use crate::play::strength::Strength;
use crate::play::table::{AllowedStep, Computer, Table};
use crate::widgets::controls::button_row;
use crate::widgets::desk::Desk;
use crate::widgets::frame::exact;
use crate::widgets::keyboard::pressed;
use crate::widgets::screen::Menu;
use crate::widgets::sound::Sound;
use crate::widgets::table_page::{Aside, GameView, Request, Shown, ViewInput};
use crate::widgets::theme::{BUTTON, palette};

/// The buttons that only Dastan has.
#[derive(Clone, Copy)]
enum Wish {
    Hint,
    Resign,
    PlayOn,
    Flip,
}

#[derive(Default)]
pub struct Play {
    animation: Animation,
    /// Those of the steps that have been taken since time last passed.
    sounds: Vec<Sound>,
    /// By the table's revision.
    pub(super) hint: Keyed<u64, Vec<Action>>,
    rewound_to: Option<u32>,
    /// Who has looked away, while the other person has just put chainmail on.
    looking_away: Option<Side>,
    input: Input,
    field: Field,
    moves: MoveList,
}

impl GameView for Play {
    type Record = Record;
    type ReviewedMove = Vec<Action>;

    fn new(_: &Record) -> (Self, Computer<Record>) {
        let computer = |seen: &Game, strength, progress: &Progress| {
            plan(seen, strength, progress).into_iter().map(Step::from).collect()
        };
        (Self::default(), Arc::new(computer))
    }

    /// Whatever chance is due after the step comes with it.
    fn apply(&mut self, allowed: AllowedStep<Record>, table: &mut Table<Record>) {
        let mut game = *table.history().current();
        let before = *game.position();
        let Ok(events) = game.apply(allowed.step()) else { return table.pause() };
        if matches!(allowed.step(), Step::Action(Action::WearChainmail(_))) && table.count_people() == 2 {
            self.looking_away = table.person().map(Side::other);
        }
        self.animation.add(before, &events, *game.position());
        self.sounds.extend(events.iter().filter_map(|event| sound_of(event, |winner| table.is_good_news(winner))));
        table.accept(allowed, events, &game);
        if let Some(chance) = table.due_chance() {
            self.apply(chance, table);
        }
    }

    fn animate(&mut self, seconds: f32, _: &Table<Record>, _: &Context, desk: &mut Desk) {
        for sound in self.sounds.drain(..) {
            desk.sounds.add(sound);
        }
        self.animation.advance(seconds, &desk.storage.settings);
    }

    fn is_moving(&self) -> bool {
        self.animation.stage().is_some()
    }

    /// The game never rests where chance is due, so it goes on past that.
    fn jump(&mut self, table: &mut Table<Record>) {
        if let Some(chance) = table.due_chance() {
            self.apply(chance, table);
        }
        self.rewound_to = table.history().has_future().then(|| table.record().position().plies());
        self.animation.skip();
        self.sounds.clear();
    }

    fn show(&mut self, ui: &mut Ui, input: ViewInput<Record, Vec<Action>>, desk: &mut Desk) -> Shown<Record> {
        let ViewInput { table, aside, mistake, controls_height, .. } = input;
        self.hint.poll();
        if let Some(onlooker) = self.looking_away.take() {
            // Neither the cursor nor the pointer may stay on the wearer.
            self.field.canvas.cursor = Square::new(1, 1);
            let text = format!("Move the pointer off the piece and click OK. Then {} may look.", table.name(onlooker));
            desk.dialogs.tell("The chainmail is on", text);
        }
        self.input.follow(table.revision());
        let session = Session {
            table,
            animation: &self.animation,
            aside,
            hint: self.hint.answer_for(&table.revision()).map_or(&[], Vec::as_slice),
            is_hinting: self.hint.is_asked(&table.revision()) && self.hint.job().is_some(),
            rewound_to: self.rewound_to,
        };
        let is_flipped = self.field.canvas.is_flipped;
        let Layout { sentence, players, board, strip, aside: mut side } = Layout::new(ui, is_flipped);
        let picking = &mut self.input.picking;
        let mut asked = Vec::new();
        for (player, pane) in players {
            Panel { player, session: &session, picking, is_flipped }.show(ui, pane, &mut asked);
        }
        let outcome = session.shown().outcome();
        let mut ways_on = None;
        match outcome {
            Some(_) => ways_on = Some(strip),
            None => asked.extend(strip.fill(|ui| offer::show(ui, &session, picking, is_flipped))),
        }
        let extras = Extras::new(&asked, mistake);
        let shown = board.fill(|ui| self.field.show(ui, &session, picking, &extras));
        if let (Some(outcome), None) = (outcome, self.animation.stage()) {
            ending::explain(ui, shown.rect, &session, outcome, is_flipped);
        }
        let (text, colour) = sentence::of(&session, picking, shown.pointed_at.as_ref(), &extras, palette(ui));
        sentence.say(&text, colour);

        let controls = side.cut_foot(exact(controls_height));
        let mut wish = pressed(ui, Key::F).then_some(Wish::Flip);
        if aside != Aside::Guide {
            wish = side.cut_foot(exact(BUTTON)).fill(|ui| own_buttons(ui, &session)).or(wish);
        }
        if matches!(wish, Some(Wish::Resign)) {
            self.input.ask_to_resign(&session);
        }
        let canvas = &mut self.field.canvas;
        let action = self.input.respond(ui, &asked, shown.gesture, &session, canvas);
        let mut request = session.person().zip(action).map(|(player, action)| Request::Choose(player, action.into()));
        // Someone who is ready to go on should not have to wait.
        if session.person().is_some() && (shown.gesture.is_some() || asked.iter().any(panel::Request::is_a_choice)) {
            self.animation.hurry(matches!(shown.gesture, Some(Gesture::Drop(_))));
        }
        match wish {
            Some(Wish::Hint) => self.ask_for_hint(table, desk),
            Some(Wish::PlayOn) => request = Some(Request::PlayOn),
            Some(Wish::Flip) => self.field.canvas.is_flipped = !is_flipped,
            Some(Wish::Resign) | None => {}
        }
        if aside != Aside::Nothing {
            return Shown { request, controls, aside: Some(side), ending: ways_on };
        }
        let clicked_move = side.panel().fill(|ui| self.moves.show(ui, table));
        Shown { request: request.or(clicked_move.map(Request::Seek)), controls, aside: None, ending: ways_on }
    }

    fn reviewer(&self, record: Record) -> impl FnOnce(&Progress) -> Review<Vec<Action>> + Send + 'static {
        move |progress| review(&record, progress)
    }

    fn status(&self, record: &Record) -> String {
        let position = record.position();
        let rules = match PRESETS.iter().find(|preset| preset.extensions == position.extensions()) {
            Some(preset) => preset.name.to_owned(),
            None => count(position.extensions().iter().count(), "extension"),
        };
        format!("Dastan {} · {rules} · {}", position.geometry().size(), turn(position))
    }

    fn transcript(table: &Table<Record>) -> Vec<String> {
        table.log_so_far().iter().map(|line| line.sentence.text.clone()).collect()
    }

    fn menu(&mut self, menu: Menu, ui: &mut Ui, record: &Record, desk: &mut Desk) {
        match menu {
            Menu::View => {
                self.field.canvas.fit_item(ui);
                ui.checkbox(&mut self.field.canvas.is_flipped, "Flip the board");
            }
            Menu::Edit if ui.button("Copy board as text").clicked() => {
                desk.dialogs.copy("the board", board_text::state(record.position(), record.names()).lines());
            }
            _ => {}
        }
    }
}

impl Play {
    fn ask_for_hint(&mut self, table: &Table<Record>, desk: &Desk) {
        if let Some(player) = table.person()
            && !self.hint.is_asked(&table.revision())
        {
            let seen = table.seen_by(player);
            self.hint =
                Keyed::asked(table.revision(), desk.tasks.spawn(move |progress| plan(&seen, Strength::Hard, progress)));
        }
    }
}

fn plan(seen: &Game, strength: Strength, progress: &Progress) -> Vec<Action> {
    plan_turn(seen.position(), Effort::of(strength), seen.seed(), progress).actions
}

fn own_buttons(ui: &mut Ui, session: &Session) -> Option<Wish> {
    let flip = (Button::new("Flip"), Some(Wish::Flip));
    if session.computer_waits() {
        return button_row(ui, BUTTON, [(Button::new("Play on"), Some(Wish::PlayOn)), flip]);
    }
    let has_person = session.person().is_some();
    let hint = has_person.then_some(Wish::Hint);
    let resign = has_person.then_some(Wish::Resign);
    let clicked = button_row(ui, BUTTON, [(Button::new("Hint"), hint), (Button::new("Resign"), resign), flip]);
    if pressed(ui, Key::H) { clicked.or(hint) } else { clicked }
}

/// How far a game has come.
pub fn turn(position: &Position) -> String {
    match (position.outcome(), position.limit()) {
        (Some(_), _) => format!("over after {}", count(position.plies() as usize, "turn")),
        (None, Some(limit)) => format!("turn {} of {limit}", position.plies() + 1),
        (None, None) => format!("turn {}", position.plies() + 1),
    }
}
