//! A player's panel during a race.

use std::sync::Arc;

use egui::{Button, Key, Response, Ui, vec2};

use super::Scene;
use super::keys::{BurstGuard, NUMBER_KEYS, enter_with_arrows};
use crate::common::job::Query;
use crate::race::computer::advice::Hint;
use crate::race::computer::{Brain, Knowledge};
use crate::race::narration::{self, Tone};
use crate::race::view::card_face::CardFace;
use crate::race::view::player_panel;
use crate::rules::{CardId, Hands, Phase, Player, Preview, Step};
use crate::widgets::controls::{nothing_focused, pressed, primary_button};
use crate::widgets::desk::Desk;
use crate::widgets::theme::palette;

/// A person who is choosing a card.
pub struct Choosing {
    pub player: Player,
    /// Under hidden hands, two people take turns to look.
    has_taken_mouse: bool,
    pub hint: Query<Hint>,
    /// True for the one frame in which the hint arrives.
    is_hint_new: bool,
}

impl Choosing {
    pub fn new(player: Player) -> Self {
        Self { player, has_taken_mouse: false, hint: Query::default(), is_hint_new: false }
    }

    pub fn collect(&mut self, desk: &mut Desk) {
        self.is_hint_new = desk.unless_crashed(self.hint.poll()) == Some(true);
    }

    pub fn sees_hand(&self, scene: Scene) -> bool {
        self.has_taken_mouse || is_on_show(scene, self.player)
    }

    /// Under the cards: the button that shows a hidden hand, or Hint.
    pub fn button(&mut self, ui: &mut Ui, scene: Scene, brain: &Arc<Brain>, burst: &mut BurstGuard, desk: &Desk) {
        let size = vec2(ui.available_width(), 30.0);
        if !self.sees_hand(scene) {
            let clicked = primary_button(ui, "Show my cards", size).clicked();
            let entered = nothing_focused(ui) && pressed(ui, Key::Enter);
            if (clicked || entered) && burst.accepts_choice(ui) {
                self.has_taken_mouse = true;
                ui.ctx().request_repaint();
            }
        } else if ui.push_id("hint", |ui| ui.add_sized(size, Button::new("Hint"))).inner.clicked()
            || pressed(ui, Key::H)
        {
            let brain = brain.clone();
            let known = Knowledge::of(scene.game, self.player);
            let other = scene.name(self.player.other()).to_owned();
            self.hint = Query::asked(desk.spawn(move |_| brain.hint(&known, &other)));
        }
    }
}

/// Someone who plays alone has nobody to hide from.
fn is_on_show(scene: Scene, player: Player) -> bool {
    scene.setup().rules.hands == Hands::Open || (scene.table.people() == 1 && scene.table.is_person(player))
}

pub fn header(ui: &mut Ui, scene: Scene, player: Player) {
    player_panel::header(ui, player, scene.name(player), &status(scene, player));
    let starting = i32::from(scene.setup().rules.health);
    let full = scene.table.history().start().robot(player).map_or(starting, |robot| robot.health().max(starting));
    player_panel::hearts(ui, scene.name(player), scene.animation.health(player).unwrap_or(full), full);
}

fn status(scene: Scene, player: Player) -> String {
    let mut parts = Vec::new();
    if scene.game.phase() != Phase::Draw {
        parts.push(if scene.game.first_player() == player { "First" } else { "Second" }.to_owned());
    }
    match (scene.setup().seats[player].computer, scene.game.robot(player)) {
        (Some(level), _) => parts.push(format!("{level} level")),
        (None, Some(robot)) if robot.has_fallen() => parts.push("fallen".into()),
        (None, Some(robot)) => parts.push(format!("facing {}", robot.facing())),
        (None, None) => {}
    }
    parts.join(" · ")
}

/// One of the places in which a turn's cards stay, played or not, so that none moves under the pointer.
#[derive(Clone, Copy)]
struct Slot {
    place: usize,
    card: CardId,
    /// The round, from 1, in which it was played.
    played_in: Option<usize>,
}

pub struct Hand<'a> {
    pub scene: Scene<'a>,
    pub player: Player,
    /// If it is this player's choice.
    pub choosing: Option<&'a Choosing>,
}

