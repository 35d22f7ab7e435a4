// The list of everything on screen, which the shell mirrors as HTML for keyboards, screen readers and tests.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "web/widgets/geometry.hpp"

namespace bellman::ui {

using Id = ImGuiID;

// ARIA's roles, but for `text`, which is a paragraph.
enum class Role : std::uint8_t {
  text,
  heading,
  alert,
  img,
  progressbar,
  button,
  checkbox,
  radio,
  slider,
  textbox,
  menuitem,
  menuitemradio,
  application,  // A picture that takes focus and keys. Its value is read out when it changes.
  region,
  group,
  radiogroup,
  menu,
  dialog,
  table,
  row,
  columnheader,
  cell,
};

inline constexpr std::size_t no_parent = SIZE_MAX;

struct Range {
  double low = 0;
  double high = 1;
  double now = 0;
};

struct Node {
  Role role = Role::text;
  std::string name{};
  std::string value{};
  std::string help{};
  Rect rect{};
  Id id = 0;  // Made from the name if left 0.
  bool enabled = true;
  std::optional<bool> checked{};  // On a button, pressed.
  std::optional<bool> expanded{};
  bool opens_menu = false;
  std::optional<Range> range{};

  // Filled in by add_node.
  std::size_t parent = no_parent;
  int layer = 0;
  Rect visible{};
};

// An id for this name in the enclosing Group, different each time that it is asked for in a frame. The name is only
// hashed, so it may be anything that a user typed.
Id make_id(std::string_view name);

// Records a node, and returns its id.
Id add_node(Node node);

// Nodes added while this lives are its children, and their ids are its own.
class Group {
 public:
  explicit Group(Node node);
  Group(Role role, std::string_view name);
  ~Group();
  Group(const Group&) = delete;
  Group& operator=(const Group&) = delete;

  [[nodiscard]] Id id() const { return id_; }

 private:
  Id id_;
};

// Gives the live region its text for this frame. The shell reads it out once it has stood still for a moment.
void announce(std::string_view text);

// Moves the keyboard's focus to a control.
void request_focus(Id id);

// The last frame's nodes, parents first.
std::span<const Node> mirror_nodes();
std::string_view announcement();
// The same for the shell, with any request for focus, which this uses up.
std::string take_mirror_json();

}  // namespace bellman::ui
