## In the chat

button-open-table = 🎴 Open the table
page-way-in = 🎴 This button opens the table. A player sees their cards there, and an onlooker only the table.

## Instead of a table

page-title = Kozel
page-connecting = Opening…
farewell-unsigned = I can’t tell who you are. Close this window and tap “Open the table” in the chat with the bot.
farewell-expired = This window was opened over a day ago. Close it and tap “Open the table” again in the chat with the bot.
farewell-no-table = That table has gone, or it isn’t from your chat.
farewell-unseated = You’re no longer at that table.
farewell-banned = { denied-banned }
farewell-malformed = This page is out of date. Close it and tap “Open the table” again in the chat with the bot.
farewell-unsure = Telegram hasn’t yet confirmed that you are in this table’s chat. Asking again…
farewell-too-fast = Too fast. The table will be back in a few seconds.
farewell-too-many = Too many open windows. Close some, and the table will come back by itself.
farewell-full = It’s too crowded just now. The table will open as soon as there is room, and meanwhile you can play in the chat.

## The page's own labels

page-play = Play
page-queued = I’ll play it when your turn comes
page-cancel = Cancel
page-close = Close
page-next-lesson = Next
page-understood = Got it
page-menu = Menu
page-signals = Wink
page-remarks = Remarks
page-last-trick = Last trick
page-sheet = Score sheet
page-facts = Trumps and stock
page-hand = Your cards
page-trick = On the table
page-trump = trump
page-playable = playable
page-face-down = face down
page-away = away
page-four-colours = Four-colour suits
page-sound = Sound
page-vibration = Vibration
page-earlier = Previous
page-later = Next
page-to-mistake = Mistake
page-offline = No connection, trying again…
page-to-table = To the table
page-which-table = Which table?
page-back = Back
page-home = Home
page-own-tables = Your tables
page-copied = Link copied.
page-shortcut = Put Kozel on your home screen?
page-add-shortcut = Add
page-no-shortcut = No, thanks
page-elsewhere = Another table waits
page-led = led
page-on-page = at the table
page-in-chat = playing in the chat
page-us = Us
page-them = Them
page-side = { $side ->
    [0] Red
    [1] Blue
    [2] Green
   *[3] Yellow
}
page-other-games = <b>Other games</b>

## A table in a list

page-state-turn = Your turn
page-state-called = They’re waiting for you
page-state-playing = In play
page-state-paused = Paused
page-state-finished = Finished
page-state-lobby = Gathering players

card-name = { $rank ->
    [A] ace
    [K] king
    [Q] queen
    [J] jack
    [T] ten
    [9] nine
    [8] eight
    [7] seven
    [6] six
    [5] five
    [4] four
   *[3] three
} of { suit-name }

## The table

page-deal = { $game } · { $blind ->
    [1] blind deal
   *[0] deal { $deal }
}
page-empty-seat = free
page-awaiting = Waiting for everyone to sit down.
page-called = You are wanted at the table: tap “Join”.
page-asked = { $name } wants to { $resign ->
    [1] resign
   *[0] end the match
}.
page-closed = This table has closed.
page-turn = { $name } { $leads ->
    [1] to lead
   *[0] to play
}
page-follow = { led-suit }{ $void ->
    [1] { $free ->
        [1] , and you have none: play any card.
       *[0] .
    }
   *[0] .
}
page-must-trump = { led-suit }. { suit-lacked }, so you must trump.
page-lead-plain = <b>Your lead.</b> You can’t lead a trump.
page-lead-one = <b>Your lead.</b> Play any card.
page-answer = <b>Your turn.</b> Beat { $count ->
    [1] { $cards } or discard
   *[other] them or discard { cards-count }
}{ $closed ->
    [1] {" "}face down
   *[0] {""}
}.
page-forfeited = 🚪 { $teams } forfeited the match. You may play on or end the game.
page-missed-turn = { $misses ->
    [1] <b>Your turn.</b> The bot made your last move: come back to the game.
   *[other] ⏰ The bot is playing for you.
}
page-missed = ⏰ { $misses ->
    [1] Time ran out, and the bot moved for you.
   *[other] The bot is playing for you.
}
page-come-back = Back to the game
page-late = Too late: the game has moved on.
page-taken = { $you ->
    [1] Your trick
   *[0] { $name } takes it
}{ $counted ->
    [1] {" "}· { $points }
   *[0] {""}
}
page-laid = { $name }: { combination-name }!
page-wins = Wins (to { $wanted })
page-to-target = Points (to { $target })
page-sets = sets: { $count }
page-match-over = The match is over

page-resign = 🏳️ Resign
page-resign-sure = Resign the match? It counts as a loss.
page-stop-sure = End the match without playing it out?
page-free-sure = { $name } will lose their seat at this table. Free it?
page-leave = Leave the table
page-leave-sure = { $when ->
    [playing] Leave? The bot will play on, and the match may count as your loss.
    [last] Leave? No other people are left, so the table will close.
   *[finished] Leave? Any rematch will be played without you.
}

## The review

page-judging = Looking for what could have been played better…
page-dealt = The cards as they were dealt.
page-moved = { $name }: { $verb ->
    [redeal] a new deal
    [give] the trump goes to the partner
    [return] { $cards } in return
    [offer-cut] the cut is offered
    [skip-cut] dealt with no cut
    [call-cut] “No cut!”
    [call-revoke] “Revoke!”
    [claim] “Count them!”
   *[play] { $cards }
}
