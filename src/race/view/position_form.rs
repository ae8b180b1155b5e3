//! Setting up a position: two robots anywhere, and any two cards.

use egui::{DragValue, Id, Rect, Sense, Ui, vec2};

use super::board::{self, MapCanvas};
use super::figures::Figure;
use super::hand_card::{self, HandCard};
use super::new_game::NewGameForm;
use super::new_game::gallery::{Entry, Gallery};
use super::new_game::rules_choice::{self, row};
use super::seat_panel::SeatPanel;
use crate::common::faults::Faults;
use crate::common::text::{LINE_END, TextFile};
use crate::common::words::capitalised;
use crate::play::seat::Seat;
use crate::race::files::question::{Position, RoundQuestion};
use crate::race::files::record::{Named, Record};
use crate::race::maps::fairness::CORNER_NAMES;
use crate::rules::{
    Arena, Board, Card, CardAction, Checkpoint, Direction, HouseRules, Player, Robot, Round, Square, SquareAction,
};
use crate::store::safe_write;
use crate::widgets::controls::{self, choice, primary_button};
use crate::widgets::desk::Desk;
use crate::widgets::frame::{self, GameFrame};
use crate::widgets::path_dialog::{PathRequest, Want};
use crate::widgets::theme::palette;

const SAVE: &str = "position";

pub enum PositionRequest {
    Run(Box<Record>),
    Leave,
}

struct Side {
    at: Square,
    facing: Direction,
    health: u8,
    flag: Square,
    home: Square,
    has_passed: bool,
    action: CardAction,
    speed: u32,
}

impl Side {
    fn robot(&self) -> Robot {
        Robot::new(self.at, self.facing, self.health.into(), self.flag).with_progress(self.home, self.has_passed)
    }

    fn copy(&mut self, robot: Robot) {
        self.at = robot.at();
        self.facing = robot.facing();
        self.health = robot.health().try_into().unwrap_or(0);
        self.flag = robot.destination();
        self.home = robot.home();
        self.has_passed = robot.has_passed();
    }

    /// On the pad for a robot that has passed it, and otherwise opposite its flag.
    fn choose_home(&mut self, Arena { board, rules }: Arena) {
        let pad = board.pad(rules);
        let on_pad = pad.contains(&self.at).then_some(self.at).or(pad.first().copied());
        self.home = on_pad.filter(|_| self.has_passed).unwrap_or(board.opposite(self.flag));
    }

    /// A flag in a corner stays in that corner.
    fn move_to_map(&mut self, old_corners: [Square; 4], arena: Arena) {
        let size = arena.board.size();
        let corner = old_corners.iter().position(|&corner| corner == self.flag);
        self.flag = corner.map_or(size.clamp(self.flag), |corner| arena.board.corners()[corner]);
        self.at = size.clamp(self.at);
        self.choose_home(arena);
    }
}

pub struct PositionForm {
    sides: [Side; 2],
    first: Player,
    /// Those of the map that the sides were set up on.
    corners: [Square; 4],
    /// Whose robot a click on the board moves.
    placing: Player,
    carried: Option<Player>,
    board: MapCanvas,
}

impl Default for PositionForm {
    fn default() -> Self {
        let corners = Board::empty(3).corners();
        let side = |column, facing, flag: usize, action, speed| Side {
            at: Square::new(1, column),
            facing,
            health: 5,
            flag: corners[flag],
            home: corners[(flag + 2) % 4],
            has_passed: false,
            action,
            speed,
        };
        let sides = [
            side(1, Direction::East, 2, CardAction::Forward3, 520),
            side(3, Direction::South, 3, CardAction::Forward1, 250),
        ];
        Self {
            sides,
            corners,
            first: Player::One,
            placing: Player::One,
            carried: None,
            board: MapCanvas::new("position"),
        }
    }
}

impl PositionForm {
    /// Takes the robots and the order from a game.
    pub fn copy(&mut self, board: &Board, round: Round) {
        self.first = round.first;
        self.corners = board.corners();
        for player in Player::BOTH {
            self.sides[player].copy(round.robots[player]);
        }
    }

