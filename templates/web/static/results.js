// Taps only set the form's own controls. The browser keeps a draft of them until the result is saved.
// A draft belongs to the result that its page showed, and goes onto another only by the server's merging.
"use strict";

const sheets = () => document.getElementById("marks");
const controls = () => [...sheets().querySelectorAll("input:not([type=hidden]), select")];
const isTick = (control) => control.type === "checkbox" || control.type === "radio";
const battleKey = () => document.querySelector("[data-draft]").dataset.draft;
const draftKey = () => `${battleKey()}/${sheets().elements.seen.value}`;
let sending = false;
let sentDrafts = []; // their marks are in the page on the screen

// A browser may refuse storage, and the page must work without it.
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function keepDraft() {
  const marks = controls().filter((each) => !isTick(each) || each.checked).map((each) => [each.name, each.value]);
  stored((storage) => storage.setItem(draftKey(), JSON.stringify(Object.fromEntries(marks))));
}

function restoreDraft() {
  const draft = stored((storage) => JSON.parse(storage.getItem(draftKey())));
  if (!draft) return;
  for (const control of controls()) {
    if (isTick(control)) control.checked = draft[control.name] === control.value;
    else if (control.name in draft) control.value = draft[control.name];
  }
  document.getElementById("restored").hidden = false;
  document.getElementById("adding")?.setAttribute("open", "");
}

function olderDraft() {
  const isOlder = (key) => key.startsWith(battleKey()) && key !== draftKey();
  return stored((storage) => Object.keys(storage).find(isOlder));
}

function forget(keys) {
  stored((storage) => keys.forEach((key) => storage.removeItem(key)));
}

function addOlderDraft(button) {
  const key = olderDraft(), marks = stored((storage) => JSON.parse(storage.getItem(key)));
  const { form_token, forces } = Object.fromEntries(new FormData(sheets()));
  const seen = key.slice(battleKey().length + 1);
  sentDrafts.push(key);
  send(new URLSearchParams({ ...marks, form_token, forces, seen, do: "back" }), button.parentElement);
}

// It is offered only while the sheets are unmarked, since adding it draws them afresh.
function offerOlderDraft() {
  const marked = "posted" in sheets().dataset || stored((storage) => storage.getItem(draftKey()));
  document.getElementById("older").hidden = Boolean(marked) || !olderDraft();
}

function paint() {
  const named = new Map(controls().map((each) => [each.name, each]));
  for (const box of sheets().querySelectorAll("[data-box]")) {
    const control = named.get(box.dataset.for);
    if (!control) continue;
    const lost = isTick(control) ? control.checked : Number(box.dataset.box) <= Number(control.value);
    box.classList.toggle("lost", lost);
    box.classList.toggle("mended", !lost);
  }
  // Only a ship that is lost is asked who gets the credit.
  for (const credit of sheets().querySelectorAll(".credit[data-life]")) {
    const life = named.get(credit.dataset.life), fate = credit.parentElement.querySelector(".fates :checked")?.value;
    const sunk = life && Number(life.value) >= Number(life.max);
    credit.hidden = !sunk && ["", "withdrew"].includes(fate ?? "");
    if (credit.hidden) credit.querySelector("select").value = "";
  }
}

function changed() {
  paint();
  keepDraft();
  offerOlderDraft();
}

function start() {
  if (!sheets()) return;
  for (const button of sheets().querySelectorAll("button[data-for]")) button.hidden = false;
  if ("posted" in sheets().dataset) {
    forget(sentDrafts);
    keepDraft();
  } else {
    restoreDraft();
  }
  sentDrafts = [];
  offerOlderDraft();
  for (const list of sheets().querySelectorAll(".platoons")) {
    const marked = (each) => (isTick(each) ? each.checked : !["", "fit"].includes(each.value));
    list.open = [...list.querySelectorAll("input, select")].some(marked);
  }
  paint();
}

function tap(target) {
  const control = sheets().elements[target.dataset.for];
  if (!control || control.disabled) return;
  if (isTick(control)) {
    control.checked = !control.checked;
  } else if ("next" in target.dataset) {
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
  } else {
    const now = Number(control.value), box = Number(target.dataset.box);
    const wanted = target.dataset.step ? now + Number(target.dataset.step) : box === now ? box - 1 : box;
    control.value = Math.min(Number(control.max), Math.max(Number(control.min), wanted));
  }
  changed();
}

function sayUnsent(place) {
  document.getElementById("unsent")?.remove();
  const note = Object.assign(document.createElement("p"), { id: "unsent", className: "problems" });
  note.setAttribute("role", "alert");
  note.textContent = "The campaign did not answer, so this may not have been sent. Your marks are kept here. " +
    "Check the connection and try again: nothing will be counted twice.";
  place.append(note);
  note.scrollIntoView({ block: "nearest" });
}

// Sent from here so that a lost connection leaves the page, and not the browser's error, on the screen.
async function send(body, place) {
  sending = true;
  place.setAttribute("aria-busy", "true");
  try {
    const answer = await fetch(location.pathname, { method: "POST", body, signal: AbortSignal.timeout?.(30000) });
    if (answer.status >= 502) return sayUnsent(place);
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    if (answer.ok && body.get("do") === "save") forget(sentDrafts);
    document.body.replaceWith(page.body);
    start();
    const heading = document.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus();
    scrollTo(0, 0);
  } catch {
    sayUnsent(place);
  } finally {
    sending = false;
    place.removeAttribute("aria-busy");
  }
}

document.addEventListener("click", (event) => {
  const target = event.target.closest("[data-for]");
  if (target) tap(target);
  if (event.target.id === "discard") {
    forget([draftKey()]);
    sheets().reset();
    document.getElementById("restored").hidden = true;
    paint();
    offerOlderDraft();
  }
  if (event.target.id === "add-older" && !sending) addOlderDraft(event.target);
  if (event.target.id === "discard-older") {
    forget([olderDraft()]);
    offerOlderDraft();
  }
});
document.addEventListener("input", (event) => event.target.closest("#marks") && changed());
document.addEventListener("submit", (event) => {
  if (!event.target.closest(".result")) return;
  event.preventDefault();
  if (sending) return;
  const form = event.target, body = new URLSearchParams(new FormData(form));
  body.set("do", (event.submitter ?? form.querySelector("[name=do]")).value);
  if (form === sheets()) sentDrafts = [draftKey()];
  send(body, form);
});
start();
