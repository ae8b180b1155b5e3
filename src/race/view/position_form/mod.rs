//! Setting up a position: two to four robots anywhere, and any card for each.

mod staging;

use egui::{DragValue, Id, Sense, Ui, vec2};
use strum::IntoEnumIterator;

use staging::{Staging, usual_card};

use super::board::{self, MapCanvas};
use super::card_slots;
use super::hand_card::HandCard;
use super::new_game::NewGameForm;
use super::new_game::gallery::Gallery;
use super::new_game::rules_choice::{self, row};
use super::seat_panel::SeatPanel;
use crate::common::player::ByPlayer;
use crate::common::words::capitalised;
use crate::play::seat::Seat;
use crate::race::files::question::{Position, RoundQuestion};
use crate::race::files::record::Record;
use crate::race::look::Figure;
use crate::race::maps::fairness::CORNER_NAMES;
use crate::rules::{
    Arena, Board, Card, CardAction, Checkpoint, Direction, Headcount, HouseRules, Player, Robot, Round, Square,
};
use crate::store::document::Contents;
use crate::widgets::controls::{self, Way, choice, main_and_back};
use crate::widgets::dialogs::Dialogs;
use crate::widgets::frame::{self, Pane, exact, rest, share};
use crate::widgets::theme::{BUTTON, PADDING, TIGHT, palette};

pub enum PositionRequest {
    Run(Box<Record>),
    Save,
    Back,
}

pub struct PositionForm {
    staging: Staging,
    /// The last staging that could be played, and so the one that is kept.
    playable: Staging,
    revision: u64,
    /// Whether the new-game form has been given this position's map and rules.
    has_been_shown: bool,
    /// Whose robot a click on the board moves.
    placing: Player,
    carried: Option<Player>,
    board: MapCanvas,
}

impl Contents for PositionForm {
    type Stored = RoundQuestion;

    fn from_stored(question: RoundQuestion) -> Self {
        let staging = Staging::of(question);
        Self {
            placing: staging.order.into_iter().min().unwrap_or(Player::One),
            playable: staging.clone(),
            staging,
            revision: 0,
            has_been_shown: false,
            carried: None,
            board: MapCanvas::new("position"),
        }
    }

    fn to_stored(&self) -> RoundQuestion {
        self.playable.question()
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn is_worth_keeping(&self) -> bool {
        self.revision > 0
    }
}

impl PositionForm {
    /// With the robots as they stand in `round`, or else in the north-west of the map.
    pub fn new(map: &Board, rules: HouseRules, round: Option<Round>) -> Self {
        let [_, _, south_east, south_west] = map.corners();
        let usual = |column, facing, flag| {
            Robot::new(map.size().clamp(Square::new(1, column)), facing, 5, flag)
                .with_progress(map.opposite(flag), false)
        };
        let usual = ByPlayer::new(usual(1, Direction::East, south_east), usual(3, Direction::South, south_west));
        let round = round.unwrap_or(Round::new(usual, Player::One));
        let cards =
            ByPlayer::from_fn(round.robots.count(), |player| round.order.contains(&player).then(|| usual_card(player)));
        Self::from_stored(RoundQuestion { position: Position { map: map.clone(), rules, round }, cards })
    }

    /// Whether it has the form's map and rules.
    pub fn is_on(&self, form: &NewGameForm) -> bool {
        self.staging.map == form.gallery.chosen().map.value && self.staging.rules == form.rules
    }

