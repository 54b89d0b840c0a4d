# House rules. A name comes in its quotation marks.

menu-yard = House rules: the way we play
button-house = 🏠 House rules
house-title = 🏠 <b>House rules{ $named ->
    [1] {" "}{ $name }
   *[0] {""}
}</b>{ $locked ->
    [1] {"\u00a0"}🔒
   *[0] {""}
}
house-departed = 🏠 Not by the house rules this time.
house-game = Game: { $game }
house-all-usual = Everything is as usual.
rules-unusual = <i>Unlike the usual game:</i>
house-none = 🏠 <b>There are no house rules yet.</b>{"\u000A"}Write down what you play and how, and every { $group ->
    [1] table, game night and cup in this chat
   *[0] table and game night of your company
} will start from that.
house-who = { $group ->
    [1] A chat admin
   *[0] Whoever gathered the company
} can change them.
house-use = { $group ->
    [1] Tables, game nights and cups
   *[0] Tables and game nights
} go by them. { $locked ->
    [1] They are locked: no table can change the game or its rules.
   *[0] A table can change them for itself.
}
house-rename = To rename them: /yard Name
house-which = Which company’s rules?
house-no-company = House rules belong to a group, where you can send /yard, or to friends who play by a link: /invite
house-not-a-link = That isn’t a link to house rules. The “Share” button under them gives one.
house-drop-question = Delete the house rules? New tables will go by the usual ones.
house-link = With this link anyone can read the rules, try them against the computer and take them over. It can’t change yours, and doesn’t lead to your chat.{"\u000A"}{ $link }
house-offer = Try them against the computer, or take them for { $companies ->
    [0] your group
   *[other] your group or your company
}.
house-take = Play by these rules in { $group ->
    [1] this chat? An admin decides.
   *[0] your company?
}
house-replaces = They will replace the present ones{ $named ->
    [1] , { $name }
   *[0] {""}
}.
button-house-edit = ⚙️ { $exists ->
    [1] Change
   *[0] Write them down
}
button-house-keep = 📌 Keep the rules of { $number ->
    [0] this table
   *[other] table { $number }
}
button-house-share = 🔗 Share
button-house-drop = Delete
button-house-drop-sure = Yes, delete
button-house-done = Done
button-house-to-group = 👥 Take to my group
button-house-take = 🏠 Play by these rules
toast-house-sent = The house rules are at the bottom of the chat. Can’t see them? Send /yard
denied-rules-locked = The house rules are locked, so we play only by them. To see them: /yard
denied-house-not-a-member = These are the rules of a chat that you aren’t in.
denied-house-no-such-rules = This link has no rules. Check that all of it was copied.
denied-house-practice-in-play = You’re in a match against the computer. Finish or end it (/stop), then tap again.
denied-house-admins-only = Only a chat admin can change the house rules.
denied-house-host-only = Only whoever gathered the company can change the house rules.
button-house-lock = 🔒 Lock
button-house-unlock = 🔓 Unlock
house-but = { $title }, but this time: { $changes }.
house-lobby-differs = A table that is being gathered is set up differently. Locking the rules will switch it to them.
house-name-too-long = The name hasn’t changed: it can have up to { $limit } letters.
house-not-a-name = The game and the rules are changed by the buttons. If that is a name, put it in quotes: /yard “{ $name }”
# A regular expression for what people type after the command when they mean no name.
house-orders = (un)?lock|delete|change|edit|reset|share|save|set|options|rules
