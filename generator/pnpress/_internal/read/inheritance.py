"""Records that `extends` another of their kind."""

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import quoted, suggest
from pnpress._internal.model.fields import Map, field_name, fold, place_of
from pnpress._internal.read.reading import Reading

_NOT_INHERITED = ("name", "aka", "accept", "extends", "number")
_MERGED = ("stats", "values", "colours", "labels", "fonts", "print", "sections", "fields")


def field_of(raw: Map, name: str) -> object:
    """A field of a record that is not yet validated, however its key is written."""
    return raw.get(name) or next((v for k, v in raw.items() if field_name(k) == name), None)


def merged(base: Map, own: Map) -> Map:
    """`own` over `base`. Mappings such as stats merge by key; lists are replaced."""
    result = Map(own, own.place)
    keys = {field_name(key): key for key in own}
    for key, value in base.items():
        name = field_name(key)
        if name not in keys:
            if name not in _NOT_INHERITED:
                result[key] = value
        elif name in _MERGED and isinstance(value, Map) and isinstance(own[keys[name]], Map):
            inner = own[keys[name]]
            replaced = {fold(key) for key in inner}
            kept = {k: v for k, v in value.items() if fold(k) not in replaced}
            result[keys[name]] = Map(kept | inner, inner.place)
    return result


def folded_name(raw: Map) -> str:
    return fold(str(field_of(raw, "name")))


def inherit(raws: list[Map], reading: Reading) -> list[Map]:
    """Records of one kind, each with the fields of those that it extends."""
    by_name = {folded_name(raw): raw for raw in raws}
    resolved = []
    for raw in raws:
        chain = _chain(raw, raws, by_name, reading)
        result = chain.pop()
        while chain:
            result = merged(result, chain.pop())
        resolved.append(result)
    return resolved


def _chain(raw: Map, raws: list[Map], by_name: dict[str, Map], reading: Reading) -> list[Map]:
    """A record, the one that it extends, and so on, as far as an unknown name or a loop."""
    chain = [raw]
    while isinstance(parent := field_of(chain[-1], "extends"), str):
        base = by_name.get(fold(parent))
        if base is None:
            names = (str(field_of(other, "name")) for other in raws)
            hint = suggest(parent, names, "name a record of the same kind")
            message = f"there is no {quoted(parent)} to extend"
            reading.report("unknown-reference", place_of(parent), message, hint)
            break
        if base is raw or len(chain) > limits.NESTING:
            loop = " -> ".join(str(field_of(link, "name")) for link in (*chain, base))
            message = f"records extend each other without end: {loop}"
            reading.report("cycle", place_of(parent), message, "remove one extends")
            break
        if any(base is link for link in chain):  # the records in that loop report it
            break
        chain.append(base)
    return chain
