## Several tables

table-name = Table { $number }
chat-name = “{ $title }”
table-of = { $venue ->
    [practice] Practice
    [public] Public table
   *[company] With friends
}
which-table = { $command ->
    [leave] What are you leaving?
    [stop] Which table’s game should end?
    [resign] At which table are you resigning?
    [rules] Which table’s rules?
    [help] Which table is it about?
   *[table] Which table?
}
which-line = <b>{ $name }</b> · { $game }
which-cup = The cup

## Winners stay on

button-next-up = ✋ I’m next
button-unqueue = Leave the queue
button-skip = Skip me
queue-line = ✋ Up next: { $names }
queue-title = <b>winners stay on</b>
queue-called = { $names }, you’re up: tap “Join”. You have { $time }.
queue-called-you = You’re up: tap “Join”. You have { $time }.
queue-winners-called = { $names }, playing the next one? Tap “Join”. You have { $time }.
queue-called-winner = You’ve won, and others are waiting to play you. To stay on, tap “Join”. You have { $time }.
queue-passed = Your turn in the queue has passed. For another, tap “I’m next” in the group.
queue-winner-passed = Your seat goes to the queue. To play again, come to the table in the group.
queue-ran-out = There weren’t enough players, so the table is gathering in the group.
queue-stranded = ✋ { $names }, no need to queue now: you can sit down at a new table.
queue-staying = Staying on: { $names }
queue-confirmed = ✅ Sitting down: { $names }
queue-has-room = There’s still a seat for whoever taps “I’m next” first, losers included.
queue-is-up = { $who ->
    [asked] Winners stay on. To play the next match, tap “Join”.
    [winner] You stay on. I’m calling the next players.
    [invited] The queue is too short to fill the seats. To stay, be quick to tap “I’m next”.
    [loser] The queue takes your seat. For another go, tap “I’m next”.
   *[all] The winners stay on, and the queue takes the losers’ seats.
}
streak = 🔥 { $names }: { wins-count } in a row
minutes = { $count ->
    [1] a minute
   *[other] { $count } minutes
}
hours = { $count ->
    [1] an hour
   *[other] { $count } hours
}
toast-queued = You’re No. { $place } in the queue. I’ll call you when there’s a seat.
toast-unqueued = You’ve left the queue.
toast-seat-given-up = The queue will take your seat.
toast-called = The seat is yours. We’ll start as soon as everyone’s here.

## A match over the day

reminder-private = ⏳ It’s your turn.
due = Time runs out: { $time }.
time-until = { $length } (until { $time })
meanwhile = <b>While you were away:</b>
meanwhile-deal = Deal { $deal }. { $outcome }
meanwhile-trick = { $plays } → { $you ->
    [1] yours
   *[0] { $name }
}

## Table talk

phrase-beautiful = Nicely done!
phrase-goat = You old goat
phrase-lucky = Lucky you!
phrase-oops = It happens…
phrase-hurry = Wake up!
phrase-thanks = Good game
remark = 💬 { $name }: { $says }
button-remarks = 💬
button-mute = 🔕 Hide table talk
button-unmute = 🔔 Show table talk
toast-remarked = Said.
toast-remark-waits = No hints are allowed now, so they’ll hear it after the deal.
toast-remarks-muted = You won’t see any more talk at this table.
toast-remarks-unmuted = Table talk is back on.

## The evening's summary

evening-title = 🌙 <b>That’s the evening</b> · { matches-count }
evening-winners = 🥇 Most wins ({ $count }): { $names }
evening-pair = 🤝 Best pair: { $names } (wins together: { $count })
evening-queens = 👸 Queens caught: { $all }. Most ({ $count }): { $names }
evening-goats = 🐐 { $people ->
    [1] Goat of the evening
   *[other] Goats of the evening
}: { $names } (losses: { $count })
evening-level = 🐐 No goat tonight: everyone came out even.
evening-cup = The cup’s 🏆 winner: { $names }
