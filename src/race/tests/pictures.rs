//! Maps as pictures, and the art that they are made of.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::common::svg;
use crate::race::maps::picture::{Format, Style, export};
use crate::race::tile_look::{TileLook, Working};
use crate::rules::{Arena, Board, Direction, HouseRules, Square, SquareAction};

fn parse(text: &str) -> Tree {
    Tree::from_str(text, &Options::default(), &Resolvers::default()).unwrap()
}

fn picture(board: &Board, format: Format, square: u32) -> Vec<u8> {
    let style = Style { dark: true, square_pixels: Some(square) };
    export(Arena { board, rules: HouseRules::default() }, format, style).unwrap()
}

fn pixels(actions: &[SquareAction]) -> Vec<u8> {
    let mut image = svg::blank(28, 28);
    svg::draw(&mut image, &TileLook::of(actions).layers(true, Working::default()), 28.0);
    image.take()
}

#[test]
fn every_file_of_art_is_valid_and_centred() {
    let files = walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("data/art"));
    let files: Vec<_> = files.into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file()).collect();
    assert!(files.len() > 50);
    for file in files {
        let text = fs::read_to_string(file.path()).unwrap();
        let tree = parse(&text);
        let (width, height) = (tree.size().width(), tree.size().height());
        let view_box = format!("viewBox=\"{} {} {width} {height}\"", -width / 2.0, -height / 2.0);
        assert!(text.contains(&view_box) && tree.root().has_children(), "{}", file.path().display());
    }
}

#[test]
fn every_action_and_every_pair_has_a_picture_of_its_own_even_when_small() {
    let all: Vec<SquareAction> = SquareAction::all().collect();
    let mut seen = HashSet::from([pixels(&[]), pixels(&[SquareAction::Laser; 2])]);
    for (index, &first) in all.iter().enumerate() {
        assert!(seen.insert(pixels(&[first])), "{first}");
        for &second in &all[..index] {
            assert!(seen.insert(pixels(&[first, second])), "{first} with {second}");
        }
    }
}

#[test]
fn the_svg_and_the_png_of_a_map_look_the_same() {
    let board = crate::standard_map();
    let png = Pixmap::decode_png(&picture(&board, Format::Png, 40)).unwrap();
    assert_eq!([png.width(), png.height()], [12 * 40; 2]);
    let mut drawn = svg::blank(png.width(), png.height());
    let tree = parse(&String::from_utf8(picture(&board, Format::Svg, 40)).unwrap());
    resvg::render(&tree, Transform::identity(), &mut drawn.as_mut());
    let unlike = png.data().iter().zip(drawn.data()).filter(|(a, b)| a.abs_diff(**b) > 40).count();
    assert!(unlike < png.data().len() / 1000, "{unlike} channels differ");
}

#[test]
fn the_pad_hides_all_but_the_walls_under_it() {
    let (mut board, centre) = (Board::empty(3), Square::new(2, 2));
    let mut look = |actions: &[SquareAction]| {
        board.set(centre, actions.to_vec());
        TileLook::at(Arena { board: &board, rules: HouseRules::rally() }, centre)
    };
    assert!(look(&[]) == TileLook::pad() && look(&[SquareAction::Pit]) == TileLook::pad());
    assert!(look(&[SquareAction::Block(Direction::East)]) != TileLook::pad());
}
