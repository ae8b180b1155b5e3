//! The row of pictures over the map: the brush's shapes, and what can be done to a selection.

use egui::{Event, Key, KeyboardShortcut, Modifiers, Ui, Vec2};

use super::brush::Shape;
use super::patch::Transform;
use crate::common::svg::{Art, art};
use crate::race::maps::mirror::Flip;
use crate::widgets::controls;
use crate::widgets::keyboard::{keys_are_free, pressed};
use crate::widgets::pen::Pen;
use crate::widgets::theme::palette;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Use(Shape),
    Cut,
    Copy,
    Paste,
    Transform(Transform),
    SelectAll,
}

/// What the buttons need to know.
#[derive(Clone, Copy)]
pub struct State {
    pub shape: Shape,
    pub has_selection: bool,
    pub has_clipboard: bool,
}

struct Button {
    order: Order,
    name: &'static str,
    picture: Art,
    keys: KeyboardShortcut,
}

const fn button(order: Order, name: &'static str, picture: Art, modifiers: Modifiers, key: Key) -> Button {
    Button { order, name, picture, keys: KeyboardShortcut::new(modifiers, key) }
}

const PLAIN: Modifiers = Modifiers::NONE;
const FLIP_DOWN: Order = Order::Transform(Transform::Flip(Flip::TopBottom));
const BUTTONS: [Button; 12] = [
    button(Order::Use(Shape::Select), "Select", art!("tools/select"), PLAIN, Key::S),
    button(Order::Use(Shape::Freehand), "Brush", art!("tools/brush"), PLAIN, Key::B),
    button(Order::Use(Shape::Line), "Line", art!("tools/line"), PLAIN, Key::L),
    button(Order::Use(Shape::Outline), "Outline", art!("tools/outline"), PLAIN, Key::O),
    button(Order::Use(Shape::Block), "Rectangle", art!("tools/block"), PLAIN, Key::R),
    button(Order::Use(Shape::Fill), "Fill", art!("tools/fill"), PLAIN, Key::F),
    button(Order::Cut, "Cut", art!("tools/cut"), Modifiers::COMMAND, Key::X),
    button(Order::Copy, "Copy", art!("tools/copy"), Modifiers::COMMAND, Key::C),
    button(Order::Paste, "Paste", art!("tools/paste"), Modifiers::COMMAND, Key::V),
    button(Order::Transform(Transform::Flip(Flip::LeftRight)), "Flip left to right", art!("tools/flip"), PLAIN, Key::X),
    button(FLIP_DOWN, "Flip top to bottom", art!("tools/flip"), PLAIN, Key::Y),
    button(Order::Transform(Transform::Turn), "Turn clockwise", art!("tools/turn"), PLAIN, Key::Z),
];

/// The row's width, as a multiple of a button's side.
pub const WIDTH: f32 = BUTTONS.len() as f32 * 1.1 + 0.3;

pub fn show(ui: &mut Ui, side: f32, state: State) -> Option<Order> {
    let colours = palette(ui);
    ui.spacing_mut().item_spacing.x = (side * 0.1).floor();
    let mut chosen = None;
    for Button { order, name, picture, keys } in BUTTONS {
        let is_enabled = match order {
            Order::Use(_) | Order::SelectAll => true,
            Order::Paste => state.has_clipboard,
            Order::Cut | Order::Copy | Order::Transform(_) => state.has_selection,
        };
        if order == Order::Cut {
            ui.add_space(side * 0.3);
        }
        let lit = (order == Order::Use(state.shape)).then_some(colours.accent);
        let card = controls::card(ui, Vec2::splat(side), name, is_enabled, lit);
        let pen = Pen::new(ui.painter(), card.rect.shrink(side * 0.19)).tinted(lit.unwrap_or(colours.text));
        pen.faded(if is_enabled { 1.0 } else { 0.3 }).turned(if order == FLIP_DOWN { 1.0 } else { 0.0 }).art(picture);
        let tip = format!("{name} ({})", ui.ctx().format_shortcut(&keys));
        if card.on_hover_text(tip).clicked() || (is_enabled && is_typed(ui, order, keys)) {
            chosen = Some(order);
        }
    }
    let selects_all = is_typed(ui, Order::SelectAll, KeyboardShortcut::new(Modifiers::COMMAND, Key::A));
    chosen.or(selects_all.then_some(Order::SelectAll))
}

fn is_typed(ui: &Ui, order: Order, keys: KeyboardShortcut) -> bool {
    if keys.modifiers == PLAIN {
        return pressed(ui, keys.logical_key);
    }
    // The system's clipboard keys come as events of their own.
    let is_it = |event: &Event| {
        matches!(
            (event, order),
            (Event::Cut, Order::Cut) | (Event::Copy, Order::Copy) | (Event::Paste(_), Order::Paste)
        )
    };
    keys_are_free(ui) && ui.input_mut(|input| input.consume_shortcut(&keys) || input.events.iter().any(is_it))
}
