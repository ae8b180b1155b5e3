"""Lets `multiprocessing` work in confinement on Linux, where a robot cannot have /dev/shm.

That folder is open to every program, so locks are kept in the robot's own memory, and helpers inherit them by fork.
"""

from __future__ import annotations

import ctypes
import importlib
import mmap
import os
import signal
from pathlib import Path
from typing import Any

native: Any = importlib.import_module("_multiprocessing")
context: Any = importlib.import_module("multiprocessing.context")
heap: Any = importlib.import_module("multiprocessing.heap")
forking: Any = importlib.import_module("multiprocessing.popen_fork")

NamedLock = native.SemLock
send_signal = forking.Popen._send_signal
dismissals = Path(os.environ["TMPDIR"])
pages: list[mmap.mmap] = []


def unnamed_lock(kind: int, value: int, highest: int, _name: str, _unlink: bool) -> Any:
    pages.append(mmap.mmap(-1, mmap.PAGESIZE))
    address = ctypes.addressof(ctypes.c_char.from_buffer(pages[-1]))
    ctypes.CDLL(None).sem_init(ctypes.c_void_p(address), 1, value)
    return NamedLock._rebuild(address, kind, highest, None)


def dismiss(helper: Any, number: int) -> None:
    """Before Linux 6.12 a robot may signal only its whole group, so a file says which helper is meant."""
    try:
        send_signal(helper, number)
    except OSError:
        (dismissals / f"dismissed-{helper.pid}").touch()
        os.kill(0, signal.SIGURG)


def leave_if_dismissed(_number: int, _frame: object) -> None:
    if (dismissals / f"dismissed-{os.getpid()}").exists():
        os._exit(1)


signal.signal(signal.SIGURG, leave_if_dismissed)
forking.Popen._send_signal = dismiss
unnamed_lock.SEM_VALUE_MAX = NamedLock.SEM_VALUE_MAX  # type: ignore[attr-defined]
native.SemLock = unnamed_lock
heap.Arena._dir_candidates = []
fork = context._concrete_contexts["fork"]
context._concrete_contexts.update(spawn=fork, forkserver=fork)
context._default_context._default_context = fork
