// Small DOM helpers. Text only ever enters the page as text nodes.

export const $ = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Rewriting a live region with the same words would have them read out again. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Not `disabled`: the button stays focusable, so that a screen reader can give the reason. */
export function setRefusal(button, reason) {
  button.setAttribute("aria-disabled", Boolean(reason));
  const why = $(`${button.id}-why`);
  if (why) setText(why, reason);
}

export function onPress(button, handler) {
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") handler();
  });
}
