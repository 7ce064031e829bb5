"""The HTML pages. They are ours alone: a pack can't override them, since they open in a browser."""

from collections.abc import Mapping

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pnpress._internal.base import bundled


def html_page(name: str, given: Mapping[str, object]) -> bytes:
    loader = FileSystemLoader(bundled.TEMPLATES / "web")
    environment = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(name).render(given).encode()
