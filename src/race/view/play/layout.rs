//! Where each part of the race's page goes. The board gets all the height that leaves room for two hands.

use egui::{Ui, vec2};

use crate::widgets::frame::{self, Pane, exact, rest, share};
use crate::widgets::table_page::Aside;
use crate::widgets::theme::GAP;

/// What the buttons and the timeline need.
const LEAST_STRIP: f32 = 84.0;
/// What seven readable cards need.
const LEAST_SIDE: f32 = 252.0;
const WIDEST_SIDE: f32 = 520.0;

pub struct Layout {
    pub sentence: Pane,
    pub phases: Pane,
    /// In the order of the players.
    pub seats: Vec<Pane>,
    pub board: Pane,
    pub controls: Pane,
    pub log: Option<Pane>,
    pub aside: Option<Pane>,
}

impl Layout {
    pub fn new(ui: &mut Ui, aside: Aside) -> Self {
        let [top, body] = frame::stage(ui);
        let [sentence, phases] = top.columns([rest(), share(0.24).at_least(360.0).at_most(440.0)]);
        let room = body.rect().size();
        let least_side = LEAST_SIDE.max(room.x * 0.215).min(room.x * 0.3);
        let board_side = room.y.min(room.x - 2.0 * (least_side + GAP));
        let body = body.centred(vec2(board_side + 2.0 * (WIDEST_SIDE + GAP), room.y));
        let [mut left, mut board, mut right] = body.columns([rest(), exact(board_side), rest()]);

        // A narrow window has height to spare under the board, and a wide one under the hands.
        let spare = room.y - board_side;
        let strip = share(0.156).at_least(LEAST_STRIP).at_most(170.0);
        let (controls, log) = if spare >= 60.0 {
            let under_board = board.cut_foot(exact((spare - GAP).clamp(LEAST_STRIP, 190.0)));
            let [controls, log] = under_board.columns([share(0.6).at_most(LEAST_SIDE), rest()]);
            (controls, Some(log))
        } else if aside == Aside::Review {
            (right.cut_foot(strip), None)
        } else {
            (left.cut_foot(strip), Some(right.cut_foot(strip)))
        };
        let (seats, aside) = match aside {
            Aside::Nothing => (vec![left, right], None),
            Aside::Review => (left.rows([rest(), rest()]).into(), Some(right)),
            Aside::Guide => {
                let guide = right.cut_foot(share(0.36).at_least(216.0).at_most(300.0));
                (vec![left, right], Some(guide))
            }
        };
        Self { sentence, phases, seats, board, controls, log, aside }
    }
}
