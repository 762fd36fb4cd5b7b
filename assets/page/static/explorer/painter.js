// Drawing a map: a dot for every point, and a label or a picture wherever there is room.

const HUES = [14, 205, 145, 275, 42, 330, 180, 85];
const THUMBNAIL = 48;
const BESIDE = [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, -1], [1, -1], [-1, 1]];
const LONGEST = 16; // characters of a label

const shortened = (text) => ([...text].length > LONGEST ? `${[...text].slice(0, LONGEST - 1).join("")}…` : text);

export const colourOf = (group = 0) => `hsl(${HUES[group % HUES.length] + 17 * Math.floor(group / HUES.length)} 52% 50%)`;

export class Painter {
  /** `redraw` is called when a picture has arrived. */
  constructor(canvas, redraw) {
    Object.assign(this, { canvas, redraw, pen: canvas.getContext("2d"), thumbnails: new Map() });
  }

  /** `marks` are points with their x, y and near, the most important first; `axes` are pairs of such. */
  paint(marks, axes, chosen) {
    const { canvas, pen } = this;
    const style = getComputedStyle(canvas);
    this.colour = (name) => style.getPropertyValue(`--${name}`);
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    this.taken = [];
    marks.forEach((mark) => this.dot(mark, (mark.picture ? 2 : 3.2) * mark.near ** 2));
    pen.font = `700 14px ${style.fontFamily}`;
    axes.forEach((ends) => this.axis(ends));
    const inView = marks.filter(({ x, y }) => x > 0 && y > 0 && x < canvas.clientWidth && y < canvas.clientHeight);
    for (const mark of inView) {
      pen.font = `${mark.strong ? "700 16px" : "12.5px"} ${style.fontFamily}`;
      if (mark.picture) this.picture(mark);
      else [-13, 14].some((offset) => this.label(shortened(mark.caption ?? mark.label), mark.x, mark.y + offset, mark.strong));
    }
    if (chosen) this.ring(chosen);
  }

  dot({ x, y, group, strong }, radius) {
    const { pen } = this;
    Object.assign(pen, { fillStyle: colourOf(group), globalAlpha: 0.8 });
    pen.beginPath();
    pen.arc(x, y, strong ? 2 * radius : radius, 0, 2 * Math.PI);
    pen.fill();
    pen.globalAlpha = 1;
  }

  ring({ x, y, picture }) {
    const { pen } = this;
    Object.assign(pen, { strokeStyle: this.colour("accent"), lineWidth: 2 });
    pen.beginPath();
    pen.arc(x, y, picture ? THUMBNAIL / 1.7 : 8, 0, 2 * Math.PI);
    pen.stroke();
  }

  axis([start, end]) {
    const { pen } = this;
    Object.assign(pen, { strokeStyle: this.colour("line"), lineWidth: 1.5 });
    pen.beginPath();
    pen.moveTo(start.x, start.y);
    pen.lineTo(end.x, end.y);
    pen.stroke();
    for (const { label, x, y } of [start, end]) this.label(label, x, y, true, "accent");
  }

  /** Returns whether there was room. */
  label(text, x, y, always, colour = "ink") {
    const { pen } = this;
    const width = pen.measureText(text).width + 8;
    x = Math.min(Math.max(x, width / 2), this.canvas.clientWidth - width / 2);
    if (!this.claim(x, y, width, 19) && !always) return false;
    Object.assign(pen, { strokeStyle: this.colour("card"), fillStyle: this.colour(colour), lineWidth: 3 });
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
    return true;
  }

  /** On its point or else beside it, where the mark then moves so that it is pointed at where it shows. */
  picture(mark) {
    const size = THUMBNAIL * mark.near;
    const [width, height] = [0.7 * size, 0.85 * size];
    const places = BESIDE.map(([across, down]) => ({ x: mark.x + across * width, y: mark.y + down * height }));
    const fits = ({ x, y }) => Math.min(x, y, this.canvas.clientWidth - x, this.canvas.clientHeight - y) > size / 2;
    const place = places.find((each) => fits(each) && this.claim(each.x, each.y, width, height));
    if (!place) return;
    const { picture, x, y } = Object.assign(mark, place);
    if (!this.thumbnails.has(picture)) this.fetch(picture);
    const thumbnail = this.thumbnails.get(picture);
    if (thumbnail) this.pen.drawImage(thumbnail, x - size / 2, y - size / 2, size, size);
  }

  /** Each picture is scaled once: an SVG would be drawn afresh for every frame. */
  fetch(src) {
    this.thumbnails.set(src, null);
    const image = Object.assign(new Image(), { src });
    image.onload = () => {
      const side = 2 * THUMBNAIL;
      const thumbnail = Object.assign(document.createElement("canvas"), { width: side, height: side });
      const scale = side / Math.max(image.width, image.height);
      const [width, height] = [image.width * scale, image.height * scale];
      thumbnail.getContext("2d").drawImage(image, (side - width) / 2, (side - height) / 2, width, height);
      this.thumbnails.set(src, thumbnail);
      this.redraw();
    };
  }

  /** Take a box around this centre, if it is free. */
  claim(x, y, width, height) {
    const overlaps = (box) => Math.abs(box.x - x) < (box.width + width) / 2 && Math.abs(box.y - y) < (box.height + height) / 2;
    return !this.taken.some(overlaps) && this.taken.push({ x, y, width, height }) > 0;
  }
}
