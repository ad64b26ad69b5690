import { connectGamepad } from "../support/gamepad.js";
import { LOST_3X3, NEARLY_LOST } from "../support/games.js";
import { expect, test } from "../support/test.js";

const { start, opening } = LOST_3X3;
const [ACCEPT, SELECT, UP, DOWN, LEFT, RIGHT] = [0, 8, 12, 13, 14, 15];

const scrolled = (game) => game.page.locator("#dialog-body").evaluate((body) => body.scrollTop);

/** Pushes `button` until the control has the focus. */
async function walkTo(control, push, button) {
  for (let step = 0; step < 60; step++) {
    if (await control.evaluate((it) => it.matches(":focus"))) break;
    await push(button);
  }
  await expect(control).toBeFocused();
}

test("a gamepad slides, undoes, asks for a hint and works the menu", async ({ game, page }) => {
  await game.open(start);
  const push = await connectGamepad(game);
  for (const slideRight of [() => push(15), () => push(-1, [1, 0.2])]) {
    await slideRight();
    expect(await game.score()).toBe(4);
    await push(1);
    expect(await game.board()).toBe(opening);
  }
  await push(3);
  await expect(game.hinted).toBeVisible();
  await push(9);
  await expect(game.dialog).toBeVisible();
  for (const name of [/^Boards/, /^Roomy/]) {
    while (!(await game.button(name).evaluate((button) => button.matches(":focus")))) await push(13);
    await push(0);
  }
  await expect(page.getByRole("cell")).toHaveCount(25);
});

test("a pad plays only while the window has the focus", async ({ game, page }) => {
  await game.open(start);
  const push = await connectGamepad(game);
  // Playwright gives every page the focus.
  await page.evaluate(() => Object.assign(document, { hasFocus: () => false }) && null);
  await push(RIGHT);
  await page.evaluate(() => hold(15, [0, 0]));
  await page.evaluate(() => delete document.hasFocus);
  await push(RIGHT);
  expect(await game.board()).toBe(opening);
  await push(RIGHT);
  expect(await game.score()).toBe(4);
});

test("a device with no standard layout plays only by its stick", async ({ game }) => {
  await game.open(start);
  const push = await connectGamepad(game, { mapping: "", axes: [-1, -1] });
  await push(RIGHT, [-1, -1]);
  expect(await game.board()).toBe(opening);
  await push(-1, [1, 0]);
  expect(await game.score()).toBe(4);
});

test("a second pad that connects during a press does not repeat it", async ({ game, page }) => {
  await game.open(start);
  await connectGamepad(game);
  await page.evaluate(() => hold(15, [0, 0]));
  await game.press("u");
  await page.evaluate(() => {
    pads[0] = pads[1];
    dispatchEvent(new Event("gamepadconnected"));
    return hold(15, [0, 0]);
  });
  expect(await game.board()).toBe(opening);
});

test("Select opens My bakery", async ({ game }) => {
  await game.open(start);
  const push = await connectGamepad(game);
  await push(SELECT);
  await expect(game.dialog).toHaveAttribute("data-page", "bakery");
});

test("the lesser buttons of a card can be pressed", async ({ game }) => {
  await game.open(NEARLY_LOST);
  const push = await connectGamepad(game);
  await push(LEFT);
  await walkTo(game.button("Share", game.card), push, DOWN);
  await push(ACCEPT);
  await expect(game.dialog).toHaveAccessibleName("Share");
});

test.describe("on a small screen", () => {
  test.use({ viewport: { width: 320, height: 480 } });

  for (const [name, path] of [
    ["Settings", ["[data-open=settings]"]],
    ["Settings with its languages", ["[data-open=settings]", "summary"]],
    ["the editor", ["[data-open=lessons]", "[data-do=open-editor]"]],
    ["the guide", ["[data-open=lessons]", "[data-open=guide]"]],
  ]) {
    test(`every control of ${name} is reached and seen, in both directions`, async ({ game }) => {
      await game.open(start);
      const push = await connectGamepad(game);
      await game.tap("#menu", ...path);
      await expect(game.dialog.locator("#dialog-body button").last()).toBeAttached();
      const controls = await game.dialog
        .locator(":is(button, input, summary, textarea):enabled, summary")
        .filter({ visible: true })
        .all();
      await controls[0].focus();
      for (const [button, order] of [
        [RIGHT, controls],
        [LEFT, controls.toReversed()],
      ]) {
        for (const control of order) {
          await walkTo(control, push, button);
          await expect(control).toBeInViewport();
        }
      }
    });
  }

  test("a summary unfolds, a choice is made, and a control that takes no focus is passed", async ({ game }) => {
    await game.open(start);
    const push = await connectGamepad(game);
    await game.menu("Settings");
    await walkTo(game.dialog.locator("summary"), push, RIGHT);
    await push(ACCEPT);
    await expect(game.button("Deutsch")).toBeVisible();
    await game.button("Deutsch").evaluate((button) => button.style.setProperty("visibility", "hidden"));
    await walkTo(game.dialog.getByRole("radio", { name: "Evening" }), push, RIGHT);
    await push(ACCEPT);
    await expect(game.page.locator("html")).toHaveAttribute("data-theme", "evening");
  });

  test("in the editor, down keeps to a column, and a bake is put on the chosen square", async ({ game }) => {
    await game.open(start);
    const push = await connectGamepad(game);
    await game.tap("#menu", "[data-open=lessons]", "[data-do=open-editor]");
    const square = (place) => game.dialog.locator(`[name=square][value="${place}"]`);
    await walkTo(square("0,1"), push, RIGHT);
    await push(DOWN);
    await expect(square("1,1")).toBeFocused();
    await push(ACCEPT);
    await walkTo(game.dialog.locator('[data-place="64"]'), push, RIGHT);
    await push(ACCEPT);
    await expect(square("1,1")).toHaveAccessibleName(/64/);
  });

  test("long text scrolls to its end and back, and no step skips any", async ({ game, page }) => {
    await game.open(start);
    const push = await connectGamepad(game);
    await game.tap("#menu", "[data-open=lessons]", "[data-open=guide]");
    await expect(game.dialog.locator(".lesson").first()).toBeVisible();
    const [shown, whole] = await page.locator("#dialog-body").evaluate((it) => [it.clientHeight, it.scrollHeight]);
    expect(whole).toBeGreaterThan(3 * shown);
    for (const [button, end] of [
      [DOWN, whole - shown],
      [UP, 0],
    ]) {
      for (let top = await scrolled(game); Math.abs(top - end) > 1; top = await scrolled(game)) {
        await push(button);
        expect(Math.abs((await scrolled(game)) - top)).toBeLessThan(shown);
      }
    }
  });
});
