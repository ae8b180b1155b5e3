//! The home screen: go on with a race, start one, or go to the editor or a classroom game.

use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, CursorIcon, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use crate::race::files::record::Named;
use crate::race::maps::bundled::MAPS;
use crate::race::view::posters::{self, Poster};
use crate::race::view::tiles::{TileLook, game_thumbnail};
use crate::rules::{Board, GameState};
use crate::widgets::controls::fitted_text;
use crate::widgets::keyboard::take_enter;
use crate::widgets::pen::Pen;
use crate::widgets::sprites::Sprites;
use crate::widgets::theme::{self, CREAM, GOLD, INK, palette, rgb};

/// The page is laid out at this size, and scaled to the window.
const DESIGN: Vec2 = vec2(1440.0, 860.0);
const MARGIN: f32 = 60.0;
const COLUMN: f32 = 820.0;
const GAP: f32 = 14.0;

#[derive(Clone, Copy)]
pub enum Choice {
    Continue,
    PlayAgain,
    PlayComputer,
    TwoPlayers,
    FirstSteps,
    Puzzles,
    LabTools,
    Editor,
    RoboGame,
    Dastan,
    MyGames,
}

/// The large card at the top, which Enter presses.
pub struct Offer<'a> {
    pub choice: Choice,
    pub title: &'static str,
    pub lines: [String; 2],
    /// What to picture.
    pub game: &'a GameState,
}

const TILES: [(Choice, Poster, &str, &str); 4] = [
    (Choice::PlayComputer, Poster::Computer, "Play the computer", "Four levels"),
    (Choice::TwoPlayers, Poster::TwoPlayers, "Two players", "Share one mouse"),
    (Choice::Puzzles, Poster::Puzzles, "Puzzles", "And one each day"),
    (Choice::Editor, Poster::Editor, "Map editor", "Build your own floor"),
];

const CLASSROOM: [(Choice, Poster, &str, &str); 3] = [
    (Choice::LabTools, Poster::LabTools, "Lab tools", "Rules and file checks"),
    (Choice::RoboGame, Poster::RoboGame, "RoboGame", "Students' programs"),
    (Choice::Dastan, Poster::Dastan, "Dastan", "Fifteen extensions"),
];

pub struct HomeScreen {
    backdrop: Named<Board>,
    sprites: Sprites<TileLook>,
}

impl Default for HomeScreen {
    fn default() -> Self {
        Self { backdrop: MAPS[0].load(), sprites: Sprites::default() }
    }
}

/// Turns the design's measures into the window's.
#[derive(Clone, Copy)]
struct Scale {
    origin: egui::Pos2,
    factor: f32,
}

impl Scale {
    /// The `index`th of `count` equal parts of a row across the column.
    fn cell(self, top: f32, height: f32, index: usize, count: usize) -> Rect {
        let width = (COLUMN - GAP * (count - 1) as f32) / count as f32;
        let corner = vec2(MARGIN + (width + GAP) * index as f32, top);
        Rect::from_min_size((self.origin + corner * self.factor).round(), (vec2(width, height) * self.factor).round())
    }

    fn of(self, length: f32) -> f32 {
        (length * self.factor).round()
    }
}

impl HomeScreen {
    pub fn show(&mut self, ui: &mut Ui, offer: &Offer) -> Option<Choice> {
        let whole = ui.max_rect();
        let factor = (whole.size() / DESIGN).min_elem();
        let spare = whole.size() - DESIGN * factor;
        let scale = Scale { origin: whole.min + vec2(spare.x / 3.0, spare.y / 2.0), factor };
        let colours = palette(ui);
        let column = scale.cell(0.0, DESIGN.y, 0, 1);
        posters::backdrop(
            ui.painter(),
            whole.with_min_x(column.right() - scale.of(70.0)),
            &self.backdrop.value,
            colours,
        );
        posters::title(ui.painter(), scale.cell(36.0, 150.0, 0, 1).with_max_x(column.right() - scale.of(60.0)));
        let tagline = "Play your cards. Ride the belts. Reach the flag first.";
        let start = scale.cell(194.0, 30.0, 0, 1).left_center();
        ui.painter().text(start, Align2::LEFT_CENTER, tagline, theme::regular(scale.of(22.0)), colours.text);

        let mut chosen = None;
        let entered = take_enter(ui);
        if self.offer(ui, scale, offer).clicked() || entered {
            chosen = Some(offer.choice);
        }
        for (index, (choice, poster, title, line)) in TILES.into_iter().enumerate() {
            if tile(ui, scale, scale.cell(476.0, 216.0, index, TILES.len()), poster, title, line).clicked() {
                chosen = Some(choice);
            }
        }
        if heading(ui, scale).clicked() {
            chosen = Some(Choice::MyGames);
        }
        for (index, (choice, poster, title, line)) in CLASSROOM.into_iter().enumerate() {
            if strip(ui, scale, scale.cell(752.0, 72.0, index, CLASSROOM.len()), poster, title, line).clicked() {
                chosen = Some(choice);
            }
        }
        chosen
    }

