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
score-title = 🏆 <b>{ $game }</b> · { $month ->
    [1] за этот месяц
   *[0] за всё время
}
score-line = { $place }. { $name } — <b>{ $rating }</b>
score-details = <i>{ $details }</i>
score-record = { matches-count }, { wins-count }
score-chips = фишки { $chips }
score-nobody = Пока ни одной партии.
score-empty = В этом чате ещё не доиграли ни одной партии (игры с компьютером не в счёт). Собрать стол — /kozel.
score-yours = { $name }, ваш счёт: { $record }.
score-private = 🏆 Ваш счёт во всех чатах: { $record }. Подробнее — /me.
score-unrated = Не в счёт: { matches-count }. Тренировки и другие игры с компьютером в рейтинг не идут, как и партии без результата.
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

history-title = 📜 <b>Последние партии</b>
history-empty = Пока ни одной. Собрать стол — /kozel.
history-computers = с компьютером
history-unfinished = не доиграна
history-awarded = не доиграна, но засчитана
history-awarded-for-forfeit = техническое поражение
history-awarded-for-score = окончена досрочно, засчитана по счёту
history-awarded-by-rule = исход присуждён
history-never-came = Неявка, играл бот: { $names }
history-resigned = окончена сдачей
history-stand-in = Замена: { $mark } { $names }
