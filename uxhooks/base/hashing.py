"""BLAKE2 without `hashlib`, whose loading of OpenSSL is a twentieth of a hook's time."""

try:
    from _blake2 import blake2b
except ImportError:  # not CPython, whose hashlib hands out this very class
    from hashlib import blake2b

__all__ = ["blake2b"]
