"""Calling people to a table, from its queue or to a match in a cup, and showing who is next."""

from bot.tables import waits
from bot.tables.people import Waiting
from bot.tables.values import Closure
from bot.telegram.messages import Button, Screen
from bot.telegram.screens.buttons import Op
from bot.telegram.screens.scene import Scene, keyboard
from bot.ui.narration.narrator import mention
from bot.ui.wording.texts import paragraphs

SHORTEST_STREAK = 2


def queue_line(scene: Scene) -> str:
    return _listed(scene, "queue-line", [w for w in scene.table.queue if not w.called])


def next_up_button(scene: Scene) -> Button:
    """It has the table's number, by which it finds the next match there."""
    return scene.key("next-up", Op.NEXT, text=str(scene.table.number))


def queue_row(scene: Scene) -> list[Button]:
    """Leaving it is another button, so that a double tap does not undo itself."""
    if not scene.table.has_queue:
        return []
    join = next_up_button(scene)
    return [join, scene.key("unqueue", Op.UNQUEUE)] if scene.table.queue else [join]


def streak_line(scene: Scene) -> str:
    seats = {n: seat for n, seat in enumerate(scene.table.seats) if seat and not seat.left}
    wins = max((seat.streak for seat in seats.values()), default=0)
    if wins < SHORTEST_STREAK:
        return ""
    holders = scene.listed([scene.name(n) for n, seat in seats.items() if seat.streak == wins])
    return scene.texts("streak", names=holders, wins=wins)


def to_the_queue(scene: Scene, seconds_left: float | None = None) -> Screen:
    texts, queue, seats = scene.texts, scene.table.queue, scene.table.vacancies
    winners = scene.table.awaited_winners
    staying = [scene.name(n) for n in range(scene.rules.players) if n not in (*seats, *winners)]
    asked = scene.listed([scene.mention(seat) for seat in winners])
    awaited = [mention(w.person.id, scene.name_of(w.person.id)) for w in queue if w.is_awaited]
    time = _time_to_answer(scene, waits.QUEUE_CALL_MINUTES, seconds_left)
    text = paragraphs(
        [scene.heading(texts("queue-title"), "🔔")],
        [
            texts("queue-called", names=scene.listed(awaited), time=time) if awaited else "",
            texts("queue-winners-called", names=asked, time=time) if winners else "",
            texts("queue-staying", names=scene.listed(staying)) if staying else "",
            _listed(scene, "queue-confirmed", [w for w in queue if w.confirmed]),
            texts("queue-has-room") if len(queue) < len(seats) else queue_line(scene),
        ],
    )
    rows = keyboard(
        answers(scene) if awaited or winners else [],
        [next_up_button(scene), scene.key("leave", Op.LEAVE)],
    )
    return Screen(text, rows)


def to_one_in_the_queue(
    scene: Scene, waiting: Waiting, seconds_left: float | None = None
) -> Screen:
    time = _time_to_answer(scene, waits.QUEUE_CALL_MINUTES, seconds_left)
    said = (
        scene.texts("queue-called-you", time=time)
        if waiting.is_awaited
        else scene.texts("toast-called")
    )
    text = paragraphs([f"🔔 {scene.table_name(with_chat=True)}"], [said])
    return Screen(text, keyboard(answers(scene) if waiting.is_awaited else []))


def to_a_winner(scene: Scene, seconds_left: float | None = None) -> Screen:
    time = _time_to_answer(scene, waits.QUEUE_CALL_MINUTES, seconds_left)
    said = scene.texts("queue-called-winner", time=time)
    text = paragraphs([f"🔔 {scene.table_name(with_chat=True)}"], [said])
    return Screen(text, keyboard(answers(scene)))


def after_the_call(scene: Scene, user_id: int) -> Screen | None:
    """Nothing, for someone whose hand is on its way."""
    table = scene.table
    winner = next((s for s in table.seats if s and s.streak and s.person.id == user_id), None)
    if winner and not (winner.stays is False and (table.closed or table.vacancies)):
        return None
    if all(waiting.person.id != user_id for waiting in table.queue):
        said = scene.texts("queue-winner-passed" if winner else "queue-passed")
        return Screen(scene.signed(said, with_chat=True))
    return Screen(scene.signed(short_line(scene), with_chat=True)) if short_line(scene) else None


def short_line(scene: Scene) -> str:
    """Of a table that the queue could not fill."""
    is_short = scene.table.closed is Closure.REPLACED and scene.table.unclaimed
    return scene.texts("queue-ran-out") if is_short else ""


def stranded_line(scene: Scene) -> str:
    """For the queue of a table that has closed in mid-match."""
    names = [mention(w.person.id, scene.name_of(w.person.id)) for w in scene.table.queue]
    return (
        scene.texts("queue-stranded", names=", ".join(names))
        if names and scene.own_seat is None
        else ""
    )


def roll_call(scene: Scene, seconds_left: float | None = None) -> Screen:
    texts, own_seat = scene.texts, scene.own_seat

    def called(seat: int) -> str:
        if scene.seat(seat).left:
            return f"{scene.name(seat)} 🚪"
        if not scene.seat(seat).awaited:
            return scene.name(seat) + (" ✅" if scene.seat(seat).person.id > 0 else "")
        return scene.mention(seat) if own_seat is None else scene.name(seat)

    sides = [
        f"{scene.mark(side)} " + scene.listed([called(seat) for seat in scene.rules.seats_of(side)])
        for side in scene.sides
    ]
    is_asked = own_seat is None or scene.seat(own_seat).awaited
    time = _time_to_answer(scene, waits.CUP_CALL_MINUTES, seconds_left)
    title = [
        scene.table_name(with_chat=own_seat is not None),
        texts("cup-of", game=texts(f"game-{scene.rules.id}")),
    ]
    text = paragraphs(
        ["🔔 " + " · ".join(title)],
        sides,
        [
            texts("roll-call", time=time, pairs=int(scene.rules.players > len(scene.sides)))
            if is_asked
            else texts("roll-call-answered")
        ],
    )
    sit = scene.key("sit", Op.SIT, style="primary") if is_asked else None
    return Screen(text, keyboard([sit]), scene.audience)


def goes_on_line(scene: Scene) -> str:
    fixture = scene.table.fixture
    if not fixture or fixture.winner is None or fixture.going_on is None:
        return ""
    seats = [
        n
        for n in scene.rules.seats_of(fixture.winner)
        if scene.seat(n).person.id in fixture.going_on
    ]
    if not seats:
        return scene.texts("goes-on-nobody", node=fixture.node)
    names = scene.listed([scene.name(n) for n in sorted(seats, key=lambda n: n != scene.own_seat)])
    return scene.texts("goes-on", team=f"{scene.mark(fixture.winner)} {names}", node=fixture.node)


def answers(scene: Scene) -> list[Button]:
    return [scene.key("sit", Op.NEXT, 1, style="primary"), scene.key("skip", Op.UNQUEUE)]


def _time_to_answer(scene: Scene, minutes: int, seconds_left: float | None) -> str:
    """A call that is repeated after an outage gives the time that was left then, rounded down."""
    if seconds_left is not None:
        hours, minutes = divmod(round(seconds_left) // 60, 60)
        return scene.texts("hours", count=hours) if hours else scene.texts("minutes", count=minutes)
    if scene.table.is_slow:
        return scene.texts("tempo-name", value=scene.table.options["tempo"])
    return scene.texts("minutes", count=minutes)


def _listed(scene: Scene, key: str, waiting: list[Waiting]) -> str:
    names = ", ".join(scene.name_of(own.person.id) for own in waiting)
    return scene.texts(key, names=names) if names else ""
