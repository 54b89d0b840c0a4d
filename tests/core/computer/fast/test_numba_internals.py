"""The parts of numba and llvmlite that the engine uses, and that they do not promise to keep.

To admit another release, install it and run this file, the rest of the engine's tests and
`tests/platform/test_pool.py`. Then change `TESTED`, `pyproject.toml` and `constraints.txt`.
"""

import inspect
import tomllib
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated

import numpy as np
import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from kozel_core.computer.fast import compiling
from kozel_core.computer.fast.compiling import Floats, Record, compiled, inner

PROJECT_FILE = Path(__file__).parents[4] / "pyproject.toml"
TESTED = {"numba": {"0.62", "0.68"}, "llvmlite": {"0.45", "0.50"}}

# The module of ours that uses each internal, and the parameters that it expects there.
CONTEXT = "numba.core.registry:cpu_target.target_context"
INTERNALS = [
    ("compiling", "numba.core.dispatcher:Dispatcher.get_call_template", "self args kws"),
    ("machine_code", "numba.core.compiler:CompileResult._reduce", "self"),
    (
        "machine_code",
        "numba.core.compiler:CompileResult._rebuild",
        "target_context libdata fndesc env signature objectmode lifted typeann reload_init "
        "referenced_envs",
    ),
    ("machine_code", "numba.core.compiler_lock:global_compiler_lock.__enter__", ""),
    ("machine_code", "numba.core.codegen:JITCPUCodegen.magic_tuple", "self"),
    ("machine_code", "numba.core.dispatcher:Dispatcher.add_overload", "self cres"),
    ("machine_code", "numba.core.runtime:rtsys.initialize", "ctx"),
    ("machine_code", "numba.core.serialize:dumps", "obj"),
    ("machine_code", f"{CONTEXT}.codegen", ""),
    ("machine_code", f"{CONTEXT}.insert_user_function", "func fndesc libs"),
    ("vectors", f"{CONTEXT}.make_array", "typ"),
    ("vectors", f"{CONTEXT}.get_dummy_value", ""),
    ("vectors", "numba.core.cgutils:alloca_once_value", "builder value name zfill"),
    ("vectors", "numba.core.cgutils:for_range", "builder count start intp"),
]


def changed(what, module):
    return f"numba has changed {what}: adapt kozel_core/computer/fast/{module}.py to it"


@pytest.fixture
def machine_code(monkeypatch):
    """Give that module a list of entry points that holds only what the test compiles.

    It is imported this late so that a missing internal fails the test that names it.
    """
    module = import_module("kozel_core.computer.fast.machine_code")
    monkeypatch.setattr(compiling, "ENTRY_POINTS", own := {})
    monkeypatch.setattr(module, "ENTRY_POINTS", own)
    return module


@pytest.mark.parametrize("library", TESTED)
def test_only_tested_releases_are_admitted_and_installed(library):
    lines = tomllib.loads(PROJECT_FILE.read_text("utf-8"))["project"]["dependencies"]
    bounds = [need.specifier for need in map(Requirement, lines) if need.name == library]
    releases = [f"{major}.{minor}" for major in range(3) for minor in range(100)]
    admitted = {release for bound in bounds for release in bound.filter(releases)}
    installed = Version(import_module(library).__version__)
    advice = f"the engine uses the internals of {library}: see the top of {Path(__file__).name}"
    assert admitted == TESTED[library], advice
    assert f"{installed.major}.{installed.minor}" in TESTED[library], advice


@pytest.mark.parametrize(("module", "name", "parameters"), INTERNALS, ids=[n[1] for n in INTERNALS])
def test_an_internal_is_still_there_with_the_same_parameters(module, name, parameters):
    try:
        found = list(inspect.signature(resolve_name(name)).parameters)
    except (ImportError, AttributeError):
        found = None
    assert found == parameters.split(), changed(name, module)


def test_dumped_machine_code_runs_without_being_compiled_again(machine_code):
    def total(number):
        return np.arange(number).sum()

    assert compiled(total)(5) == 10
    code, fresh = machine_code.dump(), compiled(total)
    machine_code.install(code)
    problem = changed("how compiled code is saved or loaded", "machine_code")
    assert (fresh(6), dict(fresh.stats.cache_misses)) == (15, {}), problem


@pytest.mark.usefixtures("machine_code")
def test_an_inner_function_is_compiled_without_wrappers():
    def wrappers_made_by(decorator):
        function = decorator(lambda number: number + 1)
        function.compile("int64(int64)")
        (code,) = function.inspect_llvm().values()
        return [kind for kind in ("cpython", "cfunc") if kind in code]

    problem = changed("the options no_cpython_wrapper and no_cfunc_wrapper", "compiling")
    assert (wrappers_made_by(compiled), wrappers_made_by(inner)) == (["cpython"], []), problem


class Rows(Record):
    rows: Annotated[Floats, 4, 8]
    factors: Annotated[Floats, 4]
    plain: Annotated[Floats, 8]
    scaled: Annotated[Floats, 8]


@pytest.mark.usefixtures("machine_code")
def test_the_vector_loops_add_rows_as_numpy_does():
    from kozel_core.computer.fast.vectors import add_rows, add_scaled_rows

    @compiled
    def add(own, picked):
        add_rows(own.plain, own.rows[0], own.rows, picked, 2)
        add_scaled_rows(own.scaled, own.rows[0], own.rows, picked, 2, own.factors)

    own = Rows.new()
    own.rows[:], own.factors[:] = np.arange(32).reshape(4, 8), [1, 2, 3, 4]
    add(own, np.array([3, 1, 2]))
    start, second, _, last = own.rows
    problem = changed("its low-level extension helpers", "vectors")
    assert own.plain.tolist() == (start + last + second).tolist(), problem
    assert own.scaled.tolist() == (start + 4 * last + 2 * second).tolist(), problem