    /// The map and the house rules are shared with the new-game form.
    pub fn show(&mut self, ui: &mut Ui, form: &mut NewGameForm, dialogs: &mut Dialogs) -> Option<PositionRequest> {
        self.follow_form(form);
        let Staging { map, rules, .. } = self.staging.clone();
        let arena = Arena { board: &map.as_played(rules), rules };
        let is_playable = self.staging.is_playable(arena);
        if is_playable && self.playable != self.staging {
            self.playable = self.staging.clone();
            self.revision += 1;
        }

        let [sentence, body] = frame::stage(ui);
        if is_playable {
            let name = Seat::usual(self.placing).name;
            let text = format!("Set up a position. Drag a robot, or click a square to put {name} there.");
            sentence.say(&text, palette(ui).text);
        } else {
            sentence.say("A robot cannot stand in a pit, or on another robot. Click another square.", palette(ui).bad);
        }
        let [middle, bottom] = body.rows([rest(), exact(180.0)]);
        let side = share(0.225).at_least(180.0).at_most(340.0);
        let [left, board, right] = middle.columns([side, rest(), side]);
        if self.staging.sides.count().is_crowd() {
            self.side_panel(left, self.placing, arena);
            right.panel().scroll(|ui| self.robot_list(ui));
        } else {
            self.side_panel(left, Player::One, arena);
            self.side_panel(right, Player::Two, arena);
        }
        board.fill(|ui| self.show_board(ui, arena));
        let [buttons, choices] = bottom.columns([exact(340.0), rest()]);
        choices.panel().scroll(|ui| self.map_and_rules(ui, form, arena));
        let [files, foot] = buttons.panel().with_foot();
        if files.fill(|ui| ui.add_enabled_ui(is_playable, |ui| self.file_buttons(ui, dialogs)).inner) {
            return Some(PositionRequest::Save);
        }
        Some(match main_and_back(foot, "Step through the round", is_playable)? {
            Way::On => {
                PositionRequest::Run(Box::new(self.to_stored().as_turn().record(&form.gallery.chosen().map.name)))
            }
            Way::Back => PositionRequest::Back,
        })
    }

    /// A new position gives the form its map and rules. From then on it takes any that are chosen there.
    fn follow_form(&mut self, form: &mut NewGameForm) {
        let staging = &mut self.staging;
        form.gallery.collect();
        if !self.has_been_shown {
            self.has_been_shown = true;
            form.gallery.choose_board(&staging.map);
            form.rules = staging.rules;
        }
        let old_corners = staging.map.corners();
        staging.map = form.gallery.chosen().map.value.clone();
        staging.rules = form.rules;
        if old_corners != staging.map.corners() {
            let arena = Arena { board: &staging.map.as_played(form.rules), rules: form.rules };
            for player in staging.order {
                staging.sides[player].move_to_map(old_corners, arena);
            }
        }
    }

    /// In their order before the cards.
    fn robot_list(&mut self, ui: &mut Ui) {
        controls::section(ui, "Robots, in order");
        for player in self.staging.order {
            ui.radio_value(&mut self.placing, player, format!("Place {}", Seat::usual(player).name));
            controls::note(ui, self.staging.sides[player].card().to_string());
        }
    }

    fn map_and_rules(&mut self, ui: &mut Ui, form: &mut NewGameForm, arena: Arena) {
        ui.spacing_mut().item_spacing = vec2(PADDING, TIGHT);
        ui.columns_const(|[left, right]| {
            row(left, "Map", |ui| map_choice(ui, &mut form.gallery));
            let counts: Vec<_> = Headcount::iter().map(|count| (count, capitalised(&count.to_string()))).collect();
            let mut racers = self.staging.sides.count();
            if row(left, "Robots", |ui| choice(ui, "Robots", &mut racers, &counts, ui.available_width())) {
                self.staging.seat(racers, arena);
                self.placing = Player::One;
            }
            let order = &mut self.staging.order;
            let firsts: Vec<_> = order.into_iter().map(|player| (player, Seat::usual(player).name)).collect();
            let mut first = order[0];
            row(left, "First", |ui| choice(ui, "First before the cards", &mut first, &firsts, ui.available_width()));
            *order = order.led_by(first);
            controls::note(left, "The first player stays first if the speeds are equal.");
            rules_choice::for_a_round(right, &mut form.rules);
        });
    }

