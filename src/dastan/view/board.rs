//! The board and everything on it, at rest or in the middle of an animation.

use egui::{Pos2, vec2};

use super::animation::{Slide, Stage, Traveller};
use super::art;
use crate::common::player::Player;
use crate::dastan::narration;
use crate::dastan::rules::{Cause, Cell, Event, Extension, Piece, PieceSet, Position};
use crate::widgets::canvas::BoardView;
use crate::widgets::pen::Pen;
use crate::widgets::theme::Palette;

/// All that everyone can see on a square, for tooltips and screen readers.
pub fn describe(position: &Position, cell: Cell, names: [&str; 2]) -> String {
    let things = things_on(position, cell, names);
    format!("{cell}: {}", if things.is_empty() { "empty".to_owned() } else { things.join(", ") })
}

pub fn things_on(position: &Position, cell: Cell, names: [&str; 2]) -> Vec<String> {
    let moles = Player::BOTH.into_iter().filter_map(|owner| position.underground(owner));
    let pieces = position.pieces_on(cell).chain(moles.filter(|&mole| position.place(mole) == Some(cell)));
    let mut things: Vec<String> = pieces.map(|piece| narration::describe(position, piece, names)).collect();
    for owner in Player::BOTH {
        let owned =
            [(position.kotlas(owner).contains(cell), "Kotla"), (position.muraqib(owner) == Some(cell), "Muraqib")];
        things.extend(owned.iter().filter(|(here, _)| *here).map(|(_, thing)| format!("{}'s {thing}", names[owner])));
    }
    let neutral = [(position.bomb(), "the bomb"), (position.machine(), "the inspection machine")];
    things.extend(neutral.iter().filter(|(at, _)| *at == Some(cell)).map(|(_, thing)| (*thing).to_owned()));
    things
}

/// Draws on one frame's board.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub view: &'a BoardView,
    pub colours: &'a Palette,
    pub stage: &'a Stage,
    /// The wearers of secret chainmail that their owner is peeking at.
    pub peeked: PieceSet,
}

