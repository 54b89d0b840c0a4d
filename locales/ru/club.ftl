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
score-none = пока ни одной партии
button-this-month = За месяц
button-all-time = За всё время

## /me

me-title = 👤 <b>{ $name }</b>
me-empty = Вы ещё не сыграли ни одной партии. Собрать стол — /kozel.
me-practice = тренировки
me-rating = Рейтинг <b>{ $rating }</b>, { $place }-е место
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
me-unrated = Вне рейтинга: { matches-count } (с компьютером или не до конца)
chart-title = Рейтинг · { $game }
chart-caption = 📈 { $game }, рейтинг: { $latest }. Лучший — { $best }, худший — { $worst }.

## /history and the score sheet

history-title = 📜 <b>Последние партии</b>
history-empty = Пока ни одной. Собрать стол — /kozel.
history-computers = с компьютером
history-unfinished = не доиграна

sheet-title = 📝 <b>{ $game }</b> · вся партия
sheet-date = { $date } · { $deals } { $deals ->
    [one] раздача
    [few] раздачи
   *[many] раздач
}
# About twelve letters fit in the margin.
sheet-note = { $ending ->
    [eggs] яйца
    [catch] дама
    [sweep] все взятки
    [blind-sweep] все взятки
    [all-tricks] все взятки
    [no-spas] без спаса
    [redeal] пересдача
    [weak-hand] пересдача
    [void] заново
    [revoke] не в масть
    [skipped-cut] не снимали
    [false-cut-call] зря заявили
    [false-revoke-call] зря заявили
    [claim] объявлено
    [false-claim] просчёт
    [bura] бура
   *[other] {""}
}

## Being called to the next table

button-call-me = 🔔 Позовите меня в следующий раз
button-allow-calls = Открыть чат с ботом
button-to-table = К столу
will-call = 🔔 Хорошо: когда в том чате соберут стол, один раз позову вас сюда.
will-call-if = 🔔 Когда здесь соберут стол, один раз позову вас в личке. Если вы мне ещё не писали, откройте чат со мной — первым я написать не могу.
summons = 🔔 В чате «{ $title }» собирают стол: <b>{ $game }</b>. Садитесь!

## Languages. These buttons are for those who cannot read the rest, so they never change.

language-question = 🌐 { $group ->
    [1] Язык чата выбирает админ, язык своих карт — каждый сам.{"\u000A"}An admin picks the chat's language; you pick your hand's.
   *[0] Язык · Language
}
button-language-chat = { $language ->
    [en] Chat: English
   *[ru] Чат: русский
}
button-language-own = { $language ->
    [en] English for me
   *[ru] Мне по-русски
}

## /forget

forget-question =
    Забыть вас? Я сотру ваше имя, рейтинг, статистику и тренировки — во всех чатах и насовсем. В чужих партиях вместо вас останется «Игрок». Если вы сейчас за столом, вы из-за него выйдете.

    Уже отправленные сообщения останутся в чатах. Передумали — просто ничего не нажимайте.
button-forget = Да, забыть меня
toast-forgotten = Готово, я вас забыл.

## The first practice deal

lesson-aim = 🎓 <i>Забирайте взятки с очками: { $values }.</i>
lesson-highest = 🎓 <i>Почему? { $cards } — старшая в масти захода, а козырем никто не бил.</i>
lesson-trumped = 🎓 <i>Почему? { $cards } — это козырь, он бьёт любую простую.</i>
lesson-highest-trump = 🎓 <i>Почему? { $cards } — старший из козырей во взятке. Порядок — по кнопке «Козыри».</i>
lesson-most-points = 🎓 <i>Взятка у тех, кто положил больше очков в масть и козырями.</i>
lesson-unbeaten = 🎓 <i>Почему? Заход { $cards } никто не побил.</i>
lesson-beat-all = 🎓 <i>Почему? Ответ { $cards } побил каждую карту — старшей в масти или козырем.</i>
lesson-penalties = 🎓 <i>Запись — это штраф: пишут тем, кто проиграл раздачу, и чем хуже, тем больше. У кого наберётся { $target }, те козлы.</i>
lesson-score = 🎓 <i>Счёт растёт у тех, кто набрал во взятках много очков. Играем до { $target }.</i>
lesson-card-points = 🎓 <i>Очки из взяток копятся от раздачи к раздаче. Нужно { $target } — и больше всех.</i>
lesson-none = 🎓 <i>Здесь всё решает одна раздача: нужно набрать во взятках { $target }.</i>
