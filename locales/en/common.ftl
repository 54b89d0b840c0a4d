# Everything here is Telegram HTML: write < > & as &lt; &gt; &amp;.
# A name may be "You" and a team may be one player or several, so neither is the subject of a verb
# in the present tense.

rank = { $rank ->
    [T] 10
   *[other] { $rank }
}
rank-plural = { $rank ->
    [A] aces
    [K] kings
    [Q] queens
    [J] jacks
    [T] tens
   *[other] { $rank }s
}
suit-sign = { $suit ->
    [s] ♠️
    [h] ♥️
    [d] ♦️
   *[c] ♣️
}
card-gap = ·
card-selected = ✅ { $card }

# Messages of their own, not terms: only a message sees the variables of the one that uses it.
suit-name = { $suit ->
    [s] spades
    [h] hearts
    [d] diamonds
    [c] clubs
   *[trumps] trumps
}
suit-lacked = You have no plain { suit-name }
side-mark = { $side ->
   *[0] 🔴
    [1] 🔵
    [2] 🟢
    [3] 🟡
    [4] 🟣
    [5] 🟠
}
side-they = { $side ->
   *[0] The Reds
    [1] The Blues
}
side-of = { $side ->
   *[0] the Reds’
    [1] the Blues’
    [2] the Greens’
    [3] the Yellows’
}
side-to = { $side ->
   *[0] the Reds
    [1] the Blues
}
combination-name = { $combination ->
    [bura] bura
    [trump-molotka] four trumps
    [four-ends] four ends
    [molodka] molodka
   *[moscow] Moscow
}
cards-count = { $count } { $count ->
    [one] card
   *[other] cards
}
points-count = { $points } { $points ->
    [one] point
   *[other] points
}

you = You
nameless = Player
and = { $first } and { $last }
# For strftime. No month names: they would follow the system's locale.
date-format = %Y-%m-%d
time-format = %d %b at %H:%M
