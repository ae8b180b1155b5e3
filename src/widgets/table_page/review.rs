//! A finished game's review: each player's figures, the graph of winning chances, and the mistakes.

use egui::{Align, Button, Frame, Grid, Key, Label, Layout, ScrollArea, Ui, vec2};

use super::{Branch, Exit, GameView, Request, TablePage, graph};
use crate::play::review::{Mistake, Review, percent};
use crate::play::table::{Table, TableGame};
use crate::widgets::controls::{button_row, card, coloured_lines, job_progress, note, primary_button};
use crate::widgets::frame::Pane;
use crate::widgets::keyboard::{nothing_focused, pressed};
use crate::widgets::theme::{BUTTON, GAP, TIGHT, Text, palette};

pub fn show<V: GameView>(pane: Pane, page: &TablePage<V>) -> Option<Request<V::Record>> {
    let TablePage { review, table, .. } = page;
    pane.panel().fill(|ui| match (review.job(), review.latest()) {
        (Some(job), _) => {
            ui.heading("Review");
            job_progress(ui, job, "moves").then_some(Request::CloseReview)
        }
        (None, Some(review)) => {
            ReviewPanel { review, table, cursor: table.history().cursor(), acts_out: V::ACTS_OUT_MOVES }.show(ui)
        }
        // The work crashed.
        (None, None) => Some(Request::CloseReview),
    })
}

struct ReviewPanel<'a, G: TableGame, C> {
    review: &'a Review<C>,
    table: &'a Table<G>,
    /// The moment that is showing.
    cursor: usize,
    acts_out: bool,
}

impl<G: TableGame, C> ReviewPanel<'_, G, C> {
    fn show(&self, ui: &mut Ui) -> Option<Request<G>> {
        ui.spacing_mut().item_spacing.y = TIGHT;
        let close = ui.horizontal(|ui| {
            ui.heading("Review");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.button("Close")).inner
        });
        self.figures(ui);
        let from_graph = graph::show(ui, (ui.available_height() * 0.3).clamp(90.0, 240.0), self.review, self.table);
        let from_list = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.mistakes(ui)).inner;
        if close.inner.clicked() {
            return Some(Request::CloseReview);
        }
        from_graph.or(self.keyed_moment(ui)).map(Request::Seek).or(from_list)
    }

    fn figures(&self, ui: &mut Ui) {
        let colours = palette(ui);
        let width = ui.available_width();
        Grid::new("figures").min_row_height(16.0).max_col_width((width - 130.0).max(40.0)).show(ui, |ui| {
            note(ui, "");
            note(ui, "Accuracy").on_hover_text("100% if every move was as good as the hard computer's");
            let luck = ui.label(Text::Small.of("Luck").color(colours.purple));
            luck.on_hover_text("The winning chance that luck gave, less what it took. It is drawn thick on the graph.");
            ui.end_row();
            for player in self.review.costs.players() {
                // Among more than two, the graph tells the lines apart by number.
                let number =
                    if self.review.costs.count().is_crowd() { format!("{} ", player.number()) } else { String::new() };
                let name = Text::Strong.of(number + self.table.name(player)).color(colours.player(player));
                ui.add(Label::new(name).truncate());
                ui.label(self.review.accuracy(player).map_or_else(|| "–".to_owned(), percent));
                ui.label(format!("{:+}%", (100.0 * self.review.luck(player)).round() as i32).replace('-', "−"));
                ui.end_row();
            }
        });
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
            ui.label("No one choice gave much away. Small slips add up, and show in the accuracy.");
        }
        let mut request = None;
        for mistake in &self.review.mistakes {
            let is_showing = mistake.moment == self.cursor;
            if self.mistake_row(ui, mistake, is_showing) {
                request = Some(Request::Seek(mistake.moment));
            }
            if is_showing {
                request = explain(ui, mistake, self.acts_out).or(request);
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

fn explain<G: TableGame, C>(ui: &mut Ui, mistake: &Mistake<C>, acts_out: bool) -> Option<Request<G>> {
    let shown = Frame::new().inner_margin(TIGHT).show(ui, |ui| {
        ui.label(&mistake.why);
        let mut request = None;
        if acts_out {
            let watch = |label: &str, branch| (Button::new(label.to_owned()), Some(Request::ActOut(branch)));
            request =
                button_row(ui, BUTTON, [watch("Watch played", Branch::Played), watch("Watch better", Branch::Better)]);
        }
        let button = primary_button(ui, "Try again", vec2(ui.available_width(), BUTTON));
        let button = button.on_hover_text("Play on from here");
        if button.clicked() { Some(Request::Leave(Exit::TryAgain(mistake.moment))) } else { request }
    });
    let last_explained = ui.make_persistent_id("explained");
    if ui.data_mut(|data| data.get_temp(last_explained)) != Some(mistake.moment) {
        ui.data_mut(|data| data.insert_temp(last_explained, mistake.moment));
        ui.scroll_to_rect(shown.response.rect.with_min_y(shown.response.rect.top() - 46.0), None);
    }
    shown.inner
}
