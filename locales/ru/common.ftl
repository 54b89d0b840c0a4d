# Everything here is Telegram HTML: write < > & as &lt; &gt; &amp;.
# A player's gender is unknown and a name cannot be declined, so names stand in the nominative
# and their verbs in the present tense.

rank = { $rank ->
    [A] Т
    [K] К
    [Q] Д
    [J] В
    [T] 10
   *[other] { $rank }
}
rank-plural = { $rank ->
    [A] тузы
    [K] короли
    [Q] дамы
    [J] вальты
    [T] десятки
    [9] девятки
    [8] восьмёрки
    [7] семёрки
    [6] шестёрки
    [5] пятёрки
    [4] четвёрки
   *[3] тройки
}
suit-sign = { $suit ->
    [s] ♠️
    [h] ♥️
    [d] ♦️
   *[c] ♣️
}
card-gap = ·
card-selected = ✅ { $card }

# Messages of their own, not terms: only a message sees the variables of the one that uses it.
suit-name = { $suit ->
    [s] пики
    [h] черви
    [d] буби
    [c] крести
   *[trumps] козыри
}
suit-lacked = Простых { $suit ->
    [s] пик
    [h] червей
    [d] бубей
   *[c] крестей
} у вас нет
side-mark = { $side ->
   *[0] 🔴
    [1] 🔵
    [2] 🟢
    [3] 🟡
    [4] 🟣
    [5] 🟠
}
side-they = { $side ->
   *[0] Красные
    [1] Синие
}
side-of = { $side ->
   *[0] красных
    [1] синих
    [2] зелёных
    [3] жёлтых
}
side-to = { $side ->
   *[0] красным
    [1] синим
}
combination-name = { $combination ->
    [bura] бура
    [trump-molotka] козырная молотка
    [four-ends] четыре конца
    [molodka] молодка
   *[moscow] Москва
}
cards-count = { $count } { $count ->
    [one] карту
    [few] карты
   *[many] карт
}
points-count = { $points } { $points ->
    [one] очко
    [few] очка
   *[many] очков
}

you = Вы
nameless = Игрок
and = { $first } и { $last }
# For strftime.
date-format = %d.%m.%Y
time-format = %d.%m в %H:%M
