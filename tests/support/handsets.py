"""A person's hands and eyes on the page, the same in Chromium and in WebKit."""

import asyncio
import base64
import json
import os
import shutil
import signal
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest
from aiohttp import ClientError, ClientSession, ClientTimeout

from tests.support.browser import (
    DOUBLE_TAP_SECONDS,
    FIXED_NUMBER,
    HIT_EVERYTHING,
    IN_SIGHT,
    chromium,
    needs_browser,
)
from tests.support.processes import free_port

HAS_WEBKIT = shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")
needs_webkit = pytest.mark.skipif(not HAS_WEBKIT, reason="no WebKitWebDriver and xvfb-run on PATH")
PATIENCE_SECONDS = 30

# It stands in for Telegram's app from the moment that the page has loaded.
_HOST = """
    window.told = [];
    window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason}`));
    const postEvent = (name, data) => told.push([name, JSON.parse(data)]);
    window.TelegramWebviewProxy = { postEvent };
"""
_MIDDLE_OF = """
    const scope = document.querySelector("dialog[open]") ?? document;
    const node = [...scope.querySelectorAll(argument.selector)].find((own) =>
        own.getClientRects().length && !own.disabled &&
        `${own.getAttribute("aria-label")} ${own.textContent}`.includes(argument.label));
    node?.scrollIntoView({ block: "nearest" });
    const box = node?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
"""


class Handset:
    """A browser gives it `_goto`, `run`, `_tap`, `reload` and `_picture`."""

    name = ""

    async def open(self, address):
        await self._goto("about:blank")
        await self._goto(address)
        await self.run(_HOST + FIXED_NUMBER)

    async def wait_for(self, script, argument=None):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := await self.run(script, argument)):
            assert time.monotonic() < deadline, (argument, await self.text())
            await asyncio.sleep(0.05)
        return found

    async def text(self):
        return await self.run("return document.body.innerText")

    async def sees(self, words):
        await self.wait_for("return document.body.innerText.includes(argument)", words)

    async def count(self, selector):
        script = """return [...document.querySelectorAll(argument)]
            .filter((own) => own.getClientRects().length).length"""
        return await self.run(script, selector)

    async def press(self, label, selector="button"):
        """As a person does, a moment after seeing it."""
        wanted = {"label": label, "selector": selector}
        await self.wait_for(_MIDDLE_OF, wanted)
        await asyncio.sleep(DOUBLE_TAP_SECONDS)
        await self._tap(*await self.wait_for(_MIDDLE_OF, wanted))

    async def try_to_press(self, label, selector):
        if middle := await self.run(_MIDDLE_OF, {"label": label, "selector": selector}):
            await self._tap(*middle)
        return bool(middle)

    async def told(self, event):
        """Wait until the page has told Telegram of this, and return the data."""
        script = "return told.filter(([name]) => name === argument).pop()"
        return (await self.wait_for(script, f"web_app_{event}"))[1]

    async def tell(self, event, data=None):
        await self.run("Telegram.WebView.receiveEvent(...argument)", [event, data])

    async def check(self, name):
        """Fail if anything is covered or cut, or the page has met an error."""
        await self.wait_for("return [...document.images].every(i => i.complete && i.naturalWidth)")
        await self.wait_for(
            "return document.getAnimations().every((own) => own.playState !== 'running')"
        )
        if folder := os.environ.get("SCREENSHOTS"):
            path = Path(folder, f"{self.name}-{name}.png")
            await asyncio.to_thread(path.write_bytes, await self._picture())
        script = f"""
            const sheet = document.styleSheets[0];
            sheet.insertRule({json.dumps(HIT_EVERYTHING)});
            {IN_SIGHT};
            const faults = faultsInSight();
            sheet.deleteRule(0);
            return [...faults, ...(window.errors ?? [])];
        """
        assert await self.run(script) == [], name


class InChromium(Handset):
    name = "chromium"

    def __init__(self, tab):
        self.tab, self._goto, self.reload, self._picture = tab, tab.goto, tab.reload, tab.screenshot
        self._tap = tab.mouse.click

    async def run(self, script, argument=None):
        return await self.tab.evaluate(f"argument => {{ {script} }}", argument)


class InWebKit(Handset):
    """It speaks the WebDriver protocol, of which it needs five commands."""

    name = "webkit"

    def __init__(self, session, address):
        self._session, self._address = session, address

    async def call(self, path, body=None, method="POST"):
        async with self._session.request(method, self._address + path, json=body) as response:
            value = (await response.json())["value"]
            assert response.ok, value
            return value

    async def run(self, script, argument=None):
        body = {"script": f"const [argument] = arguments; {script}", "args": [argument]}
        return await self.call("/execute/sync", body)

    async def reload(self):
        await self.call("/refresh", {})

    async def _goto(self, address):
        await self.call("/url", {"url": address})

    async def _tap(self, x, y):
        move = {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}
        steps = [move, *({"type": own, "button": 0} for own in ("pointerDown", "pointerUp"))]
        await self.call(
            "/actions", {"actions": [{"type": "pointer", "id": "thumb", "actions": steps}]}
        )

    async def _picture(self):
        return base64.b64decode(await self.call("/screenshot", method="GET"))


@asynccontextmanager
async def in_chromium(width=375, height=667):
    async with chromium(width, height) as tab:
        yield InChromium(tab)


@asynccontextmanager
async def in_webkit(width=375, height=667):
    """Its window cannot be made narrower than its toolbar, which is 447 pixels wide."""
    port, silent = free_port(), asyncio.subprocess.DEVNULL
    driver = await asyncio.create_subprocess_exec(
        *("xvfb-run", "--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"),
        stdout=silent,
        stderr=silent,
        start_new_session=True,
    )
    try:
        async with ClientSession(timeout=ClientTimeout(PATIENCE_SECONDS)) as session:
            server = InWebKit(session, f"http://127.0.0.1:{port}")
            await _until_ready(server)
            opened = await server.call("/session", {"capabilities": {}})
            handset = InWebKit(session, f"http://127.0.0.1:{port}/session/{opened['sessionId']}")
            await handset.call("/window/rect", {"width": width, "height": height})
            yield handset
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        await driver.wait()


async def _until_ready(server):
    for _ in range(PATIENCE_SECONDS * 10):
        with suppress(ClientError):
            return await server.call("/status", method="GET")
        await asyncio.sleep(0.1)
    raise TimeoutError


BOTH_BROWSERS = [
    pytest.param(in_chromium, marks=needs_browser),
    pytest.param(in_webkit, marks=needs_webkit),
]
