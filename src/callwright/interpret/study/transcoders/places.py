"""Where published transcoders lie: a folder, or a repository on the hub from which single files are fetched."""

from dataclasses import dataclass
from pathlib import Path

import huggingface_hub

from callwright.core.errors import InputError
from callwright.core.hub import restrict_hub

_ADVICE = "Check the name, the network and the free disk; a gated one needs HF_TOKEN. A folder also works."


@dataclass(frozen=True, slots=True)
class Place:
    name: str
    files: frozenset[str]
    """Relative paths, with forward slashes."""
    folder: Path | None
    """None where the files must be fetched."""

    def path(self, file: str) -> Path:
        if self.folder:
            return self.folder / file
        try:
            return Path(huggingface_hub.hf_hub_download(self.name, file))
        except Exception as error:  # The hub client raises its own kinds, and those of its transport.
            raise InputError(f"--transcoders {self.name}: could not fetch {file}: {_first(error)} {_ADVICE}") from error


def find_place(name: str) -> Place:
    folder = Path(name).expanduser()
    if folder.is_dir():
        return _local(name, folder)
    if folder.exists() or folder.is_absolute() or name.startswith(".") or name.count("/") != 1:
        raise InputError(f"--transcoders {name} is not a folder. Give a folder, or OWNER/NAME on the hub.")
    restrict_hub()
    try:
        return Place(name, frozenset(huggingface_hub.list_repo_files(name)), None)
    except Exception as error:
        try:
            return _local(name, Path(huggingface_hub.snapshot_download(name, local_files_only=True)))
        except Exception:
            raise InputError(
                f"--transcoders {name} is not a folder, and the hub did not list it: {_first(error)} {_ADVICE}"
            ) from error


def _local(name: str, folder: Path) -> Place:
    paths = [path for pattern in ("*", "*/*") for path in folder.glob(pattern) if path.is_file()]
    return Place(name, frozenset(path.relative_to(folder).as_posix() for path in paths), folder)


def _first(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".") + "."
