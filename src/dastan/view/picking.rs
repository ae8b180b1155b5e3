//! What a person has picked so far on the way to an action. It gets only the position as they see it, and asks the
//! rules about everything.

use strum::VariantArray;

use crate::common::words::capitalised;
use crate::dastan::rules::{
    Action, Cell, Ending, Event, Leg, Move, MultiMove, Outcome, Phase, Piece, Position, Refusal, Slot, Way,
};

/// What a click on the board is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Move,
    MultiMove,
    /// The next slot picked takes the offer.
    Offer,
    Throw,
    Chainmail,
    Aqrab,
    Swap,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Act(Action),
    /// Half a multi-move, which waits for its other half.
    FirstLeg(Move),
}

/// A square that can be clicked, and what would come of it.
pub struct Mark {
    pub cell: Cell,
    pub intent: Intent,
    pub events: Vec<Event>,
    pub points: i32,
    pub outcome: Option<Outcome>,
    pub in_machines_reach: bool,
}

impl Mark {
    fn new(seen: &Position, cell: Cell, intent: Intent) -> Option<Self> {
        let mut after = *seen;
        let mut events = Vec::new();
        if let Intent::Act(action) = intent {
            after.apply(action, &mut events).ok()?;
        }
        events.retain(|event| !matches!(event, Event::MuraqibWarned { .. }));
        let points = after.scores()[seen.mover()] - seen.scores()[seen.mover()];
        let in_machines_reach = after.standing(seen.mover()).contains(cell) && after.machine_steps().contains(cell);
        Some(Self { cell, intent, events, points, outcome: foreseen_outcome(after), in_machines_reach })
    }

    pub fn makes_giant(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::GiantFormed { .. }))
    }

    /// The slot of the move, or of the leg, that ends here.
    pub fn slot(&self) -> Option<Slot> {
        match self.intent {
            Intent::FirstLeg(path) | Intent::Act(Action::Move(path)) => Some(path.slot),
            Intent::Act(Action::MultiMove(multi)) => Some(multi.second.unwrap_or(multi.first).slot),
            Intent::Act(_) => None,
        }
    }
}

/// How the game ends with this turn, if it does: at once, by the machine's only step, or at the move limit.
fn foreseen_outcome(mut after: Position) -> Option<Outcome> {
    let machine_may_choose = after.phase() == Phase::MachineStep && after.machine_steps().len() > 1;
    after.pass_chance_quietly();
    after.outcome().filter(|outcome| !machine_may_choose || outcome.ending == Ending::MoveLimit)
}

#[derive(Clone, Default, PartialEq)]
pub struct Picking {
    pub tool: Tool,
    pub piece: Option<Piece>,
    pub slot: Option<Slot>,
    /// The move is to go under the board, or for a mole to come up.
    pub digging: bool,
    pub first_leg: Option<Move>,
    /// Why the last click did nothing, and on which square.
    pub complaint: Option<(Option<Cell>, String)>,
}

impl Picking {
    /// Takes up a tool, or puts it down if it is in hand.
    pub fn toggle(&mut self, tool: Tool) {
        *self = Self { tool: if self.tool == tool { Tool::Move } else { tool }, ..Self::default() };
    }

    /// Switches going under, or coming up, on or off. Only the mole can come up, so that picks it.
    pub fn toggle_digging(&mut self, seen: &Position) {
        let piece = seen.underground(seen.mover()).or(self.piece);
        let slot = self.slot.filter(|slot| slot.move_cost().is_some());
        *self = Self { digging: !self.digging, piece, slot, ..Self::default() };
    }

    pub fn complain(&mut self, cell: Option<Cell>, why: impl ToString) {
        self.complaint = Some((cell, format!("{}.", capitalised(&why.to_string()))));
    }

    /// The slots that could be used next.
    pub fn usable_slots(&self) -> Vec<Slot> {
        let all = if matches!(self.tool, Tool::MultiMove | Tool::Offer) { Slot::VARIANTS } else { &Slot::PLAYABLE };
        all.iter().copied().filter(|&slot| self.first_leg.is_none_or(|first| first.slot != slot)).collect()
    }

