/** Bad input. The message names the cause and, where there is one, the line. */
export class InputError extends Error {
  name = "InputError";
}
