//! Squares and whole maps, painted outside the canvas.

use std::sync::Arc;

use egui::{Rect, Ui, Vec2, vec2};

use crate::race::look::{self, Figure};
pub use crate::race::tile_look::TileLook;
use crate::race::tile_look::Working;
use crate::rules::{Arena, Board, GameState, HouseRules, Square};
use crate::widgets::controls::Picture;
use crate::widgets::pen::Pen;
use crate::widgets::sprites::Sprites;
use crate::widgets::theme::{Palette, palette};

impl TileLook {
    pub fn draw(&self, pen: Pen, colours: &Palette) {
        pen.layers(&self.layers(colours.dark, Working::default()));
    }
}

/// A whole map in a small square.
pub fn map_picture(board: Arc<Board>) -> Picture {
    let mut sprites = Sprites::default();
    Box::new(move |ui, rect| {
        arena_thumbnail(ui, rect, Arena { board: &board, rules: HouseRules::default() }, &mut sprites);
    })
}

/// A map as it is played under some rules. Gives the place of its north-west square.
pub fn arena_thumbnail(ui: &Ui, rect: Rect, arena: Arena, sprites: &mut Sprites<TileLook>) -> Rect {
    let colours = palette(ui);
    let pixels = ui.pixels_per_point();
    let side = f32::from(arena.board.side());
    let fitted = rect.size().min_elem() * pixels / side;
    let tile = if fitted > 5.0 { fitted.floor() } else { fitted } / pixels;
    let origin = ((rect.center() - Vec2::splat(tile * side / 2.0)) * pixels).round() / pixels;
    let first = Rect::from_min_size(origin, Vec2::splat(tile));
    let tiles = arena.board.size().squares().map(|square| (place(first, square), TileLook::at(arena, square)));
    sprites.paint(ui.painter(), colours, tiles, |look| look.layers(colours.dark, Working::default()));
    first
}

/// A game as it stands, with its flags and robots large enough to see.
pub fn game_picture(game: GameState) -> Picture {
    let mut sprites = Sprites::default();
    Box::new(move |ui, rect| paint_game(ui, rect, &game, &mut sprites))
}

fn paint_game(ui: &Ui, rect: Rect, game: &GameState, sprites: &mut Sprites<TileLook>) {
    let first = arena_thumbnail(ui, rect, game.arena(), sprites);
    let pen = |square, share: f32| {
        let size = first.width().max(rect.size().min_elem() * share);
        let centre = rect.shrink(size / 2.0).clamp(place(first, square).center());
        Pen::new(ui.painter(), Rect::from_center_size(centre, Vec2::splat(size)))
    };

    for (player, robot) in game.robots() {
        pen(robot.destination(), 0.09).layers(&look::flag(player, None));
    }
    for (player, robot) in game.robots() {
        let figure = Figure::new(player).with_health(robot.health(), game.arena().rules.health.into());
        figure.draw(pen(robot.at(), 0.14).facing(robot.facing()));
    }
}

fn place(first: Rect, square: Square) -> Rect {
    first.translate(vec2(f32::from(square.column() - 1), f32::from(square.row() - 1)) * first.width())
}
