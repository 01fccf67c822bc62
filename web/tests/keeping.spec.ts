// Nothing is lost, nothing moves under the finger, and every word is true: on a phone and a desktop.

import { expect, type Page } from "@playwright/test";
import { walked } from "./model.ts";
import { FILE, HARD, SAMPLE, test, type Visitor } from "./visitor.ts";

/** It needs 15 moves. */
const A = "5 1 7 3/9 2 11 4/13 6 15 8/x 10 14 12";
/** Its quick path has 2 moves more than a shortest. */
const SHORTER = "10 4 3 14/9 1 13 12/x 7 5 11/6 8 15 2";
const STAGE = ["Undo", "Redo", "Copy link", "Back", "Play", "Next", "Shuffle", "Hint", "Solve"];
const CELLS = Array.from({ length: 24 }, (_, cell) => 24 - cell);

/** All that the page shows. It runs in the page. */
function shown() {
  const texts = [...document.querySelectorAll("#board td, #headline, #offers, #steps, .error")];
  const fields = document.querySelectorAll<HTMLTextAreaElement>("textarea, .fields select");
  return [
    location.hash,
    ...texts.map((one) => one.textContent),
    ...[...fields].map((one) => one.value),
  ];
}

function placesOnStage(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("header button, #controls button, #board")].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const top = document.getElementById("play")?.getBoundingClientRect().top ?? 0;
      return [x, y - top, width, height].map(Math.round).join();
    }),
  );
}

async function tapIn(visitor: Visitor, count: number) {
  await visitor.resize(5);
  await visitor.press("Tap a board in");
  await visitor.tap(CELLS.slice(0, count));
}

async function times(count: number, action: () => Promise<unknown>) {
  for (let made = 0; made < count; made++) {
    await action();
  }
}

