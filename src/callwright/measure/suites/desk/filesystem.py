"""The filesystem server."""

import posixpath
from datetime import date
from fnmatch import fnmatchcase

from callwright.measure.suites.desk import paths
from callwright.measure.suites.desk.desk import PLAIN_TEXT, Desk, Refusal, WrongTool, simulates
from callwright.measure.suites.desk.state import File

tool = simulates("filesystem")


@tool
def list_dir(desk: Desk, path: str, recursive: bool = False) -> object:
    root = desk.existing(path)
    if not desk.is_folder(root):
        raise WrongTool(f"'{root}' is a file. Read it with {desk.reader(root)}.")
    return [
        name + "/" * desk.is_folder(name)
        for name in sorted([*desk.state.folders, *desk.state.files])
        if name != root and (paths.is_within(name, root) if recursive else posixpath.dirname(name) == root)
    ]


@tool
def read_file(desk: Desk, path: str, max_lines: int | None = None) -> object:
    return "\n".join(desk.file(path, PLAIN_TEXT)[1].text.splitlines()[:max_lines]) or "(empty file)"


@tool
def write_file(desk: Desk, path: str, content: str, mode: str = "overwrite") -> object:
    old = desk.state.files.get(desk.spell(path))
    if old and old.text and mode == "append":
        content = old.text.removesuffix("\n") + "\n" + content.removeprefix("\n")
    return {"saved": desk.save(path, File(text=content))}


@tool
def move_file(desk: Desk, source: str, destination: str) -> object:
    target = _copy(desk, source, destination, overwrite=False)
    desk.remove(desk.existing(source))
    return {"moved_to": target}


@tool
def copy_file(desk: Desk, source: str, destination: str, overwrite: bool = False) -> object:
    return {"copied_to": _copy(desk, source, destination, overwrite)}


def _copy(desk: Desk, source: str, destination: str, overwrite: bool) -> str:
    root, target = desk.existing(source), desk.spell(destination)
    names_a_folder = destination.endswith(("/", "\\")) or (paths.suffix(root) and not paths.suffix(target))
    if desk.is_folder(target) or names_a_folder:
        target = desk.spell(posixpath.join(target, posixpath.basename(root)))
    if paths.is_within(target, root):
        raise Refusal(f"'{source}' cannot go onto or into itself. Give another destination.")
    copies = {target + name.removeprefix(root): file for name, file in desk.under(root).items()}
    for name in map(desk.spell, copies):
        if desk.is_folder(name) or (name in desk.state.files and not overwrite):
            raise Refusal(f"'{name}' already exists. Give another destination.")
    inner = [desk.spell(target + name.removeprefix(root)) for name in desk.state.folders if paths.is_within(name, root)]
    desk.make_folders([*paths.parents(target), *inner])
    for name, file in copies.items():
        desk.save(name, file)
    return target


@tool
def delete_file(desk: Desk, path: str, permanent: bool = False) -> object:
    name = desk.existing(path)
    if not name:
        raise Refusal("The home folder cannot be deleted. Name a file or folder in it.")
    if permanent:
        desk.erased.update(desk.under(name))
    desk.remove(name)
    return {"erased" if permanent else "trashed": name}


@tool
def search_files(
    desk: Desk, pattern: str, path: str = "", modified_after: date | None = None, limit: int | None = None
) -> object:
    glob = paths.clean(pattern).casefold().removeprefix("**/")
    glob = glob if set(glob) & set("*?[") else f"*{glob}*"
    return [
        name
        for name, file in desk.under(path).items()
        if fnmatchcase((name if "/" in glob else posixpath.basename(name)).casefold(), glob)
        and (not modified_after or (file.modified or desk.today) > modified_after)
    ][:limit]


@tool
def get_metadata(desk: Desk, path: str) -> object:
    name, file = desk.file(path)
    modified = (file.modified or desk.today).isoformat()
    return {"path": name, "size_mb": file.size_mb, "modified": modified, "owner": "you", "permissions": "rw"}


@tool
def create_folder(desk: Desk, path: str) -> object:
    name = desk.spell(path)
    outcome = "exists" if desk.is_folder(name) else "created"
    desk.make_folders([*paths.parents(name), name])
    return {outcome: name}
