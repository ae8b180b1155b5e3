//! Squares and whole maps, painted outside the canvas.

use egui::{Painter, Rect, Vec2, vec2};

use super::figures::{self, Figure};
pub use crate::race::tile_look::TileLook;
use crate::race::tile_look::Working;
use crate::rules::{Arena, Board, GameState, HouseRules, Player, Square};
use crate::widgets::pen::Pen;
use crate::widgets::sprites::Sprites;
use crate::widgets::theme::Palette;

impl TileLook {
    pub fn draw(&self, pen: Pen, colours: &Palette) {
        pen.layers(&self.layers(colours.dark, Working::default()));
    }
}

/// A whole map in a small square.
pub fn thumbnail(painter: &Painter, rect: Rect, board: &Board, sprites: &mut Sprites<TileLook>, colours: &Palette) {
    arena_thumbnail(painter, rect, Arena { board, rules: HouseRules::default() }, sprites, colours);
}

/// A map as it is played under some rules. Gives the place of its north-west square.
pub fn arena_thumbnail(
    painter: &Painter,
    rect: Rect,
    arena: Arena,
    sprites: &mut Sprites<TileLook>,
    colours: &Palette,
) -> Rect {
    let (pixels, side) = (painter.pixels_per_point(), f32::from(arena.board.side()));
    let fitted = rect.size().min_elem() * pixels / side;
    let tile = if fitted > 5.0 { fitted.floor() } else { fitted } / pixels;
    let origin = ((rect.center() - Vec2::splat(tile * side / 2.0)) * pixels).round() / pixels;
    let first = Rect::from_min_size(origin, Vec2::splat(tile));
    let tiles = arena.board.size().squares().map(|square| (place(first, square), TileLook::at(arena, square)));
    sprites.paint(painter, colours, tiles, |look| look.layers(colours.dark, Working::default()));
    first
}

/// A game as it stands, with its flags and robots large enough to see.
pub fn game_thumbnail(
    painter: &Painter,
    rect: Rect,
    game: &GameState,
    sprites: &mut Sprites<TileLook>,
    colours: &Palette,
) {
    let first = arena_thumbnail(painter, rect, game.arena(), sprites, colours);
    let pen = |square, share: f32| {
        let size = first.width().max(rect.size().min_elem() * share);
        let centre = rect.shrink(size / 2.0).clamp(place(first, square).center());
        Pen::new(painter, Rect::from_center_size(centre, Vec2::splat(size)))
    };
    let robots = || Player::BOTH.into_iter().filter_map(|player| Some((player, game.robot(player)?)));
    for (player, robot) in robots() {
        figures::flag(pen(robot.destination(), 0.09), player, colours);
    }
    for (player, robot) in robots() {
        let figure = Figure::new(player).with_health(robot.health(), game.arena().rules.health.into());
        figure.draw(pen(robot.at(), 0.14).facing(robot.facing()));
    }
}

fn place(first: Rect, square: Square) -> Rect {
    first.translate(vec2(f32::from(square.column() - 1), f32::from(square.row() - 1)) * first.width())
}
