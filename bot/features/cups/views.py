"""A cup's own screens: its entry list, and its bracket with the words for it."""

from collections.abc import Iterable, Mapping, Sequence

from bot.features.cups import bracket, commands
from bot.features.cups.bracket import Pairing
from bot.features.cups.cup import FEWEST_SIDES, FINAL, LENGTHS, MOST_SIDES, Cup, CupClosure
from bot.features.cups.entry import may_be_shortened
from bot.tables.command import Command
from bot.tables.options import TEMPO, rules_of
from bot.tables.people import Person
from bot.tables.tournament import Cancel
from bot.ui.game_picker import FindGame
from bot.ui.gaps import with_gaps
from bot.ui.narration.narrator import listed, mention, names_by_id
from bot.ui.narration.options import in_force_line
from bot.ui.pictures.subjects import Bracket, Contender
from bot.ui.screens import Choice, Confirmation, Keyboard, Screen, Style, in_pairs, keyboard
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts, fitting, paragraphs


def screen(texts: Texts, cup: Cup, reader_id: int = 0, *, choosing: bool = False) -> Screen:
    """Draw the cup for one reader or for its group. `choosing` unfolds the partners."""
    if cup.closed not in (None, CupClosure.WON):
        return Screen(texts(f"cup-closed-{cup.closed}"))
    return (
        standing(texts, cup)
        if cup.has_begun
        else entry_list(texts, cup, reader_id, choosing=choosing)
    )


def which_game(texts: Texts) -> Screen:
    finding = FindGame.for_command(commands.OpenCup())
    return finding.screen(texts, title=texts("cup-which-game"))


def listing(texts: Texts, cup: Cup) -> tuple[str, str]:
    """Name the cup, and say how far it has gone."""
    ties = len(bracket.present_round(cup)) if cup.has_begun else 0
    stage = texts("round-name", ties=ties) if ties else texts("cup-entering")
    return f"🏆 {texts('cup-of', game=texts(f'game-{cup.game}'))}", stage


def entry_list(texts: Texts, cup: Cup, reader_id: int = 0, *, choosing: bool) -> Screen:
    named, is_for_pairs = names_by_id(texts, cup.people()), cup.side_size > 1
    tempo, several = cup.options[TEMPO.name], may_be_shortened(cup)
    missing = (FEWEST_SIDES - 1) * cup.side_size + 1 - len(cup.entrants)
    can_begin, is_odd = missing <= 0, len(cup.entrants) % cup.side_size
    length = texts("cup-length-line", deals=cup.deals) if several else ""
    terms = [
        " ".join(filter(None, [texts("cup-format", pairs=int(is_for_pairs)), length])),
        in_force_line(texts, rules_of(cup.game, cup.options, 2 * cup.side_size)),
        texts("option-tempo-line", value=tempo) * (tempo != TEMPO.values[0]),
    ]
    waiting = texts("cup-waiting", missing=max(missing, 0))
    status = [
        texts("cup-anyones") if can_begin and cup.has_no_host else waiting,
        texts("cup-odd") if can_begin and is_odd else "",
    ]
    heading, entrants = _title(texts, cup, texts("cup-entering")), _entrant_lines(texts, cup, named)
    text = paragraphs([heading, *terms], entrants, status)
    if choosing:
        text = paragraphs([heading, texts("cup-choose-partner")], entrants)
    return Screen(
        text, _entry_rows(texts, cup, named, reader_id, choosing=choosing, can_begin=can_begin)
    )


def _entry_rows(
    texts: Texts,
    cup: Cup,
    named: Mapping[int, str],
    reader_id: int,
    *,
    choosing: bool,
    can_begin: bool,
) -> Keyboard:
    def choice(label: str, command: Command, style: Style = None) -> Choice:
        return Choice(plain(label), command, style, subject_id=cup.id)

    has_room = len(cup.entrants) < MOST_SIDES * cup.side_size
    enter = choice(texts("button-enter"), commands.Enter(), "primary") if has_room else None
    withdraw = choice(texts("button-withdraw"), commands.TakeNameOff()) if cup.entrants else None
    if reader_id:
        enter, withdraw = (None, withdraw) if cup.has_player(reader_id) else (enter, None)
    entering = with_gaps(texts, [enter, withdraw])
    start = choice(texts("button-start"), commands.BeginCup(), "success") if can_begin else None
    if choosing:
        free = (entrant.person.id for entrant in cup.unpaired if entrant.person.id != reader_id)
        labels = {own: texts("button-partner", name=named[own]) for own in free}
        partners = (choice(label, commands.ChoosePartner(own)) for own, label in labels.items())
        by_lot = choice(texts("button-draw"), commands.ChoosePartner(0))
        fold = choice(texts("button-fold"), commands.ShowPartners(False))
        return keyboard(entering, *in_pairs(partners), [by_lot, fold], [start])
    cancel = choice(texts("button-cancel-cup"), Cancel())
    unfold = choice(texts("button-partners"), commands.ShowPartners(True))
    tempo, length = cup.options[TEMPO.name], texts("cup-length", deals=cup.deals)
    next_length = LENGTHS[(LENGTHS.index(cup.deals) + 1) % len(LENGTHS)]
    next_tempo = TEMPO.values[(TEMPO.values.index(tempo) + 1) % len(TEMPO.values)]
    return keyboard(
        entering,
        [unfold if cup.side_size > 1 else None],
        *in_pairs(
            [
                choice(length, commands.SetLength(next_length)) if may_be_shortened(cup) else None,
                choice(texts("option-tempo", value=tempo), commands.SetTempo(next_tempo)),
            ]
        ),
        with_gaps(texts, [start, cancel._replace(confirm=Confirmation(texts("cup-cancel-sure")))]),
    )


