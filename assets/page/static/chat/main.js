// The chat. The conversation lives in this tab, and each turn sends the whole of it to `/api/reply`.

import { fill } from "../dom.js";
import * as api from "./api.js";
import { Log } from "./log.js";
import { thumbnail } from "./look.js";
import { Memory } from "./memory.js";
import { UploadSheet } from "./upload.js";
import { Wardrobe } from "./wardrobe.js";

export function start(element) {
  new Chat(element.querySelector(".chat"));
}

class Chat {
  constructor(root) {
    Object.assign(this, { root }, JSON.parse(root.dataset.setup)); // words, pageLanguage, language, limits
    document.documentElement.lang = this.pageLanguage;
    this.box = root.querySelector("textarea");
    // `before` is the conversation that "start over" cleared, which "undo" brings back.
    this.memory = new Memory("sessionStorage", "chat", { exchanges: [], before: [], catalog: null });
    this.wardrobe = new Wardrobe(root, this.words, (name) => this.hint(name));
    this.log = new Log(root, this.words, this.wardrobe);
    if (root.querySelector(".sheet.own")) {
      this.upload = new UploadSheet(root, this.words, this.limits.file, (own) => this.inTurn(() => this.use(own)));
    }
    this.queue = Promise.resolve();
    this.listen();
    this.change({});
    this.open();
    root.dataset.ready = "";
    if (matchMedia("(pointer: fine)").matches && window === window.top) this.box.focus();
  }

  get state() {
    return this.memory.value;
  }

  listen() {
    const form = this.box.form;
    const commands = {
      undo: () => this.inTurn(() => this.undo()),
      restart: () => this.inTurn(() => this.change({ exchanges: [], before: this.state.exchanges })),
      wardrobe: () => this.wardrobe.open(),
      upload: () => this.upload.sheet.showModal(),
      choose: () => this.upload.input.click(),
      leave: () => this.inTurn(() => this.use(null)),
    };
    this.root.addEventListener("click", (event) => {
      const button = event.target.closest("button");
      commands[button?.dataset.do]?.();
      // A double click would land its second half on the outfit that the first half brought.
      if (button?.dataset.say && event.detail < 2) this.inTurn(() => this.press(button));
    });
    this.box.addEventListener("input", () => this.hint());
    this.box.addEventListener("keydown", (event) => {
      // Safari ends a composition before this event, and tells only by the key code.
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
      event.preventDefault();
      form.requestSubmit();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
  }

  /** Whatever changes the conversation waits for the reply that is on its way. */
  inTurn(work) {
    this.queue = this.queue.then(work).catch(reportError);
  }

  submit() {
    const text = this.box.value.trim().toWellFormed();
    if (!text) return this.hint("empty");
    if ([...text].length > this.limits.characters) return this.hint("long", this.limits.characters.toLocaleString());
    this.box.value = "";
    this.inTurn(async () => {
      if (!(await this.say({ speaker: "user", text }))) this.box.value = `${text}\n${this.box.value}`.trim();
    });
  }

  /** An opener, a quick reply, a chip or a card's button. The keyboard's focus moves on to what it brings. */
  async press(button) {
    const { say, kind, target } = button.dataset;
    const slot = button.closest(".card")?.dataset.slot;
    const text = [...say].slice(0, this.limits.characters).join("");
    if (!(await this.say({ speaker: "user", text, action: kind && { kind, target } }))) return;
    const same = this.root.querySelector(`.on-show [data-slot="${slot}"] [data-kind="${kind}"]`);
    if (document.activeElement !== this.box) (same ?? this.log.element.lastChild).focus({ preventScroll: true });
  }

  /** Returns whether the turn was answered. */
  async say(turn) {
    const { exchanges, catalog } = this.state;
    const turns = [...exchanges.flatMap((each) => [each.turn, this.asTurn(each.reply)]), turn];
    if (turns.length > this.limits.turns) return this.hint("turns");
    this.hint();
    this.log.show([...exchanges, { turn }], catalog?.id);
    try {
      const reply = await api.reply({ turns, language: this.language }, catalog?.id);
      this.change({ exchanges: [...exchanges, { turn, reply }], before: [] });
      return true;
    } catch (refusal) {
      this.change({});
      this.explain(refusal);
    }
  }

  asTurn({ text, outfit }) {
    const said = [...text].slice(0, this.limits.characters).join("");
    return { speaker: "bot", text: said, outfit: outfit?.map((piece) => piece.id) };
  }

  undo() {
    const { exchanges, before } = this.state;
    const last = exchanges.at(-1)?.turn;
    if (last && !last.action) this.box.value ||= last.text;
    this.change({ exchanges: last ? exchanges.slice(0, -1) : before, before: [] });
  }

  use(catalog) {
    if (this.state.catalog) api.removeCatalog(this.state.catalog.id).catch(() => {}); // it expires anyway
    this.change({ exchanges: [], before: [], catalog });
    this.open();
  }

  change(changes) {
    this.memory.write({ ...this.state, ...changes });
    const { exchanges, before, catalog } = this.state;
    const focused = document.activeElement;
    this.hint();
    this.log.show(exchanges, catalog?.id);
    this.root.querySelector("[data-do=undo]").disabled = !exchanges.length && !before.length;
    this.root.querySelector("[data-do=restart]").disabled = !exchanges.length;
    if (focused?.disabled) this.root.querySelector(".scroll").focus();
  }

  /** The greeting, and an outfit in the shop window. */
  async open() {
    const { catalog } = this.state;
    const request = { turns: [], language: this.language };
    this.upload?.show(catalog);
    try {
      const { text, language } = await api.reply(request, catalog?.id);
      Object.assign(this.root.querySelector(".greeting"), { textContent: text, lang: language });
      const { outfit } = await api.recommend({ ...request, limit: 0 }, catalog?.id);
      this.root.querySelector(".window").replaceChildren(...outfit.map((piece) => thumbnail(piece, catalog?.id)));
    } catch (refusal) {
      this.explain(refusal);
    }
  }

  explain(refusal) {
    if (!(refusal instanceof api.Refusal)) throw refusal;
    if (refusal.status === 410) this.use(null);
    const name = { 0: "offline", 410: "expired", 413: "turns" }[refusal.status];
    if (name) this.hint(name);
    else this.root.querySelector(".hint").textContent = refusal.message;
  }

  /** Show one of the labels' hints above the box; with no name, clear it. */
  hint(name, ...values) {
    this.root.querySelector(".hint").textContent = name ? fill(this.words.hints[name], ...values) : "";
  }
}
