// Draws a picture of the board to save or send. It copies a diagram that the game has painted, so
// the tiles' colours come from the page's own styles.

const WIDTH = 1080;
const HEIGHT = 1350;
/** Where the wall meets the counter. */
const COUNTER = 346;
const TRAY = { left: 82, top: 386, size: 916, rim: 28 };
const NAME = "mulberry-lane-bakery.png";

/** @typedef {CanvasRenderingContext2D} Pen */

/** @param {string} path */
async function load(path) {
  const image = new Image();
  image.src = new URL(path, import.meta.url).href;
  await image.decode();
  return image;
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {[x: number, y: number, width: number, height: number, radius?: number]} box
 */
function fill(pen, colour, ...box) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...box);
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {number} size
 */
function setFont(pen, size) {
  pen.font = `800 ${size}px ${getComputedStyle(document.body).fontFamily}`;
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} size
 * @param {[text: string, x: number, y: number, maxWidth: number]} words
 */
function write(pen, colour, size, ...words) {
  setFont(pen, size);
  pen.fillStyle = colour;
  pen.textAlign = "center";
  pen.fillText(...words);
}

/**
 * @param {Pen} pen
 * @param {string} title
 * @param {string} score
 */
async function drawShop(pen, title, score) {
  const [awning, sign, basket, jars] = await Promise.all(
    ["awning", "wordmark", "bread-basket", "jars"].map((name) => load(`shop/${name}.svg`)),
  );
  fill(pen, "#fbe9d0", 0, 0, WIDTH, COUNTER);
  for (let x = 15; x < WIDTH; x += 60) fill(pen, "#f8e2c4", x, 0, 30, COUNTER);
  fill(pen, "#e2ad74", 0, COUNTER, WIDTH, HEIGHT);
  for (let y = COUNTER; y < HEIGHT; y += 90) fill(pen, y === COUNTER ? "#4a2820" : "#d9a066", 0, y, WIDTH, 5);
  for (let x = 0; x < WIDTH; x += 135) pen.drawImage(awning, x, -400, 135, 513);
  pen.drawImage(sign, 225, 44, 630, 134);
  pen.drawImage(basket, 36, COUNTER - 168, 190, 190);
  pen.drawImage(jars, 842, COUNTER - 118, 210, 135);
  write(pen, "#4a2820", 72, score, WIDTH / 2, 264, 600);
  write(pen, "#7b2450", 34, title, WIDTH / 2, 318, 600);

  const { left, top, size } = TRAY;
  fill(pen, "#2b140a38", left - 4, top + 12, size + 8, size + 8, 54);
  fill(pen, "#4a2820", left - 4, top - 4, size + 8, size + 8, 54);
  fill(pen, "#d4a481", left, top, size, size, 50);
  fill(pen, "#c98d62", left + 8, top + 8, size - 16, size - 16, 42);
}

/**
 * @param {Pen} pen
 * @param {Element[]} squares
 */
async function drawTiles(pen, squares) {
  const side = Math.sqrt(squares.length);
  const gap = 82 / side;
  const step = (TRAY.size - 2 * TRAY.rim + gap) / side;
  const size = step - gap;
  for (const [index, square] of squares.entries()) {
    const x = TRAY.left + TRAY.rim + (index % side) * step;
    const y = TRAY.top + TRAY.rim + Math.floor(index / side) * step;
    const bake = square.firstElementChild;
    const style = bake && getComputedStyle(bake);
    fill(pen, style?.getPropertyValue("--tile") ?? "#a66a45", x, y, size, size, size * 0.15);
    if (!bake || !style) continue;
    const exponent = Number(bake.getAttribute("data-bake"));
    const art = await load(`bakes/${exponent > 17 ? "beyond" : exponent}.svg`);
    pen.drawImage(art, x + size * 0.165, y + size * 0.04, size * 0.67, size * 0.67);
    const ink = style.getPropertyValue("--ink");
    write(pen, ink, size * 0.26, bake.textContent ?? "", x + size / 2, y + size * 0.93, size * 0.9);
  }
}

/**
 * Who played and how, on a label at the tray's head.
 * @param {Pen} pen
 * @param {string} notes
 */
function drawNotes(pen, notes) {
  const [size, top] = [27, TRAY.top - 32];
  setFont(pen, size);
  const width = Math.min(pen.measureText(notes).width, WIDTH - 100);
  fill(pen, "#4a2820", (WIDTH - width) / 2 - 24, top - 4, width + 48, 54, 27);
  fill(pen, "#fff9ec", (WIDTH - width) / 2 - 20, top, width + 40, 46, 23);
  write(pen, "#4a2820", size, notes, WIDTH / 2, top + 33, width);
}

/**
 * The day's stars, as a rosette on the tray's foot.
 * @param {Pen} pen
 * @param {number} count
 */
async function drawStars(pen, count) {
  const [size, left, top] = [56, WIDTH / 2 - 84, TRAY.top + TRAY.size - 20];
  fill(pen, "#4a2820", left - 22, top - 8, 3 * size + 44, size + 16, 36);
  fill(pen, "#fff9ec", left - 18, top - 4, 3 * size + 36, size + 8, 32);
  const stars = await load("shop/stars.svg");
  pen.beginPath();
  pen.rect(left, top, 3 * size, size);
  pen.clip();
  pen.drawImage(stars, left - (3 - count) * size, top, 6 * size, size);
}

/**
 * Shows the picture on the dialog's `page`, and makes its buttons work.
 * @param {HTMLElement} page
 * @param {string} title
 * @param {string} score
 * @param {string} notes
 */
export async function takePicture(page, title, score, notes) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  await drawShop(pen, title, score);
  await drawTiles(pen, [...page.querySelectorAll(".board > div")]);
  drawNotes(pen, notes);
  if (page.dataset.stars) await drawStars(pen, Number(page.dataset.stars));
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  const files = [new File([blob], NAME, { type: "image/png" })];

  const photo = /** @type {HTMLImageElement} */ (page.querySelector("img"));
  const save = /** @type {HTMLButtonElement} */ (page.querySelector(".save"));
  const send = /** @type {HTMLButtonElement} */ (page.querySelector(".send"));
  photo.src = canvas.toDataURL();
  save.disabled = false;
  save.onclick = () => Object.assign(document.createElement("a"), { href: photo.src, download: NAME }).click();
  send.hidden = !navigator.canShare?.({ files });
  const unsent = /** @type {HTMLElement} */ (page.querySelector(".unsent"));
  send.onclick = async () => {
    const error = await navigator.share({ files }).catch((error) => error);
    // Cancelling needs no word.
    unsent.hidden = !error || error.name === "AbortError";
  };
}
