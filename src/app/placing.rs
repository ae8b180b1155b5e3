//! The opening draw, and choosing corners and facings.

use egui::{Button, Key, Ui, vec2};

use super::Race;
use super::hand::{NUMBER_KEYS, enter_with_arrows};
use crate::common::words::capitalised;
use crate::race::maps::fairness::CORNER_NAMES;
use crate::race::view::board::{self, figure_pen};
use crate::race::view::card_face::CardFace;
use crate::race::view::player_panel;
use crate::rules::{Direction, Event, Phase, Player, Robot, Square, Step};
use crate::widgets::canvas::BoardView;
use crate::widgets::controls::{self, section};
use crate::widgets::theme::palette;

impl Race {
    /// The drawn card and, for whoever is placing, the same choices that the board offers.
    pub(super) fn placing_panel(&mut self, ui: &mut Ui, player: Player) -> Option<Step> {
        let &Event::Drew { cards, first } = self.record.history.events().first()?.first()? else { return None };
        if self.game.phase() == Phase::Draw {
            return None;
        }
        section(ui, "Opening draw");
        let colours = palette(ui);
        let note = if first == player { ("Chooses first", colours.good) } else { ("Chooses second", colours.weak) };
        let face = CardFace {
            card: cards[player],
            note: (note.0.into(), note.1),
            colour: colours.player(player),
            opacity: 1.0,
        };
        let drawn = player_panel::card(ui, 58.0, self.name(player), &face, false, false);
        face.paint(ui, drawn.rect);
        if self.chooser() != Some(player) {
            return None;
        }
        ui.add_space(6.0);
        let Some(corner) = self.corner else {
            section(ui, "Corner");
            let (corners, open) = (self.game.board().corners(), self.game.open_corners());
            let named = corners.into_iter().zip(CORNER_NAMES).filter(|(corner, _)| open.contains(corner));
            (self.corner, self.considered) =
                numbered_buttons(ui, named.map(|(corner, name)| (corner, format!("{} corner", capitalised(name)))));
            return None;
        };
        section(ui, "Facing");
        let [offered, other] = self.game.board().facings_from(corner);
        let facings = [offered, other, offered.opposite(), other.opposite()];
        let (facing, considered) = numbered_buttons(ui, facings.into_iter().map(|way| (way, format!("Face {way}"))));
        self.considered = considered.map(|way| corner.step(way));
        if ui.button("Another corner").clicked() || controls::pressed(ui, Key::Escape) {
            self.corner = None;
        }
        let entered = controls::nothing_focused(ui) && controls::pressed(ui, Key::Enter);
        facing.or(entered.then_some(offered)).map(|facing| Step::Place { player, corner, facing })
    }

    /// Lights the squares that may be clicked, shows where the flag would be, and takes the click.
    pub(super) fn placing_board(
        &mut self,
        ui: &Ui,
        view: &BoardView,
        player: Player,
    ) -> Result<Option<Step>, &'static str> {
        let (map, colour) = (self.game.board(), palette(ui).player(player));
        let (open, pointed) = (self.game.open_corners(), view.hovered.or(self.considered).or(view.focused));
        // On a large map the lit corners are drawn bigger than their squares, so a near miss counts.
        let slack = (12.0 / view.tile_size()) as i16;
        let corner_near = |square: Square| {
            open.iter()
                .copied()
                .find(|c| (c.row() - square.row()).abs().max((c.column() - square.column()).abs()) <= slack)
        };
        let facing_to = |corner: Square, square: Option<Square>| square.and_then(|square| corner.way_to(square));

        match self.corner {
            None => open.iter().for_each(|&corner| board::light(view, corner, colour)),
            Some(corner) => {
                for way in map.facings_from(corner) {
                    board::light(view, corner.step(way), colour);
                    let pen = figure_pen(view, view.centre(corner.step(way))).facing(way);
                    pen.polygon(&[[0.0, -0.24], [0.24, 0.16], [-0.24, 0.16]], colour);
                }
            }
        }
        if let Some(corner) = self.corner.or(pointed.and_then(corner_near)) {
            let facing: Direction = facing_to(corner, pointed).unwrap_or(map.facings_from(corner)[0]);
            let opacity = if self.corner.is_some() { 1.0 } else { 0.7 };
            board::flag(ui, view, player, map.opposite(corner), opacity);
            board::robot(ui, view, player, Robot::new(corner, facing, 0, corner), opacity);
        }

        let Some(square) = view.clicked else { return Ok(None) };
        let offered = |corner: Square| (corner_near(square) == Some(corner)).then(|| map.facings_from(corner)[0]);
        if let Some((corner, facing)) =
            self.corner.and_then(|c| Some((c, facing_to(c, Some(square)).or_else(|| offered(c))?)))
        {
            return Ok(Some(Step::Place { player, corner, facing }));
        }
        let refusal = match self.corner {
            Some(_) => "Click one of the two arrows to face that way.",
            None if map.corners().contains(&square) => {
                "That corner is the other robot's start or flag. Click a lit one."
            }
            None => "A robot starts in a corner. Click a lit one.",
        };
        self.corner = Some(corner_near(square).ok_or(refusal)?);
        Ok(None)
    }
}

/// A column of buttons that the number keys also press. Gives the one chosen, and the one pointed at.
fn numbered_buttons<T: Copy>(ui: &mut Ui, choices: impl Iterator<Item = (T, String)>) -> (Option<T>, Option<T>) {
    let (mut chosen, mut pointed_at, mut buttons) = (None, None, Vec::new());
    for ((value, text), key) in choices.zip(NUMBER_KEYS) {
        let button = Button::new(&text).shortcut_text(key.name()).min_size(vec2(ui.available_width(), 32.0));
        let button = ui.push_id(&text, |ui| ui.add(button)).inner.accessible_name(&text);
        if button.clicked() || controls::pressed(ui, key) {
            chosen = Some(value);
            ui.ctx().request_repaint();
        }
        if button.hovered() || (button.has_focus() && pointed_at.is_none()) {
            pointed_at = Some(value);
        }
        buttons.push(button);
    }
    enter_with_arrows(ui, &buttons);
    (chosen, pointed_at)
}
