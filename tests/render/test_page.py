"""The report, in a real browser."""

import pytest
from conftest import TOPICS

import textropy
from textropy import Text

SCRIPT = "</script><script>window.hacked=1</script><img/src=x/onerror=window.hacked=1>"


def test_the_report_draws_every_chart(show, story):
    report = textropy.report(story)
    page = show(report)
    assert all(topic in page.inner_text(".findings") for topic in TOPICS)
    assert story.origins[0].sha256 in page.inner_text("#methods")
    page.locator(".chart svg.marks").first.locator(".mark-rect path").last.hover()
    assert "count" in page.inner_text("#vg-tooltip-element.visible")


def test_tables_sort_and_download(show, story):
    result = textropy.keywords(story)
    page = show(result)
    page.get_by_role("button", name="count", exact=True).click()
    counts = page.locator(".table td:nth-child(3)").all_inner_texts()
    assert [int(count.replace(",", "")) for count in counts] == sorted(result.table["count"])[::-1]
    with page.expect_download() as download:
        page.get_by_text("Download CSV").click()
    assert download.value.path().read_bytes().decode("utf-8-sig") == result.to_csv()


def test_a_keyword_opens_its_passages(show, story):
    page = show(textropy.keywords(story))
    page.locator(".passages summary", has_text="volcano").click()
    assert page.locator(".passages details[open] cite").all_inner_texts() == ["CHAPTER 2"] * 5


def test_a_hostile_text_stays_text(show, story):
    source = story.source.replace("harpoon", SCRIPT).replace("CHAPTER 1", f"CHAPTER {SCRIPT}")
    page = show(
        textropy.report(Text.from_string(source, SCRIPT, tokens="whitespace", split="^CHAP"))
    )
    assert page.inner_text("h1") == SCRIPT
    assert SCRIPT in page.inner_text(".findings")
    assert page.evaluate("window.hacked") is None


@pytest.mark.parametrize("medium", ["screen", "print"])
def test_a_right_to_left_report_fits_a_phone(show, story, medium):
    hebrew = story.source.lower().translate({97 + n: 0x5D0 + n for n in range(26)})
    page = show(textropy.report(Text.from_string(hebrew)), width=375)
    page.emulate_media(media=medium)
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    passage = page.locator(".passages p").first
    assert passage.evaluate("line => getComputedStyle(line).direction") == "rtl"


def test_a_short_text_gets_a_report_that_says_what_is_missing(show):
    page = show(textropy.report(Text.from_string("Call me later.")))
    assert "too short for keywords" in page.inner_text("#findings")
