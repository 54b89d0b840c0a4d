"""The page's files, joined and compressed once, and the headers that they are served with."""

import base64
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
from bot.web.joining import joined_scripts, joined_texts

PAGE = Path(__file__).parent / "page"
# Every page loads `common`. Each of these is loaded when a place first needs it.
PARTS = ("screens", "table")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}
_TELEGRAM_WEB = "https://web.telegram.org https://webk.telegram.org"
_LOOPBACK = "http://127.0.0.1:* http://localhost:*"


class Asset(NamedTuple):
    body: bytes
    gzipped: bytes
    headers: dict[str, str]


class Assets:
    def __init__(self, address: URL, catalogues: Iterable[Texts]) -> None:
        sources = {f"{part}.html": joined_texts(PAGE / part, ".svg", ".html") for part in PARTS}
        for part in ("common", *PARTS):
            sources[f"{part}.js"] = joined_scripts(PAGE / part)
            sources[f"{part}.css"] = joined_texts(PAGE / part, ".css")
        boot, index = ((PAGE / name).read_text("utf-8") for name in ("boot.js", "index.html"))
        # Addresses change with the files, so a phone may keep them for good.
        whole = "".join([boot, index, *sources.values()]).encode()
        self.version = hashlib.blake2b(whole, digest_size=6).hexdigest()
        self.files = {
            name: _asset(text, _TYPES[Path(name).suffix], "max-age=31536000, immutable")
            for name, text in sources.items()
        }
        folder, all_texts = html.escape(address.raw_path.rstrip("/")), list(catalogues)
        self.indexes = {}  # Each brings one part with it.
        for part in PARTS:
            page = Template(index).substitute(
                folder=folder,
                version=self.version,
                boot=boot,
                links=_links(f"{folder}/{self.version}", part),
                markup=sources[f"{part}.html"],
                waiting="".join(map(_waiting, all_texts)),
                title=html.escape(plain(all_texts[0]("page-title"))),
            )
            self.indexes[part] = asset = _asset(page, "text/html", "no-cache")
            asset.headers["Content-Security-Policy"] = _policy(address, boot)


def headers_for(kind: str, caching: str) -> dict[str, str]:
    return {
        "Content-Type": kind,
        "Cache-Control": caching,
        "Vary": "Accept-Encoding",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }


def _asset(text: str, kind: str, caching: str) -> Asset:
    body = text.encode()
    return Asset(body, gzip.compress(body, mtime=0), headers_for(f"{kind}; charset=utf-8", caching))


def _links(base: str, part: str) -> str:
    """Ask for a part's files at once, since on a poor link finding them in turn takes seconds."""
    styles = (f'<link rel="stylesheet" href="{base}/{name}.css">' for name in ("common", part))
    return f'{"".join(styles)}<link rel="modulepreload" href="{base}/{part}.js">'


def _waiting(texts: Texts) -> str:
    return f'<p lang="{texts.language}">{html.escape(plain(texts("page-connecting")))}</p>'


def _policy(address: URL, boot: str) -> str:
    is_local = address.scheme == "http"
    # Safari before 15.4 does not take 'self' to cover a socket.
    socket = address.origin().with_scheme("ws" if is_local else "wss")
    digest = base64.b64encode(hashlib.sha256(boot.encode()).digest()).decode()
    return (
        f"default-src 'none'; script-src 'self' 'sha256-{digest}'; style-src 'self'; "
        f"img-src 'self' data:; connect-src 'self' {socket}; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; "
        f"frame-ancestors {_TELEGRAM_WEB}{f' {_LOOPBACK}' * is_local}"
    )
