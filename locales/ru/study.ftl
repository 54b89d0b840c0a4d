## The review of a match

button-review-match = 📊 Разбор партии
toast-reviewing-match = Смотрю партию — разбор придёт сюда.
denied-match-in-play = Партия ещё идёт — разберём, когда доиграете.
match-review-title = 📊 <b>Разбор партии</b>
match-review-share = Что решило партию: карта — { $cards }%, игра — { $play }%.
match-review-unfinished = Партия не доиграна, сужу по сыгранным раздачам.
match-review-no-choices = Разбирать нечего: выбирать ход никому не пришлось.
match-review-edges = { $cards ->
    [ours] Карта шла вам
    [theirs] Карта шла { $rivals ->
        [1] сопернику
       *[other] соперникам
    }
   *[even] Карта шла поровну
}, { $play ->
    [ours] сильнее играли вы.
    [theirs] сильнее { $rivals ->
        [1] играл соперник.
       *[other] играли соперники.
    }
   *[even] играли на равных.
}
match-review-accuracy = <b>Точность</b>
match-review-player = { $name } — <b>{ $percent }%</b>{ $mistakes ->
    [0] {""}
    [one] , { $mistakes } ошибка
    [few] , { $mistakes } ошибки
   *[many] , { $mistakes } ошибок
}
match-review-moves = { $decided ->
    [1] <b>Решающие ходы</b>
   *[0] <b>Самые дорогие ошибки</b>
}
match-review-no-moves = Ошибок, которые решили бы партию, не вижу.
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
exercise-score = <b>{ $gain }</b> ({ points-count })
exercise-result = итог
exercise-closed = { $daily ->
    [1] Раздача отложена. Доиграть её можно только в тот же день.
   *[0] Раздача не доиграна.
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
   *[asked] 🎯 Вы сыграли { $played }. Найдите ход лучше.
}
button-answer = 💡 Ответ
again-compared = Тогда: { $par }. Теперь: { $own }.
denied-not-your-deal = Эту раздачу играли без вас.
denied-nothing-to-resign = Здесь всего одна раздача, сдаваться незачем. Отложить её — /stop.
