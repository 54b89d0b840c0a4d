lobby-title = <b>{ $game }</b> · собираем стол
seats-free = <i>{ $count ->
    [1] { $alone ->
        [1] свободно
       *[0] свободное место
    }
   *[other] { $count } свободных места
}</i>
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
lobby-add-computer = Игроков не хватает — жмите «Компьютер».
lobby-has-room = Можно начинать. Или садитесь ещё: играют до { $most } человек.
lobby-has-room-for = Можно начинать. Или зовите ещё, но игроков должно быть { $seated } или { $following }.
lobby-impossible = ⚠️ { $reason }
games-by-cards = <i>{ $several ->
    [1] Ход несколькими картами:
   *[0] Ход одной картой (в скобках — игроки):
}</i>
game-line = <b>{ $name }</b> ({ $players }) — { $about }
lobby-free-whom = Чьё место освободить?

button-sit = Сесть
button-stand = Встать
button-start = Начать
button-side = { side-mark } К { side-to }
button-shift = ↔️ Пересесть
button-fewer = ✖️ Убрать одного
button-games = 🎲 Другая игра
button-options = ⚙️ Настройки
button-free = Освободить место
button-free-one = ✖️ Освободить: { $name }
button-fold = ▲ Свернуть

game-note = Игроки: { $players } · { $about }
lobby-waiting-seated = { $missing ->
    [one] Нужен ещё { $missing } игрок
    [few] Нужно ещё { $missing } игрока
   *[many] Нужно ещё { $missing } игроков
} — подождите или жмите «Компьютер».
