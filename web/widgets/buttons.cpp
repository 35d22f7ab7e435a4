#include "web/widgets/buttons.hpp"

#include "web/widgets/context.hpp"
#include "web/widgets/control.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/menu.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

// Draws a button's background, and returns the colour for what goes on it.
Colour draw_button_face(const Rect& rect, const ButtonOptions& options, const Interaction& use) {
  const Palette& colours = palette();
  const float emphasis = use.held ? 0.14F : (use.hovered ? 0.07F : 0);
  const bool down = options.pressed.value_or(false);
  if (options.look == Look::primary && options.enabled) {
    fill(rect, mix(colours.accent, colours.text, emphasis * 2), corner_radius());
    return colours.on_accent;
  }
  if (down) {
    fill(rect, colours.accent_wash, corner_radius());
  } else if (options.look != Look::quiet) {
    fill(rect, colours.surface, corner_radius());
  }
  fill(rect, faded(colours.text, emphasis), corner_radius());
  if (down || options.look != Look::quiet) {
    stroke(rect, down ? colours.accent : mix(colours.rule, colours.outline, 0.3F), corner_radius());
  }
  return down ? colours.accent : faded(colours.text, options.enabled ? 1 : 0.38F);
}

void draw_segment(const Rect& rect, const Choice& choice, bool chosen, bool hovered, bool tabs) {
  const Palette& colours = palette();
  if (chosen && tabs) {
    fill(rect, colours.accent_wash, corner_radius());
  } else if (chosen) {
    const Rect knob = rect.inset(2 * hairline());
    fill(knob, dark_theme() ? colours.accent_wash : colours.surface, corner_radius() - hairline());
    stroke(knob, colours.outline, corner_radius() - hairline());
  } else if (hovered) {
    fill(rect.inset(tabs ? 0 : 2 * hairline()), faded(colours.text, 0.06F), corner_radius());
  }
  const Colour ink = chosen ? (tabs ? colours.accent : colours.text) : faded(colours.muted, choice.enabled ? 1 : 0.5F);
  draw_text(rect.centre(), choice.name, ink, chosen ? Font::strong : Font::body, anchor::centre);
}

// Keeps a flag that a control toggles.
bool toggled(Id id, bool toggle, bool at_first) {
  float& flipped = context().memory[id];
  if (toggle) {
    flipped = 1 - flipped;
  }
  return (flipped != 0) != at_first;
}

}  // namespace

bool button(std::string_view name, const ButtonOptions& options) {
  const Font font = options.look == Look::primary ? Font::strong : Font::body;
  const float icon_width = options.icon == Icon::none ? 0 : em(1.45F);
  const float padding = em(options.look == Look::quiet ? 0.6F : 0.85F);
  const float natural = options.icon_only ? control_height() : icon_width + text_width(name, font) + 2 * padding;
  const Rect rect = place({std::max(natural, options.width), control_height()});
  const Interaction use = interact({.role = Role::button,
                                    .name = std::string(name),
                                    .help = std::string(options.help),
                                    .rect = rect,
                                    .id = make_id(options.id.empty() ? name : options.id),
                                    .enabled = options.enabled,
                                    .checked = options.pressed});
  const Colour ink = draw_button_face(rect, options, use);
  if (options.icon_only) {
    draw_icon(options.icon, rect.centre(), em(), ink);
  } else {
    const std::string shown = elided(name, rect.width() - icon_width - 2 * padding, font);
    const Point start = rect.centre() - Point{(icon_width + text_width(shown, font)) / 2, 0};
    draw_icon(options.icon, start + Point{em(0.45F), 0}, em(0.95F), ink);
    draw_text(start + Point{icon_width, 0}, shown, ink, font, anchor::left);
  }
  const bool keyed = !options.key.empty() && shortcut(options.key);
  return use.activated || (keyed && options.enabled);
}