    pub fn pick_slot(&mut self, slot: Slot) -> Option<Action> {
        self.complaint = None;
        match self.tool {
            Tool::Offer => return Some(Action::TakeOffer(slot)),
            Tool::Move | Tool::MultiMove => {}
            _ => *self = Self::default(),
        }
        if self.usable_slots().contains(&slot) {
            self.slot = (self.slot != Some(slot)).then_some(slot);
        } else {
            self.complain(None, if self.first_leg.is_some() { Refusal::SameSlot } else { Refusal::SlotTooDeep(slot) });
        }
        None
    }

    /// The action of a tool that needs only a square.
    pub fn square_action(&self, seen: &Position) -> Option<fn(Cell) -> Action> {
        match self.tool {
            _ if seen.phase() == Phase::PlacingMuraqib => Some(Action::PlaceMuraqib),
            Tool::Throw => Some(Action::ThrowBomb),
            Tool::Chainmail => Some(Action::WearChainmail),
            Tool::Aqrab => Some(Action::MakeAqrab),
            Tool::Swap => Some(Action::SwapMirza),
            Tool::Move | Tool::MultiMove | Tool::Offer => None,
        }
    }

    /// What a click on `to` would mean with that slot, or why it cannot be.
    fn intent(&self, seen: &Position, piece: Piece, slot: Slot, to: Cell) -> Result<Intent, Refusal> {
        let from = seen.place(piece).ok_or(Refusal::NoPiece(to))?;
        let leg = Leg { slot, to };
        let action = match (self.tool, self.first_leg) {
            (_, Some(first)) => {
                Action::MultiMove(MultiMove { from, first: Leg { slot: first.slot, to: first.to }, second: Some(leg) })
            }
            (Tool::MultiMove, None) => match seen.after_first_leg(leg.starting_at(from))? {
                Some(between) if between.paralysed(piece.owner()).contains(piece) => {
                    return Err(Refusal::Paralysed(to));
                }
                Some(_) => return Ok(Intent::FirstLeg(leg.starting_at(from))),
                None => Action::MultiMove(MultiMove { from, first: leg, second: None }),
            },
            _ => {
                let way = match (seen.is_underground(piece), self.digging) {
                    (false, false) => Way::Over,
                    (false, true) => Way::Dive,
                    (true, false) => Way::Tunnel,
                    (true, true) => Way::Surface,
                };
                Action::Move(Move { slot, from, to, way })
            }
        };
        seen.after(action).map(|_| Intent::Act(action))
    }

    /// With no slot picked, each square goes by the first slot that can get there.
    fn aim(&self, seen: &Position, piece: Piece, to: Cell) -> Result<Intent, Option<Refusal>> {
        let mut why = None;
        for slot in self.slot.map_or_else(|| self.usable_slots(), |slot| vec![slot]) {
            match self.intent(seen, piece, slot, to) {
                Ok(intent) => return Ok(intent),
                Err(Refusal::OutOfReach { .. }) if self.slot.is_none() => {}
                Err(refusal) => why = Some(refusal),
            }
        }
        Err(why)
    }

    pub fn marks(&self, seen: &Position) -> Vec<Mark> {
        let intent = |cell| match (self.square_action(seen), self.piece) {
            (Some(action), _) => Some(Intent::Act(action(cell))),
            (None, piece) => self.aim(seen, piece?, cell).ok(),
        };
        seen.geometry().cells().iter().filter_map(|cell| Mark::new(seen, cell, intent(cell)?)).collect()
    }

    /// What the picked piece could do by going under, or by coming up, while that is not switched on.
    pub fn digs(&self, seen: &Position) -> Vec<Mark> {
        if self.tool != Tool::Move || self.digging || self.piece.is_none() {
            return Vec::new();
        }
        Self { digging: true, ..self.clone() }.marks(seen)
    }

    /// The mark on a square, if a click there could as well mean to pick the player's own piece that stands on it.
    pub fn doubtful_mark(&self, seen: &Position, cell: Cell) -> Option<Mark> {
        let could_pick = self.slot.is_none() && self.first_leg.is_none() && seen.standing(seen.mover()).contains(cell);
        if !could_pick {
            return None;
        }
        self.marks(seen).into_iter().find(|mark| mark.cell == cell && mark.slot().is_some())
    }

