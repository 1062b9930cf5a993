// `data-busy="Making the pack…"`, on a form's button or on a link to a download, shows those words until the answer comes.
"use strict";

(() => {
  const waiting = new Map();

  function begin(control) {
    const note = Object.assign(document.createElement("label"), { className: "hint busy", textContent: control.dataset.busy });
    note.style.cssText = "display: block; flex-basis: 100%";
    note.append(document.createElement("progress"));
    (control.closest(".buttons, .chips, .bar") ?? control.parentElement).append(note);
    control.setAttribute("aria-busy", "true");
    document.getElementById("said").textContent = control.dataset.busy;
    waiting.set(control, note);
  }

  function end(control) {
    waiting.get(control).remove();
    waiting.delete(control);
    control.removeAttribute("aria-busy");
  }

  // A browser does not tell a page when a download arrives, so the page fetches it.
  async function download(link) {
    const answer = await fetch(link.href);
    const named = /filename\*=UTF-8''([^;]+)/.exec(answer.headers.get("Content-Disposition"));
    const plain = /filename="?([^";]+)/.exec(answer.headers.get("Content-Disposition"));
    if (!answer.ok || !plain) throw new Error("no file");
    const href = URL.createObjectURL(await answer.blob());
    Object.assign(document.createElement("a"), { href, download: named ? decodeURIComponent(named[1]) : plain[1] }).click();
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-busy]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (waiting.has(link)) return;
    begin(link);
    download(link)
      .catch(() => location.assign(link.href)) // its own page says what is wrong
      .finally(() => end(link));
  });

  addEventListener("submit", (event) => {
    const button = event.submitter;
    if (event.defaultPrevented || !button?.dataset.busy) return;
    if (waiting.has(button)) event.preventDefault();
    else begin(button);
  });

  // The Back button may bring the page back as it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && [...waiting.keys()].forEach(end));
})();
