"""Cups that friends enter and start in their group."""

from tests.support.regulars import Friends
from tests.support.virtual_time import until


async def entered(club, people, command="/cup", *, onlookers=0, **how):
    """Борис opens it. Аня, the admin, enters too, unless she is the onlooker."""
    await club.open(**how)
    friends = await Friends(club, people + onlookers).greet_the_bot()
    await friends[1].type(command)
    for person in friends[onlookers:]:
        await person.click("Участвую")
    return friends


async def begun(club, people, command="/cup bura31", **how):
    """With matches of one deal, and the first players called."""
    friends = await entered(club, people, command, **how)
    for length in ("3 раздачи", "до конца") if friends[1].newest("Партия:") else ():
        await friends[1].click(f"Партия: {length}")
    await friends[1].click("Начать")
    await until(lambda: sum(bool(person.call()) for person in friends) >= 2, 120)
    return friends
