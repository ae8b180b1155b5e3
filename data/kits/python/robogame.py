"""The RoboGame kit: what a robot sees and can do. You need not change this file."""

from __future__ import annotations

import io
import json
import os
import sys
import threading
import traceback
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum
from typing import Any, BinaryIO


class Move(Enum):
    """The five things that a robot can do in a tick. A blocked step becomes SKIP."""

    SKIP = "SKIP"
    TURN_LEFT = "TURN_LEFT"
    TURN_RIGHT = "TURN_RIGHT"
    AHEAD_WITH_CRUMBS = "AHEAD_WITH_CRUMBS"
    AHEAD_WITHOUT_CRUMBS = "AHEAD_WITHOUT_CRUMBS"


class CellType(Enum):
    """What a cell of the city is. Robots drive on streets only."""

    STREET = "street"
    BUILDING = "building"
    OUTER_WALL = "outer_wall"


@dataclass
class Sensor:
    """What a robot sees in one cell. `owner` is a seat, or 0 for nobody."""

    cell_type: CellType
    owner: int = 0
    point_value: int = 0
    has_adversary: bool = False
    has_adversarys_crumbs: bool = False
    has_my_crumbs: bool = False

    @property
    def is_open(self) -> bool:
        """Whether you could step here: it is a street with no robot on it."""
        return self.cell_type is CellType.STREET and not self.has_adversary


@dataclass
class SensorGroup:
    """The three cells that a robot can see."""

    left: Sensor
    front: Sensor
    right: Sensor


@dataclass
class MatchInfo:
    """What a robot is told before a match.

    Seat 1 starts north-west facing east, 2 south-east facing west, 3 north-east
    facing south, and 4 south-west facing north. Seed your dice with `seed`, and the
    same match will play the same way twice.
    """

    seat: int
    robots: int
    rows: int
    columns: int
    ticks: int
    seed: int


class RobotAlgorithm(ABC):
    """A robot. Whatever it prints goes to its log."""

    def start(self, match: MatchInfo) -> None:
        """Called once, before the first move."""

    @abstractmethod
    def get_move(self, sensors: SensorGroup) -> Move:
        """Called on every tick."""


def run(robot: RobotAlgorithm) -> None:
    """Plays one match with `robot`, and ends the program when the game closes stdin."""
    print(flush=True)  # Ends any half line that was printed before now.
    log = _Log(sys.stdout.buffer)
    stream = io.TextIOWrapper(log, "utf-8", "replace", write_through=True)
    sys.stdout = sys.stderr = stream
    status = 0
    try:
        for line in sys.stdin:
            answer = _respond(robot, json.loads(line))
            if answer:
                log.answer(answer)
    except Exception:  # noqa: BLE001 (whatever went wrong belongs in the log)
        traceback.print_exc()
        status = 1
    stream.flush()
    log.write(b"\n")
    if threading.active_count() > 1:
        os._exit(status)  # The robot's own threads must not keep the program alive.
    sys.exit(status)


def _respond(robot: RobotAlgorithm, message: dict[str, Any]) -> str | None:
    if message["type"] == "start":
        keys = ("you", "robots", "rows", "cols", "ticks", "seed")
        robot.start(MatchInfo(*(message[key] for key in keys)))
        return "READY"
    if message["type"] == "sense":
        sides = (_sensor(message[side]) for side in ("left", "front", "right"))
        move = robot.get_move(SensorGroup(*sides))
        if not isinstance(move, Move):
            raise TypeError(f"get_move must return a Move, but returned {move!r}")
        return move.name
    return None


def _sensor(seen: dict[str, Any]) -> Sensor:
    return Sensor(
        CellType(seen["cell"]),
        seen["owner"],
        seen["value"],
        seen["adversary"],
        seen["adversary_crumbs"],
        seen["my_crumbs"],
    )


class _Log(io.BufferedIOBase):
    """Sends each printed line with "# " in front, so that none is taken for a move."""

    _LONGEST_LINE = 1000
    name = "<log>"

    def __init__(self, game: BinaryIO) -> None:
        self._game = game
        self._half_line = b""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 2  # What is written straight to stderr reaches the log too.

    def close(self) -> None:
        """The log stays open, even if the robot wraps it in a stream of its own."""

    def write(self, data: Any) -> int:
        printed = bytes(data)
        *lines, rest = (self._half_line + printed).replace(b"\r", b"\n").split(b"\n")
        self._half_line = rest[: self._LONGEST_LINE]
        for line in filter(None, lines):
            self._send(b"# " + line)
        return len(printed)

    def answer(self, word: str) -> None:
        if self._half_line:
            self.write(b"\n")
        self._send(word.encode())

    def _send(self, line: bytes) -> None:
        self._game.write(line + b"\n")
        self._game.flush()
