"""Small rule-based stand-ins for language work: rewording, scoring and searching."""

import re
from difflib import SequenceMatcher

_PLAIN = {
    "approximately": "about",
    "assistance": "help",
    "commence": "start",
    "in order to": "to",
    "in the event that": "if",
    "prior to": "before",
    "purchase": "buy",
    "subsequently": "then",
    "terminate": "end",
    "utilize": "use",
}
_FILLERS = ("actually", "basically", "just", "kindly", "please note that", "quite", "really", "very")
_CONTRACTIONS = {"can't": "cannot", "don't": "do not", "it's": "it is", "we're": "we are", "won't": "will not"}
_SWAPS = {
    "plain": _PLAIN,
    "concise": _PLAIN | dict.fromkeys(_FILLERS, ""),
    "formal": {plain: long for long, plain in _PLAIN.items() if plain in ("help", "start", "buy")} | _CONTRACTIONS,
    "friendly": _PLAIN | {long: short for short, long in _CONTRACTIONS.items()},
}
_COMMON = frozenset(
    re.findall(r"\w+", "a an and are at do does for from how i in is it my of on or our the to we what when which who")
)


def words(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)?", text.casefold().replace("’", "'"))


def sentences(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"(?<=[.!?])\s+|\n", text) if words(part)]


def keywords(text: str) -> set[str]:
    """The words that carry the subject, cut to a rough stem."""
    return {word.removesuffix("s")[:6] for word in words(text) if word not in _COMMON}


def reword(text: str, style: str) -> str:
    for old, new in _SWAPS.get(style, {}).items():
        text = re.sub(rf"\b{old}\b", new, text, flags=re.IGNORECASE)
    reworded = " ".join(" ".join((part[0].upper() + part[1:]).split()) for part in sentences(text))
    return f"Hi! {reworded}" if style == "friendly" else reworded


def readability(text: str) -> int:
    """Flesch's reading ease, held between 0 and 100, with runs of vowels for syllables."""
    found = words(text)
    if not found:
        return 0
    syllables = sum(max(1, len(re.findall("[aeiouy]+", word.removesuffix("e")))) for word in found)
    ease = 206.835 - 1.015 * len(found) / len(sentences(text)) - 84.6 * syllables / len(found)
    return round(min(100, max(0, ease)))


def similarity(text: str, reference: str) -> int:
    return round(100 * SequenceMatcher(None, words(text), words(reference)).ratio())
