//! All that a robot is told of the city: three cells.

use strum::IntoStaticStr;

use super::seat::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum CellType {
    Street,
    Building,
    #[default]
    OuterWall,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sensor {
    pub cell: CellType,
    pub owner: Option<Seat>,
    /// 0 unless the cell is a building.
    pub value: u8,
    pub adversary: bool,
    pub adversary_crumbs: bool,
    pub my_crumbs: bool,
}

impl Sensor {
    /// Whether a step onto the cell would be legal.
    pub fn is_open(&self) -> bool {
        self.cell == CellType::Street && !self.adversary
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Senses {
    pub left: Sensor,
    pub front: Sensor,
    pub right: Sensor,
}

impl Senses {
    /// Left, front and right, in the order of `Pose::in_sight`.
    pub fn all(&self) -> [Sensor; 3] {
        [self.left, self.front, self.right]
    }
}
