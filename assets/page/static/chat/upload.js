// The sheet in which a visitor tries a catalogue of their own.

import { fill, h } from "../dom.js";
import * as api from "./api.js";

export class UploadSheet {
  /** `use(catalog)` starts a conversation on an upload or, given null, on the shop's catalogue. */
  constructor(root, words, limit, use) {
    Object.assign(this, { words, limit, use });
    this.sheet = root.querySelector(".sheet.own");
    this.tool = root.querySelector("[data-do=upload]");
    this.input = this.sheet.querySelector("input");
    this.input.addEventListener("change", () => this.read(this.input.files[0]));
  }

  async read(file) {
    this.input.value = ""; // so that the same file can be chosen again once it is mended
    if (file.size > this.limit) return this.report(fill(this.words.upload.large, this.limit / 1e6));
    this.report(this.words.upload.reading);
    try {
      this.use({ ...(await api.addCatalog(file)), name: file.name });
    } catch (refusal) {
      if (refusal.status === 400) this.report(h("b", {}, this.words.upload.refused), refusal.message);
      else this.report(refusal.message || this.words.hints.offline);
    }
  }

  show(catalog) {
    this.tool.classList.toggle("active", Boolean(catalog));
    this.sheet.querySelector("[data-do=leave]").hidden = !catalog;
    if (!catalog) return this.report();
    this.report(
      h("b", {}, catalog.name),
      fill(this.words.upload.summary, catalog.items, catalog.left_out),
      Object.entries(catalog.slots).map(([slot, count]) => `${this.words[slot]} ${count}`).join(" · "),
      ...catalog.problems,
    );
  }

  report(...lines) {
    this.sheet.querySelector(".report").replaceChildren(...lines.map((line) => h("p", {}, line)));
  }
}
