//! `picture`: writes a map as SVG or PNG.

use std::path::PathBuf;

use super::inputs::{self, Rules};
use super::support::Failure;
use crate::race::files;
use crate::race::maps::picture::{self, Format, PictureError, SQUARE_PIXELS, Style};
use crate::rules::Arena;
use crate::store::safe_write;

#[derive(clap::Args)]
pub struct Options {
    /// The map
    file: PathBuf,
    /// The picture to write; its name ends in .svg or .png
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Pixels along a square's side, from 4 to 512 [default: 80, or fewer on a large map]
    #[arg(long, value_name = "PIXELS", value_parser = square_pixels())]
    square: Option<u32>,
    /// Use the dark theme's colours instead of those for paper
    #[arg(long)]
    dark: bool,
    #[command(flatten)]
    rules: Rules,
}

fn square_pixels() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(i64::from(*SQUARE_PIXELS.start())..=i64::from(*SQUARE_PIXELS.end()))
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let refuse = |error: PictureError| Failure::BadUsage(format!("{}: {error}", options.out.display()));
    let format = Format::of(&options.out).map_err(refuse)?;
    safe_write::check_output(&options.out, [&options.file])?;
    let map = inputs::read(&options.file, files::map::read)?;
    let arena = Arena { board: &map.value, rules: options.rules.preset.rules() };
    let style = Style { dark: options.dark, square_pixels: options.square };
    let contents = picture::export(arena, format, style).map_err(refuse)?;
    Ok(safe_write::write(&options.out, contents)?)
}
