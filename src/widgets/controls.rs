//! Small controls that look and behave alike on every screen.

use std::time::Duration;

use egui::response::Flags;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Button, CollapsingHeader, Color32, ComboBox, FontId, Painter, Pos2, ProgressBar, Rect, Response, RichText,
    Role, Sense, Stroke, StrokeKind, TextEdit, Ui, Vec2, WidgetInfo, vec2,
};
use egui_plot::Plot;
use strum::IntoEnumIterator;

use super::frame::{Pane, exact, rest};
use super::keyboard::take_enter;
use super::theme::{self, MAIN_BUTTON, TIGHT, Text, palette};
use crate::common::job::Job;
use crate::common::player::Player;
use crate::common::words::capitalised;
use crate::play::seat::{Holder, Seat};

/// Paints something small, such as a game on the shelf, in a square.
pub type Picture = Box<dyn FnMut(&Ui, Rect) + Send>;

/// The one button on a screen that most people want. Enter presses it, unless another control has the keyboard.
pub fn primary_button(ui: &mut Ui, text: &str, size: Vec2) -> Response {
    let colours = palette(ui);
    let label = Text::Strong.of(text).color(colours.on_strong);
    let button = Button::new(label).fill(colours.accent).stroke(Stroke::NONE);
    let mut response = if size.x > 0.0 { ui.add_sized(size, button) } else { ui.add(button.min_size(size)) };
    if take_enter(ui) {
        response.flags.insert(Flags::FAKE_PRIMARY_CLICKED);
    }
    if response.has_focus() || response.hovered() {
        ui.painter().rect_stroke(response.rect, 6.0, Stroke::new(2.0, colours.text), StrokeKind::Outside);
    }
    response
}

/// Which of [`main_and_back`]'s buttons was clicked.
#[derive(Clone, Copy)]
pub enum Way {
    On,
    Back,
}

/// A page's main button, with Back beside it.
pub fn main_and_back(pane: Pane, label: &str, is_enabled: bool) -> Option<Way> {
    let [main, back] = pane.columns([rest(), exact(2.0 * MAIN_BUTTON)]);
    let goes_on = main.fill(|ui| main_button(ui, label, is_enabled)).clicked();
    let goes_back = back.fill(|ui| wide_button(ui, "Back", MAIN_BUTTON));
    if goes_on { Some(Way::On) } else { goes_back.then_some(Way::Back) }
}

/// A [`primary_button`] that leads to another page, as wide as there is room.
pub fn main_button(ui: &mut Ui, label: &str, is_enabled: bool) -> Response {
    ui.add_enabled_ui(is_enabled, |ui| primary_button(ui, label, vec2(ui.available_width(), MAIN_BUTTON))).inner
}

/// A button as wide as there is room. True if it was clicked.
pub fn wide_button(ui: &mut Ui, label: &str, height: f32) -> bool {
    ui.add_sized([ui.available_width(), height], Button::new(label)).clicked()
}

/// Buttons that share a row equally, each with what it asks for. One that asks for nothing is disabled.
pub fn button_row<'a, T>(ui: &mut Ui, height: f32, buttons: impl Into<Vec<(Button<'a>, Option<T>)>>) -> Option<T> {
    let buttons = buttons.into();
    let width = ((ui.available_width() + TIGHT) / buttons.len() as f32 - TIGHT).max(TIGHT);
    let mut chosen = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = TIGHT;
        ui.spacing_mut().button_padding.x = 0.0;
        for (button, request) in buttons {
            let button = ui.add_enabled_ui(request.is_some(), |ui| ui.add_sized([width, height], button.truncate()));
            if button.inner.clicked() {
                chosen = request;
            }
        }
    });
    chosen
}

/// A small heading over a group of controls.
pub fn section(ui: &mut Ui, title: &str) {
    ui.label(Text::Strong.of(title).color(palette(ui).weak));
}

