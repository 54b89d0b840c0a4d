## The review of a match

button-review-match = 📊 Разбор партии
button-review-deal = 🔍 Раздача { $deal }
toast-reviewing-match = Смотрю партию — разбор придёт сюда.
denied-match-in-play = Партия ещё идёт — разберём, когда доиграете.
match-review-title = 📊 <b>Разбор партии</b>
match-review-share = Исход решили на { $cards }% карты и на { $play }% игра.
match-review-edges = { $cards ->
    [ours] Карта шла вам
    [theirs] Карта шла соперникам
   *[even] Карта шла поровну
}, { $play ->
    [ours] точнее играли вы.
    [theirs] точнее играли соперники.
   *[even] играли на равных.
}
match-review-accuracy = <b>Точность</b>
match-review-player = { $name } — <b>{ $percent }%</b>{ $mistakes ->
    [0] {""}
    [one] , { $mistakes } ошибка
    [few] , { $mistakes } ошибки
   *[many] , { $mistakes } ошибок
}
match-review-moves = <b>Решающие ходы</b>
match-review-move = Раздача { $deal }. { $line }
match-review-how = <i>100% — каждый раз лучший ход, 0% — худший. Сужу по тому, что игрок мог знать.</i>

## Accuracy in /me

me-accuracy = 🎯 <b>Точность { $percent }%</b> { $matches ->
    [1] в последней партии
   *[other] в последних партиях
}
me-accuracy-trend = { $size ->
    [1] По партиям
   *[other] По десяткам партий
}: { $trend }
me-mistake = Чаще всего ошибаетесь так: { $kind ->
    [over-partner] перебиваете напарника
    [points-away] дарите очки соперникам
    [queen-into-catch] подставляете даму
    [signal-ignored] не слушаете напарника
    [lead] заходите не с той карты
    [took] берёте взятку, которую лучше отдать
    [left] отдаёте взятку, которую надо брать
    [taker] бьёте не той картой
    [no-claim] не объявляете победу вовремя
   *[discard] сбрасываете не ту карту
} (×{ $times })

## A deal that is played again

exercise-name = { $daily ->
    [1] Раздача дня
   *[0] Переигровка
}
exercise-result = итог
exercise-closed = { $daily ->
    [1] Раздача отложена. До конца дня её можно доиграть с того же места.
   *[0] Переигровка закончена.
}
button-find-better = { $deal ->
    [0] 🎯 Найти ход: взятка { $trick }
   *[other] 🎯 Найти ход: раздача { $deal }, взятка { $trick }
}
button-play-again = 🔁 Переиграть раздачу
button-once-more = ↩️ Ещё раз
page-show-answer = Показать ответ
again-search = { $state ->
    [found] ✅ Да, так лучше!
    [missed] ❌ Был ход сильнее.
   *[asked] 🎯 Найдите ход получше.
}
again-answer = 💡 Лучше было: { $answer }
again-claim = объявить победу
denied-not-your-seat = Эту раздачу играли без вас.
denied-nothing-to-resign = Здесь всего одна раздача, сдаваться незачем. Отложить её — /stop.
