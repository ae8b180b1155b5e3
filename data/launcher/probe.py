"""Tries what a confined robot may do and what it may not, and prints a line for each."""

from __future__ import annotations

import contextlib
import os
import site
import socket
from collections.abc import Callable
from pathlib import Path


def attempt(deed: str, action: Callable[[], object]) -> None:
    try:
        action()
    except OSError:
        print("refused")
    else:
        print(deed)


# If the user's own packages are out of reach, that must fail here, and not in a student's robot.
with contextlib.suppress(FileNotFoundError):
    os.listdir(site.getusersitepackages())

canary, port = Path("targets.txt").read_text("utf-8").splitlines()
attempt("wrote", lambda: Path("written.txt").write_text("text"))
attempt("read", Path(canary).read_bytes)
attempt("connected", lambda: socket.create_connection(("127.0.0.1", int(port)), 0.5))
