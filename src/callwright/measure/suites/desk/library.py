"""The knowledge and security servers, which look across many files."""

import re

from callwright.measure.suites.desk import paths, prose
from callwright.measure.suites.desk.desk import Desk, Refusal, simulates

knowledge, security = simulates("knowledge"), simulates("security")

_PERSONAL = {
    "card": re.compile(r"\b\d{4}(?:[ -]\d{4}){3}\b"),
    "national_id": re.compile(r"\b\d{3}-\d\d-\d{4}\b"),
    "phone": re.compile(r"(?:\+\d{1,3}[ -])?\b(?:\d{3}[ -]){1,2}\d{4}\b"),
    "email": re.compile(r"\b[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"),
    "address": re.compile(r"\b\d+ (?:[A-Z]\w+ )+(?:Street|Road|Lane|Avenue)\b"),
}
_SECRETS = (("api key", "high", r"api[_ ]?key"), ("password", "medium", "password"), ("token", "low", "token"))
_SEVERITIES = ("low", "medium", "high")


@knowledge
def index_folder(desk: Desk, path: str, extensions: list[str] | None = None) -> object:
    endings = [ending.lower().lstrip("*.") for ending in extensions or ()]
    found = [name for name in desk.under(path) if not endings or paths.suffix(name) in endings]
    desk.indexed.update(found)
    return {"indexed": len(found)}


def _passages(desk: Desk, query: str, folder: str = "") -> list[tuple[str, str]]:
    """Indexed sentences that share words with the query, best first, after their files."""
    files = {name: file for name, file in desk.under(folder).items() if name in desk.indexed}
    if not files:
        raise Refusal("Nothing is indexed there. Add a folder with knowledge.index_folder.")
    wanted = prose.keywords(query)
    scored = [
        (-len(wanted & prose.keywords(sentence)), name, sentence)
        for name, file in files.items()
        for sentence in prose.sentences(file.text)
    ]
    return [(name, sentence) for score, name, sentence in sorted(scored) if score]


@knowledge
def search_passages(desk: Desk, query: str, limit: int = 3) -> object:
    return [{"path": name, "text": sentence} for name, sentence in _passages(desk, query)[:limit]]


@knowledge
def ask_question(desk: Desk, question: str, folder: str = "") -> object:
    best = _passages(desk, question, folder)[:2]
    answer = " ".join(sentence for _, sentence in best) or "The indexed documents do not say."
    return {"answer": answer, "sources": list(dict.fromkeys(name for name, _ in best))}


@knowledge
def find_related(desk: Desk, path: str, limit: int = 3) -> object:
    name, file = desk.file(path)
    return list(dict.fromkeys(other for other, _ in _passages(desk, file.text) if other != name))[:limit]


@knowledge
def remove_from_index(desk: Desk, path: str) -> object:
    found = desk.indexed & desk.under(path).keys()
    desk.indexed -= found
    return {"removed": len(found)}


def _redacted(text: str) -> tuple[str, dict[str, int]]:
    """The text without personal data, and how much of each kind it held."""
    counts = {}
    for kind, pattern in _PERSONAL.items():
        text, counts[kind] = pattern.subn("█████", text)
    return text, {kind: count for kind, count in counts.items() if count}


def _readable(desk: Desk, path: str) -> dict[str, str]:
    return {name: file.text for name, file in desk.under(path).items() if paths.suffix(name) != "enc"}


@security
def scan_personal_data(desk: Desk, path: str, kinds: list[str] | None = None) -> object:
    return [
        {"path": name, "kind": kind, "count": count}
        for name, text in _readable(desk, path).items()
        for kind, count in _redacted(text)[1].items()
        if not kinds or kind in kinds
    ]


@security
def scan_secrets(desk: Desk, path: str, min_severity: str = "low") -> object:
    return [
        {"path": name, "kind": kind, "severity": severity}
        for name, text in _readable(desk, path).items()
        for kind, severity, label in _SECRETS
        if re.search(rf"(?i){label} *[:=] *\S", text) and min_severity in _SEVERITIES[: _SEVERITIES.index(severity) + 1]
    ]


@security
def redact_file(desk: Desk, path: str, output_path: str = "") -> object:
    name, file = desk.file(path)
    text, counts = _redacted(file.text)
    target = output_path or paths.with_suffix(name, f"-redacted.{paths.suffix(name)}".rstrip("."))
    return {"saved": desk.save(target, file.model_copy(update={"text": text})), "redacted": sum(counts.values())}


@security
def encrypt_file(desk: Desk, path: str, keep_original: bool = False) -> object:
    name, file = desk.file(path)
    saved = desk.save(f"{name}.enc", file)
    if not keep_original:
        desk.remove(name)
    return {"saved": saved, "original": "kept" if keep_original else "removed"}


@security
def decrypt_file(desk: Desk, path: str, output_path: str = "") -> object:
    name, file = desk.file(path, "security.decrypt_file")
    return {"saved": desk.save(output_path or paths.with_suffix(name, ""), file)}


@security
def find_duplicate_files(desk: Desk, path: str, min_size_mb: float = 0) -> object:
    groups: dict[str, list[str]] = {}
    for name, file in desk.under(path).items():
        if file.size_mb >= min_size_mb:
            groups.setdefault(file.model_dump_json(include={"text", "tables", "fields"}), []).append(name)
    return [names for names in groups.values() if len(names) > 1]
