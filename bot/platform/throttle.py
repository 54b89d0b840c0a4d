from bot.platform.tasks import now

BURST_SECONDS = 15  # a user may run this far ahead of their rate


class Throttle:
    """Caps each user's requests, so that one person cannot keep the bot busy."""

    def __init__(self, per_minute: float) -> None:
        self._interval = 60 / per_minute
        self._paid_up_at: dict[int, float] = {}
        self._swept_at = float("-inf")

    def allows(self, user_id: int) -> bool:
        moment = now()
        if moment > self._swept_at + BURST_SECONDS:
            self._swept_at = moment
            self._paid_up_at = {user: at for user, at in self._paid_up_at.items() if at > moment}
        paid_up_at = max(self._paid_up_at.get(user_id, moment), moment)
        if paid_up_at - moment > BURST_SECONDS:
            return False
        self._paid_up_at[user_id] = paid_up_at + self._interval
        return True
