"""A picture of a PDF's first page, since phones cannot show a PDF inside a web page."""

import io
import threading

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not thread-safe


def thumbnail(pdf: bytes, width: int = 720) -> bytes:
    import pypdfium2  # slow to load, and only the print page needs it

    picture = io.BytesIO()
    with _ONE_AT_A_TIME, pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        bitmap = page.render(scale=width / page.get_width(), grayscale=True)
        bitmap.to_pil().save(picture, "PNG")
        bitmap.close()
    return picture.getvalue()
