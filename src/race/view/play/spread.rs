//! The cards of a round side by side, which slide into the order of their speeds once all are face up.

use std::cmp::Reverse;

use egui::text::LayoutJob;
use egui::{Align2, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::acting::{Spread, is_settled};
use super::scene::Scene;
use crate::race::look::card_back;
use crate::race::narration;
use crate::race::view::card_slots::SIZE;
use crate::race::view::hand_card::{self, CardState, HandCard};
use crate::rules::{Card, Event, Phase, Player, ROUNDS_PER_TURN};
use crate::widgets::controls::fitted_text;
use crate::widgets::theme::{GAP, TIGHT, Text, palette};

/// The room for a line of small print.
const LINE: f32 = 17.0;
const SLIDE_SECONDS: f32 = 0.16;
/// How far through a reveal the cards lie face up, and start to slide into order.
const FACE_UP: f32 = 0.8;

impl Spread {
    /// The three rounds of the programs, one above another, each with what came of it.
    pub fn show_turn(&self, ui: &Ui, scene: Scene, calm: bool) {
        let room = ui.max_rect();
        let height = (room.height() / f32::from(ROUNDS_PER_TURN)).min(230.0);
        for number in 0..usize::from(ROUNDS_PER_TURN) {
            let top = room.center().y + (number as f32 - 1.5) * height;
            let rect = room.with_min_y(top).with_max_y(top + height - TIGHT);
            let stage = match self.rounds.get(number) {
                None => Stage::FaceDown,
                Some(_) if number + 1 < self.rounds.len() => Stage::Past,
                Some(_) => Stage::Turning(if calm { 1.0 } else { scene.acting.animation.turned_up() }),
            };
            let events = self.rounds.get(number).map_or(&[][..], Vec::as_slice);
            let taken = Row { scene, events, stage, number: number + 1, calm }
                .show(ui, rect.with_max_y(rect.bottom() - 2.0 * LINE));
            let below = rect.with_min_y(taken.bottom());
            let news = narration::headlines(events.iter().copied(), scene.setup().names()).join(" ");
            let mut job = LayoutJob::simple(news, Text::Small.font(), palette(ui).text, below.width());
            job.wrap.max_rows = (below.height() / 14.0) as usize;
            ui.painter().galley(below.min, ui.painter().layout_job(job), palette(ui).text);
        }
    }

    /// The round that is being played with single cards.
    pub fn show_round(&self, ui: &Ui, scene: Scene, calm: bool) {
        let is_acted_out = scene.phase().is_resolving() || scene.game.phase().is_resolving();
        let (events, stage) = match self.rounds.last() {
            Some(round) if !is_settled(round) => (&round[..], Stage::Filling),
            Some(round) if is_acted_out => (&round[..], Stage::Turning(1.0)),
            _ => (&[][..], Stage::Filling),
        };
        // The game goes on to the next round while this one's verdict is still being shown.
        let has_gone_on = stage != Stage::Filling && matches!(scene.game.phase(), Phase::Play(_));
        let number = usize::from(scene.game.round_number()) - usize::from(has_gone_on);
        Row { scene, events, stage, number, calm }.show(ui, ui.max_rect());
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    FaceDown,
    /// Single cards are being played into it.
    Filling,
    /// How far the reveal has got, from 0 to 1.
    Turning(f32),
    Past,
}

struct Row<'a> {
    scene: Scene<'a>,
    events: &'a [Event],
    stage: Stage,
    /// From 1.
    number: usize,
    calm: bool,
}

impl Row<'_> {
    /// Gives the room that it took.
    fn show(&self, ui: &Ui, rect: Rect) -> Rect {
        let colours = palette(ui);
        let (title, room) = rect.split_top_bottom_at_y(rect.top() + LINE + GAP);
        let is_live = matches!(self.stage, Stage::Turning(_));
        let mut words = format!("Round {}", self.number);
        if is_live {
            words += " · fastest first";
        }
        let ink = if is_live { colours.text } else { colours.weak };
        fitted_text(ui.painter(), title.left_center(), title.width(), &words, Text::Strong, ink);
        let players = self.players();
        ui.interact(rect, ui.make_persistent_id(self.number), Sense::hover()).widget_info(|| {
            let cards = players
                .iter()
                .filter_map(|&player| Some(format!("{}: {}", self.scene.name(player), self.card(player)?)));
            WidgetInfo::labeled(Role::Label, true, format!("{words}. {}", cards.collect::<Vec<_>>().join(". ")))
        });
        let pitch = room.width() / self.scene.game.racers().get().max(3) as f32;
        let size = SIZE * ((pitch - GAP) / SIZE.x).min((room.height() - LINE) / SIZE.y).floor();
        for (place, &player) in players.iter().enumerate() {
            let motion = Id::unique("spread").with((self.number, player));
            let seconds = if self.calm || !is_live { 0.0 } else { SLIDE_SECONDS };
            let place = ui.ctx().animate_value_with_time(motion, place as f32, seconds);
            let middle = room.center_top() + vec2((place - (players.len() - 1) as f32 / 2.0) * pitch, 0.0);
            self.show_card(ui, Align2::CENTER_TOP.anchor_size(middle.round(), size), pitch, player);
        }
        rect.with_max_y(room.top() + size.y + LINE + TIGHT)
    }

    /// From left to right.
    fn players(&self) -> Vec<Player> {
        let game = self.scene.game;
        let mut players: Vec<Player> = self.cards().map(|(player, _)| player).collect();
        match self.stage {
            Stage::FaceDown => return game.racers().players().filter(|&player| game.is_racing(player)).collect(),
            Stage::Filling => return game.round().order.to_vec(),
            Stage::Turning(..FACE_UP) => players.sort(),
            Stage::Turning(_) | Stage::Past => {
                players.sort_by_key(|&player| Reverse(self.card(player).map(Card::speed)))
            }
        }
        players
    }

    /// In the order in which they were played.
    fn cards(&self) -> impl Iterator<Item = (Player, Card)> {
        self.events
            .iter()
            .filter_map(|&event| if let Event::Played { player, card } = event { Some((player, card)) } else { None })
    }

    fn card(&self, of: Player) -> Option<Card> {
        self.cards().find(|&(player, _)| player == of).map(|(_, card)| card)
    }

    fn show_card(&self, ui: &Ui, rect: Rect, pitch: f32, player: Player) {
        let colours = palette(ui);
        let painter = ui.painter();
        let name = self.scene.name(player);
        let pen = hand_card::pen_for(painter, rect);
        match (self.card(player).map(|card| HandCard::new(card, player, name)), self.stage) {
            (None, Stage::FaceDown) => pen.art(card_back(player)),
            (None, _) => {
                painter.rect(rect, 6.0, colours.well, Stroke::new(1.0, colours.line), StrokeKind::Inside);
            }
            (Some(card), Stage::Past) => HandCard { state: CardState::Dimmed, ..card }.paint(painter, rect),
            (Some(card), Stage::Turning(along @ ..FACE_UP)) => card.paint_turning(pen, along / FACE_UP),
            (Some(card), _) => {
                if self.scene.phase() == Phase::Move(player) {
                    painter.rect_filled(rect.expand(4.0), 10.0, colours.accent);
                }
                card.paint(painter, rect);
            }
        }
        let width =
            painter.layout_no_wrap(name.to_owned(), Text::Small.font(), colours.text).size().x.min(pitch - TIGHT);
        let start = rect.center_bottom() + vec2(-width / 2.0, LINE / 2.0 + 3.0);
        fitted_text(painter, start, width + 1.0, name, Text::Small, colours.player(player));
    }
}
