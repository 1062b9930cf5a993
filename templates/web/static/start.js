// Keeps what is typed in the draft as it is typed, so that a reload or the browser's Back loses nothing.
"use strict";

(() => {
  const form = document.querySelector("form[data-keep]");
  let timer = null;
  function keep() {
    if (timer === null) return;
    clearTimeout(timer);
    timer = null;
    const body = new URLSearchParams([...new FormData(form)].filter(([, value]) => typeof value === "string"));
    body.set("keep", "1");
    // A browser refuses to send more than 64 kB from a page that is closing.
    const keepalive = String(body).length < 60000;
    fetch(form.getAttribute("action"), { method: "POST", body, keepalive }).catch(() => {});
  }

  form?.addEventListener("input", ({ target }) => {
    if (target.type === "file") return;
    if (target.matches("select")) target.style.setProperty("--swatch", target.selectedOptions[0].dataset.swatch);
    if (target.name.startsWith("text-")) form.elements[target.name.replace("text-", "filled-")].value = "1";
    clearTimeout(timer);
    timer = setTimeout(keep, 400);
  });
  form?.addEventListener("change", ({ target }) => {
    if (target.dataset.read && target.files.length) form.querySelector(`[name=read][value=${target.dataset.read}]`).click();
  });
  form?.addEventListener("submit", () => {
    clearTimeout(timer);
    timer = null;
  });
  addEventListener("pagehide", keep);

  const slow = document.querySelector("form[data-slow]");
  slow?.addEventListener("submit", () => (slow.querySelector("progress").hidden = false));
})();
