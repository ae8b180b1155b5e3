//! Turns a person's clicks, keys and answers into an action, and asks first where a click could mean two things.

use egui::{Key, Ui};

use super::field::Gesture;
use super::panel::Request;
use super::picking::{Picking, Tool};
use super::session::Session;
use crate::dastan::rules::{Action, Cell, Piece, Position};
use crate::widgets::canvas::Canvas;
use crate::widgets::dialogs::Confirm;
use crate::widgets::keyboard::{nothing_focused, pressed, take};

#[derive(Clone, Copy)]
enum Answer {
    Resign,
    LookedAway,
    MoveOnto(Cell),
    Pick(Cell),
}

#[derive(Default)]
pub struct Input {
    pub picking: Picking,
    /// The revision of the table that `picking` belongs to.
    picked_in: u64,
    question: Confirm<Answer>,
}

impl Input {
    /// Puts back whatever was picked in a position that has gone.
    pub fn follow(&mut self, revision: u64) {
        if self.picked_in != revision {
            self.picked_in = revision;
            self.picking = Picking::default();
        }
    }

    pub fn ask_to_resign(&mut self, session: &Session) {
        let player = session.position().mover();
        let text = format!("{} will win, whatever the score.", session.table.name(player.other()));
        self.question.ask(format!("Resign, {}?", session.table.name(player)), text, "Resign the game", Answer::Resign);
    }

    /// Gives the action that this frame completes, if the rules allow it.
    pub fn respond(
        &mut self,
        ui: &Ui,
        requests: &[Request],
        gesture: Option<Gesture>,
        session: &Session,
        canvas: &mut Canvas,
    ) -> Option<Action> {
        let answer = self.question.show(ui.ctx());
        let seen = &session.seen()?;
        self.take_keys(ui, canvas);
        let has_onlooker = session.table.is_person(seen.mover().other());
        let action = match (answer, gesture, requests.iter().copied().find(Request::is_a_choice)) {
            (Some(Answer::Resign), ..) => Some(Action::Resign),
            (Some(Answer::LookedAway), ..) => {
                self.take_up_chainmail(ui, seen, canvas);
                None
            }
            (Some(Answer::Pick(cell)), ..) => {
                self.picking.pick_piece_or_explain(seen, cell);
                None
            }
            (Some(Answer::MoveOnto(cell)), ..) | (_, Some(Gesture::Drop(cell)), _) => self.picking.click(seen, cell),
            (_, Some(Gesture::Click(cell)), _) => self.click(seen, cell),
            (.., Some(Request::Tool(Tool::Chainmail))) if self.picking.tool != Tool::Chainmail => {
                if has_onlooker {
                    self.ask_to_look_away(session);
                } else {
                    self.take_up_chainmail(ui, seen, canvas);
                }
                None
            }
            (.., request) => self.obey(request?, seen),
        }?;
        if let Err(refusal) = seen.after(action) {
            self.picking.complain(None, refusal);
            return None;
        }
        Some(action)
    }

    fn take_keys(&mut self, ui: &Ui, canvas: &mut Canvas) {
        let previews = pressed(ui, Key::Num0);
        if previews || (self.picking != Picking::default() && take(ui, Key::Escape)) {
            self.picking = Picking::default();
        }
        let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
        if previews || (nothing_focused(ui) && arrows.into_iter().any(|key| pressed(ui, key))) {
            canvas.request_focus(ui);
        }
    }

    fn obey(&mut self, request: Request, seen: &Position) -> Option<Action> {
        match request {
            Request::Act(action) => return Some(action),
            Request::Slot(slot) => return self.picking.pick_slot(slot),
            Request::Tool(tool) => self.picking.toggle(tool),
            Request::Dig => self.picking.toggle_digging(seen),
            Request::Peek(_) | Request::PointAt(..) => {}
        }
        None
    }

    fn click(&mut self, seen: &Position, cell: Cell) -> Option<Action> {
        let Some(mark) = self.picking.doubtful_mark(seen, cell) else { return self.picking.click(seen, cell) };
        let verb = if mark.makes_giant() { "Make a Giant" } else { "Move there" };
        let text = format!("The piece that you have picked can go to {cell}, where another of yours stands.");
        self.question.offer(
            format!("{verb}?"),
            text,
            [(verb, Answer::MoveOnto(cell)), ("Pick that piece", Answer::Pick(cell))],
        );
        None
    }

    fn ask_to_look_away(&mut self, session: &Session) {
        let player = session.position().mover();
        let text =
            format!("{} is about to put chainmail on a piece, and which one is a secret.", session.table.name(player));
        self.question.ask(
            format!("{}, look away", session.table.name(player.other())),
            text,
            "Ready",
            Answer::LookedAway,
        );
    }

    /// The keyboard goes to the picked piece, or else the Mirza, so that Enter puts the mail on.
    fn take_up_chainmail(&mut self, ui: &Ui, seen: &Position, canvas: &mut Canvas) {
        if let Some(cell) = seen.place(self.picking.piece.unwrap_or(Piece::mirza(seen.mover()))) {
            canvas.cursor = cell.square();
        }
        canvas.request_focus(ui);
        self.picking.toggle(Tool::Chainmail);
    }
}
