// The `export` command's work.
#include <emscripten/bind.h>

#include "engine/bindings/solve.hpp"
#include "engine/formats/exports.hpp"

namespace bellman {
namespace {

Task<Expected<std::string>> export_recipe(Job& job) {
  const auto choice = choose_export(job.flags["what"], job.flags["format"], job.flags["output"]);
  if (!choice) {
    co_return std::unexpected(choice.error());
  }
  ExportSource from{job.source, job.given, job.setup};
  std::optional<Expected<Solution>> solution;
  if (info_of(choice->what).needs_solver()) {
    solution = co_await solve(job);
    if (!*solution) {
      co_return std::unexpected(solution->error());
    }
    from.solver = &(*solution)->solver;
  }
  job.activity = [] { return Activity{.text = "writing"}; };
  co_return co_await export_text(*choice, from);
}

}  // namespace

EMSCRIPTEN_BINDINGS(exports) { add_recipe("export", export_recipe); }

}  // namespace bellman
