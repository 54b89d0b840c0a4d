from kozel_core import Ending, Reason, Title, parse_cards, rules_for
from kozel_core.model.questions import OfferKind
from tests.core.positions import finished, history, scored, table

# Each side has a queen, and nobody has just one trump.
HANDS = ("7c Qs Ah Kh 9h 8h As Ts", "Qc Jc Th 7h Ks 9s 8s 7s", "Qh Js Ad Td Kd 9d 8d 7d", "")


def later(*hands, **options):
    return table("kozel8", *hands, earlier=history(), **options)


def test_the_whole_deck_from_seven_up_is_dealt_and_ranked_as_in_kozel32():
    view = later(*HANDS).view(0)
    assert (view.hand_sizes, view.pack.stock, view.tricks_in_deal) == ((8, 8, 8, 8), 0, 8)
    assert view.ranking.trumps == parse_cards("7c Qc Qs Qh Qd Jc Js Jh Jd Ac Tc Kc 9c 8c")


def test_it_has_every_option_and_signal_of_kozel24():
    own, parent = rules_for("kozel8"), rules_for("kozel24")
    assert (own.known_options, own.palette) == (parent.known_options, parent.palette)


def test_the_blind_deal_is_opened_with_the_ace_of_diamonds():
    blind = table("kozel8", *HANDS)
    assert (blind.turn, blind.may_play()) == (2, "Ad")
    assert blind.wink_refusal(0).reason is Reason.BLIND_DEAL


def test_the_seven_of_clubs_catches_the_queen():
    assert scored(later(*HANDS).after("7c Qc")) == (Ending.CATCH, (0, 4))


def test_a_single_trump_may_be_swapped():
    position = later("7c Ah Kh 9h 8h As Ts Th", "Qc Jc", "Qh Js", "Qs Qd")
    assert position.view(0).questions.own is OfferKind.SWAP


def test_a_sweep_wipes_the_record_and_in_the_blind_deal_ends_the_match():
    swept = finished("kozel8", 120, None, players=4, earlier=history(record=(6, 2)))
    assert (swept.result.ending, swept.result.record) == (Ending.SWEEP, (0, 6))
    assert Title.BLIND in finished("kozel8", 120, None, players=4).verdict.titles
