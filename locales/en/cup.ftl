cup-of = <b>Cup</b> · { $game }
cup-entering = entries
cup-format = { $pairs ->
    [1] Pair against pair
   *[0] One on one
}, knockout.
cup-length = Match: { $deals ->
    [0] in full
    [1] one deal
   *[other] { $deals } deals
}
cup-length-line = { cup-length }{ $deals ->
    [0] .
   *[other] , and whoever leads goes on.
}
cup-entrants = { $size ->
    [1] Entered
   *[other] No partner yet
} ({ $count }): { $names }
cup-asks = <i>{ $name } has asked { $partner }</i>
cup-waiting = { $missing ->
    [0] More can enter, or it can begin. “Start” is for whoever opened the cup, or an admin.
    [one] At least { $missing } more player is needed. Tap “I’m in”.
   *[other] At least { $missing } more players are needed. Tap “I’m in”.
}
cup-anyones = More can enter, or it can begin. Whoever opened the cup is gone, so anyone can tap “Start”.
cup-odd = Whoever is left over plays with a computer.
cup-choose-partner = Tap your partner’s name, and have them tap yours.
button-enter = I’m in
button-withdraw = I’m out
button-partners = 🤝 Pick a partner
button-partner = 🤝 { $name }
button-draw = 🎲 Draw me one
button-cancel-cup = Cancel the cup
toast-entered = You’re on the list.
toast-withdrawn = You’re out of the cup.
withdrawn-from-cup = { toast-withdrawn }
toast-stepped-out = You’ve stood up, and the bot will play for you. Take your seat back before this match ends, or you’re out of the cup.
toast-partner-asked = Asked. You’ll be a pair once they tap your name too.
toast-paired = You’re a pair.
toast-left-to-the-draw = Your partner will be drawn.
toast-cup-begun = The cup has begun. I’m calling the players.
toast-cup-cancelled = The cup is cancelled.
cup-cancel-question = Cancel the cup? Matches that have begun will be played out.
cup-closed-cancelled = ⏹ The cup was cancelled. Open a new one with /cup
cup-closed-expired = ⏹ Nobody started the cup. Open a new one with /cup

round-name = { $ties ->
    [1] final
    [2] semi-finals
    [4] quarter-finals
   *[other] first round
}
fixture-name = { $ties ->
    [1] Final
    [2] Semi-final { $number }
    [4] Quarter-final { $number }
   *[other] First round, match { $number }
}
cup-bye = { $names }: a bye
cup-decided = <b>{ $winner }</b> — <s>{ $loser }</s>{ $how ->
    [walkover] {" "}(forfeit)
    [seeding] {" "}(on seeding)
   *[played] {""}
}
cup-won = <b>The cup is over</b> · { $game }{"\u000A"}🏆 Winner: { $names }!
cup-unclaimed = <b>The cup is over</b> · { $game }{"\u000A"}Nobody wins it: those who got through have left, or never sat down to play.
cup-final-was = Final: { $tie }

roll-call = Your match is up: tap “Join”. You have { $time }. A side that doesn’t come is out{ $pairs ->
    [1] , and the bot plays for a late partner.
   *[0] .
}
roll-call-answered = You have your seat. I’ll deal as soon as everyone’s here.
goes-on = { $node ->
    [1] The cup goes to:
   *[other] Through to the next round:
} { $team }
goes-on-nobody = { $node ->
    [1] Nobody wins the cup.
   *[other] Nobody goes through.
}
closed-decided = { $how ->
    [level] ⏹ The score is still level. The seeding decides: that is, the ratings before the cup.
    [withdrawn] ⏹ The match wasn’t played: one side withdrew.
    [nobody] ⏹ Nobody came. The seeding decides: that is, the ratings before the cup.
   *[late] ⏹ The match wasn’t played: not everyone came.
}
deal-of = { $extra ->
    [1] { $deal }, an extra one
   *[0] { $deal } of { $deals }
}
ruled-at-length = That was the last deal of this cup match, so whoever leads wins.
paused-in-fixture = The cup won’t wait long: whoever leads will go through.
stop-in-fixture = Whoever leads goes through in the cup.
me-cups = 🏆 Cups won: { $count }
cup-cancel-sure = Cancel the cup? Its entry list will be lost.
cup-which-game = 🏆 <b>Which game is the cup for?</b>
denied-no-cup-by-these = The locked house rules don’t suit a cup, where two sides play each match.
