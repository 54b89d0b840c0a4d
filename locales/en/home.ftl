## The page's home

menu-button = Play
home-with-people = Straight to a table with whoever is playing
home-practice = With hints, at your own pace
home-invite = Your own table, by link
button-practice-game = 🤖 Pick a game
button-chats = 🏆 Chats and ratings
button-me = 👤 Your stats
button-history = 📜 Matches
button-language-and-data = 🌐 Language and data

## A person's chats

chats-title = 🏆 <b>Your chats and companies</b>
chats-empty = None yet. Invite friends, and after your first match your standings will be here.
unnamed-group = Group
button-league = 🏆 Standings