impl Hand<'_> {
    /// Sets `preview` if a card is pointed at.
    pub fn show(&self, ui: &mut Ui, preview: &mut Option<Preview>, desk: &Desk) -> Option<Step> {
        let Self { scene, player, choosing } = *self;
        let is_seen = choosing.map_or_else(|| is_on_show(scene, player), |choosing| choosing.sees_hand(scene));
        let height = player_panel::card_height(ui, 32.0);
        let mut playable = Vec::new();
        let mut step = None;
        for slot in self.slots() {
            if slot.played_in.is_none() && !is_seen {
                player_panel::face_down_card(ui, height, scene.name(player), player);
            } else if let Some(card) = self.card(ui, slot, height, preview, desk) {
                if card.clicked() || NUMBER_KEYS.get(slot.place).is_some_and(|&key| pressed(ui, key)) {
                    step = Some(Step::Play { player, card: slot.card });
                }
                playable.push(card);
            }
        }
        enter_with_arrows(ui, &playable);
        step
    }

    /// The player's cards for this turn, in the order dealt.
    fn slots(&self) -> Vec<Slot> {
        let history = self.scene.table.history();
        let mut played = Vec::new();
        let mut dealt = history.start().hand_ids(self.player);
        for step in history.steps()[..history.cursor()].iter().rev() {
            match step {
                Step::Play { player, card } if *player == self.player => played.insert(0, *card),
                Step::Deal(hands) => {
                    dealt = &hands[self.player];
                    break;
                }
                _ => {}
            }
        }
        let round_of = |card| played.iter().position(|&other| other == card).map(|index| index + 1);
        dealt.iter().enumerate().map(|(place, &card)| Slot { place, card, played_in: round_of(card) }).collect()
    }

    /// Shows one card face up, and gives its widget if it can be played.
    fn card(
        &self,
        ui: &mut Ui,
        slot: Slot,
        height: f32,
        preview: &mut Option<Preview>,
        desk: &Desk,
    ) -> Option<Response> {
        let Self { scene, player, choosing } = *self;
        let game = scene.game;
        let colours = palette(ui);
        let card = game.card(slot.card);
        let index = game.hand_ids(player).iter().position(|&held| held == slot.card);
        let playable = index.is_some() && choosing.is_some();
        let is_down = game.round().card(player).is_some() && game.played_ids(player).last() == Some(&slot.card);
        let hinted = playable && choosing.and_then(|choosing| choosing.hint.answer()).map(|hint| hint.index) == index;
        let note = match slot.played_in {
            _ if is_down => ("Played".to_owned(), colours.player(player)),
            Some(round) => (format!("Played in round {round}"), colours.weak),
            None if index.is_none() => ("Discarded".to_owned(), colours.weak),
            None if hinted => ("Hint".to_owned(), colours.accent),
            None if playable && scene.is_blocked(player, card) => ("First step is blocked".to_owned(), colours.warning),
            None if playable => (format!("Key {}", slot.place + 1), colours.weak),
            None => (String::new(), colours.weak),
        };
        let opacity = if index.is_some() || is_down { 1.0 } else { 0.4 };
        let mut face = CardFace { card, note, colour: colours.player(player), opacity };
        // A new id each moment keeps the keyboard's focus from resting on a card that Enter would then play.
        let salt = (scene.table.history().cursor(), slot.place);
        let response = ui
            .push_id(salt, |ui| player_panel::card(ui, height, scene.name(player), &face, playable, is_down || hinted))
            .inner;
        // With the focus, a hinted card shows its preview and Enter plays it.
        if hinted && choosing.is_some_and(|choosing| choosing.is_hint_new) {
            response.request_focus();
        }
        let pointed_at = response.hovered() || (response.has_focus() && preview.is_none());
        if playable
            && pointed_at
            && desk.settings.preview
            && let Some(outcome) = index.and_then(|index| game.preview(index))
        {
            let (words, tone) = narration::outlook(&outcome, scene.setup().rules);
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(words.clone()));
            let colour = match tone {
                Tone::Good => colours.good,
                Tone::Plain => colours.text,
                Tone::Bad => colours.bad,
            };
            face.note = (words, colour);
            *preview = Some(outcome);
        }
        face.paint(ui, response.rect);
        playable.then_some(response)
    }
}
