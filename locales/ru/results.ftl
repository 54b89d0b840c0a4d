summary-title = 🐐 <b>Раздача { $deal }</b> · итог
takings = { $team } — { points-count }, { $tricks ->
    [0] без взяток
    [one] { $tricks } взятка
    [few] { $tricks } взятки
   *[many] { $tricks } взяток
}
final-trick = Последняя взятка: { $plays }
catch-trick = На столе: { $plays }

## What was written and why. $side is the side that lost the deal.

ending-points = У { side-of } { points-count } против { $others } — им пишется { $written }.
ending-no-spas = У { side-of } { points-count }, до спаса ({ $spas }) не дотянули — им пишется { $written }.
ending-eggs = Яйца! 60 : 60 — никому не пишется.
ending-sweep = { side-they } остались без взяток — им пишется { $written }.
ending-blind-sweep = { side-they } в слепой раздаче остались без взяток — им пишется сразу { $written }.
ending-catch = Шоха поймала даму крестей — { side-to } пишется { $written }.
ending-redeal = { side-they } без дам — пересдача, никому не пишется.
ending-doubled = Вдвойне — за яйца.
ending-wiped = У { side-of } списывается { $amount }.

## The end of a match

winners = 🏆 { $team } — <b>победа!</b>
goats = 🐐 { $team } — <b>козлы!</b>
goats-titled = 🐐 { $team } — <b>козлы: { $titles }!</b>
title-tailed = хвостатые
title-tailed-why = <i>Хвостатые — в записи больше 12.</i>
title-with-eggs = с яйцами
title-with-eggs-why = <i>С яйцами — в партии было 60 : 60.</i>
title-dry = сухие
title-dry-why = <i>Сухие — у победителей в записи ноль.</i>
title-blind = слепые
title-blind-why = <i>Слепые — ни одной взятки в первой раздаче.</i>

button-rematch = 🔁 Реванш
rematch-awaited = Реванш? Ещё думают: { $names }

closed-stopped = ⏹ Игра остановлена.
closed-expired = ⏹ Стол долго пустовал и закрылся.
closed-abandoned = ⏹ Все вышли из-за стола.
closed-replaced = ⏹ Вместо этого стола открыли новый.
closed-chat-gone = ⏹ Стол закрыт: меня убрали из чата или удалили тему.
closed-new-table = Собрать новый стол — /kozel в группе.
