"""The matches that release 3e70c48 recorded replay today just as they were played."""

import json
from operator import attrgetter

import pytest

from kozel_core import Match, parse_action, parse_cards, write_record
from kozel_core.games import GAMES
from tests.stored.capture_matches import MATCHES_FILE, digest, seen_in

MATCHES = [json.loads(line) for line in MATCHES_FILE.read_text().splitlines()]

# Where each field that has moved since that release is now, in a view or in a deal.
MOVED = {
    "offers": "questions.open",
    "offer_open": "questions.is_open",
    "offer": "questions.own",
    "declined": "questions.declined",
    "swaps": "swapping.swaps",
    "swapped_sides": "swapping.sides",
    "swap": "swapping.own",
    "last_card_swapped_by": "swapping.last_card_by",
    "stock": "pack.stock",
    "shown": "pack.shown",
    "shown_to": "pack.shown_to",
    "half": "pack.half",
    "cut_offered": "street.cut_offered",
    "waiting": "street.waiting",
}


def by_old_name(value, name):
    return attrgetter(MOVED.get(name, name))(value)


@pytest.mark.parametrize("stored", MATCHES, ids=lambda stored: stored["game"])
def test_a_stored_match_replays_to_the_same_views_events_and_results(stored):
    rules, match = GAMES[stored["game"]](stored["players"], stored["options"]), None
    for deal in stored["deals"]:
        _, dealer, deck, *actions = deal["record"].splitlines()
        deck = parse_cards(deck.removeprefix("deck "))
        match = match.next_deal(deck) if match else Match.start(rules, int(dealer[-1]), deck)
        steps = [seen_in(match, (), by_old_name)]
        for action in actions:
            match, events = match.apply(parse_action(action))
            steps.append(seen_in(match, events, by_old_name))
        assert (write_record(match), digest(steps)) == (deal["record"], deal["digest"])
