// Everything that can be saved as text, and in which formats. The command and the page both offer this list.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/run/setup.hpp"
#include "engine/solvers/solver.hpp"

namespace bellman {

enum class Exported : std::uint8_t { values, action_values, policy, sweeps, model, map };
enum class Format : std::uint8_t { csv, json, markdown, latex, text, gym };

struct FormatInfo {
  Format format;
  std::string_view word;  // As --format has it.
  std::string_view title;
  std::string_view extension;
  std::string_view media_type;
};
const FormatInfo& info_of(Format format);

struct ExportInfo {
  Exported what;
  std::string_view word;  // As --what has it.
  std::string_view title;
  std::string_view help;
  std::vector<Format> formats;  // The first is the default.

  [[nodiscard]] bool needs_solver() const { return what <= Exported::policy; }
};
// In the order of Exported.
std::span<const ExportInfo> exports();
inline const ExportInfo& info_of(Exported what) { return exports()[static_cast<std::size_t>(what)]; }

struct ExportChoice {
  Exported what = Exported::values;
  Format format = Format::csv;
};
// Any of these may be empty. The format then follows from the file's extension, and `what` from the format.
Expected<ExportChoice> choose_export(std::string_view what, std::string_view format, std::string_view file_name);

struct ExportSource {
  const WorldSource& source;
  const Settings& given;
  const Setup& setup;
  // Its present moment is written, so it must stand still. Where it is not needed, it says where the sweeps end.
  const Solver* solver = nullptr;
};
Task<Expected<std::string>> export_text(ExportChoice choice, ExportSource from);

}  // namespace bellman
