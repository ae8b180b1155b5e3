//! The map generator's controls, for the new-game form and the editor.

use egui::{DragValue, Ui};
use strum::IntoEnumIterator;

use crate::common::dice::fresh_seed;
use crate::common::job::{Job, Tasks};
use crate::race::files::named::Named;
use crate::race::maps::generator::{Hazards, generate};
use crate::rules::Board;
use crate::widgets::controls::{choice, job_progress, text_field};
use crate::widgets::theme::palette;

pub const NOT_A_SEED: &str = "A seed is a whole number.";

/// A box for a seed. Left empty, it gives a new seed each time.
#[derive(Default)]
pub struct SeedField(String);

impl SeedField {
    pub fn show(&mut self, ui: &mut Ui, name: &str, width: f32) {
        text_field(ui, name, &mut self.0, "any seed", width, 20).on_hover_text("The same seed gives the same result.");
    }

    pub fn is_valid(&self) -> bool {
        self.0.trim().is_empty() || self.typed().is_some()
    }

    pub fn typed(&self) -> Option<u64> {
        self.0.trim().parse().ok()
    }
}

pub struct GeneratorForm {
    side: u16,
    hazards: Hazards,
    seed: SeedField,
    job: Option<Job<Named<Board>>>,
}

impl Default for GeneratorForm {
    fn default() -> Self {
        Self { side: 11, hazards: Hazards::Medium, seed: SeedField::default(), job: None }
    }
}

impl GeneratorForm {
    /// Gives a new map once it has been asked for and made.
    pub fn show(&mut self, ui: &mut Ui, tasks: &Tasks) -> Option<Named<Board>> {
        let made = Job::take(&mut self.job);
        match &self.job {
            Some(job) if job_progress(ui, job, "candidates") => self.job = None,
            Some(_) => {}
            None => self.show_choices(ui, tasks),
        }
        made
    }

    fn show_choices(&mut self, ui: &mut Ui, tasks: &Tasks) {
        ui.horizontal(|ui| {
            ui.add(DragValue::new(&mut self.side).range(Board::SIDES).speed(0.1).prefix("Size "))
                .accessible_name("Size to generate");
            self.seed.show(ui, "Map seed", ui.available_width().min(140.0));
        });
        let clicked = ui.horizontal_wrapped(|ui| {
            let levels: Vec<_> = Hazards::iter().map(|level| (level, format!("Hazards: {}", level.name()))).collect();
            choice(ui, "Hazards", &mut self.hazards, &levels, 160.0);
            ui.add_enabled(self.seed.is_valid(), egui::Button::new("Generate")).clicked()
        });
        if !self.seed.is_valid() {
            ui.colored_label(palette(ui).bad, NOT_A_SEED);
        }
        if clicked.inner {
            let Self { side, hazards, .. } = *self;
            let seed = self.seed.typed().unwrap_or_else(fresh_seed);
            let name = format!("Seed {seed}, {} hazards", hazards.name());
            self.job = Some(tasks.spawn(move |progress| Named::new(name, generate(side, hazards, seed, progress))));
        }
    }
}
