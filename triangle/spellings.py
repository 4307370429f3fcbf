"""The ways that keyboards and dictation write signs, numbers and cards.

Words are in lower case and without accents, as the tokenizer leaves its text.
"""

from triangle.symbols import DIFFERENCE, DIVIDED_INTO, GOES_INTO, TAKEN_FROM

_BRACKET_WORDS = ("parenthesis", "parentheses", "paren", "bracket", "brackets", "square bracket", "brace")
_MAKES = ("is", "equals", "makes", "gives", "gives me", "gives you", "leaves", "would be", "will be")
_MAKES_IN_SPANISH = ("es", "son", "da", "dan", "queda", "quedan", "hace", "hacen", "sale", "seria", "serian")
_BEFORE_MAKES_IN_SPANISH = ("", "me ", "te ", "nos ", "que ", "eso ")

_ADD = (
    *("add", "added", "suma", "sumo", "sume", "sumar", "sumale", "le sumo", "le sumas", "le sume"),
    *("add up", "add together", "add on", "sumamos"),
    *("agrega", "agrego", "agregale", "le agrego", "anade", "anado", "anadele", "le anado"),
)
_SUBTRACT = ("subtract", "subtracted", "resta", "resto", "reste", "restar", "restamos")
_TAKE = (
    *_SUBTRACT,
    *("take", "took", "take away", "took away", "take off", "quita", "quito", "quite", "quitar", "quitale"),
    *("le quito", "le quitas", "le quite", "restale", "le resto", "le restas", "le reste", "take-away"),
)
_MULTIPLY = (
    *("multiply", "multiplied", "timesed"),
    *("multiplica", "multiplico", "multiplique", "multiplicar", "multiplicamos"),
)
_DIVIDE = (
    *("divide", "divided", "share", "shared", "split"),
    *("divido", "dividi", "dividir", "dividimos", "reparte", "reparto"),
)
# Any of these goes with any link, since a child may change language between the two.
_MULTIPLIED = (*_MULTIPLY, "times", "timed", "multiplicado", "multiplicada")
_DIVIDED = (
    *_DIVIDE,
    *("devide", "devided", "dividido", "dividida", "divididos", "partido", "repartido", "repartidos"),
)
VERBS = (*_ADD, *_TAKE, *_MULTIPLY, *_DIVIDE)

# Each mark's characters, then its words.
MARKS: dict[str, tuple[str, tuple[str, ...]]] = {
    "+": (
        "+➕✚✛᛭",
        (*_ADD, "plus", "added to", "and", "more than", "plus sign", "mas", "mas que", "signo mas",
         "sumado a", "sumado con"),
    ),
    "-": (
        "-−‐‑‒–—―⁃˗➖ー─",
        (*_TAKE, "minus", "subtracted by", "less", "negative", "minus sign", "dash", "hyphen", "mines",
         "menos", "signo menos", "guion"),
    ),
    TAKEN_FROM: (
        "",
        ("from", "away from", "taken from", "taken away from", "subtracted from", "less than", "fewer than",
         "menos que", "restado de", "restado a", "se lo resto a", "se lo quito a"),
    ),
    GOES_INTO: ("", ("into", "goes into", "go into", "goes in", "fits into", "cabe en")),
    DIVIDED_INTO: ("", ("divided into", "divide into")),
    "*": (
        "*×xхχ·⋅∙•・‧∗⁎⋆✕✖✗✘❌⨯⨉✱✳",
        (*(f"{verb}{link}" for verb in _MULTIPLIED for link in ("", " by", " with", " por", " con")),
         "lots of", "groups of", "sets of", "rows of", "times sign", "multiplication sign", "asterisk",
         "star", "time", "time's", "time’s", "por", "veces", "asterisco", "grupos de", "lo multiplico por",
         "multiplicalo por", "lo multiplique por"),
    ),
    "/": (
        "/÷:∕⁄∶➗⧸",
        (*(f"{verb}{link}" for verb in _DIVIDED for link in ("", " by", " between", " entre", " por")),
         "over", "divided in", "split in", "split into", "shared into", "shared among", "slash",
         "forward slash", "division sign", "entre", "sobre", "dividido para", "dividido en", "repartido en",
         "lo divido entre", "lo divido por", "dividelo entre", "dividelo por", "lo dividi entre"),
    ),
    "=": (
        "=꞊゠🟰",
        (*(f"{lead}{verb}" for lead in ("", "that ", "which ") for verb in _MAKES),
         *(f"{lead}{verb}" for lead in _BEFORE_MAKES_IN_SPANISH for verb in _MAKES_IN_SPANISH),
         "equal", "equals to", "equal to", "is equal to", "is the same as", "are", "make", "that's", "that’s",
         "get", "got", "i get", "i got", "you get", "equal sign", "equals sign", "it's", "it’s", "gets",
         "gets you", "comes to", "adds up to", "add up to", "igual", "igual a", "igual que", "es igual a",
         "son iguales a", "suman", "sobran", "equivale a", "es lo mismo que", "da como resultado"),
    ),
    "(": (
        "([{⟨〈《「『【〔❨⟮",
        (*(f"{side} {word}" for side in ("open", "left") for word in _BRACKET_WORDS),
         "abre parentesis", "abrir parentesis", "abro parentesis"),
    ),
    ")": (
        ")]}⟩〉》」』】〕❩⟯",
        (*(f"{side} {word}" for side in ("close", "closed", "right", "end") for word in _BRACKET_WORDS),
         "cierra parentesis", "cerrar parentesis", "cierro parentesis"),
    ),
}  # fmt: skip

