/** An element. Children that are strings become text, never markup; empty children and attributes are left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value) element.setAttribute(name, value);
  }
  element.classList.add(...classes);
  element.append(...children.flat().filter(Boolean));
  return element;
}

/** A label with each `{}` replaced by the next value. */
export function fill(label, ...values) {
  return label.replaceAll("{}", () => values.shift());
}
