// Source archives and programs from Debian, through the mirror that the machine already uses.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cached, exclusively, sha256 } from "./cache.mjs";
import { announce, findProgram, run, ToolError } from "./process.mjs";

const keyring = "/usr/share/keyrings/debian-archive-keyring.gpg";
const release = "trixie";

const archives = {
  libsdl2: {
    file: "libsdl2_2.32.4+dfsg.orig.tar.gz",
    checksum: "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
    // The rest has dangling links, on which Emscripten's copy fails.
    members: ["SDL2-2.32.4/src", "SDL2-2.32.4/include"],
  },
  imgui: {
    file: "imgui_1.90.1+ds.orig.tar.xz",
    checksum: "ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c",
    members: [],
  },
};

async function findMirror() {
  if (!findProgram("apt-get") || !existsSync(keyring)) {
    return undefined;
  }
  const format = "$(REPO_URI) $(RELEASE)";
  const targets = await run("apt-get", ["indextargets", "--no-release-info", "--format", format], { quiet: true });
  return targets.match(/^(\S+debian\/) [^-\s]+$/m)?.[1];
}

/**
 * Downloads and unpacks the archives, with apt state of our own, so that it needs no root and changes nothing else.
 * @param {string} directory
 * @param {string} mirror
 */
async function fetchArchives(directory, mirror) {
  const apt = join(directory, "apt");
  mkdirSync(join(apt, "lists/partial"), { recursive: true });
  writeFileSync(join(apt, "sources.list"), `deb-src [signed-by=${keyring}] ${mirror} ${release} main\n`);
  const own = [
    `Dir::Etc::sourcelist=${apt}/sources.list`,
    "Dir::Etc::sourceparts=-",
    `Dir::State::Lists=${apt}/lists`,
    `Dir::Cache=${apt}`,
  ].flatMap((setting) => ["-o", setting]);
  const packages = Object.keys(archives).map((name) => `${name}/${release}`);
  await run("apt-get", [...own, "update"], { quiet: true });
  await run("apt-get", [...own, "source", "--download-only", ...packages], { cwd: apt, quiet: true });

  for (const [name, { file, checksum, members }] of Object.entries(archives)) {
    if (sha256(readFileSync(join(apt, file))) !== checksum) {
      throw new ToolError(`${file} from ${mirror} does not have the expected checksum.`);
    }
    mkdirSync(join(directory, name));
    await run("tar", ["-xf", join(apt, file), "-C", join(directory, name), "--strip-components=1", ...members]);
  }
  rmSync(apt, { recursive: true });
}

/** Local copies of SDL and Dear ImGui. Away from Debian there are none, and the build downloads its own. */
export async function debianSources() {
  const directory = await cached("sdl-2.32.4_imgui-1.90.1", async (directory) => {
    mkdirSync(directory);
    const mirror = await findMirror();
    if (mirror) {
      await fetchArchives(directory, mirror);
    }
  });
  const sources = { sdl: join(directory, "libsdl2"), imgui: join(directory, "imgui") };
  return existsSync(sources.sdl) ? sources : undefined;
}

/**
 * Installs a package for the whole machine, through sudo unless this is root.
 * @param {string} name
 */
export function installPackage(name) {
  return exclusively("apt", async () => {
    announce(`Installing ${name} with apt-get`);
    const [program, ...prefix] = process.getuid?.() === 0 ? ["apt-get"] : ["sudo", "apt-get"];
    const env = { DEBIAN_FRONTEND: "noninteractive" };
    await run(program, [...prefix, "update", "-qq"], { env });
    await run(program, [...prefix, "install", "-qq", "--no-install-recommends", name], { env, quiet: true });
  });
}
