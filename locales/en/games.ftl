# Each game has a name, a tag for the list of games, perhaps other names that people type, a line
# for the lobby, and its rules. The rules get
# the table's options by name, $partners (1 or 0), $pritsep (1 if its signals include it), and
# $blind (on or off).

usual-points = <b>Points:</b> ace 11, ten 10, king 4, queen 3, jack 2.
our-rulings = <b>Fine points and house rules</b>
winks-ruling = { $signals ->
    [off] This table plays without signals.
    [open] { winks-when } The whole table sees signals, opponents too.{ winks-pritsep }
   *[partner] { winks-when } Only your own side sees your signals.{ winks-pritsep }
}
winks-when = { $blind ->
    [off] You may signal in any deal
   *[on] From the second deal on you may signal
}, twice a trick. Bluffing is allowed.
winks-pritsep = { $pritsep ->
    [1] {" "}The traditional one, 🚚, means “I have more of the suit led”.
   *[0] {""}
}
best-card-takes = The highest trump wins, or else the highest card of the suit led.
left-opens = The player on the dealer’s left leads first, then whoever took the trick.
dealer-opens = The dealer leads first, then whoever took the trick.
short-deck-ruling = If the deck won’t divide evenly, cards of the lowest rank come out: ♦️ first, then ♥️, then ♠️.

game-kozel24 = Kozel
game-kozel24-tag = the classic
game-kozel24-also = Six-card Kozel
game-kozel24-line = 24 cards, two pairs; the six of clubs { $catch ->
    [off] is the top trump
   *[on] hunts the queen
}.
rules-kozel24 =
    🐐 <b>Kozel</b> (“goat”): 24 cards, two against two.

    <b>Trumps</b>, from the top: 6♣️ (the <i>shokha</i>), queens ♣️♠️♥️♦️, jacks ♣️♠️♥️♦️, A♣️ 10♣️ K♣️. Plain suits run A 10 K 6.{ kozel-trumps }
    { kozel-rules }
kozel-trumps = { $trumps ->
    [changing] {" "}That holds in the first deal.{"\u000A"}<b>After it, trumps change:</b> the first card dealt to the leader, not counting queens, jacks and the top trump, is turned up and sets the suit (clubs, if there is none). The top trump, the queens and the jacks are always trumps. If the suit is not clubs, the other clubs are plain.
   *[clubs] {""}
}
kozel-catch = { $catch ->
    [off] The queen of clubs can’t be caught.
   *[on] Catch the other pair’s Q♣️ in a trick with the top trump: they get 4, and the deal ends.
}
kozel-rules =
    <b>Follow suit</b>, counting trumps as a suit of their own. If you can’t, play anything. { best-card-takes } { left-opens }{ $trump_leads ->
        [banned] {" "}No leading trumps while you hold a plain card.
       *[allowed] {""}
    }
    { usual-points }

    <b>Penalties:</b> the pair with fewer points gets 2, or 4 if they took under { $spas }. { kozel-catch } { $wipe ->
        [off] Taking every trick wipes nothing.
       *[on] Take every trick and your own penalties are wiped.
    } The first pair to { $limit } loses: they’re the goats.

    { $blind ->
        [off] <b>In the first deal</b> whoever holds A♦️ must open with it. Otherwise it is like any other.
       *[on] <b>The first deal is blind:</b> whoever holds A♦️ must open with it, and there are no signals, swaps or redeals. Take no tricks in it and you get all { $limit } at once.
    }{ $street ->
        [on] {"\u000A\u000A"}<b>Street rules:</b> the dealer may skip the cut, and anyone may revoke (not follow suit when able). An opponent’s call ends the deal: 4 against the cheats if it’s right, 4 against the callers if it’s wrong.{ $eggs_double ->
            [on] {" "}After eggs that’s 8.
           *[off] {""}
        } Call a skipped cut before the first card, and a revoke no later than five seconds after the last. Only the first call counts. The first deal is always cut.
       *[off] {""}
    }
    <blockquote expandable>{ our-rulings }
    • { $queenless ->
        [off] There is no redeal for a pair with no queens.
        [either] A pair with no queens may ask for a redeal. Whichever of them plays first is asked, and then the partner.
       *[first] A pair with no queens may ask for a redeal. Whichever of them plays first decides.
    }
    • { $swap ->
        [off] A lone trump can’t be swapped.
       *[on] If you hold just one trump, you may swap it with your partner, who can’t refuse but picks which plain card you get. One swap per pair. I ask in secret, going round from the leader.{ $blind ->
            [off] {" "}In the first deal the lead goes with A♦️.
           *[on] {""}
        }
    }
    • A 60 : 60 tie is called “eggs”: { $eggs_double ->
        [on] the next penalty is doubled.
       *[off] nobody gets a penalty.
    }
    • { $blind ->
        [off] Taking
       *[on] After the blind deal, taking
    } no tricks costs { $swept }.
    • { winks-ruling }
    • Goats may come with tails (over { $limit }), with eggs (after a tie), and { $blind ->
        [off] left dry (the winners are on 0)
       *[on] either left dry (the winners are on 0) or struck blind (no tricks in the blind deal)
    }.</blockquote>