impl<'a> Board<'a> {
    pub fn pen(self, cell: Cell) -> Pen<'a> {
        self.view.pen(cell.square())
    }

    /// The ends of a journey on screen. One that goes round the side has two: out at one edge, and in at the other.
    pub fn tracks(self, from: Cell, to: Cell) -> Vec<[Pos2; 2]> {
        let (rows, columns) = self.stage.position.geometry().offset(from, to);
        let journey = vec2(columns.into(), rows.into()) * self.view.tile_size();
        let (start, end) = (self.view.centre(from.square()), self.view.centre(to.square()));
        if from.column() + columns == to.column() {
            vec![[start, end]]
        } else {
            vec![[start, start + journey], [end - journey, end]]
        }
    }

    pub fn draw_floor(self) {
        let position = &self.stage.position;
        let colours = self.colours;
        let geometry = position.geometry();
        for cell in geometry.cells().iter() {
            let pen = self.pen(cell);
            art::floor(pen, colours, position, cell);
            let sides = [(1, -1.0), (geometry.size().columns as i16, 1.0)].into_iter();
            for (_, side) in sides.filter(|(column, _)| geometry.wraps() && cell.column() == *column) {
                let chevron = [[0.39 * side, -0.08], [0.45 * side, 0.0], [0.39 * side, 0.08]];
                pen.faded(0.7).line(&chevron, 0.035, colours.accent);
            }
        }
    }

    pub fn draw_things(self) {
        for cell in self.stage.position.geometry().cells().iter() {
            self.draw_square(cell);
        }
        for slide in &self.stage.slides {
            self.draw_slide(slide);
        }
        for event in &self.stage.effects {
            self.draw_effect(event);
        }
    }

    fn rests(self, traveller: Traveller) -> bool {
        self.stage.slides.iter().all(|slide| slide.traveller != traveller)
    }

    /// Whatever is most important fills the square, and the rest take its corners.
    fn draw_square(self, cell: Cell) {
        let position = &self.stage.position;
        let pen = self.pen(cell);
        let resting = |piece: &Piece| self.rests(Traveller::Piece(*piece));
        let standing: Vec<Piece> = position.pieces_on(cell).filter(resting).collect();
        let machine = position.machine() == Some(cell) && self.rests(Traveller::Machine);
        let mut crowded = !standing.is_empty() || machine;
        let mut room = |corner| if std::mem::replace(&mut crowded, true) { pen.moved(corner).scaled(0.5) } else { pen };

        let scale = if position.geometry().kotla_owner(cell).is_some() { 0.88 } else { 1.0 };
        match standing[..] {
            [alone] => self.draw_piece(pen.scaled(scale), alone),
            [attacker, target] => {
                self.draw_piece(pen.moved([-0.23, -0.1]).scaled(0.64), attacker);
                self.draw_piece(pen.moved([0.21, 0.12]).scaled(0.64), target);
            }
            _ if machine => art::machine(pen, self.colours),
            _ => {}
        }
        for owner in Player::BOTH {
            if let Some(mole) =
                position.underground(owner).filter(|mole| position.place(*mole) == Some(cell) && resting(mole))
            {
                let across = if owner == Player::One { -0.28 } else { 0.28 };
                self.draw_piece(room([across, 0.27]), mole);
            }
        }
        if position.bomb() == Some(cell) && self.rests(Traveller::Bomb) {
            art::bomb(room([-0.28, -0.27]), standing.is_empty());
        }
        for owner in Player::BOTH.into_iter().filter(|&owner| position.muraqib(owner) == Some(cell)) {
            let watching = position.muraqib_is_watching(owner);
            let pen = if watching { room([0.3, -0.25]).scaled(0.85) } else { pen.moved([0.3, -0.56]).scaled(0.5) };
            art::muraqib(pen, self.colours, owner, watching);
        }
    }

    pub fn draw_piece(self, pen: Pen, piece: Piece) {
        let position = &self.stage.position;
        let owner = piece.owner();
        if position.is_underground(piece) {
            art::mole(pen, self.colours, owner);
        } else {
            art::piece(pen, self.colours, owner, position.rank(piece), position.aqrab(owner) == Some(piece));
        }
        if (position.known_chainmail() | self.peeked).contains(piece) {
            art::chainmail(pen, owner);
        }
        if position.paralysed(owner).contains(piece) {
            art::paralysis(pen);
        }
        if position.has(Extension::Health) {
            art::health_bar(pen, self.colours, position.health(piece));
        }
    }

    fn draw_slide(self, slide: &Slide) {
        let progress = self.stage.progress;
        let hop = (progress * std::f32::consts::PI).sin();
        let along = if slide.rebounds { hop * 0.7 } else { egui::emath::easing::cubic_in_out(progress) };
        for [start, end] in self.tracks(slide.from, slide.to) {
            let pen = self.view.pen_at(start.lerp(end, along)).scaled(1.0 + 0.15 * hop);
            match slide.traveller {
                Traveller::Piece(piece) => self.draw_piece(pen, piece),
                Traveller::Bomb => art::bomb(pen.scaled(0.5 + 0.5 * hop).turned(progress * 4.0), false),
                Traveller::Machine => art::machine(pen.turned(progress), self.colours),
            }
        }
    }

    fn draw_effect(self, event: &Event) {
        let progress = self.stage.progress;
        let colours = self.colours;
        let fading = |cell| self.pen(cell).faded(1.0 - progress * progress);
        let ripple = |cell, colour| fading(cell).ring([0.0, 0.0], 0.3 + 0.4 * progress, 0.06, colour);
        match *event {
            Event::Removed { cause: Cause::Merger, .. } => {}
            Event::Removed { piece, rank, at, .. } => {
                let flung = fading(at).moved([0.45 * progress, -0.35 * progress]).scaled(1.0 - 0.6 * progress);
                art::piece(flung.turned(progress), colours, piece.owner(), rank, false);
            }
            Event::Damaged { at, damage, .. } => {
                let pen = fading(at).moved([0.0, -0.3 * progress]);
                pen.slab([0.0, 0.0], [0.56, 0.36], 0.18, colours.bad);
                pen.text([0.0, 0.0], narration::signed(-i32::from(damage)), 0.3, colours.on_strong);
            }
            Event::BombExploded(at) => art::burst(fading(at).scaled(0.8 + 1.2 * progress)),
            Event::MachineLeft { at, .. } => art::machine(fading(at).scaled(1.0 - 0.5 * progress), colours),
            Event::KotlaTaken { at, .. } | Event::BombAppeared { at, .. } => ripple(at, colours.bad),
            Event::GiantFormed { at, .. } | Event::AqrabMade { at, .. } => ripple(at, colours.warning),
            Event::TurnedBack { wearer, .. } => ripple(wearer, colours.text),
            _ => {}
        }
    }
}
