"""Reading prose: its words, sentences, lists and the quantities that it states."""

import regex

from callwright.core.phrases import fold

_NUMBERED = regex.compile(r"^([ \t]*+)\*{0,2}(\d{1,4})[.)]\*{0,2}[ \t]++(?=\S)", regex.M)
_BULLETED = regex.compile(r"^([ \t]*+)[-*+•][ \t]++(?=[^\n]*?[\p{L}\p{N}])", regex.M)
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")
_HAS_LETTER = regex.compile(r"[\p{L}\p{N}]")
_ABBREVIATION = regex.compile(r"\b(?:(?i:mrs?|ms|dr|prof|vs|approx|e\.g|i\.e)\.|(?:[ap]\.m|etc)\.(?! +\p{Lu}))")
_SENTENCE_END = regex.compile(r"""[.!?]["'”’)*]*+\s|[\n。！？]""")

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_UNITS = {word: value for value, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split())}
_TENS = dict(
    zip(("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"), range(20, 100, 10), strict=True)
)
_BELOW_100 = rf"(?:(?:{'|'.join(_TENS)})(?:[ -](?:{'|'.join(list(_UNITS)[1:10])}))?|{'|'.join(_UNITS)})\b"
_BELOW_1000 = rf"{_BELOW_100}(?: hundred\b(?:(?: and)? {_BELOW_100})?)?"
_IN_WORDS = regex.compile(rf"\b{_BELOW_1000}(?: thousand\b(?:(?: and)? {_BELOW_1000})?)?")
DIGITS = r"(?:\d{1,3}(?:,\d{3}(?!\d))++|\d++)(?:\.\d++)?+"
# Neither the tail of a name (T-4, v4) nor its head (4.txt, 4th), but a unit may follow (4GB).
_IN_DIGITS = regex.compile(
    rf"(?<![a-z\d_#]|[a-z\d][-./]|\d,(?=\d{{3}}))(-?)[$€£]?({DIGITS})(?!(?:st|nd|rd|th)\b|[._][a-z\d])"
)
# "3 or 4", or a row of five numbers, commits to none of them.
_GUESSES = regex.compile(rf"(?<![\d.]|\d,){DIGITS}(?:(?:[,;]?(?: and| or)? {DIGITS}|,{DIGITS}){{4,}}+| or {DIGITS})")
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)"
)
_DATE_OR_TIME = regex.compile(
    r"\b\d{4}-\d\d-\d\d(?:t[\d:]+)?|\b\d\d?/\d\d?/\d{2,4}|\b\d\d?(?::\d\d){1,2}|\b\d\d? ?(?:[ap]\.?m\b|o'clock)"
    rf"|\b{_MONTH}\.? \d\d?\b(?![.,]\d)(?:, \d{{4}})?|(?<![\d.,])\b\d\d? (?!may\b){_MONTH}\b(?: \d{{4}})?"
)


def without_markers(text: str) -> str:
    """A list's numbers and bullets are layout, not content."""
    # "42. That is all" starts with an answer, not with a list.
    unnumbered = _NUMBERED.sub("", text) if 1 in list_numbers(text) else text
    return str(_BULLETED.sub("", unnumbered))


def count_words(text: str) -> int:
    spaced = _UNSPACED.sub(r" \g<0> ", without_markers(text))
    return sum(1 for word in spaced.split() if _HAS_LETTER.search(word))


def count_sentences(text: str) -> int:
    pieces = _SENTENCE_END.split(_ABBREVIATION.sub("_", without_markers(text)))
    return sum(1 for piece in pieces if _HAS_LETTER.search(piece))


def list_numbers(text: str) -> list[int]:
    """The numbers of a numbered list's outermost items."""
    return [int(item[2]) for item in _outermost(_NUMBERED, text)]


def count_bullets(text: str) -> int:
    return len(_outermost(_BULLETED, text))


def _outermost(marker: "regex.Pattern[str]", text: str) -> "list[regex.Match[str]]":
    items = list(marker.finditer(text))
    indent = min((len(item[1]) for item in items), default=0)
    # One space more is a slip, or the trace of trimming the reply; nesting takes two.
    return [item for item in items if len(item[1]) <= indent + 1]


def quantities(text: str) -> set[float]:
    """The numbers stated in digits or English words, leaving out list numbers, dates, times and parts of names."""
    plain = _IN_WORDS.sub(lambda words: str(_spelled_value(words[0])), fold(without_markers(text)))
    plain = _GUESSES.sub(" | ", _DATE_OR_TIME.sub(" | ", plain))
    return {float(sign + digits.replace(",", "")) for sign, digits in _IN_DIGITS.findall(plain)}


def _spelled_value(words: str) -> int:
    total = group = 0
    for word in words.replace("-", " ").split():
        if word == "hundred":
            group *= 100
        elif word == "thousand":
            total, group = group * 1000, 0
        else:
            group += _UNITS.get(word, 0) + _TENS.get(word, 0)
    return total + group
