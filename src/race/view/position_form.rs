//! Setting up a position: two robots anywhere, and any two cards.

use egui::{DragValue, Ui, vec2};

use super::board::{self, MapCanvas};
use super::card_face::CardFace;
use super::new_game::{NewGameForm, house_rules, row};
use super::player_panel;
use crate::common::words::capitalised;
use crate::play::history::History;
use crate::play::seat::Seat;
use crate::race::files::record::{Record, Setup};
use crate::race::maps::fairness::CORNER_NAMES;
use crate::rules::{
    Arena, Board, Card, CardAction, Direction, Hands, HouseRules, Player, Robot, Round, Square, SquareAction,
};
use crate::widgets::controls::{self, choice, note, primary_button, section};
use crate::widgets::frame::{self, GameFrame};
use crate::widgets::theme::palette;

pub enum PositionRequest {
    Run(Box<Record>),
    Leave,
}

struct Side {
    at: Square,
    facing: Direction,
    health: u8,
    /// An index into the board's corners.
    flag: usize,
    action: CardAction,
    speed: u32,
}

impl Side {
    fn robot(&self, board: &Board) -> Robot {
        Robot::new(self.at, self.facing, self.health.into(), board.corners()[self.flag])
    }
}

pub struct PositionForm {
    sides: [Side; 2],
    first: Player,
    /// Whose robot a click on the board moves.
    placing: Player,
    carried: Option<Player>,
    board: MapCanvas,
}

impl Default for PositionForm {
    fn default() -> Self {
        let side = |column, facing, flag, action, speed| Side {
            at: Square::new(1, column),
            facing,
            health: 5,
            flag,
            action,
            speed,
        };
        let sides = [
            side(1, Direction::East, 2, CardAction::Forward3, 520),
            side(3, Direction::South, 3, CardAction::Forward1, 250),
        ];
        Self { sides, first: Player::One, placing: Player::One, carried: None, board: MapCanvas::new("position") }
    }
}

impl PositionForm {
    /// Takes the robots and the order from a game.
    pub fn copy(&mut self, board: &Board, round: Round) {
        self.first = round.first;
        for (side, robot) in self.sides.iter_mut().zip(round.robots) {
            (side.at, side.facing, side.health) = (robot.at(), robot.facing(), robot.health().try_into().unwrap_or(0));
            side.flag = board.corners().iter().position(|&corner| corner == robot.destination()).unwrap_or(0);
        }
    }

    /// The map and the house rules are the new-game form's.
    pub fn show(&mut self, ui: &mut Ui, form: &mut NewGameForm) -> Option<PositionRequest> {
        let frame = GameFrame::with_bottom(ui, 120.0);
        let map = form.gallery.chosen().value.clone();
        self.sides.iter_mut().for_each(|side| side.at = map.size().clamp(side.at));
        let in_pit = self.sides.iter().any(|side| map.actions(side.at).contains(&SquareAction::Pit));
        let clash = in_pit || self.sides[0].at == self.sides[1].at;
        if clash {
            frame.say(
                ui,
                "A robot cannot stand in a pit, or on the other robot. Click another square.",
                palette(ui).bad,
            );
        } else {
            frame.say(
                ui,
                &format!(
                    "Set up a position. Drag a robot, or click a square to put {} there.",
                    Seat::usual(self.placing).name
                ),
                palette(ui).text,
            );
        }
        for player in Player::BOTH {
            let outline = (player == self.placing).then(|| palette(ui).player(player));
            frame::scrolling_panel(ui, &player.to_string(), frame.sides[player], outline, |ui| {
                self.side_panel(ui, player)
            });
        }
        frame::region(ui, "board", frame.centre, |ui| self.show_board(ui, Arena { board: &map, rules: form.rules }));
        frame::scrolling_panel(ui, "map and rules", frame.log, None, |ui| {
            ui.spacing_mut().item_spacing = vec2(16.0, 5.0);
            ui.columns_const(|[left, right]| {
                row(left, "Map", |ui| form.gallery.show_list(ui, ui.available_width()));
                let firsts = Player::BOTH.map(|player| (player, Seat::usual(player).name));
                row(left, "First", |ui| {
                    choice(ui, "First before the cards", &mut self.first, &firsts, ui.available_width())
                });
                note(left, "The first player stays first if the speeds are equal.");
                house_rules(right, &mut form.rules, false);
            });
        });
        frame::panel(ui, "run", frame.controls, None, |ui| {
            let size = vec2(ui.available_width(), 42.0);
            let run =
                ui.add_enabled_ui(!clash, |ui| primary_button(ui, "Step through the round", size)).inner.clicked();
            let leave = ui.add_sized([size.x, 30.0], egui::Button::new("Back")).clicked();
            run.then(|| PositionRequest::Run(Box::new(self.record(form)))).or(leave.then_some(PositionRequest::Leave))
        })
    }

