#include "web/panels/brush_bar.hpp"

#include "engine/text/words.hpp"
#include "web/app/painting.hpp"
#include "web/app/wording.hpp"
#include "web/views/grid_geometry.hpp"
#include "web/views/terrain.hpp"
#include "web/widgets/control.hpp"
#include "web/widgets/fonts.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/icons.hpp"
#include "web/widgets/layout.hpp"

namespace bellman::ui {
namespace {

using app::ArrowBrush;
using app::Brush;

constexpr std::string_view about_moving = "Paints nothing, so that you can drag a map that is zoomed in.";

constexpr std::array<std::string_view, app::brush_words.size()> about_brushes{
    "Plain ground. It clears whatever was there.",
    "Falling in ends the episode.",
    "Falling off costs as much as a hole.",
    "Cannot be entered.",
    "Episodes begin here. Several starts are equally likely.",
    "Arriving ends the episode with the goal's reward.",
    "Has one action, which pays the exit's own reward and ends.",
    "Arriving pays the cell's own reward in place of the usual one.",
    about_moving,
};

constexpr std::array<std::string_view, app::arrow_words.size()> about_arrows{
    "Points every cell that you touch to the left.",
    "Points every cell that you touch down.",
    "Points every cell that you touch to the right.",
    "Points every cell that you touch up.",
    "Makes every action equally likely.",
    "Drag along the way to go, or tap a cell to turn its arrow.",
    about_moving,
};

void draw_four_ways(const Rect& tile, Colour ink) {
  for (int way = 0; way < 4; ++way) {
    const Point tip = tile.centre() + vector_of(static_cast<Direction>(way)) * tile.width() * 0.42F;
    draw_arrow(tile.centre(), tip, tile.width() * 0.06F, ink);
  }
}

// A pointer's arrowhead.
void draw_move_sign(const Rect& tile) {
  const Colour ink = palette().text;
  canvas().AddTriangleFilled(tile.point(0.28F, 0.12F), tile.point(0.8F, 0.6F), tile.point(0.28F, 0.8F), ink);
  canvas().AddLine(tile.point(0.48F, 0.58F), tile.point(0.63F, 0.9F), ink, tile.width() * 0.12F);
}

void draw_brush_sign(const Rect& tile, std::size_t index) {
  const auto brush = static_cast<Brush>(index);
  if (brush == Brush::move) {
    draw_move_sign(tile);
    return;
  }
  const Colour ice = flat_colour(Cell::ice);
  draw_terrain(tile, brush == Brush::start ? Cell::ice : app::cell_of(brush), ice);
  stroke(tile, palette().rule, tile.width() * 0.05F);
  if (brush == Brush::start || brush == Brush::reward) {
    const Colour colour = brush == Brush::start ? ink_on(ice) : palette().success;
    fill(tile.inset(tile.width() * 0.18F).snapped(), colour, em(0.25F));
    draw_text(tile.centre(), brush == Brush::start ? "S" : "+", ink_on(colour), Font::strong, anchor::centre);
  }
}

void draw_arrow_sign(const Rect& tile, std::size_t index) {
  const auto arrow = static_cast<ArrowBrush>(index);
  if (arrow == ArrowBrush::move) {
    draw_move_sign(tile);
    return;
  }
  const Colour ice = flat_colour(Cell::ice);
  const float thickness = tile.width() * 0.09F;
  fill(tile, ice, tile.width() * 0.05F);
  stroke(tile, palette().rule, tile.width() * 0.05F);
  if (arrow == ArrowBrush::any) {
    draw_four_ways(tile, ink_on(ice));
  } else if (arrow == ArrowBrush::path) {
    const std::array bend{tile.point(0.26F, 0.18F), tile.point(0.26F, 0.66F), tile.point(0.5F, 0.66F)};
    canvas().AddPolyline(bend.data(), bend.size(), ink_on(ice), 0, thickness);
    draw_arrow(tile.point(0.4F, 0.66F), tile.point(0.88F, 0.66F), thickness, ink_on(ice));
  } else {
    const Point reach = vector_of(static_cast<Direction>(arrow)) * tile.width() * 0.32F;
    draw_arrow(tile.centre() - reach, tile.centre() + reach, thickness, ink_on(ice));
  }
}

struct BrushSet {
  std::string_view key;
  std::span<const std::string_view> words;
  std::span<const std::string_view> about;
  std::size_t chosen;
  void (*draw_sign)(const Rect&, std::size_t);
};

BrushSet brush_set(const app::Lab& lab) {
  const auto& brushes = lab.part<app::Brushes>();
  if (app::paints_policy(lab)) {
    return {"arrow-brush", app::arrow_words, about_arrows, std::to_underlying(brushes.arrow), draw_arrow_sign};
  }
  return {"brush", app::brush_words, about_brushes, std::to_underlying(brushes.brush), draw_brush_sign};
}

bool brush_button(const Rect& rect, const BrushSet& set, std::size_t index, bool named) {
  const std::string name = app::capitalised(set.words[index]);
  const std::string key = std::to_string(index + 1);
  const bool chosen = index == set.chosen;
  const Interaction use = interact({.role = Role::radio,
                                    .name = name,
                                    .help = std::string(set.about[index]) + " (" + key + ")",
                                    .rect = rect,
                                    .checked = chosen});
  fill(rect, chosen ? palette().accent_wash : faded(palette().text, use.hovered ? 0.07F : 0), corner_radius());
  stroke(rect, chosen ? palette().accent : 0, corner_radius(), 2 * hairline());
  Rect above = rect.inset(0, em(0.3F));
  if (named) {
    draw_text(above.cut_bottom(font_height(Font::small)).centre(), name, chosen ? palette().accent : palette().muted,
              Font::small, anchor::centre);
  }
  const float side = std::floor(std::min(em(1.9F), rect.width() - em(0.6F)));
  set.draw_sign(Rect::at(snapped(above.centre() - Point{side, side} / 2), {side, side}), index);
  const bool keyed = shortcut(key);
  return use.activated || keyed;
}

}  // namespace

void draw_brushes(Page& page) {
  const BrushSet set = brush_set(page.lab);
  const auto count = static_cast<float>(set.words.size());
  const float width = std::floor(std::min(em(3.9F), full_width() / count));
  const bool named = std::ranges::all_of(set.words, [&](std::string_view word) {
    return text_width(app::capitalised(word), Font::small) + em(0.5F) <= width;
  });
  Rect rest = place({width * count, em(2.7F) + (named ? font_height(Font::small) : 0)});
  const Group group({.role = Role::radiogroup, .name = "Brush", .rect = rest});
  for (std::size_t index = 0; index < set.words.size(); ++index) {
    if (brush_button(rest.cut_left(width), set, index, named)) {
      page.send(app::Set{{{std::string(set.key), std::string(set.words[index])}}});
    }
  }
}

std::string brush_hint(const app::Lab& lab) {
  const BrushSet set = brush_set(lab);
  return app::capitalised(set.words[set.chosen]) + ": " + lower_case(set.about[set.chosen].substr(0, 1)) +
         std::string(set.about[set.chosen].substr(1));
}

}  // namespace bellman::ui
