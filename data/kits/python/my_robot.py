"""A starter robot. It circles each free building on its right, and otherwise roams."""

import random

from robogame import CellType, MatchInfo, Move, RobotAlgorithm, SensorGroup, run


class MyRobot(RobotAlgorithm):
    def __init__(self) -> None:
        self.dice = random.Random(0)
        self.circling = False
        self.just_turned = False

    def start(self, match: MatchInfo) -> None:
        self.dice.seed(match.seed)
        print("I have seat", match.seat)  # Prints go to the robot's log.

    def get_move(self, sensors: SensorGroup) -> Move:
        if sensors.right.cell_type is CellType.BUILDING:
            self.circling = sensors.right.owner == 0
        move = self.choose(sensors)
        self.just_turned = move in (Move.TURN_LEFT, Move.TURN_RIGHT)
        return move

    def choose(self, sensors: SensorGroup) -> Move:
        if not self.just_turned:
            # Keeping a building on the right leads all the way round it.
            if sensors.right.is_open and (self.circling or self.dice.random() < 0.25):
                return Move.TURN_RIGHT
            if sensors.left.is_open and not self.circling and self.dice.random() < 0.25:
                return Move.TURN_LEFT
        # Turn away from walls, and from robots too: two that wait for each other
        # wait for ever.
        if not sensors.front.is_open:
            return Move.TURN_LEFT
        return Move.AHEAD_WITH_CRUMBS if self.circling else Move.AHEAD_WITHOUT_CRUMBS


if __name__ == "__main__":
    run(MyRobot())
