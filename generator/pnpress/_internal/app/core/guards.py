"""Keeping out the other sites that are open in the same browser."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_NAMES = ("127.0.0.1", "localhost")
# A page of another site can send this only after asking, and it is never told that it may.
_OUR_HEADER = "x-pnpress"
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class OwnPagesOnly:
    """Middleware. Starlette's check of hosts would answer 400, and ignore the port."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = PlainTextResponse("pnpress answers only its own pages.", 403)
        await (self.app if _is_ours(scope) else refusal)(scope, receive, send_guarded)


def _is_ours(scope: Scope) -> bool:
    headers, port = Headers(scope=scope), scope["server"][1]
    # Another site's name can be made to lead to this machine, so only our own are answered.
    host = headers.get("host", "").lower()
    if host not in (name if port == 80 else f"{name}:{port}" for name in _NAMES):
        return False
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return False
    is_reading = scope["method"] in ("GET", "HEAD")
    # Another port of this computer counts as `same-site`, and is as foreign as any other.
    if headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
        follows_a_link = headers.get("sec-fetch-dest") == "document"
        return is_reading and follows_a_link and scope["path"] == "/"
    return is_reading or _OUR_HEADER in headers
