lobby-title = <b>{ $game }</b> · собираем стол
seats-free = <i>{ $taken ->
    [0] { $count ->
        [1] свободно
       *[other] { $count } свободных места
    }
   *[other] { $count ->
        [1] нужен напарник
       *[other] нужны ещё { $count }
    }
}</i>
lobby-seated = За столом: { $names }
lobby-locked = Игру и правила за столом не поменять.
lobby-waiting = { $missing ->
    [0] Все в сборе — жмите «Начать».
    [one] Нужен ещё { $missing } игрок — жмите «Сесть» или «Компьютер».
    [few] Нужно ещё { $missing } игрока — жмите «Сесть» или «Компьютер».
   *[many] Нужно ещё { $missing } игроков — жмите «Сесть» или «Компьютер».
}
lobby-empty = { $missing ->
    [few] Нужно ещё { $missing } игрока — жмите «Сесть».
   *[many] Нужно ещё { $missing } игроков — жмите «Сесть».
}
lobby-full = Мест больше нет. Свой стол — /kozel.
lobby-add-computer = Игроков не хватает — на пустые места сядет компьютер.
lobby-has-room = Можно начинать. Или садитесь ещё: играют до { $most } человек.
lobby-has-room-for = Можно начинать. Или зовите ещё, но игроков должно быть { $seated } или { $following }.
lobby-impossible = ⚠️ { $reason }
lobby-free-whom = Чьё место освободить?

button-sit = Сесть
button-stand = Встать
button-start = Начать
button-fill = Играть с 🤖
button-seats = 👥 Места и правила
button-reset = ↩️ Сбросить
button-side = { side-mark } К { side-to }
button-shift = ↔️ Пересесть
button-fewer = ✖️ Убрать одного
button-games = 🎲 Другая игра
button-options = ⚙️ Настройки
button-free = Освободить место
button-free-one = ✖️ Освободить: { $name }
button-fold = ▲ Свернуть

lobby-waiting-seated = { $missing ->
    [one] Нужен ещё { $missing } игрок
    [few] Нужно ещё { $missing } игрока
   *[many] Нужно ещё { $missing } игроков
} — подождите или жмите «Компьютер».

## Choosing a game

games-title = 🎲 <b>Во что играем?</b>
game-line = <b>{ $name }</b> — { $about }
game-about = { $players } { $most ->
    [few] игрока
   *[many] игроков
}, { games-cards }; { $tag }
games-how-many = Сколько вас за столом?
games-which-cards = Сколько карт в колоде и по сколько на руках?
games-cards = { $deck } { $deck ->
    [few] карты
   *[many] карт
}, по { $hand }
button-games-find = 🔎 Подобрать
button-games-rest = Остальные ▸
button-games-back = ◂ Назад
fold-games = Остальные игры
lobby-fill = «Играть с 🤖» — сдать сразу, никого не ждать.
