//! The board during a race: the map and the robots.

use egui::{Key, Ui};

use super::scene::Scene;
use crate::race::narration;
use crate::race::view::board::{self, MapCanvas};
use crate::rules::{Robot, Square};
use crate::store::settings::Settings;
use crate::widgets::canvas::BoardView;
use crate::widgets::keyboard::pressed;

pub struct Field {
    pub board: MapCanvas,
    /// Where the robot was that the board last panned to.
    followed: Option<Square>,
}

impl Default for Field {
    fn default() -> Self {
        Self { board: MapCanvas::new("race"), followed: None }
    }
}

impl Field {
    pub(super) fn show(&mut self, ui: &mut Ui, scene: Scene, settings: &Settings) -> BoardView {
        self.follow_robot(ui, scene);
        let view = self.board.show(ui, scene.game.arena());
        scene.acting.animation.draw(ui, &view, scene.game, settings.reduced_motion);
        if let Some(outcome) = scene.outcome() {
            board::ending(&view, scene.game.round().robots, outcome);
        }

        for (player, robot) in scene.game.robots() {
            view.label(ui, robot.at(), &player.to_string(), || narration::whereabouts(scene.name(player), robot));
        }
        view.draw_cursor(ui);
        view
    }

    /// On a zoomed board, keeps whichever robot matters now in sight.
    fn follow_robot(&mut self, ui: &Ui, scene: Scene) {
        let at = scene.focus().and_then(|player| scene.game.robot(player)).map(Robot::at);
        if at != self.followed
            && let Some(square) = at
        {
            self.followed = at;
            self.board.canvas.follow(square);
        }
        if pressed(ui, Key::F) {
            self.zoom_to_robot();
        }
    }

    pub fn zoom_to_robot(&mut self) {
        if let Some(square) = self.followed {
            self.board.canvas.zoom_to(square);
        }
    }
}
