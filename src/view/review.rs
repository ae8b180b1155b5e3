//! A finished game's review: the advantage by round, and the blunders.

use egui::Ui;
use egui_plot::{HLine, Line, MarkerShape, Plot, Points};

use crate::computer::review::Review;
use crate::widgets::controls::note;
use crate::widgets::frame::region;
use crate::widgets::log::{self, LogLine};
use crate::widgets::theme::palette;

/// Gives the moment that was clicked. `cursor` is the moment that is showing.
pub fn show(ui: &mut Ui, review: &Review, names: [&str; 2], cursor: usize) -> Option<usize> {
    let colours = palette(ui);
    let (left, right) = ui.max_rect().split_left_right_at_fraction(0.46);
    let from_plot = region(ui, "plot", left.with_max_x(left.right() - 12.0), |ui| plot(ui, review, names, cursor));
    let from_list = region(ui, "blunders", right, |ui| {
        note(
            ui,
            if review.blunders.is_empty() { "Neither player blundered." } else { "Blunders. Click one to see it." },
        );
        let line = |index: usize| {
            let blunder = review.blunders[index];
            let (better, played) = (blunder.better, blunder.played);
            let text = format!(
                "Round {}: {} {} was better than {} {}",
                blunder.round,
                better.action(),
                speed(better),
                played.action(),
                speed(played)
            );
            LogLine { text, dot: Some(colours.player(blunder.player)) }
        };
        let count = review.blunders.len();
        log::show(ui, count, count, line).map(|index| review.blunders[index].moment)
    });
    from_plot.or(from_list)
}

fn speed(card: crate::rules::Card) -> String {
    format!("({})", card.speed())
}

fn plot(ui: &mut Ui, review: &Review, names: [&str; 2], cursor: usize) -> Option<usize> {
    let colours = palette(ui);
    ui.add(
        egui::Label::new(
            egui::RichText::new(format!("Advantage by round: up is {}, down is {}", names[0], names[1])).small().weak(),
        )
        .truncate(),
    );
    let point = |round: usize| [round as f64, f64::from(review.standings[round - 1].advantage)];
    let points: Vec<[f64; 2]> = (1..=review.standings.len()).map(point).collect();
    let plot = Plot::new("advantage").include_y(-1.05).include_y(1.05).show_axes([true, false]).show_grid(false);
    let plot = plot
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false);
    let shown = plot.show_x(false).show_y(false).show(ui, |plot| {
        plot.hline(HLine::new("level", 0.0).color(colours.line));
        plot.line(Line::new("advantage", points).color(colours.text).width(2.0).fill(0.0).fill_alpha(0.1));
        for blunder in review.blunders.iter().filter(|blunder| blunder.round > 0) {
            let shape = [MarkerShape::Square, MarkerShape::Diamond][blunder.player];
            plot.points(
                Points::new("blunder", point(blunder.round))
                    .shape(shape)
                    .radius(6.0)
                    .color(colours.player(blunder.player)),
            );
        }
        let round = review.standings.iter().filter(|standing| standing.moment <= cursor).count();
        plot.vline(egui_plot::VLine::new("now", round.max(1) as f64).color(colours.accent));
        plot.pointer_coordinate()
    });
    let clicked = shown.response.accessible_name("Advantage by round").clicked();
    let round = (shown.inner.filter(|_| clicked)?.x.round() as usize).min(review.standings.len());
    let blunder = review.blunders.iter().find(|blunder| blunder.round == round).map(|blunder| blunder.moment);
    blunder.or(review.standings.get(round.saturating_sub(1)).map(|standing| standing.moment))
}
