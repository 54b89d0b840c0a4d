# A toast holds 200 characters, and the trick is added to each refusal.

toast-trick = On the table: { $plays }
toast-last-trick = Last trick: { $plays }
toast-your-trick = You took the trick{ $leads ->
    [1] , so lead.
   *[0] .
}
toast-turn = { $you ->
    [1] Your turn.
   *[0] { $name } to play.
}
toast-is-trump = { $card } is a trump.
toast-seated = You’re in.
toast-stood = You’ve left the table.
toast-left = You’ve left, and the bot will play on for you. { $forfeits ->
    [1] Unless you come back, it counts as a loss.
   *[0] Change your mind and you can take the seat back.
}
toast-left-last = You’ve left. Nobody else was playing, so the table has closed.{ $result ->
    [lost] {" "}It counts as your loss.
    [won] {" "}It counts as your win.
   *[none] {""}
}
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
toast-move-made = Got it.
toast-hand-lags = ⏳ Your cards will update by your next turn.
toast-hand-is-old = Your cards haven’t updated yet. If you’re sure, tap again.
toast-hand-is-coming = These cards are out of date. Fresh ones are on their way.
toast-resumed = On with the game.
toast-winked = Signal sent 😉
toast-restarted = The bot restarted. Check that your move went through.
toast-redrawn = Refreshed.
toast-rematch-agreed = Everyone is in: rematch!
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

## What the rules refuse. $set is the trick's suit if the rules chose it, else "none".

refused-deal-over = This deal is over.
refused-deal-not-over = The deal isn’t over yet.
refused-match-over = The match is over.
refused-no-such-seat = There’s no such seat at this table.
refused-not-your-turn = It’s not your turn.
refused-not-in-hand = You don’t have { $card }.
refused-one-card-only = One card at a time.
refused-must-follow = { $suit ->
    [trumps] { $set ->
        [none] Trumps were led
       *[other] The first trick is in trumps
    }, so play a trump.
   *[other] Follow suit: you have { suit-name }.
}
refused-must-trump = { $set ->
    [d] The first trick is in diamonds and you have no plain ones
   *[other] You have none of the suit
}, so you must play a trump.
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
