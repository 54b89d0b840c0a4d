"""Known deals, and quick ways to get a party into them."""

from bot.sandbox.content import Content, Span
from bot.sandbox.world import User
from tests.core.kozel24_positions import SWEEP, SWEEP_PLAYS
from tests.support.virtual_time import until

# Аня, Борис, Вера, Гена. In the blind deal Вера leads; after it, Аня. Nobody gets an offer.
HANDS = ("Ah Kh 6s Qs Jd Kc", "Th Qh Ks Jc Ac 6d", "As Ts Ad Qd Js Tc", "6h Td Kd 6c Qc Jh")
# Гена opens and so deals next; Аня's six catches Борис's queen on the third card.
QUICK_CATCH = ("6c As Ts Ks 6s Qs", "Qc Ah Th Kh 6h Qh", "Td", "Ad")
_WON = "SELECT won FROM match_players WHERE match_id = ? ORDER BY seat"


async def blind_deal(club, hands="private", options=(), party=None):
    club.stack(*HANDS)
    return await (party or club.party()).start(hands, options)


async def second_deal(club, cards=HANDS, hands="private", options=(), party=None):
    """The record stands at 0 : 4."""
    club.stack(*QUICK_CATCH)
    club.stack(*cards)
    party = await (party or club.party()).start(hands, options)
    await party.play("Ad 6c Qc")
    await until(lambda: "раздача 2" in party.table.text)
    return party


async def quick_match(club, party):
    """Аня and Вера take every trick of the blind deal."""
    club.stack(*SWEEP)
    await party.start()
    await party.play(" ".join(SWEEP_PLAYS.split()[:20]))
    await until(lambda: party.is_over)
    return party


def another_bot_posts(chat):
    chat.post(User(42, "Погода", is_bot=True), Content((Span("Завтра снег."),)), None)


def replies(player, chat=None):
    """What the bot has said that this person can see, in the group unless a chat is given."""
    seen = player.sees(chat) if chat else player.in_group()
    return [message for message in seen if message.sender is player.telegram.bot]


def outcomes(club):
    """For each match: why it ended, and who won by seat; None where it has no result."""
    return [
        (reason, [won for (won,) in club.ledger.rows(_WON, match_id)])
        for match_id, reason in club.ledger.rows("SELECT id, end_reason FROM matches ORDER BY id")
    ]
