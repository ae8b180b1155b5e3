//! One robot at the cursor: what it senses, what it answers, and what it has printed.

use egui::{
    Align2, Button, Color32, Rect, RichText, Role, ScrollArea, Sense, TextStyle, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::art::{self, Building};
use super::message::Message;
use super::playback::{Playback, Turn};
use crate::common::words::count;
use crate::robogame::narration;
use crate::robogame::record::{LogLine, Participant};
use crate::robogame::rules::{CellType, Event, Move, Seat, Sensor};
use crate::widgets::controls::{button_row, coloured_lines, fitted_text, note, section};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{BUTTON, GAP, Palette, Text, palette};

pub enum Request {
    Seek(usize),
    Play(Move),
    Read(Message),
}

/// `is_steered` is true for the person's own robot while it can take a move.
pub fn show(ui: &mut Ui, playback: &Playback, seat: Seat, is_steered: bool) -> Option<Request> {
    let colours = palette(ui);
    let robot = playback.record().robot(seat);
    let turn = playback.turn(seat);
    let is_over = playback.state().mover().is_none();
    ui.add(egui::Label::new(RichText::new(&robot.name).heading().color(art::colour(colours, seat))).truncate());
    let pose = playback.state().pose(seat);
    note(ui, format!("At {}, facing {}", pose.at, pose.facing));
    section(ui, &if is_over { "At the end it senses".to_owned() } else { format!("At tick {} it senses", turn.tick) });
    sensors(ui, seat, &turn);

    let mut request = None;
    if is_steered {
        request = move_buttons(ui).map(Request::Play);
    } else if let Some(retirement) = robot.retirement_by(turn.tick) {
        ui.colored_label(colours.warning, format!("Retired at tick {}.\nIt {}.", retirement.tick, retirement.why));
    } else if !is_over {
        answer(ui, &turn);
    }
    if let Some(tick) = playback.next_illegal(seat) {
        let text = format!("{}: show the next", count(playback.illegal_moves(seat), "illegal move"));
        if ui.add(Button::new(text).truncate()).clicked() {
            request = Some(Request::Seek(tick));
        }
    }
    let printed = &robot.log[..robot.log.partition_point(|line| line.tick <= turn.tick)];
    ui.horizontal(|ui| {
        section(ui, "Its log");
        let text = if robot.retirement_by(turn.tick).is_some() { "Read why" } else { "Read in full" };
        if !printed.is_empty() && ui.button(text).clicked() {
            request = Some(Request::Read(whole_lines(robot, printed, turn.tick)));
        }
    });
    request.or(log(ui, printed, turn.tick).map(Request::Seek))
}

/// The end of the log, with none of its lines cut short.
fn whole_lines(robot: &Participant, printed: &[LogLine], tick: u32) -> Message {
    const MOST_LINES: usize = 300;
    let shown = &printed[printed.len().saturating_sub(MOST_LINES)..];
    let mut text = match robot.retirement_by(tick) {
        Some(retirement) => format!("At tick {} it {}. Its log ends:", retirement.tick, retirement.why),
        None => format!("The last {} up to tick {tick}, each after its tick:", count(shown.len(), "line")),
    };
    for line in shown {
        text += &format!("\n{:>5}  {}", line.tick, line.text);
    }
    Message { from_the_end: true, ..Message::new(format!("What {} printed", robot.name), text) }
}

/// The cell's name, and the most telling thing about it.
fn sensor_words(sensor: Sensor) -> [String; 2] {
    let detail = match (sensor.adversary, sensor.my_crumbs, sensor.adversary_crumbs) {
        (true, ..) => "a robot",
        (_, true, true) => "both crumbs",
        (_, true, false) => "its crumbs",
        (_, false, true) => "rival crumbs",
        (_, false, false) => "empty",
    };
    match sensor.cell {
        CellType::Street => ["street".into(), detail.into()],
        CellType::OuterWall => ["outer wall".into(), String::new()],
        CellType::Building => [
            format!("worth {}", sensor.value),
            sensor.owner.map_or("unowned".into(), |owner| format!("{}'s", owner.name())),
        ],
    }
}

/// The three cells as the robot sees them, whichever way it faces.
fn sensors(ui: &mut Ui, seat: Seat, turn: &Turn) {
    let colours = palette(ui);
    let tile = if ui.available_height() > 420.0 { 46.0 } else { 34.0 };
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), 2.0 * tile + 38.0), Sense::hover());
    let cell = |across: f32, down: f32| {
        Rect::from_center_size(area.center_top() + vec2(across, down) * (tile + 3.0), Vec2::splat(tile))
    };
    art::robot(Pen::new(ui.painter(), cell(0.0, 1.5).shrink(tile * 0.17)), colours, seat, 0.0);
    let places = [("Left", cell(-1.0, 1.5)), ("Front", cell(0.0, 0.5)), ("Right", cell(1.0, 1.5))];
    for ((side, rect), sensor) in places.into_iter().zip(turn.senses.all()) {
        draw_sensor(Pen::new(ui.painter(), rect), colours, seat, sensor);
        let [what, detail] = sensor_words(sensor);
        let (corner, align) = match side {
            "Front" => (pos2(rect.right() + 6.0, rect.center().y - 16.0), Align2::LEFT_TOP),
            _ => (rect.center_bottom() + vec2(0.0, 2.0), Align2::CENTER_TOP),
        };
        ui.painter().text(corner, align, &what, Text::Small.font(), colours.text);
        ui.painter().text(corner + vec2(0.0, 15.0), align, &detail, Text::Small.font(), colours.weak);
        let response = ui.interact(rect, ui.scope_id().with(side), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("{side}: {what} {detail}").trim_end()));
    }
}

