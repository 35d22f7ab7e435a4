// Takes pictures of the built page, all in one browser:
//
//   node tests/browser/screenshot.js "OUT.png [FRAGMENT] [360x640] [dark] [@2] [ROLE:NAME]..." ...
//
// Each ROLE:NAME is clicked first, with _ for a space: button:More, "menuitemradio:Cliff_walk".
import { launch, openPage } from "./user.js";

const browser = await launch();
try {
  for (const shot of process.argv.slice(2)) {
    const [path, ...words] = shot.split(/\s+/);
    const find = (pattern) => words.map((word) => word.match(pattern)).find(Boolean) ?? [];
    const [, width = 1440, height = 900] = find(/^(\d+)x(\d+)$/);
    const user = await openPage(browser, find(/^#?(.*=.*)$/)[1] ?? "", {
      width: Number(width),
      height: Number(height),
      ratio: Number(find(/^@([\d.]+)$/)[1] ?? 1),
      dark: words.includes("dark"),
    });
    for (const [, role, name] of words.map((word) => word.match(/^([a-z]+):([^=]+)$/)).filter(Boolean)) {
      await user.click(role, name.replaceAll("_", " "));
    }
    await user.page.mouse.move(0, 0);
    await user.settle();
    await user.page.screenshot({ path });
    user.errors.forEach((error) => console.error(`${path}: ${error}`));
    await user.page.context().close();
  }
} finally {
  await browser.close();
}
