//! A finished game's review: each player's figures, the graph of winning chances, and the mistakes.

use egui::{Align, Align2, Frame, Grid, Key, Label, Layout, ScrollArea, Ui, vec2};
use egui_plot::{GridMark, HLine, Line, MarkerShape, Points, VLine};

use super::{Exit, Request};
use crate::common::job::Query;
use crate::common::player::Player;
use crate::play::review::{Mistake, Point, Review};
use crate::play::table::{Table, TableGame};
use crate::widgets::controls::{card, coloured_lines, job_progress, note, primary_button, still_plot};
use crate::widgets::frame::Pane;
use crate::widgets::keyboard::{nothing_focused, pressed};
use crate::widgets::theme::{BUTTON, GAP, TIGHT, Text, palette};

pub fn show<G: TableGame, C>(pane: Pane, review: &Query<Review<C>>, table: &Table<G>) -> Option<Request<G>> {
    pane.panel().fill(|ui| match (review.job(), review.latest()) {
        (Some(job), _) => {
            ui.heading("Review");
            job_progress(ui, job, "moves").then_some(Request::CloseReview)
        }
        (None, Some(review)) => ReviewPanel { review, table, cursor: table.history().cursor() }.show(ui),
        // The work crashed.
        (None, None) => Some(Request::CloseReview),
    })
}

struct ReviewPanel<'a, G: TableGame, C> {
    review: &'a Review<C>,
    table: &'a Table<G>,
    /// The moment that is showing.
    cursor: usize,
}

impl<G: TableGame, C> ReviewPanel<'_, G, C> {
    fn show(&self, ui: &mut Ui) -> Option<Request<G>> {
        ui.spacing_mut().item_spacing.y = TIGHT;
        let title = ui.horizontal(|ui| {
            ui.heading("Review");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.button("Close").clicked()).inner
        });
        self.figures(ui);
        let from_graph = self.graph(ui, (ui.available_height() * 0.3).clamp(90.0, 240.0));
        let from_list = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.mistakes(ui)).inner;
        title
            .inner
            .then_some(Request::CloseReview)
            .or(from_graph.or(self.keyed_moment(ui)).map(Request::Seek))
            .or(from_list)
    }

    fn figures(&self, ui: &mut Ui) {
        let colours = palette(ui);
        let width = ui.available_width();
        Grid::new("figures").min_row_height(16.0).max_col_width((width - 130.0).max(40.0)).show(ui, |ui| {
            note(ui, "");
            note(ui, "Accuracy").on_hover_text("100% if every move was as good as the hard computer's");
            let luck = ui.label(Text::Small.of("Luck").color(colours.purple));
            luck.on_hover_text("The winning chance that luck gave, less what it took. It is purple on the graph.");
            ui.end_row();
            for player in Player::BOTH {
                let name = Text::Strong.of(self.table.name(player)).color(colours.player(player));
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
                let shape = if mistake.player == Player::One { MarkerShape::Square } else { MarkerShape::Diamond };
                let radius = if mistake.is_blunder() { 6.5 } else { 4.5 };
                let marker = Points::new("mistake", place(point)).shape(shape).radius(radius);
                plot.points(marker.color(colours.player(mistake.player)));
            }
            let now = self.cursor.max(points.first().map_or(0, |first| first.moment));
            plot.vline(VLine::new("now", now as f64).color(colours.accent));
            plot.pointer_coordinate()
        });
        let inside = shown.response.rect.shrink2(vec2(6.0, 3.0));
        for (player, corner) in [(Player::One, Align2::LEFT_TOP), (Player::Two, Align2::LEFT_BOTTOM)] {
            let label = format!("{} wins", self.table.name(player));
            ui.painter().text(corner.pos_in_rect(&inside), corner, label, Text::Small.font(), colours.player(player));
        }
        if !shown.response.accessible_name("Winning chances").clicked() {
            return None;
        }
        let moment = shown.inner?.x.round() as usize;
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

    fn mistakes(&self, ui: &mut Ui) -> Option<Request<G>> {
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
                request = Some(Request::Leave(Exit::TryAgain(mistake.moment)));
            }
        }
        request
    }

    /// True if it was clicked.
    fn mistake_row(&self, ui: &mut Ui, mistake: &Mistake<C>, is_showing: bool) -> bool {
        let colours = palette(ui);
        let kind = if mistake.is_blunder() { "Blunder" } else { "Mistake" };
        let title = format!("{kind} by {}", self.table.name(mistake.player));
        let detail =
            format!("{} · {} to {}", mistake.when, percent(mistake.chance_better), percent(mistake.chance_played));
        let lit = is_showing.then_some(colours.accent);
        let response = card(ui, vec2(ui.available_width(), 42.0), &format!("{title}. {detail}"), true, lit);
        let inside = response.rect.shrink2(vec2(GAP, 0.0));
        coloured_lines(ui, inside, (&title, colours.player(mistake.player)), (&detail, colours.weak));
        response.clicked()
    }
}

/// True if the user wants to try again.
fn explain<C>(ui: &mut Ui, mistake: &Mistake<C>) -> bool {
    let shown = Frame::new().inner_margin(TIGHT).show(ui, |ui| {
        ui.label(&mistake.why);
        let button = primary_button(ui, "Try again", vec2(ui.available_width(), BUTTON));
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
