cup-of = <b>Кубок</b> · { $game }
cup-entering = запись
cup-format = Играем { $pairs ->
    [1] пара на пару. Напарника можно выбрать, остальных сведёт жребий.
   *[0] один на один.
} Кто проиграл — выбывает.
cup-length = Партия: { $deals ->
    [0] до конца
    [1] одна раздача
   *[other] { $deals } раздачи
}
cup-length-line = { cup-length }.{ $deals ->
    [0] {""}
   *[other] {" "}При равном счёте — ещё одна-две.
}
cup-entrants = { $size ->
    [1] Участники
   *[other] Пока без пары
} ({ $count }): { $names }
cup-asks = <i>{ $name } зовёт в пару: { $partner }</i>
cup-waiting = { $missing ->
    [0] Можно записываться ещё или начинать. «Начать» жмёт тот, кто объявил кубок, или админ.
    [one] Нужен ещё хотя бы { $missing } игрок — жмите «Участвую».
    [few] Нужно ещё хотя бы { $missing } игрока — жмите «Участвую».
   *[many] Нужно ещё хотя бы { $missing } игроков — жмите «Участвую».
}
cup-odd = Кому не хватит пары, сыграет с компьютером.
cup-choose-partner = Нажмите на имя напарника, а он пусть нажмёт на ваше.
button-enter = Участвую
button-withdraw = Не участвую
button-partners = 🤝 Выбрать напарника
button-partner = 🤝 { $name }
button-draw = 🎲 По жребию
button-cancel-cup = Отменить кубок
toast-entered = Вы в списке.
toast-withdrawn = Вы больше не участвуете в кубке.
toast-partner-asked = Позвали. Пара сложится, когда в ответ нажмут на ваше имя.
toast-paired = Вы в паре.
toast-left-to-the-draw = Напарника вам выберет жребий.
toast-cup-begun = Кубок начался. Зову игроков.
toast-cup-cancelled = Кубок отменён.
cup-cancel-question = За столами сейчас не играют, но есть кубок. Отменить его?
cup-closed-cancelled = ⏹ Кубок отменён. Объявить новый — /cup
cup-closed-expired = ⏹ Кубок за сутки так и не начали. Объявить новый — /cup

round-name = { $ties ->
    [1] финал
    [2] полуфинал
   *[other] 1/{ $ties } финала
}
tie-name = { $ties ->
    [1] Финал
    [2] Полуфинал { $number }
   *[other] 1/{ $ties } финала, стол { $number }
}
cup-bye = { $names } — сразу в следующий круг
cup-decided = <b>{ $winner }</b> — <s>{ $loser }</s>{ $how ->
    [walkover] {" "}(техническое поражение)
    [seeding] {" "}(по посеву)
   *[played] {""}
}
cup-won = <b>Кубок разыгран</b> · { $game }{"\u000A"}🏆 победитель — { $names }!
cup-final-was = Финал: { $tie }

roll-call = Ваша партия — жмите «Сесть». На ответ — { $time }: кто не придёт, тот выбывает, а за опоздавшего напарника сыграет бот.
roll-call-answered = Вы за столом. Сдам, как только все соберутся.
goes-on = { $node ->
    [1] Обладатель кубка:
   *[other] Дальше в кубке:
} { $team }
closed-decided = { $begun ->
    [1] ⏹ Счёт так и остался равным, поэтому решает посев.
   *[0] ⏹ Партия не состоялась: пришли не все.
}
paused-in-cup = Кубок долго ждать не будет: дальше пройдёт тот, кто ведёт.
stop-in-cup = В кубке дальше пройдёт тот, кто ведёт.
me-cups = 🏆 Выиграно кубков: { $count }
