summary-title = <b>Deal { $deal }</b> · result
takings = { $team }{"\u00a0—\u00a0"}{ points-count }{ $start ->
    [0] {""}
   *[other] {" "}({ $start } of them a head start)
}, { $tricks ->
    [0] no tricks
    [one] { $tricks } trick
   *[other] { $tricks } tricks
}
final-trick = Last trick: { taken-cards }
discards = Discarded face down: { $piles }
catch-trick = On the table: { $plays }

## What was written and why. The next deal repeats it, so none says "this deal" or "the next".
## $side and $team are those that the ending speaks of. A game may have its own `ending-…-ID`.

writes = <b>{ $written }</b> against { side-to }
ending-points = Beaten { $others } to { $points } — { writes }.
ending-no-spas = Short of { $least } points — { writes }.
ending-eggs = Eggs! A 60 : 60 tie, so no penalty.
ending-sweep = Not a single trick — { writes }.
ending-blind-sweep = Not a single trick in the blind deal — { writes }.
ending-catch = The { $catcher ->
    [rank-6] shokha (the six of clubs)
    [rank-7] shamok (the seven of clubs)
   *[other] top trump
} caught the queen of clubs — { writes }.
ending-redeal = { side-they } had no queens: a redeal, and no penalty.
ending-skipped-cut = Caught skipping the cut — { writes }.
ending-false-cut-call = A false call: the cut was offered — { writes }.
ending-revoke = { $holder } got caught not following suit with { $cards } — { writes }.
ending-false-revoke-call = A false call: the other pair played fair — { writes }.
ending-weak-hand = A redeal: { $holder } had next to no points{ $recap ->
    [1] .
   *[0] , with { $cards }
}
ending-most-points = { $team } took the most points: <b>+{ $written }</b>.
ending-over-90 = { $team } took over 90 points: <b>+{ $written }</b>.
ending-all-tricks = { $team } took every trick: <b>+{ $written }</b>.
ending-even = 60 : 60, so each pair scores <b>+{ $written }</b>.
ending-no-score = { $least ->
    [0] { $tied ->
        [1] A tie on points
       *[0] Nobody took enough
    }
   *[other] Nobody reached { $least }
}, so there’s no score.
ending-thresholds = Scored: { $gains }.
ending-penalties = Penalties added: { $all_written }
ending-carried = No winner yet, so the points carry over.
ending-void = { $tied ->
    [1] A tie on points
   *[0] Nobody reached { $target }
}: no winner, and the points are scrapped.
ending-void-bura31 = The cards ran out and nobody claimed { $target }, so the deal doesn’t count.
ending-won-on-points = { $team } { $kind ->
    [card-points] finished with the highest total.
   *[other] took the most points.
}
ending-claim = { $team } claimed { $target } and had { points-count }. Well counted!
ending-false-claim = { $team } claimed { $target } but had { points-count }. Miscounted!
ending-bura = Bura! { $holder } held nothing but trumps{ $recap ->
    [1] .
   *[0] : { $cards }
}
ending-set = { $team } won the set.
ending-doubled = That’s doubled, after the eggs.
ending-wiped = { $kind ->
    [score] The sweep wipes out a score of <b>{ $amount }</b> for { $team }.
   *[penalties] The sweep wipes <b>{ $amount }</b> off { side-of } total.
}
next-doubled = The next penalty will be doubled.

## The end of a match. A title follows the word "goats", so none is a bare adjective.

winners = 🏆 { $team } <b>won the match!</b>
title-goats = { $count ->
    [1] goat
   *[other] goats
}
goats = 🐐 { $team } ended up as <b>the { title-goats }!</b>
chips = 💰 Chips
goats-titled = 🐐 { $team } ended up as <b>goats { $titles }!</b>
title-tailed = with tails
title-tailed-why = <i>With tails: more than { $limit } in penalties.</i>
title-with-eggs = with eggs
title-with-eggs-why = <i>With eggs: one of the deals ended 60 : 60.</i>
title-dry = left dry
title-dry-why = <i>Left dry: the winners finished on zero penalties.</i>
title-blind = struck blind
title-blind-why = <i>Struck blind: not a single trick in the first deal.</i>

button-rematch = 🔁 Rematch
button-mix = 🔀 Mix the teams
rematch-mix = For mixing the teams: { $names }
rematch-awaited = Rematch? Still to answer: { $names }

## The score sheet

sheet-title = <b>{ $game }</b> · score sheet
sheet-date = { $date } · { $deals } { $deals ->
    [one] deal
   *[other] deals
} · to { $kind ->
    [none] { $sets ->
        [0] { $target }
       *[other] { $sets } wins
    }
   *[other] { $target }
}
# About twelve letters fit in the margin.
sheet-note = { $ending ->
    [eggs] eggs
    [catch] queen caught
    [sweep] clean sweep
    [blind-sweep] clean sweep
    [all-tricks] clean sweep
    [no-spas] heavy loss
    [redeal] redeal
    [weak-hand] redeal
    [void] no winner
    [revoke] revoke
    [skipped-cut] no cut
    [false-cut-call] false call
    [false-revoke-call] false call
    [claim] claimed
    [false-claim] miscount
    [bura] bura
   *[other] {""}
}
rematch-awaits-you = Rematch? You’re the last to answer.