/// A heading under which `contents` are folded away. While they are, it lists the `changes` that were made there.
pub fn fold<R>(ui: &mut Ui, title: &str, changes: &[String], contents: impl FnOnce(&mut Ui) -> R) -> Option<R> {
    let shown = CollapsingHeader::new(title).show_unindented(ui, contents);
    if shown.body_returned.is_none() && !changes.is_empty() {
        ui.label(Text::Small.of(format!("Changed. {}", changes.join(" · "))).color(palette(ui).accent));
    }
    shown.body_returned
}

/// Small print.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().weak())
}

/// A blank, clickable, labelled card, for the caller to paint on. `lit` outlines it.
pub fn card(ui: &mut Ui, size: Vec2, label: &str, enabled: bool, lit: Option<Color32>) -> Response {
    let colours = palette(ui);
    let (rect, response) = ui.allocate_exact_size(size, if enabled { Sense::click() } else { Sense::hover() });
    response.widget_info(|| WidgetInfo::selected(Role::Button, enabled, lit.is_some(), label));
    let pointed_at = enabled && (response.hovered() || response.has_focus());
    let stroke = match lit {
        _ if response.has_focus() => Stroke::new(3.0, colours.accent),
        Some(colour) => Stroke::new(2.0, colour),
        None => Stroke::new(1.0, if pointed_at { colours.weak } else { colours.line }),
    };
    let fill = if pointed_at || lit.is_some() { colours.hovered } else { colours.raised };
    ui.painter().rect(rect, 9.0, fill, stroke, StrokeKind::Inside);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if enabled { response.on_hover_cursor(egui::CursorIcon::PointingHand) } else { response }
}

/// Paints one line of text from its left middle, ending in "…" if it is wider than `width`.
pub fn fitted_text(
    painter: &Painter,
    at: Pos2,
    width: f32,
    text: &str,
    font: impl Into<FontId>,
    colour: Color32,
) -> Rect {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font.into(), colour);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    let galley = painter.layout_job(job);
    let rect = Align2::LEFT_CENTER.anchor_size(at, galley.size());
    painter.galley(rect.min, galley, colour);
    rect
}

/// Paints a card's title over a line of small print, in the middle of `rect`'s height.
pub fn two_lines(ui: &Ui, rect: Rect, title: &str, detail: &str) {
    let colours = palette(ui);
    coloured_lines(ui, rect, (title, colours.text), (detail, colours.weak));
}

/// As [`two_lines`], with a colour for each.
pub fn coloured_lines(ui: &Ui, rect: Rect, title: (&str, Color32), detail: (&str, Color32)) {
    for ((text, colour), style, down) in [(title, Text::Strong, -8.0), (detail, Text::Small, 9.0)] {
        fitted_text(ui.painter(), rect.left_center() + vec2(0.0, down), rect.width(), text, style, colour);
    }
}

/// Paints a card's title from the top of `rect`, over small print that wraps.
pub fn title_and_sentence(ui: &Ui, rect: Rect, title: &str, colour: Color32, sentence: &str) {
    let weak = palette(ui).weak;
    let title = fitted_text(ui.painter(), rect.left_top() + vec2(0.0, 9.0), rect.width(), title, Text::Strong, colour);
    let mut job = LayoutJob::simple(sentence.to_owned(), Text::Small.font(), weak, rect.width());
    job.wrap.max_rows = 3;
    ui.painter().galley(title.left_bottom() + vec2(0.0, 2.0), ui.painter().layout_job(job), weak);
}

/// As [`fitted_text`] in bold of size `largest`, but a long name shrinks, and then takes two lines, to keep its end.
pub fn whole_name(painter: &Painter, at: Pos2, width: f32, name: &str, largest: f32, colour: Color32) {
    const TWO_LINE_SIZE: f32 = 11.5;
    let natural = painter.layout_no_wrap(name.to_owned(), theme::bold(largest), colour).size().x;
    let size = (largest * width / natural).floor().min(largest);
    if size >= 13.0 {
        fitted_text(painter, at, width, name, theme::bold(size), colour);
    } else {
        let mut job = LayoutJob::simple(name.to_owned(), theme::bold(TWO_LINE_SIZE), colour, width);
        job.wrap.max_rows = 2;
        job.wrap.break_anywhere = natural * TWO_LINE_SIZE / largest > width * 1.5;
        let galley = painter.layout_job(job);
        painter.galley(at + vec2(0.0, 1.0 - galley.size().y / 2.0), galley, colour);
    }
}

