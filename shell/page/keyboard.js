// The mirror owns the focus and the keys. This passes on what happens to it, and leaves other keys to the browser.
import { byId } from "./dom.js";

/** @param {KeyboardEvent} event As web/widgets/input.hpp names keys. */
function keyName({ key, ctrlKey, metaKey, shiftKey }) {
  const name = key === " " ? "Space" : key.length === 1 ? key.toLowerCase() : key;
  // Shift is part of a character such as "?", unless Ctrl is down too.
  const control = ctrlKey || metaKey;
  return (control ? "Ctrl+" : "") + (shiftKey && (key.length > 1 || control) ? "Shift+" : "") + name;
}

/**
 * The item that a key moves to, within a menu or a group of radio buttons.
 * @param {HTMLElement} item
 * @param {string} key
 */
function neighbour(item, key) {
  if (!item.matches('[role="radio"], [role^="menuitem"]')) {
    return undefined;
  }
  const items = /** @type {HTMLElement[]} */ ([...(item.parentElement?.children ?? [])]).filter(
    (each) => each === item || !each.hasAttribute("aria-disabled"),
  );
  const at = items.indexOf(item);
  const after = [...items.slice(at + 1), ...items.slice(0, at)];
  if (key.length === 1 && item.role !== "radio") {
    return after.find((each) => each.ariaLabel?.toLowerCase().startsWith(key));
  }
  const [next, previous] = [after.at(0) ?? item, after.at(-1) ?? item];
  /** @type {Record<string, HTMLElement | undefined>} */
  const moves = { ArrowDown: next, ArrowRight: next, ArrowUp: previous, ArrowLeft: previous };
  return { ...moves, Home: items.at(0), End: items.at(-1) }[key];
}

/**
 * @param {import("./program.js").Program} program
 * @param {import("./loop.js").Loop} loop
 */
export function forwardKeyboard(program, loop) {
  const root = byId("mirror");

  /**
   * @param {"activate" | "focus" | "text" | "key"} kind
   * @param {EventTarget | null} target
   * @param {string} [text]
   */
  function tell(kind, target, text = "") {
    const id = (target instanceof HTMLElement && target.dataset.id) || "0";
    const claimed = program.call("control", { kind, id, text }).text("claimed") !== "";
    if (claimed || kind !== "key" || text === "Escape") {
      loop.wake();
    }
    return claimed;
  }

  /** @param {HTMLInputElement} input */
  function commit(input) {
    if (input.value !== input.defaultValue) {
      tell("text", input, input.value);
      // If the program takes the text it comes back as the field's new value. If not, the old one stands.
      input.value = input.defaultValue;
    }
  }

  /**
   * @param {HTMLInputElement} input
   * @param {string} key
   */
  function fieldKey(input, key) {
    if (key === "Enter") {
      commit(input);
    } else if (key === "Escape" && input.value !== input.defaultValue) {
      input.value = input.defaultValue;
    } else if (key === "Escape") {
      tell("key", input, key);
    }
  }

  // The browser cannot tell that a menu which took the focus was opened by the mouse, and would ring it.
  addEventListener("pointerdown", () => root.toggleAttribute("data-pointing", true), { capture: true });
  for (const type of ["keydown", "blur"]) {
    addEventListener(type, () => root.removeAttribute("data-pointing"), { capture: type === "keydown" });
  }

  root.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && tell("activate", target));
  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement) {
      target.select();
    }
    tell("focus", target, root.hasAttribute("data-pointing") ? "" : "visible");
  });
  root.addEventListener("focusout", ({ target }) => {
    if (target instanceof HTMLInputElement) {
      commit(target);
    }
    tell("focus", null);
  });

  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const key = keyName(event);
    const pressesButton = target instanceof HTMLButtonElement && (key === "Space" || key === "Enter");
    if (target.closest("dialog") || event.altKey || event.isComposing || pressesButton) {
      return;
    }
    if (target instanceof HTMLInputElement) {
      fieldKey(target, key);
      return;
    }
    const next = neighbour(target, key);
    next?.focus({ preventScroll: true });
    if (next?.role === "radio") {
      next.click();
    }
    if (next || tell("key", target, key)) {
      event.preventDefault();
    }
  });
}
