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

/** Firefox before 119 has no properties such as `ariaLabel`. */
export function setAria(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) {
    element.removeAttribute(`aria-${name}`);
  } else {
    element.setAttribute(`aria-${name}`, value);
  }
}

/** A button that is off keeps its place and the keyboard's focus, which `disabled` would drop. */
export function setOn(id: string, isOn: boolean): void {
  setAria(part(id), "disabled", String(!isOn));
}

export function onPress(id: string, act: () => void): void {
  const button = part(id);
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") {
      act();
    }
  });
}

/** Drops the second half of a double tap, if the first has taken its button from under the finger. */
export function guardDoubleTaps(): void {
  const MILLISECONDS = 500;
  const PIXELS = 12;
  let place = "";
  let moving: MouseEvent | undefined;
  const placeOf = ({ target }: MouseEvent): string =>
    JSON.stringify(target instanceof Element && target.getBoundingClientRect());
  const before = (tap: MouseEvent): void => {
    place = placeOf(tap);
    const isSecond =
      moving !== undefined &&
      tap.target !== moving.target &&
      (tap.detail > 1 || tap.timeStamp - moving.timeStamp < MILLISECONDS) &&
      Math.hypot(tap.clientX - moving.clientX, tap.clientY - moving.clientY) < PIXELS;
    if (isSecond) {
      tap.preventDefault();
      tap.stopPropagation();
    }
  };
  addEventListener("mousedown", before, { capture: true });
  addEventListener("click", before, { capture: true });
  addEventListener("click", (tap) => {
    // A key's click has no detail, and no place.
    moving = tap.detail > 0 && placeOf(tap) !== place ? tap : undefined;
  });
}
