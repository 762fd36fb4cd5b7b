// The panel that shows how a reply was made. It is built when it is first opened.

import { fill, h } from "../dom.js";

const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** `nameOf(id)` is the name of an item that the conversation has shown. */
export function tracePanel(reply, words, nameOf) {
  const panel = h("details.trace", {}, h("summary", {}, words.title));
  panel.addEventListener("toggle", () => panel.append(h("div", {}, parts(reply, words, nameOf))), { once: true });
  return panel;
}

function parts({ trace, wishes }, words, nameOf) {
  const { morphemes = [], dialog, small_talk: talk, scores = {} } = trace;
  const part = (name, list, ...notes) =>
    (list.children.length > 0 || notes.some(Boolean)) &&
    h(`section.${name}`, {}, h("h4", {}, words[name]), list, notes.filter(Boolean).map((note) => h("p", {}, note)));
  return [
    part("morphemes", tokens(morphemes)),
    part("conditions", tokens(wishes.map((wish) => [wish.label, wish.key]))),
    dialog &&
      part(
        "classes",
        bars(dialog.top.map((each) => [describe(each), each.sentence, each.probability]), percent),
        fill(words.chosen, describe(dialog), percent(dialog.probability)),
        dialog.masked && fill(words.masked, dialog.masked),
      ),
    dialog && part("attended", bars(dialog.attended.map(({ id, weight }) => [nameOf(id), id, weight]), percent)),
    talk && part("candidates", bars(talk.candidates.map(([text, score]) => [text, "", score])), words.sources[talk.source]),
    part("scores", bars(Object.entries(scores).map(([name, score]) => [name, "", score]))),
  ];
}

const describe = (chosen) => [`#${chosen.class ?? "–"}`, chosen.act, chosen.tag].filter(Boolean).join(" ");

const named = (name, detail) => [name, " ", h("small", {}, detail)];

const tokens = (pairs) => h("ul.tokens", {}, pairs.map((pair) => h("li", {}, named(...pair))));

function bars(rows, written = (value) => value.toFixed(2)) {
  const longest = Math.max(1, ...rows.map(([, , value]) => Math.abs(value)));
  const row = ([name, detail, value]) =>
    h(
      "li",
      {},
      h("span", {}, named(name, detail)),
      h("span.bar", { style: `--share: ${Math.abs(value) / longest}`, class: value < 0 && "negative" }),
      h("span.figure", {}, written(value)),
    );
  return h("ol.bars", {}, rows.map(row));
}
