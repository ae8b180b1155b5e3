//! What makes a well-formed map play badly. The editor and `check` both ask here.

use crate::common::faults::Fault;
use crate::rules::reach::Reach;
use crate::rules::{Arena, Board, Direction, HouseRules, Square, SquareAction};

/// Every warning, each on its square, under the lab's rules and with every kind of card.
pub fn warnings(board: &Board) -> Vec<Fault> {
    let reach = Reach::new(Arena { board, rules: HouseRules::default() }, [1; 9]);
    let is_pit = |square| board.actions(square).contains(&SquareAction::Pit);
    let mut found = Vec::new();
    let mut warn = |square: Square, text: String| found.push(Fault::new(text).on_square(square));

    for corner in board.corners() {
        let start = board.opposite(corner);
        if is_pit(corner) {
            warn(corner, "a pit on a corner, where a robot must start or finish".into());
        } else if !is_pit(start) && !reach.routes_to(corner).iter().any(|(pose, _)| pose.square(board.size()) == start)
        {
            warn(corner, format!("this destination cannot be reached from {start}"));
        }
    }
    for square in board.size().squares() {
        let visited = || board.corners().contains(&square) || reach.can_stop_on(square);
        if !is_pit(square) && !reach.can_leave(square) && visited() {
            warn(square, "a robot that stops here can never leave".into());
        }
        if let Some(text) = contradiction(board.actions(square)) {
            warn(square, text);
        }
    }
    found
}

/// The first [`warnings`] as lines of text, and a count of the rest.
pub fn summary(board: &Board) -> Vec<String> {
    let mut listed = crate::common::faults::Faults::default();
    warnings(board).into_iter().for_each(|warning| listed.push(warning));
    listed.lines()
}

fn contradiction(actions: &[SquareAction]) -> Option<String> {
    use SquareAction::{Block, Move, Pit, Push, RotateLeft, RotateRight};
    let has = |action| actions.contains(&action);
    let shifts = actions.iter().filter_map(|&action| match action {
        Push(way) | Move(way) => Some((action, way)),
        _ => None,
    });
    if let Some(idle) = actions.iter().find(|action| !matches!(action, Pit | Block(_))).filter(|_| has(Pit)) {
        return Some(format!("'{idle}' never acts, because the robot falls into the pit first"));
    }
    if has(RotateLeft) && has(RotateRight) {
        return Some("'Rotate Left' and 'Rotate Right' undo each other".into());
    }
    let walled = Direction::ALL.map(|way| has(Block(way)));
    if let Some((action, way)) = shifts.clone().find(|&(_, way)| walled[way as usize]) {
        return Some(format!("'{action}' runs into this square's own '{}'", Block(way)));
    }
    let (first, first_way) = shifts.clone().next()?;
    let (second, _) = shifts.clone().find(|&(_, way)| way != first_way)?;
    Some(format!("'{first}' and '{second}' point different ways, and only one can shift a robot"))
}
