## Lessons in practice: one for each topic

lesson = 🎓 <i>{ $text }</i>
button-lessons-off = Turn lessons off
button-lessons-on = 🎓 Turn lessons on
button-lessons = 🎓
toast-lessons-off = No more lessons. The 🎓 button brings them back.
toast-lessons-on = I’ll explain everything from the start.

lesson-worth = { rank-plural } { $points }
lesson-aim = One player leads and the rest follow in turn: that’s a trick. Win tricks with points in them: { $values }. There are { $total } in all{ $half ->
    [0] .
   *[other] , and { $half } wins the deal.
}
lesson-trumps = { $ranks ->
    [none] In this deal { suit-name } are trumps.
   *[other] { $fixed ->
        [1] The trumps never change:
       *[0] In this deal the trumps are
    } { $ranks } and { suit-name }{ $top ->
        [rank-6] , with the six of clubs on top
        [rank-7] , with the seven of clubs on top
       *[other] {""}
    }.
} A trump beats any plain card. Plain suits run { $plain }.
lesson-partner = { $count ->
    [1] Your partner is { $names }.
   *[other] Your partners are { $names }.
} Your tricks count together, so don’t beat your own side without need.
lesson-blind = The first deal is blind: no signals and no swaps. Whoever holds { $opening } leads it. A side that takes no trick in it loses the match.
lesson-opening = Whoever holds { $opening } opens the first deal, and must lead that card.
lesson-house = This table has house rules. { $rules }
lesson-catch = { $catcher } is the highest trump. If it meets the other side’s { $queen } in one trick, the queen is caught: the deal ends, and her side is penalised.
lesson-queen-at-risk = ⚠️ { $when ->
    [lead] Don’t lead { $queen }: an opponent may hold { $catcher } and catch her.
    [later] Careful with { $queen }: an opponent may hold { $catcher } and catch her.
   *[now] Don’t play { $queen }: an opponent’s { $catcher } is on the table, and would catch her.
}
lesson-shown = { $shown } was turned up in the deal, and its suit is trumps.
lesson-bank = The bank is play chips: everyone put in { $stake }, and they’re shared out after the match.
lesson-stock = After each trick everyone draws back up to { $hand } cards. Whoever took it leads.
lesson-face-down = Cards that don’t beat go face down. { $taker_sees ->
    [1] Only whoever takes the trick sees them, and gets their points.
   *[0] Nobody sees them, but their points go with the trick.
}
lesson-claim = Points aren’t shown here, so keep count. Once you have { $target }, claim on your turn. A false claim loses.
lesson-claim-now = You have { $target } already. Claim before an opponent does!
lesson-street = Street rules let you break suit. But if an opponent notices and calls it, you’re penalised. So is anyone who calls wrongly.
lesson-signals = “Signal” sends your partner a signal: what you hold, or what to lead. The computer understands them.
lesson-signal-seen = Your partner has signalled, to say what they hold or what they want from you. The computer never bluffs.
lesson-swapped = Your opponents have swapped: one had a single trump and gave it to the other. So all their trumps are most likely in one hand.
lesson-smear = Your partner is winning the trick. If nobody can beat them, now is the time to throw in an ace or a ten.
lesson-hint = Not sure what to play? Tap “Hint”, and I’ll name a card and say why.

lesson-redeal = Queens are high trumps. A side with none may ask for a redeal, and nobody is penalised.
lesson-swap = One trump won’t win much. You may give it to your partner for a plain card, to gather your trumps in one hand.
lesson-return = Your partner is giving you their only trump. A suit’s lone card is a good one to give back: then you can trump that suit.
lesson-combination = You hold a combination. It may be led out of turn, and so many cards are hard to beat at once.
lesson-cut = The dealer lets a neighbour cut the deck. You may skip it, but if your opponents notice, you’re penalised.

lesson-follow = You must follow the suit led while you have it. You needn’t beat it.
lesson-follow-trumps = A trump was led, so play a trump, whatever suit is printed on it.
lesson-disguised = { $cards } is a trump, not a plain card of its suit. It doesn’t count as following.
lesson-void = You have none of the suit led, so play anything: trump it, or throw a card you don’t need.
lesson-must-trump = You have none of the suit led. In this game you must then trump, and may play anything only with no trumps.
lesson-first-suit = The first trick’s suit is set, whatever is led: plain diamonds, and failing those a trump.
lesson-lead-plain = Just now you may not lead a trump while you hold a plain card.
lesson-any-card = In this game you needn’t follow suit. The highest trump wins, or else the highest card of the suit led.
lesson-lead-several = Lead one card, or several of one suit. The more there are, the harder they are to beat.
lesson-answer-several = Play as many cards, any you like. To take the trick, beat each one with a higher card of its suit or a trump.

lesson-highest = { $cards } took the last trick: it was the highest of the suit led, and nobody trumped.
lesson-trumped = { $cards } took the last trick: it’s a trump, and beats any plain card.
lesson-highest-trump = { $cards } took the last trick as the highest trump. Tap { $drawn ->
    [1] the trump suit
   *[0] “Trumps”
} for their order.
lesson-most-points = A trick goes to the side that put in the most points in trumps and the suit led.
lesson-unbeaten = Nobody beat { $cards }, so the leader kept the trick.
lesson-beat-all = { $cards } took the last trick { $count ->
    [1] by being the last to beat.
   *[other] by beating every card.
}

lesson-record = { $kind ->
    [penalties] Losing a deal earns a penalty: the fewer your points, the heavier. Reach { $target } and you’re a goat.
    [score] You score by winning a deal: the more points in your tricks, the more you score. We play to { $target }.
    [card-points] Points from tricks add up from deal to deal. To win you need { $target }, and more than anyone else.
   *[none] { $sets ->
        [0] One deal decides this game: you need { $target } points in tricks{ $claims ->
            [1] , and to claim them
           *[0] {""}
        }.
       *[other] A deal goes to whoever reaches { $target }{ $claims ->
            [1] {" "}and claims it
           *[0] {""}
        }, and it takes { $sets } deals to win.
    }
}
lesson-spas = Losers who have taken { $least } points or more get only half the penalty.
lesson-eggs = “Eggs” is a draw: the points are level, and nobody is penalised.
lesson-sweep = Taking no trick at all is the worst: it costs more than an ordinary loss.
lesson-wipe = A side that takes every trick { $kind ->
    [penalties] has all its penalties wiped.
   *[score] wipes out the others’ score.
}
lesson-thrown-in = A side with no queens may ask for a redeal.
lesson-bura = A whole hand of trumps is a bura. It wins at once, whatever the points.
lesson-review = “Review” shows every hand, and where the play could have been better.
