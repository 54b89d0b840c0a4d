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
why-offer-cut = Дайте снять: тогда и придраться будет не к чему.
why-redeal = Пересдайте: у вашей пары нет ни одной дамы.
why-play-on = Пас: дам у вас нет, но с такими картами я бы сыграл.
why-give = Отдайте козырь: у вас он один, а напарнику добавит силы.
why-keep-trump = Пас: свой козырь пригодится и вам.
why-return-short = Отдайте { $cards }: этой масти у вас не останется, будете бить её козырем.
why-return = Отдайте { $cards }: взамен получите козырь.
why-lay = Выкладывайте { $cards }: заход будет ваш.
why-keep-combination = Пас: эти карты выгоднее придержать.

why-only-move = Кладите { $cards }: другого хода нет.
why-catch = Кладите { $cards }: ловите даму!
why-save-queen = Проводите { $cards }: в этой взятке её не поймать.
why-risk-queen = Рискните, кладите { $cards }: её могут поймать, но по раскладам так выходит лучше всего.
why-on-average = Сыграйте { $cards }: я прикинул расклады — так выходит лучше всего.

why-lead-asked = Заходите с { $cards }: об этом просил напарник.
why-lead-sure = Заходите с { $cards }: соперникам бить нечем.
why-lead-several = Заходите сразу с { $cards }: бить придётся каждую карту.
why-hunt-queen = Козыряйте с { $cards }: у вас { top-trump }, выманивайте даму.
why-lead-top = Заходите с { $cards }: старше в масти у соперников нет, взять можно только козырем.
why-lead-to-ruff = Заходите с { $cards }: у напарника этой масти нет, он может убить козырем.
why-draw-trumps = Козыряйте с { $cards }: у кого есть козыри, тому придётся их тратить.
why-lead-short = Заходите с { $cards }: масть у вас кончится, и её можно будет бить козырем.
why-lead-blank = Заходите с { $cards }: карта пустая, терять нечего.
why-lead-lean = Заходите с { $cards }: очков в ней мало, риск невелик.

why-smear-asked = Мажьте { $cards }: напарник обещал взять.
why-smear = Мажьте { $cards }: взятка у напарника.
why-smear-so-far = Мажьте { $cards }: взятка пока у напарника, стоит рискнуть.
why-leave = Кладите { $cards }: взятка и так у напарника.
why-leave-so-far = Кладите { $cards }: взятка пока у напарника, но её ещё могут перебить.
why-take = Кладите { $cards }: забираете взятку, в ней { at-least }{ points-count }.
why-take-lead = Кладите { $cards }: забираете взятку, а с ней и заход.
why-cover-partner = Кладите { $cards }: карта напарника может не устоять, подстрахуйте.
why-fight = Кладите { $cards }: надо бить, на столе уже { at-least }{ points-count }.
why-force = Кладите { $cards }: соперникам придётся перебивать или отдать взятку.

why-smear-ahead = Кладите { $cards }: напарник ходит после вас и ещё может взять.
why-lost-cheapest = Сбросьте { $cards }: вам не перебить, так отдайте поменьше.
why-lost-short = Сбросьте { $cards }: вам не перебить, зато эту масть потом убьёте козырем.
why-lost-keep-trumps = Сбросьте { $cards }: вам не перебить, а козыри ещё пригодятся.
why-lost = Сбросьте { $cards }: вам не перебить, а по раскладам выгоднее отдать именно это.
why-spare-queen = Кладите { $cards }: на столе { top-trump }, даму надо сберечь.
why-hide-queen = Кладите { $cards }: взять можно только дамой, а её могут поймать.
why-duck-lean = Кладите { $cards }: бить незачем, { $points ->
    [0] во взятке пока пусто.
   *[other] во взятке пока всего { points-count }.
}
why-duck-unsure = Кладите { $cards }: бить рискованно, вас ещё могут перебить.

## The review

button-review = 🔍 Разбор
toast-reviewing = Смотрю раздачу — разбор придёт сюда.
review-title = 🔍 <b>Разбор</b> · раздача { $deal }
review-trick = { $number }. { $plays } → { $taker } ({ $points })
review-open-trick = { $number }. { $plays }
review-left = <b>Осталось на руках</b>
review-mistakes = <b>Что обошлось дороже всего</b>
review-mistake = Взятка { $trick }, { $player }: { $played } — { $blunder ->
    [over-partner] зря перебили напарника.
    [points-away] подарили очки соперникам.
    [queen-into-catch] подставили даму.
    [signal-ignored] не послушали напарника.
   *[other] { $gravity ->
        [0] неточность.
        [1] ошибка.
       *[2] грубая ошибка.
    }
}{"\u000A"}💡 { $own ->
    [1] { $advice }
   *[0] Я бы подсказал: «{ $advice }»
}
review-fair = <i>Сужу только по тому, что игрок мог знать в тот момент.</i>
review-clean = Заметных ошибок не вижу: сыграно чисто.
review-false-call = В ходах заметных ошибок не вижу: всё решила ложная заявка.
review-unjudged = Оценить ходы сейчас не могу. Попробуйте позже.
denied-not-your-match = Разбор — для тех, кто играл эту партию.
denied-deal-in-play = Раздача не доиграна — разбирать нечего.
