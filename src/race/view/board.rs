//! A map on the canvas, and the marks that animation and preview both make on it.

use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::figures;
use super::tiles::TileLook;
use crate::common::player::ByPlayer;
use crate::race::look::{self, Figure};
use crate::race::narration::{square_explained, square_label};
use crate::race::tile_look::Working;
use crate::rules::{Arena, Board, Direction, Edge, Outcome, Player, Robot, Square};
use crate::widgets::canvas::{BoardView, Canvas};
use crate::widgets::pen::Pen;
use crate::widgets::sprites::Sprites;
use crate::widgets::theme::{self, CREAM, GOLD, INK, livery, palette};

/// Robots and flags are never drawn smaller than this, so that they can be found on a large map.
const SMALLEST_FIGURE: f32 = 22.0;
/// Robots overhang their squares a little, so that they are the first thing seen.
const ROBOT_SIZE: f32 = 1.13;

const HEAD_IN_TAG: f32 = 24.0;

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
        let dark = palette(ui).dark;
        let size = arena.board.size();
        let view = self.canvas.show(ui, size, |square| square_label(square, arena.board.actions(square)));
        let layers = |look: &TileLook| look.layers(dark, Working::default());
        view.draw_tiles(&mut self.sprites, palette(ui), |square| TileLook::at(arena, square), layers);
        let whole = whole_map(&view, arena.board);
        if arena.rules.edge == Edge::Pit {
            hazard_rim(&view, whole);
        } else {
            shade_rim(&view, whole, if dark { 70 } else { 35 });
        }
        view
    }
}

/// Where the map lies on the screen, whether or not all of it is in sight.
pub fn whole_map(view: &BoardView, board: &Board) -> Rect {
    let [north_west, _, south_east, _] = board.corners();
    view.rect(north_west).union(view.rect(south_east))
}

/// An edge that is a drop is striped like a pit.
fn hazard_rim(view: &BoardView, whole: Rect) {
    let width = (view.tile_size() * 0.09).clamp(3.0, 7.0);
    let line = whole.shrink(width / 2.0);
    let rim = [line.left_top(), line.right_top(), line.right_bottom(), line.left_bottom(), line.left_top()];
    let dash = (view.tile_size() / 6.0).max(6.0);
    view.painter.rect_stroke(whole, 0.0, Stroke::new(width, INK), StrokeKind::Inside);
    view.painter.extend(Shape::dashed_line(&rim, Stroke::new(width, GOLD), dash, dash));
}

/// An edge that is a wall casts a shadow on the floor.
fn shade_rim(view: &BoardView, whole: Rect, alpha: u8) {
    let mut mesh = egui::Mesh::default();
    for (rect, colour) in
        [(whole, Color32::from_black_alpha(alpha)), (whole.shrink(view.tile_size() * 0.4), Color32::TRANSPARENT)]
    {
        for corner in [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()] {
            mesh.colored_vertex(corner, colour);
        }
    }
    for corner in 0..4 {
        let next = (corner + 1) % 4;
        mesh.add_triangle(corner, next, corner + 4);
        mesh.add_triangle(next, next + 4, corner + 4);
    }
    view.painter.add(mesh);
}

/// Explains the square under the pointer.
pub fn explain_squares(view: &BoardView, arena: Arena) {
    view.tooltip(|square| square_explained(arena, square));
}

/// A pen for a piece, at least a square in size. It may overhang the board's frame.
pub fn figure_pen(view: &BoardView, centre: Pos2) -> Pen<'_> {
    let size = view.tile_size().max(SMALLEST_FIGURE);
    let is_in_sight = view.painter.clip_rect().contains(centre);
    let painter = if is_in_sight { &view.overhang } else { &view.painter };
    Pen::new(painter, Rect::from_center_size(centre, Vec2::splat(size)))
}

pub(super) fn robot_pen(view: &BoardView, centre: Pos2) -> Pen<'_> {
    figure_pen(view, centre).scaled(ROBOT_SIZE)
}

pub fn flag(view: &BoardView, player: Player, square: Square, opacity: f32) {
    figure_pen(view, view.centre(square)).faded(opacity).layers(&look::flag(player, None));
}

/// Each robot's home and flag and, with a checkpoint, a pin on whichever of pad and flag it must reach next.
pub fn goals(view: &BoardView, arena: Arena, robots: ByPlayer<Option<Robot>>) {
    let racers = robots.count();
    let each = || robots.players().filter_map(|player| Some((player, robots[player]?)));
    // A flag may stand on another robot's home.
    for (player, robot) in each().filter(|(_, robot)| !arena.is_pad(robot.home())) {
        figures::home(view.pen(robot.home()), player);
    }
    for (player, robot) in each() {
        let goal = look::goal_to_mark(arena, robot);
        figure_pen(view, view.centre(robot.destination())).layers(&look::flag(player, goal));
        if let Some(goal) = goal {
            // The pad is the middle of the board, whether it is one square or four.
            let pad = whole_map(view, arena.board).center();
            figure_pen(view, pad).layers(&look::on_pad(player, goal, racers));
        }
    }
}

/// Among three or four, a robot wears its number.
pub fn robot_number(pen: Pen, player: Player) {
    let size = (pen.size() * 0.27).max(12.0);
    figures::number_plate(pen.upright().moved([0.3, 0.3]).scaled(size / pen.size()), player);
}

