"""HTML, typed newlines and stars in an author's text."""

import random
from xml.etree.ElementTree import fromstring

import pytest
from PIL import ImageChops

import pnpress
from pnpress._internal.model.names import plain_words
from pnpress._internal.render.jinja.markup import to_inline
from support import card_text, found, inked, manifest, raster, raster_svg, text_of, write

NEW = '<br gap="0.3"/>'
BULLET = '<item mark="•"/>'


def inline(text):
    return to_inline(text, lambda name, shown: "<a/>", {"fire"}.__contains__)


def printed(text):
    return "".join(fromstring(f"<p>{inline(text)}</p>").itertext())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<p>a</p>\n <P class='x'>b</P>", f"a{NEW}b"),
        ("a<p>b<div><div>c</div></div>d", f"a{NEW}b{NEW}c{NEW}d"),
        ("a<ul>\n<li><p>b</p></li>\n<li>c</ul>d", f"a{NEW}{BULLET}b{NEW}{BULLET}c{NEW}d"),
        (
            "<ol start=3><li>a<ul><li>b</ul><li>c</ol>",
            f'<item mark="3."/>a{NEW}<item mark="–"/>b{NEW}<item mark="4."/>c',
        ),
        ("<h2>a</h2>b<hr>c", f'<b>a</b>{NEW}b<br gap="0.6" rule="true"/>c'),
        ("<u>a</u><del>b</del><STRIKE>c</STRIKE>", "<u>a</u><s>b</s><s>c</s>"),
        ("2<sup>nd</sup> H<sub>2</sub>O", "2<sup>nd</sup> H<sub>2</sub>O"),
        ('<font color=#f00 size="2">a</font> <a href="http://x/?a_b_=1&c">b</a>', "a b"),
        ('<span style="text-decoration: line-through">3</span>2', "<s>3</s>2"),
        ('<b class="k">a</b><br class="k" />b</br>c', "<b>a</b><br/>b<br/>c"),
        ("<u>*a*</u>", "<u><i>a</i></u>"),
        ("&amp; &lt;b&gt; &eacute;&#233;&#xE9;&nbsp;&#150;", "&amp; &lt;b&gt; ééé\xa0–"),
        ("&amp;lt; &#42;a&#42;&#10;b", "&amp;lt; *a*<br/>b"),
        (r"a.\nb\r\nC\n\n- d", f'a.{NEW}b{NEW}C<br gap="0.6"/>{BULLET}d'),
        (r"Q:\nWhy? A:\nno", f"Q:{NEW}Why? A:{NEW}no"),
        (r"type \\n", r"type \n"),
        ("*a* _b_ __c__ ***d***", "<i>a</i> <i>b</i> <b>c</b> <i><b>d</b></i>"),
        ("*re*roll **D**6 re**roll**ed", "<i>re</i>roll <b>D</b>6 re<b>roll</b>ed"),
        ("*Gain x*2 gold* (*once*).", "<i>Gain x*2 gold</i> (<i>once</i>)."),
        ("**a*b** **Str 6* or more**", "<b>a*b</b> <b>Str 6* or more</b>"),
        ("*(Reminder.)* *...and*", "<i>(Reminder.)</i> <i>...and</i>"),
        ("这是*重点*内容", "这是<i>重点</i>内容"),
    ],
)
def test_what_renders(text, expected):
    assert inline(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "<Action> <Strike> <U> <P> <a> <small>",
        "<1.0m, a<b and c>d",
        '<img src="fire.png"> <icon name="fire"/> <icon>fire</icon>',
        '<i class="fa fa-fire"></i> <span class="gem"/>',
        "R&D; a&copy &copyright; &#0; &#1; &#xD800; &#9999999; &",
        "{{GRASS}} {W}{U}",
        r"C:\new\notes and D:\games\new",
        r"see art\new.png or ..\north\a.jpeg",
        "Gain x*2 gold and y*2 wood",
        "(a+b)*(c+d)*(e)",
        "a*b*c, STR*DEX and d6*d6",
        "x**2 and y**2",
        "(a)*-1 and [b]*-1",
        "*/* or *+1/*+1",
        '(*) or (*), "*" or "*"',
        "snake_case_name and max__hp__now",
        'HP __/__, (___) or (___), "___" and "___"',
    ],
)
def test_what_prints_as_typed(text):
    assert printed(text) == text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("<p><u>Tax</u> &amp; *spend*</p>", "Tax & spend"),
        (r"Old\nFerry<br>man", "Old Ferry man"),
        ("Deal <s>3</s> 2", "Deal 2"),
        ("<s>Cut</s>", "Cut"),
        ("1. [[token:Lamp]] <Action> x*2", "1. Lamp <Action> x*2"),
    ],
)
def test_plain_words(text, words):
    assert plain_words(text) == words


