## Setting an evening

menu-evening = Назначить игровой вечер
day-format-long = EEEE, d MMMM
day-format-short = EE, d MMM
evening-which-day = 🗓 <b>Когда собираемся?</b>
evening-which-hour = 🗓 { $day }. <b>Во сколько?</b> ({ $zone })
evening-or-type = Можно и словами: /evening завтра в 8 вечера
evening-zone = <i>Часовой пояс — { $zone }. Сменить — /timezone</i>
evening-not-understood = Не разобрал, на когда.
evening-unread = Не понял: «{ $words }».
evening-new-company = <i>Это вечер для новой компании: дам ссылку для друзей. Вечер группы назначают в самой группе. Часовой пояс — { $zone }.</i>
evening-which-time = 🗓 Уточните время:
evening-offer = 🗓 Назначить вечер? Соберу желающих, напомню и позову вовремя.
evening-which-company = 🗓 Кого собираем?
evening-move-or-add = { $count ->
    [1] Здесь уже назначен вечер.
   *[other] Здесь уже назначены вечера.
} <b>{ $when }</b> — это вместо прежнего или ещё один?
evening-is-set = 🗓 Вечер назначен.
evening-settled = 🗓 Перенёс: { $when }. Кто собирался, тем сообщу.
button-day = { $later ->
    [0] Сегодня
    [1] Завтра
   *[other] { $day }
}
button-other-day = ◀ Другой день
button-table-now = 🐐 Собрать стол сейчас
button-new-company = ✉️ Новую компанию
button-move-that = Вместо { $when }
button-another-evening = Ещё один вечер

## Its message

evening-heading = 🗓 <b>Игровой вечер</b> · { $game }
evening-now = 🔔 <b>{ $begun ->
    [1] Вечер начался
   *[0] Пора за стол
}</b> · { $game }
evening-when = <b>{ $when }</b> ({ $zone })
evening-your-time = По вашим часам: { $time }
evening-weekly = { $weekday ->
    [0] По понедельникам
    [1] По вторникам
    [2] По средам
    [3] По четвергам
    [4] По пятницам
    [5] По субботам
   *[6] По воскресеньям
} в { $time }
evening-coming = ✅ Будут ({ $count }): { $names }
evening-declined = Не смогут: { $names }
evening-present = ✅ Пришли: { $names }
evening-awaited = ⏳ Ждём: { $names }
evening-how = Кто будет, тем напомню за 15 минут и позову за стол. На пустые места сядет компьютер.
evening-sit-down = Жмите «Сесть». Сдам через пару минут, опоздавших ждать не будем.
evening-you-are-here = Вы за столом, сейчас сдам.
evening-latecomers = Опоздали? Жмите «Сесть» — место найдётся.
evening-link = Перешлите друзьям ссылку, чтобы они записались:{"\u000A"}{ $link }
button-come = Буду
button-cannot = Не смогу
button-change = ⚙️ Изменить
toast-coming = Вы записаны.
toast-declined = Понял, вас не ждём.
toast-arrived = Вы за столом, сейчас сдам.
format-free = Свободные столы
format-free-line = Свободные столы: рассажу всех, дальше — как обычно.
format-cup = Кубок
format-cup-line = Кубок на вылет. Будет мало народу — просто рассажу по столам.
format-round-robin = Все со всеми
format-round-robin-line = Все со всеми: короткие партии, каждый круг пересаживаемся, очки у каждого свои.

## Notices

evening-notice-asked = Собираемся. Придёте?
evening-notice-moved = ⚠️ Вечер перенесли.
evening-notice-rezoned = ⚠️ Сменили часовой пояс. Час прежний, но по новому поясу — сверьтесь со своими часами.
evening-notice-reminded = ⏰ Скоро начинаем.
evening-notice-called = 🔔 Пора за стол — жмите «Сесть».
evening-notice-cancelled = ⏹ Вечер отменили.
evening-ended-over = 🗓 Вечер прошёл: { $when }.
evening-ended-nobody = 🗓 Никто не пришёл: { $when }.
evening-ended-missed = 🗓 Вечер не состоялся: { $when }. Я был не на связи, простите.
evening-ended-skipped = ⏹ Вечер отменили: { $when }.
evening-ended-cancelled = ⏹ Вечер отменили: { $when }. Назначить новый — /evening
evening-ended-stopped = ⏹ Три недели никто не приходит, так что больше не зову. Соберётесь — /evening
evening-goes-on = 🔁 { $weekly } — по-прежнему.

## Its organiser's menu

evening-menu = ⚙️ <b>Вечер</b>: { $when }
evening-cancel-question = Отменить? Кто собирался, тем сообщу.
button-format = Формат: { $format }
button-move = 🕗 Перенести
button-weekly = 🔁 Каждую неделю: { $on ->
    [1] да
   *[0] нет
}
button-cancel-evening = Отменить вечер
button-skip-week = Только на этой неделе
button-call-off = { $weekly ->
    [1] Отменить насовсем
   *[0] Да, отменить
}
button-back-to-menu = ◀ Назад
toast-menu-sent = Меню — внизу чата, его видите только вы.
toast-evening-cancelled = Вечер отменён.

denied-evening-gone = Этот вечер уже прошёл или отменён. Назначить новый — /evening.
denied-evening-begun = Вечер уже начался. Хотите играть — жмите «Сесть».
denied-evening-not-begun = Ещё рано: вечер перенесли.
denied-evening-full = В списке уже { $limit } человека, больше не поместится.
denied-evening-not-yours = Изменить вечер может тот, кто его назначил, или админ чата.
denied-too-many-evenings = Назначено слишком много вечеров, больше { $limit } нельзя. Отмените один: /evening.
denied-time-passed = Это время уже прошло, или такого дня нет.
denied-time-too-far = Так далеко не загадываю: не больше чем на { $limit } дней.
denied-already-coming = Вы уже записаны.
denied-already-here = Вы уже за столом, сейчас сдам.
denied-finish-your-match = Вы играете за другим столом. Доиграйте — и садитесь.

## /timezone

menu-timezone = Часовой пояс
zone-is = 🕗 Часовой пояс — <b>{ $zone }</b>, сейчас { $time }. По нему идут вечера, месяцы и ночной перерыв.
zone-how = Выберите другой или напишите свой город: /timezone Пермь. Можно и так: /timezone UTC+5
zone-unknown = Такого пояса я не знаю. Попробуйте ближайший большой город.
zone-which = Для какой компании?
zone-no-company = Часовой пояс бывает у группы или у компании друзей. Позвать друзей — /invite
denied-zone-admins-only = Часовой пояс чата выбирает админ.
button-open-evening = 🗓 Записаться
