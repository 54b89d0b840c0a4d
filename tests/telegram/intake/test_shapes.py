"""What is kept of a tapped message's buttons."""

import pytest
from pydantic import ValidationError

from bot.telegram.intake.shapes import button_data, parsed


def tapped_message(**more):
    message = {"message_id": 1, "date": 1, "chat": {"id": 1, "type": "private"}, **more}
    user = {"id": 1, "is_bot": False, "first_name": "Аня"}
    tap = {"id": "1", "from": user, "chat_instance": "1", "data": "a", "message": message}
    return parsed({"update_id": 1, "callback_query": tap}, None).callback_query.message


def test_a_button_without_data_keeps_its_place():
    link, card = {"text": "", "url": "https://t.me"}, {"text": "", "callback_data": "a"}
    message = tapped_message(reply_markup={"inline_keyboard": [[link, card], [card]]})
    assert button_data(message) == [[None, "a"], ["a"]]


def test_a_message_may_come_without_its_buttons():
    assert button_data(tapped_message()) == []


@pytest.mark.parametrize("rows", [None, [None], [["a"]]])
def test_a_keyboard_of_an_unknown_shape_is_refused_as_any_such_update_is(rows):
    with pytest.raises(ValidationError):
        tapped_message(reply_markup={"inline_keyboard": rows})
