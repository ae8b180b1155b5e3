"""Lets `multiprocessing` work in confinement on Linux, where a robot cannot have /dev/shm.

That folder is open to every program, so locks are kept in the robot's own memory, and helpers inherit them by fork.
"""

from __future__ import annotations

import ctypes
import importlib
import mmap
from typing import Any

native: Any = importlib.import_module("_multiprocessing")
context: Any = importlib.import_module("multiprocessing.context")
heap: Any = importlib.import_module("multiprocessing.heap")

NamedLock = native.SemLock
pages: list[mmap.mmap] = []


def unnamed_lock(kind: int, value: int, highest: int, _name: str, _unlink: bool) -> Any:
    pages.append(mmap.mmap(-1, mmap.PAGESIZE))
    address = ctypes.addressof(ctypes.c_char.from_buffer(pages[-1]))
    ctypes.CDLL(None).sem_init(ctypes.c_void_p(address), 1, value)
    return NamedLock._rebuild(address, kind, highest, None)


unnamed_lock.SEM_VALUE_MAX = NamedLock.SEM_VALUE_MAX  # type: ignore[attr-defined]
native.SemLock = unnamed_lock
heap.Arena._dir_candidates = []
fork = context._concrete_contexts["fork"]
context._concrete_contexts.update(spawn=fork, forkserver=fork)
context._default_context._default_context = fork
