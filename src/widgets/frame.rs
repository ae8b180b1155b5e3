//! The frame of every game: a sentence on top, players at the sides, the board between, timeline and log below.

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Color32, Layout, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::theme::{self, palette};

pub const GAP: f32 = 10.0;
const PADDING: f32 = 12.0;

/// Where each part goes.
pub struct GameFrame {
    banner: Rect,
    pub sides: [Rect; 2],
    pub centre: Rect,
    pub controls: Rect,
    pub log: Rect,
}

impl GameFrame {
    pub fn new(ui: &Ui) -> Self {
        Self::with_bottom(ui, 106.0)
    }

    /// With at least that much height for the timeline and log.
    pub fn with_bottom(ui: &Ui, least: f32) -> Self {
        let whole = ui.max_rect().shrink2(vec2(GAP, 0.0));
        let side = (whole.width() * 0.225).clamp(180.0, 340.0);
        let below = (whole.height() * 0.165).min(190.0).max(least);
        let (banner, rest) = whole.split_top_bottom_at_y(whole.top() + 42.0);
        let middle = rest.with_max_y((rest.bottom() - below - 2.0 * GAP).max(rest.top() + 40.0));
        let bottom = Rect::from_min_size(middle.left_bottom() + vec2(0.0, GAP), vec2(whole.width(), below));
        let controls = bottom.with_max_x(bottom.left() + (side + 60.0).max(340.0));
        Self {
            banner,
            sides: [middle.with_max_x(middle.left() + side), middle.with_min_x(middle.right() - side)],
            centre: middle.shrink2(vec2((side + GAP).min(middle.width() / 2.0 - 30.0), 0.0)),
            controls,
            log: bottom.with_min_x((controls.right() + GAP).min(bottom.right() - 40.0)),
        }
    }

    /// Says who must do what, shrinking a long sentence to fit.
    pub fn say(&self, ui: &Ui, sentence: &str, colour: Color32) {
        banner(ui, self.banner, self.banner.center().x, sentence, colour);
    }
}

/// A sentence in `rect`, as nearly centred on `centre_x` as fits. A long one shrinks, and then takes two lines.
pub fn banner(ui: &Ui, rect: Rect, centre_x: f32, sentence: &str, colour: Color32) {
    let largest = (rect.height() * 0.44).round().clamp(18.0, 23.0);
    let natural = ui.painter().layout_no_wrap(sentence.to_owned(), theme::bold(largest), colour).size().x;
    let size = (largest * (rect.width() - 8.0) / natural).floor().clamp(largest - 4.0, largest);
    let mut job = LayoutJob::simple(sentence.to_owned(), theme::bold(size), colour, rect.width());
    job.wrap = TextWrapping { max_rows: 2, ..job.wrap };
    let galley = ui.painter().layout_job(job);
    let left = (centre_x - galley.size().x / 2.0).min(rect.right() - galley.size().x).max(rect.left());
    ui.painter().galley(egui::pos2(left, rect.center().y - galley.size().y / 2.0), galley, colour);
    let response = ui.interact(rect, ui.make_persistent_id("banner"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, sentence));
}

/// Lays out `contents` from the top of `rect`, with no background. `name` must be unique on the screen.
pub fn region<R>(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let rect = Rect::from_min_size(rect.min, rect.size().max(vec2(16.0, 16.0)));
    let mut inside = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min)));
    inside.shrink_clip_rect(rect.expand(4.0));
    contents(&mut inside)
}

/// A rounded panel. An outline marks whose turn it is.
pub fn panel<R>(
    ui: &mut Ui,
    name: &str,
    rect: Rect,
    outline: Option<Color32>,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let stroke = outline.map_or(Stroke::NONE, |colour| Stroke::new(2.0, colour));
    ui.painter().rect(rect, 12.0, palette(ui).panel, stroke, StrokeKind::Inside);
    region(ui, name, rect.shrink(PADDING), contents)
}

/// A [`panel`] that scrolls when its contents are too tall.
pub fn scrolling_panel<R>(
    ui: &mut Ui,
    name: &str,
    rect: Rect,
    outline: Option<Color32>,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    panel(ui, name, rect, outline, |ui| ScrollArea::vertical().auto_shrink(false).show(ui, contents).inner)
}

/// The top and the rest of a form, centred and no wider than is easy to read.
pub fn form_page(ui: &mut Ui, title: &str, tagline: &str) -> Rect {
    let whole = ui.max_rect().shrink(GAP + 4.0);
    let page = Rect::from_center_size(whole.center(), whole.size().min(vec2(1240.0, 800.0)));
    let (top, rest) = page.split_top_bottom_at_y(page.top() + 48.0);
    region(ui, "title", top, |ui| {
        ui.horizontal(|ui| {
            ui.label(egui::RichText::new(title).font(theme::bold(28.0)));
            ui.add_space(6.0);
            ui.add(egui::Label::new(egui::RichText::new(tagline).weak()).truncate());
        });
    });
    rest
}
