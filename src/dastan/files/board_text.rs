//! The board in the symbols of the console program that students extend, so that they can compare the two.

use crate::common::player::ByPlayer;
use crate::dastan::rules::{BySide, Cell, Piece, Position, Rank, Side};

pub fn symbol(position: &Position, piece: Piece) -> char {
    let symbols = match position.rank(piece) {
        _ if position.is_underground(piece) => BySide::from_array(['M', 'm']),
        Rank::Giant => BySide::from_array(['G', 'g']),
        _ if position.aqrab(piece.owner()) == Some(piece) => BySide::from_array(['$', '£']),
        Rank::Mirza => BySide::from_array(['1', '2']),
        Rank::Ordinary => BySide::from_array(['!', '"']),
    };
    symbols[piece.owner()]
}

/// Row by row, what `show` gives for each cell.
fn by_rows<T>(position: &Position, show: impl Fn(Cell) -> T) -> Vec<Vec<T>> {
    let cells: Vec<Cell> = position.geometry().cells().iter().collect();
    cells.chunk_by(|a, b| a.row() == b.row()).map(|row| row.iter().map(|&cell| show(cell)).collect()).collect()
}

/// One character a square, for pieces above ground only; on a shared square, the attacker.
pub fn pieces(position: &Position) -> Vec<String> {
    let show = |cell| position.pieces_on(cell).next().map_or('.', |piece| symbol(position, piece));
    by_rows(position, show).into_iter().map(String::from_iter).collect()
}

/// What is on a square: the piece at the right, and everything else to its left.
fn marks(position: &Position, cell: Cell) -> String {
    let mut marks = String::new();
    for owner in Side::BOTH {
        let mole = position.underground(owner).is_some_and(|mole| position.place(mole) == Some(cell));
        let muraqib = position.muraqib(owner) == Some(cell) && position.muraqib_is_watching(owner);
        let shown = [(position.kotlas(owner).contains(cell), 'K'), (mole, 'M'), (muraqib, 'M')];
        let in_own_case = |mark: char| if owner == Side::One { mark } else { mark.to_ascii_lowercase() };
        marks.extend(shown.into_iter().filter(|(here, _)| *here).map(|(_, mark)| in_own_case(mark)));
    }
    let occupied = position.occupied().contains(cell);
    if position.bomb() == Some(cell) {
        marks.push(if occupied { '*' } else { '?' });
    }
    marks.extend(position.pieces_on(cell).map(|piece| symbol(position, piece)));
    if !occupied {
        marks.push(if position.machine() == Some(cell) { 'I' } else { ' ' });
    }
    marks
}

/// The ruled board. Squares are two characters wide, or all wider if one has more to show.
pub fn board(position: &Position) -> String {
    let rows = by_rows(position, |cell| marks(position, cell));
    let width = rows.iter().flatten().map(|marks| marks.chars().count()).fold(2, usize::max);
    let margin = rows.len().to_string().len();
    let columns = usize::from(position.geometry().size().columns);
    let numbers: String = (1..=columns).map(|column| format!(" {column:<width$}")).collect();
    let rule = format!("{:margin$} {}\n", "", "-".repeat(columns * (width + 1) + 1));
    let mut text = format!("{:margin$} {}\n{rule}", "", numbers.trim_end());
    for (number, row) in (1..).zip(&rows) {
        let squares: String = row.iter().map(|marks| format!("|{marks:>width$}")).collect();
        text += &format!("{number:>margin$} {squares}|\n");
    }
    text + &rule
}

/// The board, then the offer and each player's score and queue.
pub fn state(position: &Position, names: ByPlayer<&str>) -> String {
    let mut text = format!("{}\nMove option offer: {}\n", board(position), position.offer());
    for player in Side::BOTH {
        let queue: Vec<String> =
            (1..).zip(position.queue(player).0).map(|(n, option)| format!("{n}. {option}")).collect();
        text += &format!("\n{}\nScore: {}\n", names[player], position.scores()[player]);
        text += &format!("Move option queue: {}\n", queue.join("   "));
    }
    text + &position.chooser().map_or_else(String::new, |player| format!("\nTurn: {}\n", names[player]))
}
