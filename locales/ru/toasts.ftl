# A toast holds 200 characters, and the trick is added to each refusal.

toast-trick = На столе: { $plays }
toast-last-trick = Прошлая взятка: { $plays }
toast-your-trick = Взятка ваша{ $leads ->
    [1] , заходите.
   *[0] .
}
toast-turn = { $you ->
    [1] Ваш ход.
   *[0] Ходит { $name }.
}
toast-is-trump = { $card } — это козырь.
toast-seated = Вы за столом.
toast-stood = Вы встали из-за стола.
toast-left = Вы вышли, за вас доиграет бот. { $forfeits ->
    [1] Не вернётесь — засчитаю поражение.
   *[0] Передумаете — садитесь обратно.
}
toast-left-last = Вы вышли. Игроков не осталось, и стол закрылся.{ $result ->
    [lost] {" "}Вам засчитано поражение.
    [won] {" "}Вам засчитана победа.
   *[none] {""}
}
toast-took-over = Место ваше. Карты — в личке или по кнопке «Мои карты».
toast-side = Теперь вы за { side-of }.
toast-shifted = Вы пересели.
toast-selected = { $count ->
    [0] Ничего не отмечено.
   *[other] Отмечено: { $cards }
}
toast-confirm = Подтвердите кнопкой под картами.
toast-freed = Место свободно.
toast-saved = Готово.
toast-started = Сдаю карты!
toast-hand-sent = Карты — внизу чата, их видите только вы. Не появились? Жмите «В личку».
toast-came-back = Время вышло, и за вас сходил бот. Теперь вы снова в игре.
toast-move-made = Принято.
toast-hand-lags = ⏳ Карты обновятся к вашему ходу.
toast-hand-is-old = Карты ещё не обновились. Уверены — нажмите ещё раз.
toast-hand-is-coming = Эти карты устарели, свежие уже в пути.
toast-resumed = Играем дальше.
toast-winked = Моргнули 😉
toast-restarted = Бот перезапускался — проверьте, засчитан ли ход.
toast-redrawn = Обновил.
toast-rematch-agreed = Все за — играем реванш!
toast-rematch = Вы за реванш. Ждём остальных.
trump-order =
    Козыри, от старшего{ $varies ->
        [1] {" "}(если вскрыты черви)
       *[0] {""}
    }:
    { $trumps }

    В простых мастях: { $plain }
order-trumps = { $varies ->
    [1] Козыри, если вскрыты черви
   *[0] Козыри, от старшего
}
order-plain = Простые масти
order-footnote = Под картой — её очки

## What the rules refuse. $set is the trick's suit if the rules chose it, else "none".

refused-deal-over = Раздача уже сыграна.
refused-deal-not-over = Раздача ещё идёт.
refused-match-over = Партия окончена.
refused-no-such-seat = Такого места за столом нет.
refused-not-your-turn = Сейчас не ваш ход.
refused-not-in-hand = { $card } у вас на руках нет.
refused-one-card-only = Ходят одной картой.
refused-must-follow = { $suit ->
    [trumps] { $set ->
        [none] Зашли с козыря
       *[other] Первая взятка козырная
    } — кладите козырь.
   *[other] Нужно в масть: у вас есть { suit-name }.
}
refused-must-trump = { $set ->
    [d] Первая взятка бубновая, а простых бубей у вас нет
   *[other] Нет масти
} — кладите козырь.
refused-must-lead-plain = Пока есть простые, с козыря заходить нельзя.
refused-must-lead-suit = Первая взятка — { $suit ->
    [trumps] козырная: заходите с козыря.
   *[other] бубновая: заходите в буби.
}
refused-no-cards = Сначала отметьте карты.
refused-one-suit-only = Заходят картами одной масти.
refused-must-match-count = Нужно положить ровно { cards-count }.
refused-not-a-combination = Это не комбинация. Выложите свою или скажите «Пас».
refused-nothing-to-call = Сейчас об этом заявить нельзя.
refused-waiting-for-calls = Карты сыграны, сейчас посчитаем.
refused-must-lead = В слепой раздаче заходят с { $card }.
refused-offer-open = Подождите: ещё смотрят карты.
refused-answer-offer = Сначала ответьте на вопрос — кнопки под картами.
refused-not-offered = Этот вопрос уже решён.
refused-must-return = Выберите карту, которую отдадите напарнику.
refused-must-return-plain = Взамен отдают простую карту, не козырь.
refused-signals-off = За этим столом играют без морганий.
refused-blind-deal = Первая раздача — слепая, моргать нельзя.
refused-signal-limit = За одну взятку моргают не больше двух раз.
refused-signal-repeated = Так вы уже моргнули.
