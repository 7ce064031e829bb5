"""An export's target, and its options told apart from the rest."""

from typing import NamedTuple

from pnpress._internal.base.diagnostics import UsageError, quoted, suggest
from pnpress._internal.jobs.request import KIT_OPTIONS, Options, flag, given_options
from pnpress._internal.targets.table import EXPORTS
from pnpress._internal.targets.target import Target, unheeded

BUILD_OPTIONS = ("format", "dpi", "combined", "pick", "changed")  # a target settles these


class Export(NamedTuple):
    """What `export` was asked for."""

    target: Target
    own: dict[str, str]  # the options that only this target takes
    others: Options

    @property
    def is_kit(self) -> bool:
        """Whether it is to hold only the pieces of a kit."""
        return any(name in self.others for name in KIT_OPTIONS)


def parse_export(name: str, options: Options) -> Export:
    if name not in EXPORTS:
        hint = suggest(str(name), EXPORTS, f"use {', '.join(EXPORTS)}")
        raise UsageError(f"there is no target {quoted(name)}", hint)
    target, others = EXPORTS[name], given_options(options)
    own = {option: str(others.pop(option)) for option in target.options if option in others}
    for option in others:
        takers = [other.name for other in EXPORTS.values() if option in other.options]
        if takers or option in BUILD_OPTIONS:
            cause = f"{flag(option)} is for {' and '.join(takers) or 'build'}, not for {name}"
            raise UsageError(cause, "leave it out")
    return Export(target, own, others)


def applying_to(target: Target, options: Options) -> Options:
    """Of choices that were made for a home printer, those that the target has a use for."""
    idle = {*BUILD_OPTIONS, *target.settings, *unheeded(target)}
    return {name: value for name, value in options.items() if name not in idle}
