//! The legend, for the Help menu.

use egui::{Label, RichText, Sense, Ui, Vec2};

use super::figures::{self, Figure};
use super::tiles::TileLook;
use crate::common::words::capitalised;
use crate::race::narration::effect;
use crate::rules::{Checkpoint, Direction, HouseRules, Out, Player, SquareAction};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{Text, palette};

pub fn legend(ui: &mut Ui, rules: HouseRules) {
    use SquareAction::{Block, Laser, Move, Pit, Push, RotateLeft, RotateRight};
    let colours = palette(ui);
    entry(ui, "Robot", "It drives and fires the way its arrow points.", |pen| {
        TileLook::default().draw(pen, colours);
        Figure::new(Player::One).draw(pen.scaled(0.9).facing(Direction::East));
    });
    entry(ui, "Flag", "End a round on your own flag to win.", |pen| {
        TileLook::default().draw(pen, colours);
        figures::flag(pen, Player::One);
    });
    if rules.checkpoint != Checkpoint::None {
        entry(ui, "Pad", "End a round here before you go for your flag. A pin marks each robot's next goal.", |pen| {
            TileLook::pad().draw(pen, colours);
            figures::goal_pin(pen.moved([-0.24, 0.0]).scaled(1.1), Player::One);
        });
        entry(ui, "Locked flag", "It does not count until its robot has passed the pad.", |pen| {
            TileLook::default().draw(pen, colours);
            figures::flag(pen, Player::One);
            figures::lock(pen);
        });
    }
    let home = if rules.out == Out::Reboots {
        "Where a robot started. It reboots here until it has passed a pad."
    } else {
        "Where a robot started."
    };
    entry(ui, "Start", home, |pen| {
        TileLook::default().draw(pen, colours);
        figures::home(pen, Player::One);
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
            ui.label(Text::Strong.of(name));
            ui.add(Label::new(RichText::new(meaning).weak()).wrap());
        });
    });
}
