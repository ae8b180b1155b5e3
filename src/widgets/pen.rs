//! Drawing a picture once, in a unit square, to be shown at any size and angle.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::emath::Rot2;
use egui::epaint::{RectShape, Vertex};
use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::{art, theme};
use crate::common::grid::Direction;
use crate::common::svg::{Art, Layer};

/// `[x, y]` from the picture's centre: its edges are at ±0.5, and y grows downward.
pub type Point = [f32; 2];

#[derive(Clone, Copy)]
pub struct Pen<'a> {
    painter: &'a Painter,
    centre: Pos2,
    scale: f32,
    angle: f32,
    opacity: f32,
    /// The part of `scale` that changes from frame to frame, for which art is stretched and not drawn anew.
    growth: f32,
    /// What art's width is multiplied by.
    squash: f32,
    tint: Color32,
}

impl<'a> Pen<'a> {
    /// A pen whose unit square is the largest that fits in `rect`.
    pub fn new(painter: &'a Painter, rect: Rect) -> Self {
        Self {
            painter,
            centre: rect.center(),
            scale: rect.size().min_elem(),
            angle: 0.0,
            opacity: 1.0,
            growth: 1.0,
            squash: 1.0,
            tint: Color32::WHITE,
        }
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

    /// As [`Self::scaled`], for a factor that is being animated.
    pub fn grown(self, factor: f32) -> Self {
        let factor = factor.max(0.001);
        Self { growth: self.growth * factor, ..self.scaled(factor) }
    }

    /// Narrows art, as when a card turns over. A negative factor mirrors it.
    pub fn squashed(self, factor: f32) -> Self {
        Self { squash: self.squash * factor, ..self }
    }

    /// Multiplies art's colours by `tint`.
    pub fn tinted(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }

    pub fn upright(self) -> Self {
        Self { angle: 0.0, ..self }
    }

    /// Where the pen's own "up" points on screen.
    pub fn heading(self) -> Vec2 {
        Rot2::from_angle(self.angle) * Vec2::UP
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

    /// Draws a file of art, whose 100 units fill the pen's square.
    pub fn art(self, art: Art) {
        let pixels = self.painter.pixels_per_point();
        let square = (self.scale / self.growth * pixels).round().max(1.0);
        let (texture, extent) = art::texture(self.painter.ctx(), art, square as u32);
        let half = extent * vec2(self.squash, 1.0) * (square / pixels * self.growth / 2.0);
        // On whole pixels, art is as sharp as it was drawn.
        let centre = (self.centre * pixels).round() / pixels;
        let turn = Rot2::from_angle(self.angle);
        let color = self.ink(self.tint);
        let mut mesh = Mesh::with_texture(texture);
        for uv in [pos2(0.0, 0.0), pos2(1.0, 0.0), pos2(0.0, 1.0), pos2(1.0, 1.0)] {
            let pos = centre + turn * ((uv.to_vec2() * 2.0 - Vec2::splat(1.0)) * half);
            mesh.vertices.push(Vertex { pos, uv, color });
        }
        mesh.indices.extend([0, 1, 2, 2, 1, 3]);
        self.add(mesh.into());
    }

    pub fn layers(self, layers: &[Layer]) {
        for Layer { art, spot } in layers {
            let pen = self.moved([spot.x, spot.y]).turned(spot.quarters).scaled(spot.scale);
            pen.squashed(if spot.mirrored { -1.0 } else { 1.0 }).art(*art);
        }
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
            for &end in points.first().into_iter().chain(points.last()) {
                self.disc(end, width / 2.0, colour);
            }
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

    /// Bold text, which stays upright. It is left out when too small to read.
    pub fn text(self, centre: Point, text: impl ToString, height: f32, colour: Color32) {
        let size = (height * self.scale).round();
        if size >= 6.0 {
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
        self.painter.add(shape);
    }
}

/// The point at `radius` from the centre, `turns` of a circle clockwise from straight up.
pub fn polar(radius: f32, turns: f32) -> Point {
    let (sin, cos) = (turns * TAU).sin_cos();
    [radius * sin, -radius * cos]
}

/// The corners of a regular polygon, one of them straight up.
pub fn regular_polygon(corners: u8, radius: f32) -> Vec<Point> {
    (0..corners).map(|corner| polar(radius, f32::from(corner) / f32::from(corners))).collect()
}
