//! What the editor paints with: the 17 actions and the two kinds of wall, and what to do with them.

use egui::{Ui, Vec2};

use super::brush::{Brush, Shape, Tool};
use super::easel::Easel;
use crate::common::svg::art;
use crate::race::view::tiles::TileLook;
use crate::rules::Direction;
use crate::rules::SquareAction::{Block, Laser, Move, Pit, Push, RotateLeft, RotateRight};
use crate::widgets::controls;
use crate::widgets::pen::Pen;
use crate::widgets::theme::{Palette, palette};

pub fn show(ui: &mut Ui, brush: &mut Brush) {
    let each_way = |kind: fn(Direction) -> _| Direction::ALL.map(|way| Tool::Paint(kind(way))).to_vec();
    let rows = [
        vec![Tool::Erase, Tool::Wall { both_sides: false }, Tool::Wall { both_sides: true }],
        each_way(Move),
        each_way(Push),
        each_way(Block),
        [Pit, Laser, RotateLeft, RotateRight].map(Tool::Paint).to_vec(),
    ];
    let side = ((ui.available_width() - 18.0) / 4.0).min(ui.available_height() * 0.088).floor().clamp(30.0, 74.0);
    for row in rows {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            for tool in row {
                let colours = palette(ui);
                let name = name(&tool);
                let lit = (tool == brush.tool && brush.shape != Shape::Select).then_some(colours.accent);
                let button = controls::card(ui, Vec2::splat(side), &format!("Tool: {name}"), true, lit);
                picture(Pen::new(ui.painter(), button.rect.shrink(5.5)), &tool, colours);
                if button.on_hover_text(name).clicked() {
                    take_up(brush, tool);
                }
            }
        });
    }
    ui.checkbox(&mut brush.adds, "Add to what is there")
        .on_hover_text("Otherwise painting replaces all but a square's walls.");
}

fn name(tool: &Tool) -> &'static str {
    match tool {
        Tool::Erase => "None (erase)",
        Tool::Paint(action) => action.name(),
        Tool::Wall { both_sides: false } => "One-way wall on an edge",
        Tool::Wall { both_sides: true } => "Two-way wall on an edge",
        Tool::Stamp(_) => "Copy",
    }
}

/// Choosing something to paint ends selecting.
pub fn take_up(brush: &mut Brush, tool: Tool) {
    brush.tool = tool;
    if brush.shape == Shape::Select {
        brush.shape = Shape::Freehand;
    }
}

/// What to do with the tool in hand.
pub fn instruction(brush: &Brush, easel: &Easel) -> String {
    let paint = match brush.tool {
        Tool::Erase => "bare floor",
        Tool::Paint(action) => action.name(),
        Tool::Wall { .. } => "walls",
        Tool::Stamp(_) => "copies of the square that you picked up",
    };
    match (brush.shape, &brush.tool) {
        _ if easel.is_carrying() => {
            "Put it down where you want it. X and Y flip it, Z turns it, and Escape cancels.".into()
        }
        (Shape::Select, _) if easel.selection().is_some() => {
            "Drag the selection to move it, or copy, flip or turn it.".into()
        }
        (Shape::Select, _) => "Drag to select squares, or click one to see and change its list.".into(),
        (Shape::Freehand, Tool::Paint(Move(_))) => {
            "Click to lay a belt, or drag and it follows you. Right-click picks up a square.".into()
        }
        (Shape::Freehand, Tool::Wall { .. }) => {
            "Click just inside a square's edge to put a wall there, or to take one away.".into()
        }
        (Shape::Freehand, _) => format!("Click or drag to paint {paint}. Right-click picks up a square."),
        (Shape::Line, Tool::Paint(Move(_))) => "Drag to lay a belt along a line.".into(),
        (Shape::Line, _) => format!("Drag to draw a line of {paint}."),
        (Shape::Outline, Tool::Paint(Move(_))) => "Drag from corner to corner to lay a loop of belts.".into(),
        (Shape::Outline, _) => format!("Drag from corner to corner to draw a ring of {paint}."),
        (Shape::Block, _) => format!("Drag from corner to corner to cover a rectangle with {paint}."),
        (Shape::Fill, _) => format!("Click to fill like squares with {paint}, as far as any walls."),
    }
}

pub fn picture(pen: Pen, tool: &Tool, colours: &Palette) {
    match tool {
        Tool::Paint(action) => TileLook::of(&[*action]).draw(pen, colours),
        Tool::Stamp(actions) => TileLook::of(actions).draw(pen, colours),
        Tool::Erase => pen.art(art!("tools/eraser")),
        Tool::Wall { both_sides } => {
            let far: &[_] = if *both_sides { &[Block(Direction::West)] } else { &[] };
            TileLook::of(&[Block(Direction::East)]).draw(pen.moved([-0.28, 0.0]).scaled(0.56), colours);
            TileLook::of(far).draw(pen.moved([0.28, 0.0]).scaled(0.56), colours);
        }
    }
}
