"""An author's text as inline layout elements. Whatever is not markup is escaped, and prints."""

import re
from collections.abc import Callable

from markupsafe import escape

from pnpress._internal.model.markup.parts import (
    Address,
    Break,
    Icon,
    Item,
    Part,
    Reference,
    Words,
    parse,
)
from pnpress._internal.model.markup.tokens import has_markup as has_markup

Linker = Callable[[str, str | None], str]  # renders a name and the words shown for it


def to_inline(text: str, reference: Linker, has_icon: Callable[[str], bool]) -> str:
    if not has_markup(text):
        return str(escape(text))
    return "".join(_styled(part, reference) for part in parse(text, has_icon))


def _styled(part: Part, reference: Linker) -> str:
    markup = _element(part, reference)
    for style in part.styles:
        markup = f"<{style}>{markup}</{style}>"
    return markup


def _element(part: Part, reference: Linker) -> str:
    match part.content:
        case Words(text):
            return str(escape(text))
        case Reference(name, shown):
            return reference(name, shown)
        case Icon(name):
            return f'<icon name="{escape(name)}"/>'
        case Address(url, shown):
            return _address(url, shown)
        case Item(mark, level):
            return f'<item mark="{mark}" level="{level}"/>' if level else f'<item mark="{mark}"/>'
        case Break(gap, ruled):
            rule = ' rule="true"' if ruled else ""
            return f'<br gap="{gap}"{rule}/>' if gap else "<br/>"


def _address(url: str, shown: str) -> str:
    """Paper can't be clicked, so the address prints too, unless the words give it."""
    bare = re.sub(r"^(?:https?://(?:www\.)?|mailto:)|/$", "", url)
    link = f'<a href="{escape(url)}">{escape(shown)}</a>'
    return link if bare in shown else f"{link} ({escape(bare)})"
