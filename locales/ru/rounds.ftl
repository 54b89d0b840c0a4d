## Everyone with everyone

rounds-title = 🔄 <b>Все со всеми</b> · { $game }
rounds-sheet = Все со всеми · { $game }
rounds-stage = Круг { $round } из { $rounds }
rounds-table = Стол { $number }: { $sides }
rounds-resting = ☕ { $count ->
    [1] Отдыхает
   *[other] Отдыхают
}: { $names }
rounds-you-rest = ☕ Круг { $round } вы отдыхаете, он идёт как ничья. На следующий позову.
rounds-break-title = Перерыв
rounds-break = За столами почти никого. Продолжу, когда хотя бы двое нажмут «Сесть», а через { $minutes } минут подведу итоги.
rounds-coming = ✋ Со следующего круга: { $names }
rounds-how = { $deals ->
    [0] Круг — одна партия.
   *[other] Круг — { $deals } раздачи.
} { $pairs ->
    [1] Напарник каждый раз новый.
   *[0] Соперники меняются.
} Обыграли соперника — 2 очка, ничья — 1, отдых идёт как ничья.
rounds-won = 🏆 { $count ->
    [1] Победитель
   *[other] Победители
} вечера — { $names }!
rounds-tie-break = <i>При равенстве выше тот, у кого лучше разница очков во взятках.</i>
rounds-no-result = ⏹ Итогов не будет: не доиграли ни одного круга.
round-table = Круг { $round }, стол { $number }
round-call = Новый круг — жмите «Сесть». На ответ — { $time }, потом начну без вас: сыграет бот.
round-is-over = Очки записаны в таблицу вечера. Если будет ещё круг, я позову.
round-level = 🤝 Раздачи круга сыграны: ничья.
round-unplayed = ⏹ За этот стол никто не сел.
ruled-at-round-end = Раздачи круга сыграны: выиграли те, чей счёт лучше.
paused-in-round = Остальные ждут: через минуту засчитаю круг по счёту.
button-last-round = 🏁 Закончить после этого круга
button-end-now = 🏁 Подвести итоги
stop-asked-in-round = ✋ { $name } предлагает закончить этот круг при нынешнем счёте. Нужно согласие: { $awaited }.
button-more-rounds = ▶️ Играть все круги
toast-joined-the-rounds = Вы в игре со следующего круга, я позову.
toast-left-the-rounds = Вы вышли, за вас доиграет бот. Захотите вернуться — жмите «Сесть» под таблицей.
toast-last-round = Этот круг — последний.
toast-more-rounds = Играем все круги.
withdrawn-from-round-robin = Вы вышли из игры, набранные очки остаются. Захотите вернуться — жмите «Сесть» под таблицей.
which-round-robin = Все со всеми
round-robin-cancel-question = Закончить «Все со всеми»? Начатые партии доиграют, но в таблицу они не попадут.
button-cancel-round-robin = Закончить весь вечер
toast-round-robin-cancelled = Подвожу итоги.
denied-rounds-full = Мест нет: играют не больше { $limit } человек.
denied-rounds-ending = Идёт последний круг. Собрать свой стол — /kozel.
denied-rounds-not-yours = Это решает тот, кто назначил вечер, или админ чата.
denied-already-in-rounds = Вы уже в игре. Позову, когда начнётся ваш круг.
rounds-points = <i>Очки за вечер:</i>
