# A table with no group.

button-invite = ✉️ Invite friends
button-share = 📨 Share
button-copy = 📋 Copy
button-new-link = 🔗 Replace the link
button-decline = Not today
button-rejoin = Back to the table
button-meet-again = 🔔 Meet again
button-company-score = 📊 Our standings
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
company-score-empty = You haven’t finished a match together yet.
me-company = with friends
toast-freed-by-link = The seat is free. To stop them sitting down again, change the link.
friends-cannot-hear = The others at the table won’t see this. For a short remark there’s 💬 under your cards, and /help explains how to play.

unnamed-company = Friends
lobby-old-companies = Or call those you’ve played with, and keep your shared score:
menu-name = Name your circle of friends
name-hint = Give yourselves a name with /name
name-how = Type the name after the command: /name The Goats
name-no-company = A name is for friends who play by a link. Invite them in your private chat with me: /invite
name-which = Which friends shall be { $name }?
name-given = This circle of friends is now called { $name }.

# A break, at any table with no group.

button-break = ☕ Back in a minute
on-a-break = ☕ { $names }: “Back in a minute”
toast-break = Your clock is held for a minute. { $left ->
    [0] That was your last break in this match.
    [1] You have one more in this match.
   *[other] You have { $left } more in this match.
}
denied-on-a-break = Your clock is held already.
denied-breaks-used-up = You can take at most { $limit } breaks in a match.
