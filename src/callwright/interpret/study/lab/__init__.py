"""Running a model with its activations read or edited."""

from callwright.interpret.study.lab.lab import Lab, open_lab
from callwright.interpret.study.lab.prompts import Prompt
from callwright.interpret.study.lab.sites import Edit, Pass, PassResult, Site, add, put

__all__ = ["Edit", "Lab", "Pass", "PassResult", "Prompt", "Site", "add", "open_lab", "put"]
