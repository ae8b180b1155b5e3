//! The board and everything on it, at rest or in the middle of an animation.

use egui::{Pos2, Ui, vec2};

use super::animation::{Slide, Stage, Traveller};
use super::art;
use crate::common::player::ByPlayer;
use crate::dastan::narration;
use crate::dastan::rules::{Cause, Cell, Event, Extension, Piece, PieceSet, Position, Side};
use crate::widgets::canvas::{BoardView, Canvas};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{Palette, palette};

/// All that everyone can see on a square, for tooltips and screen readers.
pub fn describe(position: &Position, cell: Cell, names: ByPlayer<&str>) -> String {
    let things = things_on(position, cell, names);
    format!("{cell}: {}", if things.is_empty() { "empty".to_owned() } else { things.join(", ") })
}

pub fn things_on(position: &Position, cell: Cell, names: ByPlayer<&str>) -> Vec<String> {
    let moles = Side::BOTH.into_iter().filter_map(|owner| position.underground(owner));
    let pieces = position.pieces_on(cell).chain(moles.filter(|&mole| position.place(mole) == Some(cell)));
    let mut things: Vec<String> = pieces.map(|piece| narration::describe(position, piece, names)).collect();
    for owner in Side::BOTH {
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
    /// The piece that is being dragged, which leaves its ghost behind.
    pub carried: Option<Piece>,
}

/// A position at rest, filling the rest of `ui`.
pub fn show_still(ui: &mut Ui, canvas: &mut Canvas, position: &Position, names: ByPlayer<&str>) -> BoardView {
    let geometry = position.geometry();
    let label = |square| geometry.cell(square).map(|cell| describe(position, cell, names)).unwrap_or_default();
    let view = canvas.show(ui, geometry.size(), label);
    let stage = &Stage::still(*position);
    let board = Board { view: &view, colours: palette(ui), stage, peeked: PieceSet::empty(), carried: None };
    board.draw_floor();
    board.draw_things();
    view
}

impl<'a> Board<'a> {
    pub fn pen(self, cell: Cell) -> Pen<'a> {
        self.view.pen(cell.square())
    }

    /// The ends of a journey on screen. One that goes round the side has two: out at one edge, and in at the other.
    pub fn tracks(self, from: Cell, to: Cell) -> Vec<[Pos2; 2]> {
        let (rows, columns) = self.stage.position.geometry().offset(from, to);
        let journey = vec2(columns.into(), rows.into()) * self.view.tile_size() * self.view.flip_sign();
        let start = self.view.centre(from.square());
        let end = self.view.centre(to.square());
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
            let is_leftmost = cell.column() == 1;
            if geometry.wraps() && (is_leftmost || cell.column() == geometry.size().columns as i16) {
                let side = if is_leftmost { -self.view.flip_sign() } else { self.view.flip_sign() };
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
        let mut room = |corner| {
            let place = if crowded { pen.moved(corner).scaled(0.5) } else { pen };
            crowded = true;
            place
        };

        let draw_piece =
            |pen: Pen, piece| self.draw_piece(pen.faded(if self.carried == Some(piece) { 0.3 } else { 1.0 }), piece);
        match standing[..] {
            [alone] => draw_piece(pen, alone),
            [attacker, target] => {
                draw_piece(pen.moved([-0.2, -0.1]).scaled(0.7), attacker);
                draw_piece(pen.moved([0.22, 0.12]).scaled(0.7), target);
            }
            _ if machine => pen.art(art::MACHINE),
            _ => {}
        }
        for owner in Side::BOTH {
            if let Some(mole) =
                position.underground(owner).filter(|mole| position.place(*mole) == Some(cell) && resting(mole))
            {
                let across = if owner == Side::One { -0.28 } else { 0.28 };
                draw_piece(room([across, 0.27]), mole);
            }
        }
        if position.bomb() == Some(cell) && self.rests(Traveller::Bomb) {
            room([-0.28, -0.27]).scaled(0.85).art(art::BOMB);
        }
        for owner in Side::BOTH.into_iter().filter(|&owner| position.muraqib(owner) == Some(cell)) {
            if position.muraqib_is_watching(owner) {
                art::muraqib(room([0.3, -0.25]).scaled(0.85), owner);
            } else {
                art::burrow(pen.moved([0.3, -0.38]).scaled(0.4), owner);
            }
        }
    }

    pub fn draw_piece(self, pen: Pen, piece: Piece) {
        let position = &self.stage.position;
        let owner = piece.owner();
        if position.is_underground(piece) {
            art::mole(pen, owner);
        } else if position.aqrab(owner) == Some(piece) {
            art::aqrab(pen, owner, position.rank(piece));
        } else {
            art::piece(pen, owner, position.rank(piece));
        }
        if (position.known_chainmail() | self.peeked).contains(piece) {
            pen.art(art::CHAINMAIL);
        }
        if position.paralysed(owner).contains(piece) {
            pen.art(art::STING);
        }
        if position.has(Extension::Health) {
            art::health(pen, self.colours, position.health(piece));
        }
    }

    fn draw_slide(self, slide: &Slide) {
        let progress = self.stage.progress;
        let hop = (progress * std::f32::consts::PI).sin();
        let along = if slide.rebounds { hop * 0.7 } else { egui::emath::easing::cubic_in_out(progress) };
        for [start, end] in self.tracks(slide.from, slide.to) {
            let pen = self.view.pen_at(start.lerp(end, along)).grown(1.0 + 0.15 * hop);
            match slide.traveller {
                Traveller::Piece(piece) => self.draw_piece(pen, piece),
                Traveller::Bomb => pen.grown(0.5 + 0.5 * hop).turned(progress * 4.0).art(art::BOMB),
                Traveller::Machine => pen.art(art::MACHINE),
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
                let flung = fading(at).moved([0.45 * progress, -0.35 * progress]).grown(1.0 - 0.6 * progress);
                art::piece(flung.turned(progress), piece.owner(), rank);
            }
            Event::Damaged { at, damage, .. } => {
                let pen = fading(at).moved([0.0, -0.3 * progress]);
                pen.slab([0.0, 0.0], [0.56, 0.36], 0.18, colours.bad);
                pen.text([0.0, 0.0], narration::signed(-i32::from(damage)), 0.3, colours.on_strong);
            }
            Event::BombExploded(at) => fading(at).grown(0.8 + 1.2 * progress).art(art::BURST),
            Event::MachineLeft { at, .. } => fading(at).grown(1.0 - 0.5 * progress).art(art::MACHINE),
            Event::KotlaTaken { at, .. } | Event::BombAppeared { at, .. } => ripple(at, colours.bad),
            Event::GiantFormed { at, .. } | Event::AqrabMade { at, .. } => ripple(at, colours.warning),
            Event::TurnedBack { wearer, .. } => ripple(wearer, colours.text),
            _ => {}
        }
    }
}
