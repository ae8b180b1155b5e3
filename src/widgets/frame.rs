//! The frame in which every page lies: a title or a sentence on top, and under it panes in rows and columns.

use egui::text::LayoutJob;
use egui::{
    Align, Color32, Label, Layout, Rect, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo, pos2, vec2,
};
use egui_extras::{Size, Strip, StripBuilder};

use super::theme::{GAP, MAIN_BUTTON, PADDING, Text, palette};

/// A form is no larger than is easy to read.
const LARGEST_FORM: Vec2 = vec2(1240.0, 800.0);
/// However small the window, a pane has this much room, since egui cannot lay out in less than none.
const SMALLEST_PANE: Vec2 = vec2(16.0, 16.0);

pub fn exact(length: f32) -> Size {
    Size::exact(length)
}

/// A fraction of the length that is being divided.
pub fn share(fraction: f32) -> Size {
    Size::relative(fraction)
}

/// An equal part of what the others leave.
pub fn rest() -> Size {
    Size::remainder()
}

/// A part of a page, which is either divided further or filled.
pub struct Pane {
    ui: Ui,
    outline: Option<Color32>,
}

impl Pane {
    /// The room that is left in `ui`.
    pub fn of(ui: &mut Ui) -> Self {
        Self::within(ui, ui.available_rect_before_wrap())
    }

    pub fn within(ui: &mut Ui, rect: Rect) -> Self {
        let rect = Rect::from_min_size(rect.min.round(), rect.size().round().max(SMALLEST_PANE));
        let builder = UiBuilder::new().id_salt(ui.next_auto_id()).max_rect(rect).layout(Layout::top_down(Align::Min));
        Self { ui: ui.new_child(builder), outline: None }
    }

    pub fn rect(&self) -> Rect {
        self.ui.max_rect()
    }

    pub fn rows<const N: usize>(self, heights: [Size; N]) -> [Self; N] {
        self.divide(heights, |strips, fill| strips.vertical(fill))
    }

    pub fn columns<const N: usize>(self, widths: [Size; N]) -> [Self; N] {
        self.divide(widths, |strips, fill| strips.horizontal(fill))
    }

    /// The main part, and a row for buttons under it.
    pub fn with_foot(self) -> [Self; 2] {
        self.rows([rest(), exact(MAIN_BUTTON)])
    }

    /// Gives up a row at its bottom.
    pub fn cut_foot(&mut self, height: Size) -> Self {
        let [main, foot] = Self::of(&mut self.ui).rows([rest(), height]);
        *self = main;
        foot
    }

    fn divide<const N: usize>(
        mut self,
        sizes: [Size; N],
        lay_out: impl FnOnce(StripBuilder, &mut dyn FnMut(Strip)) -> egui::Response,
    ) -> [Self; N] {
        let mut panes = Vec::new();
        let spacing = std::mem::replace(&mut self.ui.spacing_mut().item_spacing, Vec2::splat(GAP));
        let strips = sizes.into_iter().fold(StripBuilder::new(&mut self.ui), StripBuilder::size);
        lay_out(strips, &mut |mut strip| {
            for _ in 0..N {
                strip.cell(|cell| {
                    cell.spacing_mut().item_spacing = spacing;
                    panes.push(Self::within(cell, cell.max_rect()));
                });
            }
        });
        std::array::from_fn(|_| panes.remove(0))
    }

    /// Its middle, at that size or as near as fits.
    pub fn centred(mut self, size: Vec2) -> Self {
        let rect = Rect::from_center_size(self.rect().center(), size.min(self.rect().size()));
        Self::within(&mut self.ui, rect)
    }

    /// As a panel it is outlined, such as to mark whose turn it is.
    pub fn outlined(self, outline: Option<Color32>) -> Self {
        Self { outline, ..self }
    }

    /// Lays out `contents` from the top, with no background.
    pub fn fill<R>(mut self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        self.ui.shrink_clip_rect(self.rect().expand(4.0));
        contents(&mut self.ui)
    }

    /// Lays out `contents` from left to right.
    pub fn row<R>(self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        self.fill(|ui| ui.horizontal_centered(contents).inner)
    }

    /// Fills it from the top, and scrolls if the contents are too tall.
    pub fn scroll<R>(self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        self.fill(|ui| ScrollArea::vertical().auto_shrink(false).show(ui, contents).inner)
    }

    /// Paints it as a rounded panel, and gives the inside.
    pub fn panel(mut self) -> Self {
        let rect = self.rect();
        let stroke = self.outline.map_or(Stroke::NONE, |colour| Stroke::new(2.0, colour));
        self.ui.painter().rect(rect, PADDING, palette(&self.ui).panel, stroke, StrokeKind::Inside);
        Self::within(&mut self.ui, rect.shrink(PADDING))
    }

    /// Says who must do what, as near the middle of the window as fits. A long sentence is smaller, and may wrap.
    pub fn say(self, sentence: &str, colour: Color32) {
        let rect = self.rect();
        let ui = &self.ui;
        let mut galley = ui.painter().layout_no_wrap(sentence.to_owned(), Text::Heading.font(), colour);
        if galley.size().x > rect.width() {
            let mut job = LayoutJob::simple(sentence.to_owned(), Text::Strong.font(), colour, rect.width());
            job.wrap.max_rows = 2;
            galley = ui.painter().layout_job(job);
        }
        let centred = ui.ctx().content_rect().center().x - galley.size().x / 2.0;
        let left = centred.min(rect.right() - galley.size().x).max(rect.left());
        ui.painter().galley(pos2(left, rect.center().y - galley.size().y / 2.0), galley, colour);
        let response = ui.interact(rect, ui.make_persistent_id("banner"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, sentence));
    }
}

/// All of the window under the menu bar, but for a margin.
pub fn whole(ui: &mut Ui) -> Pane {
    Pane::within(ui, ui.max_rect().shrink(GAP))
}

/// A page with a board: a pane for its sentence, and the rest.
pub fn stage(ui: &mut Ui) -> [Pane; 2] {
    whole(ui).rows([exact(Text::Heading.size() + GAP), rest()])
}

/// A page with a title. Gives the room under it.
pub fn form(ui: &mut Ui, title: &str, tagline: &str) -> Pane {
    form_with(ui, title, tagline, |_| {})
}

/// As [`form`], with controls that run from the right end of the title's row.
pub fn form_with(ui: &mut Ui, title: &str, tagline: &str, controls: impl FnOnce(&mut Ui)) -> Pane {
    let [top, page] = whole(ui).centred(LARGEST_FORM).rows([exact(MAIN_BUTTON), rest()]);
    top.row(|ui| {
        ui.label(Text::Title.of(title));
        ui.add(Label::new(RichText::new(tagline).weak()).truncate());
        ui.with_layout(Layout::right_to_left(Align::Center), controls);
    });
    page
}
