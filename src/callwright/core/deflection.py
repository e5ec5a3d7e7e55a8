"""Telling a reply that asks or offers from one that simply does not call."""

import regex

from callwright.core.phrases import fold

_CODE = regex.compile(r"```.*?(?:```|\Z)|`[^`\n]*+`", regex.S)
_SENTENCE = regex.compile(r"[^.!?。؟]++[.!?。؟]?")
# A closing courtesy follows answers and refusals alike.
_COURTESY = regex.compile(
    r"\b(?:anything|something) else\b|\b(?:any|other|more|further) (?:other |more |further )?questions\b"
    r"|\b(?:further|more|additional|other) (?:help|assistance)\b"
)
_ASKS_OR_OFFERS = regex.compile(
    r"[?؟]$|\b(?:would you like|do you want|shall i|should i|want me to|like me to|let me know|say the word"
    r"|if you(?:'d| would)? (?:like|want|wish|prefer)"
    r"|(?:if|once) you (?:can |could )?(?:provide|tell|give|share|confirm)"
    r"|(?:please|kindly|(?:could|can) you) (?:provide|specify|confirm|clarify|tell|share|give)|tell me (?:which|wh\w+)"
    r"|i(?:'ll|'d| will| would)? need (?:to know|you to|more (?:information|details)|(?:a few|some) (?:more )?details)"
    r"|i (?:can|could)(?!'t| not| only| see)|(?:happy|glad) to)\b"
)
_REFUSES = regex.compile(r"\b(?:don't|do not) (?:think|believe) i\b|\bwish i could\b|\b(?:nothing|no way) i can\b")
_IN_A_WORD = regex.compile(r"[.?](?=[a-z\d])")


def asks_or_offers(text: str) -> bool:
    """Questions count in any language; offers and requests for details, in English."""
    plain = _IN_A_WORD.sub("_", fold(_CODE.sub(" ", text)))
    sentences = (sentence for sentence in _SENTENCE.findall(plain) if _ASKS_OR_OFFERS.search(sentence))
    return any(not _COURTESY.search(sentence) and not _REFUSES.search(sentence) for sentence in sentences)
