from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

import textropy
from textropy import InputError

START = "Legal words\n*** START OF THE PROJECT GUTENBERG EBOOK TALE ***\n"
END = "*** END OF THE PROJECT GUTENBERG EBOOK TALE ***\nLegal words\n"
SMALL_PRINT = "***START**THE SMALL PRINT!**\nLegal words\n*END*THE SMALL PRINT! FOR ETEXTS*END*\n"
TALE = "A short tale.\n"


@pytest.mark.parametrize(
    "source",
    [
        START + TALE + END,
        f"{START}\nProduced by some\nvolunteers\n\n{TALE}End of the Project Gutenberg EBook\n{END}",
        (START + TALE + END).replace("\n", "\r\n"),
        SMALL_PRINT + TALE,
        TALE + SMALL_PRINT,
        START + TALE + END + SMALL_PRINT,
    ],
)
def test_the_wrapper_is_left_out_and_offsets_stay(write, source):
    text = textropy.read(write("a.txt", source))
    assert text.words.tolist() == ["a", "short", "tale"]
    assert text.words.spans[0][0] == source.index("A short")
    assert "Gutenberg" in text.reading_notes[0]


class Library(BaseHTTPRequestHandler):
    def do_GET(self):
        body = (START + TALE + END).encode()
        number = int(self.path.split("/")[3])
        self.send_response(404 if number == 404 else 200)
        self.send_header("Content-Type", "text/html" if number == 2 else "text/plain")
        self.send_header("Content-Length", str(len(body) + 99 * (number == 3)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def library(monkeypatch, tmp_path):
    with HTTPServer(("127.0.0.1", 0), Library) as server:
        monkeypatch.setenv("TEXTROPY_GUTENBERG", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("TEXTROPY_CACHE", str(tmp_path))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_a_book_is_fetched_once_and_then_works_offline(library):
    assert len(textropy.read("gutenberg:1").words) == 3
    library.shutdown()
    library.server_close()
    assert len(textropy.read("gutenberg:1").words) == 3
    with pytest.raises(InputError, match="Check your connection"):
        textropy.read("gutenberg:5")


@pytest.mark.parametrize(
    ("number", "cause"), [(404, "no plain text"), (2, "whole"), (3, "whole"), ("../1", "no book")]
)
def test_a_bad_download_is_refused_and_not_kept(library, tmp_path, number, cause):
    with pytest.raises(InputError, match=cause):
        textropy.read(f"gutenberg:{number}")
    assert not list(tmp_path.rglob("*.txt"))


def test_markers_may_have_no_break_spaces(write):
    start, end = (f"*** {edge} OF THE PROJECT GUTENBERG EBOOK A ***" for edge in ("START", "END"))
    book = f"Header\n{start}\nOnce.\n{end}\nLicence".replace(" ", "\xa0")
    assert textropy.read(write("a.txt", book)).words.tolist() == ["once"]
