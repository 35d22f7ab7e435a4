#include "web/panels/header.hpp"

#include "engine/worlds/catalogue.hpp"
#include "web/app/view.hpp"
#include "web/panels/registry.hpp"
#include "web/panels/settings.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/menu.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

constexpr std::string_view product = "Bellman Lab";

float title_width() { return em(2.6F) + text_width(product, Font::title); }

// Four cells, with value spreading from one corner.
void draw_title() {
  const Rect rect = place({title_width(), control_height()});
  const float side = em(0.66F);
  const float pitch = side + em(0.1F);
  const Point corner = snapped(rect.point(0, 0.5F) - Point{0, (pitch + side) / 2});
  for (const Point cell : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
    fill(Rect::at(corner + cell * pitch, {side, side}), faded(palette().accent, 0.3F + (0.35F * (cell.x + cell.y))),
         em(0.14F));
  }
  draw_text(rect.point(0, 0.5F) + Point{em(1.95F), 0}, product, palette().text, Font::title, anchor::left);
  add_node({.role = Role::heading, .name = std::string(product), .rect = rect});
}

void world_picker(Page& page, float width) {
  const WorldSource& present = *page.lab.subject.source;
  const auto worlds = built_in_worlds();
  std::vector<Choice> choices;
  for (const WorldSource& world : worlds) {
    choices.push_back({world.title, world.about});
  }
  const auto found = page.lab.subject.text ? worlds.end() : std::ranges::find(worlds, present.name, &WorldSource::name);
  const auto chosen = static_cast<std::size_t>(found - worlds.begin());
  const auto picked =
      picker("World", choices, chosen,
             {.help = present.about, .width = width, .shown = present.title, .enabled = !page.lab.locks("world")});
  if (picked) {
    page.send(app::Set{{{"world", worlds[*picked].name}}});
  }
}

void draw_pickers(Page& page, float width) {
  if (!page.lab.hides("world")) {
    world_picker(page, width);
  }
  if (!page.lab.hides("algorithm")) {
    algorithm_picker(page, settings_of(page.lab), width);
  }
}

void mode_tabs(Page& page) {
  std::vector<Choice> choices;
  for (const ModePanels& mode : modes()) {
    choices.push_back({std::string(mode.name), std::string(mode.help)});
  }
  const auto chosen = static_cast<std::size_t>(&panels_for(page.lab.mode) - modes().data());
  if (choices.size() > 1) {
    if (const auto picked = segmented("Mode", choices, chosen, {.tabs = true})) {
      page.send(app::SetMode{modes()[*picked].mode});
    }
  }
}

float tabs_width() {
  float width = 0;
  for (const ModePanels& mode : modes()) {
    width += text_width(mode.name, Font::strong) + em(1.5F);
  }
  return width;
}

float dialog_buttons_width() {
  float width = 0;
  for (const Dialog& dialog : dialogs()) {
    width += dialog.button.empty() ? 0 : text_width(dialog.button) + em(1.7F);
  }
  return width;
}

void dialog_buttons(Page& page) {
  for (const Dialog& dialog : dialogs()) {
    const bool is_help = dialog.name == "help";
    const ButtonOptions options{
        .help = dialog.help, .look = Look::quiet, .icon = is_help ? Icon::help : Icon::none, .icon_only = is_help};
    if (!dialog.button.empty() && button(dialog.button, options)) {
      page.send(app::ShowDialog{std::string(dialog.name)});
    }
  }
}

// With `with_modes`, the modes come first in it.
void dialog_menu(Page& page, bool with_modes) {
  std::vector<Choice> choices;
  std::vector<app::Command> commands;
  for (const ModePanels& mode : with_modes&& modes().size() > 1 ? modes() : modes().first(0)) {
    choices.push_back({std::string(mode.name), std::string(mode.help), mode.mode != page.lab.mode});
    commands.emplace_back(app::SetMode{mode.mode});
  }
  for (const Dialog& dialog : dialogs()) {
    if (!dialog.button.empty()) {
      choices.push_back({std::string(dialog.button), std::string(dialog.help)});
      commands.emplace_back(app::ShowDialog{std::string(dialog.name)});
    }
  }
  if (const auto picked = menu("Menu", choices, Icon::menu)) {
    page.send(commands[*picked]);
  }
}

void draw_stacked_header(Page& page) {
  const app::Lab& lab = page.lab;
  const bool menus = !lab.hides("modes");
  if (menus) {
    const Row row;
    const bool tabs_fit = tabs_width() + control_height() + em(0.5F) <= full_width();
    const bool both_fit = title_width() + tabs_width() + control_height() + em(1) <= full_width();
    if (both_fit || !tabs_fit) {
      draw_title();
    }
    if (tabs_fit) {
      mode_tabs(page);
    }
    push_right();
    dialog_menu(page, !tabs_fit);
  }
  const Row row;
  const bool both = !lab.hides("world") && !lab.hides("algorithm");
  draw_pickers(page, both ? std::floor((full_width() - em(0.5F)) / 2) : full_width());
}

}  // namespace

void draw_header(Page& page) {
  const app::Lab& lab = page.lab;
  if (lab.hides("header")) {
    return;
  }
  if (page.narrow) {
    draw_stacked_header(page);
    return;
  }
  // As room runs out the dialogs' buttons fold into a menu, and then the title goes.
  const bool menus = !lab.hides("modes");
  const float picker_width = std::clamp((full_width() - tabs_width() - em(5)) / 2, em(9), em(13));
  const float spare = full_width() - (2 * picker_width) - em(2.5F) - (menus ? tabs_width() : 0);
  const bool titled = !lab.presentation.embedded && spare >= title_width() + control_height();
  const Row row;
  if (titled) {
    draw_title();
  }
  draw_pickers(page, picker_width);
  if (menus) {
    push_right();
    mode_tabs(page);
    if (spare - (titled ? title_width() : 0) >= dialog_buttons_width()) {
      space(0.5F);
      dialog_buttons(page);
    } else {
      dialog_menu(page, false);
    }
  }
}

}  // namespace bellman::ui
