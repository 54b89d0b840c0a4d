"""The buttons: those at hand for what is being asked, and those in menus."""

from typing import Literal

from bot.tables.phrases import Phrase
from bot.ui.narration.halts import concerns_viewer, freeable_in_company
from bot.ui.narration.narrator import Narrator
from bot.ui.narration.prompt import warning
from bot.ui.wording.markup import plain
from bot.web.wire import CommandName, Control, Menus
from kozel_core import Move, Verb, Wink
from kozel_core.rules import signals

Style = Literal["plain", "main", "danger"]


def _control(label: str, name: CommandName, text: str = "", style: Style = "plain") -> Control:
    return Control(label=plain(label), name=name, text=text, style=style, warning="", sure="")


def _guarded(control: Control, question: str, sure: str = "") -> Control:
    control["warning"], control["sure"] = plain(question), plain(sure) or control["label"]
    return control


def _without_seat(action: Move | Wink) -> str:
    return str(action).partition(" ")[2]


def at_hand(narrator: Narrator, user_id: int) -> list[Control]:
    table = narrator.table
    if table.closed:
        return []
    if not table.view:
        return _in_lobby(narrator)
    if narrator.own_seat is None:
        return _for_onlooker(narrator, user_id)
    if table.is_finished:
        return _after_match(narrator, user_id)
    return [*_for_proposal(narrator), *_in_play(narrator)]


def _in_lobby(narrator: Narrator) -> list[Control]:
    texts, table = narrator.texts, narrator.table
    sit = _control(texts("button-sit"), "sit", style="main")
    has_room = not all(table.seats)
    if narrator.own_seat is None:
        return [sit] if has_room and not table.fixture else []
    if narrator.seat(narrator.own_seat).awaited:
        return [sit]
    if table.fixture:
        return []
    computer = [_control(texts("button-computer"), "computer")] if has_room else []
    return [*computer, _control(texts("button-start"), "start", style="main")]


def _for_onlooker(narrator: Narrator, user_id: int) -> list[Control]:
    texts, table = narrator.texts, narrator.table
    takes = [
        _control(texts("button-take", player=narrator.player(number)), "take", str(number))
        for number, seat in enumerate(table.seats)
        if seat and seat.left and not table.is_finished and not table.fixture
    ]
    return [*takes, *_for_queue(narrator, user_id)]


def _for_queue(narrator: Narrator, user_id: int) -> list[Control]:
    texts, table = narrator.texts, narrator.table
    own = next((waiting for waiting in table.queue if waiting.person.id == user_id), None)
    if not own:
        return [_control(texts("button-next-up"), "queue")] if table.has_queue else []
    if own.is_awaited:
        return _answers_to_call(narrator)
    return [_control(texts("button-unqueue"), "unqueue")]


def _answers_to_call(narrator: Narrator) -> list[Control]:
    sit = _control(narrator.texts("button-sit"), "queue", style="main")
    return [sit, _control(narrator.texts("button-skip"), "unqueue")]


def _after_match(narrator: Narrator, user_id: int) -> list[Control]:
    texts, table, own_seat = narrator.texts, narrator.table, narrator.own_seat
    assert own_seat is not None
    if own_seat in table.awaited_winners:
        return _answers_to_call(narrator)
    if table.vacancies:
        return _for_queue(narrator, user_id) if own_seat in table.vacancies else []
    own, controls = narrator.seat(own_seat), []
    if not own.wants_rematch or own.wants_mix:
        controls.append(_control(texts("button-rematch"), "rematch", style="main"))
    if narrator.rules.palette and not table.is_solo and not own.wants_mix:
        controls.append(_control(texts("button-mix"), "mix"))
    return controls


def _for_proposal(narrator: Narrator) -> list[Control]:
    texts, proposal = narrator.texts, narrator.table.proposal
    if not proposal or not concerns_viewer(narrator):
        return []
    if proposal.to_resign:
        agree = _control(texts("button-resign-agree"), "agree-to-resign", style="danger")
        _guarded(agree, texts("page-resign-sure"))
    else:
        agree = _control(texts("button-stop-agree"), "stop", style="danger")
        _guarded(agree, texts("page-stop-sure"))
    play_on = _control(texts("button-play-on"), "play-on")
    return [play_on] if narrator.audience in proposal.agreed else [agree, play_on]


