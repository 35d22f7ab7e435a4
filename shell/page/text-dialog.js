// The HTML dialog for long text, where the clipboard, undo and phone keyboards just work.
import { byId } from "./dom.js";

/**
 * Shows text until the dialog is closed. With `apply` it can be edited, and a refusal keeps the dialog open.
 * @param {object} contents
 * @param {string} contents.title
 * @param {string} contents.help
 * @param {string} contents.text
 * @param {string} [contents.confirm]
 * @param {(text: string) => string} [contents.apply] Returns why the text was refused, or nothing.
 * @returns {Promise<void>}
 */
export function showText({ title, help, text, confirm = "", apply }) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("text-dialog"));
  const area = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));
  byId("text-title").textContent = title;
  byId("text-help").textContent = help;
  byId("text-error").textContent = "";
  byId("text-cancel").textContent = apply ? "Cancel" : "Close";
  byId("text-confirm").textContent = confirm;
  byId("text-confirm").hidden = !apply;
  area.value = text;
  area.readOnly = !apply;
  area.wrap = apply ? "off" : "soft";

  function submit() {
    const refusal = apply?.(area.value) ?? "";
    byId("text-error").textContent = refusal;
    if (!refusal) {
      dialog.close();
    }
  }

  byId("text-cancel").onclick = () => dialog.close();
  byId("text-confirm").onclick = submit;
  area.onkeydown = (event) => void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit());
  dialog.showModal();
  area.setSelectionRange(0, 0);
  area.scrollTop = 0;
  return new Promise((resolve) => {
    dialog.onclose = () => {
      area.value = "";
      resolve();
    };
  });
}
