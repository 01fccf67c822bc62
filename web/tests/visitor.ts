// The page as a person meets it: opened from disk, and worked by roles and labels.

import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const FILE = new URL("../../dist/eight.html", import.meta.url);
export const SAMPLE = "2 3 4/1 5 x/7 6 8";
/** It needs 72 moves, and its search takes many seconds. */
export const HARD = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 x";

export class Visitor {
  readonly status: Locator;
  readonly grid: Locator;

  constructor(readonly page: Page) {
    this.status = page.getByRole("status");
    this.grid = page.getByRole("grid", { name: "Board" });
  }

  open(board?: string, goal = "usual") {
    return this.goTo(board ? `#board=${board}&goal=${goal}` : "");
  }

  /** As in a new tab, which has no history. */
  async goTo(fragment: string) {
    await this.page.evaluate(() => {
      if (location.protocol === "file:") {
        sessionStorage.clear();
        Storage.prototype.setItem = () => {};
      }
    });
    await this.page.goto("about:blank");
    await this.page.goto(FILE.href + fragment);
    await this.grid.getByRole("button").first().waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.grid.getByRole("button").first().waitFor();
  }

  /** In Firefox a screenshot adds a style, which the page forbids. */
  async photograph(name: string) {
    if (base.info().project.name === "chromium") {
      await this.page.screenshot({
        path: base.info().outputPath(`${name}.png`),
        animations: "disabled",
      });
    }
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** It is checked after every action. */
  private async expectFocusInView() {
    const isInView = () => {
      const { top, bottom } = document.activeElement?.getBoundingClientRect() ?? new DOMRect();
      return document.activeElement === document.body || (top >= -1 && bottom <= innerHeight + 1);
    };
    expect(await this.page.evaluate(isInView), "the focus is in view").toBe(true);
  }

  async press(name: string | RegExp) {
    await this.button(name).first().click();
    await this.expectFocusInView();
  }

  async tap(cells: number[]) {
    for (const cell of cells) {
      await this.grid.getByRole("button").nth(cell).click();
      await this.expectFocusInView();
    }
  }

  async choose(name: string, label: string) {
    const select = this.page.getByRole("combobox", { name });
    await select.focus();
    await select.selectOption({ label });
    await this.expectFocusInView();
  }

  async resize(side: number) {
    await this.choose("Rows", String(side));
    await this.choose("Columns", String(side));
  }

  /** Browsers differ in what lets a test reach the clipboard, so these two stand in for it. */
  async paste(text: string) {
    await this.page.evaluate((text) => {
      const event = new Event("paste", { bubbles: true, cancelable: true });
      Object.assign(event, { clipboardData: { getData: () => text } });
      document.activeElement?.dispatchEvent(event);
    }, text);
    await this.expectFocusInView();
  }

  async copiedLink() {
    await this.page.evaluate(() => {
      navigator.clipboard.writeText = async (text) =>
        document.body.setAttribute("data-copied", text);
    });
    await this.press("Copy link");
    return this.page.locator("body").getAttribute("data-copied");
  }

  box(name: RegExp = /^Board/) {
    return this.page.getByRole("textbox", { name });
  }

  async enter(text: string) {
    await this.box().fill(text);
    await this.press("Use this board");
  }

  board() {
    return this.grid.evaluate((table: HTMLTableElement) => {
      const spelt = (row: HTMLTableRowElement) =>
        [...row.cells].map((cell) => cell.textContent || "x");
      return [...table.rows].map((row) => spelt(row).join(" ")).join("/");
    });
  }

  async goal() {
    const label = await this.page.getByRole("img").getAttribute("aria-label");
    return label?.replace("blank", "x").replaceAll("; ", "/") ?? "";
  }

  /** Waits for a path, and gives its steps. */
  async steps() {
    await this.page.getByRole("listitem").first().waitFor();
    return this.page.getByRole("listitem").allTextContents();
  }

  async solve() {
    await this.press("Solve");
    return this.steps();
  }
}

/** Every test also fails on an error in the page, or on a request for anything but its own file. */
export const test = base.extend<{ visitor: Visitor }>({
  visitor: async ({ page, context }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      if (![FILE.href, "blob:", "data:"].some((start) => request.url().startsWith(start))) {
        faults.push(request.url());
      }
    });
    const visitor = new Visitor(page);
    await visitor.open();
    await use(visitor);
    expect(faults).toEqual([]);
  },
});
