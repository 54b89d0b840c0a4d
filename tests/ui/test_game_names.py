import pytest

from bot.ui.game_names import game_named, is_chatter
from bot.ui.wording.texts import LANGUAGES, Texts
from kozel_core.games import GAMES

CATALOGUES = [Texts(language) for language in LANGUAGES]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_found_by_its_id_and_by_its_name_in_each_language(game):
    for words in (game, game.upper(), *(texts(f"game-{game}") for texts in CATALOGUES)):
        assert game_named(words, CATALOGUES) == game, words


@pytest.mark.parametrize(
    ("words", "game"),
    [
        ("«БУРА»", "bura"),
        ("кто в буру?", "bura"),
        ("буркозел", "burkozel"),
        ("го в буркозла", "burkozel"),
        ("в козла", "kozel24"),
        ("24", "kozel24"),
        ("козел 32", "kozel32"),
        ("добор", "kozel32"),
        ("вскрышка", "turnup"),
        ("turn-up", "turnup"),
        ("большого козла", "big"),
        ("с вальтами", "jacks"),
        ("валеты", "jacks"),
        ("36", "kozel36"),
        ("кто со мной в карты", None),
        ("покер", None),
        ("бур козел", "burkozel"),
        ("кто в козла с добором вечером?", "kozel32"),
        ("давайте вскрышку", "turnup"),
        ("в 21:36", None),
        ("кто в 8?", None),
        ("давайте в восемь", None),
        ("anyone at eight", None),
        ("в буру в 8", "bura"),
        ("по восемь", "kozel8"),
        ("кто будет в большой компании?", None),
    ],
)
def test_a_name_may_be_declined_shortened_or_among_other_words(words, game):
    assert game_named(words, CATALOGUES) == game


def test_one_bare_word_was_meant_as_a_name():
    said = ["покер", "сыграем?", "кто со мной", "🐐", "го", "давайте", "вечером"]
    assert [*map(is_chatter, said)] == [False] + [True] * 6
