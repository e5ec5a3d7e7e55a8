"""The document, ocr and meeting servers. A form feed in a file's text starts a new page."""

import re
from collections import Counter
from difflib import ndiff
from typing import Any

from callwright.measure.suites.desk import paths, prose
from callwright.measure.suites.desk.desk import PLAIN_TEXT, Desk, Refusal, simulates
from callwright.measure.suites.desk.state import File
from callwright.measure.suites.desk.tables import from_csv

document, ocr, meeting = simulates("document"), simulates("ocr"), simulates("meeting")

_TEXTS = (PLAIN_TEXT, "document.extract_text")
_PICTURES = ("ocr.read_image", "ocr.read_scanned_pdf")
_PDFS = ("document.extract_text", "ocr.read_scanned_pdf")
_PROMISE = re.compile(r"\bI(?: will|'ll) (?P<action>.+?)(?: by (?P<due>[^.]+))?\.?$")
_DECISION = re.compile(r"\b(agreed|decided)\b", re.IGNORECASE)
_WORDS_A_SECOND = 2.5


def _pages(file: File, numbers: list[int] | None = None) -> str:
    pages = (file.text or "\n".join(f"{name}: {value}" for name, value in file.fields.items())).split("\f")
    if any(not 1 <= number <= len(pages) for number in numbers or ()):
        raise Refusal(f"The pages run from 1 to {len(pages)}.")
    return "\n".join([pages[number - 1] for number in numbers] if numbers else pages) or "(no text)"


@document
def extract_text(desk: Desk, path: str, pages: list[int] | None = None) -> object:
    return _pages(desk.file(path, *_TEXTS)[1], pages)


@document
def convert_format(desk: Desk, path: str, format: str, output_path: str = "") -> object:
    name, file = desk.file(path, *_TEXTS)
    default = paths.with_suffix(name, ".md" if format == "markdown" else f".{format}")
    return {"saved": desk.save(output_path or default, file)}


@document
def compare_versions(desk: Desk, old_path: str, new_path: str) -> object:
    old, new = (prose.sentences(desk.file(path, *_TEXTS)[1].text) for path in (old_path, new_path))
    lines = list(ndiff(old, new))
    return {key: [line[2:] for line in lines if line[0] == mark] for key, mark in (("removed", "-"), ("added", "+"))}


@document
def merge_pdfs(desk: Desk, paths: list[str], output_path: str) -> object:
    files = [desk.file(path) for path in paths]
    for name, _ in files:
        if not name.lower().endswith(".pdf"):
            raise Refusal(f"'{name}' is not a PDF. Convert it first with document.convert_format.")
    merged = File(text="\f".join(file.text for _, file in files), scanned=any(file.scanned for _, file in files))
    return {"saved": desk.save(output_path, merged), "pages": merged.text.count("\f") + 1}


@document
def fill_form(desk: Desk, path: str, fields: dict[str, str], output_path: str = "") -> object:
    name, form = desk.file(path, *_PDFS)
    known = {field.casefold(): field for field in form.fields}
    for field in fields:
        if field.casefold() not in known:
            raise Refusal(f"The form has no field '{field}'. Its fields are: {', '.join(form.fields) or 'none'}.")
    filled = form.fields | {known[field.casefold()]: value for field, value in fields.items()}
    return {"saved": desk.save(output_path or name, form.model_copy(update={"fields": filled}))}


@document
def create_pdf(desk: Desk, content: str, output_path: str, title: str = "", page: Any = None) -> object:
    return {"saved": desk.save(output_path, File(text=f"{title}\n{content}".strip()))}


@document
def rewrite_text(desk: Desk, text: str, style: str, max_words: int | None = None) -> object:
    return {"text": " ".join(prose.reword(text, style).split()[:max_words])}


@document
def score_text(desk: Desk, text: str, metric: str, reference: str = "") -> object:
    if metric == "readability":
        return {"score": prose.readability(text)}
    if not reference:
        raise Refusal("Similarity needs 'reference', the text to compare with.")
    return {"score": prose.similarity(text, reference)}


@ocr
def read_image(desk: Desk, path: str, language: str = "") -> object:
    return _pages(desk.file(path, "ocr.read_image")[1])


@ocr
def read_scanned_pdf(desk: Desk, path: str, pages: list[int] | None = None, language: str = "") -> object:
    return _pages(desk.file(path, *_PDFS)[1], pages)


@ocr
def extract_fields(desk: Desk, path: str, kind: str) -> object:
    name, file = desk.file(path, *_PICTURES, *_PDFS)
    if not file.fields:
        raise Refusal(f"No labelled values were found in '{name}'. Read it with {desk.reader(name)}.")
    return dict(file.fields)


@ocr
def extract_table(desk: Desk, path: str) -> object:
    name, file = desk.file(path, *_PICTURES, *_PDFS)
    if not (rows := from_csv(file.text)):
        raise Refusal(f"No table was found in '{name}'. Read it with {desk.reader(name)}.")
    return rows


def _speech(desk: Desk, path: str) -> list[tuple[str, str]]:
    """Each sentence of a transcript, after its speaker."""
    name, file = desk.file(path, *_TEXTS)
    turns = re.findall(r"^([^:\n]{1,40}): (.+)$", file.text, re.MULTILINE)
    if not turns:
        raise Refusal(f"'{name}' is not a transcript: it has no 'Name: words' lines.")
    return [(speaker, sentence) for speaker, said in turns for sentence in prose.sentences(said)]


@meeting
def transcribe_audio(desk: Desk, path: str, language: str = "", label_speakers: bool = True) -> object:
    name, file = desk.file(path, "meeting.transcribe_audio")
    return {"transcript": desk.save(paths.with_suffix(name, "-transcript.txt"), File(text=file.text))}


@meeting
def extract_action_items(desk: Desk, path: str, owner: str = "") -> object:
    return [
        {"owner": speaker, **{key: value for key, value in found.groupdict().items() if value}}
        for speaker, sentence in _speech(desk, path)
        if (found := _PROMISE.search(sentence)) and owner.casefold() in speaker.casefold()
    ]


@meeting
def write_minutes(desk: Desk, path: str, detail: str = "brief", output_path: str = "") -> object:
    minutes = "\n".join(
        f"{speaker}: {sentence}"
        for speaker, sentence in _speech(desk, path)
        if detail == "full" or _DECISION.search(sentence) or _PROMISE.search(sentence)
    )
    saved = {"saved": desk.save(output_path, File(text=minutes))} if output_path else {}
    return {**saved, "minutes": minutes}


@meeting
def speaker_stats(desk: Desk, path: str) -> object:
    spoken = Counter(speaker for speaker, sentence in _speech(desk, path) for _ in prose.words(sentence))
    return [{"speaker": name, "seconds": round(count / _WORDS_A_SECOND)} for name, count in spoken.most_common()]
