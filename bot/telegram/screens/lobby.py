from collections.abc import Sequence

from bot.tables.denials import Denial
from bot.tables.options import LEVEL, TEMPO, option_values, seat_counts, what_forbids
from bot.telegram.messages import Button, Screen
from bot.telegram.screens import company, options
from bot.telegram.screens.buttons import Op, Panel, invitation_link
from bot.telegram.screens.controls import free_button
from bot.telegram.screens.games import game_list
from bot.telegram.screens.rows import packed
from bot.telegram.screens.scene import Scene, keyboard
from bot.ui.narration.answers import denial_text
from bot.ui.narration.fit import NO_BREAK
from bot.ui.wording.texts import paragraphs
from kozel_core.computer.levels import Level, available
from kozel_core.games import GAMES
from kozel_core.rules import Option

Row = Sequence[Button | None]


def lobby(scene: Scene, panel: Panel, bot_username: str = "") -> Screen:
    texts, game = scene.texts, scene.rules.id
    denial = what_forbids(game, scene.table.options, len(_seated(scene)))
    key = scene.table.invitation_key
    has_room = _has_room(scene) or _computers(scene)
    link = invitation_link(bot_username, key) if key and has_room else ""
    # The game's line names numbers of players that these options may have ruled out.
    narrowed = len(_counts(scene)) < len(scene.rules.player_counts)
    text = paragraphs(
        [
            scene.heading(texts("lobby-title", game=texts(f"game-{game}"))),
            "" if narrowed else texts(f"game-{game}-line", **option_values(scene.rules.options)),
        ],
        _seat_lines(scene),
        game_list(texts)
        if panel is Panel.GAMES
        else _option_lines(scene, every=panel is Panel.OPTIONS),
        [_status(scene, denial), texts("lobby-free-whom") * (panel is Panel.FREE)],
        [texts("invitation", link=link) if link else ""],
    )
    if scene.own_seat is not None and scene.seat(scene.own_seat).awaited:
        answers = [scene.key("sit", Op.SIT, style="primary"), scene.key("decline", Op.STAND)]
        called = texts("called-again", name=scene.name_of(scene.table.host))
        return Screen(paragraphs([called], [text]), keyboard(answers), scene.audience)
    start = scene.key("start", Op.START, style=None if denial else "success")
    seating = _private_rows if scene.table.is_practice else _group_rows
    inviting = company.link_row(scene, link) if link else []
    rows = keyboard(inviting, *seating(scene, start), *_panel(scene, panel))
    return Screen(text, rows, scene.audience)


def _seated(scene: Scene) -> list[int]:
    return [number for number, seat in enumerate(scene.table.seats) if seat]


def _counts(scene: Scene) -> list[int]:
    return seat_counts(scene.rules.id, scene.table.options)


def _has_room(scene: Scene) -> bool:
    return len(_seated(scene)) < max(_counts(scene))


def _computers(scene: Scene) -> list[int]:
    people = (scene.seat(number).person for number in _seated(scene))
    return [person.id for person in people if person.is_computer]


def _seat_lines(scene: Scene) -> list[str]:
    if len(_seated(scene)) > scene.rules.players:  # too many to have sides
        return [", ".join(_name(scene, number) for number in _seated(scene))]
    open_sides = {scene.rules.sides[seat] for seat in scene.rules.open_seats}
    return [
        f"{scene.mark(side)} "
        + _team(scene, side)
        + (f" {scene.texts('open-mark')}" if side in open_sides else "")
        for side in scene.sides
    ]


def _team(scene: Scene, side: int) -> str:
    seats = scene.rules.seats_of(side)
    names = [_name(scene, number) for number in seats if scene.table.seats[number]]
    if free := len(seats) - len(names):
        names.append(scene.texts("seats-free", count=free, alone=int(not names)))
    return scene.listed(names)


def _name(scene: Scene, number: int) -> str:
    return scene.name(number) + (f"{NO_BREAK}⏳" if scene.seat(number).awaited else "")