fn draw_sensor(pen: Pen, colours: &Palette, seat: Seat, sensor: Sensor) {
    pen.slab([0.0, 0.0], [1.0, 1.0], 0.14, colours.accent);
    pen.slab([0.0, 0.0], [0.94, 0.94], 0.12, art::street_colour(colours));
    match sensor.cell {
        CellType::Building => {
            // With a digit on it, an owned building would look like a robot.
            let building = Building { value: sensor.value, owner: sensor.owner, shows_value: false, is_legible: false };
            pen.scaled(0.78).layers(&art::building(colours, building));
        }
        CellType::OuterWall => {
            let whole = [[-0.2, -0.27], [0.2, -0.27], [0.0, 0.0], [-0.2, 0.27], [0.2, 0.27]].map(|at| (at, 0.36));
            for (at, width) in whole.into_iter().chain([([-0.3, 0.0], 0.16), ([0.3, 0.0], 0.16)]) {
                pen.slab(at, [width, 0.22], 0.03, colours.weak);
            }
        }
        CellType::Street => {
            // A sensor does not say which rival it sees, so neither does the picture.
            if sensor.adversary {
                pen.ring([0.0, 0.0], 0.3, 0.1, colours.text);
                pen.text([0.0, 0.0], "!", 0.4, colours.text);
            }
            let aside =
                if sensor.adversary { 0.33 } else { 0.16 * f32::from(sensor.my_crumbs && sensor.adversary_crumbs) };
            if sensor.my_crumbs {
                art::emblem(pen.moved([-aside, -aside]).scaled(0.24), seat, art::colour(colours, seat));
            }
            if sensor.adversary_crumbs {
                pen.ring([aside, aside], 0.09, 0.06, colours.text);
            }
        }
    }
}

/// Always the same height, so that the log below keeps still while the match plays.
fn answer(ui: &mut Ui, turn: &Turn) {
    let colours = palette(ui);
    let (name, outcome, ink) = match turn.answer {
        None => ("No answer yet", String::new(), colours.weak),
        Some((chosen, event)) => {
            let (outcome, ink) = event.map_or((String::new(), colours.weak), |event| outcome(colours, event));
            (chosen.name(), outcome, ink)
        }
    };
    section(ui, "It answers");
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 42.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, format!("{name} {outcome}").trim_end()));
    ui.painter().rect_filled(rect, 6.0, colours.raised);
    let name_ink = if matches!(turn.answer, Some((_, Some(Event::Blocked(_))))) { colours.bad } else { colours.text };
    coloured_lines(ui, rect.shrink(GAP), (name, name_ink), (&outcome, ink));
}

fn outcome(colours: &Palette, event: &Event) -> (String, Color32) {
    match event {
        Event::Blocked(by) => (format!("Illegal: hits {}", narration::obstacle(*by)), colours.bad),
        Event::Abandoned { crumbs } => (format!("Loses {}", count(*crumbs, "crumb")), colours.weak),
        Event::Backtracked { crumbs } => (format!("Backtracks: loses {}", count(*crumbs, "crumb")), colours.warning),
        Event::Captured { points, .. } => (format!("Captures {}", narration::points(*points)), colours.good),
        Event::Denied { owner, .. } => (format!("Denied by {}'s building", owner.name()), colours.warning),
        Event::NothingInside { .. } => ("Nothing new in the loop".to_owned(), colours.weak),
    }
}

fn move_buttons(ui: &mut Ui) -> Option<Move> {
    let rows: [&[(Move, &str)]; 3] = [
        &[(Move::AheadWithCrumbs, "Ahead with crumbs (W)")],
        &[(Move::TurnLeft, "Left (A)"), (Move::TurnRight, "Right (D)")],
        &[(Move::AheadWithoutCrumbs, "No crumbs (E)"), (Move::Skip, "Skip (S)")],
    ];
    let mut chosen = None;
    for row in rows {
        let buttons: Vec<_> = row.iter().map(|&(offered, text)| (Button::new(text), Some(offered))).collect();
        chosen = button_row(ui, BUTTON, buttons).or(chosen);
    }
    chosen
}

/// Printed lines, with those of `tick` in full colour. Gives the tick to seek for a clicked line.
fn log(ui: &mut Ui, lines: &[LogLine], tick: u32) -> Option<usize> {
    const ROW: f32 = 17.0;
    let colours = palette(ui);
    if lines.is_empty() {
        note(ui, "Nothing printed so far.");
        return None;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut clicked = None;
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(ROW).stick_to_bottom(true);
    area.show_rows(ui, ROW, lines.len(), |ui, rows| {
        for line in &lines[rows] {
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, &line.text));
            let ink = if line.tick == tick { colours.text } else { colours.weak };
            let font = TextStyle::Monospace.resolve(ui.style());
            let text = format!("{} {}", line.tick, line.text);
            fitted_text(ui.painter(), rect.left_center(), rect.width(), &text, font, ink);
            if response.on_hover_text(RichText::new(&line.text).monospace()).clicked() {
                clicked = Some(line.tick.saturating_sub(1) as usize);
            }
        }
    });
    clicked
}
