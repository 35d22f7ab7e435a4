// Keeps real HTML elements over the canvas, one for each thing that the program drew. See web/widgets/mirror.hpp.
import { pixelRatio } from "./display.js";
import { byId, framed } from "./dom.js";

/**
 * @typedef {[x: number, y: number, width: number, height: number]} Box
 * @typedef {object} Node
 * @property {number} id
 * @property {number} parent
 * @property {string} role
 * @property {string} name
 * @property {string} value
 * @property {string} help
 * @property {Box} rect
 * @property {Box} visible
 * @property {boolean} enabled
 * @property {boolean} covered By a menu or a card.
 * @property {boolean} opensMenu
 * @property {boolean} [checked]
 * @property {boolean} [expanded]
 * @property {[low: number, high: number, now: number]} [range]
 */

const containers = new Set(["region", "group", "radiogroup", "menu", "dialog", "table", "row"]);
const pressed = new Set(["button", "checkbox", "radio", "menuitem", "menuitemradio"]);
const spoken = new Set(["text", "heading", "alert", "cell", "columnheader"]);

/** @param {Node} node */
function tagFor({ role }) {
  return pressed.has(role) ? "button" : ({ text: "p", heading: "h2", textbox: "input" }[role] ?? "div");
}

/** @param {Node} node */
function attributesOf(node) {
  const { role, name, value, help, range } = node;
  const valueInName = value && (node.opensMenu || role === "img");
  const valueInDescription = !valueInName && role !== "slider" && role !== "textbox";
  const skipped = role.startsWith("menuitem") || (role === "radio" && !node.checked);
  const native = ["text", "heading", "button", "textbox"].includes(role);
  return {
    "data-id": node.id,
    class: containers.has(role) ? undefined : "leaf",
    role: native || (role === "group" && !name) ? undefined : role,
    tabindex: skipped ? -1 : role === "slider" || role === "application" ? 0 : undefined,
    "aria-label": spoken.has(role) || !name ? undefined : valueInName ? `${name}: ${value}` : name,
    "aria-description": [valueInDescription && value, help].filter(Boolean).join(". ") || undefined,
    "aria-disabled": node.enabled ? undefined : true,
    "aria-haspopup": node.opensMenu ? "menu" : undefined,
    "aria-expanded": node.expanded,
    "aria-modal": role === "dialog" ? true : undefined,
    [role === "button" ? "aria-pressed" : "aria-checked"]: node.checked,
    "aria-valuemin": range?.[0],
    "aria-valuemax": range?.[1],
    "aria-valuenow": range?.[2],
    "aria-valuetext": range && value ? value : undefined,
    readonly: role === "textbox" && !node.enabled ? "" : undefined,
    autocomplete: role === "textbox" ? "off" : undefined,
    inert: node.covered ? "" : undefined,
  };
}

/**
 * @param {Node} node
 * @param {number} ratio
 */
function styleOf({ rect, visible }, ratio) {
  const [left, top, width, height] = rect.map((pixels) => pixels / ratio);
  const box = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  if (visible[3] >= rect[3]) {
    return box;
  }
  const above = (visible[1] - rect[1]) / ratio;
  return `${box};clip-path:inset(${above}px -4px ${height - above - visible[3] / ratio}px)`;
}

/**
 * @param {HTMLElement} element
 * @param {Node} node
 * @param {number} ratio
 */
function describe(element, node, ratio) {
  for (const [name, value] of Object.entries(attributesOf(node))) {
    if (value === undefined) {
      element.removeAttribute(name);
    } else if (element.getAttribute(name) !== String(value)) {
      element.setAttribute(name, String(value));
    }
  }
  if (!containers.has(node.role)) {
    element.style.cssText = styleOf(node, ratio);
  }
  if (spoken.has(node.role) && element.textContent !== node.name) {
    element.textContent = node.name;
  }
  // The default is the program's value, which is what the field shows again once typing ends.
  if (element instanceof HTMLInputElement && element.defaultValue !== node.value) {
    element.defaultValue = element.value = node.value;
  }
}

