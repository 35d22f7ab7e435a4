#include "web/panels/share.hpp"

#include <algorithm>

#include "engine/text/words.hpp"
#include "web/app/presentation.hpp"
#include "web/app/services.hpp"
#include "web/app/sharing.hpp"
#include "web/widgets/fields.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/menu.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

using app::FigureOptions;

// A line to select by hand, and a button that copies it.
void copyable(Page& page, std::string_view name, std::string_view action, const std::string& contents, Look look) {
  const float button_width = em(7.5F);
  const Row row;
  text_field(name, contents, {.width = full_width() - button_width - em(0.6F), .enabled = false});
  if (button(action, {.look = look, .enabled = !contents.empty(), .width = button_width})) {
    page.send(app::CopyText{"The " + lower_case(name), contents});
  }
}

// The options that the page shows before More is opened.
std::vector<const Option*> prominent_options(const app::Lab& lab) {
  std::vector<const Option*> found;
  for (const Option& option : options()) {
    const bool prominent = option.name == "gamma" || option.name == "policy" || option.group == OptionGroup::world;
    if (prominent && applies(option, *lab.subject.source, lab.setup.settings)) {
      found.push_back(&option);
    }
  }
  return found;
}

void preset_picker(Page& page, const FigureOptions& figure) {
  std::vector<Choice> choices{
      {"Everything"}, {page.lab.mode == app::Mode::edit ? "Only the map and its brushes" : "Only the map and Play"}};
  std::vector<FigureOptions> presets{{}, app::only_map_and_play()};
  const auto prominent = prominent_options(page.lab);
  for (const Option* option : prominent) {
    if (option->kind == OptionKind::number) {
      choices.push_back({"Only the map and " + lower_case(option->label)});
      FigureOptions& preset = presets.emplace_back(app::only_map_and_settings());
      for (const Option* other : prominent) {
        preset.hidden.emplace(other->name);
      }
      preset.hidden.erase(std::string(option->name));
    }
  }
  const auto chosen =
      static_cast<std::size_t>(std::ranges::find(presets, figure.hidden, &FigureOptions::hidden) - presets.begin());
  if (const auto picked =
          picker("What to show", choices, chosen, {.width = full_width(), .shown = "The parts chosen below"})) {
    page.send(app::SetFigureOptions{{presets[*picked].hidden, figure.locked, figure.autoplay}});
  }
}

void toggle_name(Page& page, const FigureOptions& figure, app::Names FigureOptions::* set, app::Region part) {
  const bool hiding = set == &FigureOptions::hidden;
  if (checkbox(elided(part.label, full_width() - em(2)), (figure.*set).contains(part.name) != hiding)) {
    FigureOptions changed = figure;
    if ((changed.*set).erase(std::string(part.name)) == 0) {
      (changed.*set).emplace(part.name);
    }
    page.send(app::SetFigureOptions{changed});
  }
}

void part_checkboxes(Page& page, const FigureOptions& figure) {
  std::vector<app::Region> controls{{"world", "World"}, {"algorithm", "Algorithm"}};
  for (const Option* option : prominent_options(page.lab)) {
    controls.push_back({option->name, option->label});
  }
  std::vector<app::Region> parts(app::regions().begin(), app::regions().end());
  parts.insert(parts.end(), controls.begin(), controls.end());
  for (const bool locking : {false, true}) {
    const std::string_view name = locking ? "Lock" : "Show";
    const Group group(Role::group, name);
    const Stack stack(0);
    caption(locking ? "Lock, so that it is seen but cannot be changed" : "Show");
    const float width = std::floor(full_width() / std::max(std::floor(full_width() / em(10)), 1.0F));
    const Row row({.gap = 0, .line_gap = -0.4F});
    for (const app::Region& part : locking ? controls : parts) {
      const Area column(place({width, em(1.8F)}));
      toggle_name(page, figure, locking ? &FigureOptions::locked : &FigureOptions::hidden, part);
    }
  }
}

void link_section(Page& page, const std::string& link) {
  const Stack stack(em(0.4F));
  heading("Link");
  caption(link.starts_with("file:") ? "This page is a file on your computer, so its links work only there. To give it "
                                      "to others, save it as one file."
                                    : "It opens what is on the screen now. Everything is in the link itself.");
  copyable(page, "Link", "Copy link", link, Look::primary);
}

void embed_section(Page& page, const app::Sharing& sharing) {
  const Stack stack(em(0.5F));
  heading("Embed in a course page");
  preset_picker(page, sharing.figure);
  if (checkbox("Start playing by itself", sharing.figure.autoplay)) {
    page.send(app::SetFigureOptions{{sharing.figure.hidden, sharing.figure.locked, !sharing.figure.autoplay}});
  }
  if (disclosure("Choose what to show and lock")) {
    part_checkboxes(page, sharing.figure);
  }
  const std::string address = sharing.figure_address.value_or("");
  copyable(page, "Embed code", "Copy code",
           address.empty() ? "" : app::iframe_snippet(address, page.lab.subject.source->title), Look::plain);
}

void share_contents(Page& page) {
  const auto& sharing = page.lab.part<app::Sharing>();
  if (sharing.link == "") {
    text("This is too large for a link. Save it as one file, which opens just as it is now, and share that.");
  } else {
    link_section(page, sharing.link.value_or(""));
    divider();
    embed_section(page, sharing);
  }
  divider();
  const Stack stack(em(0.4F));
  heading("Offline");
  caption("The whole page in one file, which opens on what is on the screen now and needs no network.");
  if (button("Save as one file")) {
    page.send(app::Request{.service = "save-page", .fields = app::shared_link(page.lab)});
  }
}

}  // namespace

Dialog share_dialog() {
  return {.name = app::share_dialog_name,
          .title = "Share",
          .button = "Share",
          .help = "A link, a figure for a course page, or a copy that works offline",
          .contents = share_contents};
}

}  // namespace bellman::ui
