"""What the tests of exports share."""

import re
from xml.etree.ElementTree import parse

from support import run

# A flag with a square hole, which differs from its mirror image. It is 40 by 30 mm.
FLAG = "shape: outline, size: 40mm, outline: 'M0 0H40L20 15H10V30H0Z M4 4h6v6h-6Z'"


def exported(target, source, folder, *flags):
    done = run("export", target, source, "--out", folder / "out", *flags)
    assert done.returncode == 0, done.stderr
    return next((folder / "out").glob(f"*/{target}")), done


def extent(path):
    numbers = [float(n) for n in re.findall(r"-?[\d.]+(?:e-?\d+)?", path.get("d"))]
    xs, ys = numbers[::2], numbers[1::2]
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def layers(file):
    """The paths of each layer of a cut file."""
    return {layer.get("id"): [*layer] for layer in parse(file).getroot().findall("{*}g")}
