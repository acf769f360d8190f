"""Hash functions without `hashlib`, which loads OpenSSL: a tenth of a cached hook run's time."""

try:
    from _blake2 import blake2b
    from _sha1 import sha1  # type: ignore[import-not-found]
except ImportError:  # not CPython, or built without them
    from hashlib import blake2b, sha1

__all__ = ["blake2b", "sha1"]
