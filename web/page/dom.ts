// Typed access to the document.

/** The element of index.html that has this id. */
export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) {
    throw new Error(`the page has no ${kind.name} named ${id}`);
  }
  return element;
}

export function part(id: string): HTMLElement {
  return byId(id, HTMLElement);
}

export function make(
  tag: string,
  properties: Partial<HTMLElement>,
  ...children: Node[]
): HTMLElement {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A screen reader says a live text again whenever it is set, so the same one is left alone. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** A button that is off keeps the keyboard's focus, which `disabled` would drop. */
export function setOn(id: string, isOn: boolean): void {
  part(id).ariaDisabled = String(!isOn);
}

export function onPress(id: string, act: () => void): void {
  const button = part(id);
  button.addEventListener("click", () => {
    if (button.ariaDisabled !== "true") {
      act();
    }
  });
}
