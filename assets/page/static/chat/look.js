// An outfit as lookbook cards.

import { fill, h } from "../dom.js";
import * as api from "./api.js";

const ACTIONS = ["swap", "keep", "similar"];

export const icon = (name) => h(`i.icon.${name}`);

/** `button` goes in the header. `isFresh(piece)` says which pieces to mark as new. */
export function look({ outfit, total_text, language }, { words, title, button, catalog, isFresh = () => false }) {
  const total = total_text && h("p.total", {}, `${words.total} `, h("b", {}, total_text));
  const cards = outfit.map((piece) => card(piece, words, language, catalog, isFresh(piece)));
  return h(
    "section.look",
    {},
    h("header", {}, h("h3", {}, title), total, button),
    h("div.glance", { "aria-hidden": "true" }, outfit.map((piece) => thumbnail(piece, catalog))),
    h("div.cards", {}, cards),
  );
}

/** A piece's picture as decoration. */
export function thumbnail(piece, catalog) {
  const element = h("span.thumbnail", { class: !piece.drawn && "photo" });
  element.style.backgroundImage = `url("${CSS.escape(piece.picture ?? api.picture(piece.id, catalog))}")`;
  return element;
}

function card(piece, words, lang, catalog, fresh) {
  const link = piece.link && h("a", { href: piece.link, target: "_blank", rel: "noopener" }, words.link);
  return h(
    "article.card",
    { class: fresh && "fresh", "data-id": piece.id, "data-slot": piece.slot },
    picture(piece, catalog),
    fresh && h("span.badge", {}, words.fresh),
    h(
      "div",
      {},
      h("p.slot", {}, words[piece.type] ?? words[piece.slot]),
      h("h4", { lang }, piece.name),
      h("p.price", {}, piece.price_text, link),
      h("p.reason", { lang }, piece.reason),
    ),
    h("div.actions", {}, ACTIONS.map((kind) => action(kind, piece, words))),
  );
}

function picture(piece, catalog) {
  const own = api.picture(piece.id, catalog);
  const image = h("img", { src: piece.picture ?? own, alt: piece.name, class: !piece.drawn && "photo" });
  const drawInstead = () => Object.assign(image, { src: own, className: "" });
  if (piece.picture) image.addEventListener("error", drawInstead, { once: true });
  return image;
}

function action(kind, piece, words) {
  const text = fill(words.clicks[kind], piece.name);
  const attributes = { type: "button", title: text, "data-say": text, "data-kind": kind, "data-target": piece.id };
  return h("button", attributes, icon(kind), words.actions[kind]);
}

/** Mark the cards of `element` whose ids are in `kept`, and only those. */
export function markKept(element, kept, words) {
  element.querySelectorAll(".badge.kept").forEach((badge) => badge.remove());
  for (const each of element.querySelectorAll(".card")) {
    if (!kept.has(each.dataset.id)) continue;
    each.querySelector(".badge")?.remove();
    each.append(h("span.badge.kept", {}, words.kept));
  }
}
