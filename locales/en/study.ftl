## The review of a match

button-review-match = 📊 Match review
toast-reviewing-match = I’m going over the match. The review will come here.
denied-match-in-play = The match is still on. I’ll review it when it ends.
match-review-title = 📊 <b>Match review</b>
match-review-share = The result was { $cards }% cards and { $play }% play.
match-review-unfinished = The match was not played out, so I go by its finished deals.
match-review-no-choices = There is nothing to review: nobody had a move to choose.
match-review-edges = { $cards ->
    [ours] The cards favoured you
    [theirs] The cards favoured your { $rivals ->
        [1] opponent
       *[other] opponents
    }
   *[even] The cards were even
}, and { $play ->
    [ours] you played better.
    [theirs] your { $rivals ->
        [1] opponent
       *[other] opponents
    } played better.
   *[even] the play was even.
}
match-review-accuracy = <b>Accuracy</b>
match-review-player = { $name }: <b>{ $percent }%</b>{ $mistakes ->
    [0] {""}
    [one] , { $mistakes } mistake
   *[other] , { $mistakes } mistakes
}
match-review-moves = { $decided ->
    [1] <b>The moves that decided it</b>
   *[0] <b>The costliest mistakes</b>
}
match-review-no-moves = I see no mistake that decided the match.
match-review-move = Deal { $deal }. { $line }
match-review-how = <i>100% is the best move every time, and 0% the worst. I judge by what the player could know.</i>

## Accuracy in /me

me-accuracy = 🎯 <b>Accuracy { $percent }%</b> { $matches ->
    [1] in your last match
   *[other] in your last matches
}
me-accuracy-trend = { $size ->
    [1] Match by match
   *[other] By tens of matches
}: { $trend }
me-mistake = Your commonest mistake: { $kind ->
    [over-partner] overtaking your partner
    [points-away] giving points away
    [queen-into-catch] exposing the queen
    [signal-ignored] ignoring your partner’s signal
    [lead] leading the wrong card
    [took] taking a trick that is better left
    [left] leaving a trick that you should take
    [taker] taking with the wrong card
    [no-claim] not claiming in time
   *[discard] discarding the wrong card
} (×{ $times })

## A deal that is played again

exercise-name = { $daily ->
    [1] Deal of the day
   *[0] Second try
}
exercise-score = <b>{ $gain }</b> ({ points-count })
exercise-result = result
exercise-closed = { $daily ->
    [1] The deal is put aside. It can be finished only on its own day.
   *[0] The deal was not played out.
}
button-find-better = { $deal ->
    [0] 🎯 Find the move: trick { $trick }
   *[other] 🎯 Find the move: deal { $deal }, trick { $trick }
}
button-play-again = 🔁 Play the deal again
button-once-more = ↩️ Once more
page-show-answer = Show the answer
again-search = { $state ->
    [found] ✅ Yes, that’s better!
    [missed] ❌ There was a stronger move.
   *[asked] 🎯 You played { $played }. Find a better move.
}
button-answer = 💡 Answer
again-compared = Then: { $par }. Now: { $own }.
denied-not-your-deal = That deal was played without you.
denied-nothing-to-resign = This is only one deal, so there is nothing to resign. To put it aside, send /stop.
