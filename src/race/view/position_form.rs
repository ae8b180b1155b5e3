//! Setting up a position: two robots anywhere, and any two cards.

use egui::{DragValue, Id, Rect, Sense, Ui, vec2};

use super::board::{self, MapCanvas};
use super::figures::Figure;
use super::hand_card::{self, HandCard};
use super::new_game::NewGameForm;
use super::new_game::gallery::Gallery;
use super::new_game::rules_choice::{self, row};
use super::seat_panel::SeatPanel;
use crate::common::words::capitalised;
use crate::play::history::History;
use crate::play::seat::Seat;
use crate::race::files::record::{Record, Setup};
use crate::race::maps::fairness::CORNER_NAMES;
use crate::rules::{
    Arena, Board, Card, CardAction, Checkpoint, Direction, Hands, HouseRules, Player, Robot, Round, Square,
    SquareAction,
};
use crate::widgets::controls::{self, choice, primary_button};
use crate::widgets::desk::Desk;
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
    /// The square on which it passed the pad, if it has.
    passed_on: Option<Square>,
    action: CardAction,
    speed: u32,
}

impl Side {
    fn robot(&self, Arena { board, rules }: Arena) -> Robot {
        let flag = board.corners()[self.flag];
        // The map may have changed since, and its pad with it.
        let pad = board.pad(rules);
        let passed_on =
            self.passed_on.and_then(|square| pad.contains(&square).then_some(square).or(pad.first().copied()));
        Robot::new(self.at, self.facing, self.health.into(), flag)
            .with_progress(passed_on.unwrap_or(board.opposite(flag)), passed_on.is_some())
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
            passed_on: None,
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
            side.at = robot.at();
            side.facing = robot.facing();
            side.health = robot.health().try_into().unwrap_or(0);
            side.passed_on = robot.has_passed().then_some(robot.home());
            side.flag = board.corners().iter().position(|&corner| corner == robot.destination()).unwrap_or(0);
        }
    }

    /// The map and the house rules are the new-game form's.
    pub fn show(&mut self, ui: &mut Ui, form: &mut NewGameForm, desk: &mut Desk) -> Option<PositionRequest> {
        form.gallery.collect(desk);
        let frame = GameFrame::with_bottom(ui, 150.0);
        let map = form.gallery.chosen().map.value.clone();
        let arena = Arena { board: &map.as_played(form.rules), rules: form.rules };
        for side in &mut self.sides {
            side.at = map.size().clamp(side.at);
        }
        let in_pit = self.sides.iter().any(|side| arena.board.actions(side.at).contains(&SquareAction::Pit));
        let clash = in_pit || self.sides[0].at == self.sides[1].at;
        if clash {
            frame.say(
                ui,
                "A robot cannot stand in a pit, or on the other robot. Click another square.",
                palette(ui).bad,
            );
        } else {
            let name = Seat::usual(self.placing).name;
            frame.say(
                ui,
                &format!("Set up a position. Drag a robot, or click a square to put {name} there."),
                palette(ui).text,
            );
        }
        for player in Player::BOTH {
            self.side_panel(ui, frame.sides[player], player, arena);
        }
        frame::region(ui, "board", frame.centre, |ui| self.show_board(ui, arena));
        frame::scrolling_panel(ui, "map and rules", frame.log, None, |ui| {
            ui.spacing_mut().item_spacing = vec2(12.0, 4.0);
            ui.columns_const(|[left, right]| {
                row(left, "Map", |ui| map_choice(ui, &mut form.gallery));
                let firsts = Player::BOTH.map(|player| (player, Seat::usual(player).name));
                row(left, "First", |ui| {
                    choice(ui, "First before the cards", &mut self.first, &firsts, ui.available_width())
                });
                controls::note(left, "The first player stays first if the speeds are equal.");
                rules_choice::for_a_round(right, &mut form.rules);
            });
        });
        frame::panel(ui, "run", frame.controls, None, |ui| {
            let size = vec2(ui.available_width(), 56.0);
            let runs =
                ui.add_enabled_ui(!clash, |ui| primary_button(ui, "Step through the round", size)).inner.clicked();
            let entered = !clash && controls::nothing_focused(ui) && controls::pressed(ui, egui::Key::Enter);
            if ui.add_sized([size.x, 34.0], egui::Button::new("Back")).clicked() {
                return Some(PositionRequest::Leave);
            }
            (runs || entered).then(|| PositionRequest::Run(Box::new(self.record(form, arena))))
        })
    }

    fn show_board(&mut self, ui: &mut Ui, arena: Arena) {
        let view = self.board.show(ui, arena);
        let robots = self.sides.each_ref().map(|side| side.robot(arena));
        for player in Player::BOTH {
            board::goals(ui, &view, arena, player, robots[player]);
        }
        for player in Player::BOTH {
            board::robot(ui, &view, player, robots[player], 1.0);
        }
        view.draw_cursor(ui);
        board::explain_squares(&view, arena);
        // A drag that starts on a robot carries it, and any other pans.
        if let Some(square) = view.pressed {
            self.carried = Player::BOTH.into_iter().find(|&player| self.sides[player].at == square);
            self.board.canvas.drag_paints = self.carried.is_some();
        }
        if let (Some(player), Some(square), true) = (self.carried, view.hovered, view.response.dragged()) {
            self.placing = player;
            self.sides[player].at = square;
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

    fn side_panel(&mut self, ui: &mut Ui, rect: Rect, player: Player, arena: Arena) {
        let side = &self.sides[player];
        let name = Seat::usual(player).name;
        let panel = SeatPanel {
            status: &capitalised(&side.at.to_string()),
            is_active: player == self.placing,
            calm: true,
            ..SeatPanel::new(Figure::new(player), &name, side.health.into(), side.health.max(arena.rules.health).into())
        };
        let room = panel.show(ui, rect);
        frame::region(ui, &name, room, |ui| {
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.side_choices(ui, player, &name, arena));
        });
    }

    fn side_choices(&mut self, ui: &mut Ui, player: Player, name: &str, arena: Arena) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let side = &mut self.sides[player];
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
        if arena.rules.checkpoint != Checkpoint::None {
            let mut has_passed = side.passed_on.is_some();
            if ui
                .checkbox(&mut has_passed, "Has passed the pad")
                .accessible_name(format!("{name} has passed the pad"))
                .changed()
            {
                side.passed_on = has_passed.then_some(side.at);
            }
        }
        let actions = CardAction::ALL.map(|action| (action, action.name()));
        row(ui, "Card", |ui| choice(ui, &named("action"), &mut side.action, &actions, ui.available_width()));
        row(ui, "Speed", |ui| {
            ui.add(DragValue::new(&mut side.speed).range(0..=Card::TOP_SPEED)).accessible_name(named("speed"))
        });
        if ui.available_height() > 110.0 {
            let (room, _) = ui.allocate_exact_size(ui.available_size().min(vec2(f32::INFINITY, 230.0)), Sense::hover());
            let card = HandCard::new(Card::new(side.speed, side.action), player, name);
            card.show(ui, hand_card::slots(room, 1)[0], Id::unique("staged card").with(player));
        }
    }

    fn record(&self, form: &NewGameForm, arena: Arena) -> Record {
        let rules = form.rules.with_hands(Hands::Open);
        let setup = Setup { seats: Player::BOTH.map(Seat::usual), rules, ..form.setup() };
        let round = Round::new(self.sides.each_ref().map(|side| side.robot(arena)), self.first);
        let [one, two] = self.sides.each_ref().map(|side| [Card::new(side.speed, side.action)]);
        Record { history: History::new(setup.start().staged(round, [&one, &two], 1)), setup }
    }
}

fn map_choice(ui: &mut Ui, gallery: &mut Gallery) {
    let chosen = gallery.chosen();
    let others = gallery.entries().filter(|entry| !entry.is_same_as(chosen));
    let entries: Vec<_> = [chosen].into_iter().chain(others).collect();
    let names: Vec<(usize, &str)> = entries.iter().map(|entry| entry.map.name.as_str()).enumerate().collect();
    let mut index = 0;
    if choice(ui, "Map", &mut index, &names, ui.available_width()) {
        let entry = entries[index].clone();
        gallery.choose(entry);
    }
}
