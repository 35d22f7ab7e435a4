#include "tests/web/harness.hpp"

#include <doctest/doctest.h>

#include "web/app/link.hpp"
#include "web/panels/page.hpp"

namespace bellman::test {
namespace {

constexpr double frame_seconds = 1.0 / 60;

// Counts slices and not time, so that tests are the same on every machine.
app::Tick tick_of(double seconds) {
  return {seconds, [left = 200]() mutable { return --left > 0; }};
}

bool takes_room(const ui::Node& node) { return node.role < ui::Role::region && !node.rect.empty(); }

const ui::Node& required(ui::Role role, std::string_view name) {
  const ui::Node* node = PageHarness::find(role, name);
  REQUIRE_MESSAGE(node != nullptr, ("no control is named " + std::string(name)));
  return *node;
}

// As a diagram's states and the gambler's plots are.
bool is_drawn_within(const ui::Node& part, const ui::Node& picture) {
  return picture.role == ui::Role::application && part.role == ui::Role::img && picture.rect.contains(part.rect.min) &&
         picture.rect.contains(part.rect.max);
}

}  // namespace

void settle(app::Lab& lab) {
  while (app::work(lab, tick_of(0)) >= app::Demand::spare_time) {
  }
}

void pass_time(app::Lab& lab, double seconds) {
  for (long frame = 0; frame < std::lround(seconds / frame_seconds); ++frame) {
    app::work(lab, tick_of(frame_seconds));
  }
}

Expected<> open_link(app::Lab& lab, std::string_view link) {
  auto opened = app::perform(lab, app::OpenLink{app::entries_of(link)});
  settle(lab);
  return opened;
}

PageHarness::PageHarness(const ui::Display& display, std::string_view link) {
  const auto opened = open_link(lab, link);
  REQUIRE_MESSAGE(opened, (opened ? "" : opened.error().message()));
  show(display);
}

void PageHarness::show(const ui::Display& display) {
  ui::set_display(display);
  draw();
}

void PageHarness::draw() {
  constexpr int most_frames = 12;
  for (int frame = 0; frame < most_frames && (frame == 0 || ui::next_frame_in() == 0); ++frame) {
    settle(lab);
    ui::run_frame(lab, seconds_ += frame_seconds);
  }
}

void PageHarness::perform(const app::Command& command) {
  const auto done = app::perform(lab, command);
  REQUIRE_MESSAGE(done, (done ? "" : done.error().message()));
  draw();
}

const ui::Node* PageHarness::find(ui::Role role, std::string_view name) {
  const ui::Node* found = nullptr;
  int top = 0;
  for (const ui::Node& node : ui::mirror_nodes()) {
    top = std::max(top, node.layer);
    if (node.role == role && node.name == name && (found == nullptr || node.layer > found->layer)) {
      found = &node;
    }
  }
  return found != nullptr && found->layer == top ? found : nullptr;
}

std::string PageHarness::text() {
  std::string all;
  for (const ui::Node& node : ui::mirror_nodes()) {
    all += node.name + (node.value.empty() ? "" : ": " + node.value) + "\n";
  }
  return all;
}

void PageHarness::click(ui::Point point) {
  for (const auto action : {ui::PointerAction::move, ui::PointerAction::press, ui::PointerAction::release}) {
    ui::feed_pointer(action, point, false);
  }
  draw();
}

void PageHarness::click(ui::Role role, std::string_view name) {
  ui::feed_event({ui::ControlEvent::Kind::focus, required(role, name).id});
  draw();
  click(required(role, name).rect.centre());
}

void PageHarness::drag(ui::Point from, ui::Point to, bool touch) {
  constexpr int steps = 4;
  ui::feed_pointer(ui::PointerAction::press, from, touch);
  for (int step = 0; step <= steps; ++step) {
    ui::feed_pointer(ui::PointerAction::move, from + (to - from) * (static_cast<float>(step) / steps), touch);
    draw();
  }
  ui::feed_pointer(ui::PointerAction::release, to, touch);
  draw();
}

void PageHarness::type(std::string_view field, std::string_view text) {
  ui::feed_event({ui::ControlEvent::Kind::text, required(ui::Role::textbox, field).id, std::string(text)});
  draw();
}

void PageHarness::press(std::string_view key, ui::Id focused) {
  ui::feed_key(focused, key);
  draw();
}

std::vector<std::string> PageHarness::layout_faults() {
  std::vector<std::string> faults;
  const auto nodes = ui::mirror_nodes();
  for (const ui::Node& node : nodes) {
    if (!takes_room(node)) {
      continue;
    }
    if (node.visible.width() < node.rect.width() - 1) {
      faults.push_back(node.name + " is cut off");
    }
    for (const ui::Node* other = nodes.data(); other != &node; ++other) {
      const bool touching = !node.visible.within(other->visible).inset(1).empty();
      const bool is_part = is_drawn_within(node, *other) || is_drawn_within(*other, node);
      if (takes_room(*other) && other->layer == node.layer && touching && !is_part) {
        faults.push_back(node.name + " overlaps " + other->name);
      }
    }
  }
  return faults;
}

}  // namespace bellman::test
