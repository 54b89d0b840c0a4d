"""A feature that nothing builds on can be taken out: its folder, and its line in `app.py`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.scenes import quick_match

ROOT = Path(__file__).parents[2]


async def test_the_bot_plays_a_match(club):
    await club.open()
    party = await quick_match(club, club.party())
    assert party.is_over


@pytest.mark.parametrize("features", [["cups"], ["cups", "league", "queue", "coach", "admin"]])
def test_a_copy_without_some_features_plays_a_match(tmp_path, features):
    for folder in ("bot", "locales"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    app = tmp_path / "bot" / "app.py"
    for feature in features:
        shutil.rmtree(tmp_path / "bot" / "features" / feature)
        before, line, after = app.read_text("utf-8").partition(f'    "{feature}",\n')
        assert line
        app.write_text(before + after, "utf-8")
    # The copy is imported first, so the test above then runs on it.
    test = f"{__file__}::test_the_bot_plays_a_match"
    script = (
        "import sys, bot, pytest\n"
        f"assert bot.__file__.startswith({str(tmp_path)!r})\n"
        f"sys.exit(pytest.main([{test!r}, '-p', 'no:cacheprovider']))"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [tmp_path, *sys.path]))}
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        text=True,
        check=False,
    )
    assert "1 passed" in done.stdout, done.stdout + done.stderr
