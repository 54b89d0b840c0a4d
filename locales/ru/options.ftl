# Each option has a button, and a line that says what the chosen value does.

option-spas = Спас: { $value }
option-spas-line = Спас { $value }: набрали меньше — пишется 4, а не 2.

option-eggs_double = Яйца: { $value ->
    [on] удваивают
   *[off] не удваивают
}
option-eggs_double-line = { $value ->
    [on] После яиц (60 : 60) следующая запись идёт вдвойне.
   *[off] Яйца (60 : 60) на запись не влияют.
}

option-signals = Моргания: { $value ->
    [open] всему столу
    [off] запрещены
   *[partner] напарнику
}
option-signals-line = { $value ->
    [open] Моргания видит весь стол.
    [off] Играем без морганий.
   *[partner] Моргания видят только свои.
}

option-street = Жульничать: { $value ->
    [on] можно
   *[off] нельзя
}
option-street-line = { $value ->
    [on] По-дворовому: можно не дать снять и сходить не в масть. Поймают — штраф.
   *[off] Не в масть сходить бот не даст.
}

option-teams = Играем: { $value ->
    [on] командами
   *[off] каждый за себя
}
option-teams-line = { $value ->
    [on] Играем командами, взятки общие.
   *[off] Каждый играет за себя.
}

option-weak_hand = Пересдача: до { $value } очков
option-weak_hand-line = Если у кого-то на руках { $value } очков или меньше — пересдача.

option-trick = Взятка: { $value ->
    [points] по очкам
   *[best-card] по старшей карте
}
option-trick-line = { $value ->
    [points] Взятку берёт сторона, положившая больше очков в масть и козырями.
   *[best-card] Взятку берёт старшая карта.
}

option-trump_leads = Заход с козыря: { $value ->
    [banned] нельзя
   *[allowed] можно
}
option-trump_leads-line = { $value ->
    [banned] Пока есть простые, с козыря не заходят.
   *[allowed] Заходить можно и с козыря.
}

option-sweep_wipes = Все взятки: { $value ->
    [on] +5, соперникам 0
   *[off] просто +5
}
option-sweep_wipes-line = { $value ->
    [on] Взяли все взятки — счёт соперников обнуляется.
   *[off] Взяли все взятки — счёт соперников остаётся.
}

option-target = Кон: до { $value }
option-target-line = Кон играем до { $value }.

option-sets = Партия: { $value ->
    [2] до двух конов
   *[1] один кон
}
option-sets-line = { $value ->
    [2] Для победы нужно взять два кона — это надолго.
   *[1] Кто взял кон, тот и победил.
}

option-small_cards = Девятки и восьмёрки: { $value ->
    [on] 5 и 4
   *[off] пустые
}
option-small_cards-line = { $value ->
    [on] Девятка стоит 5 очков, восьмёрка — 4.
   *[off] Девятки и восьмёрки ничего не стоят.
}

option-dealing = Сдача: { $value ->
    [halves] в два приёма
   *[stock] с добором
}
option-dealing-line = { $value ->
    [halves] Колода сдаётся в два приёма, очки не переносятся. Только вчетвером.
   *[stock] Карты добираем из колоды, очки копятся от раздачи к раздаче.
}

option-limit = Играем: до { $value }
option-limit-line = В записи { $value } — значит, козлы.

option-swept = Без взяток: пишется { $value }
option-swept-line = Оставшимся без взяток пишется { $value }.

option-graded = За проигрыш: { $value ->
    [on] 2, 4 или 6
   *[off] 2
}
option-graded-line = { $value ->
    [on] Проигравшим пишется 2; без спаса (меньше 30) — 4; без взяток — 6.
   *[off] Проигравшим пишется 2, сколько бы они ни набрали.
}

option-wins = Партия: { $value ->
    [1] одна раздача
   *[other] до { $value } побед
}
option-wins-line = { $value ->
    [1] Кто выиграл раздачу, тот и победил.
   *[other] Побеждает тот, кто первым выиграет { $value } { $value ->
        [few] раздачи
       *[many] раздач
    }.
}

