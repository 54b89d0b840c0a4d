## The review of a match

button-review-match = 📊 Match review
button-review-deal = 🔍 Deal { $deal }
toast-reviewing-match = I’m going over the match. The review will come here.
denied-match-in-play = The match is still on. I’ll review it when it ends.
match-review-title = 📊 <b>Match review</b>
match-review-share = The result was { $cards }% cards and { $play }% play.
match-review-edges = { $cards ->
    [ours] The cards favoured you
    [theirs] The cards favoured your opponents
   *[even] The cards were even
}, and { $play ->
    [ours] you played better.
    [theirs] your opponents played better.
   *[even] the play was even.
}
match-review-accuracy = <b>Accuracy</b>
match-review-player = { $name }: <b>{ $percent }%</b>{ $mistakes ->
    [0] {""}
    [one] , { $mistakes } mistake
   *[other] , { $mistakes } mistakes
}
match-review-moves = <b>The moves that decided it</b>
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
exercise-result = result
exercise-closed = { $daily ->
    [1] The deal is put aside. You can go on from the same place until the day ends.
   *[0] This second try is over.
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
   *[asked] 🎯 Find a better move.
}
again-answer = 💡 The better move was: { $answer }
again-claim = to claim
denied-not-your-seat = That deal was played without you.
denied-nothing-to-resign = This is only one deal, so there is nothing to resign. To put it aside, send /stop.
