"""Running a model with its activations read or edited."""

from callwright.study.lab.lab import Lab, open_lab
from callwright.study.lab.prompts import Prompt
from callwright.study.lab.sites import Edit, Outcome, Pass, Site, add, put

__all__ = ["Edit", "Lab", "Outcome", "Pass", "Prompt", "Site", "add", "open_lab", "put"]
