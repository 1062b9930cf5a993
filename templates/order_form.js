"use strict";
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const controls = [...document.querySelectorAll("[data-key]")];
const MARKS = /["\u201c\u201d\u201e]/g;
let added = [];

const quoted = (text) => `"${text.replace(MARKS, "$&$&")}"`;
const written = (text) => (/[;,:"\u201c\u201d\u201e]|^= |[`)>.|]$/.test(text) ? quoted(text) : text);
const slot = (word) => (word.startsWith("{") ? word.slice(1, -1) : null);

function valueOf(control) {
  const text = control.value.trim().replace(/\s+/g, " ");
  const oneName = control.dataset.kind !== "several" || [...control.list.options].some((each) => each.value === text);
  const names = oneName ? [text] : text.split(",").map((each) => each.trim());
  return names.filter(Boolean).map(written).join(", ");
}

// A phrase is used only where no name could be taken for one of its words, or for a chat's own marks.
function lineOf(form) {
  const { order, shape } = form.dataset;
  const filled = [...form.querySelectorAll("[data-key]")].map((each) => [each.dataset.key, valueOf(each)]);
  const values = new Map(filled.filter(([, value]) => value));
  const joining = new Set(data.phrases.flatMap((each) => each.words));
  const plain = [...values.values()].every(
    (value) => /^[\p{L}\p{N}][\p{L}\p{N} ./'-]*$/u.test(value) && !/^\d+\.? /.test(value) &&
      !value.toLowerCase().split(" ").some((word) => joining.has(word)),
  );
  const phrase = plain && data.phrases.find((each) => {
    const slots = each.words.map(slot).filter(Boolean);
    return each.order === order && slots.length === values.size && slots.every((key) => values.has(key));
  });
  if (phrase) return phrase.words.map((word) => values.get(slot(word)) ?? word).join(" ");
  const parts = [...values].map(([key, value]) => (shape === "value" ? value : `${key} ${value}`));
  return `${order}: ${parts.join("; ")}`.trim();
}

// Two orders that decide the same matter cannot both stand.
function mattersOf(form) {
  const { order } = form.dataset;
  if ("single" in form.dataset) return [order];
  const fields = new Map([...form.querySelectorAll("[data-key]")].map((each) => [each.dataset.key, each.value]));
  const folded = (key) => (fields.get(key) ?? "").normalize("NFKC").toLowerCase().replace(/\s/g, "");
  const filled = [...fields.keys()].filter(folded).sort().join();
  const marks = data.decides[order].filter(({ only }) => !only || only.some((keys) => keys.join() === filled));
  return marks.map(({ matter, about }) => JSON.stringify([matter, ...about.map(folded)]));
}

function keep() {
  const typed = Object.fromEntries(controls.map((each) => [each.id, each.value]));
  try {
    localStorage.setItem(data.draft, JSON.stringify({ added, typed }));
  } catch {
    byId("told").textContent = "This browser keeps no draft, so copy your lines before you leave the page.";
  }
}

function list() {
  byId("added").replaceChildren(...added.map((entry) => {
    const [item, words, remove] = ["li", "span", "button"].map((tag) => document.createElement(tag));
    words.textContent = entry.line;
    remove.textContent = "Remove";
    remove.setAttribute("aria-label", `Remove ${entry.line}`);
    remove.addEventListener("click", () => {
      added = added.filter((each) => each !== entry);
      show();
      byId("lines").focus();
    });
    item.append(words, remove);
    return item;
  }));
  byId("told").textContent = "";
  keep();
}

function show() {
  byId("lines").value = [data.header, ...added.map((each) => each.line)].join("\n");
  list();
}

// A line that is typed into the box is an order like the rest, though the page cannot tell what it replaces.
byId("lines").addEventListener("input", ({ target }) => {
  const lines = target.value.split("\n").map((each) => each.trim()).filter((each) => each && each !== data.header);
  added = lines.map((line) => added.find((each) => each.line === line) ?? { line, matters: [] }).map((each) => ({ ...each }));
  list();
});

for (const part of document.querySelectorAll(".by-hand, [hidden]")) part.hidden = !part.hidden;

for (const form of document.forms) {
  form.addEventListener("input", keep);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const entry = { order: form.dataset.order, line: lineOf(form), matters: mattersOf(form) };
    const replaced = added.filter((each) => (each.matters ?? [each.order]).some((one) => entry.matters.includes(one)));
    added = [...added.filter((each) => !replaced.includes(each)), entry];
    form.reset();
    form.querySelector("[role=status]").textContent =
      [`Added: ${entry.line}`, ...replaced.map((each) => `It replaces: ${each.line}`)].join(". ");
    show();
  });
}

byId("copy").addEventListener("click", async () => {
  byId("lines").select();
  let copied = true;
  try {
    await navigator.clipboard.writeText(byId("lines").value);
  } catch {
    copied = document.execCommand("copy"); // some phones deny a file the clipboard
  }
  byId("told").textContent = copied ? "Copied. Paste it into your chat." : "The lines are selected: copy them yourself.";
});

try {
  const draft = JSON.parse(localStorage.getItem(data.draft)) ?? { added: [], typed: {} };
  added = draft.added;
  for (const each of controls) each.value = draft.typed[each.id] ?? "";
} catch {
  added = [];
}
show();
