import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { FILE, HARD, SAMPLE, test, type Visitor } from "./visitor.ts";

/** Each thing that the page can be showing. */
const STATES: Record<string, (visitor: Visitor) => Promise<unknown>> = {
  start: async () => {},
  path: async (visitor) => {
    await visitor.solve();
    await visitor.press("Next");
    await visitor.press("Next");
  },
  searching: async (visitor) => {
    await visitor.open(HARD);
    await visitor.solve();
  },
  "off the path": async (visitor) => {
    await visitor.solve();
    await visitor.press("8");
  },
  unsolvable: async (visitor) => {
    await visitor.open("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 x");
  },
  refused: (visitor) => visitor.enter("1 2 3"),
  largest: async (visitor) => {
    await visitor.choose("Rows", "10");
    await visitor.choose("Columns", "10");
    await visitor.choose("Goal", "My own");
  },
  tapping: (visitor) => visitor.press("Tap a board in"),
};

/** The elements that stick out of their parent, on the right. It runs in the page. */
function tooWide() {
  return [...document.querySelectorAll("body *")]
    .filter((element) => {
      const edge = element.parentElement?.getBoundingClientRect().right ?? 0;
      return element.getBoundingClientRect().right > Math.min(edge + 1, innerWidth);
    })
    .map((element) => `${element.localName}#${element.id}`);
}

async function expectToFit(page: Page, state: string) {
  expect(await page.evaluate(tooWide), state).toEqual([]);
  // Text can spill out of an element that itself fits.
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, state).toBeLessThanOrEqual(0);
}

test("the file is at most 1.5 MB gzipped, with its licence notices", () => {
  expect(gzipSync(readFileSync(FILE)).length).toBeLessThanOrEqual(1_500_000);
  expect(readFileSync(FILE, "utf8")).toMatch(/\n- bitvec .*Permission is hereby granted/s);
});

for (const [device, options] of Object.entries({
  desktop: { colorScheme: "light" },
  phone: { colorScheme: "dark", viewport: { width: 320, height: 640 }, hasTouch: true },
} as const)) {
  test.describe(`on a ${device}`, () => {
    test.use(options);
    test("every state fits the width, and passes axe's checks", async ({ visitor, page }) => {
      for (const [state, reach] of Object.entries(STATES)) {
        await visitor.open();
        await reach(visitor);
        await visitor.photograph(state);
        await expectToFit(page, state);
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
          state,
        ).toEqual([]);
        // Fonts differ between machines, and people enlarge them.
        await page.evaluate(() => document.documentElement.style.setProperty("font-size", "125%"));
        await expectToFit(page, `${state}, in large text`);
      }
    });
  });
}

test("the keyboard alone plays, solves and follows", async ({ visitor, page }) => {
  const keys = async (names: string) => {
    for (const name of names.split(" ")) {
      await page.keyboard.press(name);
    }
  };
  await keys("Tab Tab Tab Tab ArrowDown ArrowRight Enter");
  await expect(visitor.status).toContainText("1 move so far.");
  await keys("Shift+ArrowLeft Shift+ArrowLeft");
  expect(await visitor.board()).toBe(SAMPLE);
  // The whole board is one stop.
  await keys("Tab Tab Tab Tab Tab Tab Tab");
  await expect(visitor.button("Solve")).toBeFocused();
  await keys("Enter");
  await expect(visitor.button("Next")).toBeFocused();
  await keys("Enter Space");
  await expect(visitor.status).toContainText("Step 3 of 19");
});

test("the focus is not lost with a button that goes", async ({ visitor, page }) => {
  await visitor.open("2 8 3/1 6 4/7 x 5");
  await visitor.button("Aim for snail").focus();
  await page.keyboard.press("Enter");
  await expect(visitor.button("Solve")).toBeFocused();
});

test("a screen reader gets the board as a grid", async ({ visitor }) => {
  await visitor.open("1 2/x 3");
  await expect(visitor.grid).toMatchAriaSnapshot(`
    - grid "Board":
      - rowgroup:
        - row "1 2"
        - row "blank 3"
  `);
});
