// Saved looks. They stay in this browser, and the server never hears of them.

import { h } from "../dom.js";
import { icon, look } from "./look.js";
import { Memory } from "./memory.js";

const keyOf = ({ outfit }) => JSON.stringify(outfit.map((piece) => piece.id));

export class Wardrobe {
  constructor(root, words, hint) {
    Object.assign(this, { root, words, hint });
    this.sheet = root.querySelector(".sheet.saved");
    this.memory = new Memory("localStorage", "looks", []);
  }

  /** A button that saves this reply's outfit, or takes it out again. */
  button({ outfit, total_text, language }, catalog) {
    const click = () => this.toggle({ outfit, total_text, language, catalog, date: Date.now() });
    return h("button.pill.save", { type: "button", "data-look": keyOf({ outfit }), click });
  }

  toggle(saved) {
    const looks = this.memory.read();
    const others = looks.filter((each) => keyOf(each) !== keyOf(saved));
    if (!this.memory.write(others.length < looks.length ? others : [saved, ...looks])) this.hint("storage");
    this.refresh();
  }

  refresh() {
    const keys = new Set(this.memory.value.map(keyOf));
    for (const button of this.root.querySelectorAll(".save")) {
      const saved = keys.has(button.dataset.look);
      if (button.ariaPressed === String(saved)) continue;
      button.ariaPressed = saved;
      button.replaceChildren(icon("wardrobe"), saved ? this.words.saved : this.words.save);
    }
    this.root.querySelector("[data-do=wardrobe]").classList.toggle("active", keys.size > 0);
  }

  open() {
    const looks = this.memory.read().map((saved) => this.shown(saved));
    const empty = h("p", {}, this.words.wardrobe_empty);
    this.sheet.querySelector(".looks").replaceChildren(...(looks.length ? looks : [empty]));
    this.sheet.showModal();
  }

  shown(saved) {
    const click = () => {
      this.toggle(saved);
      this.open();
      this.sheet.querySelector("button").focus();
    };
    const { words } = this;
    const button = h("button.pill", { type: "button", click }, icon("close"), words.remove);
    const title = new Date(saved.date).toLocaleDateString(document.documentElement.lang, { month: "short", day: "numeric" });
    return look(saved, { words, title, button, catalog: saved.catalog });
  }
}
