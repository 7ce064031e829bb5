"""Putting files on the app's shelf, as its page does and as a user does."""

from support import contents

DECK = "Name,Text,Art\nHeron,Stands very still.,heron.png\nOtter,Steals a fish.,\n"


def as_bytes(files):
    return {name: d if isinstance(d, bytes) else d.encode() for name, d in files.items()}


def announced(files, **more):
    return {"files": [{"name": n, "size": len(d)} for n, d in as_bytes(files).items()], **more}


def sent(app, files):
    """The address of an upload whose files have all arrived."""
    plan, data = app.ask("POST", "/api/uploads", announced(files)), [*as_bytes(files).values()]
    address, step = f"/api/uploads/{plan['id']}", plan["piece_bytes"]
    for number in plan["wanted"]:
        for at in range(0, len(data[number]), step):
            app.ask("POST", f"{address}/{number}/{at}", data[number][at : at + step])
    return address


def shelved(app, files, source=None):
    """The id of the new game."""
    return app.ask("POST", f"{sent(app, files)}/shelve", {"source": source})


def added(app, game, files):
    return app.ask("POST", f"{sent(app, files)}/add-to/{game}")


def copies(app, game):
    return contents(app.home / "games" / game / "files")


def in_games(app):
    """Hidden folders too."""
    return sorted(path.name for path in (app.home / "games").iterdir())


def drop(page, *paths):
    """Files or folders, as the system hands them to the browser."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 300, "y": 300, "data": data})
