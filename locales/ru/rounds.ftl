## Everyone with everyone

rounds-title = 🔄 <b>Все со всеми</b> · { $game }
rounds-sheet = Все со всеми · { $game }
rounds-stage = Круг { $round } из { $rounds }
rounds-table = Стол { $number }: { $sides }
rounds-resting = ☕ Этот круг отдыхаем: { $names }
rounds-coming = ✋ Со следующего круга: { $names }
rounds-how = { $deals ->
    [0] Круг — одна партия.
   *[other] Круг — { $deals } раздачи.
} { $pairs ->
    [1] Напарник каждый раз новый.
   *[0] Соперники меняются.
} Обыграли соперника — 2 очка, ничья — 1, отдых идёт как ничья.
rounds-won = 🏆 победитель вечера — { $names }!
rounds-tie-break = <i>При равенстве выше тот, у кого лучше разница очков во взятках.</i>
rounds-no-result = ⏹ Итогов не будет: не доиграли ни одного круга.
round-table = Круг { $round }, стол { $number }
round-call = Новый круг — жмите «Сесть». На ответ — { $time }, потом начну без вас: сыграет бот.
round-is-over = Когда доиграют все столы — следующий круг или итоги вечера.
round-level = 🤝 Раздачи круга сыграны: ничья.
round-unplayed = ⏹ За этот стол никто не сел.
ruled-at-round-end = Раздачи круга сыграны: побеждает тот, кто ведёт.
paused-in-round = Остальные ждут: через минуту засчитаю круг по счёту.
stop-in-round = Круг засчитаю по счёту.
button-last-round = 🏁 Пусть круг будет последним
button-more-rounds = ▶️ Играть все круги
toast-joined-the-rounds = Вы в игре со следующего круга, я позову.
toast-left-the-rounds = Вы вышли, за вас доиграет бот. Захотите вернуться — жмите «Сесть» под таблицей.
toast-last-round = Этот круг — последний.
toast-more-rounds = Играем все круги.
withdrawn-from-round-robin = Вы вышли из игры, набранные очки остаются. Захотите вернуться — жмите «Сесть» под таблицей.
which-round-robin = Все со всеми
round-robin-cancel-question = Закончить «Все со всеми»? Начатые партии доиграют, но в таблицу они не попадут.
button-cancel-round-robin = Закончить сейчас
toast-round-robin-cancelled = Подвожу итоги.
denied-rounds-full = Мест нет: играют не больше { $limit } человек.
denied-rounds-ending = Идёт последний круг. Собрать свой стол — /kozel.
denied-rounds-not-yours = Это решает тот, кто назначил вечер, или админ чата.
denied-already-in-rounds = Вы уже в игре. Позову, когда начнётся ваш круг.
