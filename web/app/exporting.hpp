// What the Export dialog has chosen, and the writing of it, which may take many frames.
#pragma once

#include "engine/formats/exports.hpp"
#include "web/app/features.hpp"
#include "web/app/on_show.hpp"

namespace bellman::app {

inline constexpr std::string_view export_dialog_name = "export";

struct Exporting {
  ExportChoice choice;
  bool of_picture = false;  // In place of the choice.

  enum class Destination : std::uint8_t { file, clipboard };
  std::optional<Destination> destination;  // Present while it is being written.
  std::optional<OnShow> source;            // With a diagram's states where the user has dragged them.
  Task<Expected<std::string>> task;
  std::uint32_t revision = 0;  // The Lab's, when the task began.
};

// With no choice, the picture.
struct ChooseExport {
  std::optional<ExportChoice> choice;
};
Expected<> carry_out(Lab& lab, const ChooseExport& command);

// Pauses the run. Closing the dialog or changing a setting stops the writing.
struct Export {
  Exporting::Destination destination;
};
Expected<> carry_out(Lab& lab, const Export& command);

Feature exporting_feature();

}  // namespace bellman::app
