//! The figures, put together from their art. The players differ in shape as well as in colour.

use crate::common::livery::in_livery;
use crate::common::svg::{Art, art};
use crate::dastan::rules::{BySide, Cell, FULL_HEALTH, Position, Rank, Side};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{INK, Palette};

pub const BOMB: Art = art!("dastan/bomb");
pub const MACHINE: Art = art!("dastan/machine");
pub const CHAINMAIL: Art = art!("dastan/chainmail");
pub const STING: Art = art!("dastan/sting");
pub const MOLEHILL: Art = art!("dastan/molehill");
pub const BURST: Art = art!("marks/burst");
pub const WARNING: Art = art!("marks/warning");

const PLINTHS: BySide<Art> = BySide::from_array([art!("dastan/blue-plinth"), art!("dastan/orange-plinth")]);
const SOLDIERS: BySide<Art> = BySide::from_array([art!("dastan/blue-soldier"), art!("dastan/orange-soldier")]);
const MIRZAS: BySide<Art> = BySide::from_array([art!("dastan/blue-mirza"), art!("dastan/orange-mirza")]);

pub fn piece(pen: Pen, owner: Side, rank: Rank) {
    pen.art(PLINTHS[owner]);
    pen.art(match rank {
        Rank::Ordinary => SOLDIERS[owner],
        Rank::Mirza => MIRZAS[owner],
        Rank::Giant => in_livery(art!("dastan/giant"), owner),
    });
}

/// A Mirza or a Giant that is an Aqrab keeps its figure, with the scorpion at its feet.
pub fn aqrab(pen: Pen, owner: Side, rank: Rank) {
    let scorpion = in_livery(art!("dastan/aqrab"), owner);
    if rank == Rank::Ordinary {
        pen.art(PLINTHS[owner]);
        pen.art(scorpion);
    } else {
        piece(pen, owner, rank);
        pen.moved([0.1, 0.22]).scaled(0.66).art(scorpion);
    }
}

pub fn mole(pen: Pen, owner: Side) {
    pen.moved([0.0, 0.06]).art(PLINTHS[owner]);
    pen.moved([0.0, -0.02]).scaled(0.92).art(in_livery(art!("dastan/mole"), owner));
}

pub fn muraqib(pen: Pen, owner: Side) {
    pen.moved([0.0, 0.08]).scaled(0.75).art(PLINTHS[owner]);
    pen.art(in_livery(art!("dastan/muraqib"), owner));
}

pub fn burrow(pen: Pen, owner: Side) {
    pen.art(in_livery(art!("dastan/burrow"), owner));
}

/// A gauge up the left edge, with the figure once the piece is hurt.
pub fn health(pen: Pen, colours: &Palette, health: u8) {
    let height = 0.5 * f32::from(health) / f32::from(FULL_HEALTH);
    let colour = match health {
        0..=3 => colours.bad,
        4..=6 => colours.warning,
        7.. => colours.good,
    };
    pen.slab([-0.41, 0.13], [0.1, 0.55], 0.04, INK);
    pen.slab([-0.41, 0.38 - height / 2.0], [0.055, height], 0.02, colour);
    if health < FULL_HEALTH {
        pen.disc([-0.34, 0.33], 0.15, colour);
        pen.text([-0.34, 0.33], health, 0.24, colours.on_strong);
    }
}

pub fn floor(pen: Pen, colours: &Palette, position: &Position, cell: Cell) {
    pen.slab([0.0, 0.0], [0.985; 2], 0.04, colours.floor[(cell.row() + cell.column()) as usize % 2]);
    if let Some(owner) = position.geometry().kotla_owner(cell) {
        // Fainter behind a piece of its own colour, which must stand out.
        let strength = if position.occupied().contains(cell) { 0.5 } else { 0.8 };
        pen.faded(strength).art(in_livery(art!("dastan/kotla"), owner));
        if !position.kotlas(owner).contains(cell) {
            pen.art(art!("dastan/cracks"));
        }
    }
}
