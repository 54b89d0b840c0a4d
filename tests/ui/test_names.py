import pytest

from bot.ui.narration.names import as_html, clean, distinct


@pytest.mark.parametrize(
    ("name", "cleaned"),
    [
        ("Александра", "Александра"),
        ("  Анна \t Мария ", "Анна Мария"),
        ("Константин Константинович", "Константин К…"),
        ("𝓐𝓷𝓷𝓪", "Anna"),
        ("Андреи\u0306", "Андрей"),
        ("x" + "\u0336" * 50, "x\u0336\u0336"),
        ("\u200b \uffa0\u3164\U000e0020", ""),
        ("﷽" * 64, "﷽" * 4 + "…"),
        ("\ud83d", ""),
    ],
)
def test_clean(name, cleaned):
    assert clean(name) == cleaned


def test_a_right_to_left_name_is_fenced_in():
    assert as_html("דוד") == "\u200eדוד\u200e"


@pytest.mark.parametrize("name", ["/stop", "@durov", "#tag", "t.me/spam", "tg://x"])
def test_a_name_does_not_become_a_command_a_mention_or_a_link(name):
    assert as_html(name) != name
    assert as_html(name).replace("\u2060", "") == name


def test_namesakes_get_an_initial_then_a_number_and_lookalikes_count():
    people = [("Саша", "Белов"), ("Саша", "Котова"), ("Саша", "Кац"), ("Вера", ""), ("Bepa", "")]
    assert distinct(people, "Игрок", "Вы") == [
        "Саша Б.",
        "Саша К.",
        "Саша К. (2)",
        "Вера",
        "Bepa (2)",
    ]
