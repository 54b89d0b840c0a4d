## How the cards are shuffled, and how to check it.

menu-fair = Is my shuffle fair?
button-fair = 🔒 Fair shuffle
button-fair-check = 🔒 Check a deal
button-earlier-deal = ◀ Deal { $deal }
button-later-deal = Deal { $deal } ▶
fair-seal = 🔒 Shuffle seal: <code>{ $seal }</code>
fair-key = 🔑 Shuffle key: <code>{ $key }</code>
fair-title = 🔒 <b>I don’t choose the cards</b>
fair-how =
    Before a deal I pick a key and show its seal, and after the deal I show the key. No other key fits that seal.
    The deck comes from the key and from what you did after the seal. To add a number of your own, send /fair 4817.
fair-no-deal = Play a deal in a match, and its key and deck will show here.
fair-daily = The deal of the day is the exception: I choose it on purpose, and it has no key.
fair-gloss = <i>“players” is what the players added.</i>
fair-key-is-seal = 🔒 That same key is the seal of the next deal.
fair-coming-seal = 🔒 The seal of the next key: <code>{ $seal }</code>
fair-deal = <b>Deal { $deal }</b>. The players added { $source ->
    [numbers] their numbers, seat by seat.
    [moment] the second at which they began the match ({ $moment }).
   *[cards] the cards that they played in the deal before.
}
fair-late = I had no chance to show this deal’s seal beforehand, so it proves nothing.
fair-own-cards = Your cards lay at these places in the deck: { $places }.
fair-method =
    <blockquote expandable><b>How to check</b>
    The seal is the first 32 characters of the key’s SHA-256, and each key is the seal of the next. The cards lie in the order of the SHA-256 of “key players card”. The drawn table checks this by itself.
    The suits are c, s, h and d, and T is a ten.</blockquote>
fair-limits = <i>What this does not prove: whoever runs the bot can read its database and see the cards.</i>
fair-number-taken = Got it: { $digits }. That number goes into every later shuffle at your table.
fair-suspicion = I can’t rig a deal: the shuffle’s key is sealed before it, and you can check that. Computer players see only their own cards. And /me shows how many trumps you get against chance.
denied-not-a-lucky-number = It takes a number of 4 to 20 digits, such as 4817.
denied-nothing-to-shuffle = The match is over or paused. Name your number when play goes on.
denied-no-table-for-a-number = Take a seat first: the number goes into that table’s shuffle.
page-shuffle-fits = ✓ Your cards fit the shuffle’s seal.
page-shuffle-has-own-number = ✓ Your cards fit the seal, and your phone took part in the shuffle.
page-shuffle-has-new-seal = ⚠️ The shuffle’s seal has changed. That happens if the bot is restored from a backup.
page-shuffle-is-wrong = ⚠️ This deal does not fit its seal!
