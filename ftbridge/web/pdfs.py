"""A PDF for a visitor to download."""

from ftbridge.campaign import Done
from ftbridge.sheets.pdf import as_pdf
from ftbridge.sheets.pdf.letters import letter_warnings
from ftbridge.web.access import flash_done


def printed(html: str) -> bytes | None:
    """None where no PDF can be made."""
    pdf = as_pdf(html)
    warn_of_download(letter_warnings(html, pdf))
    return pdf


def warn_of_download(warnings: list[str]) -> None:
    """A download has nowhere to show them, so the next page does."""
    if warnings:
        flash_done(Done("Your download was made, but not all of it could be printed.", warnings=list(warnings)))
