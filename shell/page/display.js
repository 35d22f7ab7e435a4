// Tells the program about the screen: its exact pixels, the theme, the text size, and the loss of WebGL.
import { canvas, framed, showTrouble } from "./dom.js";

/** Device pixels to a CSS pixel, as the canvas has them. */
export const pixelRatio = () => canvas.width / Math.max(canvas.getBoundingClientRect().width, 1);

/**
 * @param {import("./program.js").Program} program
 * @param {import("./loop.js").Loop} loop
 */
export function followDisplay({ exported }, loop) {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {ResizeObserverSize | undefined} */
  let exact;

  function update() {
    const { width, height } = canvas.getBoundingClientRect();
    // Only the observer knows how the edges were rounded, but Safari lacks its figure and emulated screens falsify it.
    const pixels = (/** @type {number} */ size, known = 0) =>
      Math.max(Math.abs(known - size * devicePixelRatio) <= 1 ? known : Math.round(size * devicePixelRatio), 1);
    const textScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16 || 1;
    const size = [pixels(width, exact?.inlineSize), pixels(height, exact?.blockSize)];
    exported._page_display(...size, devicePixelRatio, textScale, dark.matches, calm.matches, framed);
  }

  // Resizing clears the canvas, so it is drawn again before the browser shows it.
  function redraw() {
    update();
    loop.draw();
  }

  function watchRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      () => {
        watchRatio();
        redraw();
      },
      { once: true },
    );
  }

  if (!exported._page_open()) {
    showTrouble("Bellman Lab needs WebGL 2, which this browser lacks or has switched off. Try another browser.");
  }
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    exported._page_context_lost(true);
    showTrouble("The browser has paused this page's graphics. Your work is safe, and will be back when they are.");
  });
  canvas.addEventListener("webglcontextrestored", () => {
    exported._page_context_lost(false);
    showTrouble("");
    loop.wake();
  });
  new ResizeObserver(([entry]) => {
    exact = entry.devicePixelContentBoxSize?.[0];
    redraw();
  }).observe(canvas);
  dark.addEventListener("change", redraw);
  calm.addEventListener("change", redraw);
  watchRatio();
  update();
}