game-kozel8 = Eight-card Kozel
game-kozel8-tag = no stock
game-kozel8-also = Eight-card Kozel
game-kozel8-line = 32 cards, two pairs; eight in hand, and the seven of clubs { $catch ->
    [off] is the top trump
   *[on] hunts the queen
}.
rules-kozel8 =
    🐐 <b>Eight-card Kozel</b>: 32 cards, all dealt, two against two.

    <b>Trumps</b>, from the top: 7♣️ (the <i>shamok</i>), queens ♣️♠️♥️♦️, jacks ♣️♠️♥️♦️, A♣️ 10♣️ K♣️ 9♣️ 8♣️. Plain suits run A 10 K 9 8 7.{ kozel-trumps }
    { kozel-rules }

game-kozel32 = Draw Kozel
game-kozel32-tag = with a stock
game-kozel32-line = 32 cards, two pairs; four in hand, and the seven of clubs on top.
rules-kozel32 =
    🐐 <b>Draw Kozel</b>: 32 cards, two against two. You hold four, and draw from the stock after each trick.

    <b>Trumps</b>, from the top: 7♣️ (the <i>shamok</i>), queens ♣️♠️♥️♦️, jacks ♣️♠️♥️♦️, A♣️ 10♣️ K♣️ 9♣️ 8♣️. Plain suits run A 10 K 9 8 7.
    <b>Follow suit</b>, counting trumps as a suit of their own. If you can’t, play anything. { best-card-takes } { $trump_ban ->
        [off] { dealer-opens }
       *[other] The dealer leads first, with a plain card if possible, then whoever took the trick.
    }
    { usual-points }

    <b>Penalties:</b> a pair with under 60 points gets 2{ $graded ->
        [on] , or 4 with under 30, or 6 with no tricks.
       *[off] .
    } At 60 : 60 nobody gets any{ $eggs_double ->
        [on] , but the next penalty is doubled.
       *[off] .
    } { kozel-catch } The first pair to { $limit } loses: they’re the goats.
    <blockquote expandable>{ our-rulings }
    • { $trump_ban ->
        [off] Trumps may be led at any time.
        [opening] After a deal’s first lead, trumps may be led.
       *[deal] The pair that opened the previous deal can’t lead a trump at any point in this one, unless the leader has nothing else.{"\u000A"}• If one of them has only a trump to lead to the last trick and the partner’s card is plain, I swap the two.
    }
    • { winks-ruling }</blockquote>

turnup-tricks =
    <b>Follow suit</b> if you can, or else trump; failing both, play anything. { left-opens } In the first trick everyone, the leader too, must play a plain diamond, or else a trump; if diamonds are trumps, it is simply a trump trick. { turnup-leads }
    { $trick ->
        [points] <b>A trick goes to</b> the side that put in the most points in trumps and the suit led. The highest card breaks a tie.
       *[best-card] <b>A trick goes to</b> the highest trump, or else the highest card of the suit led.
    }
turnup-leads = { $trump_leads ->
    [banned] After that, no leading trumps while you hold a plain card.
   *[allowed] After that, lead what you like.
}
turnup-match = A set is played to { $target }, and { $sets ->
    [2] it takes two sets to win.
   *[1] one set wins the match.
}{ $sweep_wipes ->
    [on] {" "}Taking every trick also wipes out your opponents’ score.
   *[off] {""}
}
turnup-even = { $even ->
    [both] At 60 : 60 each pair scores 2. If both reach the target so, the higher score takes the set. If they’re level, play goes on.
   *[nothing] If there’s a tie for the most points, nobody scores.
}

