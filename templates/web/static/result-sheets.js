// The sheets of the result page. A tap only sets one of the form's own controls, and the rest is painted from those.
"use strict";

const sheets = () => document.getElementById("marks");
const isTick = (control) => control.type === "checkbox" || control.type === "radio";
const fateOf = (unit) => unit.querySelector(".fates :checked");
const countOf = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;

function paintBoxes(track) {
  const lost = Number(document.getElementById(track.dataset.for).value);
  for (const box of track.querySelectorAll("[data-box]")) box.classList.toggle("lost", Number(box.dataset.box) <= lost);
}

// Gives what it has lost, in a few words.
function paintPlatoon(platoon) {
  const whole = platoon.querySelector("[type=checkbox]").checked, points = platoon.querySelector("[type=text]").value.trim();
  let hit = 0;
  for (const element of platoon.querySelectorAll(".element")) {
    const button = element.querySelector("button"), state = whole ? "destroyed" : element.querySelector("option:checked").text;
    button.querySelector("span").textContent = state;
    button.classList.toggle("lost", state !== "fit");
    button.disabled = whole;
    hit += state !== "fit";
  }
  const pill = platoon.querySelector(".pill");
  pill.textContent = whole ? "Destroyed" : hit ? `${hit} hit` : Number(points) === 0 ? "" : `${points} lost`;
  pill.hidden = !pill.textContent;
  return pill.textContent;
}

function shipState(unit, life) {
  const changed = (each) => each.value !== each.dataset.before;
  const out = unit.querySelectorAll("[name*='.system:']:checked").length;
  const ticks = unit.querySelector(":is(.tiles :not(.earlier), details > .chips:not(.fates)) :checked:enabled, .earlier > input:not(:checked)");
  const left = Math.max(0, life.max - life.value);
  return {
    words: [`${left} of ${life.max} hull`, out && `${out} out`],
    marked: Boolean(ticks) || [...unit.querySelectorAll("[data-before]")].some(changed),
    lost: left === 0 || !["", "withdrew"].includes(fateOf(unit)?.value ?? ""),
  };
}

// Only the server knows whether its losses wipe a brigade out, so any loss brings the question of credit.
function brigadeState(unit, life) {
  const hit = [...unit.querySelectorAll(".platoon")].filter(paintPlatoon).length, points = life.value.trim();
  const words = [Number(points) !== 0 && `${points} points lost`, hit && `${countOf(hit, "platoon")} hit`];
  const marked = words.some(Boolean);
  return { words: marked ? words : ["No losses"], marked, lost: marked || fateOf(unit)?.value === "destroyed" };
}

function paintUnit(unit) {
  const life = document.getElementById(unit.dataset.life), fate = fateOf(unit);
  const { words, marked, lost } = (unit.matches(".ship") ? shipState : brigadeState)(unit, life);
  const destroyed = fate?.value === "destroyed", credit = unit.querySelector(".credit");
  const said = [fate?.value && fate.parentElement.textContent.trim(), ...(destroyed ? [] : words)];
  unit.querySelector(".state").textContent = said.filter(Boolean).join(" · ");
  unit.classList.toggle("marked", marked || Boolean(fate?.value));
  unit.querySelector(".sink").setAttribute("aria-pressed", destroyed);
  unit.querySelectorAll(".boxes").forEach(paintBoxes);
  credit.hidden = !lost;
  if (!lost) credit.querySelector("select").value = "";
}

function valueOf(name) {
  const control = sheets().elements[name];
  return control.type === "checkbox" ? String(Number(control.checked)) : control.value;
}

// To change the mark that is in doubt is to answer the doubt.
function paintDoubt(doubt) {
  const looked = doubt.querySelector("input"), value = valueOf(doubt.dataset.for);
  looked.checked ||= value !== (doubt.dataset.was ?? value);
  doubt.dataset.was = value;
  doubt.classList.toggle("answered", looked.checked);
  for (const each of doubt.querySelectorAll("button")) each.setAttribute("aria-pressed", looked.checked && each.value === value);
}

function answer(button) {
  const doubt = button.closest(".doubt"), control = sheets().elements[doubt.dataset.for];
  if (control.type === "checkbox") control.checked = button.value === "1";
  else control.value = button.value;
  doubt.querySelector("input").checked = true;
}

function paint() {
  sheets().querySelectorAll(".unit").forEach(paintUnit);
  sheets().querySelectorAll(".doubt").forEach(paintDoubt);
  const toLookAt = document.getElementById("to-look-at"), waiting = ".doubt:not(.answered)";
  if (!toLookAt) return;
  toLookAt.hidden = !sheets().querySelector(waiting);
  for (const link of toLookAt.querySelectorAll("a")) link.hidden = !document.getElementById(link.hash.slice(1)).querySelector(waiting);
}

function readySheets() {
  for (const button of sheets().querySelectorAll(".sink, .element button, .doubt button")) button.hidden = false;
  for (const list of sheets().querySelectorAll(".element label, .doubt button + label")) list.hidden = true;
  paint();
}

// Whether the tap was on something that marks a sheet.
function tap(target) {
  const box = target.closest("[data-box]"), element = target.closest(".element button"), sink = target.closest(".sink");
  const reply = target.closest(".doubt button");
  if (reply) {
    answer(reply);
  } else if (box) {
    const control = document.getElementById(box.closest("[data-for]").dataset.for), number = Number(box.dataset.box);
    control.value = Math.max(Number(control.min), number === Number(control.value) ? number - 1 : number);
  } else if (element) {
    const list = sheets().elements[element.dataset.for];
    list.selectedIndex = (list.selectedIndex + 1) % list.length;
  } else if (sink) {
    const unit = sink.closest(".unit"), next = fateOf(unit)?.value === "destroyed" ? "" : "destroyed";
    unit.querySelector(`.fates [value="${next}"]`).checked = true;
  }
  return Boolean(reply || box || element || sink);
}

function goTo(id) {
  const place = document.getElementById(id);
  if (!place) return;
  document.getElementById("jump")?.removeAttribute("open");
  for (let fold = place; (fold = fold.parentElement.closest("details")); ) fold.open = true;
  if (place.matches(".unit")) place.querySelector("details").open = true;
  (place.querySelector("summary, :scope.doubt button, input:checked") ?? place.querySelector("input") ?? place).focus({ preventScroll: true });
  place.scrollIntoView({ block: place.matches(".unit, form") ? "start" : "center" });
  if (place.matches(".unit")) place.querySelector(".doubt:not(.answered)")?.scrollIntoView({ block: "nearest" });
}
