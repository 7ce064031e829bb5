"""Findings that a record accepts, with a reason."""

from collections import defaultdict
from collections.abc import Iterator

from pnpress._internal.base.diagnostics import (
    ERRORS,
    WARNINGS,
    Diagnostic,
    Problem,
    finding,
    quoted,
    suggest,
)
from pnpress._internal.model.fields import Model, fold
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Acceptance, Record

HEADER = "pack"  # the subject of findings in pack.yaml

# These can be true of a game as published. The rest would print something wrong.
ACCEPTABLE = (
    "near-miss", "typed-number", "unused", "dice-gap", "dice-overlap", "dice-impossible",
    "derived-value", "piece-count", "off-table", "min-distance", "duplicate-number", "build-cost",
    "illegal-build", "cast-limit", "bad-parameter", "unknown-reference", "low-resolution",
    "cropped", "picture-text", "unknown-weapon", "block-markup",
)  # fmt: skip
# These depend on what is being printed.
_FOUND_IN_LAYOUT = ("low-resolution", "cropped", "picture-text")


def subject_of(holder: Model) -> str:
    """The subject of findings in a record, or in the header."""
    return holder.key if isinstance(holder, Record) else HEADER


def apply_acceptances(game: Game, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """Drop one finding for each acceptance, and report those that have none."""
    left = list(dict.fromkeys(diagnostics))
    open_findings = defaultdict(list)
    for found in left:
        open_findings[found._subject, found.code].append(found)
    accepted = set()
    for subject, acceptance in _acceptances(game):
        code = fold(acceptance.code)
        candidates = open_findings[subject, code]
        match = next((d for d in candidates if fold(acceptance.match) in fold(d.message)), None)
        if code not in ACCEPTABLE:
            left.append(_unacceptable(code).at(acceptance.code.place, subject))
        elif match:
            candidates.remove(match)
            accepted.add(match)
        elif subject not in game.damaged and code not in _FOUND_IN_LAYOUT:
            message = f"this accepts a {code} finding, but there is no longer one to match"
            hint = "remove the acceptance"
            left.append(finding("stale-accept", acceptance.code.place, message, hint, subject))
    return [found for found in left if found not in accepted]


def _acceptances(game: Game) -> Iterator[tuple[str, Acceptance]]:
    """Each with its subject. Those with a `match` come first, so no other takes their finding."""
    holders = [(HEADER, game.header.accept), *((r.key, r.accept) for r in game.records if r.accept)]
    for subject, acceptances in holders:
        for acceptance in sorted(acceptances, key=lambda acceptance: not acceptance.match):
            yield subject, acceptance


def _unacceptable(code: str) -> Problem:
    if code in ERRORS or code in WARNINGS:
        hint = "mend the fault"
    else:
        hint = suggest(code, ACCEPTABLE, "see docs/checks.md")
    return Problem("bad-value", f"{quoted(code)} is not a finding that can be accepted", hint)