/// A control with its caption in a column of that width on its left.
pub fn captioned<R>(ui: &mut Ui, caption: &str, width: f32, control: impl FnOnce(&mut Ui) -> R) -> R {
    let line = ui.horizontal(|ui| {
        let used = ui.label(caption).rect.width();
        ui.add_space((width - used).max(0.0));
        control(ui)
    });
    line.inner
}

/// A plot that can be clicked, but not dragged or zoomed.
pub fn still_plot(name: &'static str) -> Plot<'static> {
    let unzoomed = Plot::new(name).allow_zoom(false).allow_boxed_zoom(false).allow_axis_zoom_drag(false);
    unzoomed.allow_drag(false).allow_scroll(false).show_x(false).show_y(false)
}

/// A text box whose `name` is read out by screen readers.
pub fn text_field(ui: &mut Ui, name: &str, text: &mut String, hint: &str, width: f32, longest: usize) -> Response {
    let edit = TextEdit::singleline(text).hint_text(hint).char_limit(longest).margin(vec2(8.0, 5.0));
    ui.add(edit.desired_width(width)).accessible_name(name)
}

/// A drop-down list whose `name` is read out by screen readers. True if the value changed.
pub fn choice<T: PartialEq + Copy, S: AsRef<str>>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: &[(T, S)],
    width: f32,
) -> bool {
    let before = *value;
    let shown = options.iter().find(|(option, _)| option == value).map_or("", |(_, text)| text.as_ref());
    let list = ComboBox::from_id_salt(name).width(width).truncate().selected_text(shown).show_ui(ui, |ui| {
        for (option, text) in options {
            if ui.selectable_value(value, *option, text.as_ref()).clicked() {
                ui.close();
            }
        }
    });
    list.response.accessible_name(name);
    *value != before
}

/// A [`choice`] among all of an enum's variants, as wide as there is room.
pub fn variant_choice<T: IntoEnumIterator + PartialEq + Copy, S: AsRef<str>>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    label: impl Fn(T) -> S,
) {
    let options: Vec<(T, S)> = T::iter().map(|variant| (variant, label(variant))).collect();
    choice(ui, name, value, &options, ui.available_width());
}

/// A player's name. Left empty, it stands for their colour.
pub fn name_field(ui: &mut Ui, label: &str, name: &mut String, player: impl Into<Player>) {
    text_field(ui, label, name, &Seat::usual(player).name, ui.available_width(), Seat::LONGEST_NAME);
}

/// Who sits in a seat, of those who can. It is as wide as there is room.
pub fn seat_choice(ui: &mut Ui, name: &str, holder: &mut Holder, holders: impl Iterator<Item = Holder>) -> bool {
    let label = |holder: Holder| match holder {
        Holder::Person | Holder::Guest => capitalised(holder.name()),
        Holder::Computer(level) => format!("{} computer", capitalised(level.name())),
    };
    let options: Vec<_> = holders.map(|holder| (holder, label(holder))).collect();
    choice(ui, name, holder, &options, ui.available_width())
}

/// A job's progress, time left and Cancel button. True if Cancel was clicked.
pub fn job_progress<T>(ui: &mut Ui, job: &Job<T>, things: &str) -> bool {
    ui.ctx().request_repaint_after(Duration::from_millis(100));
    let progress = job.progress();
    ui.add(ProgressBar::new(progress.fraction()).desired_height(8.0).fill(palette(ui).accent));
    let left = job.time_left().map_or(String::new(), |left| format!(" · {} s left", left.as_secs() + 1));
    ui.horizontal(|ui| {
        let cancel = ui.button("Cancel").clicked();
        if progress.total() > 0 {
            note(ui, format!("{} of {} {things}{left}", progress.done(), progress.total()));
        }
        cancel
    })
    .inner
}
