"""PDFium is not safe in two threads, and the pages are served by several."""

import threading

ONE_AT_A_TIME = threading.Lock()
