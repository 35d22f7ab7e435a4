// Gives the program time and frames, only while it needs them and can be seen.
import { canvas } from "./dom.js";

const sliceMilliseconds = 8;
/** While work is waiting, frames that nobody asked for are at least this far apart. */
const leastGapMilliseconds = 50;
// web/app/features.hpp's Demand.
const [nothing, frames, spareTime, processor] = [0, 1, 2, 3];

/** @typedef {ReturnType<typeof createLoop>} Loop */

/** @param {import("./program.js").Program} program */
export function createLoop({ exported }) {
  const events = new EventTarget();
  const slices = new MessageChannel();
  /** @type {Set<() => void>} */
  const waiting = new Set();
  let onScreen = true;
  let frameRequested = false;
  let sliceRequested = false;
  let timer = 0;
  let demand = nothing;
  let lastWork = 0;
  let nextProgressFrame = 0;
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
    const before = demand;
    lastWork = start;
    demand = exported._page_work(seconds, sliceMilliseconds);
    const behind = demand >= spareTime || (demand === frames && performance.now() - start >= sliceMilliseconds);
    noteChanges();
    if (demand !== processor) {
      waiting.forEach((release) => release());
      if (before === processor) {
        events.dispatchEvent(new Event("change"));
      }
    }
    events.dispatchEvent(new Event("work"));
    if (behind && (visible() || waiting.size > 0)) {
      requestSlice();
    }
    return demand !== before;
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
    if (work() || !sliceRequested || performance.now() >= nextProgressFrame) {
      wake();
    }
  };

  /** @param {boolean} always Whether to put it on the canvas even if it is the same as the last. */
  function draw(always) {
    clearTimeout(timer);
    const wait = exported._page_draw(performance.now() / 1000, always);
    noteChanges();
    if (wait === 0 || (demand !== nothing && !sliceRequested)) {
      wake();
    } else if (wait > 0) {
      timer = window.setTimeout(wake, wait * 1000);
    }
    canvas.toggleAttribute("data-busy", frameRequested || sliceRequested);
  }

  function wake() {
    if (frameRequested || !visible()) {
      return;
    }
    frameRequested = true;
    canvas.toggleAttribute("data-busy", true);
    const asked = performance.now();
    requestAnimationFrame(() => {
      frameRequested = false;
      work();
      draw(false);
      // Where frames are slow, as they are without a graphics card, most of the time still goes to the work.
      const gap = Math.min(Math.max(2 * (performance.now() - asked), leastGapMilliseconds), 500);
      nextProgressFrame = performance.now() + (demand === spareTime ? 1000 : gap);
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
    draw: () => draw(true),
    /** "change" fires when the link may have changed or long work has ended, and "work" after every slice. */
    events,
    /**
     * Resolves once the program owes no result, or the patience runs out. It needs no frame.
     * @param {number} [patience] In milliseconds.
     * @returns {Promise<void>}
     */
    settled: (patience) =>
      new Promise((resolve) => {
        const release = () => (waiting.delete(release), resolve());
        waiting.add(release);
        if (patience !== undefined) {
          setTimeout(release, patience);
        }
        work();
        wake();
      }),
  };
}
