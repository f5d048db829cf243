"""Reads a PDF back as a printer would see it: its words, its QR codes and where its ink lies."""

import io
from itertools import combinations
from typing import NamedTuple

import pypdfium2
import zxingcpp
from pypdf import PdfReader
from pypdfium2 import raw

from tournaments.printing.page import Stationery

CLUB = Stationery("Riverside Euchre Club", "Tuesday euchre", "Tue 12 Jan 2027")
WORDY_CLUB = Stationery("The Ancient Society of Euchre Players " * 3, "Midwinter marathon " * 6, "12 January", "a4")
NAMES = ("Zoë Müller", "Łucja Wójcik", "Мария Иванова", "Sean O'Neil", "Tom & <b>Jo</b>", "Margaret (Peg) \\ Ng")
LONG_NAMES = ("W" * 100, ("Montgomery-Featherstonehaugh de la Cruz " * 3)[:100], "Ann Lee")
RULES = ("Made 1", "All five 2", "Euchre 2", "Loner: caller writes 5, partner 4", "Renege 2 (4 on a loner)")

# A quarter of an inch, less a little for the thickness of a line.
_UNPRINTABLE = 17


class Ink(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float
    text: str = ""
    size: float = 0

    def touches(self, other):
        across = self.left < other.right and other.left < self.right
        return across and self.bottom < other.top and other.bottom < self.top


class Printed:
    def __init__(self, pdf):
        self.bytes = pdf
        self._pdf = pypdfium2.PdfDocument(pdf)
        self.pages = [" ".join(page.get_textpage().get_text_range().split()) for page in self._pdf]
        self.text = " ".join(self.pages)

    @property
    def title(self):
        return PdfReader(io.BytesIO(self.bytes)).metadata.title

    def size(self, page=0):
        return tuple(round(length) for length in self._pdf[page].get_size())

    def qr_codes(self, page=0):
        picture = self._pdf[page].render(scale=150 / 72, grayscale=True).to_pil()
        return sorted(code.text for code in zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode))

    def words(self, page=0):
        """Each stretch of text, in the order drawn."""
        sheet = self._pdf[page]
        text = sheet.get_textpage()
        pieces = sheet.get_objects([raw.FPDF_PAGEOBJ_TEXT], textpage=text)
        return [Ink(*piece.get_bounds(), piece.extract().strip(), piece.get_font_size()) for piece in pieces]

    def line_with(self, text, page=0):
        """Everything level with that text, from left to right."""
        words = self.words(page)
        found = next(word for word in words if word.text == text)
        middle = (found.bottom + found.top) / 2
        return [word.text for word in sorted(words) if word.bottom - 2 <= middle <= word.top + 2]

    def spells(self, name):
        """Whether every letter of a name is there in order, however it was wrapped."""
        drawn = "".join(word.text for page in range(len(self.pages)) for word in self.words(page))
        # PDFium reports a hyphen at the end of a line as a control character.
        return "".join(name.split()) in "".join(drawn.replace("\x02", "-").split())

    def faults(self, pages=None):
        """Text that is too small, off the printable page, over other text or across a line."""
        found = []
        for page in range(len(self.pages)) if pages is None else pages:
            width, height = self.size(page)
            words, lines = self.words(page), self._lines(page)
            for word in words:
                if word.size < 9:
                    found.append(f"{word.text} is too small")
                if min(word.left, word.bottom, width - word.right, height - word.top) < _UNPRINTABLE:
                    found.append(f"{word.text} is off the page")
                if any(map(word.touches, lines)):
                    found.append(f"{word.text} crosses a line")
            found += [f"{a.text} is over {b.text}" for a, b in combinations(words, 2) if a.touches(b)]
        return found

    def _lines(self, page):
        """The edges of every line and outline, and the whole of each QR code with the white around it."""
        edges = []
        for path in self._pdf[page].get_objects([raw.FPDF_PAGEOBJ_PATH]):
            left, bottom, right, top = path.get_bounds()
            if raw.FPDFPath_CountSegments(path) > 100:
                edges.append(Ink(left - 4, bottom - 4, right + 4, top + 4))
            else:
                edges += [Ink(x, bottom, x, top) for x in (left, right)]
                edges += [Ink(left, y, right, y) for y in (bottom, top)]
        return edges
