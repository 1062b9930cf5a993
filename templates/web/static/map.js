// Zooms the map, lights things on it, and says what was tapped. The window's own scrolling pans it.
"use strict";

(() => {
  const map = document.getElementById("map");
  const stars = map?.querySelector(".map-stars");
  if (!stars || window.touchMap) return;
  const planets = map.querySelector(".map-planets");
  const svg = stars.querySelector("svg");
  const drawing = svg.viewBox.baseVal;
  const all = (selector, within = map) => [...within.querySelectorAll(selector)];
  const cells = all(".cell");
  const marks = all(".symbol, .map-planet button");
  const thingsAt = (cell) => JSON.parse(cell?.dataset.things ?? "[]");
  const cellOf = (place) => cells.find((cell) => cell.dataset.place === place);
  const onPlanet = (shape) => Boolean(planets?.contains(shape));
  const wholeButton = map.querySelector("[data-whole]");
  const empire = map.dataset.empire;
  const memory = `map ${location.pathname.split("/", 2).join("/")} ${empire} ${drawing.width} ${drawing.height}`;
  const LARGEST = 2.5;
  const MIDDLE = [0.5, 0.5];
  // At a zoom of 1 a cell suits a thumb. It grows with the reader's text.
  const fullWidth = (drawing.width / 320) * parseFloat(getComputedStyle(document.documentElement).fontSize);
  let zoom = 1;
  let at = MIDDLE; // the point of the drawing that is in the middle of the window, from 0 to 1 each way
  let isWhole = false; // the whole map stays whole in a window of another size
  let before = null; // where to go back to from the whole map

  // Zooming and panning

  function wholeZoom() {
    const tallest = parseFloat(getComputedStyle(stars).maxHeight) || Infinity;
    return Math.min(stars.offsetWidth, (tallest * drawing.width) / drawing.height) / fullWidth;
  }

  function pointAt(x, y) {
    const box = svg.getBoundingClientRect();
    return [(x - box.left) / box.width, (y - box.top) / box.height];
  }

  function windowMiddle() {
    const box = stars.getBoundingClientRect();
    return [box.left + stars.clientWidth / 2, box.top + stars.clientHeight / 2];
  }

  // Puts a point of the drawing under a point of the screen, or else in the middle of the window.
  function show(scale, point, under) {
    [zoom, at] = [scale, point];
    if (!stars.offsetWidth) return;
    const whole = wholeZoom();
    zoom = Math.min(LARGEST, Math.max(whole, scale));
    svg.style.width = `${Math.floor(fullWidth * zoom)}px`;
    // The window keeps its height, so that the buttons stay under the thumb.
    stars.style.height = `${Math.ceil((fullWidth * Math.min(LARGEST, Math.max(1, whole)) * drawing.height) / drawing.width)}px`;
    const box = svg.getBoundingClientRect();
    const [x, y] = under ?? windowMiddle();
    stars.scrollBy(box.left + point[0] * box.width - x, box.top + point[1] * box.height - y);
    at = pointAt(...windowMiddle());
    isWhole = zoom <= whole;
    wholeButton.hidden = whole >= 1;
    wholeButton.textContent = isWhole ? "Close up" : "Show all";
  }

  function middleOf(shape) {
    const box = shape.getBBox();
    return [(box.x + box.width / 2) / drawing.width, (box.y + box.height / 2) / drawing.height];
  }

  // The middle of the window that holds the most of the empire's forces, or else of what it owns.
  function home() {
    const owned = all(".symbol", svg).filter((each) => empire && each.dataset.owner === empire);
    const forces = owned.filter((each) => each.dataset.kind === "force");
    const points = (forces.length ? forces : owned).map(middleOf);
    if (!points.length) return null;
    const reach = [stars.clientWidth / fullWidth, (stars.clientHeight * drawing.width) / drawing.height / fullWidth];
    const near = (point) => points.filter((other) => other.every((n, axis) => Math.abs(n - point[axis]) < reach[axis] * 0.35));
    const most = points.map(near).sort((a, b) => b.length - a.length)[0];
    return most.length ? [0, 1].map((axis) => most.reduce((sum, point) => sum + point[axis], 0) / most.length) : points[0];
  }

  function showLayer(layer) {
    if (!planets) return;
    const changed = stars.hidden !== (layer === "planets");
    if (changed && layer === "planets" && stars.offsetHeight) planets.style.height = `${stars.offsetHeight}px`;
    stars.hidden = map.querySelector(".map-zoom").hidden = layer === "planets";
    planets.hidden = layer !== "planets";
    for (const button of all("[data-layer]")) button.setAttribute("aria-pressed", button.dataset.layer === layer);
    if (changed) show(zoom, at);
  }

  stars.addEventListener("scroll", () => stars.offsetWidth && (at = pointAt(...windowMiddle())), { passive: true });
  for (const button of all("[data-layer]")) button.addEventListener("click", () => showLayer(button.dataset.layer));
  for (const button of all("[data-zoom]")) {
    button.addEventListener("click", () => show(zoom * 1.5 ** Number(button.dataset.zoom), at));
  }
  wholeButton.addEventListener("click", () => {
    if (zoom <= wholeZoom()) return show(...(before ?? [1, home() ?? MIDDLE]));
    before = [Math.max(1, zoom), at];
    show(0, MIDDLE);
  });

  const spread = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  const between = ([a, b]) => [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];
  let pinch = null;
  stars.addEventListener("touchstart", ({ touches }) => {
    pinch = touches.length === 2 ? { scale: zoom / spread(touches), point: pointAt(...between(touches)) } : null;
  }, { passive: true });
  stars.addEventListener("touchmove", (event) => {
    if (!pinch || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    show(pinch.scale * spread(event.touches), pinch.point, between(event.touches));
  }, { passive: false });
  // A laptop's pinch comes as a wheel with Ctrl.
  stars.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const under = [event.clientX, event.clientY];
    show(zoom * Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), pointAt(...under), under);
  }, { passive: false });

  let drag = null;
  svg.addEventListener("pointerdown", ({ pointerType, clientX: x, clientY: y }) => {
    drag = pointerType === "mouse" ? { x, y, left: stars.scrollLeft, top: stars.scrollTop, moved: false } : null;
  });
  stars.addEventListener("pointermove", ({ buttons, clientX: x, clientY: y }) => {
    if (!drag || drag.over || buttons !== 1) return;
    drag.moved ||= Math.hypot(x - drag.x, y - drag.y) > 5;
    if (drag.moved) stars.scrollTo(drag.left + drag.x - x, drag.top + drag.y - y);
  });
  addEventListener("pointerup", () => drag && (drag.over = true));

  // Tapping

  map.addEventListener("click", ({ target }) => {
    const shape = target.closest("[data-place]");
    if (!shape || (drag?.moved && svg.contains(shape))) return;
    const { place, thing = null, kind = null, owner = null } = shape.dataset;
    const cell = cellOf(place);
    if (shape.closest(".map-key")) centre(place);
    if (map.dataset.link) {
      const url = new URL(map.dataset.link, location.href);
      url.searchParams.set("at", place);
      if (thing) url.searchParams.set("thing", thing);
      if (owner) url.searchParams.set("owner", owner);
      return location.assign(url);
    }
    const detail = { place, things: thingsAt(cell), tapped: thing, inset: onPlanet(cell), kind, owner };
    map.dispatchEvent(new CustomEvent("map:tap", { bubbles: true, detail }));
  });

  // What other scripts may ask for

  const find = (name) =>
    cellOf(name) ?? cells.find((cell) => thingsAt(cell).includes(name)) ?? cells.find((cell) => cell.dataset.id === name);

  function light(style, names) {
    for (const shape of all(`.${style}`)) shape.classList.remove(style);
    const wanted = new Set(names);
    const found = cells.filter((cell) => [cell.dataset.place, ...thingsAt(cell)].some((name) => wanted.has(name)));
    for (const shape of [...found, ...marks.filter((each) => wanted.has(each.dataset.thing))]) shape.classList.add(style);
    return found;
  }

  function centre(name) {
    const cell = find(name);
    if (!cell) return;
    showLayer(onPlanet(cell) ? "planets" : "stars");
    if (!onPlanet(cell)) return show(zoom, middleOf(cell));
    planets.scrollBy(0, cell.closest(".map-planet").getBoundingClientRect().top - planets.getBoundingClientRect().top);
  }

  function offer(names) {
    const found = light("offered", names);
    const below = found.filter(onPlanet);
    map.querySelector('[data-layer="planets"]')?.classList.toggle("offered", below.length > 0);
    if (below.length && below.length === found.length) centre(below[0].dataset.place);
    else if (found.length && !below.length) showLayer("stars");
  }

  window.touchMap = {
    offer,
    centre,
    pick: (name) => void light("picked", [name]),
    clear() {
      light("picked", []);
      light("offered", []);
    },
    setRoutes(svgText) {
      svg.querySelector(".routes").innerHTML = svgText;
    },
  };

  // A browser that forbids storage still gets a map, which opens on the player's own forces.
  let kept = null;
  try {
    kept = JSON.parse(sessionStorage.getItem(memory));
    addEventListener("pagehide", () => sessionStorage.setItem(memory, JSON.stringify([isWhole ? 0 : zoom, at])));
  } catch {}
  svg.append(...all("text", svg)); // so that nothing that is lit covers a name
  map.querySelector(".map-tools").hidden = false;
  showLayer("stars");
  // A map in a closed fold has no width until the fold opens, and a phone may be turned on its side.
  let width = 0;
  function fit() {
    if (!stars.offsetWidth || stars.offsetWidth === width) return;
    if (width) show(isWhole ? 0 : zoom, at);
    else if (kept) show(...kept);
    else {
      show(1, MIDDLE);
      const own = home();
      show(own ? 1 : 0, own ?? MIDDLE);
    }
    width = stars.offsetWidth;
  }
  fit();
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(stars);
})();
