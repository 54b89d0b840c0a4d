# Ending a match before its time.

or = or
stop-asked = ✋ { $name } asked to end the game. One more player has to agree.
stop-asked-rated = ✋ { $name } asked to end the game{ $void ->
    [1] {" "}without a result
   *[0] . Some who began it have gone, so it will still count
}. Waiting for: { $awaited }.
resign-asked = 🏳️ { $you ->
    [1] You want
   *[0] { $name } wants
} to resign, which counts as a loss. Waiting for: { $awaited }.
which-admin = You’re posting as the chat, and one of its admins is playing. Tap the button so I can tell who you are.
button-stop-agree = End the game
button-resign-agree = 🏳️ We resign
button-admin-stop = I’m an admin: end the game
button-play-on = Play on
toast-stop-asked = The others have to agree. I’m asking them.
toast-stopped = Game stopped.
stopped-after-the-end = That game was already over. The table is now closed.
toast-resigned = You’ve resigned.

resigned-title = <b>{ $game }</b> · match over
resigned = 🏳️ { $team } resigned.

paused-rated = If it isn’t finished, it will be rated as it stands.
closed-stopped = ⏹ The game was stopped.
closed-expired = ⏹ The table sat idle too long and has closed.
closed-abandoned = ⏹ The match was left unfinished.
closed-replaced = ⏹ A new table has replaced this one.
closed-chat-gone = ⏹ Table closed: I was removed from the chat, or the topic was deleted.
forfeited = 🚪 { $teams } forfeited the match. Play on, or end it with /stop
not-rated = The match isn’t rated.
ruled-walked-out = The match counts: whoever walked out has lost.
ruled-as-it-stands = The match counts as it stood.
closed-new-table = Open a new table with /kozel
