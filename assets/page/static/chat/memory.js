// What the browser keeps. A private window or another site's frame may allow nothing: the page works on.

const FORMAT = 1;

export class Memory {
  /** `area` is "sessionStorage" for this tab alone, or "localStorage" to outlast it. */
  constructor(area, name, initial) {
    this.area = area;
    this.key = `maepsi/${FORMAT}/${name}@${new URL(".", document.baseURI).pathname}`;
    this.value = initial;
    this.read();
  }

  /** The value, as any other tab has left it. */
  read() {
    try {
      this.value = JSON.parse(window[this.area].getItem(this.key)) ?? this.value;
    } catch {}
    return this.value;
  }

  /** Returns whether the browser kept it. */
  write(value) {
    this.value = value;
    try {
      window[this.area].setItem(this.key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}