    /// Takes all that a saved position or a `referee` line holds. An error changes nothing.
    pub fn open(&mut self, file: &TextFile, form: &mut NewGameForm) -> Result<(), Faults> {
        let RoundQuestion { position, cards } = RoundQuestion::read(file.text.trim(), None).map_err(Faults::one)?;
        let most = i32::from(*HouseRules::HEALTHS.end());
        if let Some(robot) = position.round.robots.iter().find(|robot| !(0..=most).contains(&robot.health())) {
            return Err(Faults::one(format!(
                "a robot has {} health; the window shows from 0 to {most}",
                robot.health()
            )));
        }
        self.copy(&position.map, position.round);
        for (side, card) in self.sides.iter_mut().zip(cards) {
            side.action = card.action();
            side.speed = card.speed();
        }
        form.rules = position.rules;
        form.gallery.choose(Entry::passing(Named::new(file.stem(), position.map)));
        Ok(())
    }

    /// The map and the house rules are the new-game form's.
    pub fn show(&mut self, ui: &mut Ui, form: &mut NewGameForm, desk: &mut Desk) -> Option<PositionRequest> {
        form.gallery.collect(desk);
        let frame = GameFrame::with_bottom(ui, 150.0);
        let map = form.gallery.chosen().map.value.clone();
        let arena = Arena { board: &map.as_played(form.rules), rules: form.rules };
        let old_corners = std::mem::replace(&mut self.corners, map.corners());
        for side in self.sides.iter_mut().filter(|_| old_corners != map.corners()) {
            side.move_to_map(old_corners, arena);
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
            ui.add_enabled_ui(!clash, |ui| self.file_buttons(ui, form, desk));
            let size = vec2(ui.available_width(), 44.0);
            let runs =
                ui.add_enabled_ui(!clash, |ui| primary_button(ui, "Step through the round", size)).inner.clicked();
            if ui.add_sized([size.x, 30.0], egui::Button::new("Back")).clicked() {
                return Some(PositionRequest::Leave);
            }
            let record = || self.question(form).as_turn().record(&form.gallery.chosen().map.name);
            runs.then(|| PositionRequest::Run(Box::new(record())))
        })
    }

    /// A saved position is a line for `referee`.
    fn file_buttons(&self, ui: &mut Ui, form: &NewGameForm, desk: &mut Desk) {
        let line = || self.question(form).to_json().to_string();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            if ui.button("Open…").accessible_name("Open a position").clicked() {
                desk.ask_to_open("Open a position");
            }
            if ui.button("Save…").accessible_name("Save the position").clicked() {
                let want = Want::Save("position.json".to_owned());
                desk.ask_path(PathRequest {
                    purpose: SAVE,
                    title: "Save the position",
                    want,
                    filter: ("position", &["json"]),
                });
            }
            if ui.button("Copy as a referee line").clicked() {
                desk.copy("the position", [line()]);
            }
        });
        if let Some(path) = desk.take_path(SAVE) {
            desk.report_saving(&path, safe_write::write(&path, line() + LINE_END), None);
        }
    }

    fn show_board(&mut self, ui: &mut Ui, arena: Arena) {
        let view = self.board.show(ui, arena);
        let robots = self.sides.each_ref().map(Side::robot);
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
        let mut flags: Vec<(Square, String)> = self.corners.into_iter().zip(CORNER_NAMES.map(capitalised)).collect();
        if !self.corners.contains(&side.flag) {
            flags.push((side.flag, capitalised(&side.flag.to_string())));
        }
        let mut moves_home =
            row(ui, "Flag", |ui| choice(ui, &named("flag"), &mut side.flag, &flags, ui.available_width()));
        if arena.rules.checkpoint != Checkpoint::None {
            let checkbox = ui.checkbox(&mut side.has_passed, "Has passed the pad");
            moves_home |= checkbox.accessible_name(format!("{name} has passed the pad")).changed();
        }
        if moves_home {
            side.choose_home(arena);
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

    fn question(&self, form: &NewGameForm) -> RoundQuestion {
        let round = Round::new(self.sides.each_ref().map(Side::robot), self.first);
        let position = Position { map: (*form.gallery.chosen().map.value).clone(), rules: form.rules, round };
        RoundQuestion { position, cards: self.sides.each_ref().map(|side| Card::new(side.speed, side.action)) }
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
