//! Two races that differ only in what a seat cannot see give that seat the same bytes.

use super::hall::record;
use crate::common::dice::Dice;
use crate::race::files::record::{Record, Setup};
use crate::race::guests::page::{self, Update, Visit};
use crate::race::guests::room::{Room, Status};
use crate::race::guests::secrets::Key;
use crate::race::guests::sight::Sight;
use crate::rules::{CardId, GameState, Hands, HouseRules, Phase, Player, Preset, Step};

fn any_step(game: &GameState, dice: &mut Dice) -> Option<Step> {
    let Some(&player) = dice.pick(&game.choosers()) else { return game.chance() };
    let mut hand = game.hand_ids(player).to_vec();
    dice.shuffle(&mut hand);
    Some(match game.phase() {
        Phase::Place(_) => {
            let corner = *dice.pick(&game.open_corners())?;
            Step::Place { player, corner, facing: game.board().facings_from(corner)[0] }
        }
        Phase::Program => Step::Program { player, cards: [hand[0], hand[1], hand[2]] },
        _ => Step::Play { player, card: hand[0] },
    })
}

/// The same race from another seed. Whatever the viewer has never seen is shuffled, and so are the secret programs.
fn twin(race: &Record, viewer: Option<Player>, dice: &mut Dice) -> Record {
    let game = race.history.current();
    let steps = race.history.steps();
    let last_deal = steps.iter().rposition(|step| matches!(step, Step::Deal(_))).unwrap_or(0);
    let is_secret =
        |number: usize, step: &Step| number > last_deal && game.phase() == Phase::Program && step.player() != viewer;
    let mut seen: Vec<CardId> = Vec::new();
    for (number, step) in steps.iter().enumerate() {
        match step {
            Step::Draw(cards) => seen.extend(cards.iter()),
            Step::Deal(hands) if race.setup.rules.hands == Hands::Open => seen.extend(hands.iter().flatten()),
            Step::Deal(hands) => seen.extend(viewer.iter().flat_map(|&viewer| &hands[viewer])),
            _ if is_secret(number, step) => {}
            _ => seen.extend(step.cards()),
        }
    }
    let unseen: Vec<CardId> =
        (0..game.deck().cards().len() as u16).map(CardId).filter(|card| !seen.contains(card)).collect();
    let mut shuffled = unseen.clone();
    dice.shuffle(&mut shuffled);
    let swap = |card: CardId| unseen.iter().position(|&other| other == card).map_or(card, |place| shuffled[place]);

    let mut twin = Record::new(Setup { seed: dice.seed(), ..race.setup.clone() });
    for (number, step) in steps.iter().enumerate() {
        let step = match step {
            Step::Deal(hands) => Step::Deal(hands.clone().map(|hand| hand.into_iter().map(swap).collect())),
            &Step::Program { player, cards: [a, b, c] } if is_secret(number, step) => {
                Step::Program { player, cards: [c, a, b].map(swap) }
            }
            _ => step.clone(),
        };
        twin.history.push(step).unwrap();
    }
    twin
}

/// The page, and the update for a page that is three steps behind.
fn bytes(race: &Record, viewer: Option<Player>) -> String {
    let mut behind = race.clone();
    behind.history.seek(race.history.cursor().saturating_sub(3));
    behind.history.drop_future();
    let mut room = Room::new(Sight::of(race, 0, None));
    room.status = Status::Playing;
    let keys = race.setup.seats.each_ref().map(|_| Key::fresh());
    for seat in keys.players() {
        room.join(keys[seat], room.code(), "", Some(seat));
    }
    let visit = Visit::new(&room, viewer.map_or_else(Key::fresh, |seat| keys[seat]), room.code());
    let update = serde_json::to_string(&Update::of(&visit, Some(Sight::of(&behind, 0, None).moment))).unwrap();
    (page::whole(&visit) + &update).replace(&room.code().to_string(), "code")
}

#[test]
fn what_a_seat_cannot_see_changes_no_byte_that_it_is_sent() {
    let hidden = HouseRules { hands: Hands::Hidden, ..Preset::Rally.rules() };
    let open_party = HouseRules { hands: Hands::Open, ..HouseRules::party() };
    let mut dice = Dice::new(25, "secrets", 0);
    for rules in [HouseRules::party(), hidden, open_party, HouseRules::default()] {
        for players in ["guest,guest", "guest,guest,guest", "guest,guest,guest,guest"] {
            let mut race = record(players, rules, dice.seed());
            let mut times_told_apart = 0;
            while race.history.cursor() < 30
                && let Some(step) = any_step(race.history.current(), &mut dice)
            {
                race.history.push(step).unwrap();
                let viewer =
                    Player::ALL[..race.setup.racers().get()].get(dice.below(race.setup.racers().get() + 1)).copied();
                let twin = twin(&race, viewer, &mut dice);
                assert_eq!(race.history.current().seen_by(viewer), twin.history.current().seen_by(viewer));
                assert_eq!(bytes(&race, viewer), bytes(&twin, viewer));
                times_told_apart += usize::from(bytes(&race, Some(Player::One)) != bytes(&twin, Some(Player::One)));
            }
            assert!(rules.hands == Hands::Open || times_told_apart > 0, "the twins must differ for somebody");
        }
    }
}
