## In the chat

button-open-table = 🎴 Открыть стол
page-way-in = 🎴 Стол открывается этой кнопкой. Игрок увидит там свои карты, зритель — только стол.

## Instead of a table

page-title = Козёл
page-connecting = Открываю…
farewell-unsigned = Не вижу, кто вы. Закройте это окно и нажмите «Открыть стол» в чате с ботом.
farewell-expired = Это окно открыто больше суток назад. Закройте его и снова нажмите «Открыть стол» в чате с ботом.
farewell-no-table = Этого стола уже нет, или он не из вашего чата.
farewell-unseated = Вы больше не за этим столом.
farewell-banned = { denied-banned }
farewell-malformed = Страница устарела. Закройте её и снова нажмите «Открыть стол» в чате с ботом.
farewell-unsure = Telegram пока не подтвердил, что вы из чата этого стола. Спрашиваю ещё раз…
farewell-too-fast = Слишком часто. Стол вернётся через несколько секунд.
farewell-too-many = Слишком много открытых окон. Закройте лишние, и стол вернётся сам.
farewell-full = Сейчас слишком людно. Стол откроется сам, как только будет место, а пока можно играть в чате.

## The page's own labels

page-play = Ходить
page-queued = Схожу, как дойдёт очередь
page-cancel = Отмена
page-close = Закрыть
page-next-lesson = Дальше
page-understood = Понятно
page-menu = Меню
page-signals = Моргнуть
page-remarks = Реплики
page-last-trick = Прошлая взятка
page-sheet = Запись
page-facts = Козыри и колода
page-hand = Ваши карты
page-trick = На столе
page-trump = козырь
page-playable = можно ходить
page-face-down = втёмную
page-away = нет на месте
page-four-colours = Четыре цвета мастей
page-sound = Звук
page-vibration = Вибрация
page-earlier = Раньше
page-later = Дальше
page-to-mistake = К ошибке
page-offline = Нет связи, подключаюсь…
page-to-table = К столу
page-which-table = Какой стол открыть?
page-back = Назад
page-home = На главную
page-own-tables = Ваши столы
page-copied = Ссылка скопирована.
page-shortcut = Вынести «Козла» на экран телефона?
page-add-shortcut = Вынести
page-no-shortcut = Не надо
page-elsewhere = Ждут за другим столом
page-led = заход
page-on-page = за столом
page-in-chat = играет в чате
page-us = Мы
page-them = Они
page-side = { $side ->
    [0] Красные
    [1] Синие
    [2] Зелёные
   *[3] Жёлтые
}
page-other-games = <b>Другие игры</b>

## A table in a list

page-state-turn = Ваш ход
page-state-called = Вас ждут
page-state-playing = Идёт партия
page-state-paused = Пауза
page-state-finished = Партия окончена
page-state-lobby = Собираем стол

card-name = { $rank ->
    [A] туз
    [K] король
    [Q] дама
    [J] валет
    [T] десятка
    [9] девятка
    [8] восьмёрка
    [7] семёрка
    [6] шестёрка
    [5] пятёрка
    [4] четвёрка
   *[3] тройка
} { $suit ->
    [s] пик
    [h] червей
    [d] бубей
   *[c] крестей
}

## The table

page-deal = { $game } · { $blind ->
    [1] слепая раздача
   *[0] раздача { $deal }
}
page-empty-seat = свободно
page-awaiting = Ждём, когда все сядут.
page-called = Вас ждут за столом — жмите «Сесть».
page-asked = { $name } предлагает { $resign ->
    [1] сдаться
   *[0] закончить партию
}.
page-closed = Стол закрыт.
page-turn = { $leads ->
    [1] Заходит
   *[0] Ходит
} { $name }
page-follow = { led-suit }{ $void ->
    [1] { $free ->
        [1] , { $suit ->
            [trumps] козырей у вас нет
           *[other] у вас их нет
        } — можно любую.
       *[0] .
    }
   *[0] .
}
page-must-trump = { led-suit }. { suit-lacked } — нужен козырь.
page-lead-plain = <b>Ваш заход.</b> С козыря нельзя.
page-lead-one = <b>Ваш заход.</b> Можно с любой карты.
page-answer = <b>Ваш ход.</b> Бейте { $count ->
    [1] { $cards } или сбрасывайте
   *[other] или сбрасывайте { cards-count }
}{ $closed ->
    [1] {" "}втёмную
   *[0] {""}
}.
page-forfeited = 🚪 { $teams } — техническое поражение. Можно доиграть или закончить.
page-missed-turn = { $misses ->
    [1] <b>Ваш ход.</b> Прошлый сделал бот — вернитесь в игру.
   *[other] ⏰ За вас играет бот.
}
page-missed = ⏰ { $misses ->
    [1] Время вышло, за вас сходил бот.
   *[other] За вас играет бот.
}
page-come-back = Вернуться в игру
page-late = Не успели: игра уже ушла вперёд.
page-taken = { $you ->
    [1] Ваша взятка
   *[0] Берёт { $name }
}{ $counted ->
    [1] {" "}· { $points }
   *[0] {""}
}
page-laid = { $name }: { combination-name }!
page-wins = Победы (до { $wanted })
page-to-target = Очки (до { $target })
page-sets = конов: { $count }
page-match-over = Партия окончена

page-resign = 🏳️ Сдаться
page-resign-sure = Сдаёте партию? Это поражение.
page-stop-sure = Закончить партию, не доиграв?
page-free-sure = { $name } останется без места за этим столом. Освободить?
page-leave = Выйти из-за стола
page-leave-sure = { $when ->
    [playing] Выходите? Доиграет бот, а партию вам могут засчитать как поражение.
    [last] Выходите? Других людей за столом нет, и он закроется.
   *[finished] Выходите? Реванш сыграют без вас.
}

## The review

page-judging = Смотрю, где можно было сыграть лучше…
page-dealt = Так легли карты.
page-moved = { $name }: { $verb ->
    [redeal] пересдача
    [give] отдать козырь напарнику
    [return] взамен — { $cards }
    [offer-cut] дать снять
    [skip-cut] сдать не снимая
    [call-cut] «Не дали снять!»
    [call-revoke] «Не в масть!»
    [claim] «Считайте!»
   *[play] { $cards }
}
