//! The legend: each kind of square, with its picture and what it does.

use egui::{Label, RichText, Sense, Ui, Vec2};

use crate::race::look::Specimen;
use crate::rules::HouseRules;
use crate::widgets::pen::Pen;
use crate::widgets::theme::{Text, palette};

pub fn show(ui: &mut Ui, rules: HouseRules) {
    for specimen in Specimen::under(rules) {
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(48.0), Sense::hover());
            Pen::new(ui.painter(), rect).layers(&specimen.layers(palette(ui).dark));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(Text::Strong.of(specimen.name()));
                ui.add(Label::new(RichText::new(specimen.meaning(rules)).weak()).wrap());
            });
        });
    }
}
