//! Help ▸ Rules: the rules in brief, and worked examples that play on a small board.

use egui::{Button, Key, ScrollArea, Sense, Ui, vec2};

use super::animation::Animation;
use super::board::MapCanvas;
use super::legend;
use crate::common::player::ByPlayer;
use crate::common::words::{Sentence, list};
use crate::play::seat::Seat;
use crate::race::narration;
use crate::race::rule_book::{EXAMPLES, Example, Source};
use crate::rules::{GameState, Ignore, Phase, Preset};
use crate::store::settings::Settings;
use crate::widgets::controls::{note, section};
use crate::widgets::dialogs::{Reply, dialog};
use crate::widgets::frame::{Pane, exact, rest, share};
use crate::widgets::help;
use crate::widgets::theme::{GAP, TIGHT, Text, palette};

/// The start is shown for this long before anything moves.
const PAUSE_SECONDS: f32 = 0.7;
/// Examples play this much slower than a game.
const SLOWNESS: f32 = 2.0;
/// For the last labels to fade.
const AFTERGLOW_SECONDS: f32 = 5.0;

#[derive(Default)]
pub struct RuleBook {
    pub is_open: bool,
    /// With none, the rules in brief are showing.
    playing: Option<Playing>,
}

struct Playing {
    index: usize,
    board: MapCanvas,
    before: GameState,
    after: GameState,
    animation: Animation,
    log: Vec<Sentence>,
    seconds: f32,
}

impl Playing {
    fn new(index: usize) -> Self {
        let question = &EXAMPLES[index].question;
        let before = question.as_turn().game();
        let mut after = before.clone();
        while let Phase::Play(player) = after.phase()
            && after.play_into(player, 0, &mut Ignore).is_ok()
        {
            after.finish_round(&mut Ignore);
        }
        let (_, events) = question.play();
        let names = ByPlayer::from_fn(before.racers(), |player| Seat::usual(player).name);
        Self {
            index,
            board: MapCanvas::new("example"),
            animation: Animation::new(before.round().robots.map(Some), &events),
            log: narration::sentences(&events, names.each_ref().map(String::as_str)),
            before,
            after,
            seconds: 0.0,
        }
    }

    fn show_board(&mut self, ui: &mut Ui, settings: &Settings) {
        let passed = ui.input(|input| input.stable_dt).min(0.25);
        self.seconds += passed;
        if self.seconds > PAUSE_SECONDS {
            self.animation.advance(passed, SLOWNESS);
        }
        if self.seconds < PAUSE_SECONDS + self.animation.seconds() * SLOWNESS + AFTERGLOW_SECONDS {
            ui.ctx().request_repaint();
        }
        let game = if self.animation.is_over() { &self.after } else { &self.before };
        let view = self.board.show(ui, game.arena());
        self.animation.draw(ui, &view, game, settings.reduced_motion);
    }

    fn show_log(&self, ui: &mut Ui) {
        let colours = palette(ui);
        ui.spacing_mut().item_spacing.y = TIGHT;
        for player in self.before.racers().players() {
            let health = self.animation.health(player).unwrap_or_default();
            let line = format!("{}: {health} health", Seat::usual(player).name).replace('-', "−");
            ui.label(Text::Strong.of(line).color(colours.player(player)));
        }
        ui.separator();
        for line in &self.log {
            ui.label(&line.text);
        }
    }

    /// True if it is to be played again.
    fn show(&mut self, ui: &mut Ui, settings: &Settings) -> bool {
        let Example { about, .. } = &EXAMPLES[self.index];
        ui.heading(&about.name);
        match about.source {
            Source::Assignment => ui.colored_label(palette(ui).good, "From the lab's assignment"),
            Source::Ruling => {
                let points: Vec<String> = about.open.iter().map(ToString::to_string).collect();
                ui.colored_label(
                    palette(ui).warning,
                    format!("Our ruling. The assignment leaves open {}.", list(&points)),
                )
            }
        };
        ui.label(&about.says);
        let room = ui.available_size();
        let [board, beside] = Pane::of(ui).columns([exact(room.y.min(room.x * 0.58)), rest()]);
        board.fill(|ui| self.show_board(ui, settings));
        beside.fill(|ui| {
            let again = ui.button("Play it again").clicked();
            ScrollArea::vertical().id_salt(self.index).show(ui, |ui| self.show_log(ui));
            again
        })
    }
}

impl RuleBook {
    pub fn show(&mut self, ui: &Ui, settings: &Settings) {
        if !self.is_open {
            return;
        }
        let height = (ui.ctx().content_rect().height() - 170.0).clamp(120.0, 620.0);
        let reply = dialog::<()>(ui.ctx(), "Rules", 1000.0, |ui| {
            let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            let [list, page] = Pane::within(ui, whole).columns([share(0.3).at_most(290.0), rest()]);
            list.scroll(|ui| self.show_contents(ui));
            page.fill(|ui| self.show_page(ui, settings));
            if ui.horizontal(|ui| self.show_foot(ui)).inner { Reply::Closed } else { Reply::Waiting }
        });
        self.is_open = !reply.is_given();
    }

    fn showing(&self) -> Option<usize> {
        self.playing.as_ref().map(|playing| playing.index)
    }

    fn show_contents(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 1.0;
        let showing = self.showing();
        let is_new = self.playing.as_ref().is_some_and(|playing| playing.seconds < PAUSE_SECONDS);
        let item = |ui: &mut Ui, index: Option<usize>, name: &str| {
            let button = ui.add(Button::selectable(showing == index, name).truncate());
            if is_new && showing == index {
                button.scroll_to_me(None);
            }
            button.clicked()
        };
        if item(ui, None, "The rules in brief") {
            self.playing = None;
        }
        for (index, Example { about, .. }) in EXAMPLES.iter().enumerate() {
            if index == 0 || EXAMPLES[index - 1].about.topic != about.topic {
                ui.add_space(GAP);
                section(ui, &about.topic);
            }
            let mark = if about.source == Source::Ruling { " (our ruling)" } else { "" };
            if item(ui, Some(index), &format!("{}{mark}", about.name)) {
                self.playing = Some(Playing::new(index));
            }
        }
    }

    fn show_page(&mut self, ui: &mut Ui, settings: &Settings) {
        match &mut self.playing {
            Some(playing) => {
                if playing.show(ui, settings) {
                    *playing = Playing::new(playing.index);
                }
            }
            None => help::scrolling(ui, ui.available_height(), |ui| {
                help::page(ui, include_str!("rules.txt"));
                help::page(ui, "# The squares");
                legend::show(ui, Preset::Rally.rules());
            }),
        }
    }

    /// True if Close was clicked.
    fn show_foot(&mut self, ui: &mut Ui) -> bool {
        let closed = ui.button("Close").clicked();
        let next = self.showing().map_or(0, |index| index + 1);
        let button = ui.add_enabled(next < EXAMPLES.len(), Button::new("Next example").shortcut_text("N"));
        if button.clicked() || (button.enabled() && ui.input(|input| input.key_pressed(Key::N))) {
            self.playing = Some(Playing::new(next));
        }
        if let Some(playing) = &self.playing {
            if ui.button("Copy as a referee line").clicked() {
                ui.ctx().copy_text(EXAMPLES[playing.index].question.to_json().to_string());
            }
            note(ui, format!("{} of {}", playing.index + 1, EXAMPLES.len()));
        }
        closed
    }
}
