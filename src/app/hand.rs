//! A player's panel during a race.

use egui::{Button, Key, Ui, vec2};

use super::Race;
use crate::race::narration::{self, Tone};
use crate::race::view::card_face::CardFace;
use crate::race::view::player_panel;
use crate::rules::{CardId, Phase, Player, Preview, Step};
use crate::widgets::controls::{self, primary_button};
use crate::widgets::desk::Desk;
use crate::widgets::theme::palette;

pub(super) const NUMBER_KEYS: [Key; 5] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];

/// What was done in a panel this frame.
#[derive(Default)]
pub(super) struct PanelInput {
    pub step: Option<Step>,
    pub preview: Option<Preview>,
}

/// One of the places in which a turn's cards stay, played or not, so that none moves under the pointer.
#[derive(Clone, Copy)]
struct Slot {
    card: CardId,
    /// The round, from 1, in which it was played.
    played_in: Option<usize>,
}

impl Race {
    pub(super) fn player_panel(&mut self, ui: &mut Ui, player: Player, desk: &Desk) -> PanelInput {
        player_panel::header(ui, player, self.name(player), &self.player_status(player));
        let starting = i32::from(self.record.setup.rules.health);
        let full = self.record.history.start().robot(player).map_or(starting, |robot| robot.health().max(starting));
        player_panel::hearts(ui, self.name(player), self.animation.health(player).unwrap_or(full), full);
        if self.game.turn() == 0 {
            return PanelInput { step: self.placing_panel(ui, player), preview: None };
        }
        let mut input = PanelInput::default();
        let height = player_panel::card_height(ui, 32.0);
        let slots = self.slots(player);
        let mut playable = Vec::new();
        for (place, &slot) in slots.iter().enumerate() {
            if slot.played_in.is_none() && !self.shows_hand(player) {
                player_panel::face_down_card(ui, height, self.name(player), player);
            } else {
                playable.extend(self.card(ui, player, (place, slot), height, desk, &mut input));
            }
        }
        if self.chooser() == Some(player) {
            enter_with_arrows(ui, &playable);
            self.panel_button(ui, player, desk);
        }
        input
    }

    fn player_status(&self, player: Player) -> String {
        let mut parts = Vec::new();
        if self.game.phase() != Phase::Draw {
            parts.push(if self.game.first_player() == player { "First" } else { "Second" }.to_owned());
        }
        match (self.record.setup.seats[player].computer, self.game.robot(player)) {
            (Some(level), _) => parts.push(format!("{level} level")),
            (None, Some(robot)) if robot.has_fallen() => parts.push("fallen".into()),
            (None, Some(robot)) => parts.push(format!("facing {}", robot.facing())),
            (None, None) => {}
        }
        parts.join(" · ")
    }

    /// The player's cards for this turn, in the order dealt.
    fn slots(&self, owner: Player) -> Vec<Slot> {
        let steps = &self.record.history.steps()[..self.record.history.cursor()];
        let mut played = Vec::new();
        let mut dealt = self.record.history.start().hand_ids(owner);
        for step in steps.iter().rev() {
            match step {
                Step::Play { player, card } if *player == owner => played.insert(0, *card),
                Step::Deal(hands) => {
                    dealt = &hands[owner];
                    break;
                }
                _ => {}
            }
        }
        let slot =
            |&card| Slot { card, played_in: played.iter().position(|&other| other == card).map(|index| index + 1) };
        dealt.iter().map(slot).collect()
    }

    /// Shows one card face up, and gives its widget if it can be played.
    fn card(
        &self,
        ui: &mut Ui,
        player: Player,
        (place, slot): (usize, Slot),
        height: f32,
        desk: &Desk,
        input: &mut PanelInput,
    ) -> Option<egui::Response> {
        let (colours, card) = (palette(ui), self.game.card(slot.card));
        let index = self.game.hand_ids(player).iter().position(|&held| held == slot.card);
        let playable = index.is_some() && self.chooser() == Some(player);
        let is_down =
            self.game.round().card(player).is_some() && self.game.played_ids(player).last() == Some(&slot.card);
        let hinted = playable && self.thinking.hint.as_ref().map(|hint| hint.index) == index;
        let note = match slot.played_in {
            _ if is_down => ("Played".to_owned(), colours.player(player)),
            Some(round) => (format!("Played in round {round}"), colours.weak),
            None if index.is_none() => ("Discarded".to_owned(), colours.weak),
            None if hinted => ("Hint".to_owned(), colours.accent),
            None if playable && self.is_blocked(player, card) => ("First step is blocked".to_owned(), colours.warning),
            None if playable => (format!("Key {}", place + 1), colours.weak),
            None => (String::new(), colours.weak),
        };
        let opacity = if index.is_some() || is_down { 1.0 } else { 0.4 };
        let mut face = CardFace { card, note, colour: colours.player(player), opacity };
        // A new id each moment keeps the keyboard's focus from resting on a card that Enter would then play.
        let salt = (self.record.history.cursor(), place);
        let response = ui
            .push_id(salt, |ui| player_panel::card(ui, height, self.name(player), &face, playable, is_down || hinted))
            .inner;

        // With the focus, a hinted card shows its preview and Enter plays it.
        if hinted && self.thinking.hint_is_new {
            response.request_focus();
        }
        let pointed_at = response.hovered() || (response.has_focus() && input.preview.is_none());
        if let Some(preview) =
            index.filter(|_| playable && pointed_at && desk.settings.preview).and_then(|i| self.game.preview(i))
        {
            let (words, tone) = narration::outlook(&preview, self.record.setup.rules);
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(words.clone()));
            let colour = match tone {
                Tone::Good => colours.good,
                Tone::Plain => colours.text,
                Tone::Bad => colours.bad,
            };
            face.note = (words, colour);
            input.preview = Some(preview);
        }
        face.paint(ui, response.rect);
        let keyed = NUMBER_KEYS.get(place).is_some_and(|&key| controls::pressed(ui, key));
        if playable && (response.clicked() || keyed) {
            input.step = Some(Step::Play { player, card: slot.card });
        }
        playable.then_some(response)
    }

    /// Under the cards: the button that shows a hidden hand, or Hint.
    fn panel_button(&mut self, ui: &mut Ui, player: Player, desk: &Desk) {
        let size = vec2(ui.available_width(), 30.0);
        if !self.shows_hand(player) {
            let clicked = primary_button(ui, "Show my cards", size).clicked();
            let entered = controls::nothing_focused(ui) && controls::pressed(ui, Key::Enter);
            if (clicked || entered) && self.hears(ui.ctx().time()) {
                self.holder = Some(player);
                ui.ctx().request_repaint();
            }
        } else if ui.push_id("hint", |ui| ui.add_sized(size, Button::new("Hint"))).inner.clicked()
            || controls::pressed(ui, Key::H)
        {
            let other = self.name(player.other()).to_owned();
            self.thinking.ask_hint(&self.game, player, &other, desk);
        }
    }
}

/// While nothing has the focus, an arrow key gives it to the first or last of these; egui moves it on from there.
pub(super) fn enter_with_arrows(ui: &Ui, choices: &[egui::Response]) {
    for (key, choice) in [(Key::ArrowDown, choices.first()), (Key::ArrowUp, choices.last())] {
        if let Some(choice) = choice.filter(|_| controls::nothing_focused(ui) && controls::pressed(ui, key)) {
            choice.request_focus();
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            ui.ctx().request_repaint();
        }
    }
}
