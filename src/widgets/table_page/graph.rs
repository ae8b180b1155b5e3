//! A review's graph of winning chances: one line between two players, or a line for each of more.

use egui::{Align2, Ui, vec2};
use egui_plot::{GridMark, HLine, Line, MarkerShape, PlotUi, Points, VLine};

use crate::common::player::Player;
use crate::play::review::{Point, Review};
use crate::play::table::{Table, TableGame};
use crate::widgets::controls::still_plot;
use crate::widgets::theme::{Palette, Text, palette};

/// Gives the moment that was clicked.
pub fn show<G: TableGame, C>(ui: &mut Ui, height: f32, review: &Review<C>, table: &Table<G>) -> Option<usize> {
    let colours = palette(ui);
    let points = &review.points;
    let players = review.costs.count();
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
        plot.hline(HLine::new("level", 1.0 / players.get() as f64).color(colours.line));
        if players.is_crowd() {
            for player in players.players() {
                own_line(plot, points, player, colours);
            }
        } else {
            shared_line(plot, points, colours);
        }
        for mistake in &review.mistakes {
            let line = if players.is_crowd() { mistake.player } else { Player::One };
            let Some(at) = on_line(points, line, mistake.moment) else { continue };
            let radius = if mistake.is_blunder() { 6.5 } else { 4.5 };
            plot.points(
                Points::new("mistake", at)
                    .shape(marker(mistake.player))
                    .radius(radius)
                    .color(colours.player(mistake.player)),
            );
        }
        let now = table.history().cursor().max(points.first().map_or(0, |first| first.moment));
        plot.vline(VLine::new("now", now as f64).color(colours.accent));
        plot.pointer_coordinate()
    });
    if !players.is_crowd() {
        let inside = shown.response.rect.shrink2(vec2(6.0, 3.0));
        for (player, corner) in [(Player::One, Align2::LEFT_TOP), (Player::Two, Align2::LEFT_BOTTOM)] {
            let label = format!("{} wins", table.name(player));
            ui.painter().text(corner.pos_in_rect(&inside), corner, label, Text::Small.font(), colours.player(player));
        }
    }
    if !shown.response.accessible_name("Winning chances").clicked() {
        return None;
    }
    let moment = shown.inner?.x.round() as usize;
    let mut mistakes = review.mistakes.iter().map(|mistake| mistake.moment);
    Some(mistakes.find(|near| near.abs_diff(moment) <= 1).unwrap_or(moment))
}

fn place(point: &Point, player: Player) -> [f64; 2] {
    [point.moment as f64, f64::from(point.chances[player])]
}

/// Where a player's line passes that moment.
fn on_line(points: &[Point], player: Player, moment: usize) -> Option<[f64; 2]> {
    let [before, after] =
        points.array_windows().find(|[before, after]| (before.moment..after.moment).contains(&moment))?;
    let along = (moment - before.moment) as f32 / (after.moment - before.moment) as f32;
    Some([moment as f64, egui::lerp(before.chances[player]..=after.chances[player], along).into()])
}

/// Player 1's chance, over a tint that says who is ahead.
fn shared_line(plot: &mut PlotUi, points: &[Point], colours: &Palette) {
    let place = |point| place(point, Player::One);
    for (player, side) in [(Player::One, f64::max as fn(f64, f64) -> f64), (Player::Two, f64::min)] {
        let area: Vec<_> = points.iter().map(place).map(|[x, y]| [x, side(y, 0.5)]).collect();
        plot.line(Line::new("ahead", area).color(colours.player(player)).width(0.0).fill(0.5).fill_alpha(0.3));
    }
    for pair in points.windows(2) {
        let (colour, width) = if pair[1].is_luck { (colours.purple, 3.5) } else { (colours.text, 1.5) };
        plot.line(Line::new("chances", pair.iter().map(place).collect::<Vec<_>>()).color(colour).width(width));
    }
}

/// It is thick where luck moved it, and carries its player's number at its highest point.
fn own_line(plot: &mut PlotUi, points: &[Point], player: Player, colours: &Palette) {
    let colour = colours.player(player);
    for [before, after] in points.array_windows() {
        let line = Line::new("chances", vec![place(before, player), place(after, player)]);
        plot.line(line.color(colour).width(if after.is_luck { 3.5 } else { 1.5 }));
    }
    if let Some(peak) = points.iter().max_by(|a, b| a.chances[player].total_cmp(&b.chances[player])) {
        let number = Text::Strong.of(player.number().to_string()).color(colour);
        let anchor = if peak.chances[player] > 0.85 { Align2::RIGHT_TOP } else { Align2::CENTER_BOTTOM };
        plot.text(egui_plot::Text::new("player", place(peak, player).into(), number).anchor(anchor));
    }
}

fn marker(player: Player) -> MarkerShape {
    match player {
        Player::One => MarkerShape::Square,
        Player::Two => MarkerShape::Circle,
        Player::Three => MarkerShape::Up,
        Player::Four => MarkerShape::Diamond,
    }
}
