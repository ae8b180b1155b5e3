//! A finished game's review: the advantage by round, and the blunders.

use egui::{Align2, Ui, vec2};
use egui_plot::{GridMark, HLine, Line, MarkerShape, Points, VLine};

use crate::race::computer::review::{Blunder, Review};
use crate::rules::Player;
use crate::widgets::controls::{note, still_plot};
use crate::widgets::frame::region;
use crate::widgets::log::{self, LogLine};
use crate::widgets::theme::{self, palette};

/// Gives the moment that was clicked. `cursor` is the moment that is showing.
pub fn show(ui: &mut Ui, review: &Review, names: [&str; 2], cursor: usize) -> Option<usize> {
    let colours = palette(ui);
    let (above, below) = ui.available_rect_before_wrap().split_top_bottom_at_fraction(0.48);
    let from_plot = region(ui, "plot", above.with_max_y(above.bottom() - 4.0), |ui| plot(ui, review, names, cursor));
    let from_list = region(ui, "blunders", below, |ui| {
        let count = review.blunders.len();
        note(
            ui,
            if count == 0 {
                "No card was clearly worse than another."
            } else {
                "Blunders and slips. Click one to see it."
            },
        );
        let line = |index: usize| {
            let Blunder { round, player, played, better, grave, .. } = review.blunders[index];
            let text =
                format!("Round {round}, {}: {played}. Better was {better}.", if grave { "blunder" } else { "slip" });
            LogLine { text, dot: Some(colours.player(player)) }
        };
        log::show(ui, count, count, line).map(|index| review.blunders[index].moment)
    });
    from_plot.or(from_list)
}

fn plot(ui: &mut Ui, review: &Review, names: [&str; 2], cursor: usize) -> Option<usize> {
    let (colours, last) = (palette(ui), review.standings.len());
    let point = |round: usize| [round as f64, f64::from(review.standings[round - 1].advantage)];
    let every = last / 8 + 1;
    let marks = move |_| {
        (1..last).step_by(every).map(|round| GridMark { value: round as f64, step_size: last as f64 }).collect()
    };
    let plot = still_plot("advantage")
        .include_y(-1.1)
        .include_y(1.1)
        .show_axes([true, false])
        .show_grid(false)
        .x_grid_spacer(marks);
    let shown = plot.x_axis_formatter(|mark, _| format!("R{}", mark.value)).show(ui, |plot| {
        plot.hline(HLine::new("level", 0.0).color(colours.line));
        let points: Vec<[f64; 2]> = (1..=last).map(point).collect();
        plot.line(Line::new("advantage", points).color(colours.text).width(2.0).fill(0.0).fill_alpha(0.1));
        for blunder in review.blunders.iter().filter(|blunder| blunder.round > 0) {
            let (shape, radius) =
                ([MarkerShape::Square, MarkerShape::Diamond][blunder.player], if blunder.grave { 7.0 } else { 4.5 });
            plot.points(
                Points::new("blunder", point(blunder.round))
                    .shape(shape)
                    .radius(radius)
                    .color(colours.player(blunder.player)),
            );
        }
        let round = review.standings.iter().filter(|standing| standing.moment <= cursor).count();
        plot.vline(VLine::new("now", round.max(1) as f64).color(colours.accent));
        plot.pointer_coordinate()
    });
    let inside = shown.response.rect.shrink2(vec2(6.0, 3.0));
    for (player, corner) in [(Player::One, Align2::LEFT_TOP), (Player::Two, Align2::LEFT_BOTTOM)] {
        let label = format!("{} ahead", names[player]);
        ui.painter().text(corner.pos_in_rect(&inside), corner, label, theme::regular(12.0), colours.player(player));
    }
    let clicked = shown.response.accessible_name("Advantage by round").clicked();
    let round = (shown.inner.filter(|_| clicked)?.x.round() as usize).min(last);
    let blunder = review.blunders.iter().find(|blunder| blunder.round == round).map(|blunder| blunder.moment);
    blunder.or(review.standings.get(round.saturating_sub(1)).map(|standing| standing.moment))
}
