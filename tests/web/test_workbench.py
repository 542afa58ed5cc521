import pytest
from corpora import by_two_authors
from playwright.sync_api import expect

expect.set_options(timeout=120_000)


@pytest.fixture
def page(browser, server):
    context, faults = browser.new_context(viewport={"width": 1280, "height": 800}), []
    page = context.new_page()
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    page.on("request", lambda sent: server.address in sent.url or faults.append(sent.url))
    page.goto(server.address)
    yield page
    context.close()
    assert not faults


def add(page, button, path):
    with page.expect_file_chooser() as chooser:
        button.click()
    chooser.value.set_files(path)


def paste(page, words):
    page.get_by_role("button", name="Paste…").click()
    page.get_by_label("Paste your text").fill(words)
    page.get_by_role("button", name="Use this text").click()


def test_a_dropped_file_gets_its_report_and_a_word_its_context(page, story):
    transfer = page.evaluate_handle(
        """words => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([words], "story.txt"));
            return transfer;
        }""",
        story.source,
    )
    page.dispatch_event("#welcome", "drop", {"dataTransfer": transfer})
    expect(page.locator("#answer h1")).to_have_text("story")
    expect(page.locator("#keywords svg.marks").first).to_be_visible()
    page.locator("#findings").get_by_role("button", name="harpoon").first.click()
    expect(page.locator("#context")).to_contain_text("occurs 40 times")
    page.keyboard.press("Escape")
    page.locator("#keywords svg.marks").first.get_by_text("glacier").click()
    expect(page.locator("#context h2")).to_contain_text("glacier")


def test_options_errors_and_downloads(page, story):
    paste(page, story.source)
    page.get_by_role("link", name="Keywords").first.click()
    page.locator("#analysis summary").click()
    page.get_by_label("Top", exact=True).fill("0")
    page.keyboard.press("Enter")
    expect(page.locator("#error-top")).to_contain_text("from 1 up")
    page.keyboard.press("Control+A")
    page.keyboard.type("4\n")
    expect(page.locator("pre.command")).to_have_text("textropy keywords pasted.txt --top=4")
    with page.expect_download() as table:
        page.get_by_role("link", name="Download CSV").click()
    assert len(table.value.path().read_text().splitlines()) == 5
    with page.expect_download() as figure:
        page.get_by_role("button", name="as SVG").first.press("Enter")
    assert "volcano" in figure.value.path().read_text()


def test_from_a_folder_to_an_attribution(page, write):
    texts = by_two_authors(works=4, length=2000)
    *known, questioned = texts
    for text in known:
        folder = write(f"novels/{text.metadata['author']}/{text.name}.txt", text.source).parents[1]
    add(page, page.get_by_role("button", name="Add a folder…"), folder)
    expect(page.locator("#answer h1")).to_have_text("novels")
    page.get_by_role("link", name="Attribute").click()
    expect(page.locator("#analysis h2")).to_have_text("Attribute")
    page.get_by_role("button", name="Run").click()
    expect(page.locator("#error-questioned")).to_contain_text("Choose a file")
    beside = page.locator(".field", has=page.locator("#field-questioned"))
    add(
        page,
        beside.get_by_role("button", name="Add files…"),
        write("letter.txt", questioned.source),
    )
    expect(page.locator("#field-questioned option:checked")).to_have_text("letter.txt")
    page.get_by_role("button", name="Run").click()
    expect(page.locator("#answer tbody tr").first).to_contain_text(questioned.metadata["author"])


def test_a_long_job_shows_progress_and_can_be_cancelled(page):
    paste(page, "a" * 80 + "!")
    page.get_by_role("link", name="Frequencies").first.click()
    expect(page.locator("pre.command")).to_contain_text("frequencies")
    page.locator("#reading summary").click()
    page.get_by_label("Pattern").fill("(a|aa)+$")
    page.keyboard.press("Enter")
    expect(page.locator("#task")).to_have_text("Finding words")
    page.get_by_role("button", name="Cancel").click()
    page.get_by_label("Pattern").fill("a{8}")
    page.keyboard.press("Enter")
    expect(page.locator("#findings")).to_contain_text("10 words")


def test_by_keyboard_on_a_narrow_screen(page):
    page.set_viewport_size({"width": 375, "height": 700})
    page.reload()
    for _ in range(5):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#answer h1")).to_have_text("The Python reference")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_users_text_stays_text(page, write):
    name = "<img src=x onerror=fail()>"
    path = write(name + ".txt", "</script><script>fail()</script> " * 60)
    add(page, page.get_by_role("button", name="Choose files…"), path)
    expect(page.locator("#answer h1")).to_have_text(name)
    assert not page.locator("img").count()
