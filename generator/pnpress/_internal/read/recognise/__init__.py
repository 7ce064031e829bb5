"""How a file's layout is recognised. docs/spreadsheets.md gives these rules too.

The header (header.py) is the first row that holds anything. A row above it is skipped only if it
plainly is a title: it is a lone cell over a wider table, or it is narrower than a row that is more
surely headings. A next row that heads further columns is part of the header.

A role (roles.py) goes to the column whose heading names it (headings.py), if the cells suit it
(cells.py). With no such heading, the title is the first column of distinct words, and the picture
the first column of pictures. Every other column is a labelled value, unless it holds only file
names or colour codes or has no heading: then it is withheld, and reported. Focus, Zoom and
Layout are about the picture only if their cells show it (card_settings.py): they may be stats.

A row continues (continued.py) the record above if its title is empty or the same, and it adds to
that record's lists without changing anything else.

Not every row is a record. One that repeats the headings starts a further table, and a last row of
totals is left out (both in read/rows.py). So is a record whose title is struck out (struck.py).

Sheets (sheets.py) print as decks if their headings are like those of the main one. In YAML and
JSON (wrappers.py), the cards are the outermost records that do not just hold other records.

Where these leave two readings, `in_doubt` stops the work and shows both. Whatever is left out is
named in a finding or, if the user asked for that or it is the sheet's title, in a note.
"""
