"""Says what each of a student's files is, without running any. The one argument is a JSON file of orders."""

from __future__ import annotations

import ast
import json
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any


def last_name(node: ast.expr) -> str:
    return getattr(node, "id", "") or getattr(node, "attr", "")


def is_robot(node: ast.AST) -> bool:
    if not isinstance(node, ast.ClassDef):
        return False
    methods = [getattr(item, "name", "") for item in node.body]
    return "get_move" in methods or any("Robot" in last_name(parent) for parent in node.bases)


def calls_run(tree: ast.AST) -> bool:
    """Whether it uses the kit's `run`, by whatever name it was imported."""
    spellings = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module == "robogame":
            spellings |= {("", name.asname or "run") for name in node.names if name.name in ("run", "*")}
        elif isinstance(node, ast.Import):
            spellings |= {(name.asname or name.name, "run") for name in node.names if name.name == "robogame"}
    called = [node for node in ast.walk(tree) if isinstance(node, (ast.Name, ast.Attribute))]
    return any((last_name(getattr(it, "value", ast.Name(""))), last_name(it)) in spellings for it in called)


def imported_files(tree: ast.AST, folder: Path, roots: list[Path]) -> Iterator[Path]:
    for node in ast.walk(tree):
        starts = [folder, *roots]
        if isinstance(node, ast.Import):
            modules = [name.name for name in node.names]
        elif isinstance(node, ast.ImportFrom):
            modules = [f"{node.module or ''}.{name.name}".lstrip(".") for name in node.names]
            if node.level:
                starts = [folder, *folder.parents][node.level - 1 : node.level]
        else:
            continue
        for place in starts:
            for parts in (module.split(".") for module in modules):
                for count in range(1, len(parts) + 1):
                    stem = place.joinpath(*parts[:count])
                    yield from filter(Path.is_file, [stem.parent / f"{stem.name}.py", stem / "__init__.py"])


def facts(original: str, copy: str, roots: list[Path]) -> dict[str, Any]:
    try:
        source = Path(copy).read_bytes()
        compile(source, Path(original).name, "exec")
        tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return {"error": traceback.format_exc(0).rstrip(), "defines_robot": False, "calls_run": False, "imports": []}
    imports = {str(path) for path in imported_files(tree, Path(original).parent, roots)} - {original}
    return {
        "error": None,
        "defines_robot": any(map(is_robot, ast.walk(tree))),
        "calls_run": calls_run(tree),
        "imports": sorted(imports),
    }


def main() -> None:
    if sys.hexversion < 0x03080000:
        sys.exit(1)
    orders = json.loads(Path(sys.argv[1]).read_text("utf-8"))
    roots = [Path(root) for root in orders["roots"]]
    files = {original: facts(original, copy, roots) for original, copy in orders["copies"].items()}
    Path(orders["answer"]).write_text(json.dumps({"interpreter": sys.executable, "files": files}), "utf-8")


main()
