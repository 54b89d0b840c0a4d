summary-title = 🐐 <b>Раздача { $deal }</b> · итог
takings = { $team } — { points-count }, { $tricks ->
    [0] без взяток
    [one] { $tricks } взятка
    [few] { $tricks } взятки
   *[many] { $tricks } взяток
}
final-trick = Последняя: { $name }, { $cards } ({ $points })
catch-trick = На столе: { $plays }

## What was written and why. $side is the side that lost the deal.

writes = { side-to } пишется <b>{ $written }</b>
ending-points = { $points } против { $others } — { writes }.
ending-no-spas = До спаса ({ $spas }) не дотянули — { writes }.
ending-eggs = Яйца! 60 : 60 — никому не пишется.
ending-sweep = Ни одной взятки — { writes }.
ending-blind-sweep = Ни одной взятки в слепой раздаче — { writes }.
ending-catch = Шоха поймала даму крестей — { writes }.
ending-redeal = { side-they } без дам — пересдача, никому не пишется.
ending-doubled = Это вдвое больше обычного — за яйца.
ending-wiped = У { side-of } списывается <b>{ $amount }</b>.

## The end of a match

winners = 🏆 { $team } — <b>победа!</b>
goats = 🐐 { $team } — <b>козлы!</b>
goats-titled = 🐐 { $team } — <b>козлы, да ещё { $titles }!</b>
title-tailed = хвостатые
title-tailed-why = <i>Хвостатые — в записи больше 12.</i>
title-with-eggs = с яйцами
title-with-eggs-why = <i>С яйцами — в партии было 60 : 60.</i>
title-dry = сухие
title-dry-why = <i>Сухие — у победителей в записи ноль.</i>
title-blind = слепые
title-blind-why = <i>Слепые — ни одной взятки в первой раздаче.</i>

button-rematch = 🔁 Реванш
rematch-awaited = Реванш? Ещё ждём: { $names }

closed-stopped = ⏹ Игра остановлена.
closed-expired = ⏹ Стол долго пустовал и закрылся.
closed-abandoned = ⏹ Все вышли из-за стола.
closed-replaced = ⏹ Вместо этого стола открыли новый.
closed-chat-gone = ⏹ Стол закрыт: меня убрали из чата или удалили тему.
closed-new-table = Собрать новый стол — /kozel.
