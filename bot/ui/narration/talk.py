"""What has been signalled and said at a table, for as long as it is news."""

from collections.abc import Iterable

from bot.tables.phrases import AFTER_THE_DEAL, Remark
from bot.ui.narration.narrator import Narrator
from kozel_core.computer.requests import asks_for_a_lead, requested_leads
from kozel_core.model.questions import OfferKind
from kozel_core.model.signals import SeenSignal

MOST_SHOWN = 4


def is_fresh(narrator: Narrator, seen: SeenSignal) -> bool:
    """Say whether a signal is news. It is shown through the trick of the viewer's next move.

    When the viewer is to lead, a partner's request for a lead is shown only if it still stands.
    """
    view = narrator.view
    if is_to_be_answered(narrator, seen):
        return seen in requested_leads(view)
    earlier_plays = [play for trick in view.all_tricks[:-1] for play in trick.plays]
    return all(play.seat != view.seat for play in earlier_plays[seen.plays_before :])


def is_to_be_answered(narrator: Narrator, seen: SeenSignal) -> bool:
    """Say whether this is a partner's request for a lead, and the viewer is to lead now."""
    view = narrator.view
    return view.turn == view.seat and not view.trick and asks_for_a_lead(view, seen)


def signal_line(narrator: Narrator, seen: SeenSignal) -> str:
    says = narrator.texts(f"signal-{seen.signal}", suit=str(seen.suit or "unknown"))
    is_ours = narrator.rules.sides[seen.seat] == narrator.sides[0]
    name = narrator.name(seen.seat) if is_ours else narrator.player(seen.seat)
    return narrator.texts("signal-line", name=name, says=says)


def swap_line(narrator: Narrator) -> str:
    view, swap = narrator.view, narrator.view.swapping.own
    is_news = not view.tricks or view.swapping.last_card_by is not None
    if not swap or not is_news or view.questions.own is OfferKind.RETURN:
        return ""
    if not swap.returned:
        return narrator.texts("swap-pending", card=narrator.cards([swap.given]))
    gone, came = (swap.given, swap.returned)[:: 1 if view.seat == swap.giver else -1]
    return narrator.texts("swap-done", gone=narrator.cards([gone]), came=narrator.cards([came]))


def cut_line(narrator: Narrator) -> str:
    view = narrator.view
    if view.street.cut_offered is None or view.all_tricks or view.seat == view.dealer:
        return ""
    return narrator.texts("cut-offered" if view.street.cut_offered else "cut-skipped")


def fresh_remarks(narrator: Narrator) -> list[Remark]:
    """Return the remarks to show. Each stays for the rest of its trick and all of the next."""
    deal, tricks = narrator.view.number, len(narrator.view.tricks)

    def is_news(remark: Remark) -> bool:
        if remark.tricks == AFTER_THE_DEAL:
            return remark.deal == deal - 1 and not tricks
        return remark.deal == deal and remark.tricks >= tricks - 1

    return _latest(filter(is_news, narrator.table.remarks))


def remarks_after(narrator: Narrator, deal_number: int) -> list[Remark]:
    said = narrator.table.remarks
    return _latest(r for r in said if (r.deal, r.tricks) == (deal_number, AFTER_THE_DEAL))


def remark_lines(narrator: Narrator, remarks: Iterable[Remark]) -> list[str]:
    said = ((narrator.name(own.seat), narrator.texts(f"phrase-{own.phrase}")) for own in remarks)
    return [narrator.texts("remark", name=name, says=says) for name, says in said]


def _latest(remarks: Iterable[Remark]) -> list[Remark]:
    """Return each player's latest remark, for the few who have spoken last."""
    latest = {remark.seat: remark for remark in remarks}.values()
    return sorted(latest, key=lambda remark: remark.said_at)[-MOST_SHOWN:]