/** Reads out what has stood still for a moment, so that a fast run does not flood a screen reader. */
function createAnnouncer() {
  let timer = 0;
  /** @param {string} text */
  return (text) => {
    clearTimeout(timer);
    // Figures that play by themselves must not talk over the page around them.
    timer = window.setTimeout(() => (!framed || document.hasFocus()) && (byId("live").textContent = text), 500);
  };
}

/** @param {import("./program.js").Program} program */
export function keepMirror(program) {
  const root = byId("mirror");
  const announce = createAnnouncer();
  /** @type {Map<number, { element: HTMLElement, node: Node, key: string }>} */
  const shown = new Map();
  /** @type {WeakMap<Element, Element | null>} */
  const openers = new WeakMap();
  let announcement = "";

  /** @param {Node[]} nodes */
  function reconcile(nodes) {
    const ratio = pixelRatio();
    const next = new Map(nodes.map((node) => [node.id, node]));
    for (const [id, { element, node }] of shown) {
      if (next.get(id)?.role !== node.role) {
        element.remove();
        shown.delete(id);
      }
    }
    /** @type {Map<number, HTMLElement>} */
    const lastChild = new Map();
    for (const node of nodes) {
      const entry = shown.get(node.id) ?? { element: document.createElement(tagFor(node)), node, key: "" };
      const key = ratio + JSON.stringify(node);
      if (key !== entry.key) {
        describe(entry.element, node, ratio);
      }
      // Moving an element costs it the focus, so only those out of place are moved.
      const parent = shown.get(node.parent)?.element ?? root;
      const place = lastChild.has(node.parent) ? lastChild.get(node.parent)?.nextSibling : parent.firstChild;
      if (place !== entry.element) {
        parent.insertBefore(entry.element, place ?? null);
      }
      lastChild.set(node.parent, entry.element);
      shown.set(node.id, { element: entry.element, node, key });
    }
  }

  /**
   * A new menu or card takes the focus, and gives it back when it goes. A page without the focus never takes it.
   * @param {Element | null} focused Before the frame.
   * @param {Element | undefined} overlayBefore
   * @param {number} requested
   */
  function moveFocus(focused, overlayBefore, requested) {
    const overlay = topOverlay();
    let target = shown.get(requested)?.element ?? focused;
    if (overlay && !openers.has(overlay)) {
      openers.set(overlay, overlayBefore?.isConnected === false ? (openers.get(overlayBefore) ?? null) : focused);
      target = overlay.querySelector('[role="menuitemradio"][aria-checked="true"]') ?? overlay.querySelector("button");
    } else if (overlayBefore && !overlayBefore.isConnected) {
      target = openers.get(overlayBefore) ?? root;
    }
    if (focused && target !== document.activeElement) {
      (target instanceof HTMLElement && target.isConnected ? target : root).focus({ preventScroll: true });
    }
  }

  const topOverlay = () => [...root.querySelectorAll('[role="menu"], [role="dialog"]')].at(-1);

  /** @param {{ em: number, focus: number, announcement: string, nodes: Node[] }} frame */
  function show(frame) {
    const focused = document.hasFocus() && !document.querySelector("dialog[open]") ? document.activeElement : null;
    const overlay = topOverlay();
    const said = shown.get(Number(/** @type {HTMLElement | null} */ (focused)?.dataset.id))?.node;
    document.body.style.setProperty("--em", `${frame.em / pixelRatio()}px`);
    reconcile(frame.nodes);
    moveFocus(focused, overlay, frame.focus);

    const now = said && shown.get(said.id)?.node;
    if (frame.announcement !== announcement) {
      announce((announcement = frame.announcement));
    } else if (now?.role === "application" && now.value !== said?.value) {
      announce(now.value);
    }
  }

  // Moving the focus fires events that call the program, which must first have returned.
  program.on("mirror", (fields) => queueMicrotask(() => show(JSON.parse(fields.text("json")))));
}
