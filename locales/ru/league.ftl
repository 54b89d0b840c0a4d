## /score

wins-count = { $wins } { $wins ->
    [one] победа
    [few] победы
   *[many] побед
}
matches-count = { $matches } { $matches ->
    [one] партия
    [few] партии
   *[many] партий
}
goats-count = { $losses ->
    [0] ни разу не в козлах
    [few] { $losses } раза в козлах
   *[other] { $losses } раз в козлах
}
score-line = { $place }. { $name } — <b>{ $rating }</b>
score-details = <i>{ $details }</i>
score-record = { matches-count }, { wins-count }
score-chips = фишки { $chips }
score-nobody = Пока ни одной партии.
score-empty = В этом чате ещё не доиграли ни одной партии (игры с одними компьютерами не в счёт). Собрать стол — /kozel.
score-yours = { $name }, ваш счёт: { $record }.
score-private = 🏆 Ваш счёт во всех чатах: { $record }. Подробнее — /me.
score-unrated = Не в счёт: { matches-count }. Тренировки и другие игры с одними компьютерами не считаются, как и партии без результата.
score-caveat = <b>Вне основного зачёта</b> — { $why }:
caveat-few = меньше { $matches } партий
caveat-away = { $days } дней без игры
score-none = пока ни одной партии
button-this-month = За месяц
button-all-time = За всё время

## /me

me-title = 👤 <b>{ $name }</b>
me-empty = Вы ещё не сыграли ни одной партии. Собрать стол — /kozel.
me-practice = тренировки
me-rating = Рейтинг <b>{ $rating }</b>, { $place }-е место
me-caveat = В таблице вы вне основного зачёта: { $why }
me-wins = { $count ->
    [1] Последняя партия выиграна
   *[other] Побед подряд: { $count }
}
me-losses = { $count ->
    [1] Последняя партия проиграна
   *[other] Поражений подряд: { $count }
}
me-partner = Лучший напарник: { $name } (побед — { $times } из { $matches })
me-rival = Самый трудный соперник: { $name } (поражений — { $times } из { $matches })
me-queens = Дам поймано: { $caught }, потеряно: { $lost }
me-unrated = Вне рейтинга: { matches-count } (с компьютером или без результата)
chart-title = Рейтинг · { $game }
chart-caption = 📈 { $game }, рейтинг: { $latest }. Лучший — { $best }, худший — { $worst }.

## /history

history-title = 📜 <b>{ $earlier ->
    [1] Прошлые партии
   *[0] Последние партии
}</b>
history-empty = Пока ни одной. Собрать стол — /kozel.
history-computers = с компьютером
history-unfinished = не доиграна
history-awarded = не доиграна, но засчитана
history-awarded-for-forfeit = техническое поражение
history-awarded-for-score = окончена досрочно, засчитана по счёту
history-awarded-by-rule = исход присуждён
history-awarded-for-round = круг «Все со всеми»
history-never-came = Неявка, играл бот: { $names }
history-resigned = окончена сдачей
history-stand-in = Замена: { $mark } { $names }

## Periods, pairs and honours

period-this-month = за этот месяц
period-all-time = за всё время
score-line-unrated = · { $name }
caveat-unrated = играли только с компьютером за столом
button-year = За год
button-league-players = 🏆 Игроки
button-league-pairs = 🤝 Пары
button-league-hall = 🏛 Зал славы
button-whole-table = Вся таблица
pairs-title = пары
pairs-nobody = Парами пока не играли.
pair-line = { $names } — { wins-count } из { $matches }
hall-title = чемпионы и козлы
hall-year = <b>Весь год</b>
hall-month = <b>{ $month }</b>
hall-nobody = Пока пусто: чемпиона и козла называю, когда кончается месяц.
month-title = 📅 <b>Итоги месяца: { $month }</b> · { $game }
month-champion = 👑 { $count ->
    [1] Чемпион — { $names }: { wins-count } из { $matches }
   *[other] Чемпионы — { $names }
}
month-pair = 🤝 Лучшая пара: { $pair }
month-goat = 🐐 { $count ->
    [1] Козёл
   *[other] Козлы
} месяца — { $names }: { $losses } { $losses ->
    [one] поражение
    [few] поражения
   *[many] поражений
}
history-reviews = 🔍 — разбор раздачи, для тех, кто играл.
button-older = ◀ Раньше
button-newer = Позже ▶
button-sheet = 📝 Запись и разбор

## What /me says apart from the leagues

me-against-level = 🤖 Против { $level ->
    [novice] Новичков
    [amateur] Любителей
   *[master] Мастеров
}: побед — { $wins } из { $matches }
me-luck = 🍀 <b>Как идёт карта</b> · { $deals } { $deals ->
    [one] раздача
    [few] раздачи
   *[many] раздач
}
me-luck-trumps = Козырей пришло { $got }, а в среднем за столько раздач — { $expected }
me-luck-points = Очков при сдаче пришло { $got }, в среднем — { $expected }
me-luck-early = Раздач пока мало, судить рано.
me-luck-usual = Разница случайная и ничего не значит.
me-luck-unusual = { $what ->
    [trumps] Козырей
   *[points] Очков
} { $way ->
    [more] больше
   *[fewer] меньше
} обычного: { $rare ->
    [1] такой перекос бывает у одного игрока из нескольких сотен.
   *[0] такой перекос бывает у одного игрока из двадцати.
}
