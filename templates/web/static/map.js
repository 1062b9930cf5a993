// Zooms the map, and turns two taps on it into an order. The window's own scrolling pans it.
"use strict";

(() => {
  const map = document.getElementById("map");
  if (!map) return;
  const pane = map.querySelector(".map-window");
  const svg = pane.querySelector("svg");
  const prompt = map.querySelector(".map-prompt");
  const form = document.getElementById("tapped");
  const buttons = [...map.querySelectorAll("button[data-unit]")];
  const cells = [...svg.querySelectorAll("polygon.cell")];
  const unitsAt = (shape) => JSON.parse(shape.dataset.units);
  const fullWidth = svg.getBoundingClientRect().width;
  const invitation = prompt.textContent;
  const memory = `map ${location.pathname.split("/", 3).join("/")} ${new URLSearchParams(location.search).get("empire")}`;
  let zoom = 1;
  let picked = null;

  const middle = () => [
    (pane.scrollLeft + pane.clientWidth / 2) / pane.scrollWidth,
    (pane.scrollTop + pane.clientHeight / 2) / pane.scrollHeight,
  ];

  function show(scale, [x, y]) {
    const whole = Math.min(1, pane.clientWidth / fullWidth);
    zoom = Math.min(3, Math.max(whole, scale));
    svg.style.width = `${Math.floor(fullWidth * zoom)}px`;
    pane.scrollTo(x * pane.scrollWidth - pane.clientWidth / 2, y * pane.scrollHeight - pane.clientHeight / 2);
  }

  function centre(shape) {
    const box = shape.getBBox();
    const all = svg.viewBox.baseVal;
    show(zoom, [(box.x + box.width / 2) / all.width, (box.y + box.height / 2) / all.height]);
  }

  function pick(unit) {
    picked = unit;
    const home = cells.find((cell) => unitsAt(cell).includes(unit));
    const beside = home ? unitsAt(home) : [];
    for (const cell of cells) cell.classList.toggle("picked", cell === home);
    for (const button of buttons) {
      button.setAttribute("aria-pressed", button.dataset.unit === unit);
      button.classList.toggle("here", beside.includes(button.dataset.unit));
      if (button.dataset.unit === unit) button.scrollIntoView({ block: "nearest", inline: "center" });
    }
    const others = beside.length > 1 ? " Tap it again for the next one here." : "";
    prompt.textContent = unit === null ? invitation : `${unit}: tap where it is to go.${others}`;
    return home;
  }

  svg.addEventListener("click", ({ target }) => {
    if (!target.dataset.place) return;
    const here = unitsAt(target);
    if (picked !== null && !here.includes(picked)) {
      form.elements["field-unit"].value = picked;
      form.elements["field-to"].value = target.dataset.place;
      form.submit();
    } else if (here.length) {
      pick(here[here.indexOf(picked) + 1] ?? null);
    } else {
      const things = JSON.parse(target.dataset.names).slice(2).join(", ");
      prompt.textContent = `${target.dataset.place}${things && `: ${things}`}. ${invitation}`;
    }
  });

  for (const button of buttons) {
    button.addEventListener("click", () => {
      const home = pick(picked === button.dataset.unit ? null : button.dataset.unit);
      if (home) centre(home);
    });
  }
  for (const button of map.querySelectorAll("[data-zoom]")) {
    button.addEventListener("click", () => show(zoom * 1.5 ** Number(button.dataset.zoom), middle()));
  }
  for (const part of map.querySelectorAll("[hidden]")) part.hidden = false;

  // A browser that forbids storage still gets a map, which opens on the player's own forces.
  let kept = null;
  try {
    kept = JSON.parse(sessionStorage.getItem(memory));
    addEventListener("pagehide", () => sessionStorage.setItem(memory, JSON.stringify([zoom, middle()])));
  } catch {}
  const own = cells.find((cell) => unitsAt(cell).length) ?? svg.querySelector("polygon.own");
  if (kept) show(...kept);
  else if (own) centre(own);
})();
