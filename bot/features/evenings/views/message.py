"""An evening's one message, and what those who are coming are told."""

from collections.abc import Mapping, Sequence

from bot.features.evenings import commands
from bot.features.evenings.evening import Ending, Evening, Notice, Stage
from bot.tables.command import Command
from bot.tables.options import usual_table_rules
from bot.ui.gaps import with_gaps
from bot.ui.narration.narrator import chat_name, listed, mention, names_by_id
from bot.ui.narration.options import in_force_line
from bot.ui.screens import Choice, Screen, Style, keyboard, start_link
from bot.ui.wording import dates
from bot.ui.wording.markup import capitalised
from bot.ui.wording.texts import Texts, paragraphs


def message(texts: Texts, evening: Evening, bot_username: str, reader_id: int = 0) -> Screen:
    """Draw it for the group, or for one of a company, who has its notices at the top.

    A company's has its link, unless the bot's name is not given.
    """
    if evening.closed:
        return _last_word(texts, evening)
    named, is_asking = names_by_id(texts, evening.roster), evening.stage < Stage.CALLING
    awaited = tuple(own for own in evening.coming if own not in evening.present)
    lists = {"evening-coming": evening.coming, "evening-declined": evening.declined}
    if not is_asking:
        lists = {"evening-present": evening.present, "evening-awaited": awaited}
    link = (
        start_link(bot_username, f"e{evening.venue.key}")
        if evening.venue.key and bot_username
        else ""
    )
    is_told = reader_id in evening.told and is_asking
    text = paragraphs(
        [texts(f"evening-notice-{evening.notice}") if is_told else ""],
        _heading(texts, evening),
        [_play(texts, evening), _repeats(texts, evening)],
        [_names_line(texts, key, ids, named) for key, ids in lists.items()],
        [_status(texts, evening, reader_id)],
        [texts("evening-link", link=link) if link else ""],
    )
    may_edit = evening.stage < Stage.BEGUN and (
        reader_id in (0, evening.host) or evening.has_no_host
    )
    edit = _choice(texts, evening, "change", commands.ShowMenu(commands.Menu.NEW))
    rows = [*_answers(texts, evening, reader_id), [edit if may_edit else None]]
    return Screen(text, keyboard(*rows, [_stop_asking(texts, evening, reader_id)]))


def listing(texts: Texts, evening: Evening) -> tuple[str, str]:
    """Name the evening, and say when it is."""
    return _heading(texts, evening)[0], capitalised(dates.when(texts, evening.at))


def notice(texts: Texts, evening: Evening, reader_id: int) -> Screen:
    """Draw what one member of a group is told in private."""
    where = f"<i>{chat_name(texts, evening.venue.title)}</i>" * bool(evening.venue.title)
    if evening.closed:
        return Screen(paragraphs([_last_word(texts, evening).html, where]))
    is_asking = evening.stage < Stage.CALLING
    text = paragraphs(
        [texts(f"evening-notice-{evening.notice}")] * is_asking,
        [*_heading(texts, evening), where],
        [
            _own_answer(texts, evening, reader_id)
            if is_asking
            else _status(texts, evening, reader_id)
        ],
    )
    rows = _answers(texts, evening, reader_id)
    return Screen(text, keyboard(*rows, [_stop_asking(texts, evening, reader_id)]))


def mentions(texts: Texts, evening: Evening, ids: Sequence[int]) -> Screen:
    """Draw a notice for the group, which rings those whom the bot cannot tell in private."""
    named = names_by_id(texts, evening.roster)
    names = listed(texts, [mention(own, named[own]) for own in ids])
    said = texts(f"evening-notice-{evening.notice}")
    if evening.notice is not Notice.CALLED:
        return Screen(paragraphs([said, capitalised(dates.when(texts, evening.at))], [names]))
    return Screen(paragraphs([said], [names]), keyboard(*_answers(texts, evening, 0)))


