//! Where the parts of a game's page go: the players on the left, each level with their own end of the board.

use egui::{Ui, vec2};

use crate::dastan::rules::Side;
use crate::widgets::frame::{self, Pane, exact, rest, share};

const STRIP_HEIGHT: f32 = 58.0;

pub struct Layout {
    pub sentence: Pane,
    pub players: Vec<(Side, Pane)>,
    pub board: Pane,
    /// Under the board, for the offer.
    pub strip: Pane,
    /// On the right, for the move list, a review or a lesson's guide.
    pub aside: Pane,
}

impl Layout {
    pub fn new(ui: &mut Ui, is_flipped: bool) -> Self {
        let [sentence, body] = frame::stage(ui);
        let widths = [share(0.26).at_least(304.0).at_most(440.0), rest(), share(0.205).at_least(252.0).at_most(380.0)];
        let [left, centre, aside] = body.columns(widths);
        let [top, bottom] = left.rows([rest(), rest()]);
        let [board, strip] = centre.rows([rest(), exact(STRIP_HEIGHT)]);
        let at_top = if is_flipped { Side::Two } else { Side::One };
        let players = vec![(at_top, top), (at_top.other(), bottom)];
        Self { sentence, players, board, strip: strip.centred(vec2(680.0, STRIP_HEIGHT)), aside }
    }
}
