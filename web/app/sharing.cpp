#include "web/app/sharing.hpp"

#include "web/app/link.hpp"
#include "web/app/services.hpp"

namespace bellman::app {
namespace {

struct KeepAddress {
  std::optional<std::string> Sharing::* place;
  std::string address;
};

Expected<> carry_out(Lab& lab, const KeepAddress& command) {
  lab.part<Sharing>().*command.place = command.address;
  return {};
}

void ask_for_address(Lab& lab, Entries link, std::optional<std::string> Sharing::* place) {
  const auto keep = [place](Entries answer) { return KeepAddress{place, std::move(answer["address"])}; };
  lab.part<Requests>().unsent.push_back({"address", std::move(link), keep});
}

Demand keep_addresses_fresh(Lab& lab, const Tick& /*tick*/) {
  auto& sharing = lab.part<Sharing>();
  if (lab.dialog != share_dialog_name) {
    sharing = {.figure = std::move(sharing.figure)};
  } else if (!std::exchange(sharing.asked, true)) {
    if (!may_fit_a_link(lab)) {
      sharing.link = "";
      return Demand::nothing;
    }
    ask_for_address(lab, shared_link(lab), &Sharing::link);
    ask_for_address(lab, figure_link(lab, sharing.figure), &Sharing::figure_address);
  }
  return Demand::nothing;
}

std::string as_attribute(std::string_view text) {
  std::string result;
  for (const char character : text) {
    const bool special = character == '"' || character == '<';
    result +=
        character == '&' ? "&amp;" : (special ? "&#" + std::to_string(character) + ";" : std::string(1, character));
  }
  return result;
}

}  // namespace

FigureOptions only_map_and_play() {
  return {.hidden = {"header", "settings", "views", "inspector", "plot", "steps", "speed"}};
}

FigureOptions only_map_and_settings() {
  return {.hidden = {"header", "more", "views", "inspector", "plot", "transport", "narration"}};
}

Expected<> carry_out(Lab& lab, const SetFigureOptions& command) {
  auto& sharing = lab.part<Sharing>();
  sharing.figure = command.options;
  sharing.asked = false;
  return {};
}

Entries shared_link(const Lab& lab) {
  Entries link = link_of(lab);
  // These suit where the page is now, and not where the link will be opened.
  link.erase("embed");
  link.erase("large-text");
  return link;
}

Entries figure_link(const Lab& lab, const FigureOptions& options) {
  Entries link = shared_link(lab);
  link["embed"] = "1";
  write_names(link, "hide", options.hidden);
  write_names(link, "lock", options.locked);
  if (options.autoplay) {
    link["autoplay"] = "1";
    if (const auto at = link.find("at"); at != link.end() && at->second == "end") {
      link.erase(at);
    }
  } else if (options.hidden.contains("transport")) {
    // With nothing to press, a figure of zeros would stay so.
    link.try_emplace("at", "end");
  }
  return link;
}

std::string iframe_snippet(std::string_view address, std::string_view title) {
  return "<iframe src=\"" + as_attribute(address) + "\" title=\"Bellman Lab: " + as_attribute(title) +
         R"(" width="100%" height="520" style="border: 0" loading="lazy" )"
         R"(sandbox="allow-scripts allow-downloads" allow="clipboard-write *"></iframe>)";
}

Feature sharing_feature() {
  return {.changed = [](Lab& lab, const Change&) { lab.part<Sharing>().asked = false; }, .work = keep_addresses_fresh};
}

}  // namespace bellman::app