pub fn robot(view: &BoardView, player: Player, robot: Robot, opacity: f32) {
    let pen = robot_pen(view, view.centre(robot.at())).faded(opacity);
    Figure::new(player).glow(pen);
    Figure::new(player).draw(pen.facing(robot.facing()));
}

/// Names the winner, whom the animation crowns.
pub fn ending(view: &BoardView, robots: ByPlayer<Robot>, outcome: Outcome) {
    let at = robots[outcome.winner()].at();
    let pen = figure_pen(view, view.centre(at));
    let below = pen.at([0.0, 0.62]) + vec2(0.0, 8.0);
    let has_room = below.y + 12.0 < view.overhang.clip_rect().bottom();
    let centre = if has_room { below } else { pen.at([0.0, -0.95]) - vec2(0.0, 8.0) };
    Tag { fill: GOLD, ..Tag::maybe("Winner") }.draw(view, centre, 1.0);
}

/// Lights a square that may be clicked.
pub fn light(view: &BoardView, square: Square, colour: Color32) {
    let pen = figure_pen(view, view.centre(square));
    pen.faded(if view.hovered == Some(square) { 0.55 } else { 0.32 }).slab([0.0, 0.0], [0.96, 0.96], 0.07, colour);
    pen.outline(&[[-0.46, -0.46], [0.46, -0.46], [0.46, 0.46], [-0.46, 0.46]], 0.06, colour);
}

/// One square's worth of screen in that direction.
pub fn stride(view: &BoardView, way: Direction) -> Vec2 {
    let (rows, columns) = way.offset();
    vec2(columns.into(), rows.into()) * view.tile_size()
}

/// A dotted ribbon along a robot's way.
pub fn trail(view: &BoardView, player: Player, [from, to]: [Pos2; 2], opacity: f32) {
    let colours = livery(player);
    let width = (view.tile_size() * 0.15).max(3.0);
    for (width, colour) in [(width + 2.0, colours.darkest), (width, colours.deep)] {
        view.painter.line_segment([from, to], Stroke::new(width, colour.gamma_multiply(opacity)));
    }
    let dots = (from.distance(to) / (width * 1.3)).round().max(1.0);
    for dot in 0..dots as usize {
        let at = from.lerp(to, (dot as f32 + 0.5) / dots);
        view.painter.circle_filled(at, width * 0.3, colours.pale.gamma_multiply(opacity));
    }
}

/// A few words in a pill.
pub struct Tag<'a> {
    pub text: &'a str,
    pub fill: Color32,
    pub ink: Color32,
    pub outline: Color32,
    /// A robot whose head ends the words.
    pub ending: Option<Player>,
}

impl<'a> Tag<'a> {
    /// Bad news for a player, in whose colour it is outlined.
    pub fn harm(text: &'a str, player: Player) -> Self {
        Self { text, fill: theme::rgb(0xb81f33), ink: Color32::WHITE, outline: livery(player).pale, ending: None }
    }

    pub fn good(text: &'a str, player: Player) -> Self {
        Self { fill: theme::rgb(0x1e7a52), ..Self::harm(text, player) }
    }

    /// Something that may or may not happen.
    pub fn maybe(text: &'a str) -> Self {
        Self { text, fill: CREAM, ink: INK, outline: INK, ending: None }
    }

    fn font(view: &BoardView) -> egui::FontId {
        theme::bold((view.tile_size() * 0.21).round().clamp(12.0, 17.0))
    }

    /// Where it would be if put at `centre`: it keeps within the frame, unless its square is out of sight.
    pub fn place(&self, view: &BoardView, centre: Pos2) -> Rect {
        let galley = view.painter.layout_no_wrap(self.text.to_owned(), Self::font(view), self.ink);
        let size = galley.size() + vec2(14.0 + if self.ending.is_some() { HEAD_IN_TAG } else { 0.0 }, 6.0);
        let room = view.overhang.clip_rect().shrink(2.0);
        let is_near = room.expand(view.tile_size().max(60.0)).contains(centre);
        let centre = if is_near { centre.min(room.max - size / 2.0).max(room.min + size / 2.0) } else { centre };
        Rect::from_center_size(centre, size)
    }

    pub fn draw(&self, view: &BoardView, centre: Pos2, opacity: f32) {
        let mut painter = view.overhang.clone();
        painter.multiply_opacity(opacity);
        let rect = self.place(view, centre);
        painter.rect_filled(rect.expand(1.0).translate(vec2(1.0, 2.0)), 8.0, Color32::from_black_alpha(90));
        painter.rect(rect, 7.0, self.fill, Stroke::new(1.5, self.outline), StrokeKind::Middle);
        painter.text(rect.left_center() + vec2(7.0, 0.0), Align2::LEFT_CENTER, self.text, Self::font(view), self.ink);
        if let Some(player) = self.ending {
            let head = Rect::from_center_size(
                rect.right_center() - vec2(HEAD_IN_TAG / 2.0 + 1.0, 0.0),
                Vec2::splat(HEAD_IN_TAG),
            );
            let pen = Pen::new(&painter, head);
            pen.disc([0.0, 0.0], 0.56, INK);
            pen.disc([0.0, 0.0], 0.5, CREAM);
            Figure::new(player).head(pen.scaled(1.3), Vec2::ZERO);
        }
    }
}
