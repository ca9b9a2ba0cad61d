// The small comforts of the first page and the teacher's pages.

const byId = (id) => document.getElementById(id);
const LIVE = 1000, TYPING_PAUSE = 250;

byId("print")?.addEventListener("click", () => print());

document.addEventListener("click", (event) => {
  const question = event.target.closest("[data-confirm]")?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

async function listTopics() {
  const language = byId("language")?.value;
  if (!language || byId("pack").lastElementChild.value.startsWith(`${language}/`)) return;
  const topics = await (await fetch(`/topics/${language}`)).json();
  byId("pack").replaceChildren(...topics.map(([pack, name]) => new Option(name, pack)));
  byId("pack").dispatchEvent(new Event("input", { bubbles: true }));
}
byId("language")?.addEventListener("change", listTopics);
addEventListener("pageshow", () => setTimeout(listTopics));  // Back restores the language alone.

// If the server refuses, or does not answer, the page says so.
async function ask(path, options, isWanted = () => true) {
  const response = await fetch(path, options).catch(() => null);
  const html = await response?.text().catch(() => "");
  if (!isWanted()) return null;
  const refusal = () => new DOMParser().parseFromString(html, "text/html").querySelector(".error");
  const fallback = document.body.dataset[options ? "unsent" : "silent"];
  const trouble = response?.ok ? "" : refusal()?.textContent ?? fallback;
  if (byId("trouble").textContent !== trouble) byId("trouble").textContent = trouble;
  return { html: trouble ? "" : html, next: response?.redirected && response.url };
}

for (const region of document.querySelectorAll("[data-live]")) {
  let shown = "";
  setInterval(async () => {
    const { html } = await ask(region.dataset.live);
    if (!html || html === shown) return;
    const focused = region.contains(document.activeElement) && document.activeElement.value;
    region.innerHTML = shown = html;
    [...region.querySelectorAll("button")].find((it) => it.value === focused)?.focus();
  }, LIVE);
}

const lesson = byId("lesson");
if (lesson) {
  let timer, latest;

  // The form is sent from here, so that a refusal loses nothing that was typed.
  async function post(path) {
    const body = (latest = new FormData(lesson));
    const answer = await ask(path, { method: "POST", body }, () => body === latest);
    if (answer?.next) return location.assign(answer.next);
    if (answer) byId("preview").innerHTML = answer.html;
    byId("start").disabled = false;
  }

  function update() {
    const source = lesson.elements.source.value;
    for (const part of lesson.querySelectorAll("[data-source]")) {
      part.hidden = !part.dataset.source.includes(source);
    }
    clearTimeout(timer);
    if (source === "pack" || byId(source).value) timer = setTimeout(post, TYPING_PAUSE, "/teacher/preview");
  }

  lesson.addEventListener("input", update);
  addEventListener("pageshow", update);
  byId("start").addEventListener("click", (event) => {
    event.preventDefault();
    event.target.disabled = true;  // Or a double click would start two games.
    clearTimeout(timer);
    post(lesson.action);
  });
}
