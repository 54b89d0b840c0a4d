lobby-title = 🐐 <b>{ $game }</b> · собираем стол
seat-free = <i>свободно</i>
lobby-waiting = { $missing ->
    [0] Все в сборе — жмите «Начать».
    [one] Нужен ещё { $missing } игрок — жмите «Сесть» или «Компьютер».
    [few] Нужно ещё { $missing } игрока — жмите «Сесть» или «Компьютер».
   *[many] Нужно ещё { $missing } игроков — жмите «Сесть» или «Компьютер».
}
lobby-free-whom = Чьё место освободить?

button-sit = Сесть
button-stand = Встать
button-start = Начать
button-side = { side-mark } К { side-to }
button-options = ⚙️ Настройки
button-free = Освободить место
button-free-one = ✖️ Освободить: { $name }
button-fold = ▲ Свернуть

## Options: the button, then the line that says what the chosen value does.

option-spas = Спас: { $value }
option-spas-line = Спас { $value }: набрали меньше — пишется 4.

option-eggs_double = Яйца: { $value ->
    [on] удваивают
   *[off] не удваивают
}
option-eggs_double-line = { $value ->
    [on] После яиц (60 : 60) следующая запись идёт вдвойне.
   *[off] Яйца (60 : 60) на запись не влияют.
}

option-signals = Моргания: { $value ->
    [open] всему столу
    [off] запрещены
   *[partner] напарнику
}
option-signals-line = { $value ->
    [open] Моргания видит весь стол.
    [off] Играем без морганий.
   *[partner] Моргания видит только напарник.
}

tempo-name = { $value ->
    [fast] 30 секунд
    [day] сутки
   *[normal] 2 минуты
}
option-tempo = На ход: { tempo-name }
option-tempo-line = На ход — { tempo-name }, потом сходит бот.
