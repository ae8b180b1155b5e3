//! Where the cards of a hand lie, each with room for its caption.

use egui::{Rect, Vec2, pos2, vec2};

/// A card's size in the art, in squares.
pub(super) const SIZE: Vec2 = vec2(1.04, 1.52);
/// The room beside and above a card, for its ring and its marks.
pub(super) const MARGIN: Vec2 = vec2(3.0, 6.0);
const WIDEST: f32 = 136.0;

/// The card itself, within its slot.
pub(super) fn card_in(slot: Rect) -> Rect {
    let width = card_width(slot.size());
    Rect::from_min_size(pos2(slot.center().x - width / 2.0, slot.top() + MARGIN.y).round(), SIZE * width / SIZE.x)
}

fn card_width(slot: Vec2) -> f32 {
    let by_height = (slot.y - MARGIN.y - caption_height(slot.x)) * SIZE.x / SIZE.y;
    ((slot.x - 2.0 * MARGIN.x).min(slot.x * 0.89).min(by_height).min(WIDEST) / 2.0).floor().max(8.0) * 2.0
}

pub(super) fn caption_size(slot_width: f32) -> f32 {
    (slot_width * 0.125).round().clamp(10.5, 14.0)
}

/// The room under a card for two lines.
fn caption_height(slot_width: f32) -> f32 {
    2.0 * caption_size(slot_width) + 7.0
}

/// A place for each of `count` cards and its caption, in reading order, as large as `room` allows.
pub fn slots(room: Rect, count: usize) -> Vec<Rect> {
    let cell = |rows: usize| room.size() / vec2(count.div_ceil(rows) as f32, rows as f32);
    let widest = |a: &usize, b: &usize| card_width(cell(*a)).total_cmp(&card_width(cell(*b)));
    let Some(rows) = (1..=count).rev().max_by(widest) else { return Vec::new() };
    let width = card_width(cell(rows));
    let size =
        vec2(width * 1.3, width * SIZE.y / SIZE.x * 1.1 + MARGIN.y + caption_height(cell(rows).x)).min(cell(rows));
    let top = room.center().y - size.y * rows as f32 / 2.0;
    let mut slots = Vec::new();
    for row in 0..rows {
        let across = (count - slots.len()).div_ceil(rows - row);
        for column in 0..across {
            let left = room.center().x + (column as f32 - across as f32 / 2.0) * size.x;
            slots.push(Rect::from_min_size(pos2(left, top + row as f32 * size.y), size));
        }
    }
    slots
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hand_fits_its_room_without_overlap_and_stays_readable() {
        for size in [vec2(196.0, 360.0), vec2(260.0, 430.0), vec2(430.0, 600.0)] {
            let room = Rect::from_min_size(pos2(10.0, 150.0), size);
            for count in 0..=7 {
                let slots = slots(room, count);
                assert_eq!(slots.len(), count);
                for (place, &slot) in slots.iter().enumerate() {
                    assert!(room.expand(0.1).contains_rect(slot) && slot.expand(0.5).contains_rect(card_in(slot)));
                    assert!(card_in(slot).width() >= 56.0, "{count} cards in {size}");
                    assert!(slots[..place].iter().all(|other| !other.shrink(0.1).intersects(slot)));
                }
            }
        }
    }
}
