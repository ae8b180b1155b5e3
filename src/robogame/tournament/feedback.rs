//! A private page for each entry, all in one zip. A page names no classmate, and gives nobody else's mark or code.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::io::{self, Cursor, Write};

use maud::{Markup, html};
use rayon::prelude::*;
use strum::VariantArray;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::page::picture;
use super::standings::{Details, Played, Rejected, Results, Slips, Standing};
use crate::common::grid::Square;
use crate::common::page::document;
use crate::common::stats::Share;
use crate::common::words::{capitalised, count, list, ordinal};
use crate::robogame::narration::points;
use crate::robogame::programs::mending;
use crate::robogame::record::Record;
use crate::robogame::rules::{Event, Seat};
use crate::store::shelf::file_title;

const MOST_LOOPS_DRAWN: usize = 3;
const MOST_RETIREMENTS_TOLD: usize = 3;
const LOG_LINES: usize = 30;

/// `None` if the tournament is unfinished, or has no student in it.
pub fn zipped(results: &Results) -> io::Result<Option<Vec<u8>>> {
    if results.unfinished().is_some() {
        return Ok(None);
    }
    let mut table = results.standings();
    table.retain(|row| results.details[row.robot].is_a_students());
    let page = |standing: &Standing| {
        (
            &results.names[standing.robot],
            &results.details[standing.robot],
            Feedback { results, table: &table, standing }.page(),
        )
    };
    let mut pages: Vec<_> = table.par_iter().map(page).collect();
    pages.extend(results.rejected.iter().map(|robot| (&robot.name, &robot.details, not_entered(robot))));
    // In the order of the standings, the zip's own list would give the places away.
    pages.sort_by_key(|&(name, ..)| name);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let mut taken = HashSet::new();
    for (name, details, body) in &pages {
        let stem = file_stem(name, details);
        let mut names =
            (1..).map(|number| if number == 1 { format!("{stem}.html") } else { format!("{stem} {number}.html") });
        let file = names.find(|file| taken.insert(file.to_lowercase())).unwrap_or_default();
        writer.start_file(file, SimpleFileOptions::default())?;
        writer.write_all(document(&format!("RoboGame feedback for {name}"), body).as_bytes())?;
    }
    let zip = writer.finish()?.into_inner();
    Ok((!pages.is_empty()).then_some(zip))
}

fn file_stem(name: &str, details: &Details) -> String {
    let ids: Vec<&str> = details.members.iter().filter_map(|member| member.id.as_deref()).collect();
    if ids.is_empty() { file_title(name) } else { format!("{} ({})", file_title(name), file_title(&ids.join(", "))) }
}

fn not_entered(robot: &Rejected) -> Markup {
    html! {
        p.warning { "Your robot could not play, so it has no mark yet." }
        h2 { "Why" }
        pre { (capitalised(&robot.why)) }
        h2 { "How to mend it" }
        p { (mending::advice(&robot.why)) }
        p {
            "Before you hand in again, choose your robot under New match in RoboRace, and click “Check and hand in”. "
            "It makes the same check as your teacher's computer, and writes the zip to upload."
        }
    }
}

struct Feedback<'a> {
    results: &'a Results,
    /// The students' entries.
    table: &'a [Standing],
    standing: &'a Standing,
}