    /// Picks the piece on which a drag starts, if there is one that could be carried.
    pub fn grab(&mut self, seen: &Position, cell: Cell) -> Option<Piece> {
        if self.square_action(seen).is_some() {
            return None;
        }
        if let Some(first) = self.first_leg {
            return if first.to == cell { self.piece } else { None };
        }
        let is_here = |piece: &Piece| seen.place(*piece) == Some(cell);
        if !self.piece.as_ref().is_some_and(is_here) {
            seen.pieces(seen.mover()).iter().find(is_here)?;
            self.complaint = None;
            self.pick_piece_or_explain(seen, cell);
        }
        self.piece.filter(is_here)
    }

    /// Takes a click on the board, and gives the action that it completes.
    pub fn click(&mut self, seen: &Position, cell: Cell) -> Option<Action> {
        self.complaint = None;
        if let Some(action) = self.square_action(seen).map(|action| action(cell)) {
            if let Err(refusal) = seen.after(action) {
                self.complain(Some(cell), refusal);
                return None;
            }
            return Some(action);
        }
        match self.marks(seen).into_iter().find(|mark| mark.cell == cell).map(|mark| mark.intent) {
            Some(Intent::Act(action)) => return Some(action),
            Some(Intent::FirstLeg(first)) => {
                self.first_leg = Some(first);
                self.slot = None;
            }
            None => self.pick_piece_or_explain(seen, cell),
        }
        None
    }

    pub fn pick_piece_or_explain(&mut self, seen: &Position, cell: Cell) {
        let player = seen.mover();
        let mole =
            seen.underground(player).filter(|&mole| seen.place(mole) == Some(cell) && self.tool != Tool::MultiMove);
        let here: Vec<Piece> = seen.piece_on(player, cell).into_iter().chain(mole).collect();
        if !here.is_empty() && self.first_leg.is_none() {
            // Each click on a square goes on to the next piece there, and then to none.
            let next = here.iter().position(|&piece| Some(piece) == self.piece).map_or(0, |picked| picked + 1);
            self.piece = here.get(next).copied();
            // Once a mole is under, digging means coming up, which no other piece can do.
            if seen.underground(player).is_some() && self.piece != mole {
                self.digging = false;
            }
            if self.tool == Tool::Offer {
                self.tool = Tool::Move;
            }
            if self.piece.is_some_and(|piece| seen.paralysed(player).contains(piece)) {
                self.complain(Some(cell), Refusal::Paralysed(cell));
            }
            return;
        }
        match self.piece.map(|piece| self.aim(seen, piece, cell)) {
            Some(Err(Some(refusal))) => self.complain(Some(cell), refusal),
            Some(_) => self.complain(Some(cell), format!("none of your options reaches {cell}")),
            None => self.complain(Some(cell), "first pick one of your own pieces"),
        }
    }

    /// What the person should do next, to follow their name.
    pub fn prompt(&self, seen: &Position) -> &'static str {
        let is_mole = self.piece.is_some_and(|piece| seen.is_underground(piece));
        match self.tool {
            _ if seen.phase() == Phase::PlacingMuraqib => "place your Muraqib on an empty square.",
            Tool::Offer => "pick the slot that the offer goes into.",
            Tool::Throw => "pick where to throw the bomb.",
            Tool::Chainmail => "pick the piece that will wear chainmail.",
            Tool::Aqrab => "pick the piece that becomes your Aqrab.",
            Tool::Swap => "pick the piece that swaps with your Mirza.",
            Tool::MultiMove if self.first_leg.is_some() => "pick where the second leg ends.",
            Tool::MultiMove if self.piece.is_some() => "pick where the first leg ends, with any of your five slots.",
            Tool::MultiMove => "pick the piece for your multi-move.",
            Tool::Move if seen.count_moves() == 0 => "you have no legal move. Take the offer, or pass.",
            Tool::Move if self.piece.is_none() && self.slot.is_some() => "pick a piece.",
            Tool::Move if self.piece.is_none() => "drag a piece, or click one.",
            Tool::Move if self.digging && is_mole => "pick where your mole comes up.",
            Tool::Move if self.digging => "pick a marked square to dig under.",
            Tool::Move if self.slot.is_none() => "pick a marked square, or a slot.",
            Tool::Move => "pick a marked square.",
        }
    }
}
