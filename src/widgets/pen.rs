//! Drawing a picture once, in a unit square, to be shown at any size and angle.

use std::cell::RefCell;
use std::f32::consts::{FRAC_PI_2, TAU};

use egui::emath::Rot2;
use egui::epaint::RectShape;
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2};

use super::theme;
use crate::common::grid::Direction;

/// `[x, y]` from the picture's centre: its edges are at ±0.5, and y grows downward.
pub type Point = [f32; 2];

#[derive(Clone, Copy)]
pub struct Pen<'a> {
    painter: &'a Painter,
    /// Where shapes go instead of the screen, when a sprite is being made.
    tray: Option<&'a RefCell<Vec<Shape>>>,
    centre: Pos2,
    scale: f32,
    angle: f32,
    opacity: f32,
}

impl<'a> Pen<'a> {
    /// A pen whose unit square is the largest that fits in `rect`.
    pub fn new(painter: &'a Painter, rect: Rect) -> Self {
        Self { painter, tray: None, centre: rect.center(), scale: rect.size().min_elem(), angle: 0.0, opacity: 1.0 }
    }

    pub(super) fn drawing_into(self, tray: &'a RefCell<Vec<Shape>>) -> Self {
        Self { tray: Some(tray), ..self }
    }

    /// Turned clockwise by that many quarters.
    pub fn turned(self, quarters: f32) -> Self {
        Self { angle: self.angle + quarters * FRAC_PI_2, ..self }
    }

    /// Turned so that a picture drawn pointing up points that way.
    pub fn facing(self, way: Direction) -> Self {
        self.turned(f32::from(way as u8))
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    pub fn moved(self, to: Point) -> Self {
        Self { centre: self.at(to), ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity.clamp(0.0, 1.0), ..self }
    }

    /// The side of the unit square on screen.
    pub fn size(self) -> f32 {
        self.scale
    }

    pub fn at(self, point: Point) -> Pos2 {
        self.centre + Rot2::from_angle(self.angle) * (Vec2::from(point) * self.scale)
    }

    /// A filled rectangle with rounded corners.
    pub fn slab(self, centre: Point, size: Point, rounding: f32, colour: Color32) {
        let rect = Rect::from_center_size(self.at(centre), Vec2::from(size) * self.scale);
        let shape = RectShape::filled(rect, rounding * self.scale, self.ink(colour));
        self.add(shape.with_round_to_pixels(false).with_angle(self.angle).into());
    }

    /// A filled convex polygon.
    pub fn polygon(self, points: &[Point], colour: Color32) {
        self.add(Shape::convex_polygon(self.place(points), self.ink(colour), Stroke::NONE));
    }

    pub fn line(self, points: &[Point], width: f32, colour: Color32) {
        self.add(Shape::line(self.place(points), self.stroke(width, colour)));
    }

    /// A line with round ends.
    pub fn round_line(self, points: &[Point], width: f32, colour: Color32) {
        self.line(points, width, colour);
        // See-through caps would show where they overlap the line.
        if self.ink(colour).is_opaque() {
            points.first().into_iter().chain(points.last()).for_each(|&end| self.disc(end, width / 2.0, colour));
        }
    }

    pub fn cross(self, width: f32, colour: Color32) {
        for slope in [-0.5, 0.5] {
            self.round_line(&[[-0.5, slope], [0.5, -slope]], width, colour);
        }
    }

    pub fn outline(self, points: &[Point], width: f32, colour: Color32) {
        self.add(Shape::closed_line(self.place(points), self.stroke(width, colour)));
    }

    pub fn disc(self, centre: Point, radius: f32, colour: Color32) {
        self.add(Shape::circle_filled(self.at(centre), radius * self.scale, self.ink(colour)));
    }

    pub fn ring(self, centre: Point, radius: f32, width: f32, colour: Color32) {
        self.add(Shape::circle_stroke(self.at(centre), radius * self.scale, self.stroke(width, colour)));
    }

    /// Bold text, which stays upright. It is left out when too small to read, and from sprites.
    pub fn text(self, centre: Point, text: impl ToString, height: f32, colour: Color32) {
        let size = (height * self.scale).round();
        if size >= 6.0 && self.tray.is_none() {
            self.painter.text(self.at(centre), Align2::CENTER_CENTER, text, theme::bold(size), self.ink(colour));
        }
    }

    fn place(self, points: &[Point]) -> Vec<Pos2> {
        points.iter().map(|&point| self.at(point)).collect()
    }

    fn ink(self, colour: Color32) -> Color32 {
        colour.gamma_multiply(self.opacity)
    }

    fn stroke(self, width: f32, colour: Color32) -> Stroke {
        Stroke::new(width * self.scale, self.ink(colour))
    }

    fn add(self, shape: Shape) {
        match self.tray {
            Some(tray) => tray.borrow_mut().push(shape),
            None => drop(self.painter.add(shape)),
        }
    }
}

/// The point at `radius` from the centre, `turns` of a circle clockwise from straight up.
pub fn polar(radius: f32, turns: f32) -> Point {
    let (sin, cos) = (turns * TAU).sin_cos();
    [radius * sin, -radius * cos]
}

/// Points along a circle between two angles, given as for [`polar`].
pub fn arc(centre: Point, radius: f32, from: f32, to: f32) -> Vec<Point> {
    let pieces = ((to - from).abs() * 24.0).ceil().max(1.0);
    let point = |piece: u16| polar(radius, from + (to - from) * f32::from(piece) / pieces);
    (0..=pieces as u16).map(point).map(|[x, y]| [centre[0] + x, centre[1] + y]).collect()
}

/// The corners of a regular polygon, one of them straight up.
pub fn regular_polygon(corners: u8, radius: f32) -> Vec<Point> {
    (0..corners).map(|corner| polar(radius, f32::from(corner) / f32::from(corners))).collect()
}
