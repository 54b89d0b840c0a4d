"""Turns the compiled engine into bytes and back, so that a program can keep it between runs.

Loading those bytes takes 0.3 s and a process of 160 MB. Compiling takes 18 s and 270 MB, and the
Novice has to move for the Master meanwhile.

This needs numba's internals, so `pyproject.toml` pins numba. Its public `cache=True` loads nearly
as fast, but is not safe here. It looks only at the file that defines a function, so it misses a
change in the functions that this one calls, and it runs whatever it finds on the disk.
"""

import hashlib
import pickle
import sys
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable

import llvmlite
import numba
import numpy as np
from numba.core.compiler import CompileResult
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.core.runtime import rtsys
from numba.core.serialize import dumps

from kozel_core.computer.fast import search  # noqa: F401 (it imports the whole engine)
from kozel_core.computer.fast.compiling import ENTRY_POINTS


def fingerprint() -> str:
    """Return a hash of all that the machine code depends on: source, compiler and processor."""
    versions = sys.version, numba.__version__, llvmlite.__version__, np.__version__
    processor = cpu_target.target_context.codegen().magic_tuple()
    digest = hashlib.sha256(repr((versions, processor)).encode())
    for file in _sources(files("kozel_core")):
        digest.update(file.name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()


def dump() -> bytes:
    """Return the machine code of every function that Python calls, as compiled so far."""
    with global_compiler_lock:
        code = {
            name: [result._reduce() for result in function.overloads.values()]
            for name, function in ENTRY_POINTS.items()
        }
    return bytes(dumps(code))


def install(code: bytes) -> None:
    """Take the result of `dump` in place of compiling.

    The bytes are run as they are. The caller must make sure that they are whole, and that they were
    dumped under the same `fingerprint`.
    """
    context = cpu_target.target_context
    with global_compiler_lock:
        rtsys.initialize(context)
        for name, results in pickle.loads(code).items():
            for reduced in results:
                result = CompileResult._rebuild(context, *reduced)
                context.insert_user_function(result.entry_point, result.fndesc, [result.library])
                ENTRY_POINTS[name].add_overload(result)


def _sources(folder: Traversable) -> Iterator[Traversable]:
    """Yield the whole core, because constants from any part of it may be compiled in."""
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from _sources(entry)
        elif entry.name.endswith((".py", ".npz")):
            yield entry
