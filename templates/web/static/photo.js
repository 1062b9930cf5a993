// Photographs of the sheets. Each is sent with the marks so far, and the page that answers has both.
"use strict";

const LONGEST_SIDE = 3200; // pixels: more than the reader uses
const BUSY = 429, TRIES = 20, PAUSE_MS = 2000;

// A file that is small enough, or that this browser cannot show, goes as it is.
async function shrunk(file, room) {
  const picture = await window.createImageBitmap?.(file).catch(() => null);
  if (!picture) return file;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  let jpeg = null;
  if (scale < 1 || file.size > room) {
    const size = { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) };
    const canvas = Object.assign(document.createElement("canvas"), size);
    const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, size.width, size.height);
    pen.drawImage(picture, 0, 0, size.width, size.height);
    for (const quality of [0.9, 0.7, 0.5]) {
      jpeg = await new Promise((made) => canvas.toBlob(made, "image/jpeg", quality));
      if (jpeg?.size <= room) break;
    }
  }
  picture.close();
  return jpeg ?? file;
}

// Gives the sentences that say why it was not read.
async function sendPhoto(file) {
  const camera = document.getElementById("camera"), body = new FormData(), limit = Number(camera.dataset.limit);
  let room = limit - 2000;
  for (const [name, value] of new FormData(sheets())) {
    if (value instanceof File) continue;
    body.append(name, value);
    room -= new Blob([name, value]).size + 200; // with the lines that go round a field
  }
  const photo = await shrunk(file, room);
  if (photo.size > room) {
    return [`${file.name} is too large: the limit is ${limit / 1e6} MB, and this browser cannot shrink it. ` +
      "Photograph the page with the button here, or scan one page at a time."];
  }
  body.append("photo", photo, file.name);
  for (let tries = 0; tries < TRIES; tries++) {
    const answer = await fetch(camera.dataset.address, { method: "POST", body, signal: AbortSignal.timeout?.(120000) });
    if (answer.status === BUSY) {
      await new Promise((wake) => setTimeout(wake, PAUSE_MS));
      continue;
    }
    const page = await pageOf(answer), said = (within) => [...page.querySelectorAll(within)].map((each) => each.textContent);
    // An error page would take the sheets off the screen.
    if (!page.querySelector(".result")) return said(".problems li").length ? said(".problems li") : [unanswered(file)];
    const refusals = said("#not-read li");
    sentDrafts = [draftKey()];
    show(page);
    return refusals;
  }
  return [`Other photos are being read, so ${file.name} was not. Send it again in a minute.`];
}

const unanswered = (file) => `The campaign did not answer, so ${file.name} was not read. Check the connection and send it again.`;

function sayReading(words) {
  const note = document.getElementById("reading");
  if (!note) return;
  note.hidden = !words;
  note.firstChild.textContent = document.getElementById("said").textContent = words;
  // A mark tapped meanwhile would be missing from the page that answers.
  sheets().inert = document.querySelector("#camera .buttons").inert = Boolean(words);
}

async function sendPhotos(files) {
  const refusals = [];
  sending = true;
  for (const [index, file] of files.entries()) {
    if (!sheets()) break;
    sayReading(files.length > 1 ? `Reading photo ${index + 1} of ${files.length}…` : "Reading the photo…");
    refusals.push(...(await sendPhoto(file).catch(() => [unanswered(file)])));
  }
  sayReading("");
  sending = false;
  const list = document.getElementById("not-read");
  if (!list) return;
  list.replaceChildren(...refusals.map((words) => Object.assign(document.createElement("li"), { textContent: words })));
  list.classList.toggle("problems", refusals.length > 0);
  const first = document.getElementById("faults") ?? document.getElementById("camera");
  first.tabIndex = -1;
  first.focus({ preventScroll: true });
  first.scrollIntoView();
}

document.addEventListener("change", ({ target }) => {
  if (!target.matches("#camera [type=file]")) return;
  const files = [...target.files];
  target.value = ""; // so that the same file can be chosen again
  if (files.length && !sending) sendPhotos(files);
});
