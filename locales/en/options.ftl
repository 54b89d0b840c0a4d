# Each option has a button, and a line that says what the chosen value does.

option-spas = Heavy loss: under { $value }
option-spas-line = Take under { $value } points and the penalty is 4, not 2.

option-eggs_double = Eggs: { $value ->
    [on] double the next penalty
   *[off] no doubling
}
option-eggs_double-line = { $value ->
    [on] After “eggs” (a 60 : 60 tie), the next penalty is doubled.
   *[off] “Eggs” (a 60 : 60 tie) don’t affect penalties.
}

option-signals = Signals: { $value ->
    [open] seen by all
    [off] off
   *[partner] partner only
}
option-signals-line = { $value ->
    [open] The whole table sees signals.
    [off] No signals.
   *[partner] Only your own side sees your signals.
}

option-street = Cheating: { $value ->
    [on] allowed
   *[off] off
}
option-street-line = { $value ->
    [on] Street rules: you can skip the cut or fail to follow suit. Get caught and it costs you 4.
   *[off] Strict rules: the bot won’t let anyone cheat.
}

option-teams = Teams: { $value ->
    [on] on
   *[off] off
}
option-teams-line = { $value ->
    [on] Partners play as a team and pool their tricks.
   *[off] Everyone plays alone.
}

option-weak_hand = Redeal: { $value } points or fewer
option-weak_hand-line = A hand worth { $value } points or fewer means a redeal.

option-trick = Tricks go to: { $value ->
    [points] most points
   *[best-card] highest card
}
option-trick-line = { $value ->
    [points] A trick goes to the side that put in the most points in trumps and the suit led.
   *[best-card] The highest card wins the trick.
}

option-trump_leads = Trump leads: { $value ->
    [banned] banned
   *[allowed] allowed
}
option-trump_leads-line = { $value ->
    [banned] No leading trumps while you hold a plain card.
   *[allowed] You may lead trumps.
}

option-sweep_wipes = Clean sweep: { $value ->
    [on] +5 and a wipeout
   *[off] just +5
}
option-sweep_wipes-line = { $value ->
    [on] Taking every trick wipes out your opponents’ score.
   *[off] Taking every trick leaves your opponents’ score alone.
}

option-target = Set: to { $value }
option-target-line = A set is played to { $value }.

option-sets = Match: { $value ->
    [2] first to two sets
   *[1] one set
}
option-sets-line = { $value ->
    [2] It takes two sets to win, so get comfortable.
   *[1] One set decides the match.
}

option-small_cards = Nines and eights: { $value ->
    [on] 5 and 4
   *[off] no points
}
option-small_cards-line = { $value ->
    [on] A nine is worth 5 points and an eight 4.
   *[off] Nines and eights are worth nothing.
}

option-dealing = Dealing: { $value ->
    [halves] in two halves
   *[stock] with a stock
}
option-dealing-line = { $value ->
    [halves] The deck is dealt in two halves, and points don’t carry over. Four players only.
   *[stock] You draw from the stock, and points carry over from deal to deal.
}

option-limit = Limit: { $value }
option-limit-line = Reach { $value } in penalties and you’re the goat.

option-swept = No tricks: costs { $value }
option-swept-line = Taking no tricks costs { $value }.

option-graded = A lost deal costs: { $value ->
    [on] 2, 4 or 6
   *[off] 2
}
option-graded-line = { $value ->
    [on] Losing a deal costs 2, or 4 with under 30 points, or 6 with no tricks.
   *[off] Losing a deal costs 2, however few points you took.
}

option-wins = Match: { $value ->
    [1] one deal
   *[other] first to { $value } wins
}
option-wins-line = { $value ->
    [1] One deal decides the match.
   *[other] The first to win { $value } deals takes the match.
}

option-four_ends = Four ends: { $value ->
    [off] off
   *[on] on
}
option-four_ends-line = { $value ->
    [off] Four aces or four tens are not a combination.
   *[on] Four aces or four tens make a combination, “four ends”.
}

option-closed = Discards: { $value ->
    [on] face down
   *[off] face up
}
option-closed-line = { $value ->
    [on] Discards go face down.
   *[off] Everyone sees the discards.
}

option-open_hands = Open hands: { $value ->
    [all] everyone
    [first] first player
   *[off] none
}
option-open_hands-line = { $value ->
    [all] Everyone plays with their cards face up.
    [first] The first seat (👁) plays face up, in return for a 5-point head start.
   *[off] You see only your own cards.
}

tempo-name = { $value ->
    [fast] 30 seconds
    [hour] an hour
    [day] 24 hours
   *[normal] 2 minutes
}
option-tempo = Turn: { tempo-name }
option-tempo-line = You get { tempo-name } a move, then the bot plays for you.{ $value ->
    [hour] {" "}{ night-line }
    [day] {" "}{ night-line }
   *[other] {""}
}
night-line = Clocks stop at night, from 23:00 to 08:00.

option-trumps = Trumps: { $value ->
    [changing] changing
   *[clubs] clubs
}
option-trumps-line = { $value ->
    [changing] From the second deal on, a card turned up in the deal sets trumps.
   *[clubs] Clubs are always the trump suit.
}

option-catch = The catch: { $value ->
    [off] off
   *[on] on
}
option-catch-line = { $value ->
    [off] The queen can’t be caught.
   *[on] A caught queen costs 4.
}

option-blind = First deal: { $value ->
    [off] like any other
   *[on] blind
}
option-blind-line = { $value ->
    [off] There is no blind deal: the first is like any other.
   *[on] The first deal has no signals or swaps, and taking no trick in it loses.
}

option-swap = Lone trump: { $value ->
    [off] stays
   *[on] may be swapped
}
option-swap-line = { $value ->
    [off] A lone trump stays in its hand.
   *[on] A lone trump may be given to the partner.
}

option-queenless = No queens: { $value ->
    [off] play on
    [either] redeal, either decides
   *[first] redeal
}
option-queenless-line = { $value ->
    [off] A pair with no queens plays the deal anyway.
    [either] Either player of a pair with no queens may ask for a redeal.
   *[first] A pair with no queens may ask for a redeal; whoever plays first decides.
}

option-wipe = Every trick: { $value ->
    [off] wipes nothing
   *[on] wipes penalties
}
option-wipe-line = { $value ->
    [off] Taking every trick leaves your penalties as they are.
   *[on] Take every trick and your own penalties are wiped.
}

option-trump_ban = Trump leads: { $value ->
    [off] always allowed
    [opening] not the first
   *[deal] banned for one pair
}
option-trump_ban-line = { $value ->
    [off] Trumps may be led at any time.
    [opening] Only a deal’s first lead must be plain.
   *[deal] The pair that opened the last deal can’t lead trumps in this one.
}

option-jack_order = Top jack: { $value ->
    [spades] spades
    [trump] trump suit
   *[clubs] clubs
}
option-jack_order-line = { $value ->
    [spades] The jack of spades is highest, then ♣️ ♥️ ♦️.
    [trump] The jack of the trump suit is highest, then ♣️ ♠️ ♥️ ♦️.
   *[clubs] The jack of clubs is highest, then ♠️ ♥️ ♦️.
}

option-even = At 60 : 60: { $value ->
    [both] both score 2
   *[nothing] nobody scores
}
option-even-line = { $value ->
    [both] At 60 : 60 each pair scores 2.
   *[nothing] At 60 : 60 the score stays as it is.
}

fold-dealing = Dealing
fold-play = Play
fold-scoring = Scoring
