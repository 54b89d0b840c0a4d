menu-stats = How the bot is doing
menu-ban = Shut out a person or a group
menu-unban = Let them in again
menu-announce = Tell everyone who is playing
menu-selftest = Test Telegram (in a group)

operator-in-private = That command works only here, in private.
group-not-allowed =
    This is a private bot, and plays only in its own groups.
    If it is yours, add this group's id, <code>{ $id }</code>, to ALLOWED_CHATS and restart it.

stats-heading = 📊 <b>kozel-bot { $version }</b> · up { $hours } h { $minutes } min
stats-live =
    <b>Live tables: { $tables }</b>
    playing: { $playing } · gathering: { $lobbies }
    paused: { $paused } · finished: { $finished }
    People seated: { $seated } · cups: { $cups }
stats-trouble = ⚠️ In the last hour, { $concern ->
        [writes] writes to the database failed
        [backup] a backup failed
        [worker] the computers' process kept dying
       *[errors] errors kept coming
    }
stats-newest = <b>Groups with the newest tables</b>
stats-people-in = Now at the tables and in the cups of { $group }: { $count }
stats-many-tables = <b>At several tables at once</b>
stats-days = <b>By day</b>
stats-day = { $date } — { $matches } { $matches ->
        [one] match
       *[other] matches
    }, { $players } { $players ->
        [one] player
       *[other] players
    }
stats-groups = <b>Groups: matches this week</b>
stats-people = <b>Players: matches this week</b>
stats-hour = <b>Telegram</b>
stats-answers = Taps in the last hour were answered in { $usual } ms as a rule, and 99% within { $slow } ms
stats-no-answers = No taps in the last hour
stats-floods = Told to wait (429) in the last hour: { $count }
stats-sent = Messages a second: { $rate } of { $limit }
stats-ephemeral = { $answer ->
        [free] Hands in a group do not count against its limit
        [counted] Hands in a group count against its limit
       *[unknown] Whether hands in a group count against its limit is not known yet: /selftest
    }
stats-computers = <b>Computers</b> in the last 5 minutes: { $busy }% busy; jobs: { $jobs }, not done in time: { $unanswered }
stats-no-computers = <b>Computers</b> play as the Novice: COMPUTER_WORKERS=0
stats-backup = <b>Last backup:</b> { $when }
stats-no-backup = none yet
stats-banned = <b>Banned:</b> { $count }

ban-how =
    To shut someone out: <code>/ban 123456789</code>
    To let them in again: <code>/unban 123456789</code>
    Give one id, not an @name; a group's has a minus. Groups' ids are in /stats, and <code>/stats -100123456</code> shows who is playing in one.
check-the-minus = I do not know that id, but I know { $who }. Check the minus.
ban-operator = That is an operator. Take them out of OPERATOR_IDS first.
ban-needless = { $who } is already banned.
banned =
    🚫 { $who } is banned. { $kind ->
        [group] Its tables and cups are closed, and those matches do not count.
        [person] The others finish their matches with a computer.
       *[unknown] Nobody with that id has played here: check it for a slip.
    }
    To undo: <code>/unban { $id }</code>
unban-needless = { $who } is not banned.
unbanned = ✅ { $who } may play again.

announcement = 📣 <b>Announcement</b>
announce-how =
    Write the text straight after the command:
    <code>/announce The bot restarts at 23:00. Matches are kept.</code>
    I will show it to you before it goes.
announce-too-long = That is too long: an announcement takes { $limit } characters at most.
announce-nobody = There is no live table, so there is nobody to tell.
announce-question = Send it, with no sound, to { $chats } { $chats ->
        [one] chat
       *[other] chats
    } with a live table?
button-announce = 📣 Send
button-announce-not = Cancel
announce-sending = Sending the announcement. Chats: { $chats }. I will say when it is done.
announce-dropped = The announcement was not sent.
announce-done = 📣 The announcement has gone out. Delivered: { $told } of { $chats }.

alert-writes = ⚠️ <b>I cannot write to the database</b>, so moves are refused. Check the disk and the log; <code>kozel-bot doctor</code> will help.
alert-backup = ⚠️ <b>A backup has failed.</b> Play goes on, and I try again every 15 minutes.
alert-worker = ⚠️ <b>The process in which computers think keeps dying.</b> The Novice moves for them meanwhile. Memory is most likely short: add some, or lower COMPUTER_WORKERS.
alert-errors = ⚠️ <b>Errors keep coming:</b> five or more within an hour. The log has them.
alerts-reason = The system’s message:
alerts-once = I will not repeat this. I will tell you when six hours have passed without it.
all-clear-writes = ✅ <b>The database takes writes again:</b> none has failed for six hours.
all-clear-backup = ✅ <b>Backups work again:</b> none has failed for six hours.
all-clear-worker = ✅ <b>The process in which computers think has stopped dying:</b> all has been well for six hours.
all-clear-errors = ✅ <b>The errors have stopped:</b> there has been none for six hours.

selftest-in-a-group = Send that command in a group where nobody is playing.
selftest-offer =
    🔧 <b>A test of Telegram</b>
    I will find out how messages for one person work here, and what this group's limits are. It takes about four minutes, and my other messages here will wait.

    Stay for the first minute: I will ask for two taps and one command.
button-selftest = Start the test
button-seen = I see it
selftest-see = 🔧 Step 1 of 3. Only you can see this message. Tap “I see it”.
selftest-see-edit = 🔧 Step 2 of 3. I have edited this message. Tap “I see it” again.
selftest-send-command = 🔧 Step 3 of 3. Type a slash, pick “help” from the list and send it here.
selftest-sample = 🔧 A test message. It needs no answer.
selftest-waiting = 🔧 I can do the rest. If there is no report in five minutes, the bot was restarted: start again.
selftest-progress = 🔧 Trying the limits: { $number }.
selftest-done = 🔧 <b>The test is over.</b> { $works ->
        [yes] There is nothing to do: a “no” below is no fault, and the bot is built for either answer.
        [no] Hands cannot be shown in a group here, so they will go to private chats.
       *[none] The link failed, so try again.
    } You can paste this into a bug report whole: it has no names or ids.
selftest-circumstances =
    kozel-bot { $version }, { $chat }
    The bot is an admin: { $admin }
    Own Bot API server: { $own }
    EPHEMERAL_CALLS={ $setting }
selftest-answer = { $answer ->
        [yes] yes
        [no] no
       *[none] not found out
    }
selftest-untried = Not tried: what old apps show; whether an edit counts as a post for commands with no @; whether a socket outlives minimising. The bot works under any answer.
selftest-advice = With EPHEMERAL_CALLS=auto I remember this for a while. To fix it for good: <code>EPHEMERAL_CALLS={ $found }</code>
probe-ephemeral = Ephemeral messages can be sent
probe-arrives = They arrive
probe-edit-arrives = Their edits arrive
probe-names-topic = A tap on one names its topic
probe-second-send = A second one for one tap is taken
probe-send-after-answer = One after the tap's answer is taken
probe-long-send = One over 1,024 characters is taken
probe-long-edit = An edit over 1,024 characters is taken
probe-late-edit = A late edit is taken
probe-id-reused = A deleted one's id is used again
probe-command = A command from the menu came as ephemeral
probe-first-answer = An answer to it is taken
probe-second-answer = A second answer is taken
probe-ephemeral-counts = Ephemeral calls count against the group's limit
probe-burst-limited = Bursts are limited
probe-minute-limited = Calls in a minute are limited
probe-stalls = The server holds calls back instead of a 429
probe-deletions-count = Deletions count against the group's limit
