//! A board of square tiles that zooms, pans, takes clicks and keys, and labels itself. It draws no tile.

use std::hash::Hash;

use egui::{
    Align2, Color32, EventFilter, Id, Key, Painter, PointerButton, Pos2, Rect, Response, Role, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::pen::Pen;
use super::sprites::Sprites;
use super::theme::{self, Palette, palette};
use crate::common::grid::{Direction, Size, Square};
use crate::common::svg::Layer;

/// With more tiles than this in sight, they are not widgets of their own.
const MOST_DETAILED_TILES: usize = 25 * 25;
/// A pointer that is only crossing the board raises no tooltip.
const REST_SECONDS: f32 = 0.35;
/// The frame round the board, on which rows and columns are numbered.
const FRAME: f32 = 19.0;
const READABLE_TILE: f32 = 32.0;
const LARGEST_TILE: f32 = 96.0;
const ARROWS: [(Key, Direction); 4] = [
    (Key::ArrowUp, Direction::North),
    (Key::ArrowRight, Direction::East),
    (Key::ArrowDown, Direction::South),
    (Key::ArrowLeft, Direction::West),
];

/// What a board's view keeps between frames.
pub struct Canvas {
    id: Id,
    size: Size,
    /// 1 fits the whole board.
    zoom: f32,
    /// The point of the board that is in the middle of the view, in tiles.
    middle: Vec2,
    /// A tile to bring into view in the next frame, and how large tiles must then be at least.
    sought: Option<(Square, f32)>,
    /// The focus was asked for, and a dialog may still be holding it.
    awaits_focus: bool,
    /// The tile that the arrow keys move and Enter clicks.
    pub cursor: Square,
    /// Set where a left-button drag paints or carries a piece. The middle button always pans.
    pub drag_paints: bool,
    /// Turns the board half round.
    pub is_flipped: bool,
}

/// The board as laid out this frame, and what was done to it.
pub struct BoardView {
    pub response: Response,
    /// Clipped to the board.
    pub painter: Painter,
    /// Clipped to the frame, for pieces that overhang their tiles.
    pub overhang: Painter,
    pub hovered: Option<Square>,
    /// By the left button, Enter, Space or a screen reader.
    pub clicked: Option<Square>,
    pub right_clicked: Option<Square>,
    /// Where the left button went down this frame.
    pub pressed: Option<Square>,
    /// The keyboard's tile, while the board has the focus.
    pub focused: Option<Square>,
    origin: Pos2,
    tile: f32,
    orientation: Orientation,
    /// Counted on screen, from the top left.
    first: Square,
    in_sight: Size,
}

/// Leads from a square of the board to its place on screen, and back.
#[derive(Clone, Copy)]
struct Orientation {
    size: Size,
    is_flipped: bool,
}

impl Orientation {
    fn of(self, square: Square) -> Square {
        let rows = self.size.rows as i16;
        let columns = self.size.columns as i16;
        if self.is_flipped { Square::new(rows + 1 - square.row(), columns + 1 - square.column()) } else { square }
    }
}

impl Canvas {
    /// `name` must be unique in the window.
    pub fn new(name: &'static str) -> Self {
        Self {
            id: Id::unique(name),
            size: Size::square(0),
            zoom: 1.0,
            middle: Vec2::ZERO,
            sought: None,
            awaits_focus: false,
            cursor: Square::new(1, 1),
            drag_paints: false,
            is_flipped: false,
        }
    }

    fn orientation(&self) -> Orientation {
        Orientation { size: self.size, is_flipped: self.is_flipped }
    }

    pub fn request_focus(&mut self, ui: &Ui) {
        // egui counts a dialog as open for a frame after it closes, and would take the focus back.
        self.awaits_focus = ui.memory(|memory| memory.top_modal_layer().is_some());
        if self.awaits_focus {
            ui.ctx().request_repaint();
        } else {
            ui.memory_mut(|memory| memory.request_focus(self.id));
        }
    }

    /// Pans, if need be, so that `square` is in sight.
    pub fn follow(&mut self, square: Square) {
        self.sought = Some((square, 0.0));
    }

    /// As [`Self::follow`], also zooming in if the tiles are too small to read.
    pub fn zoom_to(&mut self, square: Square) {
        self.sought = Some((square, READABLE_TILE));
    }

    /// The View menu's item that undoes zooming.
    pub fn fit_item(&mut self, ui: &mut Ui) {
        if ui.add_enabled(self.zoom > 1.0, egui::Button::new("Fit the board")).clicked() {
            self.zoom = 1.0;
        }
    }

    /// Fills the rest of `ui`. `label` describes a tile to screen readers and tests.
    pub fn show(&mut self, ui: &mut Ui, size: Size, label: impl Fn(Square) -> String) -> BoardView {
        if size != self.size {
            self.size = size;
            self.zoom = 1.0;
            self.cursor = size.clamp(self.cursor);
        }
        if self.awaits_focus {
            self.request_focus(ui);
        }
        let outer = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(outer);
        let inside = (outer.size() - Vec2::splat(2.0 * FRAME)).max(Vec2::splat(8.0));
        let area = Rect::from_min_size(outer.min + Vec2::splat(FRAME), inside);
        let response = ui.interact(area, self.id, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, format!("Board, at {}", label(self.cursor))));

        let tiles = vec2(f32::from(size.columns), f32::from(size.rows));
        let fitted = (area.size() / tiles).min_elem();
        let tile = self.steer(ui, &response, fitted);
        let half_view = (area.size() / tile / 2.0).min(tiles / 2.0);
        self.middle = self.middle.clamp(half_view, tiles - half_view);
        let pixels = ui.pixels_per_point();
        let origin = ((area.center() - self.middle * tile) * pixels).round() / pixels;
        let shown = Rect::from_min_size(origin, tiles * tile).intersect(area.expand(1.0));

        let square_at = |at: Pos2| {
            let place = ((at - origin) / tile).floor();
            size.clamp(Square::new(place.y as i16 + 1, place.x as i16 + 1))
        };
        let first = square_at(shown.min);
        let last = square_at(shown.max.max(shown.min));
        let in_sight = Size::new((last.row() - first.row() + 1) as u16, (last.column() - first.column() + 1) as u16);
        let pointer =
            if ui.is_enabled() && ui.rect_contains_pointer(shown) { ui.ctx().pointer_latest_pos() } else { None };
        let is_pressed =
            pointer.is_some() && ui.input(|input| input.pointer.primary_pressed()) && !ui.ctx().any_popup_open();
        let press = if is_pressed { ui.input(|input| input.pointer.press_origin()).or(pointer) } else { None };
        let press = press.filter(|&at| shown.contains(at));
        let orientation = self.orientation();
        let mut view = BoardView {
            painter: ui.painter_at(shown),
            overhang: ui.painter_at(shown.expand(FRAME)),
            hovered: pointer.map(|at| orientation.of(square_at(at))),
            clicked: None,
            right_clicked: None,
            pressed: press.map(|at| orientation.of(square_at(at))),
            focused: response.has_focus().then_some(self.cursor),
            response,
            origin,
            tile,
            orientation,
            first,
            in_sight,
        };
        self.take_clicks(ui, &mut view, &label);
        draw_frame(ui, shown);
        view.draw_rulers(ui, shown);
        view
    }

    /// Applies the wheel, drags and keys, and gives the side of a tile.
    fn steer(&mut self, ui: &Ui, response: &Response, fitted: f32) -> f32 {
        if let Some((square, least)) = self.sought.take() {
            self.zoom = self.zoom.max(least / fitted);
            self.bring_into_view(square, response.rect.size() / (fitted * self.zoom));
        }
        let before = fitted * self.zoom;
        let mut factor = 1.0;
        let pointer = if ui.is_enabled() && response.contains_pointer() { ui.ctx().pointer_latest_pos() } else { None };
        if pointer.is_some() {
            factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 250.0).exp());
        }
        if response.has_focus() {
            let keep_arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(self.id, keep_arrows));
            let presses = |key| ui.input(|input| input.num_presses(key));
            for (key, way) in ARROWS {
                for _ in 0..presses(key) {
                    let orientation = self.orientation();
                    self.cursor = orientation.of(self.size.clamp(orientation.of(self.cursor).step(way)));
                    self.bring_into_view(self.cursor, response.rect.size() / before);
                }
            }
            factor *= 1.4_f32.powi(presses(Key::PageUp) as i32 - presses(Key::PageDown) as i32);
        }
        self.zoom = (self.zoom * factor).clamp(1.0, (LARGEST_TILE / fitted).max(1.0));
        let tile = fitted * self.zoom;
        if let Some(pointer) = pointer {
            self.middle += (pointer - response.rect.center()) * (1.0 / before - 1.0 / tile);
        }
        if response.dragged_by(PointerButton::Middle) || (response.dragged() && !self.drag_paints) {
            self.middle -= response.drag_delta() / tile;
        }
        // Whole pixels keep the lines between tiles even, where that wastes little room.
        let pixels = ui.pixels_per_point();
        if tile > 14.0 { (tile * pixels).floor() / pixels } else { tile }
    }

    fn bring_into_view(&mut self, square: Square, view: Vec2) {
        const MARGIN: f32 = 4.5;
        let square = self.orientation().of(square);
        let centre = vec2(f32::from(square.column()), f32::from(square.row())) - Vec2::splat(0.5);
        let reach = (view / 2.0 - Vec2::splat(MARGIN)).max(Vec2::ZERO);
        self.middle = self.middle.clamp(centre - reach, centre + reach);
    }

    fn take_clicks(&mut self, ui: &Ui, view: &mut BoardView, label: &impl Fn(Square) -> String) {
        if view.response.clicked() {
            view.clicked =
                if view.response.clicked_by(PointerButton::Primary) { view.hovered } else { Some(self.cursor) };
        }
        view.right_clicked = if view.response.secondary_clicked() { view.hovered } else { None };
        if view.is_detailed() {
            for square in view.squares() {
                let rect = view.rect(square).intersect(view.painter.clip_rect());
                let tile = ui.interact(rect, self.id.with(square), Sense::CLICK);
                tile.widget_info(|| WidgetInfo::labeled(Role::Button, true, label(square)));
                view.clicked = view.clicked.or(tile.clicked().then_some(square));
                view.right_clicked = view.right_clicked.or(tile.secondary_clicked().then_some(square));
            }
        }
        if let Some(square) = view.clicked {
            self.cursor = square;
        }
    }
}