    fn show_board(&mut self, ui: &mut Ui, arena: Arena) {
        let view = self.board.show(ui, arena);
        let robots = self.sides.each_ref().map(|side| side.robot(arena.board));
        Player::BOTH.into_iter().for_each(|player| board::flag(ui, &view, player, robots[player].destination(), 1.0));
        Player::BOTH.into_iter().for_each(|player| board::robot(ui, &view, player, robots[player], 1.0));
        view.draw_cursor(ui);
        board::explain_squares(&view, arena);
        // A drag that starts on a robot carries it, and any other pans.
        if let Some(square) = view.pressed {
            self.carried = Player::BOTH.into_iter().find(|&player| self.sides[player].at == square);
            self.board.canvas.drag_paints = self.carried.is_some();
        }
        if let (Some(player), Some(square), true) = (self.carried, view.hovered, view.response.dragged()) {
            (self.placing, self.sides[player].at) = (player, square);
        }
        match view.clicked {
            Some(square) if square == self.sides[self.placing].at => {
                self.sides[self.placing].facing = robots[self.placing].facing().turned(1)
            }
            Some(square) if square == self.sides[self.placing.other()].at => self.placing = self.placing.other(),
            Some(square) => self.sides[self.placing].at = square,
            None => {}
        }
    }

    fn side_panel(&mut self, ui: &mut Ui, player: Player) {
        let (side, name) = (&mut self.sides[player], Seat::usual(player).name);
        player_panel::header(ui, player, &name, &capitalised(&side.at.to_string()));
        ui.radio_value(&mut self.placing, player, format!("Place {name}"));
        let named = |what: &str| format!("{name}'s {what}");
        let facings = Direction::ALL.map(|way| (way, capitalised(way.name())));
        row(ui, "Facing", |ui| choice(ui, &named("facing"), &mut side.facing, &facings, ui.available_width()));
        let healths = 0..=*HouseRules::HEALTHS.end();
        row(ui, "Health", |ui| {
            ui.add(DragValue::new(&mut side.health).range(healths).speed(0.1)).accessible_name(named("health"))
        });
        let corners: Vec<(usize, String)> = CORNER_NAMES.map(capitalised).into_iter().enumerate().collect();
        row(ui, "Flag", |ui| choice(ui, &named("flag"), &mut side.flag, &corners, ui.available_width()));
        ui.add_space(6.0);
        section(ui, "Card");
        let actions = CardAction::ALL.map(|action| (action, action.name()));
        row(ui, "Action", |ui| choice(ui, &named("action"), &mut side.action, &actions, ui.available_width()));
        row(ui, "Speed", |ui| {
            ui.add(DragValue::new(&mut side.speed).range(0..=Card::TOP_SPEED)).accessible_name(named("speed"))
        });
        let (colours, card) = (palette(ui), Card::new(side.speed, side.action));
        let blank = controls::card(ui, vec2(ui.available_width(), 56.0), &card.to_string(), false, None);
        CardFace { card, note: (String::new(), colours.weak), colour: colours.player(player), opacity: 1.0 }
            .paint(ui, blank.rect);
    }

    fn record(&self, form: &NewGameForm) -> Record {
        let rules = form.rules.with_hands(Hands::Open);
        let setup = Setup { seats: Player::BOTH.map(Seat::usual), rules, ..form.setup() };
        let round = Round::new(self.sides.each_ref().map(|side| side.robot(&setup.map.value)), self.first);
        let [one, two] = self.sides.each_ref().map(|side| [Card::new(side.speed, side.action)]);
        Record { history: History::new(setup.start().staged(round, [&one, &two], 1)), setup }
    }
}
