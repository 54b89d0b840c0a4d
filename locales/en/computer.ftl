# Goats' names, so that nobody takes a computer for a friend.
computer-name = 🤖{"\u00a0"}{ $number ->
    [1] Gruff
    [2] Nanny
    [3] Clover
    [4] Nibbles
    [5] Butters
    [6] Thistle
    [7] Bramble
   *[8] Goatee
}

button-computer = Computer
button-practice = 🤖 Play the computer
toast-computer-seated = A computer has joined.

level-name = { $value ->
    [novice] Novice
    [amateur] Amateur
   *[master] Master
}
option-level = Level: { level-name }
option-level-line = 🤖 { level-name }: { $value ->
    [novice] plays by rules of thumb.
    [amateur] thinks a few moves ahead.
   *[master] counts cards and plays to the score.
} Never peeks.
stand-in = 🤖 The { level-name } was unavailable: the Novice moved for it in this deal.
