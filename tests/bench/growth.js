// Each feature on two random lakes, the second with sixteen times the states, to find what grows too fast.
import { printed } from "../node/support.js";
import { fileOf, solving, timed } from "./measure.js";
import { withUser } from "./page.js";

const secondsOf = async (work) => (await timed(work)).seconds;
const lake = (side) => `random-lake --size ${side}`;
const command = (verb, rest) => (side) => secondsOf(() => printed(`${verb} ${lake(side)} ${rest}`.trim()));
const exported = (side, how) => printed(`export ${lake(side)} ${how}`);

/** As Python prints env.P. */
function gymnasiumTable(side) {
  const table = Array.from({ length: side * side }, () => [[], [], [], []]);
  for (let state = 0; state < table.length; state++) {
    [-1, side, 1, -side].forEach((step, action) =>
      table[state][action].push(
        `(0.8, ${table[state + step] ? state + step : state}, -1.0, False)`,
        "(0.2, 0, 0, True)",
      ),
    );
  }
  const entries = (list, text) => `{${list.map((each, key) => `${key}: ${text(each)}`).join(", ")}}`;
  return entries(table, (actions) => entries(actions, (outcomes) => `[${outcomes.join(", ")}]`));
}

const reading = (write) => (side) => {
  const file = fileOf(write(side));
  return secondsOf(() => printed(`solve ${file} --sweeps 0`));
};

async function throughApi(side) {
  const { solve } = await import("../../shell/node/api.js");
  return secondsOf(() => solve("random-lake", { size: side }));
}

/** The seconds from an action until the page rests, on a page opened with these keys. */
const inPage = (keys, act) => (side) =>
  withUser(async (user) => {
    await user.idle();
    return secondsOf(async () => {
      await act(user, side);
      await user.idle();
    });
  }, keys(side));

const solved = (more) => (side) => `world=random-lake&size=${side}&at=end&${more}`;
const setting = (options) => (user) => user.api("set", options);
const opening = (options) =>
  inPage(
    () => "",
    (user, size) => user.api("set", { world: "random-lake", size, ...options }),
  );

async function linkToMap(user, side) {
  await user.api("open", exported(side, "--what map"));
  await user.page.waitForURL(/text\.z=/);
  await user.page.reload();
  await user.ready();
}

const algorithms = [
  "value-iteration",
  "policy-iteration",
  "policy-iteration --evaluation-sweeps exact",
  "prioritized-sweeping",
].map((name) => [`solver: ${name}`, 32, (side) => solving(`${lake(side)} --algorithm ${name}`)]);

export const growth = [
  ...algorithms,
  ["API: build and solve", 256, throughApi],
  ["command: solve to JSON", 256, command("solve", "--json")],
  ["command: read a map", 256, reading((side) => exported(side, "--what map"))],
  ["command: read a CSV", 64, reading((side) => exported(side, "--format csv"))],
  ["command: read Lab JSON", 64, reading((side) => printed(["export", fileOf(exported(side, "--format csv"))]))],
  ["command: read a Gymnasium table", 64, reading(gymnasiumTable)],
  ["command: export a CSV", 64, command("export", "--format csv")],
  ["command: exact chances and 10,000 episodes", 32, command("simulate", "")],
  ["command: search a million episodes", 8, command("search", "")],
  ["page: build and solve by fastest", 512, opening({ algorithm: "fastest", at: "end" })],
  ["page: build and solve by value iteration", 128, opening({ at: "end" })],
  ["page: rewind to sweep 100", 128, inPage(solved(""), setting({ at: 100 }))],
  ["page: paint a cell and solve again", 32, inPage(solved("mode=edit"), (user) => user.click("application", "World"))],
  ["page: sweep γ", 8, inPage(solved(""), setting({ mode: "compare", vary: "gamma" }))],
  ["page: search a million episodes", 8, inPage(solved("mode=episodes"), setting({ activity: "search" }))],
  ["page: open a map, link to it and reload", 64, inPage(() => "", linkToMap)],
].map(([name, side, measure]) => ({ name, sides: [side, 4 * side], measure }));
