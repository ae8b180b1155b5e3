//! The head and foot of a player's panel during a race, and how far each robot has to go.

use std::sync::Arc;

use egui::{Rect, Ui};

use super::scene::Scene;
use crate::common::job::Job;
use crate::common::words::capitalised;
use crate::race::computer::Brain;
use crate::race::rematch::Match;
use crate::race::view::seat_panel::{self, Journey, Score, SeatPanel};
use crate::rules::{Direction, GameState, Goal, Phase, Player, Robot};
use crate::store::settings::Settings;
use crate::widgets::desk::Desk;

/// The estimates come from another thread, since the first on a large map takes a while.
#[derive(Default)]
pub struct Journeys {
    known: Option<[Journey; 2]>,
    job: Option<Job<[Journey; 2]>>,
    asked_about: Option<[Robot; 2]>,
}

impl Journeys {
    pub fn of(&self, player: Player) -> Option<Journey> {
        Some(self.known?[player])
    }

    pub fn follow(&mut self, scene: Scene, brain: &Arc<Brain>, desk: &mut Desk) {
        self.known = desk.collect(&mut self.job).or(self.known);
        let [Some(one), Some(two)] = Player::BOTH.map(|player| scene.game.robot(player)) else {
            *self = Self::default();
            return;
        };
        if scene.is_at_rest() && self.job.is_none() && self.asked_about != Some([one, two]) {
            self.asked_about = Some([one, two]);
            let brain = brain.clone();
            let game = scene.game.clone();
            self.job = Some(desk.spawn(move |_| [one, two].map(|robot| journey(&brain, &game, robot))));
        }
    }
}

fn journey(brain: &Brain, game: &GameState, robot: Robot) -> Journey {
    let flag = robot.destination();
    let from_start =
        |facing: Direction| brain.rounds_from_flag(Robot::new(game.board().opposite(flag), facing, 1, flag));
    Journey {
        rounds: brain.rounds_from_flag(robot).filter(|_| !robot.has_fallen()),
        longest: Direction::ALL.into_iter().filter_map(from_start).min().unwrap_or(1),
        by_way_of_pad: game.arena().rules.next_goal(robot) == Goal::Pad,
    }
}

pub struct Head<'a> {
    pub scene: Scene<'a>,
    pub player: Player,
    pub journey: Option<Journey>,
    pub standing: Match,
    pub is_reviewed: bool,
}

impl Head<'_> {
    /// Gives the room that is left.
    pub fn show(self, ui: &Ui, rect: Rect, settings: &Settings) -> Rect {
        let Self { scene, player, journey, standing, is_reviewed } = self;
        let starting = i32::from(scene.setup().rules.health);
        let full = scene.table.history().start().robot(player).map_or(starting, |robot| robot.health().max(starting));
        let health = scene.animation.health(player).unwrap_or(full);
        let is_racing = scene.game.turn() > 0 && scene.outcome().is_none();
        let panel = SeatPanel {
            status: &status(scene, player),
            is_active: scene.focus() == Some(player),
            chip: (scene.person() == Some(player) && !is_reviewed).then_some("Your turn"),
            has_journey: settings.shows_help && is_racing && !is_reviewed && rect.height() > 440.0,
            journey,
            score: (standing.games > 1).then(|| Score { wins: standing.wins[player], needed: standing.wins_needed() }),
            calm: settings.reduced_motion,
            ..SeatPanel::new(scene.animation.figure(player, scene.game), scene.name(player), health, full)
        };
        panel.show(ui, rect)
    }
}

fn status(scene: Scene, player: Player) -> String {
    let mut parts = Vec::new();
    if scene.game.phase() != Phase::Draw {
        parts.push(if scene.game.first_player() == player { "first" } else { "second" }.to_owned());
    }
    match (scene.setup().seats[player].computer, scene.game.robot(player)) {
        (Some(level), _) => parts.push(format!("{level} computer")),
        (None, Some(robot)) if robot.has_fallen() => parts.push("fallen".into()),
        (None, Some(robot)) => parts.push(format!("facing {}", robot.facing())),
        (None, None) => {}
    }
    capitalised(&parts.join(" · "))
}

/// The room for cards, and the strip under them.
pub fn split(room: Rect) -> (Rect, Rect) {
    let foot = (room.height() * 0.085).clamp(30.0, 52.0).round();
    let (cards, foot) = room.split_top_bottom_at_y(room.bottom() - foot);
    (cards.with_max_y(cards.bottom() - 3.0), foot)
}

pub fn piles(ui: &Ui, rect: Rect, scene: Scene, player: Player) {
    let game = scene.game;
    if !scene.record().is_exercise() {
        // A card counts as discarded once its round is over.
        let spent = |player| game.played_ids(player).len() - usize::from(game.round().card(player).is_some());
        let discards = game.discard_ids().len() + spent(Player::One) + spent(Player::Two);
        seat_panel::piles(ui, rect, player, game.undealt_ids().len(), discards);
    }
}
