"""The ways that people write a sweep file's lists and keys, brought to one."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from callwright.files.data import Keys
from callwright.files.faults import Fault, fault_from
from callwright.files.scalars import Bare

_M = TypeVar("_M", bound=BaseModel)


@dataclass(frozen=True, slots=True)
class Written:
    """A mapping under the keys that we know, and where it stands in the file."""

    values: dict[str, Any]
    keys: Keys
    spelt: Mapping[str, str]
    """How the file spells each key that it has."""

    @classmethod
    def of(cls, data: Mapping[Any, Any], keys: Keys, aliases: Mapping[str, str]) -> "Written":
        spelt: dict[str, str] = {}
        for written in data:
            key = _usual(written, aliases)
            if key in spelt:
                raise Fault((*keys, written), f"'{spelt[key]}' and '{written}' mean the same. Keep one.")
            spelt[key] = written
        return cls({key: data[written] for key, written in spelt.items()}, keys, spelt)

    def at(self, key: str | int, *further: str | int) -> Keys:
        return (*self.keys, self.spelt[str(key)], *further) if key in self.spelt else self.keys

    def checked(self, model: type[_M]) -> _M:
        try:
            return model.model_validate(self.values)
        except ValidationError as error:
            raise self.placed(fault_from(error, model)) from None

    def placed(self, fault: Fault) -> Fault:
        return Fault(self.at(*fault.keys) if fault.keys else self.keys, fault.problem)


@dataclass(frozen=True, slots=True)
class Axis:
    """One of the lists that a sweep multiplies."""

    main: str
    """The key that a bare string, or a name with nothing else, is the value of."""
    own: Collection[str]
    """The keys of an entry."""
    aliases: Mapping[str, str]
    alternatives: Collection[str] = ()
    """Keys that say what the entry is in place of `main`."""

    def entries(self, value: Any, keys: Keys) -> Iterator[Written]:
        """From a list, from one entry without a list, or from a mapping of names to entries."""
        if value == []:
            raise Fault(keys, "this list is empty. Give an entry, or remove the key.")
        if isinstance(value, list):
            for index, item in enumerate(value):
                yield from self._in(item, (*keys, index))
        else:
            yield from self._in(value, keys)

    def _in(self, value: Any, keys: Keys) -> Iterator[Written]:
        if isinstance(value, dict) and value and self._holds_names(value):
            for name, item in value.items():
                yield self._entry({} if item is None else item, (*keys, name), {"name": name})
        else:
            yield self._entry(value, keys, {})

    def _holds_names(self, data: dict[Any, Any]) -> bool:
        # A number is no entry, so the key before it is a misspelt setting.
        return all(
            _usual(key, self.aliases) not in self.own and not isinstance(value, Bare | int | float)
            for key, value in data.items()
        )

    def _entry(self, value: Any, keys: Keys, named: dict[str, Any]) -> Written:
        if isinstance(value, str):
            if re.search(r",(\s|$)" if self.main != "strategy" else ",", value):
                stack = " Join the layers of one strategy with +." if self.main == "strategy" else ""
                raise Fault(keys, f"write several entries as a list, such as [a, b].{stack}")
            return Written({**named, self.main: value}, keys, {})
        if not isinstance(value, dict):
            raise Fault(keys, "this entry is empty." if value is None else "give a name or a mapping for each entry.")
        entry = Written.of(value, keys, self.aliases)
        values = named | entry.values
        if "name" in values and values.keys().isdisjoint((self.main, *self.alternatives)):
            values[self.main] = values.pop("name")
        return Written(values, keys, entry.spelt)


def _usual(key: object, aliases: Mapping[str, str]) -> str:
    plain = re.sub(r"[-\s]+", "_", str(key).strip().lower())
    return aliases.get(plain, plain)
