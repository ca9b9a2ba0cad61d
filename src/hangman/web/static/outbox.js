// Moves wait here until the server has answered, through reloads and dropped connections.
// Each has an id, so the server counts it once however often it is sent.

const here = location.pathname;
const PATIENCE = 8000, RETRY = 700;
const OFFLINE = "No connection. Your guesses are kept.";
const FAILED = "The server went wrong with a move. Try it again.";

export function openOutbox(onState, onTrouble) {
  const waiting = JSON.parse(sessionStorage.getItem(here) ?? "[]");
  let sending = false, wantsState = true, failure = "";

  const save = () => sessionStorage.setItem(here, JSON.stringify(waiting));

  async function exchange() {
    const move = waiting[0], signal = AbortSignal.timeout?.(PATIENCE);
    const response = await (move
      ? fetch(`${here}/move`, { method: "POST", body: JSON.stringify(move), signal })
      : fetch(`${here}/state`, { signal }));
    if (response.status === 403) {  // Removed, or the game was deleted. The page will say so.
      sessionStorage.removeItem(here);
      return new Promise(() => location.reload());
    }
    if (response.ok) onState(await response.json());
    else if (!move) throw new Error(response.statusText);
    // A failed move may be half made, so it is not sent again: the pupil sees how things stand.
    wantsState = !response.ok;
    if (!response.ok) failure = FAILED;
    if (move) waiting.shift();
    save();
  }

  async function flush() {
    if (sending) return;
    sending = true;
    while (waiting.length || wantsState) {
      const isAnswered = await exchange().then(() => true, () => false);
      onTrouble(isAnswered ? failure : OFFLINE);
      if (!isAnswered) await new Promise((done) => setTimeout(done, RETRY));
    }
    sending = false;
  }

  flush();
  return {
    send(move, number) {
      if (waiting.some((it) => it.move === move && it.number === number)) return;
      failure = "";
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
