// The calendar of a player whose own language the game does not have.

import { expect, test } from "../support/test.js";

for (const [locale, firstDay] of [
  ["he-IL", "Sun"],
  ["th-TH", "Sun"],
  ["ar-EG", "Sat"],
  ["nl-NL", "Mon"],
  ["zh-TW", "周日"],
  ["zh-HK", "周日"],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`the week begins on the region's day, in the page's own script: ${firstDay}`, async ({ game }) => {
      await game.open();
      await game.tap("#today", "dialog [data-open=calendar]");
      await expect(game.dialog.locator(".weekdays small").first()).toHaveText(firstDay);
    });
  });
}
