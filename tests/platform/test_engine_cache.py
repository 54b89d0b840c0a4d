"""The file that keeps the compiled engine. `test_pool.py` loads a real one in a real worker."""

import errno
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import llvmlite
import numba
import numpy as np
import pytest
from numba.core.codegen import JITCPUCodegen

import kozel_core
from bot.platform.computers import worker
from bot.platform.computers.cache import FILE_NAME, EngineCache
from kozel_core.computer.fast import machine_code

CODE = bytes(range(256)) * 400


@pytest.fixture
def start(monkeypatch):
    """Do what a worker does at its start, with made-up machine code. Return what it did."""

    def start(folder):
        done = []
        monkeypatch.setattr(worker, "_compile", lambda: done.append("compiled"))
        monkeypatch.setattr(machine_code, "dump", lambda: CODE)
        monkeypatch.setattr(
            machine_code, "install", lambda code: done.append("loaded" if code == CODE else code)
        )
        monkeypatch.setattr(worker, "_warming_up", None)
        worker.warming_up(folder).result()
        return " ".join(done)

    return start


def names_in(folder):
    return [path.name for path in folder.iterdir()]


@pytest.mark.parametrize(
    "changed",
    [
        "computer/fast/state.py",
        "computer/fast/vectors.py",
        "computer/fast/weights/any.npz",
        "computer/levels.py",  # its limits are the sizes of compiled arrays
    ],
)
def test_a_changed_source_is_compiled_again_and_replaces_the_old(
    start, tmp_path, monkeypatch, changed
):
    core, cache = tmp_path / "core", tmp_path / "cache"
    assert start(cache) == "compiled"
    shutil.copytree(Path(kozel_core.__file__).parent, core)
    monkeypatch.setattr(machine_code, "files", lambda package: core)
    assert start(cache) == "loaded"  # neither the place nor the dates of the files matter

    with (core / changed).open("ab") as file:
        file.write(b"\n")

    assert [start(cache), start(cache)] == ["compiled", "loaded"]
    assert names_in(cache) == [FILE_NAME]


@pytest.mark.parametrize(
    ("owner", "name", "value"),
    [
        (sys, "version", "3.99"),
        (numba, "__version__", "9"),
        (llvmlite, "__version__", "9"),
        (np, "__version__", "9"),
        (JITCPUCodegen, "_get_host_cpu_name", lambda _: "another"),
        (machine_code.cpu_target.target_context.codegen(), "_tm_features", "-avx2"),
    ],
    ids=["python", "numba", "llvmlite", "numpy", "processor", "instructions"],
)
def test_code_from_another_compiler_or_processor_is_not_loaded(
    start, tmp_path, monkeypatch, owner, name, value
):
    start(tmp_path)
    monkeypatch.setattr(owner, name, value)
    assert [start(tmp_path), start(tmp_path)] == ["compiled", "loaded"]


@pytest.mark.parametrize(
    "damaged",
    [
        lambda whole: b"",
        lambda whole: whole[:10],
        lambda whole: whole[:-1],
        lambda whole: whole + b"\0",
        lambda whole: bytes(len(whole)),
        lambda whole: whole[:5000] + bytes([whole[5000] ^ 1]) + whole[5001:],
    ],
    ids=["empty", "begun", "cut short", "too long", "zeroes", "one bit"],
)
def test_a_damaged_file_is_not_loaded_and_is_replaced(start, tmp_path, damaged):
    start(tmp_path)
    file = tmp_path / FILE_NAME
    file.write_bytes(damaged(file.read_bytes()))
    assert [start(tmp_path), start(tmp_path)] == ["compiled", "loaded"]


def test_another_users_file_is_not_loaded(start, tmp_path, monkeypatch):
    start(tmp_path)
    monkeypatch.setattr(os, "geteuid", lambda: os.getuid() + 1)
    assert start(tmp_path) == "compiled"


def test_what_a_killed_writer_left_is_cleared_and_nothing_else(start, tmp_path):
    (tmp_path / f"{FILE_NAME}.x1y2.part").write_bytes(CODE[:100])
    (tmp_path / "notes.part").write_text("the operator's")
    assert start(tmp_path) == "compiled"
    assert sorted(names_in(tmp_path)) == [FILE_NAME, "notes.part"]


def test_writers_at_once_never_show_a_reader_half_a_file(tmp_path, caplog):
    cache, versions = EngineCache(tmp_path, "one"), [CODE * n for n in range(1, 5)]
    cache.write(CODE)

    def write_and_read(code):
        cache.write(code)
        return cache.read()

    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(write_and_read, versions * 25)) <= set(versions)
    assert (names_in(tmp_path), caplog.text) == ([FILE_NAME], "")


def test_a_folder_that_cannot_be_made_costs_only_a_warning(start, tmp_path, caplog):
    (tmp_path / "file").touch()
    assert [start(tmp_path / "file/cache") for _ in range(2)] == ["compiled", "compiled"]
    assert "set CACHE_DIR" in caplog.text


def test_a_failed_write_keeps_the_old_file_and_leaves_no_draft(tmp_path, monkeypatch, caplog):
    cache = EngineCache(tmp_path, "one")
    cache.write(CODE)

    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "replace", fail)
    cache.write(b"newer")

    assert (cache.read(), names_in(tmp_path)) == (CODE, [FILE_NAME])
    assert "No space left" in caplog.text
