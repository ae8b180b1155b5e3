//! Hebrew and Arabic names in English sentences.
//!
//! egui shapes each word rightly, but sets all words from left to right. This swaps the words of such a name just
//! before they are drawn. It is not Unicode's algorithm, which would pull a score that follows a name into the name.

use std::ops::Range;
use std::sync::Arc;

use egui::epaint::text::{Glyph, Row};
use egui::{Context, FullOutput, Plugin, Shape};

pub struct RightToLeft;

impl Plugin for RightToLeft {
    fn debug_name(&self) -> &'static str {
        "right to left"
    }

    fn output_hook(&mut self, _ctx: &Context, output: &mut FullOutput) {
        for clipped in &mut output.shapes {
            reorder(&mut clipped.shape);
        }
    }
}

/// Hebrew, Arabic and the scripts between them, and their presentation forms.
fn reads_leftward(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

fn joins_words(letter: char) -> bool {
    matches!(letter, ' ' | '-' | '_' | '\'' | '"' | '\u{a0}')
}

fn reorder(shape: &mut Shape) {
    match shape {
        Shape::Text(text) if text.galley.text().chars().any(reads_leftward) => {
            let galley = Arc::make_mut(&mut text.galley);
            for placed in &mut galley.rows {
                let row = Arc::make_mut(&mut placed.row);
                for name in names(&row.glyphs) {
                    reverse_words(row, name, galley.pixels_per_point);
                }
            }
        }
        Shape::Vec(shapes) => {
            for shape in shapes {
                reorder(shape);
            }
        }
        _ => {}
    }
}

/// Each stretch of leftward words with nothing but joining signs between them.
fn names(glyphs: &[Glyph]) -> Vec<Range<usize>> {
    let is_inside = |glyph: &Glyph| joins_words(glyph.chr) || glyph.advance_width == 0.0;
    let mut names: Vec<Range<usize>> = Vec::new();
    for index in (0..glyphs.len()).filter(|&index| reads_leftward(glyphs[index].chr)) {
        match names.last_mut() {
            Some(name) if glyphs[name.end..index].iter().all(is_inside) => name.end = index + 1,
            _ => names.push(index..index + 1),
        }
    }
    names
}

/// Moves each word and joining sign to its mirror place within the name.
fn reverse_words(row: &mut Row, name: Range<usize>, pixels_per_point: f32) {
    let width = |glyphs: &[Glyph]| glyphs.iter().map(|glyph| glyph.advance_width).sum::<f32>();
    let mut before = 0.0;
    let mut after = width(&row.glyphs[name.clone()]);
    for word in row.glyphs[name].chunk_by_mut(|one, next| !joins_words(one.chr) && !joins_words(next.chr)) {
        after -= width(word);
        let shift = ((after - before) * pixels_per_point).round() / pixels_per_point;
        before += width(word);
        for glyph in word.iter_mut().filter(|glyph| !glyph.uv_rect.is_nothing()) {
            glyph.pos.x += shift;
            for corner in row.visuals.mesh.vertices.iter_mut().skip(glyph.first_vertex as usize).take(4) {
                corner.pos.x += shift;
            }
        }
    }
}
