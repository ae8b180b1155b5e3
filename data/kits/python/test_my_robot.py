"""Tests that need no game. Run them with: python -m unittest"""

import unittest

from my_robot import MyRobot
from robogame import CellType, Move, Sensor, SensorGroup

STREET = Sensor(CellType.STREET)
FREE_BUILDING = Sensor(CellType.BUILDING, point_value=1)
OTHER_ROBOT = Sensor(CellType.STREET, has_adversary=True)


class MyRobotTest(unittest.TestCase):
    def test_lays_crumbs_beside_a_free_building(self) -> None:
        sensors = SensorGroup(left=STREET, front=STREET, right=FREE_BUILDING)
        self.assertEqual(MyRobot().get_move(sensors), Move.AHEAD_WITH_CRUMBS)

    def test_turns_away_from_a_robot(self) -> None:
        sensors = SensorGroup(left=STREET, front=OTHER_ROBOT, right=FREE_BUILDING)
        self.assertIn(MyRobot().get_move(sensors), (Move.TURN_LEFT, Move.TURN_RIGHT))
