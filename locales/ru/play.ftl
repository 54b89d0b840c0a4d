## The table and the hand

deal-name = { $kind ->
    [blind] слепая раздача
    [blind-of] слепая, { $deal }
   *[plain] раздача { $deal }
}
trick-title = <i>Взятка { $tricks ->
    [0] { $trick }
   *[other] { $trick } из { $tricks }
}:</i>
taken-trick = <i>Прошлая взятка:</i>
next-lead = ⏳ { $you ->
    [1] <b>Ваш заход</b>
   *[0] <b>Заходит</b> { $name }
}
record = { $kind ->
    [score] Счёт
    [card-points] Общий счёт
   *[penalties] Запись
} { goal }
goal = (до{"\u00a0"}{ $target }{ $bank ->
    [0] {""}
   *[other] , банк{"\u00a0"}{ $bank }
})
points-to-win = { $sets ->
    [0] игра
   *[other] раздача
} до { $target }
in-force = ⚙️ { $options }
deal-doubled = 🥚 После яиц: в этой раздаче пишется вдвойне.
sets = { $kind ->
    [none] Победы
   *[other] По конам
} (до { $wanted }): { $sides }
points = Очки: { $sides }
last-deal = <i>Прошлая раздача. { $outcome }</i>
taken-cards = { $you ->
    [1] ваша
   *[0] { $name }
}, { $cards }{ $known ->
    [0] { $unseen ->
        [0] {""}
       *[other] {" "}и { $unseen } втёмную
    }
   *[other] , { $yours ->
        [1] втёмную ваши
       *[0] втёмную
    } { $discards }{ $unseen ->
        [0] {""}
       *[other] {" "}и ещё { $unseen }
    }
}{ $counted ->
    [1] {" "}({ $points })
   *[0] {""}
}
last-trick = Прошлая взятка: { taken-cards }
face-down = <i>{ $what } втёмную</i>
laid = { $cards } <b>{ combination-name }!</b>
open-mark = 👁
open-hand = { open-mark } { $name }{ $points ->
    [0] {""}
   *[other] {" "}(фора { points-count })
}: { $cards }
own-open-hand = { open-mark } Ваши карты видят все{ $points ->
    [0] .
   *[other] , зато у вас { points-count } форы.
}
trick-sums = Очки в масть и козырями: { $sides }
trump-ranks-and-suit = Козыри: { $ranks } и <b>{ suit-name }</b> { suit-sign }
trump-suit = Козырь: <b>{ suit-name }</b> { suit-sign }
shown = { $card } { $place ->
    [inside-stock] где-то внутри
   *[under-stock] внизу
}
shown-earlier = показывали { $card }
shown-to = вскрышка { $card } { $you ->
    [1] у вас
   *[0] ({ $name })
}
stock = { $count ->
    [0] колода кончилась
   *[other] в колоде { $count }
}
half = { $half ->
    [1] первая половина
   *[2] вторая половина
}
no-trump-leads = { side-they } с козыря не заходят, пока есть простые.
no-trump-leads-at-all = С козыря не заходят, пока есть простые.
first-trick = { $suit ->
    [trumps] Первая взятка в этой раздаче козырная.
   *[other] Первую взятку играют { in-suit }; у кого простых нет, кладёт козырь.
}
last-card-swapped = 🔁 { side-they } поменялись последними картами: с козыря им нельзя.
side-swapped = 🔁 { side-they } обменялись картами.
taking-trick = { $you ->
    [1] берёте
   *[0] берёт
}
took-trick = <b>{ $counted ->
    [1] { taking-trick } { $points }
   *[0] { taking-trick }
}</b>
to-lead = ⏳ <b>{ $you ->
    [1] заходите
   *[0] заходит
}</b>
to-follow = ⏳ <b>{ $you ->
    [1] ходите
   *[0] ходит
}</b>
absent-mark = 💤
offer-open = 👀 Смотрим карты…
shuffling = 🃏 Тасуем колоду…
waiting-for-calls = 👀 Пять секунд: все ли ходили в масть?
where-cards-are = Жмите «Мои карты» — их увидите только вы. Или «В личку» — пришлю туда.

