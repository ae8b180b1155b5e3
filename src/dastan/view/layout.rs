//! Where the parts of a game's page go: the players on the left, each level with their own end of the board.

use egui::{Rect, Ui, vec2};

use crate::widgets::frame::GAP;

const BANNER_HEIGHT: f32 = 42.0;
const STRIP_HEIGHT: f32 = 58.0;

pub struct Layout {
    pub banner: Rect,
    pub players: [Rect; 2],
    pub board: Rect,
    /// Under the board, for the offer.
    pub strip: Rect,
    /// On the right, for the move list, a review or a lesson's guide.
    pub aside: Rect,
}

impl Layout {
    pub fn new(ui: &Ui, is_flipped: bool) -> Self {
        let whole = ui.max_rect().shrink2(vec2(GAP, 0.0));
        let (banner, rest) = whole.split_top_bottom_at_y(whole.top() + BANNER_HEIGHT);
        let rest = rest.with_max_y((rest.bottom() - GAP).max(rest.top() + 120.0));
        let left = rest.with_max_x(rest.left() + (whole.width() * 0.26).clamp(304.0, 440.0));
        let aside = rest.with_min_x(rest.right() - (whole.width() * 0.205).clamp(244.0, 380.0));
        let centre = rest.with_min_x(left.right() + GAP).with_max_x((aside.left() - GAP).max(left.right() + 80.0));

        let half = vec2(left.width(), (left.height() - GAP) / 2.0);
        let [top, bottom] = [left.min, left.min + vec2(0.0, half.y + GAP)].map(|min| Rect::from_min_size(min, half));
        let strip = centre.with_min_y(centre.bottom() - STRIP_HEIGHT);
        Self {
            banner,
            players: if is_flipped { [bottom, top] } else { [top, bottom] },
            board: centre.with_max_y(strip.top() - GAP),
            strip: Rect::from_center_size(strip.center(), vec2(strip.width().min(680.0), STRIP_HEIGHT)),
            aside,
        }
    }
}
