import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

// Distances are in OKLab, where about 0.02 is just noticeable.
const LEAST = { neighbours: 0.07, twoApart: 0.1, anyTwo: 0.09, tray: 0.09, darkening: 0.04, contrast: 4.5 };
const GOAL = 11;

// These are from Machado, Oliveira and Fernandes (2009), at severity 1, and apply to linear RGB.
const VISIONS = {
  "normal vision": [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deuteranopia: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritanopia: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
};
// These two define OKLab (Ottosson, 2020).
const CONES = [0.412221, 0.536333, 0.051446, 0.211903, 0.6807, 0.107397, 0.088302, 0.281719, 0.629979];
const LAB = [0.210454, 0.793618, -0.004072, 1.977998, -2.428592, 0.450594, 0.025904, 0.782772, -0.808676];

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const times = (matrix, [x, y, z]) => [0, 3, 6].map((at) => matrix[at] * x + matrix[at + 1] * y + matrix[at + 2] * z);
const linear = (hex) =>
  [1, 3, 5]
    .map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));

const rules = read("assets/colours.css").split("}");
const colour = (name, bake) =>
  rules.find((rule) => rule.includes(`[data-bake="${bake}"]`)).match(`--${name}: (#\\w{6});`)[1];
const tile = (bake) => colour("tile", bake);

function oklab(hex, vision = "normal vision") {
  const seen = times(VISIONS[vision], linear(hex)).map((part) => Math.min(1, Math.max(0, part)));
  return times(LAB, times(CONES, seen).map(Math.cbrt));
}

function distance(one, other, vision) {
  const from = oklab(one, vision);
  return Math.hypot(...oklab(other, vision).map((part, axis) => part - from[axis]));
}

// It takes in everything from amber to lemon, but not cream or brown.
function isGold(hex) {
  const [lightness, a, b] = oklab(hex);
  const hue = (Math.atan2(b, a) * 180) / Math.PI;
  return lightness > 0.65 && Math.hypot(a, b) > 0.06 && hue > 65 && hue < 115;
}

const atLeast = (least, value, what) => expect.soft(value, what).toBeGreaterThanOrEqual(least);

for (const vision of Object.keys(VISIONS)) {
  test(`tiles near in value look different with ${vision}`, () => {
    const apart = (least, one, other) => atLeast(least, distance(tile(one), tile(other), vision), `${one}, ${other}`);
    for (const bake of range(2, 31)) apart(LEAST.neighbours, bake - 1, bake);
    for (const bake of range(3, 31)) apart(LEAST.twoApart, bake - 2, bake);
  });

  test(`up to 1024 the bigger tile is the darker with ${vision}`, () => {
    const lightness = (bake) => oklab(tile(bake), vision)[0];
    for (const bake of range(2, GOAL - 1)) atLeast(LEAST.darkening, lightness(bake - 1) - lightness(bake), `${bake}`);
  });
}

test("no two tiles up to 2048 look alike", () => {
  for (const bake of range(2, GOAL)) {
    for (const other of range(1, bake - 1))
      atLeast(LEAST.anyTwo, distance(tile(bake), tile(other)), `${other}, ${bake}`);
  }
});

test("only 2048 is gold, and only the tiles past it have gold numbers", () => {
  expect(range(1, 31).filter((bake) => isGold(tile(bake)))).toEqual([GOAL]);
  expect(range(1, 31).filter((bake) => isGold(colour("ink", bake)))).toEqual(range(GOAL + 1, 31));
});

test("every tile stands out from the tray, by day and in the evening", () => {
  const trays = read("web/styles/theme.css").match(/(?<=--(tin|dent):.*)#\w{6}/g);
  expect(trays).toHaveLength(4);
  for (const bake of range(1, 31)) {
    for (const tray of trays) atLeast(LEAST.tray, distance(tile(bake), tray), `${bake} on ${tray}`);
  }
});

test("every number can be read on its tile", () => {
  for (const bake of range(1, 31)) {
    const both = [tile(bake), colour("ink", bake)].map(linear).map(([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b);
    atLeast(LEAST.contrast, (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05), `${bake}`);
  }
});
