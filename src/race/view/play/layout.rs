//! Where each part of the race's page goes. The board gets all the height that leaves room for two hands.

use egui::{Rect, Ui, vec2};

use crate::rules::Player;

const GAP: f32 = 8.0;
/// What the buttons and the timeline need.
const LEAST_STRIP: f32 = 84.0;
/// What seven readable cards need.
const LEAST_SIDE: f32 = 252.0;
const WIDEST_SIDE: f32 = 520.0;

pub struct Layout {
    pub sentence: Rect,
    pub phases: Rect,
    pub seats: [Rect; 2],
    pub board: Rect,
    pub controls: Rect,
    pub log: Rect,
}

impl Layout {
    pub fn new(ui: &Ui) -> Self {
        let whole = ui.max_rect().shrink(GAP).with_min_y(ui.max_rect().top());
        let (top, body) = whole.split_top_bottom_at_y(whole.top() + (whole.height() * 0.05).clamp(40.0, 56.0));
        let least_side = LEAST_SIDE.max(body.width() * 0.215).min(body.width() * 0.3);
        let board_side = body.height().min(body.width() - 2.0 * (least_side + GAP));
        let side = ((body.width() - board_side) / 2.0 - GAP).min(WIDEST_SIDE);

        let mut board = Rect::from_center_size(body.center(), vec2(board_side, body.height()));
        let mut seats = [
            body.with_min_x(board.left() - GAP - side).with_max_x(board.left() - GAP),
            body.with_min_x(board.right() + GAP).with_max_x(board.right() + GAP + side),
        ];
        let phases_width = side.clamp(330.0, 440.0).min(top.width() / 2.0);
        let phases = top.with_min_x(seats[1].right() - phases_width).with_max_x(seats[1].right());

        // A narrow window has height to spare under the board, and a wide one under the hands.
        let spare = body.height() - board_side;
        let [controls, log] = if spare >= 60.0 {
            let strip = take_bottom(&mut board, (spare - GAP).clamp(LEAST_STRIP, 190.0));
            let (controls, log) = strip.split_left_right_at_x(strip.left() + LEAST_SIDE.min(strip.width() * 0.6));
            [controls, log.with_min_x(log.left() + GAP)]
        } else {
            let height = (body.height() * 0.145).clamp(LEAST_STRIP, 170.0);
            seats.each_mut().map(|seat| take_bottom(seat, height))
        };
        Self { sentence: top.with_max_x(phases.left() - GAP), phases, seats, board, controls, log }
    }

    /// Makes room under player 2's hand for an exercise's guide.
    pub fn take_aside(&mut self) -> Rect {
        let seat = &mut self.seats[Player::Two];
        take_bottom(seat, (seat.height() * 0.36).clamp(216.0, 300.0))
    }

    /// Puts both players on the left, and gives the right to a review.
    pub fn take_right(&mut self) -> Rect {
        let [mut left, right] = self.seats;
        if self.controls.left() < self.board.left() {
            left = left.union(self.controls);
            self.controls = self.log;
            self.log = Rect::NOTHING;
        }
        let half = (left.height() - GAP) / 2.0;
        self.seats[Player::Two] = take_bottom(&mut left, half);
        self.seats[Player::One] = left;
        right
    }
}

fn take_bottom(rect: &mut Rect, height: f32) -> Rect {
    let (rest, bottom) = rect.split_top_bottom_at_y((rect.bottom() - height).max(rect.center().y).round());
    *rect = rest.with_max_y(rest.bottom() - GAP);
    bottom
}
