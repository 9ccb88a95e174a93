"""A binary max-heap in an array that the caller owns, for kernels that may not allocate."""

import numpy as np

from workbench.engine.arrays import Records, record_type
from workbench.engine.jit import as_int, leaf

HEAP_ENTRY = record_type(key=np.float32, item=np.int32)


@leaf
def push(heap: Records, size: int, key: float, item: int) -> None:
    """Add to a heap of `size` entries."""
    place = size
    while place and heap[(place - 1) // 2].key < key:
        heap[place] = heap[(place - 1) // 2]
        place = (place - 1) // 2
    heap[place].key, heap[place].item = key, item


@leaf
def pop(heap: Records, size: int) -> int:
    """Remove the item with the highest key from a heap of `size` entries."""
    top, last, place = heap[0].item, size - 1, 0
    while 2 * place + 1 < last:
        child = 2 * place + 1
        child += child + 1 < last and heap[child + 1].key > heap[child].key
        if heap[child].key <= heap[last].key:
            break
        heap[place] = heap[child]
        place = child
    heap[place] = heap[last]
    return as_int(top)
