# Ending a match before its time.

or = или
stop-asked = ✋ { $name } предлагает закончить игру. Нужно согласие ещё одного игрока.
stop-asked-rated = ✋ { $name } предлагает закончить игру{ $void ->
    [1] , не засчитывая её
   *[0] . За столом уже не все, кто её начинал, так что партия будет засчитана
}. Нужно согласие: { $awaited }.
resign-asked = 🏳️ { $you ->
    [1] Вы предлагаете
   *[0] { $name } предлагает
} сдаться — это будет поражение. Нужно согласие: { $awaited }.
which-admin = Вы пишете от имени чата, а кто-то из админов сам играет. Нажмите кнопку — так я увижу, кто вы.
button-stop-agree = Закончить игру
button-resign-agree = 🏳️ Сдаёмся
button-admin-stop = Я админ, закончить игру
button-play-on = Играем дальше
toast-stop-asked = Нужно согласие других игроков — спрашиваю.
toast-stopped = Игра остановлена.
stopped-after-the-end = Игра уже доиграна, стол закрыт.
toast-resigned = Вы сдались.

resigned-title = <b>{ $game }</b> · партия окончена
resigned = 🏳️ { $team } { $who ->
    [you] сдаётесь
    [team] сдаются
   *[player] сдаётся
}.

paused-rated = Если не доиграть, партия пойдёт в рейтинг с нынешним счётом.
closed-stopped = ⏹ Игра остановлена.
closed-expired = ⏹ Стол долго пустовал и закрылся.
closed-abandoned = ⏹ Партию не доиграли.
closed-replaced = ⏹ Вместо этого стола открыли новый.
closed-chat-gone = ⏹ Стол закрыт: меня убрали из чата или удалили тему.
forfeited = 🚪 { $teams } — техническое поражение. Можно доиграть или закончить: /stop
not-rated = В рейтинг партия не идёт.
ruled-walked-out = Партия засчитана: кто её бросил, тот проиграл.
ruled-as-it-stands = Партия засчитана по тому, как шла игра.
closed-new-table = Собрать новый стол — /kozel
