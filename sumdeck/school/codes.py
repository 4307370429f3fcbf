"""A class's code, a child's pictures, and other things that can't be guessed."""

import hmac
import secrets
import unicodedata

from flask import current_app

# No character here is easily taken for another, in print or in a child's handwriting.
ALPHABET = "ACDEFHJKMNPRTWXY3479"
CODE_LENGTH = 10
PICTURES = (
    "sun",
    "moon",
    "star",
    "tree",
    "flower",
    "apple",
    "fish",
    "cat",
    "house",
    "boat",
    "car",
    "umbrella",
)
PICTURES_TO_TAP = 3


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """Case, spaces and dashes don't matter."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:100]))).upper()


def new_pictures() -> str:
    return " ".join(secrets.SystemRandom().sample(PICTURES, PICTURES_TO_TAP))


def keyed_digest(text: str) -> str:
    return hmac.digest(
        current_app.config["SECRET_KEY"].encode(), text.encode(errors="replace"), "sha256"
    ).hex()
