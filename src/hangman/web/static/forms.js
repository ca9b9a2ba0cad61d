// The small comforts of the first page and the teacher's pages.

const byId = (id) => document.getElementById(id);
const LIVE = 1000, TYPING_PAUSE = 250;

byId("print")?.addEventListener("click", () => print());

document.addEventListener("click", (event) => {
  const question = event.target.closest("[data-confirm]")?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

byId("language")?.addEventListener("change", async (event) => {
  const topics = await (await fetch(`/topics/${event.target.value}`)).json();
  byId("pack").replaceChildren(...topics.map(([pack, name]) => new Option(name, pack)));
  byId("pack").dispatchEvent(new Event("input", { bubbles: true }));
});

for (const region of document.querySelectorAll("[data-live]")) {
  let shown = "";
  setInterval(async () => {
    const html = await fetch(region.dataset.live).then((it) => it.ok && it.text()).catch(() => "");
    if (!html || html === shown) return;
    const focused = region.contains(document.activeElement) && document.activeElement.value;
    region.innerHTML = shown = html;
    [...region.querySelectorAll("button")].find((it) => it.value === focused)?.focus();
  }, LIVE);
}

const lesson = byId("lesson");
if (lesson) {
  let timer, latest;

  // A refusal is shown beside the form, so that nothing typed is lost.
  async function post(path) {
    const request = (latest = fetch(path, { method: "POST", body: new FormData(lesson) }));
    const response = await request.catch(() => null);
    const html = (await response?.text()) ?? "";
    if (request !== latest) return;
    const refusal = new DOMParser().parseFromString(html, "text/html").querySelector(".error");
    const fallback = "No answer came. Is the server running, and the file under 5 MB?";
    byId("trouble").textContent = response?.ok ? "" : refusal?.textContent ?? fallback;
    if (response?.redirected) location.assign(response.url);
    else byId("preview").innerHTML = response?.ok ? html : "";
  }

  function update() {
    const source = lesson.elements.source.value;
    for (const part of lesson.querySelectorAll("[data-source]")) {
      part.hidden = !part.dataset.source.includes(source);
    }
    clearTimeout(timer);
    if (source === "pack" || byId(source).value) {
      timer = setTimeout(post, TYPING_PAUSE, "/teacher/preview");
    }
  }

  lesson.addEventListener("input", update);
  addEventListener("pageshow", update);
  lesson.addEventListener("submit", (event) => {
    if (event.submitter?.formTarget) return;
    event.preventDefault();
    clearTimeout(timer);
    post(lesson.action);
  });
}