# A verb, the words that can stand between its two numbers, and their sign. The first that fits is taken.
COMMANDS = (
    ((*_ADD, "plus"), ("to", "onto", "on to", "with", "a", "al", "con"), "+"),
    ((*_TAKE, "minus"), ("from", "away from", "off", "off of", "out of", "de", "del", "a", "al"), TAKEN_FROM),
    (_SUBTRACT, ("minus", "by", "menos", "and"), "-"),
    ((*_MULTIPLY, "times"), ("by", "with", "por", "con"), "*"),
    (_MULTIPLY, ("times", "x", "×", "*", "and"), "*"),
    (("divide", "divided"), ("into",), DIVIDED_INTO),
    (_DIVIDE, ("by", "into", "in", "between", "among", "entre", "por", "en", "/", "÷"), "/"),
)
# As in "from 7 take 3" and "a 7 le quito 3".
BEFORE_A_START = ("from", "to", "a", "al", "de", "del")
RESULTS = {
    f"{article}{noun}": sign
    for sign, english, spanish in (
        ("+", "sum of", "la suma de"),
        ("+", "total of", "el total de"),
        (DIFFERENCE, "difference of", "la diferencia de"),
        (DIFFERENCE, "difference between", "la diferencia entre"),
        ("*", "product of", "el producto de"),
        ("/", "quotient of", "el cociente de"),
    )
    for article, noun in (("", english), ("the ", english), ("", spanish))
}
MULTIPLES = {
    **dict.fromkeys(("double", "twice", "doble de", "el doble de", "el doble del"), 2),
    **dict.fromkeys(("triple", "triple de", "el triple de", "el triple del"), 3),
}
# As in "6 doubled".
MULTIPLES_AFTER = {"doubled": 2, "twice": 2, "tripled": 3}
PARTS = {"half of": 2, "half": 2, "halve": 2, "la mitad de": 2, "a third of": 3, "un tercio de": 3}
ARTICLES = ("the", "an", "a", "el", "la", "un", "una")
# Each opens or closes, by its place.
EITHER_BRACKET = (*_BRACKET_WORDS, "parentesis")
# Words that mean nothing outside those phrases.
PHRASE_WORDS = (
    *(link for _, links, _ in COMMANDS for link in links),
    *(*RESULTS, *MULTIPLES, *MULTIPLES_AFTER, *PARTS, *ARTICLES, *EITHER_BRACKET),
)
IT_WORDS = ("it", "that", "the answer", "the result", "eso", "el resultado")
SUBJECTS = ("i", "you", "we", "yo")
# As in "start with 7 and take away 3".
STARTS = ("take", "took", "start with", "started with", "i have", "i had", "tengo", "toma", "empiezo con")
POINT_WORDS = ("point", "punto", "coma")
# The names of a half, a third and so on, each with its plural.
FRACTION_WORDS = {
    name: bottom
    for names in (
        "half third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth",
        "halve third quarter",
        "medio tercio cuarto quinto sexto septimo octavo noveno decimo onceavo doceavo treceavo",
    )
    for bottom, one in enumerate(names.split(), 2)
    for name in (one, f"{one}s")
}

