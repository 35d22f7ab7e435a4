# The C++ libraries, at pinned versions. Each is downloaded unless FETCHCONTENT_SOURCE_DIR_<NAME> names a local copy.
include(FetchContent)

# Sets <name>_SOURCE_DIR. The library's own build is not used, so SOURCE_SUBDIR names a directory that is not there.
macro(bellman_fetch name repository tag)
  FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON SOURCE_SUBDIR unused)
  FetchContent_MakeAvailable(${name})
endmacro()

function(bellman_add_headers name repository tag include_directory)
  bellman_fetch(${name} ${repository} ${tag})
  add_library(${name} INTERFACE)
  target_include_directories(${name} SYSTEM INTERFACE "${${name}_SOURCE_DIR}/${include_directory}")
endfunction()

bellman_add_headers(bellman_eigen https://gitlab.com/libeigen/eigen.git 5.0.1 .)
bellman_add_headers(bellman_json https://github.com/nlohmann/json.git v3.12.0 include)
bellman_add_headers(bellman_fast_float https://github.com/fastfloat/fast_float.git v8.1.0 include)
# Eigen's own vector code sums in an order that depends on the processor, and may fuse a multiply and an add.
target_compile_definitions(bellman_eigen INTERFACE EIGEN_DONT_VECTORIZE EIGEN_NO_IO)
target_compile_definitions(bellman_json INTERFACE JSON_NO_IO)

# Adds bellman_imgui and, for the page, bellman_imgui_backends: the WebGL 2 renderer, with SDL2.
function(bellman_add_imgui)
  bellman_fetch(bellman_imgui https://github.com/ocornut/imgui.git v1.90.1)
  set(imgui "${bellman_imgui_SOURCE_DIR}")
  add_library(bellman_imgui STATIC
    "${imgui}/imgui.cpp" "${imgui}/imgui_draw.cpp" "${imgui}/imgui_tables.cpp" "${imgui}/imgui_widgets.cpp")
  target_include_directories(bellman_imgui SYSTEM PUBLIC "${imgui}" "${imgui}/backends")
  target_compile_options(bellman_imgui PRIVATE -w)
  # A large map has more vertices than 16-bit indices can number.
  target_compile_definitions(bellman_imgui PUBLIC
    ImDrawIdx=unsigned IMGUI_DEFINE_MATH_OPERATORS IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS
    IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_OBSOLETE_FUNCTIONS)

  if(EMSCRIPTEN)
    add_library(bellman_imgui_backends STATIC
      "${imgui}/backends/imgui_impl_opengl3.cpp")
    target_link_libraries(bellman_imgui_backends PUBLIC bellman_imgui)
    target_compile_definitions(bellman_imgui_backends PUBLIC IMGUI_IMPL_OPENGL_ES3)
    target_compile_options(bellman_imgui_backends PRIVATE -w PUBLIC --use-port=sdl2)
    target_link_options(bellman_imgui_backends PUBLIC --use-port=sdl2)
  endif()
endfunction()

# Adds bellman_doctest, which supplies main().
function(bellman_add_doctest)
  bellman_fetch(bellman_doctest https://github.com/doctest/doctest.git v2.5.2)
  file(CONFIGURE OUTPUT doctest_main.cpp CONTENT "#include <doctest/doctest.h>\n")
  add_library(bellman_doctest STATIC "${PROJECT_BINARY_DIR}/doctest_main.cpp")
  target_include_directories(bellman_doctest SYSTEM PUBLIC "${bellman_doctest_SOURCE_DIR}")
  target_compile_definitions(bellman_doctest
    PRIVATE DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
    PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_CONFIG_USE_STD_HEADERS)
endfunction()
