"""Describes a member's status in a chat as the Bot API does."""

from typing import Literal

from bot.sandbox.content import Json

# "restricted" may send nothing, and "text_only" text but no photos.
Status = Literal["creator", "administrator", "member", "text_only", "restricted", "left", "kicked"]

_PERMISSIONS = """can_send_messages can_send_audios can_send_documents can_send_photos
    can_send_videos can_send_video_notes can_send_voice_notes can_send_polls
    can_send_other_messages can_add_web_page_previews can_react_to_messages can_edit_tag
    can_change_info can_invite_users can_pin_messages can_manage_topics"""
_ADMIN_RIGHTS = """can_be_edited can_manage_chat can_delete_messages can_manage_video_chats
    can_restrict_members can_promote_members can_change_info can_invite_users
    can_post_stories can_edit_stories can_delete_stories can_send_welcome_messages"""
_MUTED = {"is_member": True, "until_date": 0, **dict.fromkeys(_PERMISSIONS.split(), False)}
_DETAILS: dict[Status, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": {"is_anonymous": False, **dict.fromkeys(_ADMIN_RIGHTS.split(), True)},
    "text_only": _MUTED | {"status": "restricted", "can_send_messages": True},
    "restricted": _MUTED,
    "kicked": {"until_date": 0},
}
_NEWER_RIGHTS = ("can_send_welcome_messages", "can_react_to_messages", "can_edit_tag")


def member_json(user: Json, status: Status, *, old_server: bool) -> Json:
    details = _DETAILS.get(status, {}).items()
    known = {name: value for name, value in details if not (old_server and name in _NEWER_RIGHTS)}
    return {"status": status, "user": user, **known}
