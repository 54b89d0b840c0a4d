summary-title = <b>Раздача { $deal }</b> · итог
takings = { $team }{"\u00a0—\u00a0"}{ points-count }{ $start ->
    [0] {""}
   *[other] {" "}(из них { $start } — фора)
}, { $tricks ->
    [0] без взяток
    [one] { $tricks } взятка
    [few] { $tricks } взятки
   *[many] { $tricks } взяток
}
final-trick = Последняя: { taken-cards }
discards = Сброшено втёмную: { $piles }
catch-trick = На столе: { $plays }

## What was written and why. The next deal repeats it, so none says "this deal" or "the next".
## $side and $team are those that the ending speaks of. A game may have its own `ending-…-ID`.

writes = { side-to } пишется <b>{ $written }</b>
ending-points = { $points } против { $others } — { writes }.
ending-no-spas = До спаса ({ $least }) не дотянули — { writes }.
ending-eggs = Яйца! 60 : 60 — никому не пишется.
ending-sweep = Ни одной взятки — { writes }.
ending-blind-sweep = Ни одной взятки в слепой раздаче — { writes }.
ending-catch = { $catcher ->
    [rank-6] Шоха поймала
    [rank-7] Шамок поймал
   *[other] Старший козырь поймал
} даму крестей — { writes }.
ending-redeal = { side-they } без дам — пересдача, никому не пишется.
ending-skipped-cut = Не дали снять, и это заметили — { writes }.
ending-false-cut-call = Заявили «не дали снять» и ошиблись — { writes }.
ending-revoke = Ход не в масть заметили: { $holder }, { $cards } — { writes }.
ending-false-revoke-call = Заявили «не в масть» и ошиблись — { writes }.
ending-weak-hand = Пересдача — на руках почти нет очков{ $recap ->
    [1] {" "}({ $holder }).
   *[0] . { $holder }: { $cards }
}
ending-most-points = Больше всех очков: { $team }, <b>+{ $written }</b>.
ending-over-90 = Больше 90 очков: { $team }, <b>+{ $written }</b>.
ending-all-tricks = Все взятки: { $team }, <b>+{ $written }</b>.
ending-even = 60 : 60 — обеим парам по <b>+{ $written }</b>.
ending-no-score = { $least ->
    [0] { $tied ->
        [1] По очкам ничья
       *[0] Очков никому не хватило
    }
   *[other] До { $least } никто не дотянул
} — счёт прежний.
ending-thresholds = К счёту: { $gains }.
ending-penalties = Пишется: { $all_written }
ending-carried = Победителя пока нет — очки копятся дальше.
ending-void = { $tied ->
    [1] По очкам ничья
   *[0] До { $target } никто не дотянул
} — победителя нет, очки сгорают.
ending-void-bura31 = Карты кончились, а { $target } никто не объявил — раздача не в счёт.
ending-won-on-points = { $kind ->
    [card-points] Больше всех в общем счёте
   *[other] Больше всех очков
}: { $team }.
ending-claim = { $team }: «У меня { $target }!» — так и есть, { points-count }.
ending-false-claim = { $team }: «У меня { $target }!» — а там { points-count }. Просчёт!
ending-bura = Бура! { $holder }{ $recap ->
    [1] .
   *[0] : { $cards }
}
ending-set = { $team } — кон выигран!
ending-doubled = Это вдвое больше обычного — за яйца.
ending-wiped = { $kind ->
    [score] { $team } — счёт обнуляется, было <b>{ $amount }</b>.
   *[penalties] У { side-of } списывается <b>{ $amount }</b>.
}
next-doubled = Следующая запись пойдёт вдвойне.

## The end of a match

winners = 🏆 { $team } { $you ->
    [1] <b>победили!</b>
   *[0] — <b>победа!</b>
}
title-goats = { $count ->
    [1] в козлах
   *[other] козлы
}
goats = 🐐 { $team } — <b>{ title-goats }!</b>
chips = 💰 Фишки
goats-titled = 🐐 { $team } — <b>козлы, да ещё { $titles }!</b>
title-tailed = хвостатые
title-tailed-why = <i>Хвостатые — в записи больше { $limit }.</i>
title-with-eggs = с яйцами
title-with-eggs-why = <i>С яйцами — в партии было 60 : 60.</i>
title-dry = сухие
title-dry-why = <i>Сухие — у победителей в записи ноль.</i>
title-blind = слепые
title-blind-why = <i>Слепые — ни одной взятки в первой раздаче.</i>

button-rematch = 🔁 Реванш
button-mix = 🔀 Смешать команды
rematch-mix = Смешать команды хотят: { $names }
rematch-awaited = Реванш? Ещё ждём: { $names }

## The score sheet

sheet-title = <b>{ $game }</b> · вся партия
sheet-date = { $date } · { $deals } { $deals ->
    [one] раздача
    [few] раздачи
   *[many] раздач
} · до { $kind ->
    [none] { $sets ->
        [0] { $target }
       *[other] { $sets } побед
    }
   *[other] { $target }
}
# About twelve letters fit in the margin.
sheet-note = { $ending ->
    [eggs] яйца
    [catch] дама
    [sweep] все взятки
    [blind-sweep] все взятки
    [all-tricks] все взятки
    [no-spas] без спаса
    [redeal] пересдача
    [weak-hand] пересдача
    [void] не в счёт
    [revoke] не в масть
    [skipped-cut] не снимали
    [false-cut-call] зря заявили
    [false-revoke-call] зря заявили
    [claim] объявлено
    [false-claim] просчёт
    [bura] бура
   *[other] {""}
}
rematch-awaits-you = Реванш? Ждём только вас.
