//! The editor's tools: the 17 actions, the two kinds of wall, and Select.

use egui::{Rect, Ui, Vec2};

use super::brush::{Brush, Tool};
use crate::race::view::tiles::TileLook;
use crate::rules::Direction;
use crate::rules::SquareAction::{Block, Laser, Move, Pit, Push, RotateLeft, RotateRight};
use crate::widgets::controls::{self, section};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{Palette, palette};

pub fn show(ui: &mut Ui, brush: &mut Brush) {
    section(ui, "Palette");
    let each_way = |kind: fn(Direction) -> _| Direction::ALL.map(|way| Tool::Paint(kind(way)));
    let rows = [
        [Tool::Select, Tool::Erase, Tool::Wall { both_sides: false }, Tool::Wall { both_sides: true }],
        each_way(Move),
        each_way(Push),
        each_way(Block),
        [Pit, Laser, RotateLeft, RotateRight].map(Tool::Paint),
    ];
    let side = ((ui.available_width() - 18.0) / 4.0).min(ui.available_height() * 0.088).floor().clamp(30.0, 60.0);
    for row in rows {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            for tool in row {
                let (colours, name) = (palette(ui), name(&tool));
                let button = controls::card(
                    ui,
                    Vec2::splat(side),
                    &format!("Tool: {name}"),
                    true,
                    (tool == brush.tool).then_some(colours.accent),
                );
                picture(
                    Pen::new(ui.painter(), Rect::from_center_size(button.rect.center(), Vec2::splat(side - 11.0))),
                    &tool,
                    colours,
                );
                if button.on_hover_text(name).clicked() {
                    brush.tool = tool;
                }
            }
        });
    }
    ui.checkbox(&mut brush.adds, "Add to what is there")
        .on_hover_text("Otherwise painting replaces all but a square's walls.");
}

fn name(tool: &Tool) -> &'static str {
    match tool {
        Tool::Select => "Select",
        Tool::Erase => "None (erase)",
        Tool::Paint(action) => action.name(),
        Tool::Wall { both_sides: false } => "One-way wall on an edge",
        Tool::Wall { both_sides: true } => "Two-way wall on an edge",
        Tool::Stamp(_) => "Copy",
    }
}

/// What to do with the tool in hand.
pub fn instruction(tool: &Tool) -> String {
    match tool {
        Tool::Select => "Click a square to see and change its list.".into(),
        Tool::Erase => "Click or drag to clear squares.".into(),
        Tool::Paint(Move(_)) => {
            "Click to lay a belt, or drag and it follows you. Right-click picks up a square.".into()
        }
        Tool::Paint(action) => format!("Click or drag to paint {action}. Right-click picks up a square."),
        Tool::Wall { .. } => "Click just inside a square's edge to put a wall there, or to take one away.".into(),
        Tool::Stamp(_) => "Click or drag to paint copies of the square that you picked up.".into(),
    }
}

pub fn picture(pen: Pen, tool: &Tool, colours: &Palette) {
    match tool {
        Tool::Paint(action) => TileLook::of(&[*action]).draw(pen, colours),
        Tool::Stamp(actions) => TileLook::of(actions).draw(pen, colours),
        Tool::Select => {
            pen.polygon(&[[-0.24, -0.4], [0.32, 0.08], [-0.24, 0.32]], colours.text);
            pen.line(&[[0.0, 0.1], [0.14, 0.42]], 0.13, colours.text);
        }
        Tool::Erase => {
            let pen = pen.turned(0.5);
            pen.slab([0.0, 0.0], [0.42, 0.84], 0.09, colours.text);
            pen.slab([0.0, -0.13], [0.42, 0.58], 0.09, colours.bad);
        }
        Tool::Wall { both_sides } => {
            let far: &[_] = if *both_sides { &[Block(Direction::West)] } else { &[] };
            TileLook::of(&[Block(Direction::East)]).draw(pen.moved([-0.28, 0.0]).scaled(0.56), colours);
            TileLook::of(far).draw(pen.moved([0.28, 0.0]).scaled(0.56), colours);
        }
    }
}