    fn offer(&mut self, ui: &Ui, scale: Scale, offer: &Offer) -> Response {
        let rect = scale.cell(248.0, 208.0, 0, 1);
        let [first, second] = &offer.lines;
        let response = button(ui, rect, &format!("{}: {first}. {second}", offer.title), rgb(0x24504a), scale);
        let painter = ui.painter();
        painter.rect_stroke(rect, scale.of(14.0), Stroke::new(2.5, GOLD), StrokeKind::Inside);
        let picture = Rect::from_min_size(rect.min, Vec2::splat(rect.height())).shrink(scale.of(14.0));
        game_thumbnail(painter, picture, offer.game, &mut self.sprites, palette(ui));

        let play =
            Rect::from_center_size(rect.right_center() - vec2(scale.of(88.0), 0.0), Vec2::splat(scale.of(108.0)));
        let pen = Pen::new(painter, play).scaled(if response.hovered() { 1.06 } else { 1.0 });
        pen.disc([0.0, 0.0], 0.62, GOLD.gamma_multiply(0.14));
        pen.disc([0.0, 0.04], 0.5, rgb(0xa8760f));
        pen.disc([0.0, 0.0], 0.5, GOLD);
        pen.polygon(&[[-0.14, -0.22], [0.25, 0.0], [-0.14, 0.22]], INK);

        let left = picture.right() + scale.of(26.0);
        let width = play.left() - left - scale.of(20.0);
        let line = |down: f32| pos2(left, rect.top() + scale.of(down));
        fitted_text(painter, line(64.0), width, offer.title, theme::bold(scale.of(44.0)), Color32::WHITE);
        fitted_text(painter, line(118.0), width, first, theme::bold(scale.of(20.0)), CREAM);
        fitted_text(painter, line(150.0), width, second, theme::regular(scale.of(19.0)), CREAM);
        response
    }
}

/// A labelled, clickable ground for the caller to paint on.
fn button(ui: &Ui, rect: Rect, label: &str, fill: Color32, scale: Scale) -> Response {
    let response =
        ui.interact(rect, ui.make_persistent_id(label), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), label));
    let rounding = scale.of(14.0);
    ui.painter().rect_filled(rect.translate(vec2(0.0, scale.of(4.0))), rounding, Color32::from_black_alpha(70));
    ui.painter().rect_filled(rect, rounding, fill);
    if response.hovered() || response.has_focus() {
        ui.painter().rect_stroke(rect, rounding, Stroke::new(3.0, palette(ui).accent), StrokeKind::Outside);
    }
    response
}

fn tile(ui: &Ui, scale: Scale, rect: Rect, poster: Poster, title: &str, line: &str) -> Response {
    let response = button(ui, rect, &format!("{title}: {line}"), rgb(0xfbf2dd), scale);
    let picture = rect.shrink(scale.of(7.0)).with_max_y(rect.top() + scale.of(140.0));
    poster.paint(ui.painter(), picture, palette(ui));
    for (down, text, font, ink) in [
        (152.0, title, theme::bold(scale.of(19.0)), INK),
        (180.0, line, theme::regular(scale.of(15.5).max(11.0)), rgb(0x685b4a)),
    ] {
        let mut job = LayoutJob::simple(text.to_owned(), font, ink, rect.width());
        job.halign = Align::Center;
        ui.painter().galley(rect.center_top() + vec2(0.0, scale.of(down)), ui.painter().layout_job(job), ink);
    }
    response
}

/// The line over the classroom row. Gives the way to My games, which is at its end.
fn heading(ui: &mut Ui, scale: Scale) -> Response {
    let colours = palette(ui);
    let row = scale.cell(708.0, 36.0, 0, 1);
    let font = theme::bold(scale.of(17.0).max(12.0));
    let words = ui.painter().text(row.left_center(), Align2::LEFT_CENTER, "For the classroom", font, colours.text);
    let shelf = row.with_min_x(row.right() - 180.0);
    ui.painter().hline(words.right() + 12.0..=shelf.left() - 12.0, row.center().y, (1.0, colours.line));
    ui.put(shelf, egui::Button::new("My games and maps").frame_when_inactive(false))
}

fn strip(ui: &Ui, scale: Scale, rect: Rect, poster: Poster, title: &str, line: &str) -> Response {
    let colours = palette(ui);
    let response =
        button(ui, rect, &format!("{title}: {line}"), if colours.dark { colours.raised } else { colours.panel }, scale);
    let picture = Rect::from_min_size(rect.min, Vec2::splat(rect.height())).shrink(scale.of(9.0));
    poster.paint(ui.painter(), picture, colours);
    let start = |down: f32| pos2(picture.right() + scale.of(12.0), rect.top() + scale.of(down));
    let width = rect.right() - start(0.0).x - 4.0;
    fitted_text(ui.painter(), start(24.0), width, title, theme::bold(scale.of(19.0)), colours.text);
    fitted_text(ui.painter(), start(49.0), width, line, theme::regular(scale.of(15.5).max(11.0)), colours.weak);
    response
}
