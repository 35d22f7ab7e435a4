// The program's entry points. The shell owns the loop: it asks for work and for frames only when they are needed.
#include <emscripten.h>

#include <new>

#include "web/app/features.hpp"
#include "web/panels/page.hpp"
#include "web/platform/bridge.hpp"
#include "web/platform/calls.hpp"
#include "web/platform/graphics.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/input.hpp"

namespace {

using namespace bellman;

struct Program {
  ui::Screen screen;
  platform::Graphics graphics;
  app::Lab lab;
  ui::Display display;
  std::string last_mirror;
};

Program& program() {
  static Program one;
  return one;
}

void apply_display() {
  constexpr float enlargement = 1.3F;
  Program& self = program();
  ui::Display display = self.display;
  display.embedded |= self.lab.presentation.embedded;
  display.text_scale *= self.lab.presentation.large_text ? enlargement : 1;
  if (ui::set_display(display)) {
    self.graphics.fonts_changed();
  }
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE bool page_open() { return program().graphics.open(); }

EMSCRIPTEN_KEEPALIVE void page_context_lost(bool lost) { program().graphics.set_lost(lost); }

EMSCRIPTEN_KEEPALIVE void page_display(int width, int height, float ratio, float text_scale, bool dark,
                                       bool reduced_motion, bool framed) {
  program().graphics.resize(width, height);
  program().display = {
      {static_cast<float>(width), static_cast<float>(height)}, ratio, text_scale, dark, reduced_motion, framed};
}

// Returns the Demand.
EMSCRIPTEN_KEEPALIVE int page_work(double seconds, double slice_milliseconds) {
  const double deadline = emscripten_get_now() + slice_milliseconds;
  const auto demand = app::work(program().lab, {seconds, [deadline] { return emscripten_get_now() < deadline; }});
  platform::send_requests(program().lab);
  return static_cast<int>(demand);
}

// Returns the seconds until another frame is needed, or −1.
EMSCRIPTEN_KEEPALIVE double page_draw(double seconds, bool always) {
  Program& self = program();
  apply_display();
  self.graphics.prepare();
  ui::run_frame(self.lab, seconds);
  self.graphics.render(always);
  if (std::string mirror = ui::take_mirror_json(); mirror != self.last_mirror) {
    platform::tell_shell("mirror", {{"json", mirror}});
    self.last_mirror = std::move(mirror);
  }
  platform::send_requests(self.lab);
  return ui::next_frame_in().value_or(-1);
}

EMSCRIPTEN_KEEPALIVE int page_revision() { return static_cast<int>(program().lab.revision); }

EMSCRIPTEN_KEEPALIVE void page_call() {
  app::Lab& lab = program().lab;
  try {
    app::Entries fields = platform::call_fields();
    const std::string name = std::move(fields.extract("").mapped());
    platform::tell_shell("answer", platform::answer_call(lab, name, std::move(fields)));
  } catch (const std::bad_alloc&) {
    app::complain(lab, app::out_of_memory());
    platform::tell_shell("answer", {{"error", lab.notice->text}});
  }
  platform::send_requests(lab);
}

EMSCRIPTEN_KEEPALIVE void page_pointer(int action, float x, float y, bool touch) {
  ui::feed_pointer(static_cast<ui::PointerAction>(action), {x, y}, touch);
}

EMSCRIPTEN_KEEPALIVE bool page_wheel(float x, float y, float pixels, bool pinch) {
  return ui::feed_wheel({x, y}, pixels, pinch);
}

EMSCRIPTEN_KEEPALIVE void page_pinch(float x, float y, float factor, float pan_x, float pan_y) {
  ui::feed_pinch({factor, {x, y}, {pan_x, pan_y}});
}

EMSCRIPTEN_KEEPALIVE bool page_claims_touch(float x, float y, int fingers) { return ui::claims_touch({x, y}, fingers); }
}

int main() { program(); }
