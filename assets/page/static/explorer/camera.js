// Where a map's points fall on the canvas.

const MARGIN = 48;
const EYE = 4; // distance in 3D, where the points fill a sphere of radius one

export class Camera {
  /** With `stretch`, each axis fills the view by itself: axes of word pairs share no scale. */
  constructor(places, stretch) {
    this.solid = places[0].length === 3;
    const ranges = places[0].map((_, axis) => {
      const values = places.map((place) => place[axis]);
      return [Math.min(...values), Math.max(...values)];
    });
    const halves = ranges.map(([low, high]) => (high - low) / 2 || 1);
    const half = (axis) => (stretch || !this.solid ? halves[axis] : Math.max(...halves));
    this.places = places.map((place) =>
      place.map((value, axis) => (value - (ranges[axis][0] + ranges[axis][1]) / 2) / half(axis)),
    );
    this.reset();
  }

  reset() {
    Object.assign(this, { zoom: 1, x: 0, y: 0, yaw: 0.5, pitch: 0.3 });
  }

  /** A drag turns a 3D map, unless `flat`, and moves a 2D one. */
  drag(dx, dy, flat) {
    if (this.solid && !flat) {
      this.yaw += dx / 150;
      this.pitch += dy / 150;
    } else {
      this.x += dx;
      this.y += dy;
    }
  }

  /** Zoom about a point, given from the canvas's centre. */
  magnify(factor, x = 0, y = 0) {
    const zoom = Math.min(60, Math.max(0.5, this.zoom * factor));
    this.x = x - ((x - this.x) * zoom) / this.zoom;
    this.y = y - ((y - this.y) * zoom) / this.zoom;
    this.zoom = zoom;
  }

  /** `near` is above one for what is closer than the centre. */
  project([x, y, z], width, height) {
    let [across, up, near] = [width / 2 - MARGIN, height / 2 - MARGIN, 1];
    if (this.solid) {
      [x, z] = turned(x, z, this.yaw);
      [y, z] = turned(y, z, -this.pitch);
      near = EYE / (EYE - z);
      across = up = Math.min(across, up);
    }
    const scale = near * this.zoom;
    return { x: width / 2 + this.x + x * across * scale, y: height / 2 + this.y - y * up * scale, near };
  }
}

const turned = (a, b, angle) => [a * Math.cos(angle) + b * Math.sin(angle), b * Math.cos(angle) - a * Math.sin(angle)];
