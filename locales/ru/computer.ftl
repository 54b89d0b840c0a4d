# Goats' names, so that nobody takes a computer for a friend.
computer-name = 🤖{"\u00a0"}{ $number ->
    [1] Бяша
    [2] Яшка
    [3] Зорька
    [4] Тишка
    [5] Манька
    [6] Прошка
    [7] Милка
   *[8] Кузя
}

button-computer = Компьютер
button-practice = 🤖 Сыграть с компьютером
toast-computer-seated = Компьютер за столом.

level-name = { $value ->
    [novice] Новичок
    [amateur] Любитель
   *[master] Мастер
}
option-level = Уровень: { level-name }
option-level-line = 🤖 { level-name }: { $value ->
    [novice] играет по простым правилам.
    [amateur] прикидывает ходы наперёд.
   *[master] считает карты и играет на счёт.
} В чужие карты не смотрит.

button-hint = 💡 Подсказка
hint = 💡 { $verb ->
    [pass] Я бы сказал «пас».
    [redeal] Я бы пересдал.
    [give] Я бы отдал козырь.
    [return] Я бы отдал { $cards }
    [lay] Я бы выложил { $cards }
    [offer-cut] Я бы дал снять.
    [claim] Очков хватает — объявляйте!
    [call-cut] Вам не дали снять — заявляйте!
    [call-revoke] Соперник сходил не в масть — заявляйте!
   *[play] Я бы сыграл { $cards }
}
denied-no-hints = Подсказки — только в игре без других людей.

## The review

button-review = 🔍 Разбор
toast-reviewing = Смотрю раздачу — разбор придёт сюда.
review-title = 🔍 <b>Разбор</b> · раздача { $deal }
review-trick = { $number }. { $plays } → { $taker } ({ $points })
review-open-trick = { $number }. { $plays }
review-mistakes = <b>Что обошлось дороже всего</b>
review-mistake = Взятка { $trick }, { $player }: { $played } — лучше было { $better }{"\u000A"}Шансы на партию: { $better_chance }% вместо { $chance }%.
review-fair = <i>Сужу только по тому, что игрок мог знать в тот момент.</i>
review-clean = Заметных ошибок не вижу: все сыграли по своим картам.
review-unjudged = Оценить ходы сейчас не могу. Попробуйте позже.
denied-not-your-match = Разбор — для тех, кто играл эту партию.
denied-deal-in-play = Раздача не доиграна — разбирать нечего.
