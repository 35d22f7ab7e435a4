// Gives the program time and frames, only while it needs them and can be seen.
import { canvas } from "./dom.js";

const sliceMilliseconds = 8;
// web/app/features.hpp's Demand.
const nothing = 0;
const processor = 2;

/** @typedef {ReturnType<typeof createLoop>} Loop */

/** @param {import("./program.js").Program} program */
export function createLoop({ exported }) {
  const events = new EventTarget();
  const slices = new MessageChannel();
  /** @type {(() => void)[]} */
  const waiting = [];
  let onScreen = true;
  let frameRequested = false;
  let sliceRequested = false;
  let timer = 0;
  let demand = nothing;
  let lastWork = 0;
  let revision = exported._page_revision();

  const visible = () => onScreen && !document.hidden;

  function noteChanges() {
    if (revision !== exported._page_revision()) {
      revision = exported._page_revision();
      events.dispatchEvent(new Event("change"));
    }
  }

  function work() {
    const start = performance.now();
    // Time spent idle or out of sight is not time played.
    const seconds = demand === nothing ? 0 : Math.min((start - lastWork) / 1000, 0.25);
    const owed = demand === processor;
    lastWork = start;
    demand = exported._page_work(seconds, sliceMilliseconds);
    noteChanges();
    if (demand !== processor) {
      waiting.splice(0).forEach((resolve) => resolve());
      if (owed) {
        events.dispatchEvent(new Event("change"));
      }
    }
    const behind = demand === processor || (demand !== nothing && performance.now() - start >= sliceMilliseconds);
    if (behind && (visible() || waiting.length > 0)) {
      requestSlice();
    }
  }

  // Unlike a timer or a frame, a message is neither slowed nor withheld when the page is out of sight.
  function requestSlice() {
    if (!sliceRequested) {
      sliceRequested = true;
      slices.port2.postMessage(null);
    }
  }

  slices.port1.onmessage = () => {
    sliceRequested = false;
    work();
    wake();
  };

  function draw() {
    clearTimeout(timer);
    const wait = exported._page_draw(performance.now() / 1000);
    noteChanges();
    if (wait === 0 || demand !== nothing) {
      wake();
    } else if (wait > 0) {
      timer = window.setTimeout(wake, wait * 1000);
    }
    canvas.toggleAttribute("data-busy", frameRequested);
  }

  function wake() {
    if (frameRequested || !visible()) {
      return;
    }
    frameRequested = true;
    canvas.toggleAttribute("data-busy", true);
    requestAnimationFrame(() => {
      frameRequested = false;
      work();
      draw();
    });
  }

  new IntersectionObserver((entries) => {
    onScreen = entries[entries.length - 1].isIntersecting;
    wake();
  }).observe(canvas);
  document.addEventListener("visibilitychange", wake);

  return {
    /** Asks for a frame. */
    wake,
    /** Draws one now. */
    draw,
    /** "change" fires when the link may have changed, or long work has ended. */
    events,
    /** Resolves once the program owes no result. It needs no frame. */
    settled: () =>
      /** @type {Promise<void>} */ (
        new Promise((resolve) => {
          waiting.push(resolve);
          work();
          wake();
        })
      ),
  };
}
