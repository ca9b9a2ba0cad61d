// Moves wait here until the server has answered, through reloads and dropped connections.
// Each has an id, so the server counts it once however often it is sent.

const here = location.pathname;
const PATIENCE = 8000;
const RETRY = 700;

export function openOutbox(onState, onTrouble) {
  const waiting = JSON.parse(sessionStorage.getItem(here) ?? "[]");
  let sending = false;
  let wantsState = true;

  const save = () => sessionStorage.setItem(here, JSON.stringify(waiting));

  async function exchange() {
    const move = waiting[0];
    const signal = AbortSignal.timeout?.(PATIENCE);
    const response = await (move
      ? fetch(`${here}/move`, { method: "POST", body: JSON.stringify(move), signal })
      : fetch(`${here}/state`, { signal }));
    if (response.status === 403) {  // Removed, or the game was deleted.
      sessionStorage.removeItem(here);
      location.replace("/");
      return new Promise(() => {});
    }
    const state = response.ok ? await response.json() : null;
    if (move) waiting.shift();
    save();
    wantsState = false;
    return state;
  }

  async function flush() {
    if (sending) return;
    sending = true;
    while (waiting.length || wantsState) {
      const state = await exchange().catch(() => undefined);
      onTrouble(state === undefined);
      if (state) onState(state);
      if (state === undefined) await new Promise((done) => setTimeout(done, RETRY));
    }
    sending = false;
  }

  flush();
  return {
    send(move, number) {
      if (waiting.some((it) => it.move === move && it.number === number)) return;
      waiting.push({ move, number, id: crypto.getRandomValues(new Uint32Array(2)).join("-") });
      save();
      flush();
    },
    refresh() {
      wantsState = true;
      flush();
    },
  };
}
