// Opens cards without leaving the map, and lets a tap on the map answer the open action.
"use strict";

(() => {
  const page = document.getElementById("orders");
  const slot = document.getElementById("card-slot");
  const map = document.getElementById("map");
  const card = () => document.getElementById("card");
  const all = (selector, within = slot) => [...within.querySelectorAll(selector)];
  const isSheet = () => getComputedStyle(slot).position === "fixed";
  const dropMessage = () => document.querySelector(".done.afloat")?.remove();
  let opener = null;
  let latest = 0;
  let sending = false;

  async function open(address) {
    const mine = ++latest;
    dropMessage();
    slot.setAttribute("aria-busy", "true");
    const answer = await fetch(address, { headers: { "X-Card-Alone": "yes" } }).catch(() => null);
    const text = answer?.ok ? await answer.text() : null;
    if (mine !== latest) return;
    // The whole page can say what went wrong.
    if (text === null) return location.assign(address);
    slot.innerHTML = text;
    history.replaceState(null, "", address);
    slot.dispatchEvent(new CustomEvent("orders:opened", { bubbles: true }));
    present(!map?.contains(opener));
    slot.removeAttribute("aria-busy");
  }

  function close() {
    latest += 1;
    dropMessage();
    slot.replaceChildren();
    slot.removeAttribute("aria-busy");
    history.replaceState(null, "", page.dataset.address);
    window.touchMap?.clear();
    opener?.focus({ preventScroll: true });
  }

  const choices = (pick) => all("[data-place]:not([data-place=''])", pick);
  const tappable = () => all(".pick").filter((pick) => !pick.closest("details:not([open])") && (choices(pick).length || "anywhere" in pick.dataset));
  const answered = (pick) => Boolean(pick.querySelector("input:checked, select")?.value);

  function light() {
    const picks = tappable();
    const next = picks.find((pick) => !answered(pick)) ?? picks[0];
    window.touchMap.offer(next ? choices(next).filter((each) => !each.closest("optgroup")).map((each) => each.dataset.place) : []);
    const chosen = next?.querySelector(":checked");
    window.touchMap.pick(chosen?.value ? chosen.dataset.place || chosen.value : card().dataset.place);
    const hint = slot.querySelector(".tap-hint");
    if (hint) hint.hidden = !picks.some((pick) => pick.dataset.kind === "place");
  }

  function present(fromElsewhere, scrolling = true) {
    if (!card()) return window.touchMap?.clear();
    const { place } = card().dataset;
    const needsMap = map && (slot.querySelector('[data-kind="place"]') || (place && !("chosen" in card().dataset)));
    slot.classList.toggle("tall", !needsMap);
    if (map) {
      if (place && fromElsewhere) window.touchMap.centre(place);
      light();
    }
    if (!scrolling) return;
    if (!isSheet()) card().scrollIntoView({ block: "nearest" });
    else if (needsMap) scrollBy(0, map.getBoundingClientRect().top - 4);
    card().focus({ preventScroll: true });
  }

  function choiceFor(pick, { place, tapped, things, inset }) {
    for (const name of [tapped, place, ...things]) {
      const found = choices(pick).find((each) => each.dataset.place === name);
      if (found) return found;
    }
    return "anywhere" in pick.dataset && !inset ? all("option", pick).find((each) => each.value === place) : null;
  }

  function answer(tap) {
    const picks = tappable();
    for (const pick of [...picks.filter((each) => !answered(each)), ...picks]) {
      const choice = choiceFor(pick, tap);
      if (!choice) continue;
      if (choice.matches("option")) choice.selected = true;
      else choice.checked = choice.type === "radio" || !choice.checked;
      choice.dispatchEvent(new Event("input", { bubbles: true }));
      if ("quick" in choice.form.dataset && pick.dataset.kind === "place") choice.form.requestSubmit();
      else pick.scrollIntoView({ block: "nearest" });
      return true;
    }
    return false;
  }

  document.addEventListener("map:tap", ({ detail: tap }) => {
    if (sending) return;
    const armed = card() && "armed" in card().dataset;
    // With no action asked for, a tap on one's own force is a change of mind, not somewhere to go.
    const own = tap.owner === map.dataset.empire && ["force", "army"].includes(tap.kind);
    if (card() && !(armed && (own || tap.place === card().dataset.place)) && answer(tap)) return;
    const hint = slot.querySelector(".tap-hint:not([hidden]) span");
    if (hint && !armed) return void (hint.textContent = `${tap.tapped ?? tap.place} will not do. Tap a lit place, or choose below.`);
    const address = new URL(page.dataset.address, location.href);
    address.searchParams.set("at", tap.place);
    if (tap.tapped) address.searchParams.set("thing", tap.tapped);
    if (tap.owner) address.searchParams.set("owner", tap.owner);
    opener = map;
    open(address);
  });

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-opens], a[data-closes], a.order-count");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!("opens" in link.dataset)) {
      close();
      if (link.hash) document.getElementById("order-list").scrollIntoView();
      return;
    }
    if (!slot.contains(link)) opener = link;
    open(link.href);
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && card() && close());
  slot.addEventListener("input", () => map && light());
  slot.addEventListener("submit", () => (sending = true));
  addEventListener("pageshow", () => (sending = false));

  // A card that opens unasked leaves the page's heading in view.
  const query = new URLSearchParams(location.search);
  const refused = Boolean(card() && "refused" in card().dataset);
  if (card()) present(!refused, refused || ["card", "at", "edit"].some((key) => query.has(key)));
})();