impl BoardView {
    /// The side of a tile on screen.
    pub fn tile_size(&self) -> f32 {
        self.tile
    }

    pub fn is_detailed(&self) -> bool {
        self.in_sight.area() <= MOST_DETAILED_TILES
    }

    /// The tiles in sight.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let first = self.first;
        let orientation = self.orientation;
        self.in_sight.squares().map(move |square| orientation.of(square.shifted(first.row() - 1, first.column() - 1)))
    }

    /// 1 if rows and columns count down and to the right on screen, and -1 on a flipped board.
    pub fn flip_sign(&self) -> f32 {
        if self.orientation.is_flipped { -1.0 } else { 1.0 }
    }

    pub fn rect(&self, square: Square) -> Rect {
        let square = self.orientation.of(square);
        let corner = vec2(f32::from(square.column()) - 1.0, f32::from(square.row()) - 1.0);
        Rect::from_min_size(self.origin + corner * self.tile, Vec2::splat(self.tile))
    }

    /// The tile in sight that is nearest to a point.
    pub fn square_nearest(&self, at: Pos2) -> Square {
        let place = ((at - self.rect(self.orientation.of(self.first)).min) / self.tile)
            .floor()
            .clamp(Vec2::ZERO, Vec2::splat(1000.0));
        let within = self.in_sight.clamp(Square::new(place.y as i16 + 1, place.x as i16 + 1));
        self.orientation.of(within.shifted(self.first.row() - 1, self.first.column() - 1))
    }

    pub fn centre(&self, square: Square) -> Pos2 {
        self.rect(square).center()
    }

    pub fn pen(&self, square: Square) -> Pen<'_> {
        Pen::new(&self.painter, self.rect(square))
    }

    /// A tile-sized pen anywhere, for things between tiles.
    pub fn pen_at(&self, centre: Pos2) -> Pen<'_> {
        Pen::new(&self.painter, Rect::from_center_size(centre, Vec2::splat(self.tile)))
    }

    /// Draws every tile in sight, as one mesh.
    pub fn draw_tiles<K: Hash + Eq + Copy>(
        &self,
        sprites: &mut Sprites<K>,
        colours: &Palette,
        key: impl Fn(Square) -> K,
        layers: impl Fn(&K) -> Vec<Layer>,
    ) {
        let tiles = self.squares().map(|square| (self.rect(square), key(square)));
        sprites.paint(&self.painter, colours, tiles, layers);
    }

    pub fn outline(&self, square: Square, width: f32, colour: Color32) {
        self.painter.rect_stroke(self.rect(square), self.tile * 0.08, Stroke::new(width, colour), StrokeKind::Inside);
    }

    /// Marks the hovered tile and the keyboard's. Call it after drawing the board.
    pub fn draw_cursor(&self, ui: &Ui) {
        if let Some(square) = self.hovered {
            self.outline(square, 1.5, palette(ui).text.gamma_multiply(0.6));
        }
        if let Some(square) = self.focused {
            self.outline(square, 3.0, palette(ui).accent);
        }
    }

    /// Shows `text` beside the pointer while it rests on a tile.
    pub fn tooltip(&self, text: impl FnOnce(Square) -> String) {
        let ctx = &self.response.ctx;
        let Some(square) = self.hovered else { return };
        if ctx.input(|input| input.pointer.any_down()) {
            return;
        }
        let wait = REST_SECONDS
            - ctx.input(|input| input.pointer.time_since_last_movement().min(input.time_since_last_scroll()));
        if wait > 0.0 {
            ctx.request_repaint_after_secs(wait);
        } else {
            let mut tile = self.response.clone().with_new_rect(self.rect(square));
            tile.interact_rect = tile.rect;
            tile.show_tooltip_text(text(square));
        }
    }

    /// Names something on the board, such as a piece, for screen readers.
    pub fn label(&self, ui: &Ui, square: Square, name: &str, text: impl Fn() -> String) {
        let thing = ui.interact(self.rect(square), self.response.id.with(name), Sense::hover());
        thing.widget_info(|| WidgetInfo::labeled(Role::Image, true, text()));
    }

    fn draw_rulers(&self, ui: &Ui, shown: Rect) {
        let has_three_digits = self.first.column() + self.in_sight.columns as i16 > 100;
        let room = if has_three_digits { 28.0 } else { 20.0 };
        let every = [1, 2, 5, 10].into_iter().find(|&n| f32::from(n) * self.tile >= room).unwrap_or(20);
        let number = |at: Pos2, n: i16| {
            if n % every == 0 && shown.union(shown.translate(-Vec2::splat(FRAME / 2.0))).contains(at) {
                let font = theme::bold(if n < 100 { 11.0 } else { 8.5 });
                ui.painter().text(at, Align2::CENTER_CENTER, n, font, palette(ui).on_frame);
            }
        };
        for square in (0..self.in_sight.columns as i16).map(|n| self.orientation.of(self.first.shifted(0, n))) {
            number(pos2(self.centre(square).x, shown.top() - FRAME / 2.0), square.column());
        }
        for square in (0..self.in_sight.rows as i16).map(|n| self.orientation.of(self.first.shifted(n, 0))) {
            number(pos2(shown.left() - FRAME / 2.0, self.centre(square).y), square.row());
        }
    }
}

/// A raised rim with a brass stud in each corner.
fn draw_frame(ui: &Ui, shown: Rect) {
    let painter = ui.painter();
    let colours = palette(ui);
    let outer = shown.expand(FRAME);
    painter.rect_filled(outer.translate(vec2(1.0, 3.0)), 11.0, Color32::from_black_alpha(50));
    painter.rect(outer, 10.0, colours.frame, Stroke::new(1.0, theme::BRASS.gamma_multiply(0.5)), StrokeKind::Inside);
    painter.rect_filled(shown.expand(1.5), 2.0, colours.frame.lerp_to_gamma(theme::INK, 0.6));
    painter.rect_filled(shown, 0.0, colours.background);
    let studs = shown.expand(FRAME / 2.0);
    for stud in [studs.left_top(), studs.right_top(), studs.left_bottom(), studs.right_bottom()] {
        painter.circle(stud, 3.2, theme::BRASS, Stroke::new(1.0, theme::INK.gamma_multiply(0.7)));
    }
}