game-turnup = Turn-up Kozel
game-turnup-tag = trumps are turned up
game-turnup-line = 32 cards, four players; the last card dealt sets trumps.
rules-turnup =
    🐐 <b>Turn-up Kozel</b>: 32 cards, { $partners ->
        [1] two against two
       *[0] four players, no partners
    }. The dealer’s last card is turned up, and its suit is trumps.

    <b>Trumps</b>, from the top: queens ♣️♠️♥️♦️, jacks ♣️♠️♥️♦️, then the trump suit. Suits run A 10 K 9 8 7.
    { turnup-tricks }
    { usual-points }

    <b>Scoring:</b> 2 for taking the most points, 4 if that’s over 90, or 5 for every trick. { turnup-match }
    <blockquote expandable>{ our-rulings }
    • Queens outrank jacks. The duty to trump when you can’t follow holds in every trick.
    • A hand worth { $weak_hand } points or fewer is shown, and the cards are dealt again.
    • { $partners ->
        [1] { turnup-even }{"\u000A"}• { winks-ruling }
       *[0] If there’s a tie for the most points, nobody scores.{"\u000A"}• You don’t need 60 points to score 2.
    }</blockquote>

game-big = Big Kozel
game-big-tag = Turn-up in pairs
game-big-line = 48 cards, three or four pairs; Turn-up for a crowd.
rules-big =
    🐐 <b>Big Kozel</b>: 48 cards, three to ace, for six or eight players in pairs. The dealer’s last card is turned up, and its suit is trumps.

    <b>Trumps</b>, from the top: queens, jacks, tens (each in the order ♣️♠️♥️♦️), then the trump suit. Suits run A K 9 8 7 6 5 4 3.
    { turnup-tricks }
    <b>Points:</b> ace 15, ten 10, king 8, queen 7, jack 6{ $small_cards ->
        [on] , nine 5, eight 4; 220 in all.
       *[off] ; 184 in all.
    }

    <b>Scoring:</b> each pair gets 2 for 75–100 points, 4 for more, or 5 for every trick. { turnup-match }
    <blockquote expandable>{ our-rulings }
    • This is a reconstruction. The published rules call for a 90-card deck, which doesn’t exist, so we chose one that fits their points and thresholds.
    • If several pairs reach the target, the highest score takes the set. If they’re level, play goes on.
    • { winks-ruling }</blockquote>

game-jacks = Kozel with Jacks
game-jacks-tag = play any card, race to 60
game-jacks-line = 2–6 players, no partners; play any card and race to 60.
rules-jacks =
    🐐 <b>Kozel with Jacks</b>: seven to ace, no partners, four cards in hand. A card is turned up to set trumps.

    <b>Trumps</b>, from the top: { $jack_order ->
        [spades] jacks ♠️♣️♥️♦️
        [trump] the jack of the trump suit, the other jacks ♣️♠️♥️♦️
       *[clubs] jacks ♣️♠️♥️♦️
    }, then the trump suit. Suits run A 10 K Q 9 8 7.
    <b>Play any card:</b> you needn’t follow suit. { best-card-takes } { left-opens }
    { usual-points }

    { $dealing ->
        [halves] <b>Four play, and the deck is dealt in two halves:</b> four tricks, then four more with the same trumps. You win with the most points, if that’s at least 60. With no winner, everyone starts afresh.
       *[stock] <b>Draw after each trick.</b> Points are counted when the cards run out. You win with the highest total, if that’s at least 60.
    }
    <blockquote expandable>{ our-rulings }
    • Tables differ on the order of the jacks; it is one of the settings.
    • { $dealing ->
        [halves] The player on the dealer’s left opens both halves.
       *[stock] Points carry over from deal to deal. If there’s a tie at the top, play goes on.{"\u000A"}• { short-deck-ruling }
    }</blockquote>

several-tricks =
    <b>Suits run</b> A 10 K Q J 9 8 7 6, and a trump beats any plain card.
    <b>Lead</b> one or more cards of the same suit. Everyone else plays as many, of any suits. Beat the best cards so far, card for card, and the trick is yours for now; otherwise yours are discards.
several-rulings =
    { combination-rulings }
    • { short-deck-ruling }
combination-rulings =
    • Cards that win, win: you can’t play them as discards.
    • If you hold a combination, I ask you in secret before each trick. The best is asked first, and equal ones in turn from the leader. You can pass and lay it down later.
clock-claims-ruling = If your time runs out, I play for you, and claim if you have enough.
last-taker-opens = Whoever takes a deal’s last trick opens the next deal.
graded-penalties = <b>Penalties:</b> none for the most points, 2 for 31 or more, 4 for 1–30, and 6 for no points at all.

