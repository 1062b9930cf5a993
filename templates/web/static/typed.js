// Each press loads the page afresh. This brings back what was typed in an action's form and not yet added.
"use strict";

(() => {
  const memory = `typed ${location.pathname.split("/", 2).join("/")} ${new URLSearchParams(location.search).get("empire")}`;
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

  const forms = () => [...document.querySelectorAll("form.action")];
  const keyOf = ({ elements }) => JSON.stringify(["ask", "card", "label", "edit"].map((name) => elements[name]?.value));
  const fieldsOf = (form) => [...form.querySelectorAll(".pick [name]:not([type=hidden])")];
  const isTick = (field) => ["checkbox", "radio"].includes(field.type);
  const changed = (form, types) => fieldsOf(form).filter((each) => types.includes(each.type) && each.value !== each.defaultValue);

  // A row of numbers always ends with an empty box.
  function lengthen(row) {
    const last = row.lastElementChild;
    if (!last.querySelector("input").value) return;
    const next = row.appendChild(last.cloneNode(true));
    next.querySelector("span").textContent = row.children.length;
    next.querySelector("input").value = next.querySelector("input").defaultValue = "";
  }

  function restore(form) {
    const values = kept.forms[keyOf(form)]?.values;
    if (!values || form.closest("[data-refused]")) return; // the server has filled that in again, and said why
    for (const name of new Set(fieldsOf(form).map((field) => field.name))) {
      const named = () => fieldsOf(form).filter((field) => field.name === name);
      const given = values[name] ?? [];
      if (isTick(named()[0])) for (const field of named()) field.checked = given.includes(field.value);
      else {
        given.forEach((value, index) => {
          const field = named()[index];
          if (field) field.value = value;
          if (field?.closest(".numbers")) lengthen(field.closest(".numbers"));
        });
      }
    }
    for (const field of changed(form, ["text", "textarea", "number"])) field.closest("details.rare")?.setAttribute("open", "");
  }

  // The words are given too, since the form that held them may be gone with its turn.
  function tell() {
    if (!notice) return;
    const waiting = Object.values(kept.forms).filter((each) => each.words?.length);
    notice.querySelector("span").textContent = waiting.map(({ title, words }) => `${title}: ${words.join(", ")}.`).join(" ");
    notice.hidden = !waiting.length;
  }

  document.addEventListener("input", ({ target }) => {
    const form = target.closest("form.action");
    if (!form) return;
    if (target.closest(".numbers")) lengthen(target.closest(".numbers"));
    const data = new FormData(form);
    const values = Object.fromEntries(fieldsOf(form).map(({ name }) => [name, data.getAll(name)]));
    const words = changed(form, ["text", "textarea"]).map((field) => field.value).filter(Boolean);
    if (words.length || changed(form, ["number"]).length) kept.forms[keyOf(form)] = { title: form.dataset.title, values, words };
    else delete kept.forms[keyOf(form)];
    keep();
  });
  document.addEventListener("submit", ({ target }) => {
    kept.submitted = target.matches("form.action") ? keyOf(target) : null;
    keep();
  });
  document.addEventListener("orders:opened", () => forms().forEach(restore));
  notice?.querySelector("button").addEventListener("click", () => {
    kept.forms = {};
    keep();
    for (const form of forms()) form.reset();
    tell();
  });

  // Only once the server has the order, on the list or set aside, is its text let go.
  if (document.querySelector(".done, [data-kept-late]")) delete kept.forms[kept.submitted];
  kept.submitted = null;
  keep();
  forms().forEach(restore);
  if (!document.querySelector("[data-refused]")) tell();
})();
