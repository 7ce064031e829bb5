"""Between Markdown and our own marks, for text that prints as one run of lines."""

import re

# Lines that are sure to be blocks. `# of dice` and `> 5` are not.
HEADING = r"^ *+(?:#{2,6} ++(?=\S)|# ++(?=[^\sa-z\d=<>].*+\n\s*+\S))"
QUOTE = r"^ *+> ++(?=[^\W\d]|[*_\[#])"
TABLE_RULE = r"^ *+(?=.*\|)\|? *+:?-++:? *+(?:\| *+:?-++:? *+)*+\|? *+$"

_MARKDOWN = re.compile(
    r"""
      \\(?P<escaped>[!#$&()+\-.=>`{|}~\\])
    | ~~(?P<struck>[^~\n]++)~~
    | ==(?P<marked>[^=\s][^=\n]*+)(?<!\s)==
    | <(?P<address>https?://[^\s<>]++)>
    | (?P<hard>(?:(?<![ ])[ ]{2,}+|\\)\n[ ]*)
    | \n[ ]*
    """,
    re.VERBOSE,
)
# Whatever could start a mark, or end a table's cell.
_MARK = re.compile(r"[*_<&\[\]\\%|~=`]|:(?=[\w-]+:)|\{|(?m:^[-•#>]|(?<=^\d)[.)]|(?<=^\d\d)[.)])")
_CELL_EDGE = re.compile(r"(?<!\\)\|(?![^\[\]|]*+\]\])")


def from_markdown(words: str) -> str:
    """A chapter's paragraph in the marks that a record's text has."""

    def ours(match: re.Match[str]) -> str:
        if match["escaped"]:
            return f"&#{ord(match['escaped'])};"
        if match["struck"] or match["marked"]:
            return f"<s>{match['struck']}</s>" if match["struck"] else f"<b>{match['marked']}</b>"
        if address := match["address"]:
            return f"[{address}]({address})"
        return "<br>" if match["hard"] else " "

    return _MARKDOWN.sub(ours, words)


def as_typed(words: str) -> str:
    """With every mark disarmed."""
    plain = _MARK.sub(lambda mark: f"&#{ord(mark[0])};", words.rstrip("\n"))
    return plain.replace("\n", "<br>")


def as_lines(text: str) -> str:
    """A record's headings, boxes and tables as lines of bold, italic and dotted text."""
    lines: list[str] = []
    in_table = False
    text = re.sub(f"(?m)(?:{HEADING})(.*)", r"<h1>\1</h1>", text)
    for line in text.split("\n"):
        in_table = in_table and "|" in line
        if lines and "|" in lines[-1] and re.match(TABLE_RULE, line):
            lines[-1], in_table = f"<b>{_dotted(lines[-1])}</b>", True
        elif in_table:
            lines.append(_dotted(line))
        elif quote := re.match(QUOTE, line):
            lines.append(f"<i>{_untitled(line[quote.end() :])}</i>")
        elif box := re.fullmatch(r":{3,} *(.*)", line):
            lines += [f"<b>{box[1][0].upper()}{box[1][1:]}</b>"] if box[1] else []
        elif line.strip() != ">":
            lines.append(line)
    return "\n".join(lines)


def _dotted(row: str) -> str:
    cells = _CELL_EDGE.split(row.strip().strip("|"))
    return " · ".join(cell.strip().replace("\\|", "|") or "–" for cell in cells)


def _untitled(line: str) -> str:
    return re.sub(r"^#+ +|^\[!(\w+)\]", lambda mark: (mark[1] or "").capitalize(), line)
