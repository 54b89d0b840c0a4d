"""The seal and the keys on a table's screens, and the explanation of the shuffle."""

from collections.abc import Iterator

from bot.features.fair.commands import ShowShuffle
from bot.features.fair.storage import Proof
from bot.tables.keys import seal_of
from bot.ui.screens import Choice, Screen, keyboard
from bot.ui.sections import Section, Viewer, Views
from bot.ui.wording import dates
from bot.ui.wording.texts import Texts, paragraphs
from kozel_core.model.cards import write_cards

VIEWS = Views()


@VIEWS.lines(Section.SHUFFLE)
def seal_or_key(viewer: Viewer) -> list[str]:
    shuffle, view = viewer.table.shuffle, viewer.table.view
    if not shuffle:
        return []
    if not view:
        return [viewer.texts("fair-seal", seal=shuffle.seal)]
    key = shuffle.key_of(view.number - viewer.deal)
    return [viewer.texts("fair-key", key=key)] if key else []


@VIEWS.choices(Section.SHUFFLE)
def way_to_check(viewer: Viewer) -> Iterator[Choice | None]:
    if viewer.table.shuffle and viewer.own_seat is not None:
        yield viewer.key("fair", ShowShuffle())


def in_brief(texts: Texts, seal: str, table_id: int) -> Screen:
    lines = [texts("fair-title"), texts("fair-how"), texts("fair-seal", seal=seal) if seal else ""]
    checking = Choice(texts("button-fair-check"), ShowShuffle(), subject_id=table_id)
    return Screen(paragraphs(lines, [texts("fair-limits")]), keyboard([checking]))


def explanation(texts: Texts, seal: str, proof: Proof | None, *, has_daily: bool) -> Screen:
    is_last_key = proof and proof.key == seal
    coming = (
        texts("fair-key-is-seal") if is_last_key else seal and texts("fair-coming-seal", seal=seal)
    )
    text = paragraphs(
        [texts("fair-title"), texts("fair-how"), texts("fair-daily") * has_daily],
        _proof_lines(texts, proof) if proof else [texts("fair-no-deal")],
        [coming],
        [texts("fair-method"), texts("fair-limits")],
    )
    return Screen(text, keyboard(_other_deals(texts, proof) if proof else []))


def reassurance(texts: Texts) -> Screen:
    checking = Choice(texts("button-fair-check"), ShowShuffle())
    return Screen(texts("fair-suspicion"), keyboard([checking]))


def _proof_lines(texts: Texts, proof: Proof) -> list[str]:
    part = proof.players_part
    source = "numbers" if ":" in part else "moment" if part.isdigit() else "cards"
    moment = dates.when(texts, int(part)) if source == "moment" else ""
    places = ", ".join(str(place + 1) for place in proof.own_places or ())
    # A script reads these lines, so they are the same in every language.
    figures = [
        f"seal {seal_of(proof.key)}",
        f"key {proof.key}",
        f"players {part}",
        f"seats {proof.players}",
        f"deck {write_cards(proof.deck)}",
    ]
    return [
        texts("fair-deal", deal=proof.deal_number, source=source, moment=moment),
        texts("fair-late") if proof.is_late else "",
        "<pre>{}</pre>".format("\n".join(figures)),
        texts("fair-gloss"),
        texts("fair-own-cards", places=places) if places else "",
    ]


def _other_deals(texts: Texts, proof: Proof) -> list[Choice]:
    def to(number: int, label: str) -> Choice:
        return Choice(texts(label, deal=number), ShowShuffle(number), subject_id=proof.match_id)

    place = proof.shown.index(proof.deal_number)
    earlier = [to(number, "button-earlier-deal") for number in proof.shown[:place][-1:]]
    return earlier + [to(number, "button-later-deal") for number in proof.shown[place + 1 :][:1]]
