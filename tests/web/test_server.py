import html
import re
import shlex
import signal

import httpx
import pytest

from textropy import InputError
from textropy.web import uploads
from textropy.web.forms import OFFERED

ENDLESS = {"pattern": "(a|aa)+$"}


def client_of(server):
    headers = {"Origin": server.address}
    return httpx.Client(base_url=server.address, headers=headers, trust_env=False, timeout=60)


@pytest.fixture
def client(server):
    with client_of(server) as client:
        yield client


def upload(client, name, content):
    folder = client.post("/uploads").json()["upload"]
    return client.put(f"/uploads/{folder}/{name}", content=content).json()["key"]


def outcome(client, analysis, **fields):
    state = started = client.post(f"/run/{analysis}", data=fields).json()
    while not {"html", "error"} & set(state):
        state = client.get(f"/jobs/{started['job']}").json()
    return started | state


def test_every_form_is_served_and_none_runs_a_command(client):
    for name in OFFERED:
        form = client.get(f"/forms/{name}").text
        assert "data-takes" in form
        assert "scheduler" not in form
    for name in ("round-trip", "index"):
        assert client.post(f"/run/{name}", data={"text": "sample:python"}).status_code == 404


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "example.org", "Origin": "http://example.org"}, 400),
        ({"Origin": "http://example.org"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({}, 403),
    ],
)
def test_other_sites_are_refused(server, headers, status):
    answer = httpx.post(f"{server.address}/uploads", headers=headers, trust_env=False)
    assert answer.status_code == status


def test_no_field_takes_a_path(client, write):
    path, key = str(write("own.txt", "secret words")), upload(client, "a.txt", "secret words here")
    for field in ("text", "tagger", "metadata"):
        assert outcome(client, "frequencies", **{"text": key, field: path})["field"] == field
    assert outcome(client, "frequencies", text=key + "/../..")["field"] == "text"
    assert "has 3 words" in outcome(client, "frequencies", text=key, stop_words=path)["html"]


@pytest.mark.parametrize("name", ["..%2Fx", "%2Fx", "a%5Cb", "i/textropy-index.npz", "x" * 300])
def test_an_upload_stays_in_its_folder(client, name):
    folder = client.post("/uploads").json()["upload"]
    assert client.put(f"/uploads/{folder}/{name}", content="x").status_code == 422


def test_uploads_have_a_limit_that_removing_frees(tmp_path, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_BYTES", 10)
    store = uploads.Uploads(tmp_path)

    def receive(folder, name):
        async def chunks():
            yield b"sixsix"

        # Playwright may already run an event loop in this thread.
        with pytest.raises(StopIteration):
            store.receive(folder, name, chunks()).send(None)

    receive(first := store.begin(), "a")
    with pytest.raises(InputError, match="at most"):
        receive(first, "b")
    store.remove(first)
    receive(store.begin(), "a")
    assert [path.name for path in tmp_path.glob("*/*")] == ["a"]


@pytest.mark.parametrize(
    ("fields", "field"),
    [({"top": "many"}, "top"), ({"top": 0}, "top"), ({"split": "("}, "split"), ({}, "text")],
)
def test_an_error_knows_its_field(client, fields, field):
    failure = outcome(client, "keywords", text=upload(client, "a.txt", "Too short."), **fields)
    assert failure["field"] == field
    assert not uploads.PREFIX.search(failure["error"])


def test_a_pattern_cannot_hang_it(client):
    key = upload(client, "a.txt", "a" * 80 + "!")
    job = client.post("/run/frequencies", data={"text": key, **ENDLESS}).json()["job"]
    assert "task" in client.get(f"/jobs/{job}").json()
    assert client.get("/").status_code == 200
    client.delete(f"/jobs/{job}")
    assert outcome(client, "frequencies", text=key, **ENDLESS)["field"] == "pattern"
    assert "html" in outcome(client, "frequencies", text=key)


def test_the_command_and_the_python_repeat_the_result(client, story, run, write, monkeypatch):
    name = "-it's $x.txt"
    monkeypatch.chdir(write(name, story.source).parent)
    fields = {"queries": "harpoon\nvol*", "left": 2, "keep_case": "on", "split": "^CHAPTER"}
    done = outcome(client, "collocations", text=upload(client, name, story.source), **fields)
    tables = client.get(f"/jobs/{done['job']}/result.json").json()["tables"]
    command, code = map(html.unescape, re.findall(r"(?s)<pre[^>]*>(.*?)</pre>", done["html"]))
    _, analysis, *words = shlex.split(command)
    exec(code, names := {})
    assert tables["collocations"]
    assert run(analysis, "--format=json", *words).json["tables"] == tables
    assert names["result"].to_dict()["tables"] == tables


def test_a_trained_model_can_be_fetched_and_used(client):
    line = "1\tDogs\tdog\tNOUN\t_\t_\t_\t_\t_\t_\n2\tbark\tbark\tVERB\t_\t_\t_\t_\t_\t_\n\n"
    done = outcome(
        client, "train-tagger", treebank=upload(client, "a.conllu", line * 20), method="hmm"
    )
    assert client.get(f"/jobs/{done['job']}/model").content.startswith(b"PK")
    text = upload(client, "a.txt", "Dogs bark")
    assert "VERB" in outcome(client, "tag", text=text, model=done["saved"][0])["html"]


@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_uploads_are_deleted_on_exit(own_server, ending):
    with client_of(own_server) as client:
        key = upload(client, "a.txt", "a" * 80 + "!")
        client.post("/run/frequencies", data={"text": key, **ENDLESS})
    assert list(own_server.temporary.rglob("a.txt"))
    own_server.process.send_signal(getattr(signal, ending))
    assert own_server.process.wait(30) == 0
    assert not list(own_server.temporary.rglob("a.txt"))


def test_a_port_in_use_is_reported(server, run):
    done = run("serve", "--port", server.address.rpartition(":")[2], "--no-browser")
    assert done.status == 2
    assert "--port" in done.err
