## Public tables

menu-play = Play with people
button-with-people = 👥 Play with people
play-in-private = You play with strangers in your private chat with me. To play right here: /kozel
public-seated = 👥 <b>{ $game }</b>, a public table. { $others ->
    [0] For now you’re with computers, and whoever comes will take their seats.
    [1] One other person is at it.
   *[other] { $others } other people are at it.
}
public-count = { $others ->
    [0] Nobody is at the other public tables now.
    [1] One person is at another public table.
   *[other] { $others } people are at the other public tables.
} Others see only your first name.
public-stay = For another match, tap “Rematch”.
public-staying = Playing on: { $names }. The rest have half a minute.
toast-staying = I’ll deal as soon as the others answer.
closed-play-again = Join another table with /play
me-public = public tables
denied-walked-out = You’ve left several matches halfway, so you have to wait { $limit } min. You can play the computer now with /kozel.

## Calls

button-public-calls = 🔔 Call me when people play
public-call = 🔔 <b>{ $game }</b>: { $people ->
    [one] one person is playing
   *[other] { $people } people are playing
}, and there’s a seat.

## Keeping apart

button-avoid = 🚫 { $name }: never again
avoid-sure = You won’t be seated with { $name } again. You can finish this match.
button-avoid-leavers = 🚫 Whoever left: never again
avoid-leavers-sure = You won’t be seated again with anyone who has left during this deal.
toast-avoided = I won’t seat you together again. Nobody will be told.
button-avoid-nobody = Clear my blocks ({ $count })
toast-avoiding-nobody = Done. I’ll seat you with anyone again.
denied-too-many-avoided = You can block at most { $limit } people. You can clear the list after /play.

## The league

button-public-league = 🏆 Public leaderboard
public-league = 🏆 <b>{ $game }</b> · public leaderboard
public-league-empty = Nobody is listed yet.
public-league-terms = Matches at public tables count if they begin without computers. { $listed ->
    [1] Everyone can see your first name here.
   *[0] Only those who choose to be are listed. Nobody else sees you here.
}
button-list = List me
button-unlist = Take me off the list

public-will-call = 🔔 <b>{ $game }</b>: I’ll call you when people sit down to it, at most once a day and not at night.
public-other-game = You’re at a public table already. To play another game, finish this one or /leave

## On the page

button-public-tables = 👥 Public tables
public-tables = 👥 <b>Public tables</b> · { $game }{"\u000A"}{ $people ->
    [0] Nobody is playing now. Start with computers, and whoever comes will join you.
    [one] { $people } person is playing now.
   *[other] { $people } people are playing now.
}
