// Controls that hold a number or a line of text. Typing happens in the mirror's own input, where the clipboard,
// undo and phone keyboards just work.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bellman::ui {

struct SliderOptions {
  std::string_view help{};
  double low = 0;
  double high = 1;
  double step = 0.01;  // Results are multiples of it. On a logarithmic track they are 1, 2, 5, 10…
  bool logarithmic = false;
  std::string_view shown{};  // The value in words, if the bare number would not do.
  float width = 0;           // In pixels, or 0 for all that remains.
  bool enabled = true;
};

// A bare track. Returns the new value as it is dragged or keyed.
std::optional<double> slider(std::string_view name, double value, const SliderOptions& options);

// A label, an editable number and a track. Returns what was typed, or the dragged number as text, so that both are
// checked by the same command. A typed value may lie beyond the track.
std::optional<std::string> number_slider(std::string_view name, double value, const SliderOptions& options);

struct FieldOptions {
  std::string_view help{};
  float width = 0;  // In pixels, or 0 for all that remains.
  bool enabled = true;
  std::string_view when_empty{};
};

// A bare box. Returns the text when it is committed, by Enter or by leaving.
std::optional<std::string> text_field(std::string_view name, std::string_view value, const FieldOptions& options = {});

// The same with its label on the left.
std::optional<std::string> labelled_field(std::string_view name, std::string_view value,
                                          const FieldOptions& options = {});

// `fraction` runs from 0 to 1.
void progress_bar(std::string_view name, double fraction, float width = 0);

}  // namespace bellman::ui
