"""The schema of the page's socket, and the page's own files."""

import json
import re
from random import Random

import pytest
from pydantic import ValidationError

from bot.sandbox.telegram import TOKEN
from bot.settings import Settings
from bot.web.assets import PAGE
from bot.web.wire import SAID
from tools import wire_types

FRAMES = [
    {"type": "hello", "launch": "a=b", "table": "1f", "looking": True},
    {
        "type": "command",
        "id": "12345678",
        "table": "1",
        "position": "1/0/",
        "name": "play",
        "text": "Ah",
    },
    {"type": "seen", "summons": 3},
    {"type": "looking", "looking": False},
    {"type": "ping"},
]
ODD = [
    None,
    True,
    0,
    -1,
    1.5,
    10**400,
    "",
    "я",
    "\ud800",
    "\0",
    "a\n",
    "x" * 65,
    [],
    {},
    [[1]],
    "ping",
]


def mutated(random):
    frame = dict(random.choice(FRAMES))
    for _ in range(random.randrange(3)):
        name = random.choice([*frame, "seat", "__class__"])
        if random.random() < 0.2:
            frame.pop(name, None)
        else:
            frame[name] = random.choice(ODD)
    data = bytearray(json.dumps(frame).encode())
    for _ in range(random.choice([0, 0, 1, 4])):
        at = random.randrange(len(data) + 1)
        data[at : at + random.randrange(3)] = random.randbytes(random.randrange(3))
    return bytes(data)


def test_the_parser_takes_a_frame_as_it_is_or_refuses_it():
    random, taken = Random(1), 0
    for _ in range(30_000):
        data = mutated(random)
        try:
            said = SAID.validate_json(data).model_dump(exclude_unset=True)
        except ValidationError:
            continue
        taken += 1
        (model,) = (frame for frame in FRAMES if frame["type"] == said["type"])
        assert said == json.loads(data)
        assert {k: type(v) for k, v in said.items()} == {k: type(v) for k, v in model.items()}
        assert all(said.get(name, "").isascii() for name in ("id", "text", "position", "table"))
    assert 3000 < taken < 15_000


def test_the_pages_types_are_those_of_the_schema():
    assert wire_types.TARGET.read_text("utf-8") == wire_types.declarations()


def test_the_page_has_no_wording_and_makes_no_markup_of_text():
    for path in PAGE.rglob("*.*"):
        source = path.read_text("utf-8")
        assert not re.search("[\u0400-\u04ff]|innerHTML|insertAdjacentHTML", source), path.name


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" https://cards.example ", "https://cards.example/"),
        ("HTTPS://Cards.Example/kozel", "https://cards.example/kozel"),
        ("http://localhost:8081", "http://localhost:8081/"),
        ("http://[::1]:8081", "http://[::1]:8081/"),
    ],
)
def test_web_url_as_people_type_it(typed, meant):
    assert str(Settings.given(bot_token=TOKEN, web_url=typed).web_url) == meant


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("http://cards.example", "loopback only"),
        ("http://127.0.0.1.cards.example", "loopback only"),
        ("cards.example", "begin with https://"),
        ("https://cards.example/?a=1", "plain address"),
        ("https://me:secret@cards.example/", "plain address"),
    ],
)
def test_a_wrong_web_url_names_its_fault(typed, advice):
    with pytest.raises(ValidationError, match=advice):
        Settings.given(bot_token=TOKEN, web_url=typed)


def test_no_button_is_sent_that_telegram_would_refuse():
    given = {"bot_token": TOKEN, "web_url": "http://localhost:8081/"}
    assert Settings.given(**given).page_for_buttons is None
    assert Settings.given(**given, bot_api_url="http://127.0.0.1:1").page_for_buttons is None
