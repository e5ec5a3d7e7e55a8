"""What the doctor found, and how it is written out."""

import json
import textwrap
from dataclasses import asdict, dataclass
from typing import Literal

from callwright.core.errors import ErrorCause

Status = Literal["ok", "warn", "fail", "skipped"]
Fault = Literal[
    "unreachable", "no_tool_support", "provider_configuration", "malformed_json", "server_failure", "model_behaviour"
]
"""In the order in which they need mending."""

FORMAT = 1
_CONCLUSIONS: dict[Fault, str] = {
    "unreachable": "Unreachable: the endpoint gave no reply.",
    "no_tool_support": "No tool support: the endpoint answers, but does not take tools for this model.",
    "provider_configuration": "Provider configuration: a setting of the server, the provider or the request is wrong.",
    "malformed_json": "Malformed JSON: the endpoint takes tools, but the model writes calls that cannot be read.",
    "server_failure": "Server failure: some requests ended in an error or ran out of time.",
    "model_behaviour": "The endpoint works, but the model did not do all that it was asked.",
}
_WIDTH = 110


@dataclass(frozen=True, slots=True)
class Finding:
    check: str
    status: Status
    evidence: str
    remedy: str = ""
    fault: Fault | None = None
    """Whose doing a `fail` is."""
    cause: ErrorCause | None = None
    """Where the request ended in an error."""


@dataclass(frozen=True, slots=True)
class Checkup:
    model: str
    findings: tuple[Finding, ...]

    @property
    def diagnosis(self) -> Fault | None:
        faults = {finding.fault for finding in self.findings}
        return next((fault for fault in _CONCLUSIONS if fault in faults), None)

    @property
    def finished(self) -> bool:
        """Whether the endpoint let every check run."""
        return not any(finding.status == "skipped" for finding in self.findings)

    @property
    def conclusion(self) -> str:
        return _CONCLUSIONS[self.diagnosis] if self.diagnosis else "Tool calling works on this endpoint."

    def to_json(self) -> str:
        head = {"format": FORMAT, "model": self.model, "diagnosis": self.diagnosis or "ok"}
        findings = [asdict(finding) for finding in self.findings]
        return json.dumps({**head, "conclusion": self.conclusion, "findings": findings}, indent=2)

    def to_text(self) -> str:
        lines = [_printable(self.model), ""]
        for finding in self.findings:
            label = f"{finding.status:<8}{finding.check:<17}"
            lines.append(_wrapped(label, f"{finding.cause}: {finding.evidence}" if finding.cause else finding.evidence))
            if finding.remedy:
                lines.append(_wrapped(" " * len(label), f"Remedy: {finding.remedy}"))
        return "\n".join([*lines, "", self.conclusion])


def quoted(text: str) -> str:
    """The start of what a model said, on one line."""
    text = " ".join(text.split())
    return f'"{text[:120]}..."' if len(text) > 120 else f'"{text}"'


def _wrapped(label: str, text: str) -> str:
    return textwrap.fill(
        _printable(text),
        _WIDTH,
        initial_indent=label,
        subsequent_indent=" " * len(label),
        break_on_hyphens=False,
        break_long_words=False,
    )


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