def _in_play(narrator: Narrator) -> list[Control]:
    texts, table, view = narrator.texts, narrator.table, narrator.view
    if table.paused:
        return [_control(texts("button-resume"), "resume", style="main")]
    if table.own_misses:
        return [_control(texts("page-come-back"), "come-back", style="main")]
    answers: dict[str, Control] = {}  # one for each kind of combination
    for move in view.awaited_moves if view.questions.own else ():
        if move.verb is not Verb.RETURN:
            kind = view.rules.combination(move.cards, view.trump_suit) if move.cards else ""
            label = texts(f"button-{move.verb}", combination=str(kind))
            style: Style = "plain" if move.verb in (Verb.PASS, Verb.SKIP_CUT) else "main"
            answers.setdefault(label, _control(label, "act", _without_seat(move), style))
    calls = [_call(narrator, move) for move in view.optional_moves]
    hint = [_control(texts("button-hint"), "hint")] if table.is_solo else []
    return [*answers.values(), *calls, *hint]


def _call(narrator: Narrator, move: Move) -> Control:
    """A false one loses, so it is confirmed, but for the five seconds that leave no time to."""
    texts = narrator.texts
    label = texts(f"button-{move.verb}", target=narrator.rules.target)
    call = _control(label, "act", _without_seat(move))
    if narrator.view.street.waiting:
        return call
    return _guarded(call, warning(narrator, move.verb), texts(f"button-{move.verb}-sure"))


def menus(narrator: Narrator, user_id: int) -> Menus:
    texts, table, view, own_seat = (
        narrator.texts,
        narrator.table,
        narrator.table.view,
        narrator.own_seat,
    )
    found = Menus(audience="", signals=[], remarks=[], rest=[], review="")
    if own_seat is None or not view:
        return found
    found["review"] = plain(texts("button-review"))
    if table.closed:
        return found
    found["rest"] = [*_freeing(narrator, user_id), *_ways_out(narrator)]
    if table.is_practice:
        switch: CommandName = "lessons-off" if table.teaches else "lessons-on"
        found["rest"].insert(0, _control(texts(f"button-{switch}"), switch))
    if not table.is_solo:
        wish: CommandName = "unmute" if table.mutes_remarks else "mute"
        phrases = [_control(texts(f"phrase-{own}"), "remark", own) for own in Phrase]
        found["remarks"] = [*phrases, _control(texts(f"button-{wish}"), wish)]
    if view.palette and not table.is_finished:
        readers = len(signals.audience(narrator.rules, own_seat))
        is_open = readers == narrator.rules.players
        found["audience"] = plain(texts("button-audience", readers="all" if is_open else readers))
        found["signals"] = [
            _control(texts(f"button-signal-{own}"), "act", _without_seat(Wink(own_seat, own)))
            for own in view.palette
        ]
    return found


def _freeing(narrator: Narrator, user_id: int) -> list[Control]:
    """The seats of those who have gone quiet, or who hold up a company's rematch."""
    table, controls = narrator.table, []
    for number, seat in enumerate(table.seats):
        if not seat or seat.left or seat.person.is_computer or seat.person.id == user_id:
            continue
        if table.company_id:
            is_freeable = number in freeable_in_company(narrator)
        else:
            is_freeable = seat.looks_absent and not table.fixture
        if is_freeable:
            label = narrator.texts("button-free-one", name=narrator.name(number))
            controls.append(_control(label, "free", str(number)))
    return controls


def _ways_out(narrator: Narrator) -> list[Control]:
    texts, table = narrator.texts, narrator.table
    leave = _control(texts("page-leave"), "leave")
    people = [seat for seat in table.seats if seat and not (seat.left or seat.person.is_computer)]
    when = "finished" if table.is_finished else "last" if len(people) == 1 else "playing"
    _guarded(leave, texts("page-leave-sure", when=when))
    leaving = [] if table.is_practice else [leave]
    if table.is_finished:
        return leaving
    resign = _guarded(_control(texts("page-resign"), "resign"), texts("page-resign-sure"))
    stop = _guarded(_control(texts("button-stop-agree"), "stop"), texts("page-stop-sure"))
    return [resign, stop, *leaving]
