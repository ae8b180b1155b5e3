"""Starts a student's robot as though its own file had been run. The one argument is a JSON file of orders."""

from __future__ import annotations

import json
import sys
import traceback
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType


def read_from_copies(copies: dict[str, str]) -> None:
    """Modules keep their own paths, and so find their data, but their text comes from the decoded copies."""
    usual = SourceFileLoader.get_data
    SourceFileLoader.get_data = lambda self, path: usual(self, copies.get(path, path))  # type: ignore[method-assign]


def start_the_only_robot(module: ModuleType) -> None:
    """For a file that defines a robot, and never calls `run`."""
    kit = sys.modules.get("robogame")
    if kit is None:
        return
    classes = [it for it in vars(module).values() if isinstance(it, type) and it.__module__ == module.__name__]
    robots = {it for it in classes if issubclass(it, kit.RobotAlgorithm) and not it.__subclasses__()}
    if len(robots) != 1:
        names = sorted(it.__name__ for it in robots)
        sys.exit(f"It never calls run, so exactly one class must extend RobotAlgorithm, but found {names}")
    kit.run(robots.pop()())


def main() -> None:
    orders = json.loads(Path(sys.argv[1]).read_text("utf-8"))
    robot, roots, standard = orders["robot"], orders["roots"], sys.path[1:]
    # A classmate's file must never stand in for a standard module.
    sys.path[:] = [orders["kit"], *(standard + roots if orders["has_classmates"] else roots + standard)]
    sys.argv[:] = [robot]
    read_from_copies(orders["copies"])
    module = ModuleType("__main__")
    module.__file__ = robot
    module.__package__ = orders["package"] or None
    sys.modules["_launcher"], sys.modules["__main__"] = sys.modules["__main__"], module
    try:
        exec(compile(Path(orders["copies"][robot]).read_bytes(), robot, "exec", dont_inherit=True), vars(module))  # noqa: S102
        if orders["needs_starting"]:
            start_the_only_robot(module)
    except Exception as error:  # noqa: BLE001 (whatever went wrong belongs in the log)
        own_frames = error.__traceback__.tb_next if error.__traceback__ else None
        traceback.print_exception(type(error), error, own_frames)
        sys.exit(1)


main()
