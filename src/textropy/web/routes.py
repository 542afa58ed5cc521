"""What the page may ask of the server."""

from __future__ import annotations

import asyncio
import secrets
from dataclasses import asdict
from pathlib import Path
from urllib.parse import parse_qs

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from textropy.analysis import declaration
from textropy.catalog import QUESTIONS
from textropy.errors import InputError
from textropy.render.html import chart_script
from textropy.text import Reading
from textropy.web import forms
from textropy.web.calls import Call
from textropy.web.guard import from_its_own_page
from textropy.web.jobs import Job, Jobs
from textropy.web.pages import rendered
from textropy.web.uploads import MOST_BYTES, SAMPLE, Uploads

LARGEST_FORM = 1 << 20
SECONDS_OF_WAITING = 0.25


class Workbench:
    def __init__(self, root: Path) -> None:
        self.uploads, self.jobs = Uploads(root), Jobs(root)
        self.calls: dict[str, Call] = {}
        self.unfinished: dict[str, Job] = {}
        self.session = secrets.token_hex(8)

    def application(self) -> Starlette:
        routes = [
            Route("/", self.home),
            Route("/charts.js", lambda _: Response(chart_script(), media_type="text/javascript")),
            Route("/forms/{analysis}", self.form),
            Route("/uploads", self.begin_upload, methods=["POST"]),
            Route("/uploads/{upload}", self.remove_upload, methods=["DELETE"]),
            Route("/uploads/{upload}/{label:path}", self.receive_file, methods=["PUT"]),
            Route("/run/{analysis}", self.start_job, methods=["POST"]),
            Route("/jobs/{job}", self.progress),
            Route("/jobs/{job}", self.cancel, methods=["DELETE"]),
            Route("/jobs/{job}/model", self.model),
            Route("/jobs/{job}/result.{extension}", self.download),
            Mount("/static", StaticFiles(packages=[("textropy.web", "static")])),
            Mount("/results", StaticFiles(packages=[("textropy.render", "templates")])),
        ]
        guards = [
            Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"]),
            Middleware(from_its_own_page),
        ]
        return Starlette(routes=routes, middleware=guards, exception_handlers={InputError: refused})

    async def home(self, request: Request) -> Response:
        questions = {
            question: [declaration(f) for f in functions if f in forms.OFFERED.values()]
            for question, functions in QUESTIONS.items()
        }
        values = {"session": self.session, "sample": SAMPLE, "most_bytes": MOST_BYTES}
        reading = forms.option_fields(Reading)
        return HTMLResponse(rendered("home.html", questions=questions, reading=reading, **values))

    async def form(self, request: Request) -> Response:
        name = offered(request)
        declared, fields = declaration(forms.OFFERED[name]), forms.fields_of(name)
        return HTMLResponse(rendered("form.html", declared=declared, fields=fields))

    async def begin_upload(self, request: Request) -> Response:
        return JSONResponse({"upload": self.uploads.begin()})

    async def receive_file(self, request: Request) -> Response:
        key = await self.uploads.receive(**request.path_params, chunks=request.stream())
        return JSONResponse({"key": key})

    async def remove_upload(self, request: Request) -> Response:
        self.uploads.remove(request.path_params["upload"])
        return JSONResponse({})

    async def start_job(self, request: Request) -> Response:
        if int(request.headers.get("content-length", LARGEST_FORM)) >= LARGEST_FORM:
            raise InputError("This form holds too much. Add long texts as files.")
        filled = parse_qs((await request.body()).decode(errors="replace"))
        name = secrets.token_hex(16)
        self.calls[name] = call = forms.call_of(offered(request), filled, self.uploads)
        template = "brief" if "brief" in request.query_params else "answer"
        self.unfinished[name] = self.jobs.submit(call, template)
        return JSONResponse({"job": name})

    async def progress(self, request: Request) -> Response:
        """The step that a job is at, or its outcome if that comes within a moment."""
        job = self.job(request)
        await asyncio.wait([asyncio.wrap_future(job.outcome)], timeout=SECONDS_OF_WAITING)
        if not job.outcome.done():
            return JSONResponse(asdict(job.step))
        self.unfinished.pop(request.path_params["job"], None)
        if error := job.outcome.result().error:
            raise forms.FieldError(forms.field_at_fault(job.call, error), error)
        for key in job.call.saved:
            self.uploads.add(key)
        return JSONResponse(
            {"html": job.outcome.result().content.decode(), "saved": job.call.saved}
        )

    async def cancel(self, request: Request) -> Response:
        self.jobs.cancel(self.job(request))
        del self.unfinished[request.path_params["job"]]
        return JSONResponse({})

    async def download(self, request: Request) -> Response:
        job = self.jobs.submit(self.call(request), "." + request.path_params["extension"])
        outcome = await asyncio.wrap_future(job.outcome)
        if outcome.error:
            raise InputError(outcome.error)
        return Response(outcome.content, media_type="application/octet-stream")

    async def model(self, request: Request) -> Response:
        key = self.uploads.known(next(iter(self.call(request).saved), ""))
        return FileResponse(self.uploads.root / key, media_type="application/octet-stream")

    def job(self, request: Request) -> Job:
        if job := self.unfinished.get(request.path_params["job"]):
            return job
        raise HTTPException(404)

    def call(self, request: Request) -> Call:
        if call := self.calls.get(request.path_params["job"]):
            return call
        raise HTTPException(404)


def offered(request: Request) -> str:
    if (name := request.path_params["analysis"]) not in forms.OFFERED:
        raise HTTPException(404)
    return name


async def refused(request: Request, error: Exception) -> Response:
    return JSONResponse({"error": str(error), "field": getattr(error, "field", None)}, 422)
