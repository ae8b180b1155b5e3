//! The rules and the legend, for the Help menu.

use egui::{Label, RichText, Sense, Ui, Vec2};

use super::figures;
use super::tiles::TileLook;
use crate::common::words::capitalised;
use crate::race::narration::effect;
use crate::rules::{Direction, HouseRules, Player, SquareAction};
use crate::widgets::help;
use crate::widgets::pen::Pen;
use crate::widgets::theme::{self, palette};

pub fn rules(ui: &mut Ui) {
    help::page(ui, include_str!("rules.txt"));
}

pub fn legend(ui: &mut Ui, rules: HouseRules) {
    use SquareAction::{Block, Laser, Move, Pit, Push, RotateLeft, RotateRight};
    let colours = palette(ui);
    entry(ui, "Robot", "It drives and fires the way its arrow points.", |pen| {
        TileLook::default().draw(pen, colours);
        figures::robot(pen.scaled(0.9).facing(Direction::East), Player::One, colours);
    });
    entry(ui, "Flag", "End a round on your own flag to win.", |pen| {
        TileLook::default().draw(pen, colours);
        figures::flag(pen, Player::One, colours);
    });
    for action in
        [Block(Direction::North), Move(Direction::East), Push(Direction::North), RotateLeft, RotateRight, Laser, Pit]
    {
        entry(ui, action.name(), &capitalised(&effect(action, rules)), |pen| {
            TileLook::of(&[action]).draw(pen, colours)
        });
    }
    let several = TileLook::of(&[Move(Direction::East), Laser, Block(Direction::North)]);
    entry(ui, "Several at once", "They act in the order pit, laser, gear, pusher, belt.", |pen| {
        several.draw(pen, colours)
    });
}

fn entry(ui: &mut Ui, name: &str, meaning: &str, draw: impl FnOnce(Pen)) {
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(48.0), Sense::hover());
        draw(Pen::new(ui.painter(), rect));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(RichText::new(name).font(theme::bold(14.0)));
            ui.add(Label::new(RichText::new(meaning).weak()).wrap());
        });
    });
}
