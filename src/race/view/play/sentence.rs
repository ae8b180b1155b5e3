//! The line above the board, which always says who must do what.

use egui::Color32;

use super::hand::Choosing;
use super::placing::Placing;
use super::{Mode, Scene};
use crate::play::table::Flow;
use crate::race::narration;
use crate::rules::{Phase, Preview};
use crate::widgets::theme::Palette;

pub(super) fn of(scene: Scene, mode: &Mode, preview: Option<&Preview>, colours: &Palette) -> (String, Color32) {
    if let Some(outcome) = scene.outcome() {
        return (narration::verdict(outcome, scene.setup().names()), colours.player(outcome.winner()));
    }
    if let Some(why) = scene.table.limit_reached().filter(|_| scene.is_at_rest()) {
        return (why, colours.warning);
    }
    let is_past = scene.table.history().has_future() && scene.table.flow() != Flow::Replaying;
    let past = if is_past { "Looking back. " } else { "" };
    let text = match mode {
        Mode::Placing(Placing { refusal: Some(why), .. }) => return ((*why).to_owned(), colours.warning),
        Mode::Placing(placing) => format!("{past}{}", placing_prompt(scene, placing)),
        Mode::Choosing(choosing) => format!("{past}{}", card_prompt(scene, choosing, preview)),
        Mode::Watching if scene.has_ended() => "The cards are played, and nobody has won.".to_owned(),
        Mode::Watching if is_stopped(scene) => {
            format!("{}Step goes on to {}.", if is_past { past } else { "Paused. " }, next_thing(scene))
        }
        Mode::Watching => commentary(scene),
    };
    (text, colours.text)
}

fn is_stopped(scene: Scene) -> bool {
    scene.animation.is_over() && !scene.table.is_running() && !scene.table.is_thinking()
}

fn commentary(scene: Scene) -> String {
    match scene.phase() {
        Phase::Place(player) | Phase::Play(player) if scene.animation.is_over() => {
            format!("{} is thinking…", scene.name(player))
        }
        Phase::Move(player) => match scene.game.round().card(player) {
            Some(card) => format!("{} carries out {card}.", scene.name(player)),
            None => String::new(),
        },
        Phase::Locations => "The squares act on the robots.".to_owned(),
        Phase::Lasers => "The robots fire.".to_owned(),
        _ => scene.table.log_so_far().last().map(|line| line.sentence.text.clone()).unwrap_or_default(),
    }
}

fn next_thing(scene: Scene) -> String {
    match scene.game.phase() {
        Phase::Draw => "the opening draw".into(),
        Phase::Place(player) => format!("{}'s corner", scene.name(player)),
        Phase::Deal => "the deal".into(),
        Phase::Play(player) => format!("{}'s card", scene.name(player)),
        Phase::Move(player) => format!("{}'s move", scene.name(player)),
        Phase::Locations => "the squares' actions".into(),
        Phase::Lasers => "the lasers".into(),
        Phase::Verdict | Phase::Over(_) => "the verdict".into(),
    }
}

fn placing_prompt(scene: Scene, placing: &Placing) -> String {
    let name = scene.name(placing.player);
    if placing.corner.is_some() {
        format!("{name}, click an arrow to face that way.")
    } else if scene.game.first_player() == placing.player {
        format!("{name} won the draw. {name}, click a corner to start from.")
    } else {
        format!("{name}, click one of the two lit corners.")
    }
}

fn card_prompt(scene: Scene, choosing: &Choosing, preview: Option<&Preview>) -> String {
    let name = scene.name(choosing.player);
    let other = scene.name(choosing.player.other());
    if !choosing.sees_hand(scene) {
        format!("{name}, take the mouse and click Show my cards. {other}, look away.")
    } else if let Some(hint) = choosing.hint.answer() {
        format!("Hint for {name}. {}", hint.why)
    } else if let Some(card) = scene.game.round().card(choosing.player.other()) {
        format!("{other} played {card}. {name}, choose a card.")
    } else if preview.is_some() {
        format!("{name}, choose a card. What happens also depends on {other}'s reply.")
    } else {
        format!("{name}, choose a card.")
    }
}
