#include "web/widgets/menu.hpp"

#include "web/widgets/card.hpp"
#include "web/widgets/context.hpp"
#include "web/widgets/control.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

struct List {
  std::string_view name;
  std::span<const Choice> choices;
  std::optional<std::size_t> chosen;  // Nothing in a list of things to do.
};

// A long list is scanned by its names, so it shows one choice's help at a time, in a footer.
bool has_footer(const List& list) {
  constexpr std::size_t most_explained = 8;
  return list.choices.size() > most_explained && !list.choices.front().help.empty();
}

// As tall as the longest help needs, so that the list does not move under the pointer.
float footer_height(const List& list, float width) {
  float height = 0;
  for (const Choice& choice : has_footer(list) ? list.choices : list.choices.first(0)) {
    height = std::max(
        height, wrap(std::array{Span{.text = choice.help, .font = Font::small}}, width - em(2)).size.y + em(1.2F));
  }
  return height;
}

void draw_footer(const Rect& rect, const Choice& choice) {
  fill(Rect::at(rect.min, {rect.width(), hairline()}), palette().rule);
  const std::array help{Span{.text = choice.help, .colour = palette().muted, .font = Font::small}};
  draw_paragraph(rect.min + Point{em(1), em(0.6F)}, wrap(help, rect.width() - em(2)), help);
}

Interaction list_item(const Choice& choice, std::optional<bool> chosen, bool with_help) {
  const Palette& colours = palette();
  const Point padding{em(0.6F), em(0.35F)};
  const float indent = chosen ? em(1.4F) : 0;
  const float width = full_width() - indent - 2 * padding.x;
  const std::array name{Span{.text = choice.name,
                             .colour = faded(colours.text, choice.enabled ? 1 : 0.4F),
                             .font = chosen.value_or(false) ? Font::strong : Font::body}};
  const std::array help{Span{.text = choice.help, .colour = colours.muted, .font = Font::small}};
  const Paragraph first = wrap(name, width);
  const Paragraph second = choice.help.empty() || !with_help ? Paragraph{} : wrap(help, width);
  const Rect rect = place(first.size.y + second.size.y + 2 * padding.y);
  const Interaction use = interact({.role = chosen ? Role::menuitemradio : Role::menuitem,
                                    .name = choice.name,
                                    .value = choice.help,
                                    .rect = rect,
                                    .enabled = choice.enabled,
                                    .checked = chosen});
  if (use.hovered || use.focused) {
    fill(rect, colours.sunken, corner_radius());
  }
  const Point corner = rect.min + padding;
  if (chosen.value_or(false)) {
    draw_icon(Icon::check, corner + Point{em(0.45F), line_height() / 2}, em(0.95F), colours.accent);
  }
  draw_paragraph(corner + Point{indent, 0}, first, name);
  draw_paragraph(corner + Point{indent, first.size.y}, second, help);
  return use;
}

// Under the button, or over it if there is more room there, and always on the page.
Rect list_rect(const List& list, const Rect& button, float height) {
  const Rect page = Rect{{}, display().size}.inset(em(0.5F));
  float width = button.width();
  for (const Choice& choice : list.choices) {
    const float words = std::max(text_width(choice.name, Font::strong), text_width(choice.help, Font::small));
    width = std::max(width, std::min(words + em(3.6F), em(has_footer(list) ? 23 : 29)));
  }
  width = std::min(width, page.width());
  const float gap = em(0.3F);
  const float below = page.max.y - button.max.y - gap;
  const float above = button.min.y - gap - page.min.y;
  const bool drops = below >= height || below >= above;
  height = std::min(height, drops ? below : above);
  const Point corner{std::max(page.min.x, std::min(button.min.x, page.max.x - width)),
                     drops ? button.max.y + gap : button.min.y - gap - height};
  return Rect::at(corner, {width, height}).snapped();
}