paused-quiet = ⏸ Никто не ходит — игра на паузе. Продолжить может любой из игроков.
paused-muted = ⏸ Игра на паузе: мне запретили писать в чат стола или закрыли тему. Жмите «Продолжить», когда это поправят, — или сейчас, чтобы доиграть в личке.

button-hand = 🃏 Мои карты
button-private = 📩 В личку
button-more = ⋯
button-trumps = Козыри
button-leave = Выйти
button-stop = Закончить
button-resume = ▶️ Продолжить
button-replace = Новый стол
replace-sure = Открыть новый стол? Эту партию доиграть будет нельзя.
button-take = Сесть вместо: { $player }

## The hand

hand-record = { $kind ->
    [score] счёт
    [card-points] общий счёт
   *[penalties] запись
} <b>{ $score }</b> { goal }
hand-points = очки{"\u00a0"}{ $score }
prompt-wait = { $count ->
    [0] Козырей у вас нет.
    [1] Из козырей у вас только { $trumps }
   *[other] Из козырей у вас { $trumps }
}
prompt-lead = <b>Ваш заход.</b> { $free ->
    [1] Можно с любой карты.
   *[0] Можно только с { $cards }
}
prompt-lead-plain = <b>Ваш заход.</b> С козыря нельзя, можно с { $cards }
in-suit = { $suit ->
    [trumps] с козыря
   *[other] в { suit-name }
}
# $set: the rules chose the suit, so the card that was led may be of another.
led-suit = <b>Ваш { $leads ->
    [1] заход
   *[0] ход
}.</b> { $set ->
    [1] Играем
   *[0] Заход
} { in-suit }
prompt-follow = { led-suit }, { $free ->
    [1] { $void ->
        [1] { $suit ->
            [trumps] козырей у вас нет
           *[other] у вас их нет
        } — можно любую.
       *[0] можно любую.
    }
   *[0] можно: { $cards }
}
prompt-trump = { led-suit }. { suit-lacked } — нужен козырь: { $cards }
prompt-follow-or-cheat = { led-suit }, по правилам можно: { $cards }{"\u000A"}Можно сжульничать: если поймают, вам запишут { $penalty }.
prompt-lead-several = <b>Ваш заход.</b> Отметьте одну или несколько карт одной масти и жмите «Ходить».
prompt-own-combination = У вас { combination-name } — можно зайти и так: { $cards }
prompt-answer = <b>Ваш ход.</b> Бейте { $cards } или сбрасывайте{ $closed ->
    [1] {" "}втёмную
   *[0] {""}
}: отметьте { cards-count } и жмите «Ходить».
prompt-combination = <b>У вас { combination-name }: { $cards }</b>{"\u000A"}Выложите — и заход ваш.
prompt-cut = <b>Вы сдаёте.</b> Дадите соседу снять? Если не дать и это заметят — вам запишут { $penalty }.
prompt-last-claim = Это последняя взятка: после неё объявить уже нельзя.
prompt-claim = <b>Точно набрали { $target }?</b> Если меньше — { $sets ->
    [0] вы проиграли
   *[other] раздача достанется остальным
}.
prompt-call-cut = <b>Точно не дали снять?</b> Если ошиблись — { $penalty } запишут вам.
prompt-call-revoke = <b>Точно соперник сходил не в масть?</b> Если ошиблись — { $penalty } запишут вам.
cut-offered = ✂️ Вы сняли колоду.
cut-skipped = ✂️ Вам не дали снять!
prompt-redeal = <b>У вас с напарником ни одной дамы.</b> Пересдаём? Запись не изменится.
prompt-swap = <b>У вас всего один козырь, { $trump }.</b> Отдадите его напарнику в обмен на другую карту?
prompt-return = <b>Напарник отдаёт вам свой единственный козырь, { $trump }.</b> Выберите карту взамен: { $cards }
prompt-missed = ⏰ <b>{ $misses ->
    [1] Время вышло, за вас сходил бот.
   *[other] За вас играет бот.
}</b> Нажмите любую кнопку, чтобы вернуться в игру.
swap-pending = Вы отдаёте { $card }, напарник выбирает карту взамен.
swap-done = Обмен: вы отдали { $gone }, получили { $came }
group-is-slow = 🐢 В группе карты обновляются с задержкой — в личке быстрее.

