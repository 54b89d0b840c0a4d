"""Keeps the compiled engine in a file from one start to the next."""

import hashlib
import logging
import os
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkstemp

log = logging.getLogger(__name__)

FILE_NAME = "engine.bin"
_SEAL_BYTES = hashlib.sha256().digest_size


@dataclass(frozen=True)
class EngineCache:
    """Owns one file, which each new version replaces. It holds a seal and then the machine code.

    The seal is a hash of the fingerprint and the code together, so one comparison rejects a damaged
    file as well as one that was made from other source or for another processor.
    """

    folder: Path
    fingerprint: str

    def read(self) -> bytes | None:
        """Return the code, or None if there is none that may be run here."""
        try:
            with (self.folder / FILE_NAME).open("rb") as file:
                # Whoever can write this file can run code as the bot, so it must be our own.
                if sys.platform != "win32" and os.fstat(file.fileno()).st_uid != os.geteuid():
                    return None
                seal, code = file.read(_SEAL_BYTES), file.read()
        except OSError:
            return None
        return code if seal == self._seal(code) else None

    def write(self, code: bytes) -> None:
        """Replace the file in one step. A failure is only logged, since the engine is in memory."""
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._replace_file(self._seal(code) + code)
        except OSError as error:
            log.warning(
                "cannot keep the compiled engine in %s (%s), so the next start will compile it "
                "again: set CACHE_DIR to a folder that the bot can write to",
                *(self.folder, error.strerror),
            )

    def _replace_file(self, content: bytes) -> None:
        descriptor, draft = mkstemp(".part", f"{FILE_NAME}.", self.folder)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(content)
            # If the draft is gone, another process has finished first and has cleared it away.
            with suppress(FileNotFoundError):
                Path(draft).replace(self.folder / FILE_NAME)
        finally:
            Path(draft).unlink(missing_ok=True)
        for leftover in self.folder.glob(f"{FILE_NAME}.*.part"):  # of a process that was killed
            with suppress(OSError):
                leftover.unlink()

    def _seal(self, code: bytes) -> bytes:
        return hashlib.sha256(self.fingerprint.encode() + code).digest()
