## What Telegram shows in the bot’s empty chat (up to 512 characters) and on its profile (120).

bot-description =
    🐐 I deal the Russian card games Kozel and Bura, right in the chat.

    Play in your group, with friends by a link, or against the computer. I deal, see to the rules and keep the score, and teach newcomers as they play.
bot-about = The Russian card games Kozel and Bura: in your group, with friends by a link, or against the computer.
