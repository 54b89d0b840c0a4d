## Hints. A review quotes the same words. Each reason is a fact that the code has checked.

button-hint = 💡 Hint
hint = 💡 { $advice }
hint-by-novice = 💡 The Master is unavailable, so this is the Novice’s hint. { $advice }
denied-no-hints = Hints are only for games with no other people in them.

top-trump = { $top ->
    [rank-6] the six of clubs
    [rank-7] the seven of clubs
   *[other] the top trump
}
at-least = { $closed ->
    [1] at least{" "}
   *[0] {""}
}

why-claim = Claim: you have enough points.
why-call-cut = Call it: you weren’t offered the cut.
why-call-revoke = Call it: an opponent didn’t follow suit.
why-offer-cut = Offer the cut: then there’s nothing to call.
why-redeal = Ask for a redeal: your side has no queens.
why-play-on = Pass: you have no queens, but I’d play this hand.
why-give = Swap the trump: it’s your only one, and it strengthens your partner.
why-keep-trump = Pass: you can use that trump yourself.
why-return-short = Give back { $cards }: you’ll be out of that suit, and can trump it.
why-return = Give back { $cards }: you get a trump for it.
why-lay = Lay down { $cards }: the lead will be yours.
why-keep-combination = Pass: these cards are better kept.

why-only-move = Play { $cards }: there’s no other move.
why-catch = Play { $cards }: you catch the queen!
why-save-queen = Play { $cards } now: she can’t be caught in this trick.
why-risk-queen = Risk { $cards }: she may be caught, but over the ways the cards may lie it does best.
why-on-average = Play { $cards }: over the ways the cards may lie, it does best.

why-lead-asked = Lead { $cards }: your partner asked for it.
why-lead-sure = Lead { $cards }: your opponents can’t beat it.
why-lead-several = Lead { $cards } together: every card will have to be beaten.
why-hunt-queen = Lead the trump { $cards }: you hold { top-trump }, so flush the queen out.
why-lead-top = Lead { $cards }: no opponent has a higher one, so only a trump can take it.
why-lead-to-ruff = Lead { $cards }: your partner is out of that suit and may trump it.
why-draw-trumps = Lead the trump { $cards }: whoever has trumps will have to spend one.
why-lead-short = Lead { $cards }: you’ll be out of that suit, and can then trump it.
why-lead-blank = Lead { $cards }: it’s worth nothing, so there’s nothing to lose.
why-lead-lean = Lead { $cards }: it puts few points at risk.

why-smear-asked = Throw in { $cards }: your partner has promised to win the trick.
why-smear = Throw in { $cards }: the trick is your partner’s.
why-smear-so-far = Throw in { $cards }: your partner is winning so far, and it’s worth the risk.
why-leave = Play { $cards }: the trick is your partner’s anyway.
why-leave-so-far = Play { $cards }: your partner is winning so far, but may yet be beaten.
why-take = Take it with { $cards }: the trick is yours, with { at-least }{ points-count }.
why-take-lead = Take it with { $cards }: the trick is yours, and so is the lead.
why-cover-partner = Overtake with { $cards }: your partner’s card may not hold.
why-fight = Beat it with { $cards }: there are { at-least }{ points-count } on the table.
why-force = Beat it with { $cards }: your opponents must beat it or lose the trick.

why-smear-ahead = Play { $cards }: your partner plays after you and may still win it.
why-lost-cheapest = Throw { $cards }: you can’t win it, so give away little.
why-lost-short = Throw { $cards }: you can’t win it, but you can then trump that suit.
why-lost-keep-trumps = Throw { $cards }: you can’t win it, and you’ll want your trumps.
why-lost = Throw { $cards }: you can’t win it, and that is what you’ll miss least.
why-spare-queen = Play { $cards }: { top-trump } is on the table, so keep the queen back.
why-hide-queen = Play { $cards }: only the queen could take it, and she may be caught.
why-duck-lean = Let it go with { $cards }: { $points ->
    [0] the trick is worth nothing so far.
   *[other] the trick has only { points-count } so far.
}
why-duck-unsure = Let it go with { $cards }: you could still be beaten.

## The review

button-review = 🔍 Review
toast-reviewing = Going over the deal. The review will arrive here.
review-title = 🔍 <b>Review</b> · deal { $deal }
review-trick = { $number }. { $plays } → { $taker } ({ $points })
review-open-trick = { $number }. { $plays }
review-left = <b>Left in hand</b>
review-mistakes = <b>The costliest plays</b>
review-mistake = Trick { $trick }, { $player }: { $played } { $blunder ->
    [over-partner] overtook a partner for nothing.
    [points-away] gave points away.
    [queen-into-catch] exposed the queen.
    [signal-ignored] ignored a partner’s signal.
   *[other] { $gravity ->
        [0] was a slip.
        [1] was a mistake.
       *[2] was a bad mistake.
    }
}{"\u000A"}💡 { $own ->
    [1] { $advice }
   *[0] My hint would have been: “{ $advice }”
}
review-fair = <i>I judge only by what the player could have known at the time.</i>
review-clean = No real mistakes that I can see: everyone played their cards well.
review-false-call = No real mistakes in the play: the false call decided it.
review-unjudged = I can’t judge the play right now. Try again later.
denied-not-your-match = Reviews are for those who played in the match.
denied-deal-in-play = That deal wasn’t finished, so there’s nothing to review.
