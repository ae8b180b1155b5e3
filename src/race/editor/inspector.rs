//! One square's whole list of actions, to add to, reorder and remove from.

use egui::{Align, Button, Layout, Sense, Ui, Vec2};

use super::easel::Easel;
use crate::common::words::capitalised;
use crate::race::view::tiles::TileLook;
use crate::rules::{Square, SquareAction};
use crate::widgets::controls::{choice, note, section};
use crate::widgets::pen::Pen;
use crate::widgets::theme::palette;

const MOST_SHOWN: usize = 24;

pub fn show(ui: &mut Ui, easel: &mut Easel, square: Square) {
    section(ui, &capitalised(&square.to_string()));
    let mut actions = easel.draft.board().actions(square).to_vec();
    let mut removed = None;
    let mut raised = None;
    for (index, action) in actions.iter().enumerate().take(MOST_SHOWN) {
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(24.0), Sense::hover());
            TileLook::of(&[*action]).draw(Pen::new(ui.painter(), rect), palette(ui));
            ui.label(action.name());
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                ui.spacing_mut().button_padding.x = 7.0;
                if ui.button("×").accessible_name(format!("Remove {action}")).clicked() {
                    removed = Some(index);
                }
                if ui
                    .add_enabled(index > 0, Button::new("↑"))
                    .accessible_name(format!("List {action} earlier"))
                    .clicked()
                {
                    raised = Some(index);
                }
            });
        });
    }
    if actions.is_empty() {
        ui.weak("None: plain floor");
    } else if actions.len() > MOST_SHOWN {
        note(ui, format!("and {} more", actions.len() - MOST_SHOWN));
    }
    let mut added = None;
    let mut options = vec![(None, "Add an action…")];
    options.extend(SquareAction::all().map(|action| (Some(action), action.name())));
    choice(ui, "Add an action", &mut added, &options, ui.available_width());

    actions.extend(added);
    if let Some(index) = raised {
        actions.swap(index - 1, index);
    }
    if let Some(index) = removed {
        actions.remove(index);
    }
    if actions != easel.draft.board().actions(square) {
        let draft = easel.at_rest();
        draft.change(square, |list| list.clone_from(&actions));
        draft.end_stroke();
    }
}
