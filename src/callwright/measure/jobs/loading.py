"""Checking a job as its case file loads, and listing its tools."""

from dataclasses import dataclass, field
from pathlib import Path

from callwright.core.errors import InputError
from callwright.core.tools import Catalogue
from callwright.measure.jobs.spec import Job
from callwright.measure.jobs.state import import_check
from callwright.measure.jobs.workspace import CASE_FOLDER, check_requirements, open_workspace

NOT_PERMITTED = (
    "a job executes real tools and commands, with your rights, on the model's word. "
    "Read the file, and then give --execute to `callwright run` or `train` (execute=True in Python)."
)


@dataclass(slots=True)
class JobLoader:
    case_folder: Path
    timeout: float
    _catalogues: dict[tuple[str, ...], Catalogue] = field(default_factory=dict)

    async def catalogue(self, job: Job) -> Catalogue:
        """Starts each set of tools once, in the folder of the first job that names it. Raises InputError."""
        check_requirements(job)
        if job.copy_from and not (self.case_folder / job.copy_from).is_dir():
            raise InputError(f"copy_from: there is no folder '{job.copy_from}' beside the case file.")
        for check in (*job.final, *job.keep):
            if check.python:
                import_check(check.python, self.case_folder)
        sources = tuple(job.tools)
        if sources not in self._catalogues:
            async with open_workspace(job, self.case_folder) as workspace:
                try:
                    async with workspace.toolbox(self.timeout) as toolbox:
                        self._catalogues[sources] = toolbox.tools
                except InputError as error:
                    hint = f"A job's servers start in the trial's folder. {CASE_FOLDER} is the case file's folder."
                    raise InputError(f"{workspace.hide(str(error))}\n{hint}") from None
        return self._catalogues[sources]
