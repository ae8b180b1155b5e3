//! A map on the canvas, and the marks that animation and preview both make on it.

use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::figures;
use super::tiles::{BEAM, HAZARD, TileLook};
use crate::race::narration::{square_explained, square_label};
use crate::rules::{Arena, BeamEnd, Direction, Edge, Outcome, Player, Robot, Square, Victory};
use crate::widgets::canvas::{BoardView, Canvas};
use crate::widgets::pen::Pen;
use crate::widgets::sprites::Sprites;
use crate::widgets::theme::{self, palette};

/// Robots and flags are never drawn smaller than this, so that they can be found on a large map.
const SMALLEST_FIGURE: f32 = 16.0;

pub struct MapCanvas {
    pub canvas: Canvas,
    sprites: Sprites<TileLook>,
}

impl MapCanvas {
    pub fn new(name: &'static str) -> Self {
        Self { canvas: Canvas::new(name), sprites: Sprites::default() }
    }

    /// Fills the rest of `ui` with the map's squares.
    pub fn show(&mut self, ui: &mut Ui, arena: Arena) -> BoardView {
        let (colours, size) = (palette(ui), arena.board.size());
        let view = self.canvas.show(ui, size, |square| square_label(square, arena.board.actions(square)));
        view.draw_tiles(&mut self.sprites, |square| TileLook::at(arena, square), |pen, look| look.draw(pen, colours));
        if arena.rules.edge == Edge::Pit {
            let whole = view.rect(Square::new(1, 1)).union(view.rect(arena.board.corners()[2])).shrink(1.5);
            let rim =
                [whole.left_top(), whole.right_top(), whole.right_bottom(), whole.left_bottom(), whole.left_top()];
            let dash = (view.tile_size() / 4.0).max(6.0);
            view.painter.extend(Shape::dashed_line(&rim, Stroke::new(3.0, HAZARD), dash, dash));
        }
        view
    }
}

/// Explains the square under the pointer.
pub fn explain_squares(view: &BoardView, arena: Arena) {
    view.tooltip(|square| square_explained(arena, square));
}

/// A robot-sized pen, kept within the board.
pub fn figure_pen(view: &BoardView, centre: Pos2) -> Pen<'_> {
    let size = view.tile_size().max(SMALLEST_FIGURE);
    let room = view.painter.clip_rect();
    let enlarged = view.tile_size() < SMALLEST_FIGURE && room.contains(centre) && room.size().min_elem() > size;
    let centre = if enlarged { room.shrink(size / 2.0).clamp(centre) } else { centre };
    Pen::new(&view.painter, Rect::from_center_size(centre, Vec2::splat(size)))
}

pub fn flag(ui: &Ui, view: &BoardView, player: Player, square: Square, opacity: f32) {
    figures::flag(figure_pen(view, view.centre(square)).faded(opacity), player, palette(ui));
}

pub fn robot(ui: &Ui, view: &BoardView, player: Player, robot: Robot, opacity: f32) {
    figures::robot(
        figure_pen(view, view.centre(robot.at())).facing(robot.facing()).faded(opacity),
        player,
        palette(ui),
    );
}

/// Marks the winner, and a loser that is wrecked.
pub fn ending(ui: &Ui, view: &BoardView, robots: [Robot; 2], outcome: Outcome) {
    let (colours, winner) = (palette(ui), outcome.winner());
    if outcome.by() != Victory::Destination {
        let pen = figure_pen(view, view.centre(robots[winner.other()].at())).scaled(0.72);
        pen.cross(0.24, colours.background);
        pen.cross(0.14, colours.bad);
    }
    let pen = figure_pen(view, view.centre(robots[winner].at()));
    pen.ring([0.0, 0.0], 0.5, 0.08, colours.good);
    let away = if robots[winner].at().row() == 1 { 1.0 } else { -1.0 };
    tag(ui, view, pen.at([0.0, away * 0.85]), "Winner", colours.good, colours.player(winner), 1.0);
}

/// Lights a square that may be clicked.
pub fn light(view: &BoardView, square: Square, colour: Color32) {
    let pen = figure_pen(view, view.centre(square));
    pen.faded(if view.hovered == Some(square) { 0.5 } else { 0.28 }).slab([0.0, 0.0], [0.96, 0.96], 0.07, colour);
    pen.outline(&[[-0.46, -0.46], [0.46, -0.46], [0.46, 0.46], [-0.46, 0.46]], 0.06, colour);
}

/// One square's worth of screen in that direction.
pub fn stride(view: &BoardView, way: Direction) -> Vec2 {
    let (rows, columns) = way.offset();
    vec2(columns.into(), rows.into()) * view.tile_size()
}

/// A shot, as `Event::Fired` reports it.
#[derive(Clone, Copy)]
pub struct Beam {
    pub from: Square,
    pub way: Direction,
    pub to: Square,
    pub end: BeamEnd,
}

impl Beam {
    /// `reach` is how much of its length it has covered, and `strength` how bright it is.
    pub fn draw(self, view: &BoardView, reach: f32, strength: f32) {
        let beyond = if self.end == BeamEnd::Robot { -0.25 } else { 0.46 };
        let start = view.centre(self.from) + stride(view, self.way) * 0.42;
        let tip = start.lerp(view.centre(self.to) + stride(view, self.way) * beyond, reach);
        let width = (view.tile_size() * 0.07).max(1.5);
        for (width, colour) in [(width * 2.8, BEAM.gamma_multiply(0.3)), (width, BEAM), (width * 0.3, Color32::WHITE)] {
            view.painter
                .line_segment([start, tip], Stroke::new(width * strength.max(0.5), colour.gamma_multiply(strength)));
        }
        if self.end != BeamEnd::Edge && reach >= 1.0 {
            view.painter.circle_filled(tip, width * 1.8, BEAM.gamma_multiply(strength));
        }
    }
}

/// A few words in a pill, kept within the board. Gives its place.
pub fn tag(ui: &Ui, view: &BoardView, centre: Pos2, text: &str, fill: Color32, outline: Color32, opacity: f32) -> Rect {
    let mut painter = view.painter.clone();
    painter.multiply_opacity(opacity);
    let galley = painter.layout_no_wrap(text.to_owned(), theme::bold(12.0), palette(ui).on_strong);
    let (size, room) = (galley.size() + vec2(12.0, 5.0), painter.clip_rect());
    let centre = if room.expand(60.0).contains(centre) {
        centre.min(room.max - size / 2.0).max(room.min + size / 2.0)
    } else {
        centre
    };
    let rect = Rect::from_center_size(centre, size);
    painter.rect(rect, 9.0, fill, Stroke::new(2.0, outline), StrokeKind::Middle);
    painter.galley(Align2::CENTER_CENTER.align_size_within_rect(galley.size(), rect).min, galley, fill);
    rect
}
