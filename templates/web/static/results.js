// Sends the result page's forms. The browser keeps a draft of the marks until the result is saved.
// A draft belongs to the result that its page showed, and goes onto another only by the server's merging.
"use strict";

const controls = () => [...sheets().querySelectorAll("input:not([type=hidden]), [name=photos], select")];
const battleKey = () => document.querySelector("[data-draft]").dataset.draft;
const draftKey = () => `${battleKey()}/${sheets().elements.seen.value}`;
const backToSheets = () => document.querySelector('[name="do"][value="back"]');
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
  sayRestored();
  if (draft.photos) drawDoubts();
}

function sayRestored() {
  document.getElementById("restored").hidden = false;
  document.getElementById("adding")?.setAttribute("open", "");
}

// Only the server draws what photographs leave to be looked at.
async function drawDoubts() {
  const form = sheets();
  form.inert = true;
  await send(draftAsSent(draftKey(), "back"), form);
  form.inert = false;
  if (sheets()) sayRestored();
}

function olderDraft() {
  const isOlder = (key) => key.startsWith(battleKey()) && key !== draftKey();
  return stored((storage) => Object.keys(storage).find(isOlder));
}

function forget(keys) {
  stored((storage) => keys.forEach((key) => storage.removeItem(key)));
}

function draftAsSent(key, action) {
  const marks = stored((storage) => JSON.parse(storage.getItem(key)));
  const { form_token, forces } = Object.fromEntries(new FormData(sheets()));
  return new URLSearchParams({ ...marks, form_token, forces, seen: key.slice(battleKey().length + 1), do: action });
}

function addOlderDraft(button) {
  sentDrafts.push(olderDraft());
  send(draftAsSent(olderDraft(), "back"), button.closest("#older"));
}

// With no connection, the offer stands without its table.
async function compareOlderDraft() {
  const place = document.getElementById("compared");
  place.replaceChildren();
  const answer = await fetch(location.pathname, { method: "POST", body: draftAsSent(olderDraft(), "compare") }).catch(() => null);
  if (answer?.ok) place.innerHTML = await answer.text();
}

// It is offered only while the sheets are unmarked, since adding it draws them afresh.
function offerOlderDraft() {
  const marked = "posted" in sheets().dataset || stored((storage) => storage.getItem(draftKey()));
  const offer = document.getElementById("older");
  offer.hidden = Boolean(marked) || !olderDraft();
  if (!offer.hidden) compareOlderDraft();
}

function changed() {
  paint();
  keepDraft();
  offerOlderDraft();
}

function start() {
  if (!sheets()) return;
  if ("posted" in sheets().dataset) {
    forget(sentDrafts);
    keepDraft();
  } else {
    restoreDraft();
  }
  sentDrafts = [];
  offerOlderDraft();
  readySheets();
}

function sayUnsent(place) {
  document.getElementById("unsent")?.remove();
  const note = Object.assign(document.createElement("p"), { id: "unsent", className: "problems" });
  note.setAttribute("role", "alert");
  note.textContent = "The campaign did not answer, so this may not have been sent. Your marks are kept here. " +
    "Check the connection and try again: nothing will be counted twice.";
  (place.querySelector(":scope > .bar") ?? place).append(note);
  note.scrollIntoView({ block: "nearest" });
}

const pageOf = async (answer) => new DOMParser().parseFromString(await answer.text(), "text/html");

function show(page) {
  document.body.replaceWith(page.body);
  start();
}

// Sent from here so that a lost connection leaves the page, and not the browser's error, on the screen.
async function send(body, place) {
  sending = true;
  place.setAttribute("aria-busy", "true");
  try {
    const answer = await fetch(location.pathname, { method: "POST", body, signal: AbortSignal.timeout?.(30000) });
    if (answer.status >= 502) return sayUnsent(place);
    const page = await pageOf(answer);
    if (answer.ok && body.get("do") === "save") forget(sentDrafts);
    show(page);
    if (backToSheets() && history.state !== "summary") history.pushState("summary", "");
    const heading = document.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus();
    scrollTo(0, 0);
    const first = document.querySelector("#faults li:first-child a");
    if (first) goTo(first.getAttribute("href").slice(1));
  } catch {
    sayUnsent(place);
  } finally {
    sending = false;
    place.removeAttribute("aria-busy");
  }
}

document.addEventListener("click", (event) => {
  if (tap(event.target)) changed();
  const link = event.target.closest(".result a[href^='#']");
  if (link) {
    event.preventDefault();
    goTo(link.getAttribute("href").slice(1));
  }
  if (!event.target.closest("#jump")) document.getElementById("jump")?.removeAttribute("open");
  if (event.target.id === "discard") {
    forget([draftKey()]);
    if (sheets().elements.photos.value) return location.reload();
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
  body.delete("photo");
  if (form === sheets()) sentDrafts = [draftKey()];
  send(body, form);
});
// The summary is a step in the browser's history, so a phone's Back does what the page's does.
addEventListener("popstate", () => history.state !== "summary" && location.hash !== "#main" && backToSheets()?.click());
start();
