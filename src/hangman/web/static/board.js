// Draws what the server says. No rule is decided here.

export const byId = (id) => document.getElementById(id);
const MOST_HEARTS = 8;
const VERDICTS = { hit: ", right", miss: ", wrong" };

function make(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function draw(state, before) {
  byId("round").hidden = byId("lives").hidden = Boolean(state.results);
  byId("results").hidden = !state.results;
  for (const [element, name] of [["source", "srcset"], ["img", "src"]]) {
    const image = document.querySelector(`.scene ${element}`);
    image[name] = image[name].replace(/\w+\/\d+$/, (state.results ?? state).scene);
  }
  if (state.results) drawResults(state.results, before);
  else drawRound(state, before?.number === state.number ? before : null);
}

function drawRound(state, before) {
  for (const id of ["heading", "spoken", "next", "tries"]) byId(id).textContent = state[id] || "";
  byId("clue-text").textContent = state.clue ?? "";
  byId("picture").textContent = state.picture && canDraw(state.picture) ? state.picture : "";
  Object.assign(byId("news"), { textContent: state.news, className: state.tone });
  Object.assign(byId("help"), { textContent: state.help, hidden: !state.help });
  byId("whole").hidden = byId("tries").hidden = Boolean(state.outcome);
  byId("after").hidden = !state.outcome;
  byId("tiles").dir = byId("keys").dir = state.rightToLeft ? "rtl" : "ltr";
  drawLives(...state.lives);
  drawTiles(state, before);
  drawKeys(state.keys);
  if (state.outcome && !before?.outcome) byId("next").focus();
}

function drawLives(left, all, words) {
  const hearts = Array.from({ length: all > MOST_HEARTS ? 1 : all }, (_, life) => {
    const heart = byId("heart").content.firstChild.cloneNode(true);
    heart.classList.toggle("full", life < left);
    return heart;
  });
  byId("lives").replaceChildren(all > MOST_HEARTS ? `${left}\u00a0` : "", ...hearts);
  byId("lives").setAttribute("aria-label", words);
}

function drawTiles(state, before) {
  const words = [make("span", "word")];
  state.tiles.forEach(([text, kind], place) => {
    if (text === " ") return words.push(make("span", "word"));
    const isNew = before && (state.outcome === "won" || before.tiles[place][1] !== kind);
    const tile = words[words.length - 1].appendChild(make("span", `tile ${kind}${isNew ? " new" : ""}`, text));
    tile.style.setProperty("--place", place);
  });
  const tiles = byId("tiles");
  tiles.replaceChildren(...words);
  tiles.className = before ? state.tone : "";
  tiles.style.setProperty("--longest", Math.max(...words.map((word) => word.children.length)));
  tiles.style.setProperty("--largest", state.tiles.length > 16 ? "min(2.8rem, 7vw)" : words[1] ? "min(4.2rem, 10vw)" : "4.2rem");
  tiles.setAttribute("aria-label", state.board);
}

function drawKeys(keys) {
  const board = byId("keys");
  // The buttons are kept, so that the focus and a screen reader's place are too.
  if (board.children.length !== keys.length) {
    board.replaceChildren(...keys.map(() => make("button", "key")));
    board.style.setProperty("--columns", Math.ceil(keys.length / Math.ceil(keys.length / 16)));
  }
  keys.forEach(([letter, label, verdict], place) => {
    const key = Object.assign(board.children[place], { value: letter, textContent: label });
    key.setAttribute("aria-label", label + (VERDICTS[verdict] ?? ""));
    key.className = verdict ? `key tried ${verdict}` : "key";
  });
}

function drawResults({ summary, rows, again }, before) {
  byId("heading").textContent = "Your results";
  byId("summary").textContent = byId("spoken").textContent = summary;
  byId("again").hidden = !again;
  byId("rows").replaceChildren(...rows.map(([word, clue, result, misses, solved]) => {
    const row = make("tr", "");
    row.insertCell().append(make("bdi", "answer", word), make("bdi", "soft", clue));
    row.append(make("td", solved ? "solved" : "unsolved", result), make("td", "", misses));
    return row;
  }));
  if (!before?.results) byId(again ? "again" : "summary").focus();
}

// An emoji that the device lacks is an empty box, which takes the colour of the pen.
function canDraw(emoji) {
  const pen = make("canvas", "").getContext("2d");
  const drawn = (colour) => {
    pen.clearRect(0, 0, 40, 40);
    Object.assign(pen, { font: "24px sans-serif", fillStyle: colour }).fillText(emoji, 0, 28);
    return pen.getImageData(0, 0, 40, 40).data.join();
  };
  return drawn("red") === drawn("blue");
}
