//! The sentence over the board: who must do what.

use egui::Color32;

use super::field::Extras;
use super::picking::{Mark, Picking, Tool};
use super::session::Session;
use crate::dastan::narration;
use crate::widgets::table_page::Aside;
use crate::widgets::theme::Palette;

pub fn of(
    session: &Session,
    picking: &Picking,
    pointed_at: Option<&Mark>,
    extras: &Extras,
    colours: &Palette,
) -> (String, Color32) {
    let names = session.record().names();
    let player = session.shown().mover();
    let name = names[player];
    if let Some(outcome) = session.shown().outcome() {
        return match outcome.winner {
            Some(winner) => (format!("{} wins.", names[winner]), colours.player(winner)),
            None => ("It is a draw.".to_owned(), colours.text),
        };
    }
    if let Some(why) = session.table.limit_message() {
        return (why, colours.warning);
    }
    if let Some((_, why)) = &picking.complaint {
        return (why.clone(), colours.bad);
    }
    if let Some(mistake) = extras.mistake {
        let [played, better] = [&mistake.played, &mistake.better].map(|turn| narration::plan(turn, true));
        return (format!("Played, in red: {played}. Better, in green: {better}."), colours.text);
    }
    if pointed_at.is_some_and(|mark| mark.in_machines_reach && mark.outcome.is_none()) {
        return ("The inspection machine could take a piece that lands there.".to_owned(), colours.warning);
    }
    if let Some(outcome) = pointed_at.and_then(|mark| mark.outcome) {
        let verdict =
            outcome.winner.map_or_else(|| "in a draw".to_owned(), |winner| format!("and {} wins", names[winner]));
        let colour = if outcome.winner == Some(player) { colours.good } else { colours.bad };
        return (format!("This move ends the game, {verdict}."), colour);
    }
    if !session.hint.is_empty() && picking.tool == Tool::Move {
        let in_private = extras.peeker == Some(player) || !session.table.is_person(player.other());
        return (format!("Hint: {}.", narration::plan(session.hint, in_private)), colours.accent);
    }
    let sentence = match session.seen() {
        _ if let Some(stage) = session.animation.stage() => format!("{}'s turn.", names[stage.player]),
        _ if session.table.is_stopped() => "That is the end of the lesson's moves.".to_owned(),
        Some(_) if session.is_hinting => "Looking for a good move…".to_owned(),
        Some(seen) => format!("{name}, {}", picking.prompt(&seen)),
        None if session.aside == Aside::Review => format!("{name} is to move."),
        None if session.computer_waits() => format!("{name} is waiting. Choose Play on to continue from here."),
        None => format!("{name} is thinking…"),
    };
    (sentence, colours.text)
}
