//! A slider over any game's history.

use egui::{Slider, Ui};

/// Gives the moment that the user has dragged to, out of `0..=end`.
pub fn slider(ui: &mut Ui, cursor: usize, end: usize) -> Option<usize> {
    let mut moment = cursor;
    ui.scope(|ui| {
        ui.spacing_mut().slider_width = ui.available_width();
        ui.spacing_mut().interact_size.y = 18.0;
        let slider = Slider::new(&mut moment, 0..=end.max(1)).show_value(false).smart_aim(false);
        let track =
            ui.add_enabled(end > 0, slider.handle_shape(egui::style::HandleShape::Circle)).accessible_name("Timeline");
        // A touchpad's tap presses and releases within one frame, which a slider does not notice.
        let is_tapped = ui.input(|input| input.pointer.primary_pressed() && input.pointer.primary_released());
        if is_tapped
            && track.enabled()
            && track.contains_pointer()
            && let Some(tap) = ui.ctx().pointer_latest_pos()
        {
            moment = egui::remap_clamp(tap.x, track.rect.x_range().shrink(7.0), 0.0..=end as f32).round() as usize;
        }
    });
    (moment != cursor).then_some(moment.min(end))
}
