// Counts down a turn, and says once when it is up.

import { byId } from "./dom.js";

const TICK = 100, HURRY = 5;
let turn, ticking;

// `isHeld` says whether the end has to wait.
export function runClock({ place, number, seconds }, isHeld, onEnd) {
  const now = String([place, number, seconds]), clock = byId("clock");
  if (now === turn) return;
  turn = now;
  clearInterval(ticking);
  clock.hidden = !seconds;
  if (!seconds) return;
  const end = performance.now() + seconds * 1000;
  const tick = () => {
    const left = Math.max(0, end - performance.now()) / 1000;
    if (clock.textContent !== String(Math.ceil(left))) clock.textContent = Math.ceil(left);
    clock.classList.toggle("hurry", left <= HURRY);
    clock.style.setProperty("--left", left / seconds);
    if (left || isHeld()) return;
    clearInterval(ticking);
    onEnd();
  };
  ticking = setInterval(tick, TICK);
  tick();
}
