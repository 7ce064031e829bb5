"""The most that pnpress takes on. Each is far above real use; docs/checks.md lists them."""

from typing import NamedTuple

MB = 1 << 20

DATA_BYTES = 20 * MB
ASSET_BYTES = 60 * MB
UNPACKED_BYTES = 300 * MB  # an ODS takes about 130 bytes a cell
CELLS = 2_000_000
VALUES = 1_000_000
NESTING = 40
TEXT_LENGTH = 100_000
EXPANDED_TEXT = 50_000_000
RECORDS = 50_000
COPIES = 50_000
PIXELS = 100_000_000
SVG_ELEMENTS = 100_000
SVG_BYTES = 700 * MB  # of memory, to draw one
SVG_SECONDS = 4  # of CPU, and one more for every 2,000,000 pixels drawn
DICE = 20
DIE_SIDES = 1000
DICE_TOTAL = 2000
LENGTH_INCHES = 240
PAGES = 6000
DOCUMENT_PAGES = 2000
CONTINUED_CARDS = 20
UPLOAD_BYTES = 1000 * MB  # of what is dropped on the app at one time, and again once unpacked
UPLOAD_FILES = 5000
UPLOAD_DEPTH = 12  # folders within folders
UPLOAD_NAME = 200  # characters, with its folders
ZIP_INDEX_BYTES = 5 * MB  # the list of what a zip holds
LISTED_FILES = 1000  # that the app shows of one folder
CACHE_BYTES = 200 * MB  # for one pack
CACHED_BUILDS = 3  # a result is kept while one of the last builds has used it


class Budget(NamedTuple):
    """For one rendering of a design."""

    steps: int  # loop turns and calls
    characters: int
    seconds: int  # of CPU, for whatever the other two do not see

    @property
    def blocks(self) -> int:
        """How many may be laid out."""
        return self.steps // 10


PIECE = Budget(500_000, 500_000, 10)
DOCUMENT = Budget(5_000_000, 20_000_000, 60)
PARTS = 1_000_000  # in one rendering: tags; or path segments and distinct words


class Cost(NamedTuple):
    """Of any number of renderings. typeset/layout/costs.py says how layout is counted."""

    steps: int  # of running designs and of laying them out
    parts: int  # that stay in memory: shapes, path segments and words
    milliseconds: int  # of CPU in running designs, for whatever steps do not see


# A job may cost JOB, and EACH_SIDE more for every side or page that it draws. A card in our most
# ornate theme costs about 11,000 steps and 150 parts.
JOB = Cost(30_000_000, 1_500_000, 30_000)
EACH_SIDE = Cost(60_000, 500, 100)
