// The small comforts of the first page and the teacher's pages.

const byId = (id) => document.getElementById(id);
const LIVE = 1000, TYPING_PAUSE = 250, LARGEST = 5 << 20;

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

// If the server refuses, or does not answer, this gives the trouble in place of a page.
async function ask(path, options) {
  const response = await fetch(path, options).catch(() => null);
  const html = await response?.text().catch(() => "");
  if (response?.ok) return { html, next: response.redirected && response.url, trouble: "" };
  const refusal = new DOMParser().parseFromString(html, "text/html").querySelector(".error");
  return { trouble: refusal?.textContent ?? document.body.dataset.silent };
}

// It is shown in the form that it is about.
function say(trouble, form) {
  const line = form?.querySelector(".error") ?? (form && trouble ? form.appendChild(Object.assign(document.createElement("p"), { className: "error", role: "alert" })) : byId("trouble"));
  if (line.textContent !== trouble) line.textContent = trouble;
}

for (const region of document.querySelectorAll("[data-live]")) {
  const shown = new WeakMap();
  setInterval(async () => {
    const { html, trouble } = await ask(region.dataset.live);
    say(trouble);
    if (trouble) return;
    // Only the parts that changed are replaced, so that pictures do not flicker.
    const parts = [...new DOMParser().parseFromString(html, "text/html").body.children];
    const name = (it) => it.href ?? it.value, focused = region.contains(document.activeElement) && name(document.activeElement);
    while (region.children.length > parts.length) region.lastElementChild.remove();
    parts.forEach((part, place) => {
      const old = region.children[place];
      if (old && shown.get(old) === part.outerHTML) return;
      shown.set(part, part.outerHTML);
      old ? old.replaceWith(part) : region.append(part);
    });
    if (focused) [...region.querySelectorAll("a, button")].find((it) => name(it) === focused)?.focus();
  }, LIVE);
}

// An upload is read first, since a browser gives no reason when it cannot send one.
async function post(form, path) {
  const body = new FormData(form), file = body.get("file");
  if (body.get("source") !== "file") body.delete("file");
  else if (file.size > LARGEST) return { trouble: form.dataset.large };
  else if (!(await file.arrayBuffer().catch(() => null))) {
    form.elements.file.value = "";
    return { trouble: form.dataset.changed };
  }
  return ask(path, { method: "POST", body });
}

// These forms are sent from here, so that a refusal loses nothing that was typed.
let isSending = false;  // Or a double click would start two games.
document.addEventListener("submit", async (event) => {
  const form = event.target, button = event.submitter;
  if (!form.matches("[data-sent]") || button?.formTarget) return;
  event.preventDefault();
  if (isSending) return;
  isSending = true;
  const { next, trouble } = await post(form, button?.getAttribute("formaction") ?? form.getAttribute("action"));
  isSending = Boolean(next);
  if (next) location.assign(next.replace(/\?at=(.*)/, "#$1"));
  else say(trouble, form);
});
addEventListener("pageshow", () => (isSending = false));

const lesson = byId("lesson");
if (lesson) {
  let timer, latest = 0;

  function update() {
    const source = lesson.elements.source.value, asked = ++latest;
    for (const part of lesson.querySelectorAll("[data-source]")) {
      part.hidden = !part.dataset.source.includes(source);
    }
    clearTimeout(timer);
    const isEmpty = source !== "pack" && !byId(source).value.trim();
    if (isEmpty || source !== byId("preview").dataset.of) byId("preview").replaceChildren();
    byId("preview").dataset.of = source;
    if (isEmpty) return say("", lesson);
    timer = setTimeout(async () => {
      const { html = "", trouble } = await post(lesson, "/teacher/preview");
      if (asked !== latest) return;
      byId("preview").innerHTML = html;
      say(trouble, lesson);
    }, TYPING_PAUSE);
  }

  lesson.addEventListener("input", update);
  addEventListener("pageshow", update);
  lesson.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input:not([type=file]), select")) event.preventDefault();
  });
}
