## Being called to the next table

button-call-me = 🔔 Call me next time
button-allow-calls = Open a chat with the bot
button-to-table = Go to the table
will-call = 🔔 Will do. When a table opens in that chat, I’ll message you here.
will-call-if = 🔔 { $standing ->
    [1] I’ll message you privately when a table opens here, at most once a day.
   *[0] Next time a table opens here, I’ll message you privately, just once.
} If you’ve never written to me, open our chat now: I can’t write first.
button-calls-always = 🔔 Call me every time
button-calls-never = 🔕 Stop calling me
toast-calls-always = I’ll call you to that chat’s tables, at most once a day.
toast-calls-never = I won’t call you any more.
summons = 🔔 There’s a game of <b>{ $game }</b> starting in “{ $title }”. Grab a seat!

## Languages. These buttons are for those who cannot read the rest, so they never change.

language-question = 🌐 { $group ->
    [1] An admin picks the chat’s language; you pick the one for your cards.{"\u000A"}Язык чата выбирает админ, язык своих карт — каждый сам.
   *[0] Language · Язык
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
    Shall I forget you? I’ll erase your name, ratings, stats and practice games, in every chat and for good. Other people’s matches will show “Player” in your place. If you’re at a table, you’ll leave it.

    Messages already sent will stay in their chats. Changed your mind? Just don’t tap.
button-forget = Yes, forget me
toast-forgotten = Done. I’ve forgotten you.
forget-too-late = That question is too old, so I’ve erased nothing. To ask again, send /forget
