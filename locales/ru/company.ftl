# A table with no group.

button-invite = ✉️ Позвать друзей
button-share = 📨 Отправить
button-copy = 📋 Скопировать
button-new-link = 🔗 Сменить ссылку
button-decline = Не сегодня
button-rejoin = Вернуться за стол
button-meet-again = 🔔 Собраться снова
button-company-score = 📊 Счёт компании
invite-in-private = Стол по ссылке, без группы, собирают у меня в личке. А прямо здесь — /kozel
invitation = Кто откроет ссылку, тот и сядет:{"\u000A"}{ $link }
invitation-text = Сыграем? { $game }, место за столом есть — открывайте ссылку.
lobby-inviting = { $missing ->
    [one] Нужен ещё { $missing } игрок
    [few] Нужно ещё { $missing } игрока
   *[many] Нужно ещё { $missing } игроков
} — отправьте друзьям ссылку или жмите «Компьютер».
lobby-awaiting = Ждём ответа тех, кто отмечен ⏳. Сдам, как только все сядут.
called-again = 🔔 <b>{ $name } зовёт сыграть снова.</b>
seat-gone = Вы больше не за этим столом.
toast-new-link = Ссылка новая, старая больше не работает.
toast-calling = Зову остальных.
closed-invite-again = Позвать друзей за новый стол — /invite
company-score-empty = В этой компании ещё не доиграли ни одной партии (игры с одними компьютерами не в счёт).
me-company = с друзьями
toast-freed-by-link = Место свободно. Чтобы по той же ссылке не сели снова, смените её.
friends-cannot-hear = Соседи по столу этого не увидят. Для коротких реплик есть 💬 под картами, а как играть — в /help.

unnamed-company = Компания
lobby-old-companies = Или соберите тех, с кем уже играли, — у вас общий счёт:
menu-name = Дать имя компании
name-hint = Дать компании имя — /name
name-how = Напишите имя после команды: /name Дачники
name-no-company = Имя бывает у компании друзей, которые играют по ссылке. Позвать их можно у меня в личке: /invite
name-which = Какую компанию назвать { $name }?
name-given = Теперь эта компания — { $name }.

# A break, at any table with no group.

button-break = ☕ Отойду на минуту
on-a-break = ☕ { $names }: «Отойду на минуту»
toast-break = Подождём вас лишнюю минуту. { $left ->
    [0] Больше в этой партии нельзя.
    [1] В этой партии можно ещё раз.
   *[other] В этой партии можно ещё { $left } раза.
}
denied-on-a-break = Вас уже ждут: минута ещё не прошла.
denied-breaks-used-up = Отойти можно не больше { $limit } раз за партию.
