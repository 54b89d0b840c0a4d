# A toast holds 200 characters, and the trick is added to each refusal.

toast-trick = On the table: { $plays }
toast-turn = { $you ->
    [1] Your turn.
   *[0] { $name } to play.
}
toast-seated = You’re in.
toast-stood = You’ve left the table.
toast-left = You’ve left, and the bot will play on for you. Change your mind and you can take the seat back.
toast-took-over = The seat is yours. Your hand is in our private chat, or under “My cards”.
toast-side = You’re on { side-of } side now.
toast-shifted = You’ve changed seats.
toast-selected = { $count ->
    [0] Nothing picked.
   *[other] Picked: { $cards }
}
toast-confirm = Confirm with the button under your cards.
toast-freed = The seat is free.
toast-saved = Done.
toast-started = Dealing!
toast-hand-sent = Your cards are at the bottom of the chat, for your eyes only. Not there? Tap “In private”.
toast-came-back = Time ran out, so the bot moved for you. You’re back in now.
toast-resumed = On with the game.
toast-winked = Signal sent 😉
toast-restarted = The bot restarted. Check that your move went through.
toast-redrawn = Refreshed.
toast-stop-asked = One more player has to agree.
toast-stopped = Game stopped.
toast-rematch = You’re in for a rematch. Waiting for the others.
trump-order =
    Trumps, highest first{ $varies ->
        [1] {" "}(if a heart is turned up)
       *[0] {""}
    }:
    { $trumps }

    Plain suits: { $plain }
order-trumps = { $varies ->
    [1] Trumps, highest first (a heart turned up)
   *[0] Trumps, highest first
}
order-plain = Plain suits
order-footnote = Points are shown under each card

## What the rules refuse

refused-deal-over = This deal is over.
refused-deal-not-over = The deal isn’t over yet.
refused-match-over = The match is over.
refused-no-such-seat = There’s no such seat at this table.
refused-not-your-turn = It’s not your turn.
refused-not-in-hand = You don’t have { $card }.
refused-one-card-only = One card at a time.
refused-must-follow = { $suit ->
    [trumps] Trumps were led, so play a trump.
   *[other] Follow suit: you have { suit-name }.
}
refused-must-trump = You have none of the suit, so you must play a trump.
refused-must-lead-plain = You can’t lead a trump while you hold a plain card.
refused-must-lead-suit = You must open the first trick with { $suit ->
    [trumps] a trump.
   *[other] a plain diamond.
}
refused-no-cards = Pick your cards first.
refused-one-suit-only = The cards you lead must be of one suit.
refused-must-match-count = Play exactly { cards-count }.
refused-not-a-combination = That’s not a combination. Lay yours down or tap “Pass”.
refused-nothing-to-call = You can’t call that now.
refused-waiting-for-calls = Play is over. The score is on its way.
refused-must-lead = The blind deal opens with { $card }.
refused-offer-open = Hold on, someone’s still looking at their cards.
refused-answer-offer = Answer the question first. The buttons are under your cards.
refused-not-offered = That’s already been decided.
refused-must-return = Pick a card to give your partner.
refused-must-return-plain = Give back a plain card, not a trump.
refused-signals-off = This table plays without signals.
refused-blind-deal = No signals in the first deal: it’s played blind.
refused-signal-limit = Two signals a trick is the limit.
refused-signal-repeated = You’ve already sent that signal.

## What the table refuses

denied-no-table = That table is gone. Open a new one with /kozel.
denied-stale-button = That button no longer works.
denied-old-deal = That button is from an earlier deal. Your new hand is below, or under “My cards”.
denied-not-seated = You’re not at this table.
denied-not-your-hand = Those aren’t your cards.
denied-already-seated = You already have a seat.
denied-table-full = The table is full.
denied-seats-empty = There are still seats to fill.
denied-too-many-players = Too many players for this game. Someone has to leave, or you can pick another.
denied-teams-need-four-or-six = Teams need four or six players.
denied-halves-need-four = Dealing in two halves needs exactly four players.
denied-same-team = You’re already on that team.
denied-already-so = That’s already done.
denied-started = The game has already started.
denied-not-started = The game hasn’t started yet.
denied-finished = The match is over.
denied-seat-in-use = That seat is taken.
denied-saw-another-hand = You’ve seen another hand in this deal. Wait for the next one.
denied-not-paused = The game isn’t paused.
denied-needs-consent = One more player has to agree.
denied-stop-not-yours = Only the players can end the game, or a chat admin with /stop.
denied-rematch-waiting = You’re already in for a rematch. Waiting for the others.
denied-no-table-here = There’s no game here right now. Open a table with /kozel.
denied-no-table-yours = You’re not in a game right now. Open a table with /kozel.
denied-several-tables = You’re at more than one table. Send that command in the group you mean.
denied-admin-unknown = Telegram didn’t tell me in time whether you’re an admin. Try again.
denied-admins-only = Only an admin can change the chat’s language. The row below sets your own.
denied-anonymous = I can’t tell who you are when you post as a chat. Send me that in private.
denied-groups-only = Send that in the group where you play.
denied-not-your-question = That question was for someone else.
denied-too-many-tables = You can’t be at more than { $limit } tables at once. Finish a game first.
denied-too-fast = Not so fast. Give it a couple of seconds.
denied-not-saved = I couldn’t save that, so nothing has changed. Try again.
denied-broken = Something went wrong. Try again.
