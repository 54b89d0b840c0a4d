## Everyone with everyone

rounds-title = 🔄 <b>Everyone with everyone</b> · { $game }
rounds-sheet = Everyone with everyone · { $game }
rounds-stage = Round { $round } of { $rounds }
rounds-table = Table { $number }: { $sides }
rounds-resting = ☕ Resting: { $names }
rounds-you-rest = ☕ You rest in round { $round }, which counts as a draw. I’ll call you to the next.
rounds-break-title = A break
rounds-break = Hardly anyone is at the tables. I’ll go on once two of you tap “Join”, or give the results in { $minutes } minutes.
rounds-coming = ✋ From the next round: { $names }
rounds-how = { $deals ->
    [0] A round is one match.
   *[other] A round is { $deals } deals.
} { $pairs ->
    [1] You get a new partner each time.
   *[0] Your rivals change.
} Beating a rival gives 2 points and a draw 1. A rest counts as a draw.
rounds-won = 🏆 { $count ->
    [1] Winner
   *[other] Winners
} of the night: { $names }!
rounds-tie-break = <i>Ties go to the better margin in card points.</i>
rounds-no-result = ⏹ There are no results: no round was finished.
round-table = Round { $round }, table { $number }
round-call = A new round: tap “Join”. You have { $time }, and then the bot plays for you.
round-is-over = The points are in the night’s standings. If there’s another round, I’ll call you.
round-level = 🤝 That was the round’s last deal: a draw.
round-unplayed = ⏹ Nobody sat down at this table.
ruled-at-round-end = That was the round’s last deal, so the better score wins.
paused-in-round = The others are waiting: in a minute I’ll score this round as it stands.
button-last-round = 🏁 Finish after this round
button-end-now = 🏁 Give the results
stop-asked-in-round = ✋ { $name } proposes to end this round at the present score. It takes the consent of { $awaited }.
button-more-rounds = ▶️ Play all the rounds
toast-joined-the-rounds = You’re in from the next round. I’ll call you.
toast-left-the-rounds = You’ve left, and the bot will play on for you. To come back, tap “Join” under the standings.
toast-last-round = This is the last round.
toast-more-rounds = We’ll play all the rounds.
withdrawn-from-round-robin = You’ve left, and you keep your points. To come back, tap “Join” under the standings.
which-round-robin = The rounds
round-robin-cancel-question = End the rounds? Matches that have begun are played out, but won’t count in the standings.
button-cancel-round-robin = End the whole night
toast-round-robin-cancelled = Here come the results.
denied-rounds-full = There’s no room: at most { $limit } people can play.
denied-rounds-ending = This is the last round. Open a table of your own with /kozel.
denied-rounds-not-yours = That’s up to whoever planned the night, or a chat admin.
denied-already-in-rounds = You’re in already. I’ll call you when your round begins.
rounds-points = <i>Points so far:</i>
