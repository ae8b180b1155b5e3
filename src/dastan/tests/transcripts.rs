//! The log of one seeded game for each extension, so that any change in the rules or their wording shows as a diff.
//!
//! After a change that is meant, run the test with `UPDATE_TRANSCRIPTS=1` and read the diff.

use std::fs;

use strum::IntoEnumIterator;

use super::scene::*;
use crate::common::player::{ByPlayer, Headcount};
use crate::dastan::computer::duel;
use crate::dastan::files::{self, board_text};
use crate::play::strength::Strength;

fn transcript(extensions: Extensions) -> String {
    let choices = Choices { extensions, limit: Some(16), ..Choices::default() };
    let game = duel::play(choices, ByPlayer::same(Headcount::Two, Strength::Random), 100, 8).unwrap();
    let first_turn = game
        .history
        .steps()
        .iter()
        .take_while(|step| matches!(step, Step::Chance(_) | Step::Action(Action::PlaceMuraqib(_))));
    let start = *game.history.state_at(first_turn.count()).position();
    let log = crate::cli::dastan::replay(&files::write(&game)).unwrap().lines.join("\n");
    format!("{}Moves at the start: {}\n\n{log}\n", board_text::board(&start), start.count_moves())
}

#[test]
fn each_extension_plays_as_its_transcript_says() {
    let alone = Extension::iter().map(|extension| (extension.name(), Extensions::only(extension)));
    for (name, extensions) in
        alone.into_iter().chain([("classic", Extensions::empty()), ("everything", Extensions::all())])
    {
        let (path, now) = (in_tests(&format!("transcripts/{name}.txt")), transcript(extensions));
        if std::env::var_os("UPDATE_TRANSCRIPTS").is_some() {
            fs::write(&path, &now).unwrap();
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), now, "{name}");
    }
}
