//! The page of a game in progress: it lays out the parts, and carries out what a person asks of them.

use egui::{Key, Rect, Ui};

use super::field::{Extras, Field, Gesture};
use super::layout::Layout;
use super::move_list::MoveList;
use super::panel::{Panel, Request};
use super::picking::{Picking, Tool};
use super::session::Session;
use super::{controls, ending, offer, sentence};
use crate::common::grid::Square;
use crate::common::player::Player;
use crate::dastan::computer::review::review;
use crate::dastan::record::Record;
use crate::dastan::rules::{Action, Cell, Piece, Position};
use crate::store::document::Contents;
use crate::store::format::Format;
use crate::widgets::canvas::Canvas;
use crate::widgets::confirm::Confirm;
use crate::widgets::desk::Desk;
use crate::widgets::frame::{self, GAP};
use crate::widgets::keyboard::{nothing_focused, pressed};
use crate::widgets::review::{self, Reviewing};
use crate::widgets::theme::palette;

#[derive(Clone, Copy)]
pub enum Exit {
    NewGame,
    Rematch,
    /// Another game, from that moment of this one.
    TryAgain(usize),
}

#[derive(Clone, Copy)]
enum Answer {
    Act(Action),
    LookedAway,
    MoveOnto(Cell),
    Pick(Cell),
}

pub struct Play {
    pub session: Session,
    picking: Picking,
    /// The revision of the session that `picking` belongs to.
    picked_in: u64,
    field: Field,
    moves: MoveList,
    reviewing: Reviewing<Vec<Action>>,
    question: Confirm<Answer>,
}

impl Contents for Play {
    type Stored = Record;

    fn from_stored(record: Record) -> Self {
        Self::new(Session::new(record))
    }

    fn to_stored(&self) -> Record {
        self.session.record().clone()
    }

    fn revision(&self) -> u64 {
        self.session.table.revision()
    }

    fn is_worth_keeping(&self) -> bool {
        self.session.table.has_been_played()
    }
}

