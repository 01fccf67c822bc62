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
  let last: { tap: MouseEvent; place: string } | undefined;
  const placeOf = ({ target }: MouseEvent): string =>
    JSON.stringify(target instanceof Element && target.getBoundingClientRect());
  const guard = (tap: MouseEvent): void => {
    const isSecond =
      last !== undefined &&
      tap.timeStamp - last.tap.timeStamp < MILLISECONDS &&
      Math.hypot(tap.clientX - last.tap.clientX, tap.clientY - last.tap.clientY) < PIXELS;
    if (isSecond && last && tap.target !== last.tap.target && placeOf(last.tap) !== last.place) {
      tap.preventDefault();
      tap.stopPropagation();
    } else if (tap.type === "click" && tap.detail > 0) {
      last = { tap, place: placeOf(tap) };
    }
  };
  addEventListener("mousedown", guard, { capture: true });
  addEventListener("click", guard, { capture: true });
}
