// What any page may use: steppers, Copy buttons, and coming back to the same place after a button is pressed.
"use strict";

(() => {
  async function copy(button) {
    let copied = true;
    try {
      await navigator.clipboard.writeText(button.dataset.copy);
    } catch {
      // Over plain HTTP there is no `navigator.clipboard`.
      const box = Object.assign(document.createElement("textarea"), { value: button.dataset.copy, readOnly: true });
      box.className = "unseen";
      button.after(box);
      box.select();
      box.setSelectionRange(0, box.value.length);
      copied = document.execCommand("copy");
      box.remove();
      button.focus();
    }
    const words = button.lastChild;
    button.dataset.words ??= words.textContent;
    words.textContent = document.getElementById("said").textContent = copied ? "Copied" : "Copy it by hand";
    setTimeout(() => (words.textContent = button.dataset.words), 2500);
  }

  function step(button) {
    const box = button.closest(".stepper").querySelector("input");
    const next = Number(box.value) + Number(button.dataset.step);
    box.value = Math.max(Number(box.min), Math.min(box.max ? Number(box.max) : Infinity, next));
    for (const kind of ["input", "change"]) box.dispatchEvent(new Event(kind, { bubbles: true }));
  }

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-copy], .stepper button");
    if (button) ("copy" in button.dataset ? copy : step)(button);
    const menu = document.querySelector("header.site details[open]");
    if (menu && !menu.contains(target)) menu.open = false;
  });

  const KEPT = "place";
  const folds = () => [...document.querySelectorAll("main details")];
  const nameOf = (fold) => fold.id || fold.querySelector("summary").textContent;
  const here = () => [location.pathname, document.title].join();
  // A browser that forbids storage comes back to the top.
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEPT));
    sessionStorage.removeItem(KEPT);
    if (kept?.page === here() && !location.hash && !document.querySelector("[role=alert]")) {
      for (const fold of folds()) fold.open ||= kept.open.includes(nameOf(fold));
      const done = document.querySelector("main > .done");
      if (kept.top) done?.classList.add("afloat");
      scrollTo(0, kept.top);
      const keepOffTheTabs = () => {
        const below = Math.max(0, document.querySelector("header.site").getBoundingClientRect().bottom);
        done?.style.setProperty("--below", `${below}px`);
        if (!scrollY) done?.classList.remove("afloat");
      };
      keepOffTheTabs();
      addEventListener("scroll", keepOffTheTabs, { passive: true });
    }
    addEventListener("submit", ({ target, defaultPrevented }) => {
      if (defaultPrevented || target.getAttribute("method") !== "post") return;
      const open = folds().filter((fold) => fold.open).map(nameOf);
      const above = document.querySelector("main > .done:not(.afloat)")?.offsetHeight ?? 0;
      sessionStorage.setItem(KEPT, JSON.stringify({ page: here(), top: Math.max(0, scrollY - above), open }));
    });
  } catch {}
  document.querySelector("main > .done > button")?.addEventListener("click", ({ currentTarget }) => {
    currentTarget.parentElement.remove();
  });
})();
