# Ending a match before its time.

stop-asked = ✋ { $name } предлагает закончить игру. Нужно согласие ещё одного игрока.
button-stop-agree = Закончить игру
button-play-on = Играем дальше
toast-stop-asked = Нужно согласие ещё одного игрока.
toast-stopped = Игра остановлена.

closed-stopped = ⏹ Игра остановлена.
closed-expired = ⏹ Стол долго пустовал и закрылся.
closed-abandoned = ⏹ Все вышли из-за стола.
closed-replaced = ⏹ Вместо этого стола открыли новый.
closed-chat-gone = ⏹ Стол закрыт: меня убрали из чата или удалили тему.
closed-new-table = Собрать новый стол — /kozel.
