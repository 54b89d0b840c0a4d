# Goats' names, so that nobody takes a computer for a friend.
computer-name = 🤖{"\u00a0"}{ $number ->
    [1] Бяша
    [2] Яшка
    [3] Зорька
    [4] Тишка
    [5] Манька
    [6] Прошка
    [7] Милка
   *[8] Кузя
}

button-computer = Компьютер
button-practice = 🤖 Сыграть с компьютером
toast-computer-seated = Компьютер за столом.

level-name = { $value ->
    [novice] Новичок
    [amateur] Любитель
   *[master] Мастер
}
option-level = Уровень: { level-name }
option-level-line = 🤖 { level-name }: { $value ->
    [novice] играет по простым правилам.
    [amateur] прикидывает ходы наперёд.
   *[master] считает карты и играет на счёт.
} В чужие карты не смотрит.
stand-in = 🤖 { level-name } был недоступен: в этой раздаче за него ходил Новичок.
