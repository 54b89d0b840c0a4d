## The page's home

menu-button = Играть
home-with-people = Сразу за стол, к тем, кто сейчас играет
home-practice = С подсказками, в своём темпе
home-invite = Свой стол по ссылке
button-practice-game = 🤖 Выбрать игру
button-chats = 🏆 Чаты и рейтинг
button-me = 👤 Моя статистика
button-history = 📜 Партии
button-language-and-data = 🌐 Язык и данные

## A person's chats

chats-title = 🏆 <b>Ваши чаты и компании</b>
chats-empty = Пока ни одной. Позовите друзей: после первой партии здесь появится ваш общий счёт.
unnamed-group = Группа
button-league = 🏆 Рейтинг