def test_any_mix_of_tags_is_well_formed_and_keeps_its_words():
    rng = random.Random(11)
    names = ["p", "ul", "ol", "li", "u", "s", "sup", "b", "hr", "br", "span class=x", "img src=x"]
    parts = [*(f"<{n}>" for n in names), *(f"</{n.split()[0]}>" for n in names)]
    parts += [*"*_\\\n ", "\\n", "&amp;", "&#2;", "- ", *"QQQQQQ"]
    for _ in range(2000):
        text = "".join(rng.choices(parts, k=rng.randint(1, 14)))
        assert printed(text).count("Q") == text.count("Q"), text


def test_a_web_export_prints_as_words_and_is_named_by_them(tmp_path):
    rows = "Name,Text\n<b>Tax</b> &amp; Spend,<ul><li>For</li><li>Against</li></ul>Pay.\\nRest.\n"
    out = pnpress.build(write(tmp_path, {"deck.csv": rows}), tmp_path / "out").folder
    assert "• For • Against Pay. Rest." in text_of(out / "cards.pdf")
    [piece] = manifest(out)["pieces"]
    assert (piece["name"], piece["svg"]) == ("Tax & Spend", "svg/cards/tax-spend.svg")


def test_a_missing_character_written_as_an_entity_is_found_at_its_text(tmp_path):
    file = write(tmp_path, {"deck.yaml": "- name: A\n  text: a &#x2D30; b\n"})
    assert found(file) == [("missing-glyph", "deck.yaml", 2)]


DESIGN = '<svg><p x="20" y="20" width="140" font-size="40">{{ card.text }}</p></svg>'


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    """Each text's ink, from the PDF and from the SVG, at 2 pixels a point."""
    folder = tmp_path_factory.mktemp("drawn")
    texts = {tag: f"<{tag}>HH</{tag}>" for tag in ("span", "u", "s", "sup", "sub")}
    rows = "".join(f"{name},{text}\n" for name, text in texts.items())
    file = write(folder, {"deck.csv": f"Name,Text\n{rows}", "own.svg.j2": DESIGN})
    out = pnpress.build(file, folder / "out", template=folder / "own.svg.j2").folder
    images = {}
    for piece in manifest(out)["pieces"]:
        x, y, _, _ = piece["placements"][0]["box_pt"]
        box = x + 5, y + 5, 170, 120
        svg = raster_svg(out / piece["svg"], 360).crop((10, 10, 350, 250))
        images[piece["name"]] = {"pdf": raster(out / "cards.pdf", box=box), "svg": svg}
    return images


@pytest.mark.parametrize("kind", ["pdf", "svg"])
def test_lines_and_scripts_are_drawn(drawn, kind):
    left, top, right, baseline = inked(drawn["span"][kind])
    _, _, end, bottom = inked(drawn["u"][kind])
    assert bottom > baseline + 8 and end >= right
    lighter = ImageChops.subtract(drawn["span"][kind], drawn["s"][kind]).convert("L")
    start, above, end, below = lighter.point(lambda value: 255 * (value > 200)).getbbox()
    assert start <= left and end >= right and top + 10 < above < below < baseline - 10
    for name, shift in (("sup", -26), ("sub", 11)):
        _, above, _, below = inked(drawn[name][kind])
        assert below - baseline == pytest.approx(shift, abs=2)
        assert (below - above) / (baseline - top) == pytest.approx(0.72, abs=0.04)


def test_a_sentence_with_only_no_break_spaces_wraps_between_its_words(tmp_path):
    sentence = "Draw a card, then discard one of your choice and gain two gold from the bank."
    file = write(tmp_path, {"deck.csv": f'Name,Text\nA,"{sentence.replace(" ", "&nbsp;")}"\n'})
    assert sentence in card_text(file, tmp_path)
