// What the Share card offers: a link, the lines that embed the page, and the page as one file.
#pragma once

#include "web/app/presentation.hpp"

namespace bellman::app {

inline constexpr std::string_view share_dialog_name = "share";

// What an embedded figure leaves out or fixes.
struct FigureOptions {
  Names hidden;
  Names locked;
  bool autoplay = false;
};

struct Sharing {
  FigureOptions figure;
  // The shell makes these while the card is open. Each is empty if the world is too large for a link.
  std::optional<std::string> link;
  std::optional<std::string> figure_address;
  bool asked = false;
};

FigureOptions only_map_and_play();
FigureOptions only_map_and_settings();

struct SetFigureOptions {
  FigureOptions options;
};
Expected<> carry_out(Lab& lab, const SetFigureOptions& command);

Entries shared_link(const Lab& lab);
Entries figure_link(const Lab& lab, const FigureOptions& options);
std::string iframe_snippet(std::string_view address, std::string_view title);

Feature sharing_feature();

}  // namespace bellman::app
