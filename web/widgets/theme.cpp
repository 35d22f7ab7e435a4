#include "web/widgets/theme.hpp"

#include "web/widgets/context.hpp"

namespace bellman::ui {
namespace {

constexpr Palette light{
    .page = rgb(0xF5F7FA),
    .surface = rgb(0xFFFFFF),
    .sunken = rgb(0xEBEFF4),
    .rule = rgb(0xDDE3EA),
    .outline = rgb(0x8793A2),
    .text = rgb(0x1B2733),
    .muted = rgb(0x586575),
    .accent = rgb(0x1660C4),
    .on_accent = rgb(0xFFFFFF),
    .accent_wash = rgb(0xE4EEFC),
    .danger = rgb(0xB3261E),
    .danger_wash = rgb(0xFCEBE9),
    .success = rgb(0x0B7350),
    .highlight = rgb(0xD81B77),
    .series = {rgb(0x1660C4), rgb(0xB85200), rgb(0x0B7A5B), rgb(0x9A3FA0), rgb(0x7A6500), rgb(0x586575)},
};

constexpr Palette dark{
    .page = rgb(0x11161D),
    .surface = rgb(0x1A212B),
    .sunken = rgb(0x27313E),
    .rule = rgb(0x303B49),
    .outline = rgb(0x6C7A8C),
    .text = rgb(0xE7ECF2),
    .muted = rgb(0x9EABBB),
    .accent = rgb(0x78B2FF),
    .on_accent = rgb(0x0A1A30),
    .accent_wash = rgb(0x1F3350),
    .danger = rgb(0xFF9E94),
    .danger_wash = rgb(0x42211F),
    .success = rgb(0x62D2A2),
    .highlight = rgb(0xFF6FB1),
    .series = {rgb(0x78B2FF), rgb(0xFFA45C), rgb(0x55CFA6), rgb(0xDE9BE3), rgb(0xE0CC5A), rgb(0x9EABBB)},
};

float channel(Colour colour, unsigned shift) { return static_cast<float>((colour >> shift) & 0xFFU); }

float luminance(Colour colour) {
  const auto linear = [colour](unsigned shift) {
    const float value = channel(colour, shift) / 255;
    return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
  };
  return 0.2126F * linear(IM_COL32_R_SHIFT) + 0.7152F * linear(IM_COL32_G_SHIFT) + 0.0722F * linear(IM_COL32_B_SHIFT);
}

}  // namespace

const Palette& palette() { return dark_theme() ? dark : light; }

bool dark_theme() { return display().dark; }

float em(float count) { return std::round(count * context().fonts.em); }

float hairline() { return std::max(1.0F, std::floor(display().pixel_ratio)); }

float control_height() { return em(2.3F); }

float corner_radius() { return em(0.45F); }

Colour mix(Colour from, Colour to, float fraction) {
  Colour result = 0;
  for (unsigned shift = 0; shift < 32; shift += 8) {
    result |= static_cast<Colour>(std::lround(std::lerp(channel(from, shift), channel(to, shift), fraction))) << shift;
  }
  return result;
}

Colour faded(Colour colour, float opacity) { return mix(colour & ~IM_COL32_A_MASK, colour, opacity); }

float contrast(Colour first, Colour second) {
  const float ratio = (luminance(first) + 0.05F) / (luminance(second) + 0.05F);
  return std::max(ratio, 1 / ratio);
}

Colour ink_on(Colour background) {
  for (const Colour ink : {rgb(0xFFFFFF), light.text}) {
    if (contrast(ink, background) >= 4.5F) {
      return ink;
    }
  }
  // What is too light for white always has 4.5:1 with black.
  return rgb(0x000000);
}

}  // namespace bellman::ui
