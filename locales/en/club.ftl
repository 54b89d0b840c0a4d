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
score-title = 🏆 <b>{ $game }</b> · { $month ->
    [1] this month
   *[0] all time
}
score-line = { $place }. { $name } — <b>{ $rating }</b>
score-details = <i>{ $details }</i>
score-record = { matches-count }, { wins-count }
score-chips = chips { $chips }
score-nobody = No matches yet.
score-empty = This chat hasn’t finished a match without computers yet. Open a table with /kozel.
score-yours = { $name }, your record: { $record }.
score-private = 🏆 Your record across all chats: { $record }. See /me for more.
score-none = no matches yet
button-this-month = This month
button-all-time = All time

## /me

me-title = 👤 <b>{ $name }</b>
me-empty = You haven’t played a match yet. Open a table with /kozel.
me-practice = practice
me-rating = Rating <b>{ $rating }</b>, ranked No. { $place }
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
me-unrated = Unrated (with computers or not played out): { matches-count }
chart-title = Rating · { $game }
chart-caption = 📈 { $game } rating: { $latest }. High { $best }, low { $worst }.

## /history and the score sheet

history-title = 📜 <b>Recent matches</b>
history-empty = None yet. Open a table with /kozel.
history-computers = with computers
history-unfinished = unfinished

sheet-title = 📝 <b>{ $game }</b> · score sheet
sheet-date = { $date } · { $deals } { $deals ->
    [one] deal
   *[other] deals
}
# About twelve letters fit in the margin.
sheet-note = { $ending ->
    [eggs] eggs
    [catch] queen caught
    [sweep] clean sweep
    [blind-sweep] clean sweep
    [all-tricks] clean sweep
    [no-spas] heavy loss
    [redeal] redeal
    [weak-hand] redeal
    [void] no winner
    [revoke] revoke
    [skipped-cut] no cut
    [false-cut-call] false call
    [false-revoke-call] false call
    [claim] claimed
    [false-claim] miscount
    [bura] bura
   *[other] {""}
}

## Being called to the next table

button-call-me = 🔔 Call me next time
button-allow-calls = Open a chat with the bot
button-to-table = Go to the table
will-call = 🔔 Will do. Next time a table opens in that chat, I’ll message you here, just once.
will-call-if = 🔔 Next time a table opens here, I’ll message you privately, just once. If you’ve never written to me, open our chat now: I can’t write first.
summons = 🔔 There’s a game of <b>{ $game }</b> starting in “{ $title }”. Grab a seat!

## Languages. These buttons are for those who cannot read the rest, so they never change.

language-question = 🌐 { $group ->
    [1] An admin picks the chat’s language; you pick the one for your cards.{"\u000A"}Язык чата выбирает админ, язык своих карт — каждый сам.
   *[0] Language · Язык
}
button-language-chat = { $language ->
    [en] Chat: English
   *[ru] Чат: русский
}
button-language-own = { $language ->
    [en] English for me
   *[ru] Мне по-русски
}

## /forget

forget-question =
    Shall I forget you? I’ll erase your name, ratings, stats and practice games, in every chat and for good. Other people’s matches will show “Player” in your place. If you’re at a table, you’ll leave it.

    Messages already sent will stay in their chats. Changed your mind? Just don’t tap.
button-forget = Yes, forget me
toast-forgotten = Done. I’ve forgotten you.

## The first practice deal

lesson-aim = 🎓 <i>Win tricks with points in them: { $values }.</i>
lesson-highest = 🎓 <i>Why? { $cards } is the highest card of the suit led, and nobody trumped.</i>
lesson-trumped = 🎓 <i>Why? { $cards } is a trump, and a trump beats any plain card.</i>
lesson-highest-trump = 🎓 <i>Why? { $cards } is the highest trump played. Tap “Trumps” for their order.</i>
lesson-most-points = 🎓 <i>The trick goes to the side that put in the most points in trumps and the suit led.</i>
lesson-unbeaten = 🎓 <i>Nobody beat { $cards }, so the leader keeps the trick.</i>
lesson-beat-all = 🎓 <i>The trick goes to { $cards }: every card was beaten by a higher one of its suit or by a trump.</i>
lesson-penalties = 🎓 <i>Losing a deal earns a penalty: the worse the loss, the bigger it is. Reach { $target } and you’re a goat.</i>
lesson-score = 🎓 <i>You score by taking plenty of points in tricks. We play to { $target }.</i>
lesson-card-points = 🎓 <i>Points from tricks add up from deal to deal. To win you need { $target }, and more than anyone else.</i>
lesson-none = 🎓 <i>One deal decides this game: you need { $target } points in tricks.</i>
