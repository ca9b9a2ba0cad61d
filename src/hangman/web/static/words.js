// Puts the page's fixed words, and its direction, into the language of the menus.

import { byId, setup } from "./dom.js";
import { wordsIn } from "./transport.js";

const root = document.documentElement;
const SLOTS = { text: "textContent", label: "ariaLabel", hint: "placeholder" };

function fillIn() {
  for (const [slot, property] of Object.entries(SLOTS)) {
    for (const it of document.querySelectorAll(`[data-${slot}]`)) {
      it[property] = setup[it.dataset[slot]].replace("{code}", it.dataset.code);
    }
  }
  document.title = setup.title;
  if (byId("globe")) byId("globe").value = root.lang;
}
fillIn();

export async function followLanguage({ language, is_mirrored }) {
  if (language === root.lang) return;
  Object.assign(setup, await wordsIn(language));
  Object.assign(root, { lang: language, dir: is_mirrored ? "rtl" : "ltr" });
  fillIn();
}
