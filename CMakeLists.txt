# With Emscripten (`emcmake cmake`) this builds the page's module and the module for Node. With a native compiler it
# builds the tests. Added to another project with add_subdirectory, it offers bellman::engine and nothing else.
cmake_minimum_required(VERSION 3.25)
project(bellman_lab LANGUAGES CXX)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(shell/tools/libraries.cmake)

if(PROJECT_IS_TOP_LEVEL)
  option(BELLMAN_SANITIZE "Build natively with the address and undefined-behaviour sanitizers" OFF)
  option(BELLMAN_QUICK_LINK "Link WebAssembly without optimising it" OFF)
  set(CMAKE_CXX_STANDARD 23)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
  if(EMSCRIPTEN)
    add_compile_options(-Oz)
  endif()
  if(BELLMAN_SANITIZE)
    add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
  endif()
endif()

# Sets `variable` to every .cpp file under the given directories.
function(bellman_sources variable)
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Builds those of the given files whose paths match the pattern at this level.
function(bellman_optimise level pattern)
  list(FILTER ARGN INCLUDE REGEX "${pattern}")
  set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS ${level})
endfunction()

# The engine

bellman_sources(engine_sources engine)
bellman_sources(binding_sources engine/bindings)
list(REMOVE_ITEM engine_sources ${binding_sources})
add_library(bellman_engine STATIC ${engine_sources})
add_library(bellman::engine ALIAS bellman_engine)
target_compile_features(bellman_engine PUBLIC cxx_std_23)
target_include_directories(bellman_engine PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(bellman_engine PRIVATE bellman_eigen bellman_json bellman_fast_float)
# A fused multiply-add rounds differently, and a run must give the same numbers everywhere.
target_compile_options(bellman_engine PUBLIC -ffp-contract=off)

if(EMSCRIPTEN)
  target_compile_options(bellman_engine PUBLIC -msimd128 -fwasm-exceptions)
  # Eigen overflows the default stack.
  target_link_options(bellman_engine PUBLIC -fwasm-exceptions -sSTACK_SIZE=1MB)
  # The page has a size budget, so only code that runs once for each state, outcome or step is built for speed.
  bellman_optimise(-Os "engine/(episodes|solvers|text)/" ${engine_sources})
  bellman_optimise(-Os "/(grid_rows|items|lake_map|literal|gym_table|result|history|random_maps).cpp" ${engine_sources})
  bellman_optimise(-Oz "/(optimum|problem|solver|stop_rule|policy_iteration|plan|simulation|search).cpp" ${engine_sources})
  bellman_optimise(-O2 "engine/model/|/(grid_world|sampler|flow|leap).cpp" ${engine_sources})
  bellman_optimise(-O2 "/(csv_reader|labels|table|transition_csv|typed_values).cpp" ${engine_sources})
  bellman_optimise(-O2 "/(agenda|chosen_rows|dissection|elimination|indexed_heap|lookahead|mixing|relaxation|sweeps).cpp" ${engine_sources})
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

# The front end

bellman_sources(app_sources web/app)
add_library(bellman_app STATIC ${app_sources})
target_link_libraries(bellman_app PUBLIC bellman_engine)

find_program(NODE_EXECUTABLE node REQUIRED)
set(fonts "${PROJECT_BINARY_DIR}/generated/fonts")
add_custom_command(
  OUTPUT "${fonts}.hpp" "${fonts}.cpp"
  COMMAND "${NODE_EXECUTABLE}" "${PROJECT_SOURCE_DIR}/shell/tools/embed-fonts.mjs" "${fonts}"
  DEPENDS shell/tools/embed-fonts.mjs shell/tools/fonts.mjs
  COMMENT "Subsetting the fonts"
  VERBATIM)
add_library(bellman_fonts STATIC "${fonts}.cpp")
target_include_directories(bellman_fonts SYSTEM PUBLIC "${PROJECT_BINARY_DIR}")

bellman_add_imgui()
bellman_sources(ui_sources web/widgets web/views web/panels)
add_library(bellman_ui STATIC ${ui_sources})
target_link_libraries(bellman_ui PUBLIC bellman_app bellman_fonts bellman_imgui)
if(EMSCRIPTEN)
  # Drawing holds only a frame's worth of strings, which are not worth the code to free them when memory runs out.
  target_compile_options(bellman_ui PRIVATE -fignore-exceptions)
  bellman_optimise(-Os "/(grid_view|grid_cells|colour_scale|scene).cpp" ${ui_sources})
endif()

# The WebAssembly modules

# Adds an ES module that exports a factory, and its .wasm file.
function(bellman_add_module name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX ".mjs")
  target_link_options(
    ${name} PRIVATE
    -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB
    -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,locateFile,onAbort,print,printErr,wasmBinary
    -Wno-version-check $<$<BOOL:${BELLMAN_QUICK_LINK}>:-O1 --profiling-funcs>)
endfunction()

if(EMSCRIPTEN)
  bellman_sources(platform_sources web/platform)
  bellman_add_module(bellman_page ${platform_sources})
  target_link_libraries(bellman_page PRIVATE bellman_ui bellman_imgui_backends)
  target_link_options(
    bellman_page PRIVATE
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORTED_FUNCTIONS=_main,_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,stringToNewUTF8)
  target_link_options(bellman_page PRIVATE $<$<NOT:$<BOOL:${BELLMAN_QUICK_LINK}>>:-Oz>)
  # See web/platform/sdl_trim.cpp.
  target_link_options(bellman_page PRIVATE LINKER:--wrap=SDL_CalculateBlit,--wrap=SDL_CreateRenderer)

  bellman_add_module(bellman_node ${binding_sources})
  target_link_libraries(bellman_node PRIVATE bellman_engine embind)
  # V8 optimises a whole function at a time, so a kernel gets there sooner if it is not inlined into its one caller.
  target_link_options(bellman_node PRIVATE --no-entry -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100)
  return()
endif()

# The native tests

enable_testing()
bellman_add_doctest()

function(bellman_add_tests name directory library)
  bellman_sources(sources ${directory})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${library} bellman_doctest bellman_json)
  target_compile_definitions(${name} PRIVATE BELLMAN_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
  add_test(NAME ${name} COMMAND ${name})
endfunction()

bellman_add_tests(engine_tests tests/engine bellman_engine)
bellman_add_tests(web_tests tests/web bellman_ui)
