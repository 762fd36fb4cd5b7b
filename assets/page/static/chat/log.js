// The conversation as it is shown. An exchange is the shopper's turn and, once it has come, the reply.

import { fill, h } from "../dom.js";
import { icon, look, markKept } from "./look.js";
import { tracePanel } from "./trace.js";

export class Log {
  constructor(root, words, wardrobe) {
    Object.assign(this, { root, words, wardrobe });
    this.element = root.querySelector(".log");
    this.nodes = new WeakMap();
  }

  /** Exchanges that are already on the page stay as they are, so a screen reader hears only what is new. */
  show(exchanges, catalog) {
    const nodes = exchanges.map((_, at) => this.node(exchanges, at, catalog));
    [...this.element.children].filter((node) => !nodes.includes(node)).forEach((node) => node.remove());
    this.element.append(...nodes.filter((node) => !node.isConnected));
    this.root.querySelector(".welcome").hidden = exchanges.length > 0;
    const looks = [...this.element.querySelectorAll(".look")];
    looks.forEach((each) => each.classList.toggle("on-show", each === looks.at(-1)));
    if (looks.length) markKept(looks.at(-1), keptIn(exchanges), this.words);
    this.showWishes(exchanges.findLast((each) => each.reply)?.reply);
    this.wardrobe.refresh();
    this.scroll();
  }

  /** To the end or, if the last exchange is taller than the window, to its start. */
  scroll() {
    this.root.querySelector(".scroll").scrollTop = this.element.lastChild?.offsetTop ?? 0;
  }

  node(exchanges, at, catalog) {
    const exchange = exchanges[at];
    if (!this.nodes.has(exchange)) {
      const { turn, reply } = exchange;
      const asked = h("p.asked", { class: turn.action && "click" }, turn.text);
      const answer = reply && this.answer(reply, exchanges.slice(0, at), catalog);
      this.nodes.set(exchange, h("div.exchange", { tabindex: "-1" }, asked, answer));
    }
    return this.nodes.get(exchange);
  }

  answer(reply, earlier, catalog) {
    const { words } = this;
    const outfits = earlier.map((each) => each.reply.outfit).filter(Boolean);
    const wasShown = (piece) => outfits.at(-1)?.some(({ id }) => id === piece.id);
    const nameOf = (id) => [reply.outfit ?? [], ...outfits].flat().find((piece) => piece.id === id)?.name;
    const quick = reply.quick_replies.map((text) => h("button.pill", { type: "button", "data-say": text }, text));
    return [
      h("p.said", { lang: reply.language }, reply.text),
      reply.outfit &&
        look(reply, {
          words,
          catalog,
          title: fill(words.look, outfits.length + 1),
          button: this.wardrobe.button(reply, catalog),
          isFresh: (piece) => !wasShown(piece) && reply.outfit.some(wasShown),
        }),
      quick.length > 0 && h("div.quick", { lang: reply.language }, quick),
      tracePanel(reply, words.trace, nameOf),
    ];
  }

  showWishes(reply) {
    const unmet = new Set(reply?.unmet.map((wish) => wish.key));
    const chip = ({ key, label, hard }) => {
      const text = fill(this.words.forget, label);
      const kind = unmet.has(key) ? "unmet" : !hard && "implied";
      const action = { "data-say": text, "data-kind": "forget", "data-target": key };
      const attributes = { type: "button", class: kind, title: this.words[kind], "aria-label": text, ...action };
      return h("button", attributes, label, icon("close"));
    };
    this.root.querySelector(".wishes").replaceChildren(...(reply?.wishes ?? []).map(chip));
  }
}

/** The ids that the shopper has pressed "keep" on, and that have been on show ever since. */
function keptIn(exchanges) {
  let kept = [];
  for (const { turn, reply } of exchanges) {
    if (turn.action?.kind === "keep") kept.push(turn.action.target);
    if (reply?.outfit) kept = kept.filter((id) => reply.outfit.some((piece) => piece.id === id));
  }
  return new Set(kept);
}
