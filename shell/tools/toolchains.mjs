// The two compilers, as the CMake settings and environment that select them.
import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { conda, condaPrefix } from "./conda.mjs";
import { debianSources } from "./debian.mjs";
import { announce, findProgram } from "./process.mjs";

/**
 * @typedef {object} Toolchain
 * @property {string} name Also its folder under build/.
 * @property {Record<string, string>} settings CMake's cache variables.
 * @property {Record<string, string>} env
 */

/**
 * Points CMake at local copies of the libraries. Those that have none it downloads.
 * @returns {Promise<Record<string, string>>}
 */
export async function librarySettings() {
  const sources = await debianSources();
  const prefix =
    conda && (await condaPrefix("doctest=2.5.2", "eigen=5.0.1", "fast_float=8.1.0", "nlohmann_json=3.12.0"));
  return {
    ...(sources && { FETCHCONTENT_SOURCE_DIR_BELLMAN_IMGUI: sources.imgui }),
    ...(prefix && {
      FETCHCONTENT_SOURCE_DIR_BELLMAN_DOCTEST: join(prefix, "include"),
      FETCHCONTENT_SOURCE_DIR_BELLMAN_EIGEN: join(prefix, "include/eigen3"),
      FETCHCONTENT_SOURCE_DIR_BELLMAN_FAST_FLOAT: prefix,
      FETCHCONTENT_SOURCE_DIR_BELLMAN_JSON: prefix,
    }),
  };
}

/**
 * An emsdk that is on the PATH, or else conda-forge's Emscripten, kept off the PATH since it has a Node of its own.
 * @returns {Promise<{ directory: string, env: Record<string, string> }>}
 */
async function findEmscripten() {
  const emcc = process.env.EMSDK && findProgram("emcc");
  if (emcc) {
    return { directory: dirname(realpathSync(emcc)), env: {} };
  }
  const prefix = await condaPrefix("emscripten=4.0.9");
  return {
    directory: dirname(realpathSync(join(prefix, "bin/emcc"))),
    env: {
      EMSDK_PYTHON: join(prefix, "bin/python3"),
      // The Binaryen that comes with this Emscripten is too old for it, and fails every optimised link.
      EM_BINARYEN_ROOT: await condaPrefix("binaryen=121"),
    },
  };
}

/**
 * @param {{ quick?: boolean }} [options]
 * @returns {Promise<Toolchain>}
 */
export async function wasmToolchain({ quick = false } = {}) {
  const { directory, env } = await findEmscripten();
  const sources = await debianSources();
  if (!existsSync(join(directory, "cache/sysroot/lib/wasm32-emscripten/libSDL2.a"))) {
    announce("The first build pauses for a minute or two while Emscripten compiles SDL and its own libraries");
  }
  return {
    name: "wasm",
    settings: {
      CMAKE_TOOLCHAIN_FILE: join(directory, "cmake/Modules/Platform/Emscripten.cmake"),
      CMAKE_BUILD_TYPE: "MinSizeRel",
      BELLMAN_QUICK_LINK: quick ? "ON" : "OFF",
      ...(await librarySettings()),
    },
    // With logging on, Emscripten warns of a local port for every file that it compiles.
    env: { ...env, ...(sources && { EMCC_LOCAL_PORTS: `sdl2=${sources.sdl}`, EMCC_LOGGING: "0" }) },
  };
}

/**
 * On Linux, where the system's compiler is often too old for C++23, a pinned GCC. Elsewhere, the system's.
 * @returns {Promise<Toolchain>}
 */
export async function nativeToolchain() {
  const settings = { BELLMAN_SANITIZE: "ON", ...(await librarySettings()) };
  if (!conda || process.platform !== "linux") {
    return { name: "native", settings, env: {} };
  }
  const programs = join(await condaPrefix("gxx=16.2.0", "mold=2.40.4"), "bin");
  return {
    name: "native",
    settings: {
      ...settings,
      CMAKE_CXX_COMPILER: join(programs, "g++"),
      // mold cannot read the script through which GCC links libatomic, which nothing here needs.
      CMAKE_EXE_LINKER_FLAGS: "-fuse-ld=mold -fno-link-libatomic",
    },
    env: { PATH: `${programs}${delimiter}${process.env.PATH}` },
  };
}
