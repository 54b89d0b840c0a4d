"""What goes over the page's socket, as JSON. `page/wire.d.ts` is made from this package.

All text is plain, and ready to show. A card is in the core's text form, such as `Qc`.
"""

from bot.web.wire.review import *  # noqa: F403
from bot.web.wire.said import *  # noqa: F403
from bot.web.wire.screens import *  # noqa: F403
from bot.web.wire.sent import *  # noqa: F403
from bot.web.wire.table import *  # noqa: F403