std::optional<std::size_t> drop_down(const List& list, const Interaction& opener, const Rect& button) {
  Id& open = context().open_menu;
  if (opener.activated || opener.key("ArrowDown")) {
    open = opener.id;
  }
  if (open != opener.id) {
    return std::nullopt;
  }
  const Id height = derived_id(opener.id, 0);
  const Overlay overlay("menu", list_rect(list, button, measured(height)), 0);
  Rect items = overlay.rect();
  const Rect footer = items.cut_bottom(footer_height(list, items.width()));
  std::optional<std::size_t> picked;
  std::optional<std::size_t> hovered;
  std::optional<std::size_t> described = list.chosen;
  {
    const Panel panel(list.name, items, {.role = Role::menu, .padding = 0.35F, .gap = 0});
    for (std::size_t index = 0; index < list.choices.size(); ++index) {
      const auto chosen = list.chosen ? std::optional(index == list.chosen) : std::nullopt;
      const Interaction use = list_item(list.choices[index], chosen, footer.empty());
      picked = use.activated ? index : picked;
      hovered = use.hovered ? index : hovered;
      described = use.focused ? index : described;
    }
    measure(height, panel.content_height() + footer.height());
  }
  if (const std::size_t index = hovered.value_or(described.value_or(0)); !footer.empty()) {
    draw_footer(footer, index < list.choices.size() ? list.choices[index] : Choice());
  }
  if (shortcut("Tab") || shortcut("Shift+Tab") || overlay.dismissed() || picked) {
    open = 0;
    request_frame();
  }
  return picked;
}

Interaction opener(Node node) {
  node.role = Role::button;
  node.id = make_id(node.name);
  node.opens_menu = true;
  node.expanded = context().open_menu == node.id;
  return interact(std::move(node));
}

}  // namespace

std::optional<std::size_t> picker(std::string_view name, std::span<const Choice> choices, std::size_t chosen,
                                  const PickerOptions& options) {
  const Palette& colours = palette();
  const std::string_view shown = chosen < choices.size() ? choices[chosen].name : options.shown;
  const float trim = em(2.8F);
  const Rect rect = place({options.width > 0 ? options.width : text_width(shown) + trim, control_height()});
  const Interaction use = opener({.name = std::string(name),
                                  .value = std::string(shown),
                                  .help = std::string(options.help),
                                  .rect = rect,
                                  .enabled = options.enabled});
  const Colour ink = options.enabled ? colours.text : colours.muted;
  fill(rect, use.hovered ? mix(colours.surface, colours.text, 0.05F) : colours.surface, corner_radius());
  stroke(rect, mix(colours.rule, colours.outline, options.enabled ? 0.5F : 0), corner_radius());
  draw_text(rect.point(0, 0.5F) + Point{em(0.75F), 0}, elided(shown, rect.width() - trim + em(0.3F)), ink, Font::body,
            anchor::left);
  if (options.enabled) {
    draw_icon(Icon::chevron_down, rect.point(1, 0.5F) - Point{em(1), 0}, em(), colours.muted);
  }
  return drop_down({name, choices, chosen}, use, rect);
}

std::optional<std::size_t> menu(std::string_view name, std::span<const Choice> choices, Icon icon) {
  const Rect rect = place({icon != Icon::none ? control_height() : text_width(name) + em(2.3F), control_height()});
  const Interaction use = opener({.name = std::string(name), .rect = rect});
  fill(rect, faded(palette().text, use.hovered ? 0.07F : 0), corner_radius());
  if (icon != Icon::none) {
    draw_icon(icon, rect.centre(), em(), palette().text);
  } else {
    draw_text(rect.point(0, 0.5F) + Point{em(0.6F), 0}, name, palette().text, Font::body, anchor::left);
    draw_icon(Icon::chevron_down, rect.point(1, 0.5F) - Point{em(0.9F), 0}, em(0.9F), palette().muted);
  }
  return drop_down({name, choices, std::nullopt}, use, rect);
}

}  // namespace bellman::ui
