#include "web/widgets/mirror.hpp"

#include <imgui_internal.h>

#include "engine/report/json_writer.hpp"
#include "web/widgets/context.hpp"

namespace bellman::ui {
namespace {

constexpr std::array role_names{
    "text",   "heading", "alert",    "img",           "progressbar",  "button", "checkbox", "radio",
    "slider", "textbox", "menuitem", "menuitemradio", "application",  "region", "group",    "radiogroup",
    "menu",   "dialog",  "table",    "row",           "columnheader", "cell",
};

void write_rect(JsonWriter& json, const Rect& rect) {
  json.array(std::array{std::lround(rect.min.x), std::lround(rect.min.y), std::lround(rect.width()),
                        std::lround(rect.height())});
}

void write_node(JsonWriter& json, const Node& node) {
  const Frame& frame = context().frame;
  json.begin_object().key("id").value(node.id);
  json.key("parent").value(node.parent == no_parent ? 0 : frame.nodes[node.parent].id);
  json.key("role").value(role_names.at(static_cast<std::size_t>(node.role)));
  json.key("name").value(node.name).key("value").value(node.value).key("help").value(node.help);
  write_rect(json.key("rect"), node.rect);
  write_rect(json.key("visible"), node.visible);
  json.key("enabled").boolean(node.enabled).key("opensMenu").boolean(node.opens_menu);
  json.key("covered").boolean(node.layer != frame.layer_count);
  if (node.checked) {
    json.key("checked").boolean(*node.checked);
  }
  if (node.expanded) {
    json.key("expanded").boolean(*node.expanded);
  }
  if (const auto& range = node.range) {
    json.key("range").array(std::array{range->low, range->high, range->now});
  }
  json.end_object();
}

}  // namespace

Id derived_id(Id id, int index) { return ImHashData(&index, sizeof index, id); }

Id make_id(std::string_view name) {
  Frame& frame = context().frame;
  const std::size_t parent = frame.parents.back();
  const Id seed = parent == no_parent ? ImGui::GetCurrentWindow()->ID : frame.nodes[parent].id;
  const Id base = ImHashData(name.data(), name.size(), seed);
  // The hash is a CRC, which is linear: without the multiplication, nested ids would cancel one another.
  return derived_id(base * 0x9E3779B1U, static_cast<int>(frame.uses[base]++));
}

Id add_node(Node node) {
  Frame& frame = context().frame;
  if (node.id == 0) {
    node.id = make_id(node.name);
  }
  node.parent = frame.parents.back();
  node.layer = frame.layer;
  node.visible = node.rect.within(clip_rect());
  if (event_for(node.id, ControlEvent::Kind::focus) != nullptr) {
    frame.reveal = node.rect;
  }
  frame.nodes.push_back(std::move(node));
  return frame.nodes.back().id;
}

Group::Group(Node node) : id_(add_node(std::move(node))) {
  Frame& frame = context().frame;
  frame.parents.push_back(frame.nodes.size() - 1);
}

Group::Group(Role role, std::string_view name) : Group(Node{.role = role, .name = std::string(name)}) {}

Group::~Group() { context().frame.parents.pop_back(); }

void announce(std::string_view text) { context().frame.announcement = text; }

void request_focus(Id id) { context().focus_request = id; }

std::span<const Node> mirror_nodes() { return context().frame.nodes; }

std::string_view announcement() { return context().frame.announcement; }

std::string take_mirror_json() {
  JsonWriter json;
  json.begin_object().key("em").value(em()).key("focus").value(std::exchange(context().focus_request, 0));
  json.key("announcement").value(announcement()).key("nodes").begin_array();
  for (const Node& node : mirror_nodes()) {
    write_node(json, node);
  }
  return json.end_array().end_object().take();
}

}  // namespace bellman::ui
