// What the widgets remember within a frame and between frames. Only web/widgets includes this.
#pragma once

#include <deque>
#include <memory>
#include <unordered_map>
#include <utility>

#include "web/widgets/fonts.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/input.hpp"
#include "web/widgets/mirror.hpp"

namespace bellman::ui {

// Where the next control goes.
struct Flow {
  Rect bounds{};
  float y = 0;       // The top of the next control, or of a row's current line.
  float bottom = 0;  // Of the lowest thing placed.
  float gap = 0;

  Id row = 0;  // Not 0 where controls go side by side.
  float alignment = 0;
  float line_gap = 0;
  float x = 0;  // From the line's start.
  int line = 0;
  float total = 0;               // The row's width if it were never wrapped.
  std::optional<float> split{};  // How much of that total came before push_right.
};

// A rectangle that claims gestures from the browser.
struct Zone {
  Id id = 0;
  Rect rect{};
  bool scrolls_up = false;
  bool scrolls_down = false;
  bool zooms = false;
  bool drags = false;
};

struct Listener {
  Id id = 0;  // 0 for a shortcut.
  std::string key;
};

// The input that one pass hands to widgets, besides the pointer, which ImGui keeps.
struct Delivery {
  std::optional<ControlEvent> event;
  Id gesture_target = 0;
  float scroll = 0;
  Zoom zoom;
};

struct Tip {
  Id id = 0;
  Rect anchor{};
  std::string text{};
};

struct Frame {
  Delivery delivery;
  std::vector<Node> nodes;
  std::vector<std::size_t> parents;
  std::unordered_map<Id, Id> uses;
  std::vector<Flow> layouts;
  std::vector<Zone> zones;
  std::vector<Listener> listeners;
  std::vector<Image> images;
  std::unordered_map<Id, std::shared_ptr<void>> kept;
  int layer = 0;
  int layer_count = 0;  // Only the last layer takes input.
  Tip tip;
  std::optional<Rect> reveal;  // What the enclosing panels should scroll to.
  std::string announcement;
  bool unsettled = false;
  std::optional<double> wake_after;
};

struct Context {
  Display display;
  Fonts fonts;
  double seconds = 0;
  Frame frame;
  std::unordered_map<Id, float> memory;
  decltype(Frame::kept) kept_before;  // By the last frame.

  std::deque<ControlEvent> events;
  Delivery pending;
  Id focused = 0;  // By the keyboard.
  Id focus_request = 0;
  Id touched_panel = 0;  // What the finger that is down would scroll.
  Id open_menu = 0;
  Id tip_owner = 0;
  double tip_since = 0;
  bool tip_dismissed = false;
};

Context& context();

// A layer covers the page, and takes all input from the layers before it.
void begin_layer(const char* name);
void end_layer();

// The size last given to measure. Giving a new one has the frame drawn again before it is shown.
float measured(Id id);
void measure(Id id, float size);

// Another id that belongs with this one.
Id derived_id(Id id, int index);
void add_zone(const Zone& zone);
// The event of this kind that the control is sent in this pass, if any.
const ControlEvent* event_for(Id id, ControlEvent::Kind kind);

}  // namespace bellman::ui
