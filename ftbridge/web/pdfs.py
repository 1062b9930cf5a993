"""A PDF for a visitor to download."""

from io import BytesIO

from flask import Response, send_file

from ftbridge.campaign import Done
from ftbridge.sheets.pdf import Printed, printed
from ftbridge.sheets.pdf.letters import letter_warnings
from ftbridge.sheets.pdf.standalone import standalone
from ftbridge.web.access import flash_done, visitor


def download_page(html: str, stem: str, as_pdf: bool = True) -> Response:
    """It comes as HTML where no PDF can be made."""
    made = printed(html) if as_pdf else Printed(standalone(html).encode())
    warn_of_download(letter_warnings(html, made.pdf))
    return download_printed(made, stem)


def download_printed(made: Printed, stem: str) -> Response:
    if made.why_not:
        # Only the referee can mend it, and the cause names folders of the referee's machine.
        causes = [made.why_not] if visitor().empire is None else []
        flash_done(Done("No PDF could be made, so your download is a web page. Open it to print it.", warnings=causes))
    return send_file(BytesIO(made.data), as_attachment=True, download_name=f"{stem}.{made.ending}")


def warn_of_download(warnings: list[str]) -> None:
    """A download has nowhere to show them, so the next page does."""
    if warnings:
        flash_done(Done("Your download was made, but not all of it could be printed.", warnings=list(warnings)))
