# A table with no group.

button-invite = ✉️ Invite friends
button-share = 📨 Share
button-copy = 📋 Copy
button-new-link = 🔗 Replace the link
button-decline = Not today
button-rejoin = Back to the table
button-meet-again = 🔔 Meet again
button-company-score = 📊 Our standings
button-company = 📊 { $names }
invite-in-private = A table by link, with no group, is opened in our private chat. To play right here, send /kozel
invitation = Whoever opens this link gets a seat:{"\u000A"}{ $link }
invitation-text = Fancy a game of { $game }? Open the link to take a seat.
lobby-inviting = { $missing ->
    [one] { $missing } more player is
   *[other] { $missing } more players are
} needed. Send your friends the link, or tap “Computer”.
lobby-awaiting = Waiting for those marked ⏳. I’ll deal as soon as everyone has joined.
called-again = 🔔 <b>{ $name } wants another game.</b>
seat-gone = You’re no longer at this table.
toast-new-link = Here’s a new link. The old one no longer works.
toast-calling = I’m calling the others.
closed-invite-again = Invite friends to a new table with /invite
company-score-empty = You haven’t finished a match together without computers yet.
me-company = with friends
toast-freed-by-link = The seat is free. To stop them sitting down again, change the link.
friends-cannot-hear = Your friends at the table won’t see that. For a short remark there’s 💬 under your cards, and /help says how to play.
