// Measurements that run in the page, each on a list of elements.

/** The tiles whose number leaves the tile, or is smaller than `smallest` pixels. */
export function clippedNumbers(tiles, smallest = 0) {
  const isClipped = (tile) => {
    const range = document.createRange();
    range.selectNodeContents(tile);
    const [text, box] = [range.getBoundingClientRect(), tile.getBoundingClientRect()];
    const size = Number.parseFloat(getComputedStyle(tile).fontSize);
    // A line is taller than its digits, which reach about 0.36 em either way from its middle.
    const fitsDown = Math.abs(text.top + text.bottom - box.top - box.bottom) / 2 + 0.36 * size <= box.height / 2;
    return size < smallest || text.left < box.left || text.right > box.right || !fitsDown;
  };
  return tiles.filter(isClipped).map((tile) => tile.textContent);
}

/** The address of each tile's picture once it has loaded, or null where it has none. */
export function pictures(tiles) {
  const load = async (tile) => {
    const src = getComputedStyle(tile).backgroundImage.match(/url\("(.*?)"\)/)?.[1] ?? null;
    if (src) await Object.assign(new Image(), { src }).decode();
    return src;
  };
  return Promise.all(tiles.map(load));
}

/** The tiles whose number has a contrast below WCAG's 4.5:1. */
export function faintNumbers(tiles) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (colour) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((part) => linear(part / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const isFaint = (tile) => {
    const { color, backgroundColor } = getComputedStyle(tile);
    const [ink, ground] = [luminance(color), luminance(backgroundColor)];
    return Math.max(ink / ground, ground / ink) < 4.5;
  };
  return tiles.filter(isFaint).map((tile) => tile.textContent);
}

/** What is wrong with the controls among these that show: too small, cut off, covered or overflowing. */
export function awkwardControls(controls) {
  return controls.flatMap((control) => {
    const target = control.closest("label") ?? control;
    // Arrow buttons that are off wait above the screen, for screen readers.
    const isParked = target.closest("#arrows") && target.getBoundingClientRect().bottom < 0;
    if (isParked || !target.checkVisibility({ visibilityProperty: true })) return [];
    target.scrollIntoView({ block: "center" });
    const { left, top, right, bottom, width, height } = target.getBoundingClientRect();
    const inMiddle = document.elementFromPoint(left + width / 2, top + height / 2);
    const name = control.ariaLabel ?? target.textContent.trim();
    const faults = {
      [`is ${width.toFixed(1)} by ${height.toFixed(1)}`]: Math.min(width, height) < 43.9,
      "is cut off": Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5,
      "is covered": !target.contains(inMiddle),
      "is narrower than its label": control.matches("button") && control.scrollWidth > control.clientWidth + 6,
    };
    return Object.keys(faults).flatMap((fault) => (faults[fault] ? [`${name} ${fault}`] : []));
  });
}

/**
 * The words in `root` that are split between two lines. Japanese and Chinese sentences may wrap
 * anywhere, so those scripts count only in headings and in the names of controls.
 */
export function brokenWords(root) {
  const [texts, range, broken] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), document.createRange(), []];
  const words = new Intl.Segmenter(document.documentElement.lang, { granularity: "word" });
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const isName = text.parentElement.matches(
      ":is(button, label, h2, h3, dt):not(small), :is(button, label) :not(small)",
    );
    for (const { segment, index, isWordLike } of words.segment(text.data)) {
      if (!isWordLike || (!isName && /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]/u.test(segment))) continue;
      range.setStart(text, index);
      range.setEnd(text, index + segment.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(`"${segment}" is split`);
    }
  }
  return broken;
}

/** The texts in `root` that reach past the screen's sides, or out of the box that is drawn around them. */
export function clippedTexts(root) {
  const BOXES =
    "button, label, dt, th, figcaption, .slate, .box, #title, #advice, #notice, #reveal, #card, #table, #sheet, #dialog-body";
  const [texts, range, clipped] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), document.createRange(), []];
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    if (!data.trim() || parent.closest(".unseen, .board") || !parent.checkVisibility({ visibilityProperty: true }))
      continue;
    // A friend's name ends in an ellipsis where it does not fit.
    if (getComputedStyle(parent.closest("#line-text") ?? parent).textOverflow === "ellipsis") continue;
    range.selectNodeContents(texts.currentNode);
    const [text, holder] = [range.getBoundingClientRect(), parent.closest(BOXES) ?? root];
    const box = holder.getBoundingClientRect();
    const across = Math.min(text.left - Math.max(box.left, 0), Math.min(box.right, innerWidth) - text.right);
    // A font's line is taller than its letters, and some boxes scroll.
    const down =
      getComputedStyle(holder).overflowY === "auto" || holder.matches("dialog")
        ? 0
        : Math.min(text.top - box.top, box.bottom - text.bottom) + 3;
    if (text.width && Math.min(across, down) < -0.5) clipped.push(`"${data.trim()}" is clipped`);
  }
  for (const field of root.querySelectorAll("[placeholder]")) {
    const { fontSize, fontFamily } = getComputedStyle(field, "::placeholder");
    const [font, { paddingLeft }] = [`${fontSize} ${fontFamily}`, getComputedStyle(field)];
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
    const room = field.clientWidth - 2 * Number.parseFloat(paddingLeft);
    if (pen.measureText(field.placeholder).width > room) clipped.push(`"${field.placeholder}" is clipped`);
  }
  return clipped;
}

/**
 * How many pixels clearly differ between two screenshots in base64. A rounded edge that has been
 * repainted can come out a shade off, which does not count.
 */
export async function differingPixels(screenshots) {
  const pixelsOf = async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return pen.getImageData(0, 0, image.width, image.height).data;
  };
  const [first, second] = await Promise.all(screenshots.map(pixelsOf));
  const differing = new Set();
  first.forEach((value, index) => {
    if (Math.abs(value - second[index]) > 48) differing.add(index >> 2);
  });
  return differing.size;
}

/** Runs before the page: `window.playable` comes to the time at which the first tile is there. */
export function timeFirstTile() {
  window.playable = new Promise((resolve) => {
    const look = () => document.querySelector(".tile") && resolve(performance.now());
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
}

/** Counts the questions to the worker as `asked`, and the messages from it as `heard`. */
export function watchWorker(page) {
  return page.addInitScript(() => {
    Object.assign(globalThis, { asked: 0, heard: 0 });
    globalThis.Worker = class extends Worker {
      constructor(...details) {
        super(...details);
        this.addEventListener("message", () => globalThis.heard++);
      }

      postMessage(message) {
        // The first message is the worker's code, and every question is text.
        if (typeof message === "string") globalThis.asked++;
        super.postMessage(message);
      }
    };
  });
}

/** Runs in the page: fixes its date. Unlike Playwright's clock, this leaves the timers alone. */
export function setDate(time) {
  window.Date = class extends Date {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [time]));
    }
  };
}

/** Runs in the page: the size of the stored keys that begin with `prefix`, with their values. */
export function storedKilobytes(prefix) {
  const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
  return Math.round(entries.flat().join("").length / 100) / 10;
}