def _heading(texts: Texts, evening: Evening) -> list[str]:
    game, when = texts(f"game-{evening.game}"), dates.when(texts, evening.at)
    company = chat_name(texts, evening.venue.title) if evening.venue.is_company else ""
    if evening.stage >= Stage.CALLING:
        return [texts("evening-now", game=game, begun=int(evening.stage is Stage.BEGUN)), company]
    zone = dates.zone_name(texts, texts.zone, evening.at)
    return [
        texts("evening-heading", game=game),
        company,
        texts("evening-when", when=capitalised(when), zone=zone),
        texts("evening-your-time", time=dates.by_own_clock(texts, evening.at)),
    ]


def _play(texts: Texts, evening: Evening) -> str:
    unusual = in_force_line(texts, usual_table_rules(evening.game, evening.options))
    return paragraphs([texts(f"format-{evening.format}-line"), unusual]) * (
        evening.stage < Stage.BEGUN
    )


def _repeats(texts: Texts, evening: Evening) -> str:
    if not evening.is_weekly or evening.stage >= Stage.CALLING:
        return ""
    return f"🔁 {weekly(texts, evening.usual_at)}"


def weekly(texts: Texts, moment: float) -> str:
    return texts(
        "evening-weekly", weekday=dates.weekday(texts, moment), time=dates.hour(texts, moment)
    )


def _names_line(texts: Texts, key: str, ids: Sequence[int], named: Mapping[int, str]) -> str:
    return texts(key, count=len(ids), names=", ".join(named[own] for own in ids)) if ids else ""


def _status(texts: Texts, evening: Evening, reader_id: int) -> str:
    if evening.stage < Stage.CALLING:
        return texts("evening-how")
    if reader_id in evening.present:
        return texts("evening-you-are-here") * (evening.stage is Stage.CALLING)
    return texts("evening-latecomers" if evening.stage is Stage.BEGUN else "evening-sit-down")


def _own_answer(texts: Texts, evening: Evening, reader_id: int) -> str:
    if reader_id in evening.coming:
        return texts("toast-coming")
    return texts("toast-declined") * (reader_id in evening.declined)


def _answers(texts: Texts, evening: Evening, reader_id: int) -> list[list[Choice | None]]:
    """Return a reader's answers. Each keeps its place, so a double tap does not undo itself."""
    decline = _choice(texts, evening, "cannot", commands.Decline())
    if evening.stage < Stage.CALLING:
        come = _choice(texts, evening, "come", commands.Come(), "success")
        row = [
            None if reader_id in evening.coming else come,
            None if reader_id in evening.declined else decline,
        ]
        return [[*with_gaps(texts, row)]]
    if reader_id in evening.present:
        return []
    sit = _choice(texts, evening, "sit", commands.Arrive(), "primary")
    return [
        [
            sit,
            decline
            if reader_id in evening.coming or (not reader_id and evening.stage is Stage.CALLING)
            else None,
        ]
    ]


def _stop_asking(texts: Texts, evening: Evening, reader_id: int) -> Choice | None:
    """Offer it to someone who is written to without having said that they will come."""
    is_unbidden = reader_id in evening.regulars and reader_id not in (*evening.coming, evening.host)
    return _choice(texts, evening, "calls-never", commands.StopAsking()) if is_unbidden else None


def _last_word(texts: Texts, evening: Evening) -> Screen:
    goes_on = evening.is_weekly and evening.closed not in (Ending.CANCELLED, Ending.STOPPED)
    said = texts(f"evening-ended-{evening.closed}", when=dates.when(texts, evening.at))
    following = texts("evening-goes-on", weekly=weekly(texts, evening.usual_at)) if goes_on else ""
    return Screen(paragraphs([said, following]))


def _choice(
    texts: Texts, evening: Evening, name: str, command: Command, style: Style = None
) -> Choice:
    return Choice(texts(f"button-{name}"), command, style, subject_id=evening.id)
