// Follows the printing as it goes on, and remembers the referee's paper and measure.
"use strict";

(() => {
  const ASK_EVERY_MS = 700;
  const progress = document.getElementById("progress");
  let shown;

  async function follow() {
    if (!progress.querySelector("progress")) return;
    try {
      const answer = await fetch(progress.dataset.from);
      const html = await answer.text();
      if (answer.ok && html !== shown) progress.innerHTML = shown = html;
    } catch {
      // The network may come back.
    }
    setTimeout(follow, ASK_EVERY_MS);
  }
  follow();

  try {
    for (const select of document.querySelectorAll("select[data-remembered]")) {
      select.value = localStorage.getItem(select.name) ?? select.value;
      select.addEventListener("change", () => localStorage.setItem(select.name, select.value));
    }
  } catch {
    // A browser may refuse storage.
  }
})();
