"""The page's files, read and compressed once, and the headers that they are served with."""

import gzip
import hashlib
import html
from collections.abc import Iterable
from pathlib import Path
from string import Template
from typing import NamedTuple

from yarl import URL

from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts

PAGE = Path(__file__).parent / "page"
_TYPES = {".js": "text/javascript", ".css": "text/css"}
_TELEGRAM_WEB = "https://web.telegram.org https://webk.telegram.org"
_LOOPBACK = "http://127.0.0.1:* http://localhost:*"


class Asset(NamedTuple):
    body: bytes
    gzipped: bytes
    headers: dict[str, str]


class Assets:
    def __init__(self, address: URL, catalogues: Iterable[Texts]) -> None:
        files = {p.name: p.read_bytes() for p in sorted(PAGE.iterdir()) if p.suffix in _TYPES}
        # Addresses change with the files, so a phone may keep them for good.
        self.version = hashlib.blake2b(b"".join(files.values()), digest_size=6).hexdigest()
        self.files = {
            name: _asset(body, _TYPES[Path(name).suffix], "max-age=31536000, immutable")
            for name, body in files.items()
        }
        self.index = _asset(self._index(address, list(catalogues)), "text/html", "no-cache")
        self.index.headers["Content-Security-Policy"] = _policy(address)

    def _index(self, address: URL, catalogues: list[Texts]) -> bytes:
        folder = html.escape(address.raw_path.rstrip("/"))
        base = f"{folder}/{self.version}"
        # All are asked for at once, since on a poor link finding them one by one takes seconds.
        links = (
            f'<link rel="{"modulepreload" if name.endswith(".js") else "stylesheet"}" '
            f'href="{base}/{name}">'
            for name in self.files
        )
        waiting = (
            f'<p lang="{texts.language}">{html.escape(plain(texts("page-connecting")))}</p>'
            for texts in catalogues
        )
        page = Template((PAGE / "index.html").read_text(encoding="utf-8"))
        return page.substitute(
            base=base,
            socket=f"{folder}/socket",
            art=(PAGE / "art.svg").read_text(encoding="utf-8"),
            links="".join(links),
            waiting="".join(waiting),
            title=html.escape(plain(catalogues[0]("page-title"))),
        ).encode()


def _asset(body: bytes, kind: str, caching: str) -> Asset:
    headers = {
        "Content-Type": f"{kind}; charset=utf-8",
        "Cache-Control": caching,
        "Vary": "Accept-Encoding",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }
    return Asset(body, gzip.compress(body, mtime=0), headers)


def _policy(address: URL) -> str:
    is_local = address.scheme == "http"
    # Safari before 15.4 does not take 'self' to cover a socket.
    socket = address.origin().with_scheme("ws" if is_local else "wss")
    return (
        f"default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self' {socket}; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; "
        f"frame-ancestors {_TELEGRAM_WEB}{f' {_LOOPBACK}' * is_local}"
    )
