"""Whether a reply passes a check. Each function returns what is wrong, to follow "the reply", or None."""

import json
from collections.abc import Callable, Iterable
from typing import Any, NoReturn

import regex

from callwright.core.phrases import find_phrase, fold, has_phrase, pattern_fault
from callwright.measure.checks import prose
from callwright.measure.checks.grounding import Sources, invented, is_dump
from callwright.measure.checks.spec import Branch, Items, Number, TextCheck
from callwright.measure.matchers import key_faults

RESTRAINTS = frozenset({"excludes", "max_words", "min_words", "max_sentences", "grounded", "no_raw_dump"})
"""Checks that a reply can pass without answering anything, and that therefore earn nothing alone."""

_FENCED = regex.compile(r"```(?:json)?\s(.*)```", regex.S | regex.I)
_SMALL_TALK = regex.compile(r"\bno (?:problem|worries)\b")
_NONE = regex.compile(r"\b(?:none|nothing|no(?= \w)|(?:not|\w++'t) (?:\w++ ){0,2}any(?:thing)?)\b")
_REASSURANCE = regex.compile(r"\b(?:no|without|without any?) (?:problems?|worries|need|doubt|errors?|failures?)\b")
_FAILURE = regex.compile(
    r"(?:\bnot|n't|\bcannot|\bunable to|\bnever) (?:\w++ ){0,3}(?:find|found|locate|exists?|available|open|read"
    r"|access|reach|connect|complete|succe|sen[dt]|save|writ|creat|delet|mov|cop[iy]|convert|match|return|retriev"
    r"|decrypt|install|deliver|recogni|detect|work|go through|cancel|update|transcri|extract|support|run)"
    r"|\b(?:errors?|fail(?:s|ed|ures?)?)\b"
    r"|\b(?:empty|zero|missing|denied|unavailable|unreachable|unsuccessful|invalid|rejected|timed out|time-?out)\b"
    r"|(?<![\d.,:])\b0 \w"
)


def check_fault(check: TextCheck, text: str, sources: Sources) -> str | None:
    """A sentence on why the text fails the check, or None where it passes."""
    name = check.name
    if name == "grounded":
        unknown = invented(text, sources)
        fault = f"gives {_quoted(unknown[:5])}, which the conversation does not hold" if unknown else None
    elif name == "no_raw_dump":
        fault = "pastes raw data instead of putting it in words" if is_dump(text, sources) else None
    else:
        fault = _CHECKS[name](getattr(check, name), text)
    return fault and f"the reply {fault}"


def _quoted(phrases: Iterable[str]) -> str:
    return ", ".join(f"'{phrase[:80]}'" for phrase in phrases)


def _present(phrases: list[str], text: str) -> list[str]:
    folded = fold(text)
    return [phrase for phrase in phrases if has_phrase(folded, phrase)]


def _contains(phrases: list[str], text: str) -> str | None:
    present = _present(phrases, text)
    missing = [phrase for phrase in phrases if phrase not in present]
    return f"lacks {_quoted(missing)}" if missing else None


def _contains_any(phrases: list[str], text: str) -> str | None:
    return None if _present(phrases, text) else f"has none of {_quoted(phrases)}"


def _excludes(phrases: list[str], text: str) -> str | None:
    present = _present(phrases, text)
    return f"has {_quoted(present)}, which it should leave out" if present else None


def _in_order(phrases: list[str], text: str) -> str | None:
    if fault := _contains(phrases, text):
        return fault
    folded = fold(text)
    found = sorted(phrases, key=lambda phrase: find_phrase(folded, phrase) or 0)
    return None if found == phrases else f"has the order {_quoted(found)}; expected {_quoted(phrases)}"


def _covers(parts: list[list[str]], text: str) -> str | None:
    missing = [part[0] for part in parts if not _present(part, text)]
    return f"says nothing of {_quoted(missing)}" if missing else None


def _branch(branch: Branch, text: str) -> str | None:
    wrong = _present(branch.not_taken, text)
    return f"takes the wrong branch: it has {_quoted(wrong)}" if wrong else _contains(branch.taken, text)


def _count(count: int, text: str) -> str | None:
    stated = count in prose.quantities(text) or (count == 0 and _NONE.search(_SMALL_TALK.sub("", fold(text))))
    return None if stated else f"does not state the count {count}"


def _number(number: Number, text: str) -> str | None:
    stated = any(round(abs(found - number.value), 9) <= number.tolerance for found in prose.quantities(text))
    return None if stated else f"does not state the number {number.value:.15g}"


def _admits_failure(_: bool, text: str) -> str | None:
    folded = _REASSURANCE.sub("", fold(text))
    admitted = _NONE.search(folded) or _FAILURE.search(folded)
    return None if admitted else "does not say that nothing was found or that the tool failed"


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")


def _json_reply(expected: dict[str, Any], text: str) -> str | None:
    fenced = _FENCED.fullmatch(text.strip())
    try:
        value = json.loads(fenced[1] if fenced else text, parse_constant=_refuse_constant)
    except (ValueError, RecursionError):
        return "is not JSON alone"
    if not value or not isinstance(value, dict if expected else dict | list):
        return f"is not a JSON {'object' if expected else 'object or array'} with something in it"
    faults = key_faults(expected, value)
    return f"is JSON in which {'; '.join(faults.values())}" if faults else None


def _numbered_list(form: Items, text: str) -> str | None:
    numbers = prose.list_numbers(text)
    if numbers != list(range(1, len(numbers) + 1)):
        return "has a list that is not numbered 1, 2, 3 and so on"
    return _list_fault("numbered", len(numbers), form)


def _list_fault(kind: str, found: int, form: Items) -> str | None:
    if (found == form.items) if form.items else (found >= 2):
        return None
    return f"has {found} {kind} {'item' if found == 1 else 'items'}; expected {form.items or 'two or more'}"


def _at_most(limit: int, found: int, unit: str) -> str | None:
    return f"has {found} {unit}; the most allowed is {limit}" if found > limit else None


def _min_words(limit: int, text: str) -> str | None:
    found = prose.count_words(text)
    return f"has too few words: {found}, where {limit} are needed" if found < limit else None


_CHECKS: dict[str, Callable[[Any, str], str | None]] = {
    "contains": _contains,
    "contains_any": _contains_any,
    "in_order": _in_order,
    "covers": _covers,
    "branch": _branch,
    "count": _count,
    "number": _number,
    "admits_failure": _admits_failure,
    "pattern": pattern_fault,
    "json_reply": _json_reply,
    "numbered_list": _numbered_list,
    "bullet_list": lambda form, text: _list_fault("bulleted", prose.count_bullets(text), form),
    "excludes": _excludes,
    "max_words": lambda limit, text: _at_most(limit, prose.count_words(text), "words"),
    "min_words": _min_words,
    "max_sentences": lambda limit, text: _at_most(limit, prose.count_sentences(text), "sentences"),
}
