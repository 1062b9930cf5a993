// The server refuses a second tap, but the browser would then show that refusal in place of what the first one did.
const DOUBLE_TAP_MS = 1500;
let sentAt = -Infinity;
document.addEventListener("submit", (event) => {
  if (event.target.method !== "post") return;
  if (event.timeStamp - sentAt < DOUBLE_TAP_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});