game-burkozel = Burkozel
game-burkozel-tag = with a pot
game-burkozel-line = 2–4 players; multi-card leads, combinations and a pot.
rules-burkozel =
    🐐 <b>Burkozel</b>: six to ace, no partners. You hold four cards, and draw back up after each trick. The card under the stock sets trumps. { left-opens } { last-taker-opens }

    { several-tricks } { $closed ->
        [on] Discards go face down, and not even the trick’s winner sees them until the deal is over.
       *[off] Discards go face up.
    }
    { usual-points }

    <b>Combinations</b> can be laid down out of turn to take the lead. From the top: <i>bura</i> (four trumps), { $four_ends ->
        [on] <i>four ends</i> (four aces or four tens), <i>molodka</i>
       *[off] <i>molodka</i>
    } (four of a plain suit), <i>Moscow</i> (three aces, one of them the trump ace).

    { graded-penalties } Whoever reaches { $limit } is the goat, and the rest share the pot.
    <blockquote expandable>{ our-rulings }
    { several-rulings }
    • Everyone tied for the most points escapes a penalty. Exactly 31 costs 2.
    • Each player puts 100 chips in the pot: play chips, never money. The further you finish below the limit, the bigger your share.</blockquote>

game-kozel36 = 36-card Kozel
game-kozel36-tag = face down
game-kozel36-line = 2–6 players, alone or in teams; face-down discards.
rules-kozel36 =
    🐐 <b>36-card Kozel</b>: { $partners ->
        [1] two teams
       *[0] no partners
    }. You hold four cards, and draw back up after each trick. A card from the middle of the stock sets trumps and is buried again. { dealer-opens }

    { several-tricks } Discards go face down, and not even the trick’s winner sees them until the deal is over.
    { usual-points }

    <b>Four trumps</b> (a <i>molotka</i>) can be laid down out of turn to take the lead.

    { graded-penalties } Reach { $limit } and you’re a goat.
    <blockquote expandable>{ our-rulings }
    { several-rulings }
    • Everyone tied for the most points escapes a penalty. Exactly 31 costs 2. There’s no pot.{ $partners ->
        [1] {"\u000A"}• { winks-ruling }
       *[0] {""}
    }</blockquote>

bura-wins = { $wins ->
    [1] {""}
   *[other] {" "}The first to win { $wins } deals takes the match. If several get there together, they share it.
}

game-bura = Bura
game-bura-tag = claim 61
game-bura-line = 2–6 players; count in your head and claim 61.
rules-bura =
    🐐 <b>Bura</b>: six to ace, no partners. You hold four cards, and draw back up after each trick. The card under the stock sets trumps. { left-opens } { last-taker-opens }

    { several-tricks } { $closed ->
        [on] Discards go face down, and only the trick’s winner sees them.
       *[off] Discards go face up.
    }
    { usual-points }

    <b>Keep count in your head.</b> Once you have 61, claim on your turn and you win. Miscount and you lose. A <b>bura</b> (four trumps in hand) wins on the spot.{ bura-wins }

    <b>Combinations</b> can be laid down out of turn to take the lead. From the top: <i>four ends</i> (four aces), <i>molodka</i> (four of a plain suit), <i>Moscow</i> (three aces).{ $open_hands ->
        [all] {" "}Everyone plays with their cards face up.
        [first] {" "}The first player’s cards are face up, in return for a 5-point head start.
       *[off] {""}
    }
    <blockquote expandable>{ our-rulings }
    { several-rulings }
    • { clock-claims-ruling }
    • If someone miscounts, everyone else wins.
    • If nobody claims, the most points wins. A tie means a new deal.
    • If two players have a bura, whoever comes first, counting from the leader, wins.</blockquote>

game-bura31 = Bura to 31
game-bura31-tag = claim 31
game-bura31-line = 2–4 players; three in hand. Count in your head and claim 31.{ $wins ->
    [3] {" "}First to three wins.
   *[other] {""}
}
rules-bura31 =
    🐐 <b>Bura to 31</b>: six to ace, no partners. You hold three cards, and draw back up after each trick. The card under the stock sets trumps. { left-opens } Whoever wins a deal deals the next.

    { several-tricks } { $closed ->
        [on] Discards go face down, and only the trick’s winner sees them.
       *[off] Discards go face up.
    }
    { usual-points }

    <b>Keep count in your head.</b> Once you have 31, claim on your turn, before your last card, and the deal is yours. Miscount and it goes to everyone else. A <b>bura</b> (three trumps in hand) wins on the spot.{ bura-wins }

    <b>Combinations</b> can be laid down out of turn to take the lead. From the top: <i>Moscow</i> (three aces), <i>molodka</i> (three of a plain suit).
    <blockquote expandable>{ our-rulings }
    { combination-rulings }
    • { clock-claims-ruling }
    • After a miscount, the player on the claimer’s left deals.
    • If the cards run out with no claim, the deal doesn’t count, and the same player deals again.
    • If two players have a bura, whoever comes first, counting from the leader, wins.</blockquote>
