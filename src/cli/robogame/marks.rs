//! `robogame marks`: a gradebook written again with a tournament's marks, after a list of all that needs a look.

use std::io::Write;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::options::bad_input;
use crate::cli::support::{Failure, print_json, warn};
use crate::common::words::{count, list, quoted};
use crate::robogame::tournament::gradebook::{Column, Gradebook};
use crate::robogame::tournament::marking::{Marking, Pairing, Report, Student, first_sentence};
use crate::robogame::tournament::{Folder, OutOf};
use crate::store::safe_write;

#[derive(clap::Args)]
pub struct Arguments {
    /// A finished tournament's folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The CSV file that the platform exports. It is never changed
    #[arg(long, value_name = "FILE")]
    gradebook: PathBuf,
    /// The file to write, and then to import
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The heading of the column to fill. If there is none, it is added at the end
    #[arg(long, value_name = "NAME")]
    column: String,
    /// The mark for winning every match [default: what the gradebook says the column is out of, or else 100]
    #[arg(long, value_name = "N")]
    out_of: Option<OutOf>,
    /// Confirm the students who are matched only by name
    #[arg(long)]
    accept_names: bool,
    /// Give an entry's mark to a row, such as a partner's who did not hand in; each by name or id. Repeat it for more
    #[arg(long, value_name = "ROW=ENTRY", value_parser = pair)]
    give: Vec<(String, String)>,
    /// List what would be written, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Print the lists as JSON
    #[arg(long)]
    json: bool,
}

fn pair(typed: &str) -> Result<(String, String), &'static str> {
    let (row, entry) = typed.split_once('=').ok_or("write the row, then =, and then the entry")?;
    Ok((row.to_owned(), entry.to_owned()))
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let folder = Folder::at(&arguments.folder);
    let in_book = |error| bad_input(format!("{}: {error}", arguments.gradebook.display()));
    safe_write::check_output(&arguments.out, folder.own_files().iter().chain([&arguments.gradebook]))?;
    let (_, mut results) = folder.results().map_err(bad_input)?;
    let mut marking =
        Marking::new(&results, Gradebook::open(&arguments.gradebook).map_err(in_book)?).map_err(bad_input)?;
    for (row, entry) in &arguments.give {
        marking.give(row, entry).map_err(bad_input)?;
    }
    if arguments.accept_names {
        marking.confirm_every_name();
    }
    let column = marking.column(&arguments.column).map_err(in_book)?;
    let out_of = arguments.out_of.or(marking.points_possible(&column)).unwrap_or_default();
    let marked = marking.write(&column, out_of).map_err(in_book)?;
    let report = marking.report(&column, out_of);
    if results.timeouts() > 0 {
        warn(format_args!(
            "a robot ran out of time in {} of the matches; --retry-timeouts plays them again",
            results.timeouts()
        ));
    }
    if arguments.json {
        print_json(out, &as_json(&report, &marking.book, &column, out_of))?;
    } else {
        print_lists(&report, &marking.book, out)?;
    }
    if arguments.dry_run {
        return Ok(());
    }
    if !report.to_confirm.is_empty() {
        return Err(bad_input(
            "nothing is written, since some students are matched only by name; if those are right, add --accept-names",
        ));
    }
    if report.marked.is_empty() {
        return Err(bad_input(
            "nothing is written, since no student who played matches a row; is this the class's gradebook?",
        ));
    }
    safe_write::write(&arguments.out, marked)?;
    if let Err(why) = folder.mark_out_of(out_of, &mut results) {
        warn(format_args!("warning: the feedback may give other marks: {why}"));
    }
    if !arguments.json {
        let place = if column.is_new { "a new column" } else { "the column" };
        writeln!(
            out,
            "Wrote {}, out of {out_of}, in {place} {} of {}.",
            count(report.marked.len(), "mark"),
            quoted(&column.heading),
            arguments.out.display()
        )?;
    }
    Ok(())
}

fn print_lists(report: &Report, book: &Gradebook, out: &mut dyn Write) -> Result<(), Failure> {
    let lists: [(&str, Vec<String>); 5] = [
        (
            "Matched only by name",
            report.to_confirm.iter().map(|it| format!("{} is {}", it.student.label(), book.label(it.row))).collect(),
        ),
        (
            "No submission, so the cell stays as it was",
            report.no_submission.iter().map(|&row| book.label(row)).collect(),
        ),
        (
            "Could not play, so the cell stays as it was",
            report
                .could_not_play
                .iter()
                .map(|(student, why)| format!("{}: {}", student.label(), first_sentence(why)))
                .collect(),
        ),
        (
            "Matches no row, so no mark is written",
            report.no_row.iter().map(|(student, rows)| no_row(student, rows, book)).collect(),
        ),
        (
            "Replaced",
            report
                .replaced
                .iter()
                .map(|(it, old)| format!("{}: {old} becomes {}", book.label(it.row), it.mark))
                .collect(),
        ),
    ];
    for (title, lines) in lists.iter().filter(|(_, lines)| !lines.is_empty()) {
        writeln!(out, "{title}:\n  {}\n", lines.join("\n  "))?;
    }
    Ok(())
}

fn no_row(student: &Student, rows: &[usize], book: &Gradebook) -> String {
    let labels: Vec<String> = rows.iter().map(|&row| book.label(row)).collect();
    if rows.is_empty() {
        student.label()
    } else {
        format!("{}: it is unclear, with {}; settle it with --give", student.label(), list(&labels))
    }
}

fn as_json(report: &Report, book: &Gradebook, column: &Column, out_of: OutOf) -> Value {
    let student = |it: &Student| json!({ "name": it.member.name, "id": it.member.id, "entry": it.entry });
    let with = |mut json: Value, key: &str, value: Value| {
        json[key] = value;
        json
    };
    let pairing = |it: &Pairing| {
        with(with(student(it.student), "row", book.label(it.row).into()), "mark", it.mark.value().into())
    };
    json!({
        "column": column.heading,
        "added": column.is_new,
    "out_of": out_of,
        "marks": report.marked.iter().map(pairing).collect::<Vec<_>>(),
        "to_confirm": report.to_confirm.iter().map(pairing).collect::<Vec<_>>(),
        "replaced": report.replaced.iter().map(|(it, old)| with(pairing(it), "was", (*old).into())).collect::<Vec<_>>(),
        "no_submission": report.no_submission.iter().map(|&row| book.label(row)).collect::<Vec<_>>(),
        "could_not_play": report.could_not_play.iter().map(|(it, why)| with(student(it), "why", (*why).into())).collect::<Vec<_>>(),
        "no_row": report.no_row.iter().map(|(it, _)| student(it)).collect::<Vec<_>>(),
    })
}
