# Ending a match before its time.

stop-asked = ✋ { $name } asked to end the game. One more player has to agree.
button-stop-agree = End the game
button-play-on = Play on
toast-stop-asked = One more player has to agree.
toast-stopped = Game stopped.

closed-stopped = ⏹ The game was stopped.
closed-expired = ⏹ The table sat idle too long and has closed.
closed-abandoned = ⏹ Everyone has left the table.
closed-replaced = ⏹ A new table has replaced this one.
closed-chat-gone = ⏹ Table closed: I was removed from the chat, or the topic was deleted.
closed-new-table = Open a new table with /kozel.
