"""Checks uploaded pictures as Telegram does."""

import hashlib
from dataclasses import dataclass, field
from io import BytesIO

from PIL import Image

from bot.sandbox.errors import bad_request

MOST_BYTES = 10 * 1024 * 1024
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_LONGEST_SIDES = (90, 320, 800, 1280, 2560)  # of the copies that Telegram makes


@dataclass(frozen=True, slots=True)
class Photo:
    id: str
    data: bytes = field(repr=False)
    media_type: str
    width: int
    height: int

    def sizes(self) -> list[dict[str, str | int]]:
        """List the sizes, smallest first. The `file_id` of any of them sends the whole photo."""
        longest = max(self.width, self.height)
        return [
            {
                "file_id": f"photo-{self.id}-{side}",
                "file_unique_id": f"{self.id}-{side}",
                "width": round(self.width * side / longest),
                "height": round(self.height * side / longest),
            }
            for side in sorted({min(side, longest) for side in _LONGEST_SIDES})
        ]


def photo_of(data: bytes) -> Photo:
    if not data:
        raise bad_request("file must be non-empty")
    if len(data) > MOST_BYTES:
        raise bad_request(
            f"file of size {len(data)} bytes is too big for a photo; "
            f"the maximum size is {MOST_BYTES} bytes"
        )
    try:
        with Image.open(BytesIO(data), formats=_FORMATS) as image:
            if sum(image.size) > 10_000 or max(image.size) > 20 * min(image.size):
                raise bad_request("PHOTO_INVALID_DIMENSIONS")
            image.load()
    except Image.DecompressionBombError:
        raise bad_request("PHOTO_INVALID_DIMENSIONS") from None
    except (OSError, SyntaxError, ValueError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    digest = hashlib.sha256(data).hexdigest()[:16]
    return Photo(digest, data, Image.MIME[str(image.format)], *image.size)
