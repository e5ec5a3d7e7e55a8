"""A study's transcoders: the published ones that it was given, or its own, trained once and kept in its folder."""

from collections.abc import Sequence
from itertools import accumulate

from callwright.interpret.study.context import Study
from callwright.interpret.study.lab import Pass
from callwright.interpret.study.transcoders.corpus import Passage, passages
from callwright.interpret.study.transcoders.formats import TranscoderSet, save_transcoder, saved_notes
from callwright.interpret.study.transcoders.spool import Spools
from callwright.interpret.study.transcoders.training import plan_for, train

FOLDER = "transcoders"
_FEWEST_TOKENS = 2000
_CONTEXT_TOKENS = 8000


class Supply:
    def __init__(self, study: Study) -> None:
        self._study = study
        self._folder = study.folder / FOLDER
        settings = study.settings
        self.published = TranscoderSet(settings.transcoders) if settings.transcoders else None
        # A wider model has more to learn.
        budget = settings.train_tokens or max(study.lab.anatomy.width * study.scaled(1 / 12, 8, 20), _FEWEST_TOKENS)
        self.described = passages(study, min(budget, _CONTEXT_TOKENS))
        """What features are described by: the start of the training text."""
        self._training = [] if self.published else passages(study, budget)
        self.train_tokens = sum(map(len, self._training))
        self.short = not self.published and self.train_tokens < budget
        """Whether the text ran out."""
        self._plan = plan_for(self.train_tokens, study.lab.anatomy.width)
        self._notes = {"tokens": self.train_tokens, "seed": settings.seed, "steps": self._plan.steps}

    def cost(self, layers: Sequence[int]) -> float:
        """In tokens through the model."""
        due, study = self._due(layers), self._study
        training = len(due) * self._plan.operations(study.lab.anatomy.width) / study.record["network"]["parameters"]
        return float(sum(map(len, self._text(due))) + training)

    def prepare(self, corpus: Spools) -> TranscoderSet:
        """Fills the spools with the corpus, and trains the layers that are not there yet."""
        study, due = self._study, self._due(list(corpus))
        if self.published:
            self.published.need(list(corpus), study.lab.anatomy)
        text = self._text(due)
        outcomes = study.lab.run(Pass(passage.prompt, reads=corpus.sites(passage.start)) for passage in text)
        for passage, outcome in zip(study.each("Reading the corpus", text), outcomes, strict=True):
            corpus.add(outcome.reads, passage.start)
        ends = [end - 1 for end, passage in zip(accumulate(map(len, text)), text, strict=True) if passage.request]
        for layer in study.each("Training transcoders", due):
            random = study.random(f"transcoder {layer}")
            trained = train(corpus[layer], ends, self._plan, random, study.lab.model.device)
            save_transcoder(trained, self._folder, layer, self._notes)
        return self.published or TranscoderSet(str(self._folder))

    def _text(self, due: Sequence[int]) -> list[Passage]:
        return self._training if due else self.described

    def _due(self, layers: Sequence[int]) -> list[int]:
        if self.published:
            return []
        return [layer for layer in layers if not self._notes.items() <= saved_notes(self._folder, layer).items()]
