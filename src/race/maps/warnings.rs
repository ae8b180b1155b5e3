//! What makes a well-formed map play badly. The editor and `check` both ask here.

use enum_map::EnumMap;

use crate::common::faults::{Fault, Faults};
use crate::rules::reach::{Pose, Reach};
use crate::rules::{Arena, Board, HouseRules, Out, Square, SquareAction};

/// Every warning, each on its square, under those rules and with every kind of card.
pub fn warnings(board: &Board, rules: HouseRules) -> Vec<Fault> {
    let board = &*board.as_played(rules);
    let arena = Arena { board, rules };
    let reach = Reach::new(arena, EnumMap::from_fn(|_| 1));
    let is_pit = |square| board.actions(square).contains(&SquareAction::Pit);
    let mut found = Vec::new();
    let mut warn = |square: Square, text: String| found.push(Fault::new(text).on_square(square));

    for corner in board.corners() {
        let start = board.opposite(corner);
        if is_pit(corner) {
            warn(corner, "a pit on a corner, where a robot must start or finish".into());
        } else if !is_pit(start)
            && let Some((square, text)) = break_in_course(arena, &reach, start, corner)
        {
            warn(square, text);
        }
    }
    let trap = match rules.out {
        Out::Loses => "a robot that stops here can never leave",
        Out::Reboots => "a robot that stops here can leave only by rebooting",
    };
    for square in board.size().squares() {
        let visited = || board.corners().contains(&square) || reach.can_stop_on(square);
        if !is_pit(square) && !reach.can_leave(square) && visited() {
            warn(square, trap.into());
        }
        if let Some(text) = contradiction(board.actions(square)) {
            warn(square, text);
        }
    }
    found
}

/// The first [`warnings`] as lines of text, and a count of the rest.
pub fn summary(board: &Board, rules: HouseRules) -> Vec<String> {
    Faults::from_iter(warnings(board, rules)).lines()
}

/// Why no robot can drive from `start` to `flag`, by way of the pad if there is one, and the square to say it on.
fn break_in_course(arena: Arena, reach: &Reach, start: Square, flag: Square) -> Option<(Square, String)> {
    let size = arena.board.size();
    let leading_to = |goals: &[Pose]| reach.routes_to(goals).into_iter().map(|(pose, _)| pose);
    let start_leads_to = |goals: &[Pose]| leading_to(goals).any(|pose| pose.square(size) == start);
    let on_flag = reach.poses_on(flag);
    let pad = arena.board.pad(arena.rules);
    if pad.is_empty() {
        return (!start_leads_to(&on_flag)).then(|| (flag, format!("this destination cannot be reached from {start}")));
    }
    let onward: Vec<Pose> = leading_to(&on_flag).filter(|pose| arena.is_pad(pose.square(size))).collect();
    if start_leads_to(&onward) {
        return None;
    }
    let on_pad: Vec<Pose> = pad.iter().flat_map(|&square| reach.poses_on(square)).collect();
    if start_leads_to(&on_pad) {
        Some((flag, "this destination cannot be reached from the pad".into()))
    } else {
        Some((start, "the pad cannot be reached from this corner".into()))
    }
}

fn contradiction(actions: &[SquareAction]) -> Option<String> {
    use SquareAction::{Block, Move, Pit, Push, RotateLeft, RotateRight};
    let has = |action| actions.contains(&action);
    let shifts = actions.iter().filter_map(|&action| match action {
        Push(way) | Move(way) => Some((action, way)),
        _ => None,
    });
    if has(Pit)
        && let Some(idle) = actions.iter().find(|action| !matches!(action, Pit | Block(_)))
    {
        return Some(format!("'{idle}' never acts, because the robot falls into the pit first"));
    }
    if has(RotateLeft) && has(RotateRight) {
        return Some("'Rotate Left' and 'Rotate Right' undo each other".into());
    }
    if let Some((action, way)) = shifts.clone().find(|&(_, way)| has(Block(way))) {
        return Some(format!("'{action}' runs into this square's own '{}'", Block(way)));
    }
    let (first, first_way) = shifts.clone().next()?;
    let (second, _) = shifts.clone().find(|&(_, way)| way != first_way)?;
    Some(format!("'{first}' and '{second}' point different ways, and only one can shift a robot"))
}
