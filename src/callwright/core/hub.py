"""What the Hugging Face libraries may do besides downloading data."""

import os

_DEFAULTS = {
    "HF_HUB_DISABLE_TELEMETRY": "1",
    # Otherwise transformers asks a public service to convert weights that are not safetensors.
    "DISABLE_SAFETENSORS_CONVERSION": "1",
    # Otherwise it downloads and runs compiled kernels for some architectures.
    "USE_HUB_KERNELS": "NO",
}


def restrict_hub() -> None:
    """No telemetry and no downloaded code, unless the user's environment asks for them."""
    unset = {name: value for name, value in _DEFAULTS.items() if name not in os.environ}
    os.environ.update(unset)
    if "HF_HUB_DISABLE_TELEMETRY" in unset:
        from huggingface_hub import constants

        constants.HF_HUB_DISABLE_TELEMETRY = True  # It may have read the environment already.
