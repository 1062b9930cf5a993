// Each press on the orders page loads it afresh. This brings back what was typed in a form and not yet added.
"use strict";

(() => {
  const memory = `typed ${location.pathname.split("/", 3).join("/")} ${new URLSearchParams(location.search).get("empire")}`;
  const notice = document.getElementById("typed");
  let kept = { forms: {}, submitted: null };
  // A browser that forbids storage still gets its forms.
  try {
    kept = JSON.parse(sessionStorage.getItem(memory)) ?? kept;
  } catch {}

  function keep() {
    try {
      sessionStorage.setItem(memory, JSON.stringify(kept));
    } catch {}
  }

  const fieldsOf = (form) => [...form.querySelectorAll(".order-field [name]")];
  const held = (field) => (field.type === "checkbox" ? "checked" : "value");
  const valuesOf = (form) => Object.fromEntries(fieldsOf(form).map((field) => [field.name, field[held(field)]]));

  // Only once the server has the order, on the list or set aside, is its text let go.
  if (document.querySelector(".done, [data-kept-late]")) delete kept.forms[kept.submitted];
  kept.submitted = null;
  keep();

  const waiting = new Map(Object.entries(kept.forms));
  for (const card of document.querySelectorAll("details.order")) {
    const form = card.querySelector("form");
    const key = `${form.elements.ask.value} ${card.dataset.order}`;
    const refused = "refused" in card.dataset; // the server has filled it in again, and said why
    const untouched = JSON.stringify(valuesOf(form));
    form.addEventListener("input", () => {
      kept.forms[key] = { title: card.querySelector("summary").textContent, values: valuesOf(form) };
      if (!refused && JSON.stringify(valuesOf(form)) === untouched) delete kept.forms[key];
      keep();
    });
    form.addEventListener("submit", () => {
      kept.submitted = key;
      keep();
    });
    if (refused) waiting.delete(key);
    if (!waiting.has(key)) continue;
    for (const field of fieldsOf(form)) field[held(field)] = kept.forms[key].values[field.name] ?? "";
    card.open = card.parentElement.open = true;
  }

  // Its words are given too, since the form that held them may be gone with its turn.
  const words = [...waiting.values()].map(({ title, values }) => {
    const texts = Object.values(values).filter((value) => value && value !== true);
    return `${title}: ${texts.join(", ")}.`;
  });
  notice.querySelector("span").textContent = words.join(" ");
  notice.hidden = !waiting.size;
  notice.querySelector("button").addEventListener("click", () => {
    kept.forms = {};
    keep();
    for (const form of document.querySelectorAll("details.order form")) form.reset();
    notice.hidden = true;
  });
})();
