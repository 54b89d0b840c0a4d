from dataclasses import dataclass
from typing import Literal


@dataclass
class Switches:
    """Sets how this Telegram behaves. All but the rates may be changed while it runs."""

    # The real limits.
    group_per_minute: int = 20
    private_per_second: float = 1
    private_burst: int = 3
    total_per_second: int = 30
    group_bursts_limited: bool = True  # to a quarter of the minute's calls in any 5 s

    # What is set in BotFather.
    test_environment: bool = False  # the bot's token works only in the test environment
    groups_allowed: bool = True  # only `getMe` tells of it
    privacy_mode: bool = True
    private_topics: bool = False  # topic mode in private chats
    main_mini_app: str = ""  # the address of the Main Mini App

    # What nobody knows about the real one. The bot must work under either answer.
    ephemeral_counts: bool = False  # ephemeral calls count against the group's allowance
    deletions_count: bool = False
    answer_closes_window: bool = False  # answering a tap ends its 15 s for an ephemeral message
    one_answer_a_command: bool = True  # an ephemeral command may be answered only once
    longest_ephemeral_send: int = 1024
    edits_count_as_posts: bool = False  # an edit makes its bot the one to get a bare /command
    ephemeral_edit_seconds: float = float("inf")
    late_edit_error: str = "message to edit not found"
    old_app_ephemeral: Literal["nothing", "placeholder"] = "nothing"
    old_app_disabled_button: Literal["inert", "hidden"] = "inert"

    # What the real one is known to do at times.
    old_server: bool = False  # before 10.3: posts ephemeral messages in public; has fewer rights
    lose_ephemeral_sends: bool = False
    lose_ephemeral_edits: bool = False
    reuse_ephemeral_ids: bool = False  # the ids of messages that are gone are given out again
    ephemeral_thread_ids: bool = False  # whether ephemeral updates name their topic
    ephemeral_commands_after: float = 90  # seconds until newly registered commands are ephemeral
    stall_over_limit: bool = False  # sit on a call for up to 8 s instead of refusing it
    round_trip: float = 0
