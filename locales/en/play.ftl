## The table and the hand

deal-name = { $kind ->
    [blind] blind deal
    [blind-of] blind, { $deal }
   *[plain] deal { $deal }
}
trick-title = <i>Trick { $tricks ->
    [0] { $trick }
   *[other] { $trick } of { $tricks }
}:</i>
taken-trick = <i>Last trick:</i>
next-lead = ⏳ { $you ->
    [1] <b>Your lead</b>
   *[0] <b>To lead:</b> { $name }
}
record = { $kind ->
    [score] Score
    [card-points] Total
   *[penalties] Penalties
} { goal }
goal = (to{"\u00a0"}{ $target }{ $bank ->
    [0] {""}
   *[other] , pot{"\u00a0"}{ $bank }
})
points-to-win = { $target } { $sets ->
    [0] to win
   *[other] takes the deal
}
in-force = ⚙️ { $options }
deal-doubled = 🥚 After the eggs, this deal’s penalty is doubled.
sets = { $kind ->
    [none] Wins
   *[other] Sets
} (to { $wanted }): { $sides }
points = Points: { $sides }
last-deal = <i>Last deal. { $outcome }</i>
taken-cards = { $you ->
    [1] you
   *[0] { $name }
} took { $cards }{ $known ->
    [0] { $unseen ->
        [0] {""}
       *[other] {" "}and { $unseen } face down
    }
   *[other] {" "}and, face down, { $yours ->
        [1] your { $discards }
       *[0] { $discards }
    }{ $unseen ->
        [0] {""}
       *[other] {" "}and { $unseen } more
    }
}{ $counted ->
    [1] {" "}({ $points })
   *[0] {""}
}
last-trick = Last trick: { taken-cards }
face-down = <i>{ $what } face down</i>
laid = { $cards } <b>{ combination-name }!</b>
open-mark = 👁
open-hand = { open-mark } { $name }{ $points ->
    [0] {""}
   *[other] {" "}({ $points }-point head start)
}: { $cards }
own-open-hand = { open-mark } Everyone can see your cards{ $points ->
    [0] .
   *[other] , so you get a { $points }-point head start.
}
trick-sums = Won on points in the suit and trumps: { $sides }
trump-ranks-and-suit = Trumps: { $ranks } and <b>{ suit-name }</b> { suit-sign }
trump-suit = Trumps: <b>{ suit-name }</b> { suit-sign }
shown = { $card } { $place ->
    [inside-stock] in the stock
   *[under-stock] under the stock
}
shown-earlier = { $card } was shown
shown-to = { $you ->
    [1] you
   *[0] { $name }
} got the turn-up, { $card }
stock = { $count ->
    [0] stock empty
   *[other] stock { $count }
}
half = { $half ->
    [1] first half
   *[2] second half
}
no-trump-leads = { side-they } can’t lead trumps while they hold plain cards.
no-trump-leads-at-all = No leading trumps while you hold a plain card.
first-trick = { $suit ->
    [trumps] In this deal the first trick is played in trumps.
   *[other] The first trick is played { in-suit }; whoever has no plain one must trump.
}
last-card-swapped = 🔁 { side-they } swapped their last cards, as they can’t lead a trump.
side-swapped = 🔁 { side-they } swapped cards.
taking-trick = winning
took-trick = <b>{ $counted ->
    [1] took { $points }
   *[0] took it
}</b>
to-lead = ⏳ <b>to lead</b>
to-follow = ⏳ <b>to play</b>
absent-mark = 💤
offer-open = 👀 Looking over the cards…
shuffling = 🃏 Shuffling…
waiting-for-calls = 👀 Five seconds to speak up: did everyone follow suit?
where-cards-are = Tap “My cards”: only you will see them. Or tap “In private” and I’ll send them to you.

paused-quiet = ⏸ Nobody’s playing, so the game is paused. Any player can resume it.
paused-muted = ⏸ Game paused: I’ve been muted in the table’s chat, or its topic is closed. Tap “Resume” once that’s fixed, or now to play on in private.

button-hand = 🃏 My cards
button-private = In private
button-more = ⋯
button-trumps = Trumps
button-leave = Leave
button-stop = End game
button-resume = ▶️ Resume
button-replace = New table
replace-sure = Open a new table? This match cannot be finished then.
button-take = Take over from { $player }

## The hand

