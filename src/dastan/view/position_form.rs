//! Set up a position: pieces, queues, scores, the offer and who moves. It is always one that can be played.

use egui::{DragValue, Rect, Ui, Vec2, vec2};
use strum::IntoEnumIterator;

use super::layout::Layout;
use super::{art, board};
use crate::common::words::capitalised;
use crate::dastan::record::Record;
use crate::dastan::rules::{Cell, MoveOption, Rank, Setup, Side, Slot};
use crate::store::document::Contents;
use crate::widgets::canvas::Canvas;
use crate::widgets::controls::{
    Way, captioned, card, choice, main_and_back, note, section, variant_choice, wide_button,
};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{BUTTON, GAP, Text, palette};

const SCORES: std::ops::RangeInclusive<i32> = -999..=999;

pub enum Request {
    Play,
    Save,
    Back,
}

pub struct PositionForm {
    /// A game with no steps.
    record: Record,
    revision: u64,
    /// What a click on the board puts down.
    in_hand: (Side, Rank),
    complaint: Option<String>,
    canvas: Canvas,
}

impl Contents for PositionForm {
    type Stored = Record;

    /// The board, the extensions and the players stay those of `record`.
    fn from_stored(record: Record) -> Self {
        let canvas = Canvas::new("dastan set-up");
        Self { record, revision: 0, in_hand: (Side::One, Rank::Ordinary), complaint: None, canvas }
    }

    fn to_stored(&self) -> Record {
        self.record.clone()
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn is_worth_keeping(&self) -> bool {
        self.revision > 0
    }
}

impl PositionForm {
    pub fn show(&mut self, ui: &mut Ui) -> Option<Request> {
        let layout = Layout::new(ui, false);
        let mut setup = self.record.setup().clone();
        for (player, pane) in layout.players {
            pane.panel().scroll(|ui| self.army(ui, &mut setup, player));
        }
        layout.strip.row(|ui| self.figures(ui));
        layout.board.fill(|ui| self.board(ui, &mut setup));
        let [choices, foot] = layout.aside.panel().with_foot();
        let saves = choices.scroll(|ui| self.choices(ui, &mut setup));
        if setup != *self.record.setup() {
            self.adopt(setup);
        }
        let colours = palette(ui);
        let (sentence, colour) = match &self.complaint {
            Some(why) => (why.as_str(), colours.bad),
            None => {
                ("Choose a figure under the board, and click squares to put it down or take it away.", colours.text)
            }
        };
        layout.sentence.say(sentence, colour);
        match main_and_back(foot, "Play from here", true) {
            Some(Way::On) => Some(Request::Play),
            Some(Way::Back) => Some(Request::Back),
            None => saves.then_some(Request::Save),
        }
    }

    fn adopt(&mut self, setup: Setup) {
        match Record::new(setup, self.record.seats.clone(), self.record.seed()) {
            Ok(record) => {
                self.record = record;
                self.revision += 1;
                self.complaint = None;
            }
            Err(fault) => self.complaint = Some(format!("That cannot be: {fault}.")),
        }
    }

    fn army(&self, ui: &mut Ui, setup: &mut Setup, player: Side) {
        let name = self.record.names()[player];
        let army = &mut setup.armies[player];
        ui.label(Text::Heading.of(name).color(palette(ui).player(player)));
        captioned(ui, "Score", 50.0, |ui| {
            ui.add(DragValue::new(&mut army.score).range(SCORES)).accessible_name(format!("{name}'s score"))
        });
        for (slot, option) in Slot::iter().zip(&mut army.queue.0) {
            captioned(ui, &capitalised(&slot.to_string()), 50.0, |ui| {
                option_choice(ui, &format!("{name}'s {slot}"), option)
            });
        }
    }

    fn figures(&mut self, ui: &mut Ui) {
        let figures = Side::BOTH.into_iter().flat_map(|player| [(player, Rank::Ordinary), (player, Rank::Mirza)]);
        let size = vec2((ui.available_width() - 3.0 * ui.spacing().item_spacing.x) / 4.0, 56.0);
        for (player, rank) in figures {
            let label = format!("Put down {}'s {rank}", self.record.names()[player]);
            let response = card(ui, size, &label, true, (self.in_hand == (player, rank)).then_some(palette(ui).accent));
            let picture = Rect::from_center_size(response.rect.center(), Vec2::splat(50.0));
            art::piece(Pen::new(ui.painter(), picture), player, rank);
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
        if setup.armies.values().any(|army| army.mirza == cell) {
            self.complaint =
                Some("A Mirza stays on the board. To move it, choose it and click another square.".to_owned());
        } else {
            // A right click only takes away.
            put(setup, cell, view.clicked.is_some().then_some(self.in_hand));
        }
    }

    /// True if the position is to be saved.
    fn choices(&self, ui: &mut Ui, setup: &mut Setup) -> bool {
        ui.heading("Set up a position");
        note(ui, "The board, the extensions and the players are those that you chose on the form.");
        section(ui, "To move");
        let players = Side::BOTH.map(|player| (player, self.record.names()[player]));
        choice(ui, "Who moves first", &mut setup.first, &players, ui.available_width());
        section(ui, "On offer");
        option_choice(ui, "The option on offer", &mut setup.offer);
        ui.add_space(GAP);
        if wide_button(ui, "Clear the pieces", BUTTON) {
            for player in Side::BOTH {
                setup.armies[player].pieces.clear();
            }
        }
        wide_button(ui, "Save as…", BUTTON)
    }
}

/// Puts a figure on a square that has no Mirza, in place of what is there. A piece put on its like takes that away.
fn put(setup: &mut Setup, cell: Cell, figure: Option<(Side, Rank)>) {
    let was_of = Side::BOTH.into_iter().find(|&side| setup.armies[side].pieces.contains(&cell));
    for player in Side::BOTH {
        setup.armies[player].pieces.retain(|&other| other != cell);
    }
    match figure {
        Some((player, Rank::Mirza)) => setup.armies[player].mirza = cell,
        Some((player, _)) if was_of != Some(player) => setup.armies[player].pieces.push(cell),
        _ => {}
    }
}

fn option_choice(ui: &mut Ui, name: &str, option: &mut MoveOption) {
    variant_choice(ui, name, option, |option| capitalised(option.name()));
}
