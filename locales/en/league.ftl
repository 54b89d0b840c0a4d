## /score

wins-count = { $wins } { $wins ->
    [one] win
   *[other] wins
}
matches-count = { $matches } { $matches ->
    [one] match
   *[other] matches
}
goats-count = { $losses ->
    [0] never a goat
    [1] a goat once
    [2] a goat twice
   *[other] a goat { $losses } times
}
score-line = { $place }. { $name } — <b>{ $rating }</b>
score-details = <i>{ $details }</i>
score-record = { matches-count }, { wins-count }
score-chips = chips { $chips }
score-nobody = No matches yet.
score-empty = No two people have finished a match in this chat yet. Open a table with /kozel.
score-yours = { $name }, your record: { $record }.
score-private = 🏆 Your record across all chats: { $record }. See /me for more.
score-unrated = Not counted: { matches-count }. Practice and other games with computers alone don’t count, nor do matches with no result.
score-caveat = <b>Outside the main ranking</b> — { $why }:
caveat-few = fewer than { $matches } matches
caveat-away = no match in { $days } days
score-none = no matches yet
button-this-month = This month
button-all-time = All time

## /me

me-title = 👤 <b>{ $name }</b>
me-empty = You haven’t played a match yet. Open a table with /kozel.
me-practice = practice
me-rating = Rating <b>{ $rating }</b>, ranked No. { $place }
me-caveat = You’re listed below the main ranking: { $why }
me-wins = { $count ->
    [1] Won the last match
   *[other] { $count } wins in a row
}
me-losses = { $count ->
    [1] Lost the last match
   *[other] { $count } losses in a row
}
me-partner = Best partner: { $name } (you won { $times } of { $matches })
me-rival = Toughest opponent: { $name } (you lost { $times } of { $matches })
me-queens = Queens: { $caught } caught, { $lost } lost
me-unrated = Unrated (with computers or with no result): { matches-count }
chart-title = Rating · { $game }
chart-caption = 📈 { $game } rating: { $latest }. High { $best }, low { $worst }.

## /history

history-title = 📜 <b>{ $earlier ->
    [1] Earlier matches
   *[0] Recent matches
}</b>
history-empty = None yet. Open a table with /kozel.
history-computers = with computers
history-unfinished = unfinished
history-awarded = not played out, but counts
history-awarded-for-forfeit = lost by forfeit
history-awarded-for-score = ended early, decided by the score
history-awarded-by-rule = the result was awarded
history-awarded-for-round = a round of everyone with everyone
history-never-came = Didn’t come, so the bot played: { $names }
history-resigned = resigned
history-stand-in = Substitution: { $mark } { $names }

## Periods, pairs and honours

period-this-month = this month
period-all-time = all time
score-line-unrated = · { $name }
caveat-unrated = only matches with computers
button-year = The year
button-league-players = 🏆 Players
button-league-pairs = 🤝 Pairs
button-league-hall = 🏛 Hall of fame
button-whole-table = The whole table
pairs-title = pairs
pairs-nobody = Nobody has played as a pair yet.
pair-line = { $names } — { wins-count } in { $matches }
hall-title = champions and goats
hall-year = <b>The whole year</b>
hall-month = <b>{ $month }</b>
hall-nobody = Nothing yet: I name a champion and a goat when a month ends.
month-title = 📅 <b>The month’s results: { $month }</b> · { $game }
month-champion = 👑 { $count ->
    [1] Champion: { $names }, { wins-count } in { $matches }
   *[other] Champions: { $names }
}
month-pair = 🤝 Best pair: { $pair }
month-goat = 🐐 { $count ->
    [1] Goat
   *[other] Goats
} of the month: { $names }, { $losses } { $losses ->
    [one] loss
   *[other] losses
}
history-reviews = 🔍 opens a deal’s review, for those who played.
button-older = ◀ Earlier
button-newer = Later ▶
button-sheet = 📝 Score sheet and reviews

## What /me says apart from the leagues

me-against-level = 🤖 Against { $level ->
    [novice] Novices
    [amateur] Amateurs
   *[master] Masters
}: won { $wins } of { $matches }
me-luck = 🍀 <b>Your luck</b> · { $deals } { $deals ->
    [one] deal
   *[other] deals
}
me-luck-trumps = Trumps dealt: { $got }, against { $expected } on average
me-luck-points = Points dealt: { $got }, against { $expected } on average
me-luck-early = That is too few deals to tell.
me-luck-usual = The difference is chance, and means nothing.
me-luck-unusual = { $way ->
    [more] More
   *[fewer] Fewer
} { $what ->
    [trumps] trumps
   *[points] points
} than usual: { $rare ->
    [1] one player in several hundred is that far off.
   *[0] one player in twenty is that far off.
}
