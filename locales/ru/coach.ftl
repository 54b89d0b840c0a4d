## Hints. A review quotes the same words. Each reason is a fact that the code has checked.

button-hint = 💡 Подсказка
hint = 💡 { $advice }
hint-by-novice = 💡 Мастер недоступен, подсказывает Новичок. { $advice }
denied-no-hints = Подсказки — только в игре без других людей.

top-trump = { $top ->
    [rank-6] шоха
    [rank-7] шамок
   *[other] старший козырь
}
at-least = { $closed ->
    [1] самое малое{" "}
   *[0] {""}
}

why-claim = Объявляйте: очков уже хватает.
why-call-cut = Заявляйте: вам не дали снять.
why-call-revoke = Заявляйте: соперник сходил не в масть.
why-offer-cut = Дайте снять: тогда за съём к вам не придерутся.
why-redeal = Пересдайте: у вашей пары нет ни одной дамы.
why-play-on = Пас: дам у вас нет, но с такими картами я бы сыграл.
why-give = Отдайте козырь: он у вас один, а напарник даст карту взамен.
why-keep-trump = Пас: единственный козырь останется при вас.
why-return-short = Отдайте { $cards }: этой масти у вас не останется, будете бить её козырем.
why-return = Отдайте { $cards }: взамен получите козырь.
why-lay = Выкладывайте { $cards }: заход будет ваш.
why-keep-combination = Пас: комбинация останется у вас на руке.

why-only-move = Кладите { $cards }: по правилам другого хода нет.
why-catch = Кладите { $cards }: ловите даму!
why-force-queen = Кладите { $cards }: у соперника из козырей одна дама, и она попадётся!
why-await-queen = Кладите { $cards }: дама у соперников, и { top-trump } поймает её в последней взятке!
why-save-queen = Проводите { $cards }: в этой взятке её не поймать.
why-risk-queen = Кладите { $cards }: { top-trump } может быть у соперника, но я бы рискнул.
why-no-reason = Сыграйте { $cards }: простого объяснения нет, но я бы сходил так.

why-lead-asked = Заходите с { $cards }: об этом просил напарник.
why-lead-sure = Заходите с { $cards }: соперникам бить нечем.
why-lead-several = Заходите сразу с { $cards }: бить придётся каждую карту.
why-hunt-queen = Козыряйте с { $cards }: у вас { top-trump }, выманивайте даму.
why-lead-top = Заходите с { $cards }: старше в масти у соперников нет, они возьмут разве что козырем.
why-lead-to-ruff = Заходите с { $cards }: у напарника этой масти нет, а козырь может найтись.
why-draw-trumps = Козыряйте с { $cards }: у кого есть козыри, тому придётся их тратить.
why-lead-short = Заходите с { $cards }: масть у вас кончится, и её можно будет бить козырем.
why-lead-blank = Заходите с { $cards }: очков в этой карте нет.
why-lead-lean = Заходите с { $cards }: в этой карте всего { points-count }.

why-smear-asked = Мажьте { $cards }: напарник обещал взять.
why-smear = Мажьте { $cards }: взятка у напарника.
why-smear-so-far = Мажьте { $cards }: взятка пока у напарника, хотя соперник ещё не ходил.
why-leave = Кладите { $cards }: взятка и так у напарника.
why-leave-so-far = Кладите { $cards }: взятка пока у напарника, но соперник ещё не ходил.
why-take = Кладите { $cards }: соперникам взятку уже не забрать, а в ней { at-least }{ points-count }.
why-take-blank = Кладите { $cards }: соперникам эту взятку уже не забрать.
why-cover-partner = Кладите { $cards }: подстрахуйте напарника, соперник ещё не ходил.
why-fight = Кладите { $cards }: бейте, на столе уже { at-least }{ points-count }.
why-force = Кладите { $cards }: соперникам придётся перебивать или отдать взятку.

why-smear-ahead = Кладите { $cards }: взятка пока у соперника, но напарник ещё не ходил.
why-lost-cheapest = Сбросьте { $cards }: вам не перебить, а дешевле сбросить нечего.
why-lost-short = Сбросьте { $cards }: вам не перебить, зато эту масть потом можно будет бить козырем.
why-lost-keep-trumps = Сбросьте { $cards }: вам не перебить, а козыри останутся при вас.
why-lost = Сбросьте { $cards }: перебить вам нечем.
why-spare-queen = Кладите { $cards }: на столе { top-trump }, даму надо сберечь.
why-hide-queen = Кладите { $cards }: взять можно только дамой, а { top-trump } может быть у соперника.
why-duck-lean = Кладите { $cards }: можно не бить, { $points ->
    [0] во взятке пока пусто.
   *[other] во взятке пока всего { points-count }.
}
why-duck-unsure = Кладите { $cards }: можно не бить, после вас ещё ходит соперник.

## The review

button-review = 🔍 Разбор
toast-reviewing = Смотрю раздачу — разбор придёт сюда.
review-title = 🔍 <b>Разбор</b> · раздача { $deal }
review-trick = { $number }. { $plays } → { $taker } ({ $points })
review-open-trick = { $number }. { $plays }
review-details = <b>Карты и взятки</b>
review-left = <b>Осталось на руках</b>
review-mistakes = <b>Что обошлось дороже всего</b>
review-mistake = Взятка { $trick }, { $player }: { $played } — { $blunder ->
    [over-partner] перебили напарника, хотя взятка и так была его.
    [points-away] подарили очки соперникам.
    [queen-into-catch] подставили даму.
    [signal-ignored] не послушали напарника.
   *[other] { $gravity ->
        [0] неточность.
        [1] ошибка.
       *[2] грубая ошибка.
    }
}
review-advice = 💡 { $own ->
    [1] { $advice }
   *[0] Я бы подсказал: «{ $advice }»
}
review-fair = <i>Сужу только по тому, что игрок мог знать в тот момент.</i>
review-clean = Заметных ошибок не вижу: сыграно чисто.
review-sound = Заметных ошибок в ходах не вижу.
review-otherwise-sound = Других заметных ошибок не вижу.
review-foul = { $ending ->
    [revoke] Раздачу решил ход не в масть: на нём поймали.
    [skipped-cut] Раздачу решило то, что не дали снять.
   *[other] Раздачу решила ложная заявка.
}
review-unjudged = Оценить ходы сейчас не могу. Попробуйте позже.
denied-not-your-match = Разбор — для тех, кто играл эту партию.
denied-deal-in-play = Раздача не доиграна — разбирать нечего.
review-counts = { $own ->
    [0] У вас ошибок не вижу
    [one] У вас { $own } ошибка
    [few] У вас { $own } ошибки
   *[many] У вас { $own } ошибок
}{ $others ->
    [0] .
   *[other] , у остальных — { $others }.
}
