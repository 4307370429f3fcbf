"""A class's code and a child's pictures."""

import secrets
import unicodedata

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