option-four_ends = Четыре конца: { $value ->
    [off] нет
   *[on] есть
}
option-four_ends-line = { $value ->
    [off] Четыре туза или десятки — не комбинация.
   *[on] Четыре туза или десятки — комбинация «четыре конца».
}

option-closed = Сброс: { $value ->
    [on] втёмную
   *[off] в открытую
}
option-closed-line = { $value ->
    [on] Сбрасываем втёмную, рубашкой вверх.
   *[off] Сброшенные карты видят все.
}

option-open_hands = Открытые карты: { $value ->
    [all] у всех
    [first] у первого
   *[off] нет
}
option-open_hands-line = { $value ->
    [all] Все играют в открытую.
    [first] Первый за столом (👁) играет в открытую и получает 5 очков форы.
   *[off] Чужих карт не видно.
}

tempo-name = { $value ->
    [fast] 30 секунд
    [hour] час
    [day] сутки
   *[normal] 2 минуты
}
option-tempo = На ход: { tempo-name }
option-tempo-line = На ход — { tempo-name }, потом сходит бот.{ $value ->
    [hour] {" "}{ night-line }
    [day] {" "}{ night-line }
   *[other] {""}
}
night-line = Ночью, с 23 до 8, часы стоят.

option-trumps = Козырь: { $value ->
    [changing] меняется
   *[clubs] крести
}
option-trumps-line = { $value ->
    [changing] Со второй раздачи козырь — по вскрышке у заходящего.
   *[clubs] Козырная масть — всегда крести.
}

option-catch = Даму: { $value ->
    [off] не ловят
   *[on] ловят
}
option-catch-line = { $value ->
    [off] Даму крестей не ловят.
   *[on] За пойманную даму пишется 4.
}

option-blind = Первая раздача: { $value ->
    [off] обычная
   *[on] слепая
}
option-blind-line = { $value ->
    [off] Слепой раздачи нет: первая идёт как все.
   *[on] Первая раздача — без морганий и обмена; ни одной взятки — сразу козлы.
}

option-swap = Обмен козыря: { $value ->
    [off] запрещён
   *[on] разрешён
}
option-swap-line = { $value ->
    [off] Единственный козырь остаётся на руке.
   *[on] Единственный козырь можно отдать напарнику.
}

option-queenless = Без дам: { $value ->
    [off] не пересдают
    [either] пересдаёт любой
   *[first] пересдача
}
option-queenless-line = { $value ->
    [off] Пара без дам играет как есть.
    [either] Без дам пересдачи может потребовать любой из пары.
   *[first] Пара без дам может пересдать; решает тот, кто ходит раньше.
}

option-wipe = Все взятки: { $value ->
    [off] не списывают
   *[on] списывают запись
}
option-wipe-line = { $value ->
    [off] За все взятки своя запись не списывается.
   *[on] Взяли все взятки — своя запись списывается.
}

option-trump_ban = С козыря: { $value ->
    [off] можно всегда
    [opening] нельзя в первый заход
   *[deal] нельзя одной паре
}
option-trump_ban-line = { $value ->
    [off] С козыря можно заходить когда угодно.
    [opening] С козыря нельзя только в первый заход раздачи.
   *[deal] Кто открывал прошлую раздачу, всю эту не заходит с козыря.
}

option-jack_order = Старший валет: { $value ->
    [spades] пиковый
    [trump] козырной
   *[clubs] крестовый
}
option-jack_order-line = { $value ->
    [spades] Старше всех валет пик, за ним ♣️ ♥️ ♦️.
    [trump] Старше всех валет козырной масти, за ним ♣️ ♠️ ♥️ ♦️.
   *[clubs] Старше всех валет крестей, за ним ♠️ ♥️ ♦️.
}

option-even = При 60 : 60: { $value ->
    [both] обеим по +2
   *[nothing] никому
}
option-even-line = { $value ->
    [both] При 60 : 60 обе пары получают по +2.
   *[nothing] При 60 : 60 счёт не меняется.
}

fold-dealing = Сдача
fold-play = Ходы
fold-scoring = Счёт
