"""The variables of a toolbox's conversations. Each is drawn when first read, so no value can be learned by heart."""

import calendar
import re
import string
from datetime import timedelta
from functools import cache

from training.public import DATA, read_yaml

_VARIABLE = re.compile(r"([A-Za-z]+)(\d?)")
_ONSETS = ["b", "br", "d", "f", "g", "h", "k", "l", "m", "n", "p", "r", "s", "st", "t", "v", "w", "z", "ch"]
_ENDINGS = ["n", "r", "son", "ski", "ez", "ton", "ley", "berg", "ni"]
_SUFFIXES = {"Python": ".py", "JavaScript": ".js", "bash": ".sh", "HTML": ".html", "CSS": ".css", "Ruby": ".rb"}
_TOGETHER = (("when", "day"), ("at", "clock"), ("brief", "piece"), ("spec", "program"), ("month", "opening", "closing"))
"""Variables that are drawn together: the user's words, and the value that a tool wants."""


@cache
def phrases():
    lists = read_yaml(DATA / "values.yaml")
    return {name: each.split(", ") if isinstance(each, str) else each for name, each in lists.items()}


@cache
def compositions():
    return read_yaml(DATA / "compositions.yaml")


def _suffix(spec):
    return next(suffix for language, suffix in _SUFFIXES.items() if language in spec)


