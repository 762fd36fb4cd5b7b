// <point-map data-chart="..."> is a 2D or 3D map to move, zoom and point at. `_map` in views.py makes the chart.
// It draws in a shadow root, which Gradio leaves alone when it updates the markup around it.

import { h } from "../dom.js";
import { Camera } from "./camera.js";
import { Painter, colourOf } from "./painter.js";

const REACH = 26; // pixels within which a point is pointed at
const STEP = 40;
const ZOOM = 1.4;

class PointMap extends HTMLElement {
  static observedAttributes = ["data-chart"];

  connectedCallback() {
    this.build();
  }

  disconnectedCallback() {
    this.resizes?.disconnect();
  }

  attributeChangedCallback() {
    if (this.shadowRoot && this.dataset.chart) this.build();
  }

  build() {
    const { points, groups, axes, words } = JSON.parse(this.dataset.chart);
    Object.assign(this, { points, axes, chosen: null, muted: new Set(), pointers: new Map() });
    this.camera = new Camera(points.map((point) => point.at), axes.length > 0);
    this.canvas = h("canvas", { tabindex: "0", role: "application", "aria-label": words.help });
    this.painter = new Painter(this.canvas, () => this.redraw());
    this.detail = h("aside", { role: "status" });
    const button = (name, sign, move) =>
      h("button", { "aria-label": words[name], title: words[name], click: () => this.redraw(move()) }, sign);
    const zoom = [
      button("closer", "+", () => this.camera.magnify(ZOOM)),
      button("further", "−", () => this.camera.magnify(1 / ZOOM)),
      button("reset", "↺", () => this.camera.reset()),
    ];
    const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    root.querySelector("figure")?.remove();
    if (!root.firstChild) root.append(h("link", { rel: "stylesheet", href: new URL("point-map.css", import.meta.url) }));
    const legend = h("div.legend", {}, groups.map((name, group) => this.key(name, group)));
    const stage = h("div.stage", {}, this.canvas, h("div.zoom", {}, zoom), this.detail);
    root.append(h("figure", {}, legend, stage, h("figcaption", {}, words.help)));
    this.listen();
  }

  /** A button of the legend, which hides or shows its group. */
  key(name, group) {
    const click = ({ currentTarget }) => {
      if (!this.muted.delete(group)) this.muted.add(group);
      currentTarget.ariaPressed = !this.muted.has(group);
      this.choose(null);
    };
    return h("button", { "aria-pressed": "true", style: `--colour: ${colourOf(group)}`, click }, name);
  }

  listen() {
    const on = (name, handle) => this.canvas.addEventListener(name, handle, { passive: false });
    on("pointerdown", (event) => {
      this.canvas.setPointerCapture(event.pointerId);
      this.pointers.set(event.pointerId, event);
      this.pointAt(event);
    });
    on("pointermove", (event) => (this.pointers.has(event.pointerId) ? this.drag(event) : this.pointAt(event)));
    for (const name of ["pointerup", "pointercancel"]) on(name, (event) => this.pointers.delete(event.pointerId));
    on("wheel", (event) => {
      event.preventDefault();
      const [x, y] = [event.offsetX - this.canvas.clientWidth / 2, event.offsetY - this.canvas.clientHeight / 2];
      this.redraw(this.camera.magnify(Math.exp(-event.deltaY / 400), x, y));
    });
    on("keydown", (event) => this.press(event));
    this.resizes?.disconnect();
    this.resizes = new ResizeObserver(() => this.draw());
    this.resizes.observe(this.canvas);
  }

  /** One finger drags, and two pinch. */
  drag(event) {
    const last = this.pointers.get(event.pointerId);
    const other = [...this.pointers.values()].find((each) => each !== last);
    const apart = (one) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
    if (other) this.camera.magnify(apart(event) / apart(last));
    const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
    this.camera.drag(dx / this.pointers.size, dy / this.pointers.size, event.shiftKey || other);
    this.pointers.set(event.pointerId, event);
    this.redraw();
  }

  press(event) {
    const { camera } = this;
    const closer = () => camera.magnify(ZOOM);
    const arrow = (dx, dy) => () => camera.drag(dx * STEP, dy * STEP, event.shiftKey);
    const move =
      { "+": closer, "=": closer, "-": () => camera.magnify(1 / ZOOM), 0: () => camera.reset() }[event.key] ??
      {
        ArrowLeft: arrow(1, 0),
        ArrowRight: arrow(-1, 0),
        ArrowUp: arrow(0, 1),
        ArrowDown: arrow(0, -1),
        KeyN: () => this.step(1), // by the key's place, as a Korean or Japanese layout types no N
        KeyP: () => this.step(-1),
        Escape: () => this.choose(null),
      }[event.code];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.redraw(move());
  }

  step(by) {
    const shown = this.shown();
    const at = this.chosen ? shown.indexOf(this.chosen) + by : Math.min(by, 0);
    this.choose(shown.at(at % shown.length));
  }

  pointAt({ offsetX, offsetY }) {
    const away = ({ x, y }) => Math.hypot(x - offsetX, y - offsetY);
    const nearest = this.shown().filter((point) => away(point) < REACH).sort((a, b) => away(a) - away(b))[0];
    if (nearest !== this.chosen) this.choose(nearest);
  }

  choose(point) {
    this.chosen = point;
    const { picture, label, lines = [] } = point ?? {};
    const parts = [picture && h("img", { src: picture, alt: "" }), label && h("b", {}, label)];
    this.detail.replaceChildren(...parts.filter(Boolean), ...lines.map((line) => h("p", {}, line)));
    this.detail.classList.toggle("right", point?.x < this.canvas.clientWidth / 2);
    this.redraw();
  }

  shown() {
    return this.points.filter((point) => !this.muted.has(point.group));
  }

  redraw() {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = null;
      this.draw();
    });
  }

  draw() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!width) return; // its tab is closed
    const place = (at) => this.camera.project(at, width, height);
    this.points.forEach((point, row) => Object.assign(point, place(this.camera.places[row])));
    const axes = this.axes.map((ends, axis) =>
      ends.map((label, end) => ({ label, ...place([0, 0, 0].with(axis, end ? 1.08 : -1.08)) })),
    );
    this.painter.paint(this.shown(), axes, this.chosen);
    this.canvas.dataset.drawn = this.shown().length;
  }
}

customElements.define("point-map", PointMap);
