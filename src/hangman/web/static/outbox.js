// Moves wait here until the server has answered, through reloads and dropped connections.
// Each has an id, so the server counts it once however often it is sent.

import { setup } from "./dom.js";
import { spokenLanguages } from "./slate.js";

const PATIENCE = 8000, RETRY = 700, LARGEST = 1 << 20;

function query(values) {
  const given = Object.entries({ ...values, voices: spokenLanguages() }).filter(([, value]) => value);
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

export function openOutbox(place, onPage, onTrouble) {
  const here = setup.path, waiting = JSON.parse(sessionStorage.getItem(here) ?? "[]");
  let sending = false, wantsPage = true, failure = "";

  const save = () => sessionStorage.setItem(here, JSON.stringify(waiting));

  async function exchange() {
    const move = waiting[0], signal = AbortSignal.timeout?.(PATIENCE);
    const response = await (move
      ? fetch(`${here}/move${query({})}`, { method: "POST", body: JSON.stringify(move), signal })
      : fetch(`${here}/state${query({ place: place() })}`, { signal }));
    if (response.status === 403) {  // Removed, or the game was deleted. The page will say so.
      sessionStorage.removeItem(here);
      return new Promise(() => location.reload());
    }
    const page = response.ok && (await response.json());
    if (!page && !move) throw new Error(response.statusText);
    // A failed move may be half made, so it is not sent again: the player sees how things stand.
    wantsPage = !page;
    if (!page) failure = setup.failed;
    if (move) waiting.shift();
    save();
    if (page) onPage(page);
  }

  async function flush() {
    if (sending) return;
    sending = true;
    while (waiting.length || wantsPage) {
      const isAnswered = await exchange().then(() => true, () => false);
      onTrouble(isAnswered ? failure : setup.offline);
      if (!isAnswered) await new Promise((done) => setTimeout(done, RETRY));
    }
    sending = false;
  }

  flush();
  return {
    send(move, { place, number }) {
      const text = JSON.stringify([move, place, number]);
      if (text.length > LARGEST - 100) return onTrouble(setup.large);
      const alike = (it) => JSON.stringify([it.move, it.place, it.number]) === text;
      if ((move.choose === "change" ? waiting.slice(-1) : waiting).some(alike)) return;
      failure = "";
      waiting.push({ move, place, number, id: crypto.getRandomValues(new Uint32Array(2)).join("-") });
      save();
      flush();
    },
    refresh() {
      wantsPage = true;
      flush();
    },
  };
}
