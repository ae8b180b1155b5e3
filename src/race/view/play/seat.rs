//! The head and foot of a player's panel during a race, and how far each robot has to go.

use std::sync::Arc;

use egui::Ui;

use super::scene::Scene;
use crate::common::job::{Keyed, Tasks};
use crate::common::player::ByPlayer;
use crate::common::words::{capitalised, ordinal};
use crate::race::computer::Brain;
use crate::race::computer::rival::Rival;
use crate::race::view::animation::robots_on_board;
use crate::race::view::seat_panel::{self, Journey, Score, SeatPanel};
use crate::rules::{Direction, GameState, Goal, Phase, Player, Robot};
use crate::store::settings::Settings;
use crate::widgets::frame::Pane;
use crate::widgets::table_page::Aside;

/// The estimates come from another thread, since the first on a large map takes a while.
#[derive(Default)]
pub struct Journeys(Keyed<ByPlayer<Option<Robot>>, ByPlayer<Option<Journey>>>);

impl Journeys {
    pub fn follow(&mut self, scene: Scene, brain: &Arc<Brain>, tasks: &Tasks) {
        self.0.poll();
        if scene.is_at_rest() {
            let robots = robots_on_board(scene.game);
            self.0.follow(robots, || {
                let brain = brain.clone();
                let game = scene.game.clone();
                tasks.spawn(move |_| robots.map(|robot| Some(journey(&brain, &game, robot?))))
            });
        }
    }

    fn of(&self, player: Player) -> Option<Journey> {
        self.0.latest()?[player]
    }
}

fn journey(brain: &Brain, game: &GameState, robot: Robot) -> Journey {
    let flag = robot.destination();
    let from_start =
        |facing: Direction| brain.rounds_from_flag(Robot::new(game.board().opposite(flag), facing, 1, flag));
    Journey {
        rounds: if robot.has_fallen() { None } else { brain.rounds_from_flag(robot) },
        longest: Direction::ALL.into_iter().filter_map(from_start).min().unwrap_or(1),
        by_way_of_pad: game.arena().rules.next_goal(robot) == Goal::Pad,
    }
}

/// What a player's panel shows at any size.
pub fn panel<'a>(scene: Scene<'a>, player: Player, settings: &Settings) -> SeatPanel<'a> {
    let animation = &scene.acting.animation;
    let starting = i32::from(scene.setup().rules.health);
    let full = scene.table.history().start().robot(player).map_or(starting, |robot| robot.health().max(starting));
    let health = animation.health(player).unwrap_or(if scene.game.is_racing(player) { full } else { 0 });
    let standings = scene.standings();
    let score = Score { wins: standings.wins(player), needed: standings.wins_needed() };
    SeatPanel {
        is_active: scene.focus() == Some(player),
        score: (!standings.is_lone_race() && !standings.is_cup()).then_some(score),
        rival: Rival::in_seat(&scene.setup().seats[player]),
        calm: settings.reduced_motion,
        ..SeatPanel::new(animation.figure(player, scene.game), scene.name(player), health, full)
    }
}

/// Gives the room that is left.
pub fn show_head(pane: Pane, scene: Scene, player: Player, journeys: &Journeys, settings: &Settings) -> Pane {
    let is_racing = scene.game.turn() > 0 && scene.outcome().is_none() && scene.aside != Aside::Review;
    let least_height = if scene.setup().is_head_to_head() { 440.0 } else { 600.0 };
    let panel = SeatPanel {
        status: &status(scene, player),
        chip: (scene.person() == Some(player)).then_some("Your turn"),
        has_journey: settings.shows_help && is_racing && pane.rect().height() > least_height,
        journey: journeys.of(player),
        ..panel(scene, player, settings)
    };
    pane.fill(|ui| panel.show(ui))
}

fn status(scene: Scene, player: Player) -> String {
    let mut parts = Vec::new();
    // Under programs, the order of the last round means little.
    if scene.game.phase() != Phase::Draw
        && !scene.setup().rules.has_programs()
        && let Some(place) = scene.game.round().order.iter().position(|&racer| racer == player)
    {
        parts.push(format!("plays {}", ordinal(place + 1)));
    }
    match (scene.setup().seats[player].computer(), scene.game.robot(player)) {
        (Some(level), _) => parts.push(format!("{level} computer")),
        (None, Some(robot)) if robot.has_fallen() => parts.push("fallen".into()),
        (None, Some(robot)) => parts.push(format!("facing {}", robot.facing())),
        (None, None) => {}
    }
    capitalised(&parts.join(" · "))
}

pub fn piles(ui: &Ui, scene: Scene, player: Player) {
    let game = scene.game;
    if !scene.record().is_exercise() {
        // A card counts as discarded once its round is over.
        let spent = |player| game.played_ids(player).len() - usize::from(game.round().card(player).is_some());
        let discards = game.discard_ids().len() + game.racers().players().map(spent).sum::<usize>();
        seat_panel::piles(ui, ui.max_rect(), player, game.undealt_ids().len(), discards);
    }
}
