// Draws each page that the server sends, and passes the player's taps and keys on to it.

import { drawBoard, marked } from "./board.js";
import { byId, make, setup } from "./dom.js";
import { openOutbox } from "./outbox.js";
import { drawSlate, speak } from "./slate.js";
import { drawPage, readUpload, values } from "./page.js";

const CHECK_IN = 10000;  // To learn that the teacher has ended the game.
const TYPING_PAUSE = 250;
const CHANGE = { choose: "change", subject: "" };
let shown = null, lastTap = null, typing;

// The address holds the place, so that a reload, a second tab and Back all find it.
const place = () => decodeURIComponent(location.hash.slice(1));
const outbox = openOutbox(place, draw, (trouble) => {
  if (byId("connection").textContent !== trouble) byId("connection").textContent = trouble;
});
const refresh = () => shown?.ask && outbox.refresh();
setInterval(refresh, CHECK_IN);
document.addEventListener("visibilitychange", refresh);  // Another tab may have played on.
addEventListener("popstate", outbox.refresh);
// Voices load late, and the server has to be told of them.
globalThis.speechSynthesis?.addEventListener?.("voiceschanged", () => shown?.slate && outbox.refresh());

function draw(page) {
  if (page.download) save(...page.download);
  if (JSON.stringify(page) === JSON.stringify(shown)) return;
  const before = page.place === shown?.place && page.number === shown.number ? shown : null;
  const isFirst = !shown;
  drawPage(page, before);
  drawBoard(page, before);
  drawSlate(page, before);
  shown = page;
  if (!setup.pupil && page.place !== place()) history[isFirst || !place() ? "replaceState" : "pushState"](null, "", `#${page.place}`);
  if (before && before.ask === page.ask && before.heading === page.heading && page.ask !== "places" && !page.slate) return;
  const typed = byId("fields").querySelector("input:is([type=text], [type=password]):not(.optional), textarea");
  const first = { letter: byId("heading"), places: byId("tiles").querySelector("button") }[page.ask];
  (first ?? typed ?? document.querySelector(".main") ?? byId("heading")).focus({ preventScroll: !page.tiles });
  if (!before) scrollTo(0, 0);
}

function save(name, text) {
  Object.assign(make("a"), { download: name, href: URL.createObjectURL(new Blob([text])) }).click();
}

function send(move) {
  if (!shown || (move.guess && shown.ask === "places")) return;
  if (setup.exit && move.choose === "open") return location.assign(setup.exit);
  const spelling = byId("field-spelling");
  if (move.choose === "hear") return speak(shown.speech), spelling?.focus();
  clearTimeout(typing);
  outbox.send(move.choose ? { ...move, values: values() } : move, shown);
  if (spelling) spelling.value = "";
}

function take(action) {
  if (action && (!action.question || confirm(action.question))) send(action.move);
}

function guessWhole() {
  const answer = byId("answer");
  if (answer.value.trim()) send({ guess: answer.value });
  answer.value = "";
  answer.blur();
}

function copy() {
  getSelection().selectAllChildren(byId("share"));  // Plain HTTP is given no other clipboard.
  if (document.execCommand("copy")) byId("news").textContent = byId("spoken").textContent = setup.copied;
}

const mark = () => send({ mark: marked() });
const withRole = (role) => shown?.actions.find((it) => it.role === role);

document.addEventListener("click", (event) => {
  const button = event.target.closest("button"), key = event.target.closest(".key");
  // A touch screen counts quick taps on two keys as a double tap, but both are meant.
  const isSecondTap = event.detail > 1 && lastTap && !(key && lastTap.key && key !== lastTap.key);
  if (event.detail) lastTap = { key };
  if (!button || isSecondTap) return;
  if (button.move) take(button);
  else ({ guess: guessWhole, mark, copy })[button.id]?.();
  if (button.move && event.detail && document.activeElement === button) button.blur();  // Or the next Enter would press it again.
});

byId("form").addEventListener("submit", (event) => event.preventDefault());
byId("fields").addEventListener("input", async ({ target }) => {
  if (target.files) await readUpload(target.files[0]);
  if (target.matches("[type=text], [type=password], [type=radio]")) return;
  clearTimeout(typing);
  typing = setTimeout(send, target.matches("textarea") ? TYPING_PAUSE : 0, CHANGE);
});

document.addEventListener("keydown", (event) => {
  lastTap = null;  // Two taps with typing between them are no double tap.
  const { key, target } = event;
  const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  if (!shown || isShortcut || event.isComposing || target.matches("textarea")) return;
  if (key === "Enter") {
    if (event.repeat || !target.matches("a, button:not(.tile), [type=file]")) event.preventDefault();
    if (event.defaultPrevented && !event.repeat) enter(target);
  } else if (shown.slate && shown.actions.some((it) => it.key === key)) {
    event.preventDefault();
    if (!event.repeat) take(shown.actions.find((it) => it.key === key));
  } else if (target.matches("input, select")) {
    if (key === "Escape") target.blur();
  } else if (event.repeat) {
    return;
  } else if (key === "Escape") {
    if (!setup.exit || !(shown.tiles || shown.slate)) take(withRole("back"));
  } else if (shown.ask === "letter" && ["Dead", "Process"].includes(key)) {
    byId("answer").focus();  // Accents and input methods need a field to compose in.
  } else if (shown.tiles) {
    const action = shown.actions.find((it) => it.key === key.toLowerCase());
    if (!action && !/^\p{L}$/u.test(key)) return;
    event.preventDefault();
    send(action?.move ?? { guess: key });
  }
});

function enter(target) {
  const lines = [...byId("fields").querySelectorAll("[type=text], [type=password]")];
  if (target === byId("answer")) guessWhole();
  else if (lines.includes(target) && target !== lines.at(-1)) lines[lines.indexOf(target) + 1].focus();
  else if (shown.ask === "letter") byId("answer").focus();
  else if (shown.ask === "places") mark();
  else take(withRole("main"));
}
