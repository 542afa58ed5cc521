"""`textropy serve`."""

import sys
import webbrowser
from typing import Annotated

from textropy.options import Range, check_option


def serve(*, port: int = 8377, no_browser: bool = False) -> None:
    """Open a workbench in your browser, where every analysis is a form.

    It is for this computer alone, and needs no network. Stop it with Ctrl-C, and the files that
    you gave it are deleted.

    Args:
        port: Where to listen. With 0, any free port is taken.
        no_browser: Only print the address.
    """
    from textropy.web.server import run

    def ready(address: str) -> None:
        print(f"The workbench is at {address}  (Ctrl-C stops it)", file=sys.stdout, flush=True)
        if not no_browser:
            webbrowser.open(address)

    check_option("port", port, Annotated[int, Range(0, 65535)])
    run(port, ready)
