//! The robots' cards and the plot of their scores.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use egui_plot::{AxisHints, GridMark, Line, PlotPoint, PlotResponse};

use super::art;
use super::playback::{Gain, Playback};
use crate::common::words::count;
use crate::robogame::narration;
use crate::robogame::rules::Seat;
use crate::widgets::controls::{card, coloured_lines, still_plot};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{TIGHT, Text, palette};

/// Gives the robot whose card was clicked.
pub fn cards(ui: &mut Ui, playback: &Playback, selected: Seat) -> Option<Seat> {
    let height = if ui.available_height() > 480.0 || playback.robots() < 3 { 56.0 } else { 44.0 };
    let mut clicked = None;
    for seat in playback.state().seats() {
        if robot_card(ui, playback, seat, seat == selected, height) {
            clicked = Some(seat);
        }
    }
    clicked
}

fn robot_card(ui: &mut Ui, playback: &Playback, seat: Seat, selected: bool, height: f32) -> bool {
    let colours = palette(ui);
    let state = playback.state();
    let robot = playback.record().robot(seat);
    let colour = art::colour(colours, seat);
    let score = state.score(seat);
    let label = format!("{}, {}", narration::who(playback.record(), seat), narration::points(score));
    let response = card(ui, vec2(ui.available_width(), height), &label, true, selected.then_some(colour));
    let rect = response.rect;
    let painter = ui.painter();

    let icon = Rect::from_center_size(rect.left_center() + vec2(23.0, 0.0), Vec2::splat(24.0));
    art::robot(Pen::new(painter, icon), colours, seat, f32::from(state.pose(seat).facing as u8));
    let figure =
        painter.text(rect.right_center() - vec2(10.0, 0.0), Align2::RIGHT_CENTER, score, Text::Heading.font(), colour);
    let (status, ink) = match robot.retirement_by(state.tick()) {
        Some(_) => ("retired".to_owned(), colours.warning),
        None => (count(state.trail(seat).len(), "crumb"), colours.weak),
    };
    let words = rect.with_min_x(rect.left() + 46.0).with_max_x(figure.left() - TIGHT);
    coloured_lines(ui, words, (&robot.name, colours.text), (&format!("{} · {status}", seat.name()), ink));
    response.clicked()
}

/// Scores against ticks, up to the cursor. Gives the tick that was clicked.
pub fn plot(ui: &mut Ui, playback: &Playback, height: f32) -> Option<usize> {
    let colours = palette(ui);
    let state = playback.state();
    let now = playback.tick() as f64;
    // The axes grow in jumps, so that they keep still most of the time.
    let ticks = (playback.tick().div_ceil(250).next_power_of_two() * 250).min(playback.last_tick().max(10));
    let points = state.scores().into_iter().max().unwrap_or(0).div_ceil(25).next_power_of_two() * 25;
    let plot = still_plot("scores").height(height).show_background(false).grid_color(colours.line);
    let plot = plot.grid_spacing(14.0..=100.0);
    let plot = plot.x_grid_spacer(|input| marks(input.bounds.1)).y_grid_spacer(|input| marks(input.bounds.1));
    let axis = |hints: AxisHints<'static>| {
        vec![hints.tick_label_font(Text::Small.font()).tick_label_color(colours.weak).label_spacing(10.0..=11.0)]
    };
    let plot = plot.custom_x_axes(axis(AxisHints::new_x())).custom_y_axes(axis(AxisHints::new_y().min_thickness(30.0)));
    let PlotResponse { inner: clicked, response, transform, .. } = plot.show(ui, |plot| {
        plot.set_plot_bounds_x(0.0..=ticks as f64 * 1.05);
        plot.set_plot_bounds_y(0.0..=f64::from(points.min(state.city().total_value())) * 1.05);
        for seat in state.seats() {
            let line = Line::new(seat.name(), staircase(playback.gains(seat), now));
            plot.line(line.color(art::colour(colours, seat)).width(2.0).allow_band(false));
        }
        if plot.response().clicked() { plot.pointer_coordinate().map(|point| point.x.round() as usize) } else { None }
    });
    for seat in state.seats() {
        let tip = transform.position_from_point(&PlotPoint::new(now, state.score(seat)));
        let pen = Pen::new(ui.painter(), Rect::from_center_size(tip, Vec2::splat(10.0)));
        art::emblem(pen, seat, art::colour(colours, seat));
    }
    response.accessible_name("Score plot");
    clicked
}

/// Two to five round numbers from 0 toward `end`. The plot's own spacing can leave a small axis with none.
fn marks(end: f64) -> Vec<GridMark> {
    let mut round_steps = (0..9).flat_map(|power| [1.0, 2.0, 5.0].map(|first| first * 10_f64.powi(power)));
    let step_size = round_steps.find(|step| step * 4.5 >= end).unwrap_or(end);
    (0..5)
        .map(|index| GridMark { value: f64::from(index) * step_size, step_size })
        .filter(|mark| mark.value <= end)
        .collect()
}

fn staircase(gains: &[Gain], now: f64) -> Vec<[f64; 2]> {
    const MOST_STEPS: usize = 150;
    let past = &gains[..gains.partition_point(|gain| f64::from(gain.tick) <= now)];
    let mut points = vec![[0.0, 0.0]];
    let mut level = 0.0;
    // Steps finer than the plot can show are merged.
    for &Gain { tick, score } in past.chunks(gains.len() / MOST_STEPS + 1).filter_map(<[_]>::last) {
        points.extend([[tick.into(), level], [tick.into(), score.into()]]);
        level = score.into();
    }
    points.push([now, level]);
    points
}
