import random
from xml.etree.ElementTree import fromstring

import pytest

from pnpress._internal.render.jinja.markup import to_inline


def inline(text):
    return to_inline(text, lambda name, shown: "<a/>", {"fire"}.__contains__)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**Bold** 3/4 and/or 2", "<b>Bold</b> 3/4 and/or 2"),
        ("**+2** or *1* or **Str 3**.", "<b>+2</b> or <i>1</i> or <b>Str 3</b>."),
        ("<B>a</b><i>b</I><br>c%nd", "<b>a</b><i>b</i><br/>c<br/>d"),
        ("**a.** 6* and **(2)** 7*", "<b>a.</b> 6* and <b>(2)</b> 7*"),
        ("<b>open", "<b>open</b>"),
        ("-:fire: :nope: 1:30", '-<icon name="fire"/> :nope: 1:30'),
        ("a\n- b\n2. c", 'a<br gap="0.3"/><item mark="•"/>b<br gap="0.3"/><item mark="2."/>c'),
        ("- 1 to hit", '<item mark="-"/>1 to hit'),
        ("- a\n- 2", '<item mark="-"/>a<br gap="0.3"/><item mark="-"/>2'),
        ("**Fly:**When **Hit: **Then", "<b>Fly:</b>When <b>Hit: </b>Then"),
        ("a<b & <Action>", "a&lt;b &amp; &lt;Action&gt;"),
        ("\\*a\\* [[X|y]]", "*a* <a/>"),
    ],
)
def test_markup(text, expected):
    assert inline(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "*",
        "a * b",
        "6* and 7*",
        "2*3*4",
        "**open",
        "-",
        "+1",
        "a_b_c",
        "____",
        "# 1",
        "`x`",
        "C:\\dir",
        "[a](b)",
        "50% off",
    ],
)
def test_what_is_not_markup_prints_as_typed(text):
    assert inline(text) == text


def test_any_text_is_well_formed_and_keeps_its_letters():
    rng = random.Random(4)
    parts = [
        *"*_<>&[]:|\\\n -%1\"'",
        "**",
        "<b>",
        "</b>",
        "<i>",
        "</i>",
        ":fire:",
        "Q",
        "Q",
        "\ue000",
        "\ue001",
    ]
    for _ in range(3000):
        text = "".join(rng.choices(parts, k=rng.randint(1, 12)))
        shown = "".join(fromstring(f"<p>{inline(text)}</p>").itertext())
        assert "[[" in text or shown.count("Q") == text.count("Q"), text
