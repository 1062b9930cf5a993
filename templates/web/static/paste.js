// Text in the paste box outlasts the page's other buttons and links. Once it is sent, the server answers for it.
"use strict";

const box = document.getElementById("orders");
try {
  const key = `paste/${box.dataset.campaign}`;
  const keep = () => sessionStorage.setItem(key, box.value);
  box.value ||= sessionStorage.getItem(key) ?? "";
  keep();
  if (box.value) document.getElementById("paste-box").hidden = false;
  box.addEventListener("input", keep);
  box.form.addEventListener("submit", () => sessionStorage.removeItem(key));
} catch {
  // There is no box once the campaign is over, and a browser may refuse storage.
}
