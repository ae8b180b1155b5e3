//! Set up a position: pieces, queues, scores, the offer and who moves. It is always one that can be played.

use egui::{Button, DragValue, Rect, RichText, Ui, Vec2, vec2};

use super::layout::Layout;
use super::{art, board};
use crate::common::player::Player;
use crate::common::words::capitalised;
use crate::dastan::record::Record;
use crate::dastan::rules::{Cell, MoveOption, Rank, Setup, SetupFault, Slot};
use crate::widgets::canvas::Canvas;
use crate::widgets::controls::{captioned, card, choice, note, primary_button, section};
use crate::widgets::frame;
use crate::widgets::pen::Pen;
use crate::widgets::theme::{self, palette};

const SCORES: std::ops::RangeInclusive<i32> = -999..=999;

pub enum Request {
    Play(Box<Record>),
    Save(Box<Record>),
    Back,
}

pub struct PositionForm {
    /// A game with no steps.
    record: Record,
    /// What a click on the board puts down.
    in_hand: (Player, Rank),
    complaint: Option<String>,
    canvas: Canvas,
}

impl PositionForm {
    /// The board, the extensions and the players stay those of `start`.
    pub fn new(start: Record) -> Self {
        Self {
            record: start,
            in_hand: (Player::One, Rank::Ordinary),
            complaint: None,
            canvas: Canvas::new("dastan set-up"),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Request> {
        let layout = Layout::new(ui, false);
        let mut setup = self.record.setup().clone();
        for player in Player::BOTH {
            frame::scrolling_panel(ui, &player.to_string(), layout.players[player], None, |ui| {
                self.army(ui, &mut setup, player)
            });
        }
        frame::region(ui, "figures", layout.strip, |ui| ui.horizontal(|ui| self.figures(ui)));
        frame::region(ui, "board", layout.board, |ui| self.board(ui, &mut setup));
        let request = frame::panel(ui, "start", layout.aside, None, |ui| self.start(ui, &mut setup));
        if setup != *self.record.setup() {
            self.adopt(setup);
            ui.ctx().request_repaint();
        }
        let colours = palette(ui);
        let (sentence, colour) = match &self.complaint {
            Some(why) => (why.as_str(), colours.bad),
            None => {
                ("Choose a figure under the board, and click squares to put it down or take it away.", colours.text)
            }
        };
        frame::banner(ui, layout.banner, layout.board.center().x, sentence, colour);
        request
    }

    fn adopt(&mut self, setup: Setup) {
        let made: Result<Record, SetupFault> = Record::new(setup, self.record.seats.clone(), self.record.seed());
        self.complaint = made.as_ref().err().map(|fault| format!("That cannot be: {fault}."));
        if let Ok(record) = made {
            self.record = record;
        }
    }

    fn army(&self, ui: &mut Ui, setup: &mut Setup, player: Player) {
        let (name, army) = (self.record.names()[player], &mut setup.armies[player]);
        ui.label(RichText::new(name).font(theme::bold(17.0)).color(palette(ui).player(player)));
        captioned(ui, "Score", 50.0, |ui| {
            ui.add(DragValue::new(&mut army.score).range(SCORES)).accessible_name(format!("{name}'s score"))
        });
        for (slot, option) in Slot::ALL.into_iter().zip(&mut army.queue.0) {
            captioned(ui, &capitalised(&slot.to_string()), 50.0, |ui| {
                option_choice(ui, &format!("{name}'s {slot}"), option)
            });
        }
    }

    fn figures(&mut self, ui: &mut Ui) {
        let figures = Player::BOTH.into_iter().flat_map(|player| [(player, Rank::Ordinary), (player, Rank::Mirza)]);
        let size = vec2((ui.available_width() - 3.0 * ui.spacing().item_spacing.x) / 4.0, 56.0);
        for (player, rank) in figures {
            let label = format!("Put down {}'s {rank}", self.record.names()[player]);
            let response = card(ui, size, &label, true, (self.in_hand == (player, rank)).then_some(palette(ui).accent));
            art::piece(
                Pen::new(ui.painter(), Rect::from_center_size(response.rect.center(), Vec2::splat(50.0))),
                player,
                rank,
            );
            if response.on_hover_text(label).clicked() {
                self.in_hand = (player, rank);
                self.complaint = None;
            }
        }
    }

    fn board(&mut self, ui: &mut Ui, setup: &mut Setup) {
        let position = self.record.position();
        let view = board::show_still(ui, &mut self.canvas, position, self.record.names());
        view.draw_cursor(ui);
        let Some(cell) = view.clicked.or(view.right_clicked).and_then(|square| position.geometry().cell(square)) else {
            return;
        };
        if setup.armies.iter().any(|army| army.mirza == cell) {
            self.complaint =
                Some("A Mirza stays on the board. To move it, choose it and click another square.".to_owned());
        } else {
            put(setup, cell, view.clicked.map(|_| self.in_hand));
        }
    }

    fn start(&self, ui: &mut Ui, setup: &mut Setup) -> Option<Request> {
        ui.heading("Set up a position");
        note(ui, "The board, the extensions and the players are those that you chose on the form.");
        section(ui, "To move");
        let players = Player::BOTH.map(|player| (player, self.record.names()[player]));
        choice(ui, "Who moves first", &mut setup.first, &players, ui.available_width());
        section(ui, "On offer");
        option_choice(ui, "The option on offer", &mut setup.offer);
        ui.add_space(8.0);
        let size = vec2(ui.available_width(), 32.0);
        if ui.add_sized(size, Button::new("Clear the pieces")).clicked() {
            for army in &mut setup.armies {
                army.pieces.clear();
            }
        }
        ui.add_space((ui.available_height() - 122.0).max(0.0));
        let back = ui.add_sized(size, Button::new("Back")).clicked().then_some(Request::Back);
        let record = || Box::new(self.record.clone());
        let save = ui.add_sized(size, Button::new("Save as…")).clicked().then(|| Request::Save(record()));
        let play = primary_button(ui, "Play from here", vec2(size.x, 42.0)).clicked().then(|| Request::Play(record()));
        back.or(save).or(play)
    }
}

/// Puts a figure on a square that has no Mirza, in place of what is there. A piece put on its like takes that away.
fn put(setup: &mut Setup, cell: Cell, figure: Option<(Player, Rank)>) {
    let was_of = Player::BOTH.into_iter().find(|&player| setup.armies[player].pieces.contains(&cell));
    for army in &mut setup.armies {
        army.pieces.retain(|&other| other != cell);
    }
    match figure {
        Some((player, Rank::Mirza)) => setup.armies[player].mirza = cell,
        Some((player, _)) if was_of != Some(player) => setup.armies[player].pieces.push(cell),
        _ => {}
    }
}

fn option_choice(ui: &mut Ui, name: &str, option: &mut MoveOption) {
    choice(ui, name, option, &MoveOption::ALL.map(|option| (option, capitalised(option.name()))), ui.available_width());
}
