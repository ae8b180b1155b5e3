//! Results as one web page to post for the class. It has no script, and fetches nothing.
//!
//! The whole class sees it, so it never says who could not play, was retired or was late.

use maud::{Markup, html};
use strum::VariantArray;

use super::standings::{Played, Results, Standing};
use crate::common::grid::Square;
use crate::common::page::document;
use crate::common::words::count;
use crate::robogame::rules::{Match, Seat};

/// More columns than these would not fit on paper.
const MOST_COLUMNS: usize = 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Names {
    Shown,
    /// Students are called by their row.
    LeftOut,
}

struct Page<'a> {
    results: &'a Results,
    table: Vec<Standing>,
    names: Vec<String>,
}

pub fn write(results: &Results, naming: Names) -> String {
    let table = results.standings();
    let mut names = results.names.clone();
    for (row, standing) in (1..).zip(&table) {
        if naming == Names::LeftOut && !results.details[standing.robot].is_built_in {
            names[standing.robot] = format!("Robot {row}");
        }
    }
    let page = Page { results, table, names };
    let finalists = results.final_standings();
    let body = html! {
        p { (count(page.table.len(), "robot")) " played " (results.matches.len()) " matches." }
        p { "They are ranked by wins, then draws, then points, each for a match played." }
        @if let Some(unfinished) = results.unfinished() {
            p.warning { "Unfinished: " (unfinished) "." }
        }
        (page.standings(&page.table))
        @if !finalists.is_empty() {
            h2 { "The final" }
            (page.standings(&finalists))
        }
        (page.head_to_head())
        h2 { "Best and worst matches" }
        p { "The robot's own buildings are blue, and its rivals' are orange." }
        div.robots {
            @for standing in &page.table { (page.robot(standing)) }
        }
    };
    document("RoboGame results", &body)
}

impl Page<'_> {
    fn standings(&self, table: &[Standing]) -> Markup {
        html! {
            table.standings {
                thead { tr {
                    th { "Rank" } th.name { "Robot" }
                    @for title in ["Played", "Wins", "Draws", "Points"] { th { (title) } }
                } }
                @for row in table {
                    tr {
                        td { (row.rank) } td.name { bdi { (self.names[row.robot]) } }
                        @for figure in [row.wins.tries, row.wins.hits, row.draws, row.points] {
                            td { (figure) }
                        }
                    }
                }
            }
        }
    }

    fn head_to_head(&self) -> Markup {
        let has_opponents = self.results.details.iter().any(|details| details.is_opponent);
        let is_column = |(_, it): &(usize, &Standing)| !has_opponents || self.results.details[it.robot].is_opponent;
        let columns: Vec<(usize, &Standing)> = (1..).zip(&self.table).filter(is_column).collect();
        html! {
            h2 { "Head to head" }
            p { "How often the robot of the row outscored that of the column, and the reverse." }
            @for columns in columns.chunks(MOST_COLUMNS) {
                table.meetings {
                    thead { tr { th {} @for (number, column) in columns {
                        th { @if has_opponents { bdi { (self.names[column.robot]) } } @else { (number) } }
                    } } }
                    @for (number, row) in (1..).zip(&self.table) {
                        tr {
                            td.name { (number) ". " bdi { (self.names[row.robot]) } }
                            @for (_, column) in columns {
                                @let ours = row.against[column.robot];
                                @let theirs = column.against[row.robot];
                                td.ahead[ours.hits > theirs.hits].behind[ours.hits < theirs.hits] {
                                    @if ours.tries > 0 { (ours.hits) "–" (theirs.hits) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }

    fn robot(&self, standing: &Standing) -> Markup {
        html! {
            section {
                h3 { (standing.rank) ". " bdi { (self.names[standing.robot]) } }
                @for (title, played, seat) in self.results.best_and_worst(standing.robot) {
                    (self.figure(title, played, seat))
                }
            }
        }
    }

    fn figure(&self, title: &str, played: &Played, seat: usize) -> Markup {
        let record = played.read_replay();
        html! {
            figure {
                @if let Some(record) = record { (picture(record.latest(), Seat::VARIANTS[seat], &[])) }
                figcaption {
                    b { (title) ": " (played.scores[seat]) }
                    @for other in (0..played.robots.len()).filter(|&other| other != seat) {
                        ", to " (played.scores[other]) " for " bdi { (self.names[played.robots[other]]) }
                    }
                    ". " (played.city) "."
                }
            }
        }
    }
}

/// Who owned what at the end, with any `loops` drawn over it.
pub(super) fn picture(end: &Match, own: Seat, loops: &[Vec<Square>]) -> Markup {
    let city = end.city();
    let squares = |is_it: &dyn Fn(Option<Seat>) -> bool| -> String {
        let buildings = city.size().squares().filter(|&square| city.is_building(square) && is_it(end.owner(square)));
        buildings.map(|square| format!("M{} {}h0", square.column(), square.row())).collect()
    };
    html! {
        svg viewBox={ "0 0 " (city.size().columns + 1) " " (city.size().rows + 1) }
            role="img" aria-label="Who owned each building at the end" {
            path.free d=(squares(&|owner| owner.is_none())) {}
            path.theirs d=(squares(&|owner| owner.is_some_and(|owner| owner != own))) {}
            path.ours d=(squares(&|owner| owner == Some(own))) {}
            @for circuit in loops {
                polygon points={ @for square in circuit { (square.column()) "," (square.row()) " " } } {}
            }
        }
    }
}
