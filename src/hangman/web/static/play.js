// Passes the pupil's taps and keys on to the server.

import { byId, draw } from "./board.js";
import { openOutbox } from "./outbox.js";

const HELP = "?", NEXT = ">", AGAIN = "<";
const CHECK_IN = 10000;  // To learn that the teacher has ended the game.
let shown = null, lastTap = null;

const outbox = openOutbox(
  (state) => {
    if (JSON.stringify(state) !== JSON.stringify(shown)) draw(state, shown);
    shown = state;
  },
  (trouble) => {
    if (byId("connection").textContent !== trouble) byId("connection").textContent = trouble;
  },
);
const send = (move) => shown && outbox.send(move, shown.number);
setInterval(outbox.refresh, CHECK_IN);
document.addEventListener("visibilitychange", outbox.refresh);  // Another tab may have played on.

document.addEventListener("click", (event) => {
  const button = event.target.closest("button"), key = event.target.closest(".key");
  // A touch screen counts quick taps on two keys as a double tap, but both are meant.
  const isSecondTap = event.detail > 1 && lastTap && !(key && lastTap.key && key !== lastTap.key);
  if (event.detail) lastTap = { key };  // Enter in a form makes a click too, with no count.
  if (!button || isSecondTap) return;
  const move = key?.value ?? { help: HELP, next: NEXT, again: AGAIN }[button.id];
  if (move) send(move);
  if (move && event.detail) button.blur();  // Or the next Enter would press it again.
});

byId("whole").addEventListener("submit", (event) => {
  event.preventDefault();
  const answer = byId("answer");
  if (answer.value.trim()) send(answer.value);
  answer.value = "";
  answer.blur();
});

document.addEventListener("keydown", (event) => {
  lastTap = null;  // Two taps with typing between them are no double tap.
  const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  if (event.target === byId("answer")) {
    if (event.key === "Escape") event.target.blur();
  } else if (isShortcut || event.repeat) {
    return;
  } else if (/^(\p{L}|\?)$/u.test(event.key)) {
    event.preventDefault();
    send(event.key);
  } else if (["Dead", "Process"].includes(event.key)) {
    byId("answer").focus();  // Accents and input methods need a field to compose in.
  } else if (event.key === "Enter" && !event.target.matches("a, button")) {
    event.preventDefault();
    if (shown?.outcome) send(NEXT);
    else byId("answer").focus();
  }
});
