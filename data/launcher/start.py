"""Starts a student's robot as though its own file had been run. Its orders are in start.json, beside this file."""

from __future__ import annotations

import json
import os
import sys
from importlib import import_module
from importlib.machinery import PathFinder
from types import ModuleType, TracebackType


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


def import_path(robot: str, top: str, standard: list[str]) -> list[str]:
    """Our kit, and then the robot's own folder and each one above it."""
    own = [os.path.dirname(robot)]
    while len(own[-1]) > len(os.path.join(top, "work")):
        own.append(os.path.dirname(own[-1]))
    # A robot called random.py must not stand in for the module of that name.
    is_namesake = PathFinder.find_spec(os.path.basename(robot)[: -len(".py")], standard) is not None
    return [os.path.join(top, "kit"), *(standard + own if is_namesake else own + standard)]


def keep_new_folders_open() -> None:
    """On Windows, a folder made for its owner alone, as a temporary one is, would shut a confined robot out."""
    make = os.mkdir
    os.mkdir = lambda path, mode=0o777, *, dir_fd=None: make(path, dir_fd=dir_fd)


def keep_pipes_local() -> None:
    """On Windows, a confined robot may name a pipe only under LOCAL."""
    connection = vars(import_module("multiprocessing.connection"))
    usual = connection["arbitrary_address"]
    connection["arbitrary_address"] = lambda family: usual(family).replace("\\pipe\\", "\\pipe\\LOCAL\\")


def without_launcher(frames: TracebackType | None) -> TracebackType | None:
    """A line of this file must not be taken for the student's."""
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    return frames


def main() -> None:
    if os.name == "nt":
        keep_new_folders_open()
    top = os.path.dirname(os.path.abspath(__file__))
    with open(os.path.join(top, "start.json"), encoding="utf-8") as file:
        orders = json.load(file)
    if os.name == "nt" and orders["uses_processes"]:
        keep_pipes_local()
    if orders["shares_memory"]:
        __import__("_robogame_sharing")
    robot = os.path.normpath(os.path.join(top, orders["robot"]))
    sys.path[:] = import_path(robot, top, sys.path[1:])
    sys.argv[:] = [robot]
    module = ModuleType("__main__")
    module.__file__ = robot
    module.__package__ = orders["package"] or None
    sys.modules["_launcher"], sys.modules["__main__"] = sys.modules["__main__"], module
    try:
        with open(robot, "rb") as source:
            code = compile(source.read(), robot, "exec", dont_inherit=True)
        exec(code, vars(module))  # noqa: S102
        start_the_only_robot(module)
    except Exception as error:  # noqa: BLE001 (whatever went wrong belongs in the log)
        own_frames = without_launcher(error.__traceback__)
        sys.excepthook(type(error), error.with_traceback(own_frames), own_frames)
        sys.exit(1)


main()
