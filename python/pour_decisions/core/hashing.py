"""Hashes that are the same in every process, on every machine."""

import hashlib
import json


def stable_hash(value: object) -> str:
    """Sixteen hex digits for anything that JSON can hold."""
    text = json.dumps(value, sort_keys=True, separators=(",", ":"), allow_nan=False)
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()
