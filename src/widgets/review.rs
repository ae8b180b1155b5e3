//! A finished game's review: each player's figures, the graph of winning chances, and the mistakes.

use egui::{Align, Align2, Frame, Grid, Key, Label, Layout, RichText, ScrollArea, Ui, pos2, vec2};
use egui_plot::{GridMark, HLine, Line, MarkerShape, Points, VLine};

use super::controls::{card, fitted_text, job_progress, note, primary_button, still_plot};
use super::desk::Desk;
use super::keyboard::{nothing_focused, pressed};
use super::theme::{self, palette};
use crate::common::job::{Progress, Query};
use crate::common::player::Player;
use crate::play::review::{Mistake, Point, Review};
use crate::play::table::{Table, TableGame};

#[derive(Clone, Copy)]
pub enum Request {
    Seek(usize),
    /// Play on from just before a mistake.
    TryAgain(usize),
    Close,
}

/// A review that is being worked out, or has been, or has not been asked for.
pub struct Reviewing<Step>(Query<Review<Step>>);

impl<Step> Default for Reviewing<Step> {
    fn default() -> Self {
        Self(Query::default())
    }
}

impl<Step: Send + 'static> Reviewing<Step> {
    pub fn start(desk: &Desk, work: impl FnOnce(&Progress) -> Review<Step> + Send + 'static) -> Self {
        Self(Query::asked(desk.spawn(work)))
    }

    pub fn is_on(&self) -> bool {
        self.0.is_asked()
    }

    pub fn collect(&mut self, desk: &mut Desk) {
        desk.unless_crashed(self.0.poll());
    }

    /// The mistake that is about to be made at that moment.
    pub fn mistake_at(&self, moment: usize) -> Option<&Mistake<Step>> {
        self.0.answer()?.mistake_at(moment)
    }

    pub fn show<G: TableGame>(&self, ui: &mut Ui, table: &Table<G>) -> Option<Request> {
        if let Some(job) = self.0.job() {
            ui.heading("Review");
            return job_progress(ui, job, "moves").then_some(Request::Close);
        }
        let names = Player::BOTH.map(|player| table.name(player));
        ReviewPanel { review: self.0.answer()?, names, cursor: table.history().cursor() }.show(ui)
    }
}

struct ReviewPanel<'a, Step> {
    review: &'a Review<Step>,
    names: [&'a str; 2],
    /// The moment that is showing.
    cursor: usize,
}

