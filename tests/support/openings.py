"""Ways to bring a party to its first deal."""

from tests.core.positions import table as position
from tests.support.players import Party
from tests.support.regulars import NAMES
from tests.support.scenes import HANDS, QUICK_CATCH
from tests.support.virtual_time import until


def under_a_post(club, party):
    users = [player.user for player in (party.admin, *party.players)]
    return Party(club, party.chat, club.telegram.add_post(party.chat), users)


async def seated(club, game, people, options=(), hands="private"):
    return await club.party(NAMES[:people]).start(hands, options, game)


def stack(club, game, *hands, **setup):
    """The first to sit gets the first hand, and leads where the dealer's left does."""
    club.shuffler.stacked.append(position(game, *hands, **setup).deal.deck)
    club.shuffler.dealers.append(len(hands) - 1)


async def street(club):
    """After Гена's A♦, Аня's six catches Борис's queen. She holds no diamond, so it is fair."""
    await club.open()
    club.stack(*QUICK_CATCH)
    club.stack(*HANDS)
    party = await club.party().start(options=["Жульничать"])
    await party.play("Ad 6c Qc")
    return party


async def with_computers(club, party=None, start=True):
    party = party or club.party()
    anya = party.players[0]
    await anya.type_privately("/start")
    await anya.type("/kozel")
    for _ in range(3):
        await anya.click("Компьютер", party.table)
    if start:
        await anya.click("Начать")
        await until(lambda: anya.hand)
    return party, anya
