# Goats' names, so that nobody takes a computer for a friend.
computer-name = 🤖{"\u00a0"}{ $number ->
    [1] Gruff
    [2] Nanny
    [3] Clover
    [4] Nibbles
    [5] Butters
    [6] Thistle
    [7] Bramble
   *[8] Goatee
}

button-computer = Computer
button-practice = 🤖 Play the computer
toast-computer-seated = A computer has joined.

level-name = { $value ->
    [novice] Novice
    [amateur] Amateur
   *[master] Master
}
option-level = Level: { level-name }
option-level-line = 🤖 { level-name }: { $value ->
    [novice] plays by rules of thumb.
    [amateur] thinks a few moves ahead.
   *[master] counts cards and plays to the score.
} Never peeks.

button-hint = 💡 Hint
hint = 💡 { $verb ->
    [pass] I’d pass.
    [redeal] I’d ask for a redeal.
    [give] I’d swap the trump.
    [return] I’d give back { $cards }
    [lay] I’d lay down { $cards }
    [offer-cut] I’d offer the cut.
    [claim] You have enough points. Claim!
    [call-cut] You weren’t offered the cut. Call it!
    [call-revoke] An opponent didn’t follow suit. Call it!
   *[play] I’d play { $cards }
}
denied-no-hints = Hints are only for games with no other people in them.

## The review

button-review = 🔍 Review
toast-reviewing = Going over the deal. The review will arrive here.
review-title = 🔍 <b>Review</b> · deal { $deal }
review-trick = { $number }. { $plays } → { $taker } ({ $points })
review-open-trick = { $number }. { $plays }
review-mistakes = <b>The costliest plays</b>
review-mistake = Trick { $trick }: { $player } played { $played }, but { $better } was better. Chances in the match: { $better_chance }% instead of { $chance }%.
review-fair = <i>I judge only by what the player could have known at the time.</i>
review-clean = No real mistakes that I can see: everyone played their cards well.
review-unjudged = I can’t judge the play right now. Try again later.
denied-not-your-match = Reviews are for those who played in the match.
denied-deal-in-play = That deal wasn’t finished, so there’s nothing to review.
