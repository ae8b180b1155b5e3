//! Playing again, with another in the lead and the corners passed on.

use serde::Deserialize;

use super::files::record::{Record, Setup};
use crate::common::text::TextFile;
use crate::play::series::Series;
use crate::rules::{Player, Step};
use crate::store::format::Format;
use crate::store::safe_write;
use crate::store::storage::Storage;

/// The next game, with its robots placed. Its seed is the first from `seed` whose draw another player wins.
pub fn after(earlier: &Record, series: Series, seed: u64) -> Record {
    // With a deck of equal speeds, player 1 wins every draw.
    const TRIES: u64 = 64;
    let leader = earlier.history.state_at(1).first_player();
    let drawn = |step: u64| {
        let mut record = Record::new(Setup { seed: seed.wrapping_add(step), ..earlier.setup.clone() });
        if let Some(draw) = record.history.current().chance() {
            record.history.push(draw).expect("the rules take their own draw");
        }
        record
    };
    let swaps_lead = |record: &Record| record.history.current().first_player() != leader;
    let mut record = (0..TRIES).map(drawn).find(swaps_lead).unwrap_or_else(|| drawn(0));

    let racers = earlier.setup.racers().get();
    let placed = earlier.history.state_at(1 + racers);
    for player in record.history.current().round().order {
        // Three racers' corners are unequal, so each takes the next player's, and in time has had them all.
        if let Some(theirs) = placed.robot(Player::ALL[(player as usize + 1) % racers]) {
            // If the rules refuse it, the player is simply asked for a corner.
            let _ = record.history.push(Step::Place { player, corner: theirs.at(), facing: theirs.facing() });
        }
    }
    Record { series, ..record }
}

/// Earlier releases kept the score of one match in the settings. This writes it into its race's file on the shelf.
pub fn shelve_old_match(storage: &mut Storage) {
    const KEY: &str = "roborace-match";

    #[derive(Deserialize)]
    struct OldMatch {
        games: u8,
        /// Player 1's and player 2's, before the race with that seed.
        wins: (usize, usize),
        seed: u64,
    }

    let Some(OldMatch { games, wins, seed }) = storage.settings.game(KEY) else { return };
    let winners = [(Player::One, wins.0), (Player::Two, wins.1)];
    let winners = winners.into_iter().flat_map(|(player, wins)| std::iter::repeat_n(player, wins.min(games.into())));
    if let Some(series) = Series::after(games, winners.collect()).filter(|series| !series.is_lone_race()) {
        for entry in storage.shelf::<Record>().entries() {
            let Some(race) = TextFile::read(&entry.path).ok().and_then(|file| Record::read(&file).ok()) else {
                continue;
            };
            if race.setup.seed == seed {
                if safe_write::write(&entry.path, Record { series, ..race }.write()).is_err() {
                    // The score stays in the settings, and the next launch tries again.
                    return;
                }
                break;
            }
        }
    }
    storage.settings.forget_game(KEY);
}
