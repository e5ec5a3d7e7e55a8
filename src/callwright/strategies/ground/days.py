"""Small models write the years that they were trained in, and cannot count to Thursday."""

import re
from contextlib import suppress
from datetime import date, timedelta

_ISO = re.compile(r"(?<!\d)(\d{4})-(\d\d)-(\d\d)(?!\d)")
_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_NEAR = {"yesterday": -1, "today": 0, "tonight": 0, "this morning": 0, "this afternoon": 0, "tomorrow": 1}
_MONTH, _DAY = "|".join(_MONTHS), r"(\d{1,2})(?:st|nd|rd|th)?"
_CALENDAR = re.compile(rf"\b(?:{_DAY}(?: of)? ({_MONTH})|({_MONTH}) {_DAY})\b(?:,? (\d{{4}}))?")
_RELATIVE = re.compile(rf"\b(?:{'|'.join([*_NEAR, *_WEEKDAYS])})\b")
# With one of these, the day that is meant may be another than the one that is named.
_RECKONING = re.compile(
    r"\b(?:before|after|ago|since|until|till|through|between|next|last|past|later|earlier|following|previous|was|were"
    r"|did|had|(?:day|night|week|weekend|fortnight|month|year)s?|\d+(?:st|nd|rd|th)? (?:to|and) (?:the )?\d+|\d+/\d+)\b"
    r"|\bthe \d+(?:st|nd|rd|th)\b(?! of)"
)
_OTHER_YEARS = re.compile(r"\b(?:years|decades?|century|born|birth)\b|'\d\d\b")
_TODAY = re.compile(r"\b(?:today|now|current(?:ly)? (?:date|time))\b\D{0,40}(\d{4}-\d\d-\d\d)", re.I)


def today_in(system: str) -> date | None:
    return _read(found[1]) if (found := _TODAY.search(system)) else None


def speaks_of_time(words: str) -> bool:
    words = words.lower()
    return any(pattern.search(words) for pattern in (_ISO, _RELATIVE, _RECKONING)) or any(m in words for m in _MONTHS)


def meant_day(value: str, words: str, told: str, today: date) -> str:
    """The value on the day that the words name, with its time kept. `told` is all that the model has read."""
    if not (found := _ISO.match(value)) or not (written := _read(found[0])):
        return value
    words = words.lower()
    named = _days_named(words, today)
    if written in named or (written != today and found[0] in told):
        return value
    if len(named) == 1 and not _RECKONING.search(words) and not _is_that_weekday(written, words, today):
        return named[0].isoformat() + value[found.end() :]
    if abs(written.year - today.year) > 1 and found[1] not in told and not _OTHER_YEARS.search(words):
        year = next((day.year for day in named), today.year)
        return f"{year}{value[4:]}" if _read(f"{year}{found[0][4:]}") and speaks_of_time(words) else value
    return value


def _is_that_weekday(written: date, words: str, today: date) -> bool:
    """ "Friday" may be any of the nearest three."""
    return _WEEKDAYS[written.weekday()] in words and -7 <= (written - today).days < 14


def _days_named(words: str, today: date) -> list[date]:
    days = [_read(found[0]) for found in _ISO.finditer(words)]
    for day, month, month_first, day_second, year in _CALENDAR.findall(words):
        number = _MONTHS.index(month or month_first) + 1
        days.append(_read(f"{year or today.year}-{number:02d}-{int(day or day_second):02d}"))
    for word in _RELATIVE.findall(words):
        ahead = _NEAR[word] if word in _NEAR else (_WEEKDAYS.index(word) - today.weekday()) % 7
        with suppress(OverflowError):
            days.append(today + timedelta(ahead))
    return list(dict.fromkeys(day for day in days if day))


def _read(text: str) -> date | None:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None
