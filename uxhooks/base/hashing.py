"""A hash function without `hashlib`, which loads OpenSSL: a tenth of a cached hook run's time."""

try:
    from _blake2 import blake2b
except ImportError:  # not CPython, or built without it
    from hashlib import blake2b

__all__ = ["blake2b"]
