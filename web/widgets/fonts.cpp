#include "web/widgets/fonts.hpp"

#include <cfloat>

#include "generated/fonts.hpp"
#include "web/widgets/context.hpp"

namespace bellman::ui {
namespace {

struct Cut {
  float size;
  bool semibold;
  const ImWchar* ranges;
};

// Characters that the files lack are skipped, so the build's subset decides what "everything" is.
constexpr std::array<ImWchar, 3> everything{0x20, 0x27FF, 0};
constexpr std::array<ImWchar, 13> numeric{' ', '9', '?', 'Z', 'e', 'e', 'k', 'k', 0x2212, 0x2212, 0x221E, 0x221E, 0};

constexpr std::array<Cut, font_count> cuts{{
    {1, false, everything.data()},
    {1, true, everything.data()},
    {0.87F, false, everything.data()},
    {1.25F, true, everything.data()},
    {0.68F, false, numeric.data()},
    {0.8F, false, numeric.data()},
    {0.95F, true, numeric.data()},
    {1.15F, true, numeric.data()},
    {1.45F, true, numeric.data()},
    {1.85F, true, numeric.data()},
}};

ImFont& face(Font font) { return *context().fonts.faces.at(static_cast<std::size_t>(font)); }

}  // namespace

Fonts build_fonts(float em) {
  // ImGui sizes a font from ascender to descender, which in Inter is 1.21 em.
  constexpr float extent = 1.21F;
  constexpr float needs_no_oversampling = 26;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
  atlas.TexDesiredWidth = 2048;
  Fonts built{.em = em};
  for (std::size_t index = 0; index < font_count; ++index) {
    const Cut& cut = cuts.at(index);
    const auto file = cut.semibold ? fonts::semibold : fonts::regular;
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = em * cut.size < needs_no_oversampling ? 3 : 1;
    // Browsers draw small text a little heavier than its bare coverage; without this it looks grey beside theirs.
    config.RasterizerMultiply = 1.15F;
    built.faces.at(index) = atlas.AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()),  // It is only read.
                                                       static_cast<int>(file.size()),
                                                       std::round(em * cut.size * extent), &config, cut.ranges);
  }
  atlas.Build();
  return built;
}

float text_width(std::string_view text, Font font) {
  if (text.empty()) {
    return 0;
  }
  return face(font).CalcTextSizeA(font_height(font), FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

float font_height(Font font) { return face(font).FontSize; }

float line_height(Font font) { return std::round(font_height(font) * 1.2F); }

std::size_t bytes_that_fit(std::string_view text, float width, Font font) {
  if (text.empty()) {
    return 0;
  }
  const char* rest = nullptr;
  face(font).CalcTextSizeA(font_height(font), width, 0, text.data(), text.data() + text.size(), &rest);
  return static_cast<std::size_t>(rest - text.data());
}

std::string elided(std::string_view text, float width, Font font) {
  if (bytes_that_fit(text, width + 1, font) == text.size()) {
    return std::string(text);
  }
  return std::string(text.substr(0, bytes_that_fit(text, width - text_width("…", font), font))) + "…";
}

void draw_text(Point point, std::string_view text, Colour colour, Font font, Point anchor) {
  if (text.empty()) {
    return;
  }
  const Point size{anchor.x == 0 ? 0 : text_width(text, font), font_height(font)};
  canvas().AddText(&face(font), size.y, snapped(point - size * anchor), colour, text.data(), text.data() + text.size());
}

}  // namespace bellman::ui