hand-record = { $kind ->
    [score] score
    [card-points] total
   *[penalties] penalties
} <b>{ $score }</b> { goal }
hand-points = points{"\u00a0"}{ $score }
prompt-wait = { $count ->
    [0] You have no trumps.
    [1] The only trump you hold is { $trumps }
   *[other] Trumps you hold: { $trumps }
}
prompt-lead = <b>Your lead.</b> { $free ->
    [1] Play any card.
   *[0] You can only lead { $cards }
}
prompt-lead-plain = <b>Your lead.</b> Trumps aren’t allowed. You can lead { $cards }
in-suit = in { suit-name }
# $set: the rules chose the suit, so the card that was led may be of another.
led-suit = <b>Your { $leads ->
    [1] lead
   *[0] turn
}.</b> { $set ->
    [1] This trick is { in-suit }
   *[0] { $suit ->
        [s] Spades
        [h] Hearts
        [d] Diamonds
        [c] Clubs
       *[trumps] Trumps
    } were led
}
prompt-follow = { led-suit }. { $free ->
    [1] { $void ->
        [1] You have none, so play any card.
       *[0] Play any card.
    }
   *[0] You can play { $cards }
}
prompt-trump = { led-suit }. { suit-lacked }, so you must trump: { $cards }
prompt-follow-or-cheat = { led-suit }. Follow with { $cards }, or play another card and risk a penalty of { $penalty }.
prompt-lead-several = <b>Your lead.</b> Pick one or more cards of the same suit and tap “Play”.
prompt-own-combination = You hold { combination-name }, so you may also lead { $cards }
prompt-answer = <b>Your turn.</b> Beat { $cards } or discard{ $closed ->
    [1] {" "}face down
   *[0] {""}
}: pick { cards-count } and tap “Play”.
prompt-combination = <b>You have { $combination ->
    [bura] a bura (all trumps)
    [four-ends] four ends
    [molodka] a molodka (all of one suit)
    [moscow] a Moscow (three aces)
   *[other] { combination-name }
}: { $cards }</b>{"\u000A"}Lay the cards down to take the lead.
prompt-cut = <b>Your deal.</b> Offer the cut? If you skip it and get caught, it costs you { $penalty }.
prompt-last-claim = This is the last trick: there’s no claiming after it.
prompt-claim = <b>Sure you have { $target }?</b> With any less, you lose{ $sets ->
    [0] .
   *[other] {" "}this deal.
}
prompt-call-cut = <b>Sure the cut was skipped?</b> If you’re wrong, it costs you { $penalty }.
prompt-call-revoke = <b>Sure an opponent could have followed suit and didn’t?</b> If you’re wrong, it costs you { $penalty }.
cut-offered = ✂️ You cut the deck.
cut-skipped = ✂️ You weren’t offered the cut!
prompt-redeal = <b>Neither you nor your partner has a queen.</b> Redeal? There’s no penalty.
prompt-swap = <b>{ $trump } is your only trump.</b> Swap it for one of your partner’s cards?
prompt-return = <b>Your partner is giving you their only trump, { $trump }.</b> Pick a card to give back: { $cards }
prompt-missed = ⏰ <b>{ $misses ->
    [1] Time ran out, so the bot moved for you.
   *[other] The bot is playing for you.
}</b> Tap any button to get back in.
swap-pending = You’re giving away { $card }. Your partner is picking a card in return.
swap-done = You swapped { $gone } for { $came }
group-is-slow = 🐢 Cards are slow to update in this group. It’s quicker in private.

hand-opening = 🃏 Getting your cards…
hand-went-private = 📩 Your cards are now in our private chat.
hand-went-to-group = 🃏 Your cards are now in the group.
hand-left = You’ve left the table.

button-redeal = Redeal
button-give = Swap my trump
button-pass = Pass
button-play = Play
button-lay = Lay down { combination-name }
button-offer-cut = Offer the cut
button-skip-cut = Skip the cut
button-claim = 🏁 I have { $target }
button-claim-sure = Yes, count them!
button-call-cut = ✋ No cut!
button-call-cut-sure = Yes, call it!
button-call-revoke = ✋ Didn’t follow!
button-call-revoke-sure = Yes, check!
button-cancel = Cancel
button-wink = 😉 Signal
# Who will see a signal. $readers counts its sender too.
signal-audience = 😉 Seen by { $readers ->
    [all] the whole table
    [2] your partner only
   *[other] your team only
}
button-redraw = 🔄
button-back = Bring them back here

nudge = ⏳ { $name }, it’s your turn!
nudge-offer = ⏳ One of you has a decision to make. Check your cards.
nudge-private = ⏳ The table’s waiting. It’s your turn!

## Signals: the button, then what the partner reads

signal-line = 😉 { $name }: { $says }
signal-suit = { $suit ->
    [trumps] trumps
   *[other] { suit-sign }
}

button-signal-more = 🚚 Got more
signal-more = 🚚 { $suit ->
    [unknown] I have more of the suit led
   *[other] I have more { signal-suit }
}
button-signal-no-more = 🚫 Out of suit
signal-no-more = 🚫 { $suit ->
    [unknown] I’m out of the suit led
   *[other] I’m out of { signal-suit }
}
button-signal-top-trump = 👑 Top one
signal-top-trump = 👑 I have the top trump
button-signal-queen = 👸 Queen ♣️
signal-queen = 👸 I have the queen of clubs
button-signal-strong = 💪 Strong trumps
signal-strong = 💪 I’m strong in trumps
button-signal-weak = 🪫 Weak trumps
signal-weak = 🪫 I’m weak in trumps
button-signal-my-trick = 🧈 Mine, pile on
signal-my-trick = 🧈 this one’s mine, pile on the points
button-signal-lead = { $trumps ->
    [1] Trumps
   *[0] { $sign } Lead
}
button-signal-lead-spades = ♠️ Lead spades
signal-lead-spades = ♠️ lead spades
button-signal-lead-hearts = ♥️ Lead hearts
signal-lead-hearts = ♥️ lead hearts
button-signal-lead-diamonds = ♦️ Lead diamonds
signal-lead-diamonds = ♦️ lead diamonds
button-signal-lead-trumps = ♣️ Lead trumps
signal-lead-trumps = ♣️ lead trumps
button-signal-lead-clubs = ♣️ Lead clubs
signal-lead-clubs = ♣️ lead clubs
last-trick-plays-itself = The last trick plays itself.
