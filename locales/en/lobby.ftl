lobby-title = <b>{ $game }</b> · take your seats
seats-free = <i>{ $count ->
    [1] { $alone ->
        [1] empty seat
       *[0] an empty seat
    }
   *[other] { $count } empty seats
}</i>
lobby-waiting = { $missing ->
    [0] Everyone’s here. Tap “Start”.
    [one] One more player needed. Tap “Join” or “Computer”.
   *[other] { $missing } more players needed. Tap “Join” or “Computer”.
}
lobby-empty = { $missing } players needed. Tap “Join”.
lobby-full = No seats left. For your own table: /kozel.
lobby-add-computer = Not enough players. Tap “Computer”.
lobby-has-room = Ready to start, but there’s room for more: up to { $most } can play.
lobby-has-room-for = Ready to start. More can join, but it takes either { $seated } or { $following } players.
lobby-impossible = ⚠️ { $reason }
games-by-cards = <i>{ $several ->
    [1] Several cards a move:
   *[0] One card a move (players in brackets):
}</i>
game-line = <b>{ $name }</b> ({ $players }) — { $about }
lobby-free-whom = Whose seat should I free?

button-sit = Join
button-stand = Leave
button-start = Start
button-side = { side-mark } Join { side-to }
button-shift = ↔️ Change seats
button-fewer = ✖️ Remove one
button-games = 🎲 Change game
button-options = ⚙️ Options
button-free = Free a seat
button-free-one = ✖️ Unseat { $name }
button-fold = ▲ Hide

game-note = Players: { $players } · { $about }
lobby-waiting-seated = { $missing ->
    [one] { $missing } more player is needed
   *[other] { $missing } more players are needed
}. Wait, or tap “Computer”.
