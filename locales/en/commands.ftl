menu-kozel = Open a table
menu-invite = Invite friends by a link
menu-cup = Hold a cup
menu-bura = Play Bura
menu-burkozel = Play Burkozel
menu-table = Bring the table to the bottom of the chat
menu-hand = Show my cards
menu-score = Leaderboard
menu-me = My stats
menu-history = Recent matches
menu-callme = Call me for the next game
menu-language = Language · Язык
menu-forget = Erase my data
menu-rules = Rules
menu-help = How to play
menu-leave = Leave the table
menu-stop = End the game
menu-resign = Resign

# In a group every command here is shown as /command@bot.

greeting =
    🐐 Anyone for Kozel? It’s Russian for “goat”, which is what the losers get called. Computers can fill any empty seats.
    Tap “Open a table”. Next time, send /kozel
private-welcome =
    🐐 I deal the Russian card games Kozel and Bura. Kozel means “goat”, which is what the losers get called.

    To play with friends, send them a link with “Invite friends”, or add me to your group. Nobody around? Tap “Play with people”.
    New to it? Practise here against the computer, and I’ll explain as we go.
button-open = 🐐 Open a table
button-add = 👥 Add to a group
button-rules = 📖 Rules
cards-will-come = You have a seat. I’ll send your cards here once the game starts.
unknown-game = I don’t know that game. Pick one of these:
toast-rules-sent = The rules are at the bottom of the chat. Can’t see them? Send me /rules in private.
button-next = Next ▸
button-picture = 🖼 As a picture

button-commands = All commands
help =
    🐐 <b>How to play</b>
    1. Send { $opener } in a group, then tap “Join” and “Start”. “Computer” fills a seat.
    2. Only you see “My cards”. “In private” sends them there.
    3. { $several ->
        [1] To play, pick your cards and tap “Play”.
       *[0] Tap a card to play it.
    }{ $signals ->
        [partner] {" "}“Signal”{ help-from } tips off your partner.
        [open] {" "}“Signal”{ help-from } sends a sign that the whole table sees.
       *[off] {""}
    }
    Out of time? The bot moves (💤).
    <blockquote expandable><b>What I keep</b>
    Your Telegram ID, name and language, the chat’s title, matches with their cards and moves, and ratings, but not your messages. /forget erases your name and stats.</blockquote>
help-from = { $blind ->
    [1] {" "}(from the second deal)
   *[0] {""}
}
commands-in-the-menu = They are in the menu beside the message box.
