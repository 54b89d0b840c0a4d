## Several tables

table-name = Стол { $number }
chat-name = «{ $title }»
table-of = { $venue ->
    [practice] Тренировка
    [public] Открытый стол
   *[company] С друзьями
}
which-table = { $command ->
    [leave] Откуда выходите?
    [stop] За каким столом закончить игру?
    [resign] За каким столом сдаётесь?
    [rules] Правила какого стола показать?
    [help] Про какой стол рассказать?
   *[table] Какой стол показать?
}
which-line = <b>{ $name }</b> · { $game }
which-cup = Кубок

## На вылет

button-next-up = ✋ Я следующий
button-unqueue = Из очереди
button-skip = Пропускаю
queue-line = ✋ Следующие: { $names }
queue-title = <b>на вылет</b>
queue-called = { $names }, ваша очередь — жмите «Сесть». На ответ — { $time }.
queue-called-you = Ваша очередь — жмите «Сесть». На ответ — { $time }.
queue-winners-called = { $names }, играете следующую? Жмите «Сесть». На ответ — { $time }.
queue-called-winner = Вы выиграли, и есть желающие сыграть с вами. Если остаётесь, жмите «Сесть». На ответ — { $time }.
queue-passed = Ваша очередь прошла. Захотите сыграть — жмите в группе «Я следующий».
queue-winner-passed = Вы уступаете место следующим. Захотите сыграть ещё — приходите к столу в группе.
queue-ran-out = Игроков не хватило: стол собирается в группе.
queue-stranded = ✋ { $names }, очередь больше не нужна: можно садиться за новый стол.
queue-staying = За столом: { $names }
queue-confirmed = ✅ Садятся: { $names }
queue-has-room = Есть ещё место. Оно того, кто первым нажмёт «Я следующий», — можно и проигравшим.
queue-is-up = { $who ->
    [asked] Победители остаются. Играете следующую — жмите «Сесть».
    [winner] Вы остаётесь за столом. Зову следующих.
    [invited] В очереди меньше людей, чем мест. Хотите остаться — успейте нажать «Я следующий».
    [loser] Вы уступаете место следующим. Хотите ещё — жмите «Я следующий».
   *[all] Победители остаются, на места проигравших садится очередь.
}
streak = 🔥 { $names }: { wins-count } подряд
minutes = { $count ->
    [1] минута
    [one] { $count } минута
    [few] { $count } минуты
   *[other] { $count } минут
}
hours = { $count ->
    [1] час
    [one] { $count } час
    [few] { $count } часа
   *[other] { $count } часов
}
toast-queued = Вы в очереди, { $place }-й номер. Позову, когда освободится место.
toast-unqueued = Вы вышли из очереди.
toast-seat-given-up = Ваше место займёт очередь.
toast-called = Место ваше. Начнём, как только все соберутся.

## A match over the day

reminder-private = ⏳ Ваш ход.
due = Время выйдет: { $time }.
time-until = { $length } (срок — { $time })
meanwhile = <b>Пока вас не было:</b>
meanwhile-deal = Раздача { $deal }. { $outcome }
meanwhile-trick = { $plays } → { $you ->
    [1] ваша
   *[0] { $name }
}

## Table talk

phrase-beautiful = Красиво!
phrase-goat = Ну ты козёл
phrase-lucky = Везёт же!
phrase-oops = Бывает…
phrase-hurry = Не спим!
phrase-thanks = Спасибо за игру
remark = 💬 { $name }: { $says }
button-remarks = 💬
button-mute = 🔕 Не показывать реплики
button-unmute = 🔔 Показывать реплики
toast-remarked = Сказано.
toast-remark-waits = Сейчас подсказывать нельзя, так что услышат после раздачи.
toast-remarks-muted = Реплик за этим столом вы больше не увидите.
toast-remarks-unmuted = Реплики снова видны.

## The evening's summary

evening-title = 🌙 <b>Итоги вечера</b> · { matches-count }
evening-winners = 🥇 Больше всех побед ({ $count }): { $names }
evening-pair = 🤝 Лучшая пара: { $names } (побед вместе: { $count })
evening-queens = 👸 Дам поймано: { $all }. Больше всех ({ $count }): { $names }
evening-goats = 🐐 { $people ->
    [1] Козёл вечера
   *[other] Козлы вечера
}: { $names } (поражений: { $count })
evening-level = 🐐 Козла вечера нет: все сыграли вровень.
evening-cup = Кубок: 🏆 победитель — { $names }