    /// True if the position is to be saved.
    fn file_buttons(&self, ui: &mut Ui, dialogs: &mut Dialogs) -> bool {
        if controls::wide_button(ui, "Open a position…", BUTTON) {
            dialogs.ask_to_open("Open a position");
        }
        let saves = controls::wide_button(ui, "Save the position…", BUTTON);
        if controls::wide_button(ui, "Copy as a referee line", BUTTON) {
            dialogs.copy("the position", [self.to_stored().to_json()]);
        }
        saves
    }

    fn show_board(&mut self, ui: &mut Ui, arena: Arena) {
        let view = self.board.show(ui, arena);
        let robots = ByPlayer::from_fn(self.staging.sides.count(), |player| Some(self.staging.racing(player)?.robot()));
        board::goals(&view, arena, robots);
        for player in self.staging.order {
            board::robot(&view, player, self.staging.sides[player].robot(), 1.0);
        }
        view.draw_cursor(ui);
        board::explain_squares(&view, arena);
        // A drag that starts on a robot carries it, and any other pans.
        if let Some(square) = view.pressed {
            self.carried = self.staging.standing_on(square);
            self.board.canvas.drag_paints = self.carried.is_some();
        }
        if view.response.dragged()
            && let Some(player) = self.carried
            && let Some(square) = view.hovered
        {
            self.placing = player;
            self.staging.sides[player].at = square;
        }
        match view.clicked {
            Some(square) if square == self.staging.sides[self.placing].at => {
                let side = &mut self.staging.sides[self.placing];
                side.facing = side.facing.turned(1);
            }
            Some(square) if let Some(other) = self.staging.standing_on(square) => self.placing = other,
            Some(square) => self.staging.sides[self.placing].at = square,
            None => {}
        }
    }

    fn side_panel(&mut self, pane: Pane, player: Player, arena: Arena) {
        let side = &self.staging.sides[player];
        let name = Seat::usual(player).name;
        let panel = SeatPanel {
            status: &capitalised(&side.at.to_string()),
            is_active: player == self.placing,
            calm: true,
            ..SeatPanel::new(Figure::new(player), &name, side.health.into(), side.health.max(arena.rules.health).into())
        };
        pane.fill(|ui| panel.show(ui)).scroll(|ui| self.side_choices(ui, player, &name, arena));
    }

    fn side_choices(&mut self, ui: &mut Ui, player: Player, name: &str, arena: Arena) {
        ui.spacing_mut().item_spacing.y = TIGHT;
        if !self.staging.sides.count().is_crowd() {
            ui.radio_value(&mut self.placing, player, format!("Place {name}"));
        }
        let side = &mut self.staging.sides[player];
        let named = |what: &str| format!("{name}'s {what}");
        let facings = Direction::ALL.map(|way| (way, capitalised(&way.to_string())));
        row(ui, "Facing", |ui| choice(ui, &named("facing"), &mut side.facing, &facings, ui.available_width()));
        let healths = 0..=*HouseRules::HEALTHS.end();
        row(ui, "Health", |ui| {
            ui.add(DragValue::new(&mut side.health).range(healths).speed(0.1)).accessible_name(named("health"))
        });
        let mut flags: Vec<(Square, String)> =
            arena.board.corners().into_iter().zip(CORNER_NAMES.map(capitalised)).collect();
        if !arena.board.corners().contains(&side.flag) {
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
        row(ui, "Card", |ui| controls::variant_choice(ui, &named("action"), &mut side.action, CardAction::name));
        row(ui, "Speed", |ui| {
            ui.add(DragValue::new(&mut side.speed).range(0..=Card::TOP_SPEED)).accessible_name(named("speed"))
        });
        if ui.available_height() > 110.0 {
            let (room, _) = ui.allocate_exact_size(ui.available_size().min(vec2(f32::INFINITY, 230.0)), Sense::hover());
            let card = HandCard::new(side.card(), player, name);
            card.show(ui, card_slots::slots(room, 1)[0], Id::unique("staged card").with(player));
        }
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
