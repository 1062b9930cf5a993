from xml.etree.ElementTree import tostring

import pypdfium2
import tinyhtml5
from tinyhtml5 import inputstream

from ftbridge.queries.pack import Pack
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.pdf import weasy
from ftbridge.sheets.pdf.html_reader import mend_its_cache
from tests.sheets.battles import landing, naval


def pictures(pdf):
    return [page.render().to_pil().tobytes() for page in pypdfium2.PdfDocument(pdf)]


def test_pdfs_that_share_their_fonts_look_as_they_do_alone():
    packs = [pack_html(Pack(battle, "Test")) for battle in (naval(), landing())]
    alone = [pictures(weasy.printed(each)) for each in packs]
    quicker = weasy.warmed_up()
    assert [pictures(quicker(each)) for each in packs] == alone


def test_a_page_is_read_the_same_with_the_readers_patterns_kept(monkeypatch):
    html = pack_html(Pack(naval(), "A-Z ^] \\ 'x' &amp;")) + "<!-- a - b --><p id='a\"' class=b>&lt;\0"
    monkeypatch.setattr(inputstream, "characters_until_regex", {})
    slowly = tostring(tinyhtml5.parse(html))
    mend_its_cache()
    assert tostring(tinyhtml5.parse(html)) == slowly
