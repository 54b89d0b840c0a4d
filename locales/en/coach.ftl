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
why-offer-cut = Offer the cut: then nobody can catch you skipping it.
why-redeal = Ask for a redeal: your side has no queens.
why-play-on = Pass: you have no queens, but I’d play this hand.
why-give = Swap the trump: it’s your only one, and your partner gives a card back.
why-keep-trump = Pass: you keep your only trump.
why-return-short = Give back { $cards }: you’ll be out of that suit, and can trump it.
why-return = Give back { $cards }: you get a trump for it.
why-lay = Lay down { $cards }: the lead will be yours.
why-keep-combination = Pass: the combination stays in your hand.

why-only-move = Play { $cards }: the rules allow you nothing else.
why-catch = Play { $cards }: you catch the queen!
why-force-queen = Play { $cards }: the queen is an opponent’s only trump, so she is caught!
why-await-queen = Play { $cards }: an opponent has the queen, and { top-trump } will catch her in the last trick!
why-save-queen = Play { $cards } now: she can’t be caught in this trick.
why-risk-queen = Play { $cards }: an opponent may have { top-trump }, but I’d risk it.
why-no-reason = Play { $cards }: there’s no simple reason, but it’s what I’d do.

why-lead-asked = Lead { $cards }: your partner asked for it.
why-lead-sure = Lead { $cards }: your opponents can’t beat it.
why-lead-several = Lead { $cards } together: every card will have to be beaten.
why-hunt-queen = Lead the trump { $cards }: you hold { top-trump }, so flush the queen out.
why-lead-top = Lead { $cards }: no opponent has a higher one, so they would need a trump.
why-lead-to-ruff = Lead { $cards }: your partner is out of that suit, and may have a trump.
why-draw-trumps = Lead the trump { $cards }: whoever has trumps will have to spend one.
why-lead-short = Lead { $cards }: you’ll be out of that suit, and can then trump it.
why-lead-blank = Lead { $cards }: the card is worth no points.
why-lead-lean = Lead { $cards }: the card is worth only { points-count }.

why-smear-asked = Throw in { $cards }: your partner has promised to win the trick.
why-smear = Throw in { $cards }: the trick is your partner’s.
why-smear-so-far = Throw in { $cards }: your partner is winning so far, though an opponent has yet to play.
why-leave = Play { $cards }: the trick is your partner’s anyway.
why-leave-so-far = Play { $cards }: your partner is winning so far, but an opponent has yet to play.
why-take = Take it with { $cards }: your opponents can’t win it now, and it holds { at-least }{ points-count }.
why-take-blank = Take it with { $cards }: your opponents can’t win it now.
why-cover-partner = Overtake your partner with { $cards }: an opponent has yet to play.
why-fight = Beat it with { $cards }: there are { at-least }{ points-count } on the table.
why-force = Beat it with { $cards }: your opponents must beat it or lose the trick.

why-smear-ahead = Play { $cards }: an opponent is winning so far, but your partner has yet to play.
why-lost-cheapest = Throw { $cards }: you can’t win it, and no other play gives fewer points.
why-lost-short = Throw { $cards }: you can’t win it, but you can then trump that suit.
why-lost-keep-trumps = Throw { $cards }: you can’t win it, and this keeps your trumps.
why-lost = Throw { $cards }: nothing that you may play would win it.
why-spare-queen = Play { $cards }: { top-trump } is on the table, so keep the queen back.
why-hide-queen = Play { $cards }: only the queen could take it, and an opponent may have { top-trump }.
why-duck-lean = Let it go with { $cards }: { $points ->
    [0] the trick is worth nothing so far.
   *[other] the trick has only { points-count } so far.
}
why-duck-unsure = Let it go with { $cards }: an opponent plays after you.

## The review

button-review = 🔍 Review
toast-reviewing = Going over the deal. The review will arrive here.
review-title = 🔍 <b>Review</b> · deal { $deal }
review-trick = { $number }. { $plays } → { $taker } ({ $points })
review-open-trick = { $number }. { $plays }
review-details = <b>Hands and tricks</b>
review-left = <b>Left in hand</b>
review-mistakes = <b>The costliest plays</b>
review-mistake = Trick { $trick }, { $player }: { $played } { $blunder ->
    [over-partner] overtook a partner whom no opponent could beat.
    [points-away] gave points away.
    [queen-into-catch] exposed the queen.
    [signal-ignored] ignored a partner’s signal.
   *[other] { $gravity ->
        [0] was a slip.
        [1] was a mistake.
       *[2] was a bad mistake.
    }
}
review-advice = 💡 { $own ->
    [1] { $advice }
   *[0] My hint would have been: “{ $advice }”
}
review-fair = <i>I judge only by what the player could have known at the time.</i>
review-clean = No real mistakes that I can see: everyone played their cards well.
review-sound = No real mistakes in the play that I can see.
review-otherwise-sound = I see no other real mistakes.
review-foul = { $ending ->
    [revoke] A revoke was caught, and that decided the deal.
    [skipped-cut] A skipped cut was called, and that decided the deal.
   *[other] A false call decided the deal.
}
review-unjudged = I can’t judge the play right now. Try again later.
denied-not-your-match = Reviews are for those who played in the match.
denied-deal-in-play = That deal wasn’t finished, so there’s nothing to review.
review-counts = { $own ->
    [0] I see no mistakes of yours
    [one] You made { $own } mistake
   *[other] You made { $own } mistakes
}{ $others ->
    [0] .
   *[other] ; the others made { $others }.
}
