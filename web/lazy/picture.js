// Draws a picture of the board to save or send. It copies a diagram that the game has painted, so
// the tiles' colours and art come from the page's own styles.

const WIDTH = 1080;
const HEIGHT = 1350;
const TRAY = { left: 70, top: 370, size: 940, rim: 28 };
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
 * @param {string} colour
 * @param {number} size
 * @param {[text: string, x: number, y: number, maxWidth: number]} words
 */
function write(pen, colour, size, ...words) {
  pen.font = `800 ${size}px ${getComputedStyle(document.body).fontFamily}`;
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
  const [awning, sign] = await Promise.all([load("shop/awning.svg"), load("shop/wordmark.svg")]);
  fill(pen, "#fbe9d0", 0, 0, WIDTH, HEIGHT);
  fill(pen, "#4a2820", 0, 556, WIDTH, HEIGHT);
  fill(pen, "#e2ad74", 0, 560, WIDTH, HEIGHT);
  for (let x = 0; x < WIDTH; x += 135) pen.drawImage(awning, x, -384, 135, 513);
  pen.drawImage(sign, 240, 62, 600, 128);
  write(pen, "#4a2820", 76, score, WIDTH / 2, 280, TRAY.size);
  write(pen, "#7b2450", 38, title, WIDTH / 2, 338, TRAY.size);
  fill(pen, "#4a2820", TRAY.left - 4, TRAY.top - 4, TRAY.size + 8, TRAY.size + 8, 54);
  fill(pen, "#97857f", TRAY.left, TRAY.top, TRAY.size, TRAY.size, 50);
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
    fill(pen, style?.getPropertyValue("--tile") ?? "#806e69", x, y, size, size, size * 0.15);
    if (!bake || !style) continue;
    const art = await load(
      style
        .getPropertyValue("--art")
        .match(/\w+\.svg/)?.[0]
        .replace(/^/, "bakes/") ?? "",
    );
    pen.drawImage(art, x + size * 0.165, y + size * 0.04, size * 0.67, size * 0.67);
    write(
      pen,
      style.getPropertyValue("--ink"),
      size * 0.26,
      bake.textContent ?? "",
      x + size / 2,
      y + size * 0.93,
      size * 0.9,
    );
  }
}

/**
 * Shows the picture on the dialog's `page`, and makes its buttons work.
 * @param {HTMLElement} page
 * @param {string} title
 * @param {string} score
 */
export async function takePicture(page, title, score) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  await drawShop(pen, title, score);
  await drawTiles(pen, [...page.querySelectorAll(".board > div")]);
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  const files = [new File([blob], NAME, { type: "image/png" })];

  const photo = /** @type {HTMLImageElement} */ (page.querySelector("img"));
  const [save, send] = page.querySelectorAll("button");
  Object.assign(photo, { src: canvas.toDataURL(), alt: `${title}: ${score}` });
  save.disabled = false;
  save.onclick = () => Object.assign(document.createElement("a"), { href: photo.src, download: NAME }).click();
  send.hidden = !navigator.canShare?.({ files });
  // Cancelling needs no word, and after any other failure Save is right beside it.
  send.onclick = () => navigator.share({ files }).catch(() => {});
}