# "а" and "α" are what Cyrillic and Greek keyboards have for a capital A; likewise "к" and "κ".
ACE_WORDS = ("a", "ace", "an ace", "the ace", "as", "un as", "el as", "has", "haz", "а", "α")
FACE_WORDS = {
    11: ("j", "jack", "a jack", "the jack", "jota", "una jota", "la jota", "sota"),
    12: ("q", "queen", "a queen", "the queen", "reina", "una reina", "la reina", "dama"),
    13: ("k", "king", "a king", "the king", "rey", "un rey", "el rey", "к", "κ"),
}
SUIT_WORDS = (
    *"♠♥♦♣♤♡♢♧❤",
    *("of spades", "of hearts", "of diamonds", "of clubs"),
    *("de picas", "de corazones", "de diamantes", "de treboles"),
)

# What is said before the math, said after it or before its total, and drawn after it.
LEAD_INS = (
    *("i did", "i think", "i think that", "i got", "the answer is", "my answer is", "answer is", "answer"),
    *("um", "uh", "ok", "okay", "well", "so", "maybe", "if"),
    *("creo que", "hice", "yo hice", "la respuesta es", "mi respuesta es", "eh", "pues", "bueno", "si"),
)
TRAILING_WORDS = (
    *("together", "altogether", "all together", "in all", "away", "more", "left", "i think", "period"),
    *("en total", "creo"),
)
CHEERS = r"[\s!✓✔✅⭐🎉👍😀-🙏🤐-🥺🏻-🏿]|:-?\)"

# What is said before a step's number, in place of it, and between steps.
STEP_NAMES = ("step", "paso")
ORDINALS = (
    ("first", "1st", "primero", "1º", "1°"),
    ("second", "2nd", "segundo", "2º", "2°"),
    ("third", "3rd", "tercero", "3º", "3°"),
    ("fourth", "4th", "cuarto", "4º", "4°"),
    ("fifth", "5th", "quinto", "5º", "5°"),
)
STEP_WORDS = (
    *("then", "next", "so", "now", "after that", "finally", "last", "all"),
    *("luego", "despues", "entonces", "ahora", "por ultimo", "finalmente", "al final", "todo"),
)

_ENGLISH = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
TABLE_WORDS = _ENGLISH.split()[1:13]
_SPANISH = (
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince "
    "dieciseis diecisiete dieciocho diecinueve veinte veintiuno veintidos veintitres veinticuatro "
    "veinticinco veintiseis veintisiete veintiocho veintinueve"
)
_CHINESE = "〇 一 二 三 四 五 六 七 八 九 十 十一 十二 十三 十四"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
SPANISH_TENS = ("treinta", "cuarenta", "cincuenta", "sesenta", "setenta", "ochenta", "noventa")
# Dictation picks these spellings for a number, and they mean nothing else in an equation.
_SOUND_ALIKES = {"won": 1, "to": 2, "too": 2, "for": 4, "ate": 8, "fourty": 40, "ninty": 90}


def _number_words() -> dict[str, int]:
    words = {
        word: value for line in (_ENGLISH, _SPANISH, _CHINESE) for value, word in enumerate(line.split())
    }
    for tens, tens_word in enumerate(_TENS.split(), 2):
        words[tens_word] = 10 * tens
        for ones, ones_word in enumerate(_ENGLISH.split()[1:10], 1):
            words[f"{tens_word} {ones_word}"] = words[f"{tens_word}-{ones_word}"] = 10 * tens + ones
    faces = {word: value for value, spellings in FACE_WORDS.items() for word in spellings}
    return words | faces | _SOUND_ALIKES | {"un": 1, "una": 1, "veintiun": 21, "🔟": 10}


NUMBER_WORDS = _number_words()
