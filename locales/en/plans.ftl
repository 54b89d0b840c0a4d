## Setting an evening

menu-evening = Plan a game night
day-format-long = EEEE d MMMM
day-format-short = EE d MMM
evening-which-day = 🗓 <b>When shall we meet?</b>
evening-which-hour = 🗓 <b>At what time?</b> { $day } ({ $zone })
evening-or-type = You can also type it: /evening tomorrow at 8 pm
evening-zone = <i>Time zone: { $zone }. Change it with /timezone</i>
evening-not-understood = I couldn’t make out the time.
evening-unread = I didn’t understand “{ $words }”.
evening-new-company = <i>This night is for a new circle of friends, and I’ll give you a link for them. A group’s night is planned in the group. Time zone: { $zone }.</i>
evening-which-time = 🗓 Which do you mean?
evening-offer = 🗓 Plan a game night? I’ll sign people up, remind them and call them on time.
evening-which-company = 🗓 Who is it for?
evening-move-or-add = { $count ->
    [1] There’s a game night planned already.
   *[other] There are game nights planned already.
} Is <b>{ $when }</b> instead of it, or another one?
evening-is-set = 🗓 The game night is planned.
evening-settled = 🗓 Moved to { $when }. I’ll tell those who are coming.
button-day = { $later ->
    [0] Today
    [1] Tomorrow
   *[other] { $day }
}
button-other-day = ◀ Another day
button-table-now = 🐐 Open a table now
button-new-company = ✉️ New friends
button-move-that = Instead of { $when }
button-another-evening = Plan another one

## Its message

evening-heading = 🗓 <b>Game night</b> · { $game }
evening-now = 🔔 <b>{ $begun ->
    [1] Game night has begun
   *[0] Time to play
}</b> · { $game }
evening-when = <b>{ $when }</b> ({ $zone })
evening-your-time = Your time: { $time }
evening-weekly = { $weekday ->
    [0] Mondays
    [1] Tuesdays
    [2] Wednesdays
    [3] Thursdays
    [4] Fridays
    [5] Saturdays
   *[6] Sundays
} at { $time }
evening-coming = ✅ Coming ({ $count }): { $names }
evening-declined = Can’t come: { $names }
evening-present = ✅ Here: { $names }
evening-awaited = ⏳ Expected: { $names }
evening-how = If you’re coming, I’ll remind you 15 minutes before and call you to the table. Computers fill any empty seats.
evening-sit-down = Tap “Join”. I’ll deal in a couple of minutes, and we won’t wait for anyone.
evening-you-are-here = You have your seat. I’m about to deal.
evening-latecomers = Late? Tap “Join”, and I’ll find you a seat.
evening-link = Send your friends this link, so that they can sign up:{"\u000A"}{ $link }
button-come = I’m coming
button-cannot = I can’t come
button-change = ⚙️ Change
toast-coming = You’re on the list.
toast-declined = Noted, we won’t expect you.
toast-arrived = You have your seat. I’m about to deal.
format-free = Free tables
format-free-line = Free tables: I’ll seat everyone, and you play as usual.
format-cup = A cup
format-cup-line = A knockout cup. If too few come, I’ll just seat them at tables.
format-round-robin = Everyone with everyone
format-round-robin-line = Everyone with everyone: short matches, new seats each round, and a score of your own.

## Notices

evening-notice-asked = We’re getting together. Are you coming?
evening-notice-moved = ⚠️ The game night has been moved.
evening-notice-rezoned = ⚠️ The time zone has changed. The hour is the same, but in the new zone, so check it against your clock.
evening-notice-reminded = ⏰ We start soon.
evening-notice-called = 🔔 Time to play: tap “Join”.
evening-notice-cancelled = ⏹ The game night is off.
evening-ended-over = 🗓 This game night is over: { $when }.
evening-ended-nobody = 🗓 Nobody came: { $when }.
evening-ended-missed = 🗓 This game night didn’t happen: { $when }. I was out of reach, sorry.
evening-ended-skipped = ⏹ This game night is off: { $when }.
evening-ended-cancelled = ⏹ This game night is off: { $when }. Plan another with /evening
evening-ended-stopped = ⏹ Nobody has come for three weeks, so I’ll stop asking. Start again with /evening
evening-goes-on = 🔁 { $weekly }, as before.

## Its organiser's menu

evening-menu = ⚙️ <b>Game night</b>: { $when }
evening-cancel-question = Call it off? I’ll tell those who are coming.
button-format = Format: { $format }
button-move = 🕗 Move it
button-weekly = 🔁 Every week: { $on ->
    [1] yes
   *[0] no
}
button-cancel-evening = Call it off
button-skip-week = This week only
button-call-off = { $weekly ->
    [1] Call it off for good
   *[0] Yes, call it off
}
button-back-to-menu = ◀ Back
toast-menu-sent = The menu is at the end of the chat, and only you see it.
toast-evening-cancelled = The game night is off.

denied-evening-gone = That game night is over or called off. Plan another with /evening.
denied-evening-begun = The game night has begun. To play, tap “Join”.
denied-evening-not-begun = It’s too early: the game night has been moved.
denied-evening-full = The list already has { $limit } people, which is all it can hold.
denied-evening-not-yours = Only whoever planned it, or a chat admin, can change a game night.
denied-too-many-evenings = Too many game nights are planned: the limit is { $limit }. Call one off with /evening.
denied-time-passed = That time has passed, or there is no such day.
denied-time-too-far = I plan no further ahead than { $limit } days.
denied-already-coming = You’re on the list already.
denied-already-here = You have your seat already. I’m about to deal.
denied-finish-your-match = You’re playing at another table. Finish there, and then join.

## /timezone

menu-timezone = Time zone
zone-is = 🕗 Time zone: <b>{ $zone }</b>, where it is { $time }. Game nights, months and the night’s pause go by it.
zone-how = Pick another, or type your city: /timezone London. An offset works too: /timezone UTC+5
zone-unknown = I don’t know that zone. Try the nearest large city.
zone-which = For which friends?
zone-no-company = A time zone belongs to a group, or to friends who play together. Invite some with /invite
denied-zone-admins-only = An admin chooses the chat’s time zone.
button-open-evening = 🗓 Sign up
