"""Does a prompt as long as a large catalogue reach the model whole?"""

from itertools import cycle, islice

from callwright.core.errors import ModelError
from callwright.diagnose.doctor.findings import Finding
from callwright.diagnose.doctor.probed_model import ProbedModel, failed, told
from callwright.models.backends.cutting import SilentCutError
from callwright.models.backends.failures import OVERFLOW

_CHECK = "long_prompt"
_FILLER = "the river runs past green fields and under every stone bridge"
"""Common words, each of which is one token to nearly every tokenizer."""
_FIRST, _SECOND = "marzipan", "trombone"


async def long_prompt(probed: ProbedModel, tokens: int) -> Finding:
    half = " ".join(islice(cycle(_FILLER.split()), tokens // 2))
    prompt = f"The first code word is {_FIRST}. {half}. The second code word is {_SECOND}. {half}."
    try:
        reply = await probed.ask(f"{prompt}\n\nWhat are the two code words?")
    except SilentCutError as error:
        return failed(_CHECK, error)
    except ModelError as error:
        if error.cause not in ("context_overflow", "timeout"):
            raise
        outcome = "took too long" if error.cause == "timeout" else "was refused, not cut"
        evidence = f"A prompt of about {tokens:,} tokens {outcome}. {error.message}"
        return Finding(_CHECK, "warn", evidence, error.advice, cause=error.cause)
    if _FIRST in reply.text.casefold() and _SECOND in reply.text.casefold():
        return Finding(_CHECK, "ok", f"The model recalled the start and the middle of about {tokens:,} tokens.")
    counted = reply.usage.prompt_tokens
    if counted >= tokens:
        return Finding(_CHECK, "ok", f"The server counted {counted:,} tokens for a prompt of about {tokens:,}.")
    # A count that hardly differs from the greeting's is made up.
    if probed.greeting_tokens + 50 < counted < 0.9 * tokens:
        evidence = f"The server cut a prompt of about {tokens:,} tokens to {counted:,} without saying so."
        return Finding(_CHECK, "fail", evidence, OVERFLOW.advice, "provider_configuration")
    evidence = f"Cannot tell: there is no telling token count, and the start was not recalled. {told(reply)}"
    return Finding(_CHECK, "warn", evidence, f"Check that the server's context holds {tokens:,} tokens.")
