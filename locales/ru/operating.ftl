menu-stats = Как дела у бота
menu-ban = Закрыть доступ человеку или группе
menu-unban = Вернуть доступ
menu-announce = Объявление всем, кто сейчас играет
menu-selftest = Проверить Telegram (в группе)

operator-in-private = Эта команда работает только здесь, в личке.
group-not-allowed =
    Это закрытый бот: он играет только в своих группах.
    Если бот ваш, добавьте в ALLOWED_CHATS номер этой группы: <code>{ $id }</code>

stats-heading = 📊 <b>kozel-bot { $version }</b> · работает { $hours } ч { $minutes } мин
stats-live =
    <b>Столов сейчас: { $tables }</b>
    играют: { $playing } · собираются: { $lobbies }
    на паузе: { $paused } · доиграли: { $finished }
    Людей за столами: { $seated } · кубков: { $cups }
stats-many-tables = <b>За несколькими столами сразу</b>
stats-days = <b>По дням</b>
stats-day = { $date } — { $matches } { $matches ->
        [one] партия
        [few] партии
       *[many] партий
    }, { $players } { $players ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
stats-groups = <b>Группы: партий за неделю</b>
stats-people = <b>Игроки: партий за неделю</b>
stats-hour = <b>Связь с Telegram</b>
stats-answers = Ответ на нажатие за час: обычно { $usual } мс, в 99% случаев — до { $slow } мс
stats-no-answers = Нажатий за час не было
stats-floods = Ошибок 429 за час: { $count }
stats-sent = Сообщений в секунду: { $rate } из { $limit }
stats-ephemeral = { $answer ->
        [free] Карты в группе не тратят её лимит
        [counted] Карты в группе тратят её лимит
       *[unknown] Тратят ли карты в группе её лимит, пока неясно: /selftest
    }
stats-computers = <b>Компьютеры</b> за 5 минут: загрузка { $busy }%, задач { $jobs }, не успели { $unanswered }
stats-no-computers = <b>Компьютеры</b> играют как Новичок: COMPUTER_WORKERS=0
stats-backup = <b>Резервная копия:</b> { $when }
stats-no-backup = пока нет
stats-banned = <b>Закрыт доступ:</b> { $count }

ban-how =
    Закрыть доступ: <code>/ban 123456789</code>
    Вернуть: <code>/unban 123456789</code>
    Нужен один номер, а не @имя; у группы он с минусом. Номера есть в /stats и в логе.
ban-sign = Такого номера я не знаю, зато знаю { $who }. Проверьте минус.
ban-operator = Это оператор. Сначала уберите его из OPERATOR_IDS.
ban-needless = { $who }: доступ уже закрыт.
ban-stranger = С этим номером у меня ещё никто не играл. Проверьте, нет ли опечатки.
banned =
    🚫 { $who }: доступ закрыт. { $group ->
        [1] Столы и кубки этой группы закрыты, партии не засчитаны.
       *[0] Начатые партии остальные доиграют с компьютером.
    }
    Вернуть: <code>/unban { $id }</code>
unban-needless = { $who }: доступ и так открыт.
unbanned = ✅ { $who }: доступ снова открыт.

announcement = 📣 <b>Объявление</b>
announce-how =
    Напишите текст сразу после команды:
    <code>/announce В 23:00 перезапущу бота, партии сохранятся.</code>
    Перед отправкой я покажу, что получилось.
announce-too-long = Слишком длинно: в объявлении не больше { $limit } знаков.
announce-nobody = Сейчас нет ни одного стола, объявлять некому.
announce-question = Отправить без звука в { $chats } { $chats ->
        [one] чат
        [few] чата
       *[many] чатов
    }, где сейчас есть стол?
button-announce = 📣 Отправить
button-announce-not = Отмена
announce-sending = Рассылаю объявление. Чатов: { $chats }. Напишу, когда закончу.
announce-dropped = Объявление не отправлено.
announce-done = 📣 Объявление разослано. Доставлено: { $told } из { $chats }.

alert-writes = ⚠️ <b>Не могу записать в базу</b>, ходы не принимаются. Проверьте место на диске и лог; поможет <code>kozel-bot doctor</code>.
alert-backup = ⚠️ <b>Не получилась резервная копия.</b> Игра идёт, пробую снова каждые 15 минут.
alert-worker = ⚠️ <b>Процесс, в котором думают компьютеры, падает раз за разом.</b> Пока за них ходит Новичок. Скорее всего, не хватает памяти: добавьте её или уменьшите COMPUTER_WORKERS.
alert-errors = ⚠️ <b>Ошибки повторяются:</b> не меньше пяти за час. Подробности — в логе.
alerts-once = Повторять не буду. Напишу снова, только если это вернётся после шести спокойных часов.

selftest-in-a-group = Отправьте эту команду в группе, где сейчас никто не играет.
selftest-offer =
    🔧 <b>Проверка Telegram</b>
    Выясню, как здесь работают сообщения, видные одному человеку, и какие у группы лимиты. Это минуты четыре; другие мои сообщения сюда подождут.

    В первую минуту не уходите: попрошу два раза нажать кнопку и отправить одну команду.
button-selftest = Начать проверку
button-seen = Вижу
selftest-see = 🔧 Шаг 1 из 3. Это сообщение видно только вам. Нажмите «Вижу».
selftest-see-edit = 🔧 Шаг 2 из 3. Я изменил это сообщение. Нажмите «Вижу» ещё раз.
selftest-send-command = 🔧 Шаг 3 из 3. Выберите в меню команд /help и отправьте сюда.
selftest-sample = 🔧 Пробное сообщение. Отвечать не нужно.
selftest-waiting = 🔧 Дальше я сам. Отчёт будет минуты через три.
selftest-progress = 🔧 Проверяю лимиты: { $number }. Отчёт будет здесь.
selftest-done = 🔧 <b>Проверка закончена.</b> Отчёт можно целиком вставить в сообщение об ошибке: имён и номеров в нём нет.
selftest-circumstances =
    kozel-bot { $version }, { $chat }
    Бот — админ: { $admin }
    Свой сервер Bot API: { $own }
    EPHEMERAL_CALLS={ $setting }
selftest-answer = { $answer ->
        [yes] да
        [no] нет
       *[none] не выяснено
    }
selftest-untried = Не проверялось: что показывают старые приложения; считается ли правка сообщением для команд без @; переживает ли сокет сворачивание. Бот работает при любом ответе.
selftest-advice = С EPHEMERAL_CALLS=auto я это запомню на время. Закрепить насовсем: <code>EPHEMERAL_CALLS={ $found }</code>
probe-ephemeral = Эфемерные сообщения отправляются
probe-arrives = Они доходят
probe-edit-arrives = Их правки доходят
probe-names-topic = В нажатии на них указана тема
probe-second-send = Можно второе на одно нажатие
probe-send-after-answer = Можно после ответа на нажатие
probe-long-send = Можно длиннее 1024 знаков
probe-long-edit = Можно правку длиннее 1024 знаков
probe-late-edit = Можно позднюю правку
probe-id-reused = Номер удалённого выдают снова
probe-command = Команда из меню пришла эфемерной
probe-first-answer = На неё можно ответить
probe-second-answer = Можно ответить второй раз
probe-ephemeral-counts = Эфемерные тратят лимит группы
probe-burst-limited = Есть лимит на серию подряд
probe-minute-limited = Есть лимит на минуту
probe-stalls = Сервер придерживает вызовы вместо 429
probe-deletions-count = Удаления тратят лимит группы
