"""A self-test's questions, its findings and its report, which names no person and no chat."""

import html
from enum import StrEnum
from typing import NamedTuple

from bot import __version__
from bot.ui.screens import Screen
from bot.ui.wording.texts import Texts, paragraphs

_ANSWERS = {True: "yes", False: "no", None: "none"}


class Question(StrEnum):
    EPHEMERAL = "ephemeral"
    ARRIVES = "arrives"
    EDIT_ARRIVES = "edit-arrives"
    NAMES_TOPIC = "names-topic"
    SECOND_SEND = "second-send"
    SEND_AFTER_ANSWER = "send-after-answer"
    LONG_SEND = "long-send"
    LONG_EDIT = "long-edit"
    LATE_EDIT = "late-edit"
    ID_REUSED = "id-reused"
    COMMAND = "command"
    FIRST_ANSWER = "first-answer"
    SECOND_ANSWER = "second-answer"
    EPHEMERAL_COUNTS = "ephemeral-counts"
    BURST_LIMITED = "burst-limited"
    MINUTE_LIMITED = "minute-limited"
    STALLS = "stalls"
    DELETIONS_COUNT = "deletions-count"


class Finding(NamedTuple):
    answer: bool | None = None  # None if it could not be found out
    detail: str = ""  # Telegram's own words, or a figure


Findings = dict[Question, Finding]


class Circumstances(NamedTuple):
    chat_kind: str
    is_admin: bool | None
    is_own_server: bool
    ephemeral_calls: str


def report(texts: Texts, findings: Findings, around: Circumstances) -> Screen:
    def said(answer: bool | None) -> str:
        return texts("selftest-answer", answer=_ANSWERS[answer])

    def line(question: Question) -> str:
        answer, detail = findings.get(question, Finding())
        quoted = f" ({html.escape(detail[:120], quote=False)})" if detail else ""
        return f"{texts(f'probe-{question}')}: {said(answer)}{quoted}"

    heading = texts(
        "selftest-circumstances",
        version=__version__,
        chat=around.chat_kind,
        admin=said(around.is_admin),
        own=said(around.is_own_server),
        setting=around.ephemeral_calls,
    )
    body = paragraphs([heading], [*map(line, Question)], [texts("selftest-untried")])
    counts = findings.get(Question.EPHEMERAL_COUNTS, Finding()).answer
    found = "counted" if counts else "free"
    verdict = _ANSWERS[findings.get(Question.EPHEMERAL, Finding()).answer]
    advice = texts("selftest-advice", found=found) if counts is not None else ""
    done = texts("selftest-done", works=verdict)
    return Screen(paragraphs([done], [f"<pre>{body}</pre>"], [advice]), rings=True)
