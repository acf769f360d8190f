"""Reads what was appended to a file since last time, and notices any other change."""

import os
from collections.abc import Iterator
from typing import IO
from zlib import crc32

from uxhooks.decisions.store import readable

BATCH_BYTES = 1 << 21


class Bookmark:
    """The first `offset` bytes were read, and had this `checksum`. `stat` is the file's then."""

    def __init__(self, stat: str | None = None, offset: int = 0, checksum: int = 0) -> None:
        self.stat = stat
        self.offset = offset
        self.checksum = checksum

    def as_tuple(self) -> tuple[str | None, int, int]:
        return self.stat, self.offset, self.checksum

    def is_current(self, file: IO[bytes]) -> bool:
        return self.stat == _stat(file)

    def skip_read_part(self, file: IO[bytes]) -> bool:
        """Read up to the bookmark, and return whether those bytes are still the same.

        Size and time cannot tell an append from an edit followed by an append.
        """
        left, checksum = self.offset, 0
        while left and (chunk := file.read(min(left, BATCH_BYTES))):
            left, checksum = left - len(chunk), crc32(chunk, checksum)
        return not left and checksum == self.checksum

    def advance(self, data: bytes) -> None:
        self.offset += len(data)
        self.checksum = crc32(data, self.checksum)

    def new_lines(self, file: IO[bytes]) -> Iterator[list[bytes]]:
        """Batches of lines from a ledger that is positioned at the bookmark."""
        self.stat, size = _stat(file), os.fstat(file.fileno()).st_size
        while self.offset < size and (lines := file.readlines(BATCH_BYTES)):
            # An unfinished last line may be a write in progress, so it is read again next time.
            is_torn = not (lines[-1].endswith(b"\n") or readable(lines[-1]))
            whole = lines[:-1] if is_torn else lines
            yield whole
            self.advance(b"".join(whole))
            if is_torn:
                break


def _stat(file: IO[bytes]) -> str:
    status = os.fstat(file.fileno())
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
