//! The city on screen: buildings, crumbs, robots, and the loops that have just closed.

use egui::{Align2, Color32, Mesh, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::art::{self, Building};
use crate::common::grid::Square;
use crate::common::words::list;
use crate::robogame::narration;
use crate::robogame::rules::{Event, Match, Seat};
use crate::widgets::canvas::{BoardView, Canvas};
use crate::widgets::pen::Pen;
use crate::widgets::sprites::Sprites;
use crate::widgets::theme::{Palette, Text, palette};

/// Robots are drawn at least this large, however small the tiles.
const SMALLEST_ROBOT: f32 = 19.0;

/// What is shown on top of the state itself.
#[derive(Default)]
pub struct Overlay<'a> {
    /// The robot whose three sensors are outlined.
    pub selected: Option<Seat>,
    /// The state a tick later, and how far the robots have moved toward it.
    pub coming: Option<(&'a Match, f32)>,
    /// Recent loops, each with how fresh it is, from 1 down to 0.
    pub loops: Vec<(Seat, &'a Event, f32)>,
}

pub struct Board {
    pub canvas: Canvas,
    sprites: Sprites<Building>,
}

impl Board {
    pub fn new(name: &'static str) -> Self {
        Self { canvas: Canvas::new(name), sprites: Sprites::default() }
    }

    /// Fills the rest of `ui`. Gives the robot that was clicked, or the owner of the building that was.
    pub fn show(&mut self, ui: &mut Ui, state: &Match, overlay: &Overlay) -> Option<Seat> {
        let colours = palette(ui);
        let city = state.city();
        let view = self.canvas.show(ui, city.size(), |square| describe(state, square));
        let shown = view.painter.clip_rect();
        view.painter.rect_filled(shown, 0.0, art::street_colour(colours));

        let buildings: Vec<Square> = view.squares().filter(|&square| city.is_building(square)).collect();
        draw_territory(&view, colours, state, &buildings);
        self.draw_buildings(&view, colours, state, &buildings);
        for &(seat, event, freshness) in &overlay.loops {
            draw_loop(&view, colours, seat, event, freshness);
        }
        for seat in state.seats() {
            draw_crumbs(&view, colours, state, seat);
        }
        for square in overlay.selected.iter().flat_map(|&seat| state.pose(seat).in_sight()) {
            view.outline(square, 1.5, colours.accent);
        }
        view.draw_cursor(ui);
        for &(seat, event, freshness) in &overlay.loops {
            label_loop(&view, colours, seat, event, freshness);
        }
        for seat in state.seats() {
            draw_robot(ui, &view, state, seat, overlay.coming);
        }
        view.tooltip(|square| describe(state, square));
        view.clicked.and_then(|square| state.robot_at(square).or(state.owner(square)))
    }

    fn draw_buildings(&mut self, view: &BoardView, colours: &Palette, state: &Match, buildings: &[Square]) {
        let city = state.city();
        let shows_value = city.total_value() as usize != city.buildings();
        // Each sprite lands on whole pixels, or its digit would lose a row here and a column there.
        let scale = view.painter.pixels_per_point();
        let side = Vec2::splat((view.tile_size() * scale).round().max(1.0) / scale);
        let place = |at| Rect::from_min_size((view.rect(at).min * scale).round() / scale, side);
        let is_legible = side.x * scale >= art::LEGIBLE;
        let look = |at| Building { value: city.value(at), owner: state.owner(at), shows_value, is_legible };
        let tiles = buildings.iter().map(|&at| (place(at), look(at)));
        self.sprites.paint(&view.painter, colours, tiles, |&building| art::building(colours, building));
    }
}

/// Tints the near half of the streets round each owned building, so that holdings read as areas.
fn draw_territory(view: &BoardView, colours: &Palette, state: &Match, buildings: &[Square]) {
    let tint = |seat| art::street_colour(colours).lerp_to_gamma(art::colour(colours, seat), 0.17);
    let mut mesh = Mesh::default();
    for (at, owner) in buildings.iter().filter_map(|&at| Some((at, state.owner(at)?))) {
        mesh.add_colored_rect(view.rect(at).expand(view.tile_size() / 2.0), tint(owner));
    }
    view.painter.add(mesh);
}

fn describe(state: &Match, square: Square) -> String {
    let what = if state.city().is_building(square) {
        let owner = state.owner(square).map_or("nobody", Seat::name);
        format!("a building worth {}, owned by {owner}", narration::points(state.city().value(square).into()))
    } else {
        let robot = state.robot_at(square).map(|seat| format!("{} facing {}", seat.name(), state.pose(seat).facing));
        let layers = state.seats().filter(|&seat| state.trail(seat).contains(&square));
        let things: Vec<String> =
            robot.into_iter().chain(layers.map(|seat| format!("{}'s crumb", seat.name()))).collect();
        if things.is_empty() { "a street".to_owned() } else { format!("a street with {}", list(&things)) }
    };
    format!("Row {}, column {}: {what}", square.row(), square.column())
}

/// Each seat keeps to its own lane of a street, so that trails on the same cells can all be seen.
fn lane(view: &BoardView, state: &Match, seat: Seat) -> Vec2 {
    let lanes = state.seats().count() as f32;
    Vec2::splat((seat.index() as f32 - (lanes - 1.0) / 2.0) * 0.16 * view.tile_size())
}

fn draw_crumbs(view: &BoardView, colours: &Palette, state: &Match, seat: Seat) {
    let colour = art::colour(colours, seat);
    let tile = view.tile_size();
    let lane = lane(view, state, seat);
    let cells = state.trail(seat).iter().copied().chain([state.pose(seat).at]);
    let points: Vec<Pos2> = cells.map(|square| view.centre(square) + lane).collect();
    view.painter.add(Shape::line(points.clone(), Stroke::new((tile * 0.07).max(1.0), colour.gamma_multiply(0.7))));
    for &point in points.iter().rev().skip(1).filter(|&&point| view.painter.clip_rect().contains(point)) {
        if tile < 16.0 {
            view.painter.circle_filled(point, (tile * 0.2).max(1.2), colour);
        } else {
            art::emblem(view.pen_at(point).scaled(0.3), seat, colour);
        }
    }
}

fn draw_robot(ui: &Ui, view: &BoardView, state: &Match, seat: Seat, coming: Option<(&Match, f32)>) {
    let pose = state.pose(seat);
    let (next, part) = coming.map_or((pose, 0.0), |(later, part)| (later.pose(seat), part));
    let centre = view.centre(pose.at).lerp(view.centre(next.at), part);
    let turn = [-1, 1].into_iter().find(|&quarters| pose.facing.turned(quarters) == next.facing).unwrap_or(0);
    // It may overhang the wall, so it is not clipped to the board.
    if view.painter.clip_rect().contains(centre) {
        let rect = Rect::from_center_size(centre, Vec2::splat((view.tile_size() * 0.78).max(SMALLEST_ROBOT)));
        art::robot(
            Pen::new(ui.painter(), rect),
            palette(ui),
            seat,
            f32::from(pose.facing as u8) + f32::from(turn) * part,
        );
        view.label(ui, pose.at, seat.name(), || format!("{} at {}, facing {}", seat.name(), pose.at, pose.facing));
    }
}

fn draw_loop(view: &BoardView, colours: &Palette, seat: Seat, event: &Event, freshness: f32) {
    let Some(circuit) = event.circuit() else { return };
    let points: Vec<Pos2> = circuit.iter().chain(circuit.first()).map(|&square| view.centre(square)).collect();
    let stroke =
        Stroke::new((view.tile_size() * 0.25).clamp(2.0, 6.0), art::colour(colours, seat).gamma_multiply(freshness));
    if matches!(event, Event::Captured { .. }) {
        view.painter.add(Shape::closed_line(points[1..].to_vec(), stroke));
    } else {
        let dash = view.tile_size().max(6.0);
        view.painter.extend(Shape::dashed_line(&points, stroke, dash * 0.6, dash * 0.4));
    }
}

/// The points won, in the middle of the loop; or for a denial, a cross on the building that spoiled it.
fn label_loop(view: &BoardView, colours: &Palette, seat: Seat, event: &Event, freshness: f32) {
    let opacity = (freshness * 2.0).min(1.0);
    let (at, text, fill) = match event {
        Event::Captured { circuit, points, .. } => {
            let corners: Vec<Pos2> = circuit.iter().map(|&square| view.centre(square)).collect();
            (Rect::from_points(&corners).center(), format!("+{points}"), art::colour(colours, seat))
        }
        Event::Denied { spoiler, owner, .. } => {
            let centre = view.centre(*spoiler);
            let size = view.tile_size().max(14.0);
            view.pen_at(centre).scaled(size / view.tile_size()).faded(opacity).cross(0.2, colours.warning);
            (centre - vec2(0.0, size / 2.0 + 14.0), format!("Denied: {} owns this", owner.name()), colours.warning)
        }
        _ => return,
    };
    let galley = view.painter.layout_no_wrap(text, Text::Strong.font(), Color32::PLACEHOLDER);
    let pill = Align2::CENTER_CENTER.anchor_size(at, galley.size() + vec2(12.0, 4.0));
    // A label that the board's edge would cut is moved inside, unless its loop is out of sight.
    let room = view.painter.clip_rect();
    let nudge = (room.min - pill.min).max(Vec2::ZERO) + (room.max - pill.max).min(Vec2::ZERO);
    let pill = pill.translate(if room.intersects(pill) { nudge } else { Vec2::ZERO });
    let outline = Stroke::new(1.5, art::street_colour(colours).gamma_multiply(opacity));
    view.painter.rect(pill, 9.0, fill.gamma_multiply(opacity), outline, StrokeKind::Outside);
    view.painter.galley(pill.center() - galley.size() / 2.0, galley, colours.on_strong.gamma_multiply(opacity));
}
