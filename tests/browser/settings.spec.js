import { LOST_3X3, NEARLY_LOST, NEARLY_WON } from "../support/games.js";
import { pictures, watchWorker } from "../support/measure.js";
import { expect, test } from "../support/test.js";

const { start, opening } = LOST_3X3;

/** Each setting is tried after a reload, to show that it lasts. */
async function setAndReload(game, name, choice) {
  await game.set(name, choice);
  await game.reload();
  await game.loaded();
}

/** Makes a merge and takes it back, and gives the length of the longest animation that it began. */
async function animationTime(game) {
  await game.page.evaluate(() => {
    const length = (animation) => animation.effect.getComputedTiming().endTime;
    const measure = () => Object.assign(globalThis, { longest: Math.max(0, ...document.getAnimations().map(length)) });
    addEventListener("keydown", measure, { once: true });
  });
  await game.play("l");
  expect(await game.score()).toBeGreaterThan(0);
  await game.press("u");
  return game.page.evaluate(() => longest);
}

test("Undo off removes undo and redo from the shelf, the keys and the end card", async ({ game }) => {
  await game.open(NEARLY_LOST);
  await setAndReload(game, "Undo", false);
  await game.play("l");
  await game.press("u");
  await expect(game.card).toBeVisible();
  await expect(game.button(/Undo|Redo/)).toHaveCount(0);
});

test("Hint off removes the button and the key", async ({ game, page }) => {
  await watchWorker(page);
  await game.open(start);
  await setAndReload(game, "Hint", false);
  await expect(game.button("Hint")).toBeHidden();
  await expect.poll(() => page.evaluate(() => heard)).toBe(1);
  await game.press("h");
  expect(await page.evaluate(() => asked)).toBe(0);
  await expect(game.hinted).toBeHidden();
});

test("Letter keys off leaves only the arrows", async ({ game }) => {
  await game.open(start);
  await setAndReload(game, "Letter keys", false);
  await game.press("d", "a");
  expect(await game.board()).toBe(opening);
  await game.press("ArrowRight", "u");
  expect(await game.score()).toBe(4);
});

test("Arrow buttons show on wide screens only, unless chosen", async ({ game, page }) => {
  const arrow = game.button("Slide right");
  await game.open(start);
  await expect(arrow).not.toBeInViewport();
  await setAndReload(game, "Arrow buttons", "On");
  await arrow.tap();
  await expect.poll(() => game.score()).toBe(4);

  await page.setViewportSize({ width: 1280, height: 800 });
  await game.set("Arrow buttons", "Auto");
  await expect(arrow).toBeInViewport();
  await setAndReload(game, "Arrow buttons", "Off");
  await expect(arrow).not.toBeInViewport();
});

test("Theme follows the system, unless chosen", async ({ game, page }) => {
  const ink = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    return page.evaluate(() => getComputedStyle(document.body).color);
  };
  await game.open();
  const [light, evening] = [await ink("light"), await ink("dark")];
  expect(evening).not.toBe(light);
  await setAndReload(game, "Theme", "Light");
  expect(await ink("dark")).toBe(light);
  await setAndReload(game, "Theme", "Evening");
  expect(await ink("light")).toBe(evening);
});

test("Animation has three speeds and off", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open(start);
  const times = [];
  for (const speed of ["Off", "Fast", "Normal", "Slow"]) {
    await setAndReload(game, "Animation", speed);
    times.push(await animationTime(game));
  }
  expect(times[0]).toBe(0);
  for (const index of [1, 2, 3]) expect(times[index]).toBeGreaterThan(times[index - 1]);
});

test("a quick move only glides, and one after a pause has its flourishes", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await game.open("#board=2,2,0,0/4,4,0,0/8,8,0,0/0,0,0,0");
  await game.loaded();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...details) {
      globalThis.flourishes += 1;
      return animate.apply(this, details);
    };
  });
  const flourishesOf = async (move, wait) => {
    await page.evaluate(() => Object.assign(globalThis, { flourishes: 0 }) && null);
    await game.play(move);
    await page.clock.runFor(wait);
    await expect(page.locator(".held > .tile")).toHaveCount(0);
    return page.evaluate(() => flourishes);
  };
  expect(await flourishesOf("r", 150)).toBeGreaterThan(0);
  expect(await flourishesOf("l", 400)).toBe(0);
  expect(await flourishesOf("d", 150)).toBeGreaterThan(0);
});

test("reduced motion stills even a win", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open(NEARLY_WON);
  await game.loaded();
  expect(await animationTime(game)).toBe(0);
});

test("Settings says why nothing moves, only while the system reduces motion", async ({ game, page }) => {
  await game.open();
  await game.menu("Settings");
  await expect(game.dialog.getByText(/reduce motion/)).toBeVisible();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(game.dialog.getByText(/reduce motion/)).toBeHidden();
});

test("notes are not saved up while the audio is locked", async ({ game, page }) => {
  await page.addInitScript(() => {
    const unlocked = new Promise((unlock) => Object.assign(globalThis, { unlock, notes: 0, state: "suspended" }));
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => globalThis.state });
    AudioContext.prototype.resume = () => unlocked;
    OscillatorNode.prototype.start = () => notes++;
  });
  await game.open(start);
  await game.set("Sound", true);
  await game.play(LOST_3X3.moves.slice(0, 10));
  await page.waitForTimeout(300);
  await page.evaluate(() => unlock(Object.assign(globalThis, { state: "running" })));
  await game.move();
  expect(await page.evaluate(() => notes)).toBeGreaterThan(0);
  expect(await page.evaluate(() => notes)).toBeLessThanOrEqual(4);
});

test("Large numbers take the place of the pictures", async ({ game }) => {
  const size = () => game.tiles.first().evaluate((tile) => Number.parseFloat(getComputedStyle(tile).fontSize));
  await game.open(start);
  const small = await size();
  await setAndReload(game, "Large numbers", true);
  expect(await size()).toBeGreaterThan(small * 1.4);
  expect(await game.tiles.evaluateAll(pictures)).toEqual([null, null]);
});

test("Sound and Vibration are each given only when on", async ({ game, page }) => {
  await page.addInitScript(() => {
    globalThis.cues = new Set();
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      cues.add("sound");
      start.call(this, when);
    };
    navigator.vibrate = () => Boolean(cues.add("vibration"));
  });
  await game.open(start);
  for (const [sound, vibration, expected] of [
    [true, false, ["sound"]],
    [false, true, ["vibration"]],
  ]) {
    await game.set("Sound", sound);
    await setAndReload(game, "Vibration", vibration);
    await game.press("ArrowRight", "u");
    expect(await page.evaluate(() => [...cues])).toEqual(expected);
  }
});

test("a device with no sound or vibration plays on in silence", async ({ game, page }) => {
  await page.addInitScript(() => delete globalThis.AudioContext && delete Navigator.prototype.vibrate);
  await game.open(start);
  await game.set("Sound", true);
  await game.play(LOST_3X3.moves);
  expect(await game.board()).toBe(LOST_3X3.board);
});
