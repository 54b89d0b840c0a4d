"""The tests mirror the source, and share code only through modules that hold no tests."""

import ast

from tests.support.processes import ROOT

TESTS = ROOT / "tests"
# These stand for something other than a folder of `bot/`.
APART = {"app", "benchmarks", "core", "stored", "support", "tools"}


def test_no_module_imports_a_test_module():
    imported = [
        (path.name, name)
        for path in TESTS.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for name in (f"{getattr(node, 'module', '')}.{alias.name}" for alias in node.names)
        if "tests." in name and ".test_" in name
    ]
    assert imported == []


def test_each_folder_of_tests_is_named_for_a_folder_of_the_source():
    folders = {path.parent.relative_to(TESTS) for path in TESTS.glob("*/**/test_*.py")}
    own = [folder for folder in folders if folder.parts[0] not in APART]
    assert len(own) > 10
    assert [folder for folder in own if not (ROOT / "bot" / folder).is_dir()] == []
