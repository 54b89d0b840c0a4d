"""Planned evenings. The injected clock starts on Friday 15 January 2027, at 11:16 in Moscow."""

import asyncio
from datetime import datetime, timedelta, timezone

from tests.support.players import words
from tests.support.regulars import LINK, Friends
from tests.support.virtual_time import skip, until

MOSCOW = timezone(timedelta(hours=3))
WON = "🏆 Победител"


def moment(day, hour, minute=0, *, month=1, zone=MOSCOW):
    return datetime(2027, month, day, hour, minute, tzinfo=zone).timestamp()


async def skip_to(club, when):
    await skip(when - club.wall_clock() - 3)
    await asyncio.sleep(when - club.wall_clock() + 5)


async def planned(club, coming, command="/evening 20:00", *, others=0, **how):
    """Борис sets it, and so many say that they will come. Аня, the admin, is the first of them."""
    await club.open(**how)
    friends = await Friends(club, coming + others).greet_the_bot()
    await friends[1].type(command)
    for person in friends[:coming]:
        if person is not friends[1]:
            await person.click("Буду")
    return friends


async def sit_down(people):
    for person in people:
        await person.click("Сесть", "Пора за стол")


async def choose(person, *labels):
    """Go through the organiser's menu."""
    await person.click("Изменить")
    for label in labels:
        await person.click(label, "⚙️ Вечер")


def heard(person, about):
    return [message for message in person.in_private() if about in words(message)]


def sent_to(club, person, since=0):
    """Every new message in their private chat, even if it has since been deleted."""
    calls = club.calls_in(person.private, since)
    return [call for call in calls if call.method.startswith("send") and not call.error]


def rings(club, person, since=0):
    sent = sent_to(club, person, since)
    return [call for call in sent if str(call.params.get("disable_notification")).lower() != "true"]


async def company(club, count=4, game="bura", **how):
    """People with no group, who have played one match by a link and have left its table."""
    await club.open(**how)
    friends = Friends(club, count, group=False)
    await play_by_link(friends, game)
    return friends


async def play_by_link(friends, game="bura", among=None):
    host, *guests = among or friends.people
    played = len(friends.club.ledger.end_reasons())
    await host.type_privately(f"/invite {game}")
    link = LINK.search((await until(lambda: heard(host, "Кто откроет ссылку")))[-1].text)[0]
    for guest in guests:
        await guest.follow(link)
    await host.click("Начать")
    await friends.play_until(
        lambda: friends.club.ledger.end_reasons()[played:] == ["finished"], among
    )
    await skip(2 * 3600)
