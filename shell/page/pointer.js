// Forwards the mouse, the pen, fingers and the wheel, and leaves to the browser whatever the page does not claim.
import { pixelRatio } from "./display.js";
import { byId, canvas } from "./dom.js";

// web/widgets/input.hpp's PointerAction.
const [move, press, release, cancel] = [0, 1, 2, 3];

/** @param {{ clientX: number, clientY: number }} point */
const onCanvas = ({ clientX, clientY }) => [clientX * pixelRatio(), clientY * pixelRatio()];

/**
 * @param {import("./program.js").Program} program
 * @param {import("./loop.js").Loop} loop
 */
export function forwardPointer({ exported }, loop) {
  /** @type {Map<number, PointerEvent>} */
  const down = new Map();
  let pinching = false;

  /**
   * @param {number} action
   * @param {PointerEvent} event
   */
  function feed(action, event) {
    exported._page_pointer(action, ...onCanvas(event), event.pointerType === "touch");
    loop.wake();
  }

  function spread() {
    const [[ax, ay], [bx, by]] = [...down.values()].map(onCanvas);
    return { x: (ax + bx) / 2, y: (ay + by) / 2, distance: Math.max(Math.hypot(ax - bx, ay - by), 1) };
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) {
      return;
    }
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, event);
    pinching = down.size > 1;
    // The keys now mean the page's shortcuts, and a field being typed in is committed.
    byId("mirror").focus({ preventScroll: true });
    feed(pinching ? cancel : press, event);
  });
  // Otherwise the press would take the focus away again.
  canvas.addEventListener("mousedown", (event) => event.preventDefault());

  canvas.addEventListener("pointermove", (event) => {
    if (!pinching) {
      feed(move, event);
    }
    if (!down.has(event.pointerId)) {
      return;
    }
    const before = down.size > 1 ? spread() : null;
    down.set(event.pointerId, event);
    if (before) {
      const after = spread();
      exported._page_pinch(
        before.x,
        before.y,
        after.distance / before.distance,
        after.x - before.x,
        after.y - before.y,
      );
      loop.wake();
    }
  });

  for (const [type, action] of /** @type {const} */ ([
    ["pointerup", release],
    ["pointercancel", cancel],
  ])) {
    canvas.addEventListener(type, (event) => {
      if (down.delete(event.pointerId) && !pinching) {
        feed(action, event);
      }
      pinching &&= down.size > 0;
    });
  }
  canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && feed(cancel, event));

  // A long press shows a control's help, not the browser's menu.
  canvas.addEventListener("contextmenu", (event) => down.size > 0 && event.preventDefault());

  // The text fields lie over the canvas, and the panel under them should still scroll.
  document.querySelector("main")?.addEventListener(
    "wheel",
    (event) => {
      const unit = [1, 32, canvas.clientHeight][event.deltaMode] * pixelRatio();
      if (exported._page_wheel(...onCanvas(event), event.deltaY * unit, event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        loop.wake();
      }
    },
    { passive: false },
  );

  canvas.addEventListener(
    "touchstart",
    (event) => {
      if (event.cancelable && exported._page_claims_touch(...onCanvas(event.touches[0]), event.touches.length)) {
        event.preventDefault();
      }
    },
    { passive: false },
  );
  // SDL would make a second pointer of each touch, and cancels every touchend whatever it is told.
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    canvas.addEventListener(type, (event) => event.stopImmediatePropagation(), { passive: true });
  }
}
