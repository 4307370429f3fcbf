"""Characters that show nothing, and so could make a blank name or two names that look the same."""

import re
import unicodedata

_ALWAYS = (
    r"\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u200b\u200e\u200f"
    r"\u202a-\u202e\u2060-\u206f\u2800\u3164\ud800-\udfff\ufeff\uffa0\ufff0-\ufffc"
    r"\U0001bca0-\U0001bca3\U0001d159\U0001d173-\U0001d17a"
)
# Joiners and selectors spell Persian, Indic, Mongolian and Japanese names, and emoji. They do nothing after
# a space or a letter of the European alphabets.
_SHAPING = r"\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e0fff"
_NEVER_SHOWN = re.compile(f"[{_ALWAYS}]")
_SHAPING_NOTHING = re.compile(rf"(?:^|(?<=[\s\x00-\u058f\u1e00-\u1fff\u2010-\u2027]))[{_SHAPING}]+")


def without_invisible(text: str) -> str:
    """Empty if nothing is left but spaces, or accents with no letter under them."""
    text = _SHAPING_NOTHING.sub("", _NEVER_SHOWN.sub("", text))
    return text if any(unicodedata.category(sign)[0] in "LNPS" for sign in text) else ""