hand-opening = 🃏 Открываю карты…
hand-went-private = 📩 Ваши карты теперь в личке.
hand-went-to-group = 🃏 Ваши карты теперь в группе.
hand-left = Вы вышли из-за стола.

button-redeal = Пересдать
button-give = Отдать козырь
button-pass = Пас
button-play = Ходить
button-lay = Выложить { $combination ->
    [bura] буру
    [trump-molotka] козырную молотку
    [four-ends] четыре конца
    [molodka] молодку
   *[moscow] Москву
}
button-offer-cut = Дать снять
button-skip-cut = Сдать не снимая
button-claim = 🏁 У меня { $target }
button-claim-sure = Да, считайте!
button-call-cut = ✋ Не дали снять!
button-call-cut-sure = Да, не дали!
button-call-revoke = ✋ Не в масть!
button-call-revoke-sure = Да, проверяйте!
button-cancel = Отмена
button-wink = 😉 Моргнуть
# Who will see a signal. $readers counts its sender too.
signal-audience = 😉 Знак увидит { $readers ->
    [all] весь стол
    [2] только напарник
   *[other] только ваша команда
}
button-redraw = 🔄
button-back = Вернуть сюда

nudge = ⏳ { $name }, ваш ход!
nudge-offer = ⏳ Ждём решения одного из игроков — загляните в свои карты.
nudge-private = ⏳ Стол ждёт вас — ваш ход!

## Signals: the button, then what the partner reads

signal-line = 😉 { $name }: { $says }
signal-suit = { $suit ->
    [trumps] козыри
   *[other] { suit-sign }
}

button-signal-more = 🚚 Прицеп
signal-more = 🚚 { $suit ->
    [unknown] прицеп, есть ещё карты масти захода
   *[other] прицеп, ещё есть { signal-suit }
}
button-signal-no-more = 🚫 Масти нет
signal-no-more = 🚫 { $suit ->
    [unknown] масти захода у меня нет
    [trumps] козырей у меня нет
   *[other] { suit-sign } у меня нет
}
button-signal-top-trump = 👑 Старший
signal-top-trump = 👑 старший козырь у меня
button-signal-queen = 👸 Дама ♣️
signal-queen = 👸 дама крестей у меня
button-signal-strong = 💪 Козырей полно
signal-strong = 💪 козырей полно
button-signal-weak = 🪫 Козырей мало
signal-weak = 🪫 козырей мало
button-signal-my-trick = 🧈 Беру, мажь
signal-my-trick = 🧈 беру, мажь
button-signal-lead = { $trumps ->
    [1] С козыря
   *[0] { $sign } Зайди
}
button-signal-lead-spades = ♠️ Зайди в пики
signal-lead-spades = ♠️ зайди в пики
button-signal-lead-hearts = ♥️ Зайди в черви
signal-lead-hearts = ♥️ зайди в черви
button-signal-lead-diamonds = ♦️ Зайди в буби
signal-lead-diamonds = ♦️ зайди в буби
button-signal-lead-trumps = ♣️ Зайди с козыря
signal-lead-trumps = ♣️ зайди с козыря
button-signal-lead-clubs = ♣️ Зайди в крести
signal-lead-clubs = ♣️ зайди в крести
last-trick-plays-itself = Последняя взятка доигрывается сама.
