//! `duel`: two to four computer levels against each other.

use std::io::Write;

use serde_json::json;

use super::inputs::Course;
use super::support::{DuelOptions, Failure, print_json};
use crate::common::stats::Share;
use crate::common::words::count;
use crate::play::duel::Played;
use crate::race::computer::Brain;
use crate::race::computer::duel::{Corners, Racing, Tally};
use crate::race::files::save;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    duel: DuelOptions,
    #[command(flatten)]
    course: Course,
}

pub fn run(Options { duel, course }: &Options, out: &mut dyn Write) -> Result<(), Failure> {
    let setup = course.setup(duel.players.count(), duel.batch.seed())?;
    let brain = Brain::new(&setup.start());
    let racing = Racing::new(&setup, &brain, Corners::Chosen, Tally::default());

    let Played { score, contest } =
        duel.play(&racing, &course.files(), |number| format!("game-{number:04}.json"), save::write)?;
    let tally = contest.counter;
    if duel.json {
        let summary = json!({
            "games": score.games,
            "wins": score.wins,
            "unfinished": score.undecided(),
            "by_destination": tally.by_destination,
            "rounds": tally.rounds,
            "contact": tally.contact,
            "contact_rounds": tally.contact_rounds,
            "reboots": tally.reboots,
            "seed": setup.seed,
        });
        return print_json(out, &summary);
    }
    let games = count(score.games as usize, "game");
    writeln!(out, "{games} on {}, {} rules, seed {}\n", setup.map.name, course.rules.preset, setup.seed)?;
    writeln!(out, "{:<16}{:>7}  share (95% interval)", "", "games")?;
    let wins = score.wins.players().map(|player| (format!("{} won", duel.players[player]), score.wins[player]));
    let rows = [
        ("unfinished".into(), score.undecided()),
        ("ended at a flag".into(), tally.by_destination),
        ("had contact".into(), tally.contact),
    ];
    for (name, games) in wins.chain(rows) {
        writeln!(out, "{name:<16}{games:>7}  {}", Share::new(games, score.games))?;
    }
    writeln!(out, "\n{}", averages(score.games, tally.rounds, tally.contact_rounds, tally.reboots))?;
    Ok(())
}

/// The totals of many games, as figures for one game.
pub(super) fn averages(games: u64, rounds: u64, contact_rounds: u64, reboots: u64) -> String {
    let mean = |total: u64| total as f64 / games as f64;
    let line = format!("{:.1} rounds a game, {:.1} of them with contact", mean(rounds), mean(contact_rounds));
    if reboots == 0 { line } else { format!("{line}; {:.1} reboots a game", mean(reboots)) }
}