def standing(texts: Texts, cup: Cup) -> Screen:
    """Draw the bracket. The picture shows every round; the text, the present one or the winner."""
    named = names_by_id(texts, cup.people())
    pairings = bracket.present_round(cup)
    if cup.closed is CupClosure.WON:
        names = listed(texts, [mention(person.id, named[person.id]) for person in cup.champions])
        game = texts(f"game-{cup.game}")
        heading = [texts("cup-won" if names else "cup-unclaimed", game=game, names=names)]
        final = texts("cup-final-was", tie=_pairing_line(texts, cup, pairings[0], named))
        lines = [final] if names else []
    else:
        heading = [_title(texts, cup, texts("round-name", ties=len(pairings)))]
        lines = [_pairing_line(texts, cup, pairing, named) for pairing in pairings]
    return Screen(fitting(heading, lines, spare=lines[::-1]), picture=_picture(texts, cup, named))


def _title(texts: Texts, cup: Cup, stage: str) -> str:
    return f"🏆 {texts('cup-of', game=texts(f'game-{cup.game}'))} · {stage}"


def _side(texts: Texts, people: Iterable[Person], named: Mapping[int, str]) -> str:
    return listed(texts, [named[person.id] for person in people])


def _members(cup: Cup, seed: int) -> Sequence[Person]:
    """Return whom to name for a side. Those who have left are named only if nobody else remains."""
    if cup.champions and cup.decided[FINAL].winner == seed:
        return cup.champions
    staying = cup.present(seed)
    return [p for p in cup.sides[seed] if p in staying or p.is_computer or not staying]


def _entrant_lines(texts: Texts, cup: Cup, named: Mapping[int, str]) -> list[str]:
    free = {entrant.person.id: entrant.wants for entrant in cup.unpaired}
    everyone = ", ".join(named[own] for own in free)
    asking = ((own, wanted) for own, wanted in free.items() if wanted and wanted in free)
    return [
        *(f"🤝 {_side(texts, pair, named)}" for pair in cup.pairs),
        everyone and texts("cup-entrants", names=everyone, size=cup.side_size, count=len(free)),
        *(texts("cup-asks", name=named[own], partner=named[wanted]) for own, wanted in asking),
    ]


def _pairing_line(texts: Texts, cup: Cup, pairing: Pairing, named: Mapping[int, str]) -> str:
    sides = {s: _side(texts, _members(cup, s), named) for s in pairing.seeds if s is not None}
    if pairing.is_bye:
        return texts("cup-bye", names="".join(sides.values()))
    if not (decision := pairing.decision):
        return " — ".join(sides.values())
    winner = sides.pop(decision.winner)
    loser = "".join(sides.values())
    return texts("cup-decided", winner=winner, loser=loser, how=decision.how.value)


def _picture(texts: Texts, cup: Cup, named: Mapping[int, str]) -> Bracket:
    def contender(seed: int | None, *, is_out: bool = False) -> Contender:
        people = () if seed is None else _members(cup, seed)
        return Contender(tuple(plain(named[person.id]) for person in people), is_out)

    rounds = bracket.rounds(cup)
    columns = [
        tuple(
            contender(seed, is_out=pairing.decision is not None and pairing.decision.winner != seed)
            for pairing in pairings
            for seed in pairing.seeds
        )
        for pairings in rounds
    ]
    return Bracket(
        plain(texts("cup-of", game=texts(f"game-{cup.game}"))),
        tuple(texts("round-name", ties=len(pairings)) for pairings in rounds),
        (*columns, (contender(cup.decided[FINAL].winner if cup.champions else None),)),
        texts("nameless"),
    )
