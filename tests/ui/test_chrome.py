"""Streamlit's own frame, in Chinese and on a phone."""

from browsing import Visitor, serving
from making import log
from rhymebook.reports.document import Document, Table
from rhymebook.reports.writers import render

PHONE = {"viewport": {"width": 390, "height": 844}}


def test_streamlits_own_words_follow_the_language(book, browser):
    with serving() as address:
        tab = Visitor(browser, address).open("data?lang=zh")
        page, uploader = tab.page, tab.page.get_by_test_id("stFileUploaderDropzone")
        assert all(words in uploader.inner_text() for words in ("选择文件", "每个文件不超过 64MB"))
        page.get_by_role("combobox").press_sequentially("No results")
        assert page.get_by_role("option").all_inner_texts() == ["没有匹配项"]
        page.keyboard.press("Escape")
        page.get_by_test_id("stMainMenuButton").click()
        assert "深色" in page.get_by_test_id("stMainMenuPopover").inner_text()
        page.keyboard.press("Escape")
        tab.click("English")
        assert "64MB per file" in uploader.inner_text()

        tab.click("简体中文").follow("log").click("预测与复盘日期")
        year = tab.main.get_by_role("spinbutton").first
        assert year.inner_text() == "年"
        year.click()
        assert "月" in page.get_by_test_id("stDateInputCalendar").inner_text()
        page.keyboard.type("20310102")
        assert year.inner_text() == "2031"

        tab.open("record?new=event&lang=zh")
        page.get_by_role("combobox", name="标签").first.press_sequentially("No results")
        assert "添加：No results" in page.get_by_role("option").all_inner_texts()
    page.get_by_text("Rhymebook 没有响应").wait_for()
    tab.context.close()


def test_on_a_phone_the_sidebar_makes_way_nothing_is_cut_off_and_a_record_opens_at_its_top(book, visit):
    first = log(book, "The first", review_on=book.today(), narrative__analysis="A line\n" * 50)
    second = log(book, follows=first.id, narrative__analysis="A line\n" * 50)
    tab = visit(**PHONE).click("Settle")
    box = tab.main.get_by_role("radio", name="Went another way").bounding_box()
    assert box["x"] + box["width"] < 390
    tab.page.get_by_test_id("stExpandSidebarButton").click()
    tab.settle().follow("vocabulary")
    assert tab.page.get_by_test_id("stSidebar").get_attribute("data-collapsed") == "true"
    assert tab.main.locator("td").nth(3).bounding_box()["width"] > 300
    tab.open(f"record?id={second.id}").click("The first", exact=False)
    assert (first.id in tab.page.url, tab.main.evaluate("main => main.scrollTop")) == (True, 0)


def test_a_files_table_of_prose_is_stacked_only_on_a_phone(browser):
    table = Table(["When", "What"], [["2020", "A sentence that is too long for a narrow column"]])
    page = browser.new_page(**PHONE)
    page.set_content(render(Document("Title", "", [table]), ".html").decode())

    def is_stacked():
        first, second = (cell.bounding_box()["y"] for cell in page.locator("td").all())
        return second > first

    assert is_stacked()
    page.emulate_media(media="print")
    assert not is_stacked()
    page.close()
