"""The built-in requests beyond coding: web retrieval, SQL and email, each with a tool of its own."""

from dataclasses import dataclass
from pathlib import Path

from callwright.core.tools import Catalogue, Tool
from callwright.files import read_data


@dataclass(frozen=True, slots=True)
class Domain:
    name: str
    tools: Catalogue
    wording: str
    execution: list[str]
    analysis: list[str]
    subjects: list[str]
    verb_free: list[str]

    def request(self, verb: str, subject: str) -> str:
        return self.wording.format(verb=verb, subject=subject)


def load_domains() -> list[Domain]:
    stored = read_data(Path(__file__).parent / "data" / "domains.yaml")
    return [Domain(name, Catalogue([Tool(**fields.pop("tool"))]), **fields) for name, fields in stored.items()]
