//! The desktop program.

fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1280.0, 800.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native(
        "RoboRace",
        options,
        Box::new(|made| {
            roborace::widgets::theme::install(&made.egui_ctx);
            let mut window = roborace::window::Window::new(&made.egui_ctx, roborace::common::home::Home::of_user());
            if let Some(path) = std::env::args_os().nth(1) {
                window.open(path.as_ref());
            }
            Ok(Box::new(window))
        }),
    )
}
