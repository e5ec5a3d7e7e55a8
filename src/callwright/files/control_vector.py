"""A direction as a llama.cpp control vector."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from callwright.core.errors import InputError
from callwright.files.direction import Direction
from callwright.files.text import write_atomically

FILE_NAME = "vector.gguf"
FIRST_LAYER = 2
"""llama.cpp adds to the outputs of blocks 1 and up, which are the inputs of blocks 2 and up."""


def export_control_vector(direction: Direction, path: Path | str) -> None:
    """llama.cpp adds it at every position, so this is another intervention than `steer`, with other gains."""
    if direction.layer < FIRST_LAYER:
        raise InputError(f"llama.cpp takes no control vector before layer {FIRST_LAYER}; this is {direction.layer}.")
    try:
        from gguf import GGUFWriter
    except ImportError:
        raise InputError("A control vector needs the gguf package: pip install 'callwright[local]'.") from None

    with TemporaryDirectory() as folder:
        draft = Path(folder, FILE_NAME)
        writer = GGUFWriter(draft, "controlvector")
        writer.add_name(f"Tool-call vector of {direction.model}")
        writer.add_uint32("controlvector.layer_count", 1)
        writer.add_tensor(f"direction.{direction.layer - 1}", np.asarray(direction.vector, dtype=np.float32))
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()
        write_atomically(path, draft.read_bytes())
