// The main screen at seeded window sizes from 320x256 up. SWEEP_SEED chooses other sizes.

import { checkScreen } from "../support/fit.js";
import { tourScreens, tourVeteran } from "../support/screens.js";
import { test } from "../support/test.js";

/** An endless run of sizes. They are even on a logarithmic scale, so that small windows are well tried. */
function* sizes(seed) {
  let state = seed;
  const between = (low, high) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.round(low * (high / low) ** (state / 2 ** 32));
  };
  for (;;) yield { width: between(320, 2000), height: between(256, 1400) };
}

// Each tour comes to about 200 sizes.
const TOURS = { newcomer: [tourScreens, 5], veteran: [tourVeteran, 33] };

for (const [index, locale] of ["en-GB", "de", "ru"].entries()) {
  for (const [player, [tour, sizesOfEachScreen]] of Object.entries(TOURS)) {
    test.describe(`${locale}, ${player}`, () => {
      test.use({ locale });
      test("nothing overlaps or is cut, and the board comes first", async ({ game, page }) => {
        const start = page.viewportSize();
        const next = sizes(Number(process.env.SWEEP_SEED ?? 1) * 1000 + index * 100 + sizesOfEachScreen);
        await tour(game, async (name) => {
          for (let tried = 0; tried < sizesOfEachScreen; tried++) {
            const size = next.next().value;
            await page.setViewportSize(size);
            await checkScreen(game, `${name} at ${size.width}x${size.height}`);
          }
          await page.setViewportSize(start);
        });
      });
    });
  }
}
