menu-kozel = Open a table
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

greeting =
    🐐 Anyone for Kozel? It’s Russian for “goat”, which is what the losers get called. Computers can fill any empty seats.
    Send /kozel to open a table, or read the /rules. To change language, send /language.
private-welcome =
    🐐 I deal the Russian card games Kozel and Bura. Kozel means “goat”, which is what the losers get called.

    To play with friends, add me to a group and send /kozel there.
    New to it? Practise here against the computer, and I’ll explain as we go.
button-add = 👥 Add to a group
button-rules = 📖 Rules
cards-will-come = You have a seat. I’ll send your cards here once the game starts.
unknown-game = I don’t know that game. Here’s what I can deal:
game-choice = <code>/kozel { $id }</code> — <b>{ $name }</b>. { $about }

help =
    🐐 <b>How to play</b>
    1. In a group, send /kozel and tap “Join”, then “Start”. “Computer” fills an empty seat. In a private chat, /kozel seats you with computers.
    2. “My cards” shows your hand in the group, to you alone. “In private” sends it to our private chat.
    3. Tap a card to play it. “Signal” tips off your partner.

    Run out of time and the bot moves for you. 💤 marks a seat it’s playing until the owner is back.

    /rules — the rules, /table — bring the table down
    /leave — give up your seat, /stop — end the game
    /score — leaderboard, /me — your stats, /history — past matches
    /callme — get called for the next game
    /language — change language

    <b>What I keep:</b> your Telegram ID and name, your language, the chat’s title, matches with their cards and moves, and ratings. I don’t keep your messages. /forget erases your name and stats.