for (const [device, viewport] of Object.entries({
  phone: { width: 360, height: 640 },
  desktop: { width: 1200, height: 760 },
})) {
  test.describe(`on a ${device}`, () => {
    test.use({ viewport });

    test("a replaced board comes back by Undo, and by the browser's Back", async ({
      visitor,
      page,
    }) => {
      await tapIn(visitor, 24);
      const board = await visitor.board();
      for (const replace of [() => visitor.choose("Rows", "4"), () => visitor.press("Shuffle")]) {
        await replace();
        expect(await visitor.board()).not.toBe(board);
        await visitor.press("Undo");
        expect(await visitor.board()).toBe(board);
        await replace();
        await page.evaluate(() => history.back());
        await expect.poll(() => visitor.board()).toBe(board);
      }
    });

    test("taps outlast a reload, another goal and a paste, and the last can be undone", async ({
      visitor,
    }) => {
      await tapIn(visitor, 22);
      const taps = await visitor.board();
      await visitor.reload();
      await visitor.choose("Goal", "Snail");
      await visitor.paste("no board");
      expect(await visitor.board()).toBe(taps);
      await visitor.paste("1 2/x 3");
      await visitor.press("Undo");
      expect(await visitor.board()).toBe(taps);
      await visitor.tap([2, 0]);
      await visitor.press("Undo");
      await expect(visitor.status).toContainText("Tap where 24 is");
    });

    test("typed text outlasts a paste that is refused", async ({ visitor }) => {
      await visitor.box().fill("1 2 3/4 5");
      await visitor.paste("no board");
      await expect(visitor.box()).toHaveValue("no board");
      await visitor.press("Undo");
      await expect(visitor.box()).toHaveValue("1 2 3/4 5");
    });

    test("a slide off the path keeps it, as a reload does, and every move is counted", async ({
      visitor,
    }) => {
      await visitor.open(A);
      const steps = await visitor.solve();
      await times(13, () => visitor.press("Next"));
      const there = walked(A, steps.slice(0, 13));
      const wrong = there.split(/[ /]/)[there.split(/[ /]/).indexOf("x") - 1] ?? "";
      await visitor.press(wrong);
      await visitor.reload();
      await expect(visitor.status).toContainText(`Off the path: slide ${wrong} left.`);
      await visitor.press(wrong);
      await expect(visitor.status).toContainText("Step 14 of 15");
      for (const step of steps.slice(13)) {
        await visitor.press(step.split(" ")[1] ?? "");
      }
      await expect(visitor.status).toContainText("Solved, in 15 moves.");
      await visitor.press(steps[0] ?? "");
      expect(await visitor.board()).toBe(A);
    });

    test("a goal of one's own is kept while another is chosen", async ({ visitor }) => {
      await visitor.open(SAMPLE, "8 7 6/5 4 3/2 1 x");
      await visitor.choose("Goal", "Snail");
      await visitor.choose("Goal", "My own");
      expect(await visitor.goal()).toBe("8 7 6/5 4 3/2 1 x");
    });

    test("a link holds the puzzle that was entered", async ({ visitor }) => {
      const link = `${FILE.href}#board=1,2,3/4,x,6/7,5,8&goal=usual`;
      await visitor.box().fill("1 2 3 4 x 6 7 5 8");
      expect(await visitor.copiedLink()).toBe(link);
      await visitor.solve();
      await times(2, () => visitor.press("Next"));
      expect(await visitor.copiedLink()).toBe(link);
    });

    test("a refused board is never taken for the earlier one", async ({ visitor, page }) => {
      await visitor.box().fill("1 2 3 4 5 6 7 7 <x>");
      await times(2, () => visitor.press("Solve"));
      await expect(page.getByRole("alert").first()).toBeInViewport();
      await expect(page.getByRole("alert").first()).not.toContainText("`");
      await expect(visitor.status).toContainText("can be solved");
    });

    test("a paste, or typing during Play, replaces the text", async ({ visitor, page }) => {
      await visitor.box().focus();
      await visitor.paste("1 2/x 3");
      await visitor.paste(A);
      expect(await visitor.board()).toBe(A);
      await visitor.solve();
      await visitor.choose("Speed of Play", "5 steps a second");
      await visitor.press("Play");
      await visitor.box().focus();
      await expect(visitor.status).not.toContainText("Step 1 of");
      await page.keyboard.type("12/x3");
      await expect(visitor.box()).toHaveValue("12/x3");
    });

    test("a double tap on any button does no more than its own work twice", async ({
      visitor,
      page,
    }) => {
      const reaches = [
        () => visitor.open(A),
        () => visitor.open("2 8 3/1 6 4/7 x 5"),
        () =>
          visitor
            .open(A)
            .then(() => visitor.solve())
            .then(() => visitor.press("Next")),
        () =>
          visitor
            .open(A)
            .then(() => visitor.press("Tap a board in"))
            .then(() => visitor.tap([5])),
      ];
      const buttons = page.locator("button:visible:not(.tile, #steps li:nth-child(n+3) *)");
      for (const reach of reaches) {
        await reach();
        for (let index = 0, count = await buttons.count(); index < count; index++) {
          await reach();
          const button = await buttons.nth(index).elementHandle();
          await button?.evaluate((own) => {
            const hit = (event: Event) =>
              event.target !== own && document.body.setAttribute("data-other", "");
            document.body.addEventListener("click", hit);
            document.body.addEventListener("mousedown", hit);
          });
          await button?.scrollIntoViewIfNeeded();
          await button?.dblclick({ force: true });
          await expect(page.locator("body[data-other]"), await button?.innerText()).toHaveCount(0, {
            timeout: 1,
          });
        }
      }
      await visitor.open(A);
      await visitor.button("Solve").dblclick();
      await expect(visitor.status).toContainText("Step 1 of 15");
    });

    test("nothing on the stage moves, whatever a 10x10 is doing", async ({ visitor, page }) => {
      await visitor.resize(10);
      await visitor.press("Shuffle");
      const places = await placesOnStage(page);
      await visitor.solve();
      for (const place of ["0", "9", "99", "300"]) {
        await page.getByRole("slider").evaluate((slider: HTMLInputElement, value) => {
          slider.value = value;
          slider.dispatchEvent(new Event("input"));
        }, place);
        await visitor.press("Next");
        expect(await placesOnStage(page)).toEqual(places);
      }
      await visitor.press("Tap a board in");
      expect(await placesOnStage(page)).toEqual(places);
    });

    test("the keyboard comes back to a stage that is all in view", async ({ visitor, page }) => {
      await visitor.box().fill(A);
      await visitor.button("Use this board").focus();
      await page.keyboard.press("Enter");
      await page.keyboard.press("Enter");
      await expect(visitor.button("Next")).toBeFocused();
      for (const part of [visitor.grid, visitor.status, visitor.button("Next")]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    });

    test("a path comes at once, and the words on it are true", async ({ visitor, page }) => {
      await visitor.open(HARD);
      const steps = await visitor.solve();
      expect(walked(HARD, steps)).toBe(await visitor.goal());
      await expect(visitor.status).toContainText(/Looking for a shorter one… None has under \d+/);
      await expect(visitor.button("Solve")).toBeDisabled();
      await page.getByRole("slider").fill(String(steps.length));
      await expect(visitor.status).toHaveText(/^\s*Solved, in \d+ moves.\s*Shuffle[^\d]*$/);
      await visitor.open(HARD);
      await visitor.press("Hint");
      await expect(visitor.status).toContainText("Hint: slide");
    });

    test("a shorter path is offered to someone who follows, and taken for someone who waits", async ({
      visitor,
      page,
    }) => {
      await visitor.open(SHORTER);
      // The first step is made as soon as there is one, before the next word from the search.
      await visitor.button("Next").evaluate((next: HTMLElement) => {
        const watcher = new MutationObserver(() => {
          if (next.getAttribute("aria-disabled") === "false") {
            watcher.disconnect();
            next.click();
          }
        });
        watcher.observe(next, { attributes: true });
      });
      await visitor.press("Solve");
      await visitor.button(/^Take the path of/).waitFor();
      const { length } = await visitor.steps();
      await expect(visitor.status).toContainText(`Step 2 of ${length}`);
      const board = await visitor.board();
      await visitor.press(`Take the path of ${length - 2} moves`);
      expect(await visitor.board()).toBe(board);
      expect(walked(SHORTER, await visitor.steps())).toBe(await visitor.goal());
      await visitor.open(SHORTER);
      await visitor.solve();
      await expect(visitor.status).toContainText(`A shortest path: ${length - 2} moves.`);
      await expect(page.locator("#offers button")).toHaveCount(0);
    });

    test("Swap names the two tiles until the first move", async ({ visitor }) => {
      await visitor.open("1 2 3 4/5 6 7 8/9 10 11 12/13 15 x 14");
      await expect(visitor.status).not.toContainText(/odd|inversions/);
      await visitor.press("Swap 14 and 15");
      await expect(visitor.status).toContainText("take tiles 14 and 15 out");
      await visitor.solve();
      await expect(visitor.status).toContainText("take tiles 14 and 15 out");
    });

    test("links open as people pass them on, and a bad one stays in the address", async ({
      visitor,
      page,
    }) => {
      for (const [end, goal] of [
        ["1,2/x,3&goal=usual.", "1 2/3 x"],
        ["1,2/x,3&goal=Snail", "1 2/x 3"],
        ["1,2/x,3).", "1 2/3 x"],
      ]) {
        await visitor.goTo(`#board=${end}`);
        expect([await visitor.board(), await visitor.goal()]).toEqual(["1 2/x 3", goal]);
      }
      await visitor.enter("https://example.org/eight.html#board=4,1,2/5,x,3&goal=first");
      expect([await visitor.board(), await visitor.goal()]).toEqual(["4 1 2/5 x 3", "x 1 2/3 4 5"]);
      await visitor.goTo("#board=1,2/2,x");
      await page.waitForTimeout(500);
      expect(page.url()).toContain("#board=1,2/2,x");
    });

    test("states show in a browser without ARIA's properties", async ({ visitor, page }) => {
      await page.addInitScript(() => {
        for (const name of Object.keys(Element.prototype).filter((key) => key.startsWith("aria"))) {
          Reflect.deleteProperty(Element.prototype, name);
        }
      });
      await visitor.open();
      await expect(visitor.button("Next")).toBeDisabled();
      await expect(visitor.button("blank")).toBeVisible();
      expect(await visitor.goal()).toBe("1 2 3/4 5 6/7 8 x");
    });

    test("seeded actions are all undone, and all done again", async ({ visitor, page }) => {
      let seed = device.length;
      const pick = <T>(items: readonly T[]): T => {
        seed = (seed * 48271) % 2147483647;
        return items[seed % items.length] as T;
      };
      const pressed = STAGE.filter((name) => name !== "Copy link" && name !== "Play");
      const actions = [
        () => visitor.button(pick([...pressed, "Tap a board in"])).click({ force: true }),
        () => visitor.button(pick(["Solve", "Next", "Next"])).click({ force: true }),
        () => visitor.tap([pick([0, 1, 2, 3])]),
        () => visitor.choose(pick(["Rows", "Columns"]), pick(["2", "3"])),
        () => visitor.choose("Goal", pick(["Blank last", "Snail", "My own"])),
        () => visitor.enter(pick(["1 2/x 3", SAMPLE, "1 1"])),
      ];
      const isOn = async (name: string) => visitor.button(name).isEnabled();
      await expect.poll(() => page.url()).toContain("#board=");
      const first = await page.evaluate(shown);
      await times(60, () => pick(actions)());
      await visitor.enter(A);
      await visitor.reload();
      const last = await page.evaluate(shown);
      let undone = 0;
      for (; await isOn("Undo"); undone++) {
        await visitor.press("Undo");
      }
      expect(await page.evaluate(shown)).toEqual(first);
      await times(undone, () => visitor.press("Redo"));
      expect([await page.evaluate(shown), undone > 20]).toEqual([last, true]);
    });
  });
}

test("the largest board, its step and the buttons fit every screen together", async ({
  visitor,
  page,
}) => {
  await visitor.resize(10);
  await visitor.solve();
  await page.getByRole("slider").fill("100");
  for (const [width, height] of [
    [320, 480],
    [320, 568],
    [375, 667],
    [568, 320],
    [667, 375],
    [932, 430],
    [768, 1024],
  ] as const) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    await visitor.photograph(`${width}x${height}`);
    for (const part of [
      visitor.grid,
      visitor.status,
      ...STAGE.map((name) => visitor.button(name)),
    ]) {
      await expect(part, `${width}x${height}`).toBeInViewport({ ratio: 0.99, timeout: 5000 });
    }
  }
});