impl Play {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            picking: Picking::default(),
            picked_in: 0,
            field: Field::new(),
            moves: MoveList::default(),
            reviewing: Reviewing::default(),
            question: Confirm::default(),
        }
    }

    pub fn canvas(&mut self) -> &mut Canvas {
        &mut self.field.canvas
    }

    pub fn review(&mut self, desk: &Desk) {
        let record = self.session.record().clone();
        self.reviewing = Reviewing::start(desk, move |progress| review(&record, progress));
    }

    /// A whole game's page.
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Exit> {
        self.reviewing.collect(desk);
        // Playing on from an earlier moment leaves nothing to review.
        if self.reviewing.is_on() && !self.session.record().is_finished() {
            self.reviewing = Reviewing::default();
        }
        let layout = self.show_table(ui, desk);
        let exit = self.show_aside(ui, layout.aside, desk);
        self.session.shown().outcome().and_then(|_| self.show_ways_on(ui, layout.strip, desk)).or(exit)
    }

    /// The players, the board and the offer. It leaves [`Layout::aside`] for the caller to fill.
    pub(super) fn show_table(&mut self, ui: &mut Ui, desk: &mut Desk) -> Layout {
        // A game does not run on behind a dialog.
        if ui.is_enabled() && ui.memory(|memory| memory.top_modal_layer().is_none()) {
            self.session.advance(ui.input(|input| input.stable_dt).min(0.25), desk);
        }
        if self.picked_in != self.revision() {
            self.picked_in = self.revision();
            self.picking = Picking::default();
        }
        let layout = Layout::new(ui, self.field.canvas.is_flipped);
        let (requests, gesture) = self.show_parts(ui, &layout);
        if let Some(seen) = self.session.seen() {
            for request in requests {
                self.obey(ui, request, &seen, desk);
            }
            if let Some(gesture) = gesture {
                self.follow(gesture, &seen, desk);
            }
        }
        self.take_keys(ui);
        self.take_answer(ui, desk);
        layout
    }

    fn show_parts(&mut self, ui: &mut Ui, layout: &Layout) -> (Vec<Request>, Option<Gesture>) {
        let Self { session, picking, field, .. } = self;
        let is_flipped = field.canvas.is_flipped;
        let mut requests = Vec::new();
        for player in Player::BOTH {
            Panel { player, session, picking, is_flipped }.show(ui, layout.players[player], &mut requests);
        }
        let outcome = session.shown().outcome();
        if outcome.is_none() {
            requests.extend(offer::show(ui, layout.strip, session, picking, is_flipped));
        }
        let mut extras =
            Extras { mistake: self.reviewing.mistake_at(session.table.history().cursor()), ..Extras::default() };
        for request in &requests {
            match *request {
                Request::Peek(player) => extras.peeker = Some(player),
                Request::PointAt(player, option) => extras.option = Some((player, option)),
                _ => {}
            }
        }
        let shown = frame::region(ui, "board", layout.board, |ui| field.show(ui, session, picking, &extras));
        if let Some(outcome) = outcome.filter(|_| session.animation.stage().is_none()) {
            ending::explain(ui, shown.rect, session, outcome, is_flipped);
        }
        let (sentence, colour) = sentence::of(session, picking, shown.pointed_at.as_ref(), &extras, palette(ui));
        frame::banner(ui, layout.banner, layout.board.center().x, &sentence, colour);
        (requests, shown.gesture)
    }

    fn show_aside(&mut self, ui: &mut Ui, rect: Rect, desk: &mut Desk) -> Option<Exit> {
        let (above, below) = rect.split_top_bottom_at_y(rect.bottom() - controls::HEIGHT);
        let above = above.with_max_y(above.bottom() - GAP);
        let table = &self.session.table;
        let request = if self.reviewing.is_on() {
            frame::panel(ui, "review", above, None, |ui| self.reviewing.show(ui, table))
        } else {
            frame::panel(ui, "moves", above, None, |ui| self.moves.show(ui, table)).map(review::Request::Seek)
        };
        match request {
            Some(review::Request::Seek(moment)) => self.session.seek(moment),
            Some(review::Request::TryAgain(moment)) => return Some(Exit::TryAgain(moment)),
            Some(review::Request::Close) => self.reviewing = Reviewing::default(),
            None => {}
        }
        let request = frame::panel(ui, "controls", below, None, |ui| controls::show(ui, &mut self.session, desk));
        match request {
            Some(controls::Request::Flip) => self.field.canvas.is_flipped ^= true,
            Some(controls::Request::Resign) => self.ask_to_resign(),
            None => {}
        }
        if request.is_some() || self.picked_in != self.revision() {
            ui.ctx().request_repaint();
        }
        None
    }

    fn show_ways_on(&mut self, ui: &mut Ui, strip: Rect, desk: &Desk) -> Option<Exit> {
        match ending::ways_on(ui, strip)? {
            ending::Request::Rematch => return Some(Exit::Rematch),
            ending::Request::NewGame => return Some(Exit::NewGame),
            ending::Request::Review => self.review(desk),
        }
        None
    }

    fn ask_to_resign(&mut self) {
        let (names, player) = (self.session.record().names(), self.session.position().to_move());
        let text = format!("{} will win, whatever the score.", names[player.other()]);
        self.question.ask(format!("Resign, {}?", names[player]), text, "Resign the game", Answer::Act(Action::Resign));
    }

    fn take_keys(&mut self, ui: &Ui) {
        let previews = pressed(ui, Key::Num0);
        if previews || pressed(ui, Key::Escape) {
            self.picking = Picking::default();
        }
        // In a review, the arrows go from mistake to mistake.
        let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
        if previews || nothing_focused(ui) && !self.reviewing.is_on() && arrows.into_iter().any(|key| pressed(ui, key))
        {
            self.field.canvas.request_focus(ui);
        }
        if pressed(ui, Key::F) {
            self.field.canvas.is_flipped ^= true;
            ui.ctx().request_repaint();
        }
    }

    fn take_answer(&mut self, ui: &Ui, desk: &mut Desk) {
        let (Some(answer), Some(seen)) = (self.question.show(ui.ctx()), self.session.seen()) else { return };
        match answer {
            Answer::Act(action) => self.act(action, desk),
            Answer::LookedAway => self.take_up_chainmail(ui, &seen),
            Answer::MoveOnto(cell) => self.click(&seen, cell, desk),
            Answer::Pick(cell) => self.picking.pick_piece_or_explain(&seen, cell),
        }
    }

    fn obey(&mut self, ui: &Ui, request: Request, seen: &Position, desk: &mut Desk) {
        if matches!(request, Request::Peek(_) | Request::PointAt(..)) {
            return;
        }
        // Someone who is ready to go on should not have to wait.
        self.session.animation.skip();
        desk.ctx().request_repaint();
        match request {
            Request::Act(action) => self.propose(action, desk),
            Request::Slot(slot) if let Some(action) = self.picking.pick_slot(slot) => self.propose(action, desk),
            Request::Tool(Tool::Chainmail) if self.picking.tool != Tool::Chainmail => self.ask_for_secrecy(ui, seen),
            Request::Tool(tool) => self.picking.toggle(tool),
            Request::Dig => self.picking.toggle_digging(seen),
            Request::Slot(_) | Request::Peek(_) | Request::PointAt(..) => {}
        }
    }

    fn follow(&mut self, gesture: Gesture, seen: &Position, desk: &mut Desk) {
        self.session.animation.skip();
        desk.ctx().request_repaint();
        match gesture {
            Gesture::Click(cell) if let Some(mark) = self.picking.doubtful_mark(seen, cell) => {
                let verb = if mark.makes_giant() { "Make a Giant" } else { "Move there" };
                let text = format!("The piece that you have picked can go to {cell}, where another of yours stands.");
                let answers = [(verb, Answer::MoveOnto(cell)), ("Pick that piece", Answer::Pick(cell))];
                self.question.offer(format!("{verb}?"), text, answers);
            }
            Gesture::Click(cell) => self.click(seen, cell, desk),
            Gesture::Drop(cell) => {
                self.click(seen, cell, desk);
                self.session.animation.skip_journeys();
            }
        }
    }

    fn click(&mut self, seen: &Position, cell: Cell, desk: &mut Desk) {
        if let Some(action) = self.picking.click(seen, cell) {
            self.propose(action, desk);
        }
    }

    fn ask_for_secrecy(&mut self, ui: &Ui, seen: &Position) {
        let (names, player) = (self.session.record().names(), seen.to_move());
        if self.session.table.is_person(player.other()) {
            let text = format!("{} is about to put chainmail on a piece, and which one is a secret.", names[player]);
            self.question.ask(format!("{}, look away", names[player.other()]), text, "Ready", Answer::LookedAway);
        } else {
            self.take_up_chainmail(ui, seen);
        }
    }

    /// The keyboard goes to the picked piece, or else the Mirza, so that Enter puts the mail on.
    fn take_up_chainmail(&mut self, ui: &Ui, seen: &Position) {
        if let Some(cell) = seen.place(self.picking.piece.unwrap_or(Piece::mirza(seen.to_move()))) {
            self.field.canvas.cursor = cell.square();
        }
        self.field.canvas.request_focus(ui);
        self.picking.toggle(Tool::Chainmail);
    }

    /// Acts, but asks first if that would drop moves that were undone.
    fn propose(&mut self, action: Action, desk: &mut Desk) {
        if self.session.table.would_branch(&action.into()) {
            self.question.ask_to_play_on(Answer::Act(action));
        } else {
            self.act(action, desk);
        }
    }

    fn act(&mut self, action: Action, desk: &mut Desk) {
        let other = self.session.position().to_move().other();
        if let Err(refusal) = self.session.act(action) {
            return self.picking.complain(None, refusal);
        }
        if matches!(action, Action::WearChainmail(_)) && self.session.table.is_person(other) {
            // Neither the cursor nor the pointer may stay on the wearer.
            self.field.canvas.cursor = Square::new(1, 1);
            let name = self.session.record().names()[other];
            desk.tell(
                "The chainmail is on",
                format!("Move the pointer off the piece and click OK. Then {name} may look."),
            );
        }
    }
}
