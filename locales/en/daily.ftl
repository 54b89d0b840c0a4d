## The deal of the day

menu-daily = Deal of the day
button-daily = 🗓 Deal of the day
home-daily = The same cards for all, and the day’s results
button-daily-results = 🏅 How others did
button-daily-share = 📣 Share
button-reminders-on = 🔔 Remind me every day
button-reminders-off = 🔕 No more reminders
toast-reminders-on = I’ll remind you in the daytime if you haven’t played.
toast-reminders-off = No more reminders.
daily-title = 🗓 <b>Deal of the day</b> · { $date }
daily-about = Everyone gets the same cards and the same three Masters, and one attempt.
daily-nobody = Nobody from this chat has played it today.
daily-verdict = { $how ->
    [better] 🏆 You did better than the Master!
    [same] 🤝 You matched the Master.
    [close] 👍 The same record as the Master’s, with fewer points.
   *[worse] 🐐 The Master would have done better.
}
daily-own = You: { $score }
daily-par = The Master in your seat: { $score }
daily-shared = I made { $own }, and the Master { $par }. How will you do?
daily-terms = 🗓 The same cards for all, one attempt.
daily-place = { $players ->
    [1] Nobody else has played it yet.
   *[other] Your place among all: { $place } of { $players }
}
me-daily = 🗓 Deals of the day played: { $days }, with { $streak } in a row now
daily-streak = 🔥 Days in a row: { $days }
daily-friends = With friends
daily-legend = <i>A plus is a penalty for your opponents, and a minus one for you.</i>
daily-reminder = 🗓 A new deal of the day is on the table.
denied-no-daily-hints = The deal of the day has no hints, so that it is the same for all.
denied-daily-has-no-master = There is no deal of the day here: this bot’s Master is switched off.
denied-daily-not-chosen = I’m still choosing the deal. Try again in a minute.
denied-daily-not-played = Play the deal of the day out first.
denied-daily-already-seen = You have seen today’s deal already. There is a new one tomorrow.
