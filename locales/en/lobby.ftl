lobby-title = <b>{ $game }</b> · take your seats
seats-free = <i>{ $taken ->
    [0] { $count ->
        [1] empty seat
       *[other] { $count } empty seats
    }
   *[other] { $count ->
        [1] needs a partner
       *[other] needs { $count } more
    }
}</i>
lobby-seated = Seated: { $names }
lobby-locked = No table can change the game or its rules.
lobby-waiting = { $missing ->
    [0] Everyone’s here. Tap “Start”.
    [one] One more player needed. Tap “Join” or “Computer”.
   *[other] { $missing } more players needed. Tap “Join” or “Computer”.
}
lobby-empty = { $missing } players needed. Tap “Join”.
lobby-full = No seats left. For your own table: /kozel.
lobby-add-computer = Not enough players, so computers will fill the empty seats.
lobby-has-room = Ready to start, but there’s room for more: up to { $most } can play.
lobby-has-room-for = Ready to start. More can join, but it takes either { $seated } or { $following } players.
lobby-impossible = ⚠️ { $reason }
lobby-free-whom = Whose seat should I free?

button-sit = Join
button-stand = Leave
button-start = Start
button-fill = Play vs 🤖
button-seats = 👥 Seats and rules
button-reset = ↩️ Reset
button-side = { side-mark } Join { side-to }
button-shift = ↔️ Change seats
button-fewer = ✖️ Remove one
button-games = 🎲 Change game
button-options = ⚙️ Options
button-free = Free a seat
button-free-one = ✖️ Unseat { $name }
button-fold = ▲ Hide

lobby-waiting-seated = { $missing ->
    [one] { $missing } more player is needed
   *[other] { $missing } more players are needed
}. Wait, or tap “Computer”.

## Choosing a game

games-title = 🎲 <b>What shall we play?</b>
game-line = <b>{ $name }</b> — { $about }
game-about = { $players } { $most ->
    [one] player
   *[other] players
}, { games-cards }; { $tag }
games-how-many = How many of you are there?
games-which-cards = How many cards in the deck, and how many in a hand?
games-cards = { $deck } cards, { $hand } each
button-games-find = 🔎 Find a game
button-games-rest = Others ▸
button-games-back = ◂ Back
fold-games = Other games
lobby-fill = “Play vs 🤖” deals at once, without waiting.