class Values(dict):
    """`person2` is another `person`. `first2` and `email2` belong to it."""

    def __init__(self, draw, now, given=()):
        super().__init__(given, yes=draw.random() < 0.55)
        self.draw, self.now = draw, now
        self.update(today=now.date().isoformat(), yesterday=(now - timedelta(1)).date().isoformat())
        self._ids = draw.choice(
            ["{A}-{d}{d}{d}", "{A}{A}{d}{d}{d}{d}", "{a}_{x}{x}{x}{x}", "{d}{d}{d}{d}{d}", "{a}{d}{d}"]
        )

    def __missing__(self, name):
        found = _VARIABLE.fullmatch(name)
        if not found:
            raise KeyError(name)
        kind, number = found.groups()
        if kinds := next((kinds for kinds in _TOGETHER if kind in kinds), None):
            self.update(zip((each + number for each in kinds), self._together(kinds[1]), strict=True))
            return self[name]
        siblings = [value for key, value in self.items() if key.rstrip(string.digits).lower() == kind.lower()]
        while str(value := self._drawn(kind, number)).lower() in [str(other).lower() for other in siblings]:
            pass
        self[name] = value
        return value

    def _pattern(self, pattern):
        letters = {"A": string.ascii_uppercase, "a": string.ascii_lowercase, "d": "123456789", "x": "0123456789abcdef"}
        return re.sub(r"\{(.)\}", lambda found: self.draw.choice(letters[found[1]]), pattern)

    def _surname(self):
        syllables = (self.draw.choice(_ONSETS) + self.draw.choice("aeiou") for _ in range(self.draw.randint(1, 2)))
        return ("".join(syllables) + self.draw.choice(_ENDINGS)).capitalize()

    def _drawn(self, kind, number):
        draw, one = self.draw, self.draw.choice

        def pick(name):
            return one(phrases()[name])

        def beside(limit, sign):
            return limit + sign * draw.randint(2, limit - 1 if sign < 0 else 100 - limit)

        makers = {
            "person": lambda: f"{self['first' + number]} {self._surname()}",
            "surname": self._surname,
            "email": lambda: (
                f"{self._surname().lower()}{one(['', '.k', 7, 42])}@{pick('word')}.{one(['com', 'org', 'io'])}"
            ),
            "phone": lambda: self._pattern(one(["555-0{d}{d}{d}", "+44 7700 900{d}{d}{d}", "0{d}{d} 555 {d}{d}{d}"])),
            "id": lambda: self._pattern(self._ids),
            "code": lambda: self._pattern(one(["{A}{A}{d}{d}{A}{d}", "{A}{A}{A}-{d}{d}{d}", "{d}{d}{d}{d}{d}{d}"])),
            "pin": lambda: self._pattern("{d}{d}{d}{d}"),
            "ticker": lambda: self._pattern("{A}{A}{A}"),
            "ip": lambda: self._pattern("10.{d}.{d}{d}.{d}{d}"),
            "version": lambda: self._pattern("{d}.{d}.{d}"),
            "num": lambda: draw.randint(100, 9999),
            "few": lambda: draw.randint(2, 5),
            "n": lambda: draw.randint(2, 12),
            "qty": lambda: draw.randint(13, 99),
            "big": lambda: draw.randint(100, 4999),
            "year": lambda: draw.randint(2019, 2033),
            "price": lambda: draw.randint(300, 60000) / 100,
            "coordinate": lambda: draw.randint(-60000, 60000) / 1000,
            "limit": lambda: one([8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 70, 75, 90]),
            "under": lambda: beside(self["limit"], -1 if self["yes"] else 1),
            "over": lambda: beside(self["limit"], 1 if self["yes"] else -1),
            "Word": lambda: one([pick("word").capitalize(), self._surname()]),
            "company": lambda: f"{self._surname()} {one(['Ltd', 'Foods', 'Labs', 'Group', 'and Sons', 'Media'])}",
            "street": lambda: f"{draw.randint(1, 240)} {self._surname()} {one(['Road', 'Street', 'Lane', 'Avenue'])}",
            "title": lambda: f"{pick('word').capitalize()} {pick('topic')}",
            "slug": lambda: one(["-", "_"]).join([pick("word"), pick("topic")]),
            "text": lambda: (
                one([f"{pick('note')}.", f"please {pick('chore')}.", f"{pick('note')}, so {pick('chore')}."])
                .capitalize()
                .replace(" i ", " I ")
            ),
            "file": lambda: f"{pick('word')}-{pick('topic')}.{one(['pdf', 'docx', 'odt'])}",
            "picture": lambda: one([self._pattern("IMG_{d}{d}{d}{d}.jpg"), f"{pick('word')}.png"]),
            "place": lambda: (
                one(["~/", "~/", f"/srv/{pick('word')}/", f"/home/{pick('first').lower()}/"]) + pick("folder")
            ),
            "script": lambda: self["slug"] + _suffix(self["spec"]),
            "host": lambda: f"{pick('word')}-{draw.randint(1, 20):02}",
            "site": lambda: f"{self._surname().lower()}.{one(['com', 'net', 'org'])}",
            "url": lambda: (
                f"https://{self._surname().lower()}.org/{one([pick('topic'), self._pattern('p/{x}{x}{x}')])}"
            ),
            "stamp": lambda: f"{self['day']}T{self['clock']}:00",
        }
        return makers[kind]() if kind in makers else pick(kind)

    def _together(self, kind):
        if kind in compositions():
            return self.draw.choice(list(compositions()[kind].items()))
        return {"day": self._day, "clock": self._clock, "opening": self._month}[kind]()

    def _month(self):
        month = self.draw.randint(1, 12)
        return calendar.month_name[month], f"{month:02}-01", f"{month:02}-{calendar.monthrange(self['year'], month)[1]}"

    def _day(self):
        ahead = self.draw.choice([0, 1, 1, 2, *self.draw.sample(range(2, 7), 2), *self.draw.sample(range(7, 60), 3)])
        day = (self.now + timedelta(ahead)).date()
        dated = [f"{day.day} {day:%B}", f"{day:%B} {day.day}", f"on {day:%b} {day.day}", day.isoformat()]
        near = {0: ["today"], 1: ["tomorrow"], 2: ["the day after tomorrow", f"on {day:%A}"]}
        words = near.get(ahead, [f"on {day:%A}", f"this {day:%A}", f"in {ahead} days"] if ahead < 7 else dated)
        return self.draw.choice(words), day.isoformat()

    def _clock(self):
        hour, minute = self.draw.choice([*range(7, 12), *range(13, 22)]), self.draw.choice([0, 0, 0, 15, 30, 30, 45])
        half, part = ("am", "morning") if hour < 12 else ("pm", "afternoon" if hour < 18 else "evening")
        twelve = f"{hour % 12}{f':{minute}' if minute else ''}"
        spoken = {15: f"quarter past {hour % 12}", 30: f"half past {hour % 12}", 45: f"quarter to {hour % 12 + 1}"}
        words = [
            f"{twelve} {half}",
            f"{twelve}{half}",
            f"{hour}:{minute:02}",
            f"{spoken.get(minute, twelve)} in the {part}",
        ]
        return self.draw.choice(words), f"{hour:02}:{minute:02}"
