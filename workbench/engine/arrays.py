"""Array types, and named tuples of arrays on disk: plain .npy files, mapped and never unpickled."""

from pathlib import Path
from typing import Any, TypeVar, get_type_hints

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]
Records = NDArray[Any]  # of a structured dtype; kernels read the fields as attributes
Record = Any  # one element of such an array

NONE = -1  # in place of an index or position

_Arrays = TypeVar("_Arrays", bound=tuple[Any, ...])


def record_type(**fields: type) -> np.dtype[np.void]:
    return np.dtype(list(fields.items()), align=True)


def offsets(lengths: Any) -> Ints:
    """Where each of several runs starts when they are laid end to end, and where the last ends."""
    return np.concatenate(([0], np.cumsum(lengths))).astype(np.int32)


def save_arrays(arrays: tuple[Any, ...], folder: Path) -> None:
    """Write a named tuple whose fields are arrays or such named tuples."""
    folder.mkdir(parents=True)
    for name, value in zip(get_type_hints(type(arrays)), arrays, strict=True):
        if isinstance(value, tuple):
            save_arrays(value, folder / name)
        else:
            np.save(folder / f"{name}.npy", value, allow_pickle=False)


def load_arrays(kind: type[_Arrays], folder: Path) -> _Arrays:
    # Copy-on-write, because to numba a read-only array is another type, to be compiled again.
    fields = [
        load_arrays(field, folder / name)
        if hasattr(field, "_fields")
        else np.asarray(np.load(folder / f"{name}.npy", mmap_mode="c", allow_pickle=False))
        for name, field in get_type_hints(kind).items()
    ]
    return kind(*fields)