impl<Step> ReviewPanel<'_, Step> {
    fn show(&self, ui: &mut Ui) -> Option<Request> {
        ui.spacing_mut().item_spacing.y = 4.0;
        let title = ui.horizontal(|ui| {
            ui.heading("Review");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.button("Close").clicked()).inner
        });
        self.figures(ui);
        let from_graph = self.graph(ui, (ui.available_height() * 0.3).clamp(90.0, 240.0));
        let from_list = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.mistakes(ui)).inner;
        title.inner.then_some(Request::Close).or(from_graph.or(self.keyed_moment(ui)).map(Request::Seek)).or(from_list)
    }

    fn figures(&self, ui: &mut Ui) {
        let colours = palette(ui);
        let width = ui.available_width();
        Grid::new("figures").min_row_height(16.0).max_col_width((width - 130.0).max(40.0)).show(ui, |ui| {
            note(ui, "");
            note(ui, "Accuracy").on_hover_text("100% if every move was as good as the hard computer's");
            let luck = ui.label(RichText::new("Luck").small().color(colours.purple));
            luck.on_hover_text("The winning chance that luck gave, less what it took. It is purple on the graph.");
            ui.end_row();
            for player in Player::BOTH {
                let name = RichText::new(self.names[player]).font(theme::bold(14.0)).color(colours.player(player));
                ui.add(Label::new(name).truncate());
                ui.label(self.review.accuracy(player).map_or_else(|| "–".to_owned(), percent));
                ui.label(format!("{:+}%", (100.0 * self.review.luck(player)).round() as i32).replace('-', "−"));
                ui.end_row();
            }
        });
    }

    /// Gives the moment that was clicked.
    fn graph(&self, ui: &mut Ui, height: f32) -> Option<usize> {
        let colours = palette(ui);
        let points = &self.review.points;
        let place = |point: &Point| [point.moment as f64, f64::from(point.chance)];
        let labelled: Vec<&Point> = points.iter().filter(|point| point.label.is_some()).collect();
        let marks = |_| {
            let spaced = labelled.iter().step_by(labelled.len() / 7 + 1);
            spaced.map(|point| GridMark { value: point.moment as f64, step_size: points.len() as f64 }).collect()
        };
        let label = |mark: GridMark, _: &_| {
            let marked = labelled.iter().find(|point| point.moment as f64 == mark.value);
            marked.and_then(|point| point.label.clone()).unwrap_or_default()
        };
        let plot = still_plot("chances").height(height).include_y(0.0).include_y(1.0).show_axes([true, false]);
        let shown = plot.show_grid(false).x_grid_spacer(marks).x_axis_formatter(label).show(ui, |plot| {
            plot.hline(HLine::new("level", 0.5).color(colours.line));
            for (player, side) in [(Player::One, f64::max as fn(f64, f64) -> f64), (Player::Two, f64::min)] {
                let area: Vec<_> = points.iter().map(place).map(|[x, y]| [x, side(y, 0.5)]).collect();
                plot.line(Line::new("ahead", area).color(colours.player(player)).width(0.0).fill(0.5).fill_alpha(0.3));
            }
            for pair in points.windows(2) {
                let (colour, width) = if pair[1].is_luck { (colours.purple, 3.5) } else { (colours.text, 1.5) };
                plot.line(Line::new("chances", pair.iter().map(place).collect::<Vec<_>>()).color(colour).width(width));
            }
            for mistake in &self.review.mistakes {
                let Some(point) = points.iter().find(|point| point.moment == mistake.moment) else { continue };
                let shape = [MarkerShape::Square, MarkerShape::Diamond][mistake.player];
                let radius = if mistake.is_blunder() { 6.5 } else { 4.5 };
                plot.points(
                    Points::new("mistake", place(point))
                        .shape(shape)
                        .radius(radius)
                        .color(colours.player(mistake.player)),
                );
            }
            let now = self.cursor.max(points.first().map_or(0, |first| first.moment));
            plot.vline(VLine::new("now", now as f64).color(colours.accent));
            plot.pointer_coordinate()
        });
        let inside = shown.response.rect.shrink2(vec2(6.0, 3.0));
        for (player, corner) in [(Player::One, Align2::LEFT_TOP), (Player::Two, Align2::LEFT_BOTTOM)] {
            let label = format!("{} wins", self.names[player]);
            ui.painter().text(corner.pos_in_rect(&inside), corner, label, theme::regular(11.5), colours.player(player));
        }
        let clicked = shown.response.accessible_name("Winning chances").clicked();
        let moment = shown.inner.filter(|_| clicked)?.x.round() as usize;
        let mut mistakes = self.review.mistakes.iter().map(|mistake| mistake.moment);
        Some(mistakes.find(|near| near.abs_diff(moment) <= 1).unwrap_or(moment))
    }

    fn keyed_moment(&self, ui: &Ui) -> Option<usize> {
        let mut moments = self.review.mistakes.iter().map(|mistake| mistake.moment);
        if nothing_focused(ui) && pressed(ui, Key::ArrowDown) {
            moments.find(|&moment| moment > self.cursor)
        } else if nothing_focused(ui) && pressed(ui, Key::ArrowUp) {
            moments.rfind(|&moment| moment < self.cursor)
        } else {
            None
        }
    }

    fn mistakes(&self, ui: &mut Ui) -> Option<Request> {
        if self.review.mistakes.is_empty() {
            ui.label("Neither player made a mistake.");
        }
        let mut request = None;
        for mistake in &self.review.mistakes {
            let is_showing = mistake.moment == self.cursor;
            if self.mistake_row(ui, mistake, is_showing) {
                request = Some(Request::Seek(mistake.moment));
            }
            if is_showing && explain(ui, mistake) {
                request = Some(Request::TryAgain(mistake.moment));
            }
        }
        request
    }

    /// True if it was clicked.
    fn mistake_row(&self, ui: &mut Ui, mistake: &Mistake<Step>, is_showing: bool) -> bool {
        let colours = palette(ui);
        let kind = if mistake.is_blunder() { "Blunder" } else { "Mistake" };
        let title = format!("{kind} by {}", self.names[mistake.player]);
        let [better, played] = mistake.chances.map(percent);
        let detail = format!("{} · {better} to {played}", mistake.when);
        let lit = is_showing.then_some(colours.accent);
        let response = card(ui, vec2(ui.available_width(), 42.0), &format!("{title}. {detail}"), true, lit);
        let inside = response.rect.shrink2(vec2(10.0, 0.0));
        let line = |down: f32| pos2(inside.left(), inside.top() + down);
        fitted_text(
            ui.painter(),
            line(13.0),
            inside.width(),
            &title,
            theme::bold(13.5),
            colours.player(mistake.player),
        );
        fitted_text(ui.painter(), line(30.0), inside.width(), &detail, theme::regular(12.0), colours.weak);
        response.clicked()
    }
}

/// True if the user wants to try again.
fn explain<Step>(ui: &mut Ui, mistake: &Mistake<Step>) -> bool {
    let shown = Frame::new().inner_margin(4.0).show(ui, |ui| {
        ui.label(RichText::new(&mistake.why).size(13.0));
        let button = primary_button(ui, "Try again", vec2(ui.available_width(), 28.0));
        let button = button.on_hover_text("Play on from here. The finished game stays as it was.");
        button.clicked()
    });
    let last_explained = ui.make_persistent_id("explained");
    if ui.data_mut(|data| data.get_temp(last_explained)) != Some(mistake.moment) {
        ui.data_mut(|data| data.insert_temp(last_explained, mistake.moment));
        ui.scroll_to_rect(shown.response.rect.with_min_y(shown.response.rect.top() - 46.0), None);
    }
    shown.inner
}

fn percent(share: f32) -> String {
    format!("{:.0}%", 100.0 * share)
}
