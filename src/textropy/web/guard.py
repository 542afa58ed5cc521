"""Other sites must not reach the workbench through the user's browser."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HEADERS = {
    # Vega compiles its expressions, and styles its menus in place.
    "Content-Security-Policy": "default-src 'none'; script-src 'self' 'unsafe-eval'; "
    "style-src 'self' 'unsafe-inline'; img-src data: blob:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def from_its_own_page(app: ASGIApp) -> ASGIApp:
    """A request that changes anything must name the workbench as its origin."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        headers = Headers(scope=scope)
        own = f"http://{headers.get('host')}"
        allowed = headers.get("origin", own if scope["method"] == "GET" else None) == own
        refusal = PlainTextResponse("Only the workbench's own page may ask this.", 403)
        await (app if allowed else refusal)(scope, receive, send_with_headers)

    return guarded
