"""The names that `docs/library.md` promises are those that the code offers."""

import re
import subprocess
import sys
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import pytest

from kozel_core.games import GAMES

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def promised_names():
    names = defaultdict(set)
    for module, listed in re.findall(r"(?m)^\| `(kozel_core[\w.]*)` \|(.*?)\|", page("library.md")):
        names[module].update(re.findall(r"`(\w+)`", listed))
    return dict(names)


PROMISED = promised_names()


@pytest.mark.parametrize("module", PROMISED)
def test_every_promised_name_exists(module):
    assert PROMISED[module] - vars(import_module(module)).keys() == set()


@pytest.mark.parametrize("module", ["kozel_core", "kozel_core.rules"])
def test_the_page_lists_exactly_the_names_that_a_package_exports(module):
    assert PROMISED[module] == set(import_module(module).__all__)


@pytest.mark.parametrize("name", ["library.md", "adding-a-game.md"])
def test_the_programs_in_the_docs_import_only_promised_names(name):
    imports = re.findall(r">>> from (kozel_core\S*) import (.*)", page(name))
    assert imports
    for module, names in imports:
        assert set(names.split(", ")) <= PROMISED[module]


def test_every_member_that_the_guide_offers_for_overriding_exists():
    table = page("adding-a-game.md").partition("| to change |")[2].partition("\n\n")[0]
    cells = [row.split("|")[2] for row in table.splitlines()[2:]]
    named = {name for cell in cells for name in re.findall(r"`([a-z_]+)`", cell)}
    assert named
    assert named - {name for game in GAMES.values() for name in dir(game)} == set()


def test_the_rules_and_the_novice_open_no_file_and_import_neither_numba_nor_the_bot():
    program = """
import sys
from random import Random
from kozel_core import Match, rules_for
from kozel_core.computer.levels import Level
from kozel_core.computer.players import player_for

opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(details[0]))
rules = rules_for("kozel24")
match, novice = Match.start(rules, 0, rules.deck), player_for(Level.NOVICE, rules, Random(0))
while not match.result:
    match, _ = match.apply(novice.choose(match.view(match.turn)))
print(opened, [name for name in ("numba", "bot") if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT).strip() == b"[] []"
