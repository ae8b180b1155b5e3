//! A player's cards for this turn, each with what it would bring.

use egui::{Id, Response, Ui};

use super::choosing::{Choosing, Pointed, Touch};
use super::scene::Scene;
use crate::race::forecast::Outlook;
use crate::race::look::Badge;
use crate::race::view::card_slots;
use crate::race::view::hand_card::{CardState, HandCard};
use crate::rules::{CardId, Player, Step};
use crate::store::settings::Settings;
use crate::widgets::keyboard::{enter_with_arrows, number_press};

/// One of the places in which a turn's cards stay, played or not, so that none moves under the pointer.
#[derive(Clone, Copy)]
struct Slot {
    place: usize,
    card: CardId,
    /// Its place among the cards that are still held.
    index: Option<usize>,
    /// The round, from 1, in which it was played.
    played_in: Option<usize>,
}

pub struct Hand<'a> {
    pub scene: Scene<'a>,
    pub player: Player,
    /// Whoever is choosing a card, which may be another player.
    pub choosing: Option<&'a Choosing>,
    pub settings: &'a Settings,
}

impl Hand<'_> {
    pub fn show(&self, ui: &mut Ui) -> Touch {
        let slots = self.slots();
        let mut touch = Touch::default();
        let mut playable = Vec::new();
        for (&slot, rect) in slots.iter().zip(card_slots::slots(ui.max_rect(), slots.len())) {
            let caption = self.caption(slot);
            let face = HandCard {
                caption: &caption,
                dealt: self.scene.acting.animation.dealt(slot.place, slots.len()),
                calm: self.settings.reduced_motion,
                ..self.face(slot)
            };
            // A new id each moment keeps the keyboard's focus from resting on a card that Enter would then play.
            // Another's program may come at any moment, though, and must not disturb this one.
            let moment = if self.is_programming() {
                self.scene.game.turn() as usize
            } else {
                self.scene.table.history().cursor()
            };
            let id = Id::unique("hand").with((self.player, moment, slot.place));
            let response = face.show(ui, rect, id);
            if face.can_hurt && response.hovered() {
                touch.hovered = Some(Pointed::Theirs(self.player, face.card));
            }
            if face.state == CardState::Playable {
                self.read_input(ui, slot, &response, &mut touch);
                playable.push(response);
            }
        }
        enter_with_arrows(ui, &playable);
        touch
    }

    fn read_input(&self, ui: &Ui, slot: Slot, card: &Response, touch: &mut Touch) {
        if card.hovered() {
            touch.hovered = slot.index.map(Pointed::Own);
        }
        if card.has_focus() {
            touch.focused = slot.index.map(Pointed::Own);
        }
        // With the focus, a hinted card is played by Enter.
        if self.is_hinted(slot) && self.choosing.is_some_and(|choosing| choosing.is_hint_new) {
            card.request_focus();
        }
        let keyed = number_press(ui, slot.place + 1);
        let with_shift = keyed.map_or_else(|| ui.input(|input| input.modifiers.shift), |press| press.with_shift);
        let is_chosen = card.clicked() || keyed.is_some();
        if self.is_programming() {
            card.dnd_set_drag_payload(slot.card);
            // The tail of a double click would take the card out again.
            if (is_chosen && !card.double_clicked()) || card.secondary_clicked() {
                touch.planned = Some(slot.card);
            }
        } else if is_chosen && !with_shift {
            touch.played = Some(slot.card);
        } else if (is_chosen || card.secondary_clicked()) && self.settings.shows_help {
            touch.planned = Some(slot.card);
        }
    }

    fn is_programming(&self) -> bool {
        self.scene.setup().rules.has_programs()
    }

    /// The person who is choosing, if they are looking and want help.
    fn helped(&self) -> Option<&Choosing> {
        self.choosing.filter(|choosing| self.settings.shows_help && choosing.sees_hand(self.scene))
    }

    fn outlook(&self, slot: Slot) -> Option<&Outlook> {
        let choosing = self.helped().filter(|choosing| choosing.player == self.player)?;
        // A card of a program says in its slot what it does.
        if self.is_programming() && choosing.plan.step_of(slot.card).is_some() {
            None
        } else {
            choosing.outlook(slot.index?)
        }
    }

    /// What the card can do to whoever is choosing, completing "It can …".
    fn threat(&self, slot: Slot) -> Option<&'static str> {
        let is_live = matches!(self.state(slot), CardState::Held | CardState::Chosen);
        let victim = self.helped().filter(|choosing| choosing.player != self.player && is_live)?;
        Some(victim.threat(self.player, self.scene.game.card(slot.card))?.deed)
    }

    fn is_hinted(&self, slot: Slot) -> bool {
        let hint = self.helped().filter(|choosing| choosing.player == self.player).and_then(|it| it.hint.latest());
        hint.is_some_and(|hint| slot.index.is_some_and(|index| hint.cards.contains(&index)))
            || self.scene.mistake.is_some_and(|it| it.better.ids.contains(&slot.card))
    }

    fn state(&self, slot: Slot) -> CardState {
        let game = self.scene.game;
        let own_choice = self.choosing.filter(|choosing| choosing.player == self.player);
        let is_seen = own_choice.map_or(self.scene.is_on_show(self.player), |choosing| choosing.sees_hand(self.scene));
        if game.round().card(self.player).is_some() && game.played_ids(self.player).last() == Some(&slot.card) {
            CardState::Chosen
        } else if slot.played_in.is_none() && !is_seen {
            CardState::FaceDown
        } else if slot.index.is_none() {
            CardState::Dimmed
        } else if own_choice.is_some() {
            CardState::Playable
        } else {
            CardState::Held
        }
    }

    fn face(&self, slot: Slot) -> HandCard<'_> {
        let state = self.state(slot);
        let planner = self.choosing.filter(|choosing| choosing.player == self.player);
        let plan = planner.and_then(|choosing| choosing.plan.step_of(slot.card));
        let is_committed = self.scene.has_no_secrets(self.player)
            && self.scene.game.program(self.player).is_some_and(|it| it.contains(&slot.card));
        let is_mistaken =
            self.scene.mistake.is_some_and(|mistake| !self.is_programming() && mistake.played.ids.contains(&slot.card));
        HandCard {
            state,
            key: (state == CardState::Playable).then_some(slot.place + 1),
            badge: self.outlook(slot).and_then(Badge::of).or(is_mistaken.then_some(Badge::Warning)),
            plan,
            can_hurt: self.threat(slot).is_some(),
            is_hinted: self.is_hinted(slot),
            can_drag: self.is_programming(),
            is_taken: self.is_programming() && state != CardState::FaceDown && (plan.is_some() || is_committed),
            ..HandCard::new(self.scene.game.card(slot.card), self.player, self.scene.name(self.player))
        }
    }

    fn caption(&self, slot: Slot) -> String {
        if let Some(mistake) = self.scene.mistake {
            let role = |word: &str, cards: &[CardId]| {
                let place = cards.iter().position(|&card| card == slot.card)?;
                Some(if self.is_programming() { format!("{word} {}", place + 1) } else { word.to_owned() })
            };
            let roles: Vec<String> = [role("Played", &mistake.played.ids), role("Better", &mistake.better.ids)]
                .into_iter()
                .flatten()
                .collect();
            if !roles.is_empty() {
                return roles.join("\n");
            }
        }
        if let Some(outlook) = self.outlook(slot) {
            return outlook.caption();
        }
        if let Some(deed) = self.threat(slot) {
            return format!("Can {deed}");
        }
        match (self.state(slot), slot.played_in) {
            (CardState::Chosen, _) => "Played".to_owned(),
            (CardState::Dimmed, Some(round)) => format!("Round {round}"),
            (CardState::Dimmed, None) => "Discarded".to_owned(),
            _ => String::new(),
        }
    }

    /// The player's cards for this turn, in the order dealt.
    fn slots(&self) -> Vec<Slot> {
        let history = self.scene.table.history();
        let held = self.scene.game.hand_ids(self.player);
        let mut played = Vec::new();
        let mut dealt = history.start().hand_ids(self.player);
        for step in history.steps()[..history.cursor()].iter().rev() {
            match step {
                Step::Play { player, card } if *player == self.player => played.insert(0, *card),
                Step::Program { player, cards } if *player == self.player => {
                    played.extend(cards.iter().filter(|card| !held.contains(card)))
                }
                Step::Deal(hands) => {
                    dealt = &hands[self.player];
                    break;
                }
                _ => {}
            }
        }
        let place_in = |cards: &[CardId], card| cards.iter().position(|&other| other == card);
        let slot = |(place, &card)| Slot {
            place,
            card,
            index: place_in(held, card),
            played_in: place_in(&played, card).map(|index| index + 1),
        };
        dealt.iter().enumerate().map(slot).collect()
    }
}
