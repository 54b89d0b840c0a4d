import logging
import sys
from collections.abc import Sequence


class _Redacting(logging.Formatter):
    """Hides secrets in every line, since any library's error may quote a URL with the token."""

    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        return redacted(super().format(record), self._secrets)


def redacted(line: str, secrets: Sequence[str]) -> str:
    for secret in secrets:
        line = line.replace(secret, "[secret]")
    return line


def set_up_logs(secrets: Sequence[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(logging.INFO)
    # Python would print a crash's traceback itself, secrets and all.
    sys.excepthook = lambda *crash: logging.critical("the bot has crashed", exc_info=crash)
