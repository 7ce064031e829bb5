"""For a home printer, when only a few of a build's PDF files are wanted."""

from collections.abc import Collection
from functools import partial

from pnpress._internal.render.edition import Edition
from pnpress._internal.targets.printing import PRINT
from pnpress._internal.targets.target import Delivery, Destination, Target, bare_manifest


def some_pdfs(names: Collection[str]) -> Target:
    """Each has the bytes that a build gives it. No earlier file is kept, even with --only."""
    return Target(PRINT.name, partial(_files, names), PRINT.scope)


def _files(names: Collection[str], edition: Edition, destination: Destination) -> Delivery:
    files = [file for file in PRINT.files(edition, destination).files if file.name in names]
    return Delivery(bare_manifest(edition), (), files)
