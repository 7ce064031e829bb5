"""Decoding an edition's pictures on every core, which is also how damage in them is found."""

import warnings
from collections.abc import Callable, Iterable

from pnpress._internal.base import limits
from pnpress._internal.base.cores import core_count
from pnpress._internal.render.assets.pictures import Undecodable
from pnpress._internal.typeset.scene.rasters import Raster

_MOST_THREADS = 8
_MOST_MEMORY = 1000 * limits.MB  # for all the threads together
_BYTES_A_PIXEL = 8  # at worst: a picture, and a copy in other colours


def reduce_all(
    rasters: Iterable[Raster], to_save: bool, progress: Callable[[int, int], None]
) -> frozenset[str]:
    """Gives the digests of the damaged files. Unless they are `to_save`, they are only tried.

    Drawings have been proved already, and are left until a file needs them.
    """
    if not (bitmaps := [raster for raster in rasters if not raster.scalable]):
        return frozenset()
    from concurrent.futures import ThreadPoolExecutor  # slow to import

    largest = max(raster.width * raster.height for raster in bitmaps) * _BYTES_A_PIXEL
    threads = min(core_count(), _MOST_THREADS, max(1, int(_MOST_MEMORY / largest)))
    pool = ThreadPoolExecutor(threads)  # Pillow lets go of the interpreter while it works
    damaged = set()
    with warnings.catch_warnings(action="ignore"):  # threads would restore each other's filters
        try:
            jobs = [pool.submit(Raster.planes if to_save else _tried, each) for each in bitmaps]
            for done, job in enumerate(jobs):
                progress(done, len(jobs))
                try:
                    job.result()
                except Undecodable as error:
                    damaged.add(error.digest)
        finally:
            pool.shutdown(cancel_futures=True)
    return frozenset(damaged)


def _tried(raster: Raster) -> None:
    raster.decode(1, 1)