std::optional<std::size_t> segmented(std::string_view name, std::span<const Choice> choices, std::size_t chosen,
                                     SegmentedOptions options) {
  const auto count = static_cast<float>(choices.size());
  float words = 0;
  for (const Choice& choice : choices) {
    words += text_width(choice.name, Font::strong);
  }
  if (words + count * em(0.9F) > full_width()) {
    return picker(name, choices, chosen, {.width = full_width()});
  }
  Rect rest = place({options.fill ? full_width() : words + count * em(1.5F), control_height()});
  const Group group({.role = Role::radiogroup, .name = std::string(name), .rect = rest});
  if (!options.tabs) {
    fill(rest, palette().sunken, corner_radius());
  }
  const float padding = (rest.width() - words) / count;
  std::optional<std::size_t> result;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    const Choice& choice = choices[index];
    const bool last = index + 1 == choices.size();
    const Rect rect = last ? rest : rest.cut_left(text_width(choice.name, Font::strong) + padding);
    const Interaction use = interact({.role = Role::radio,
                                      .name = choice.name,
                                      .help = choice.help,
                                      .rect = rect,
                                      .enabled = choice.enabled,
                                      .checked = index == chosen});
    draw_segment(rect, choice, index == chosen, use.hovered, options.tabs);
    if (use.activated && index != chosen) {
      result = index;
    }
  }
  return result;
}

bool checkbox(std::string_view name, bool checked, std::string_view help) {
  const float indent = em(1.7F);
  const std::array spans{Span{.text = std::string(name)}};
  const Paragraph words = wrap(spans, full_width() - indent);
  const Point margin{0, em(0.15F)};
  const Rect rect = place(words.size + Point{indent, 0} + margin * 2);
  const Interaction use = interact(
      {.role = Role::checkbox, .name = std::string(name), .help = std::string(help), .rect = rect, .checked = checked});
  const Point side{em(1.15F), em(1.15F)};
  const Rect box = Rect::at(snapped(rect.min + margin + Point{0, (line_height() - side.y) / 2}), side);
  fill(box, checked ? palette().accent : palette().surface, em(0.25F));
  if (checked) {
    draw_icon(Icon::check, box.centre(), em(0.95F), palette().on_accent);
  } else {
    stroke(box, use.hovered ? palette().text : palette().outline, em(0.25F));
  }
  draw_paragraph(rect.min + margin + Point{indent, 0}, words, spans);
  return use.activated;
}

bool disclosure(std::string_view name, std::string_view help, bool open_at_first) {
  const Id id = make_id(name);
  const float indent = em(1.2F);
  const Rect rect = place({indent + text_width(name, Font::strong) + em(0.4F), em(1.8F)});
  const Interaction use = interact({.role = Role::button,
                                    .name = std::string(name),
                                    .help = std::string(help),
                                    .rect = rect,
                                    .id = id,
                                    .expanded = toggled(id, false, open_at_first)});
  const bool open = toggled(id, use.activated, open_at_first);
  const Colour ink = use.hovered ? palette().accent : palette().text;
  draw_icon(open ? Icon::chevron_down : Icon::chevron_right, rect.point(0, 0.5F) + Point{em(0.4F), 0}, em(), ink);
  draw_text(rect.point(0, 0.5F) + Point{indent, 0}, elided(name, rect.width() - indent, Font::strong), ink,
            Font::strong, anchor::left);
  return open;
}

void label(std::string_view name, std::string_view help) {
  if (draw_label(place(em(1.5F)), name, help)) {
    caption(help);
  }
}

bool draw_label(const Rect& rect, std::string_view name, std::string_view help) {
  const Point target{em(1.6F), em(1.6F)};
  const std::string shown = elided(name, rect.width() - (help.empty() ? 0 : target.x));
  draw_text(rect.point(0, 0.5F), shown, palette().text, Font::body, anchor::left);
  if (help.empty()) {
    return false;
  }
  const std::string about = "About " + std::string(name);
  const Id id = make_id(about);
  const Point centre = snapped(rect.point(0, 0.5F) + Point{text_width(shown) + target.x * 0.55F, 0});
  const Interaction use = interact({.role = Role::button,
                                    .name = about,
                                    .rect = Rect::around(centre, target),
                                    .id = id,
                                    .expanded = toggled(id, false, false)});
  const bool open = toggled(id, use.activated, false);
  draw_icon(Icon::info, centre, em(0.95F), open || use.hovered ? palette().accent : palette().outline);
  return open;
}

}  // namespace bellman::ui
