## The deal of the day

menu-daily = Раздача дня
button-daily = 🗓 Раздача дня
home-daily = Одни карты на всех и таблица дня
button-daily-results = 🏅 Как у других
button-daily-share = 📣 Поделиться
button-reminders-on = 🔔 Напоминать каждый день
button-reminders-off = 🔕 Не напоминать
toast-reminders-on = Напомню днём, если ещё не сыграете.
toast-reminders-off = Больше не напоминаю.
daily-title = 🗓 <b>Раздача дня</b> · { $date }
daily-about = У всех одни и те же карты и те же три Мастера за столом. Попытка одна.
daily-nobody = Из этого чата сегодня ещё никто не играл.
daily-verdict = { $how ->
    [better] 🏆 Вы сыграли лучше Мастера!
    [same] 🤝 Вы сыграли вровень с Мастером.
    [close] 👍 Запись та же, что у Мастера, но очков меньше.
   *[worse] 🐐 Мастер сыграл бы лучше.
}
daily-own = У вас: { $score }
daily-par = У Мастера на вашем месте: { $score }
daily-shared = У меня { $own }, у Мастера { $par }. А как сыграете вы?
daily-terms = 🗓 Карты у всех одни, попытка одна.
daily-place = { $players ->
    [1] Кроме вас её пока никто не сыграл.
   *[other] Место среди всех: { $place } из { $players }
}
me-daily = 🗓 Раздач дня сыграно: { $days }, подряд сейчас — { $streak }
daily-streak = 🔥 Дней подряд: { $days }
daily-friends = С друзьями
daily-legend = <i>Плюс — сколько записали соперникам, минус — сколько себе.</i>
daily-reminder = 🗓 Новая раздача дня уже на столе.
denied-no-daily-hints = В раздаче дня подсказок нет: у всех равные условия.
denied-daily-has-no-master = Раздачи дня здесь нет: у этого бота выключен Мастер.
denied-daily-not-chosen = Ещё выбираю раздачу. Загляните через минуту.
denied-daily-not-played = Сначала доиграйте раздачу дня.
denied-daily-already-seen = Сегодняшнюю раздачу вы уже видели. Новая будет завтра.
