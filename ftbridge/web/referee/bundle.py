"""Everything for a game night, as one download."""

import io
import zipfile
from collections.abc import Sequence

from ftbridge.sheets.print_run import Made


def zipped(made: Sequence[Made]) -> bytes:
    notes = {
        "about-pdfs.txt": dict.fromkeys(each.why_not for each in made if each.why_not),
        "about-letters.txt": [warning for each in made for warning in each.warnings],
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in (file for each in made for file in each.files):
            archive.writestr(file.path.name, file.data)
        for name, lines in notes.items():
            if lines:
                archive.writestr(name, "\n".join(lines))
    return packed.getvalue()
