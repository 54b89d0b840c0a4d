"""What only a table with no group has: its link, and the ways for its people to meet again."""

from collections.abc import Mapping, Sequence
from urllib.parse import quote, urlencode

from bot.tables.people import Person
from bot.tables.values import Closure
from bot.telegram.messages import Button, Keyboard, Screen
from bot.telegram.screens.buttons import Op, Press, start_link
from bot.telegram.screens.controls import free_button
from bot.telegram.screens.scene import Scene, keyboard
from bot.ui.narration.fit import fits
from bot.ui.narration.halts import freeable_in_company
from bot.ui.narration.narrator import display_names
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts

INVITE_PAYLOAD = "invite"


def invite_link(bot_username: str) -> str:
    return start_link(bot_username, INVITE_PAYLOAD)


def in_private_only(texts: Texts, bot_username: str) -> Screen:
    invite = Button(texts("button-invite"), url=invite_link(bot_username))
    return Screen(texts("invite-in-private"), keyboard([invite]))


def link_row(scene: Scene, link: str) -> list[Button]:
    words = plain(scene.texts("invitation-text", game=scene.texts(f"game-{scene.rules.id}")))
    share = "https://t.me/share/url?" + urlencode({"url": link, "text": words}, quote_via=quote)
    return [
        Button(scene.texts("button-share"), url=share, style="primary"),
        Button(scene.texts("button-copy"), copies=link),
    ]


def again_button(texts: Texts, company_id: int) -> Button:
    return Button(texts("button-meet-again"), Press(0, Op.MEET_AGAIN, company_id).pack())


def rows(texts: Texts, company_id: int) -> list[list[Button]]:
    """These outlive the table."""
    score = Button(texts("button-company-score"), Press(0, Op.COMPANY, company_id).pack())
    return [[score], [again_button(texts, company_id)]]


def again_rows(scene: Scene) -> list[list[Button]]:
    """Of a table that has closed after some play, and that no other has replaced."""
    table = scene.table
    if not table.company_id or not table.view or table.closed is Closure.REPLACED:
        return []
    return [[again_button(scene.texts, table.company_id)]]


def freeing_rows(scene: Scene) -> list[list[Button]]:
    """A company has no table message, so these stand in the hands."""
    seats = freeable_in_company(scene)
    return [[free_button(scene, scene.seat(number).person.id)] for number in seats]


def score_rows(texts: Texts, companies: Mapping[int, Sequence[Person]], asker_id: int) -> Keyboard:
    """A button for each company, named by as many of its people as fit."""
    buttons = []
    for company_id, people in companies.items():
        others = display_names(texts, tuple(person for person in people if person.id != asker_id))
        labels = (
            texts("button-company", names=", ".join(others[:shown]) + "…" * (shown < len(others)))
            for shown in range(len(others), -1, -1)
        )
        label = plain(next(filter(fits, labels)))
        buttons.append([Button(label, Press(0, Op.COMPANY, company_id).pack())])
    return keyboard(*buttons)
