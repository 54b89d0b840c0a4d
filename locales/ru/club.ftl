## Being called to the next table

button-call-me = 🔔 Позовите меня в следующий раз
button-allow-calls = Открыть чат с ботом
button-to-table = К столу
will-call = 🔔 Хорошо: когда в том чате соберут стол, позову вас сюда.
will-call-if = 🔔 { $standing ->
    [1] Буду звать вас в личке, когда здесь собирают стол, — не чаще раза в сутки.
   *[0] Когда здесь соберут стол, один раз позову вас в личке.
} Если вы мне ещё не писали, откройте чат со мной — первым я написать не могу.
button-calls-always = 🔔 Звать всегда
button-calls-never = 🔕 Больше не звать
toast-calls-always = Буду звать к столам этого чата, не чаще раза в сутки.
toast-calls-never = Больше не зову.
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
forget-too-late = Этот вопрос устарел, я ничего не стёр. Если всё же нужно — /forget