def _status(scene: Scene, denial: Denial | None) -> str:
    if any(scene.seat(number).awaited for number in _seated(scene)):
        return scene.texts("lobby-awaiting")
    if denial is Denial.SEATS_EMPTY and scene.table.company_id:
        return scene.texts("lobby-inviting", missing=scene.rules.players - len(_seated(scene)))
    if denial is Denial.SEATS_EMPTY and scene.table.is_practice:
        return scene.texts("lobby-add-computer")
    if denial is Denial.SEATS_EMPTY:
        return scene.texts("lobby-waiting", missing=scene.rules.players - len(_seated(scene)))
    if denial:
        return scene.texts("lobby-impossible", reason=denial_text(scene.texts, denial))
    if not _has_room(scene) or scene.table.is_practice:
        return scene.texts("lobby-waiting", missing=0)
    seated = len(_seated(scene))
    following = min(count for count in _counts(scene) if count > seated)
    if following > seated + 1:  # one more would hold the table up
        return scene.texts("lobby-has-room-for", seated=seated, following=following)
    return scene.texts("lobby-has-room", most=max(_counts(scene)))


def _group_rows(scene: Scene, start: Button) -> list[Row]:
    rules = scene.rules
    sit = scene.key("sit", Op.SIT, style="primary" if _has_room(scene) else None)
    teams = []
    if rules.palette and len(rules.player_counts) > 1:  # there the teams shift as people sit down
        teams = [scene.key("shift", Op.SHIFT)]
    elif rules.palette and len(scene.table.seats) == rules.players:
        teams = [scene.button(scene.texts("button-side", side=s), Op.SIDE, s) for s in scene.sides]
    stand, free = scene.key("stand", Op.STAND), scene.key("free", Op.PANEL, text=Panel.FREE)
    if scene.table.company_id:
        is_host = scene.audience == scene.table.host
        return [
            [scene.key("computer", Op.COMPUTER) if _has_room(scene) else None, start],
            teams,
            [stand, free if is_host and len(_seated(scene)) > 1 else None],
            [scene.key("new-link", Op.NEW_LINK) if is_host else None],
        ]
    return [
        [sit, scene.key("computer", Op.COMPUTER), start],
        teams,
        [stand, free],
    ]


def _private_rows(scene: Scene, start: Button) -> list[Row]:
    more = scene.key("computer", Op.COMPUTER) if _has_room(scene) else None
    spare = _computers(scene)[-1:] if len(_counts(scene)) > 1 else []
    return [
        [start],
        [more, *(scene.key("fewer", Op.FREE, computer) for computer in spare)],
        [None if scene.table.teaches else scene.key("lessons-on", Op.LESSONS, 1)],
    ]


def _option_lines(scene: Scene, *, every: bool) -> list[str]:
    """Unless asked for all, those that players must know: what differs from the usual game."""

    def matters(option: Option) -> bool:
        if option is LEVEL:
            return bool(_computers(scene))
        return option is TEMPO or options.is_unusual(scene, option)

    return [
        options.worded(scene, o, "-line") for o in options.relevant(scene) if every or matters(o)
    ]


def _panel(scene: Scene, panel: Panel) -> Sequence[Row]:
    fold = [scene.key("fold", Op.PANEL, text=Panel.NONE)]
    if panel is Panel.OPTIONS:
        return [*([_option_button(scene, option)] for option in options.relevant(scene)), fold]
    if panel is Panel.FREE:
        others = (number for number in _seated(scene) if number != scene.own_seat)
        return [*([free_button(scene, scene.seat(n).person.id)] for n in others), fold]
    if panel is Panel.GAMES:
        games = [scene.button(scene.texts(f"game-{game}"), Op.GAME, text=game) for game in GAMES]
        return [*packed(games), fold]
    return [
        [scene.key(p, Op.PANEL, text=p) for p in (Panel.GAMES, Panel.OPTIONS)],
        [_option_button(scene, LEVEL) if _computers(scene) else None, scene.key("rules", Op.RULES)],
    ]


def _option_button(scene: Scene, option: Option) -> Button:
    # It names the value to set, not "the next one", so a double tap changes it once.
    values = list(option.values)
    if option is LEVEL:
        values = [level for level in Level if available(scene.rules, level) is level]
    following = values[(values.index(options.chosen(scene, option)) + 1) % len(values)]
    return scene.button(options.worded(scene, option), Op.OPTION, text=f"{option.name}={following}")