impl Feedback<'_> {
    fn matches(&self) -> impl Iterator<Item = (&Played, usize)> {
        self.results.matches_of(self.standing.robot)
    }

    fn page(&self) -> Markup {
        html! {
            (self.mark())
            (self.by_city())
            (self.against_built_in_robots())
            (self.best_and_worst())
            (self.slips())
            (self.retirements())
        }
    }

    fn mark(&self) -> Markup {
        let tally = self.standing.tally();
        let out_of = self.results.out_of;
        let place = 1 + self.table.iter().filter(|other| other.rank < self.standing.rank).count();
        let is_shared = self.table.iter().filter(|other| other.rank == self.standing.rank).count() > 1;
        let seats = self.matches().next().map_or(0, |(played, _)| played.robots.len());
        let in_final = self.results.final_standings().into_iter().find(|row| row.robot == self.standing.robot);
        html! {
            p.mark { "Mark: " b { (tally.mark(out_of)) } " out of " (out_of) }
            p {
                "That is " (out_of) " × (" (count(tally.wins as usize, "win")) " + half of "
                (count(tally.draws as usize, "draw")) ") ÷ " (tally.played) " matches. A draw is a shared first place."
                @if seats > 2 { " Each match had " (seats) " robots, so an average robot wins 1 in " (seats) "." }
            }
            p {
                "Place: " b { (place) } " of " (self.table.len()) @if is_shared { ", shared" } "."
                @if let Some(row) = in_final { " You reached the final, which counts for no mark, and came " (ordinal(row.rank)) " there." }
            }
        }
    }

    fn by_city(&self) -> Markup {
        let mut cities: BTreeMap<&str, Vec<(&Played, usize)>> = BTreeMap::new();
        for (played, seat) in self.matches() {
            cities.entry(&played.city).or_default().push((played, seat));
        }
        let mean = |matches: &[(&Played, usize)], score: fn(&Played, usize) -> i64| {
            (matches.iter().map(|&(played, seat)| score(played, seat)).sum::<i64>() as f64 / matches.len() as f64)
                .round()
        };
        html! {
            table {
                thead { tr { th.name { "City" } th { "Played" } th { "Won" } th { "Your mean score" } th { "The best rival's" } } }
                @for (city, matches) in &cities {
                    tr {
                        td.name { (city) }
                        td { (matches.len()) }
                        td { (matches.iter().filter(|(played, seat)| played.lead(*seat) > 0).count()) }
                        td { (mean(matches, |played, seat| played.scores[seat].into())) }
                        td { (mean(matches, |played, seat| i64::from(played.scores[seat]) - played.lead(seat))) }
                    }
                }
            }
        }
    }

    fn against_built_in_robots(&self) -> Markup {
        let is_met = |&(robot, share): &(usize, &Share)| self.results.details[robot].is_built_in && share.tries > 0;
        let met: Vec<_> = self.standing.against.iter().enumerate().filter(is_met).collect();
        html! {
            @if !met.is_empty() {
                h2 { "Against the built-in robots" }
                @for (robot, share) in met {
                    p { "You outscored " b { (self.results.names[robot]) } " in " (share.hits) " of " (share.tries) " matches." }
                }
            }
        }
    }

    fn best_and_worst(&self) -> Markup {
        html! {
            h2 { "Your best and worst match" }
            p { "They are judged by how far you were ahead or behind." }
            p { "Your buildings are blue squares, and your rivals' are orange dots. A red dashed line is a loop of yours that was denied." }
            div.pictures {
                @for (title, played, seat) in self.results.best_and_worst(self.standing.robot) {
                    (figure(title, played, seat))
                }
            }
        }
    }

    fn slips(&self) -> Markup {
        let total = |of: fn(Slips) -> u64| self.matches().map(|(played, seat)| of(played.slips[seat])).sum::<u64>();
        let denied = total(|slips| slips.denied_loops);
        let illegal = total(|slips| slips.illegal_moves);
        let moves: u64 = self.matches().map(|(played, _)| u64::from(played.ticks)).sum();
        html! {
            h2 { "Denied loops and illegal moves" }
            @if denied == 0 {
                p { "None of your loops was denied." }
            } @else {
                p {
                    b { (count(denied as usize, "loop")) } " of yours held a rival's building, and so took nothing. "
                    "Look at who owns the buildings that you pass, and make smaller loops where a rival has been."
                }
            }
            @if illegal == 0 {
                p { "You made no illegal move." }
            } @else {
                p {
                    b { (count(illegal as usize, "move")) } " of " (moves) " tried to step into a building, a robot or the outer wall. "
                    "Each was a wasted tick. Read the front sensor before each step, and turn if the way is blocked."
                }
            }
        }
    }

    fn retirements(&self) -> Markup {
        let mut causes: BTreeMap<&str, Vec<(&Played, usize, u32)>> = BTreeMap::new();
        for (played, seat) in self.matches() {
            if let Some(retired) = &played.retirements[seat] {
                causes.entry(&retired.why).or_default().push((played, seat, retired.tick));
            }
        }
        let mut causes: Vec<_> = causes.into_iter().collect();
        causes.sort_by_key(|(_, matches)| Reverse(matches.len()));
        html! {
            @if !causes.is_empty() {
                h2 { "Why your robot was retired" }
                p {
                    "It was retired in " (self.standing.retirements) " of " (self.standing.wins.tries) " matches. "
                    "A retired robot keeps its points, and makes no more moves."
                }
                @for (why, matches) in causes.iter().take(MOST_RETIREMENTS_TOLD) {
                    @let (played, seat, tick) = matches[0];
                    p { b { "In " (matches.len()) " of them, it " (why) "." } " One was on " (played.city) ", seed " (played.seed) ", at tick " (tick) "." }
                    (log(played, seat))
                }
            }
        }
    }
}

fn figure(title: &str, played: &Played, index: usize) -> Markup {
    let seat = Seat::VARIANTS[index];
    let others: Vec<String> = (0..played.scores.len())
        .filter(|&other| other != index)
        .map(|other| played.scores[other].to_string())
        .collect();
    html! {
        figure {
            @if let Some(record) = played.read_replay() {
                (picture(record.latest(), seat, &costliest_denied_loops(&record, seat)))
            }
            figcaption {
                b { (title) ": " (points(played.scores[index])) } ", against " (list(&others)) ". "
                (played.city) ", seed " (played.seed) ", from seat " (index + 1) "."
            }
        }
    }
}

fn costliest_denied_loops(record: &Record, seat: Seat) -> Vec<Vec<Square>> {
    let mut loops = Vec::new();
    for (index, event) in record.events() {
        if let Event::Denied { circuit, points_missed: points @ 1.., .. } = event
            && record.turn_of(index).1 == seat
        {
            loops.push((points, circuit));
        }
    }
    loops.sort_by_key(|&(points, _)| Reverse(points));
    loops.into_iter().take(MOST_LOOPS_DRAWN).map(|(_, circuit)| circuit).collect()
}

fn log(played: &Played, seat: usize) -> Markup {
    let lines = played.read_replay().map(|record| record.robots()[seat].log.clone()).unwrap_or_default();
    html! {
        @if !lines.is_empty() {
            p { "Its log ends:" }
            pre { @for line in &lines[lines.len().saturating_sub(LOG_LINES)..] { (line.text) "\n" } }
        }
    }
}
