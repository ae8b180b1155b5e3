"""Writes what each of a student's files is to facts.json, and runs none.

Line N of places.txt says where the file sources/N belongs.
"""

from __future__ import annotations

import ast
import contextlib
import io
import json
import tokenize
import traceback
import warnings
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

LONGEST_PATH = 260
TEST_LIBRARIES = {"unittest", "pytest"}
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Assign, ast.AnnAssign)


def last_name(node: ast.AST) -> str:
    return getattr(node, "id", "") or getattr(node, "attr", "")


def calls_run(nodes: list[ast.AST]) -> bool:
    """Whether it uses the kit's `run`, by whatever name it was imported."""
    spellings = set()
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module == "robogame":
            spellings |= {("", name.asname or "run") for name in node.names if name.name in ("run", "*")}
        elif isinstance(node, ast.Import):
            spellings |= {(name.asname or name.name, "run") for name in node.names if name.name == "robogame"}
    named = [node for node in nodes if isinstance(node, (ast.Name, ast.Attribute))]
    return any((last_name(getattr(it, "value", ast.Name(""))), last_name(it)) in spellings for it in named)


def does_something(statement: ast.stmt) -> bool:
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return not is_docstring and not isinstance(statement, DEFINITIONS)


class Source:
    """What Python's parser finds in one file."""

    def __init__(self, place: str, text: bytes) -> None:
        self.place = PurePosixPath(place)
        self.error: str | None = None
        self.has_tests = False
        self.strings: set[str] = set()
        # Each is how many dots it begins with, and then its parts.
        self.imports: list[tuple[int, list[str]]] = []
        self.parents: dict[str, set[str]] = {}
        try:
            compile(text, self.place.name, "exec", dont_inherit=True)
            self.role = self.read(ast.parse(text))
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            self.error = traceback.format_exc(0).rstrip()
            self.role = role_if_broken(text)
        self.names = {part for _, parts in self.imports for part in parts}
        if self.place.name == "robogame.py":
            self.role = "kit"

    def read(self, tree: ast.Module) -> str:
        """Gives its role, as far as that shows without the other files."""
        nodes = list(ast.walk(tree))
        functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        for node in nodes:
            if isinstance(node, ast.Constant) and isinstance(node.value, (str, bytes)):
                text = node.value.decode("latin-1") if isinstance(node.value, bytes) else node.value
                if len(text) <= LONGEST_PATH:
                    self.strings.add(text.encode(errors="replace").decode())
            elif isinstance(node, ast.Import):
                self.imports += [(0, name.name.split(".")) for name in node.names]
            elif isinstance(node, ast.ImportFrom):
                module = node.module.split(".") if node.module else []
                self.imports += [(node.level, [*module, name.name]) for name in node.names]
            elif isinstance(node, ast.ClassDef):
                self.parents[node.name] = set(map(last_name, node.bases))
        if any(last_name(node) in ("import_module", "__import__") for node in nodes):
            self.imports += [(0, text.split(".")) for text in self.strings if text.replace(".", "").isidentifier()]
        if calls_run(nodes):
            return "robot"
        has_tests = any(isinstance(it, ast.FunctionDef) and it.name.startswith("test_") for it in tree.body)
        self.has_tests = has_tests or any(parts[0] in TEST_LIBRARIES for _, parts in self.imports)
        if "get_move" in functions:
            return "possible"
        return "main" if any(map(does_something, tree.body)) else "helper"

    def imported_files(
        self, numbers: dict[PurePosixPath, int], with_sources: set[PurePosixPath]
    ) -> Iterator[PurePosixPath]:
        """A module is looked for in the file's own folder, in each one above it, and in any that a string names."""
        folders = list(self.place.parents)
        named = [folder / text for folder in folders for text in self.strings if folder / text in with_sources]
        for level, parts in self.imports:
            for folder in folders[level - 1 : level] if level else folders + named:
                packages = [folder.joinpath(*parts[:count]) for count in range(0 if level else 1, len(parts) + 1)]
                places = [place for it in packages for place in (PurePosixPath(f"{it}.py"), it / "__init__.py")]
                found = [place for place in places if place in numbers]
                if found:
                    yield from found
                    break


def role_if_broken(text: bytes) -> str:
    """A broken robot still counts as one, or an older one would play in its place."""
    words = set()
    with contextlib.suppress(SyntaxError, ValueError, tokenize.TokenError):
        for token in tokenize.tokenize(io.BytesIO(text).readline):
            words.add(token.string)
    if words & TEST_LIBRARIES:
        return "helper"
    return "robot" if words & {"get_move", "RobotAlgorithm"} else "possible"


def robot_classes(sources: list[Source]) -> set[str]:
    """The names of the classes that are robots, by whatever chain of parents."""
    children: dict[str, set[str]] = {}
    for name, parents in (item for source in sources for item in source.parents.items()):
        for parent in parents:
            children.setdefault(parent, set()).add(name)
    robots: set[str] = set()
    waiting = ["RobotAlgorithm"]
    while waiting:
        heirs = children.pop(waiting.pop(), set())
        robots |= heirs
        waiting += heirs
    return robots


def facts(
    source: Source, used: list[PurePosixPath], robots: set[str], numbers: dict[PurePosixPath, int]
) -> dict[str, Any]:
    role = source.role
    if role in ("main", "helper") and not robots.isdisjoint(source.parents):
        # A sparring partner is a robot too, but never calls `run`.
        role = "possible"
    if role in ("main", "possible") and source.has_tests and any(place.name != "robogame.py" for place in used):
        role = "helper"
    return {
        "role": role,
        "error": source.error and source.error.encode(errors="replace").decode(),
        "uses": [numbers[place] for place in used],
        "names": sorted(source.names),
        "strings": sorted(source.strings),
    }


def main() -> None:
    warnings.simplefilter("ignore")
    places = Path("places.txt").read_text("utf-8").split("\n")
    sources = [Source(place, Path("sources", str(number)).read_bytes()) for number, place in enumerate(places)]
    numbers = {source.place: number for number, source in enumerate(sources)}
    robots = robot_classes(sources)
    folders = {source.place.parent for source in sources}
    answers = [facts(it, sorted(set(it.imported_files(numbers, folders))), robots, numbers) for it in sources]
    Path("facts.json").write_text(json.dumps(answers))


main()
