"""A second analysis of a loaded novel in the page, against starting the command."""

import subprocess
import sys
from contextlib import contextmanager
from itertools import count

import httpx
from timing import command_seconds, data, seconds, show


class Page:
    """What the browser does, short of drawing."""

    def __init__(self, client, process):
        self.client, self.process = client, process

    def upload(self, path):
        folder = self.client.post("/uploads").json()["upload"]
        for file in sorted(path.rglob("*.*")) if path.is_dir() else [path]:
            label = file.relative_to(path.parent).as_posix()
            self.client.put(f"/uploads/{folder}/{label}", content=file.read_bytes())
        return f"{folder}/{path.name}"

    def answer(self, analysis, **fields):
        state = started = self.client.post(f"/run/{analysis}", data=fields).json()
        while not {"html", "error"} & set(state):
            state = self.client.get(f"/jobs/{started['job']}").json()
        if "error" in state:
            raise ValueError(state["error"])
        return state["html"]


@contextmanager
def workbench():
    command = [sys.executable, "-m", "textropy", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        address = next(w for w in process.stdout.readline().split() if w.startswith("http"))[:-1]
        try:
            settings = {"headers": {"Origin": address}, "trust_env": False, "timeout": 60}
            with httpx.Client(base_url=address, **settings) as client:
                yield Page(client, process)
        finally:
            process.terminate()


def main():
    start = command_seconds("keywords", "--help")
    with workbench() as page:
        novel, sizes = page.upload(data() / "books/en/moby.txt"), count(10)
        page.answer("report", text=novel)
        jobs = {  # a new option each time, or the result would be remembered
            "keywords": lambda: page.answer("keywords", text=novel, top=next(sizes)),
            "concordance": lambda: page.answer(
                "concordance", text=novel, queries="ahab", width=next(sizes)
            ),
            "themes": lambda: page.answer("themes", text=novel, seed=next(sizes)),
        }
        for name, job in jobs.items():
            show(f"{name} in the page, against starting the command", seconds(job) / start, "<=", 1)


if __name__ == "__main__":
    main()
