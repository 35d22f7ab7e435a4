#include "web/platform/bridge.hpp"

#include <emscripten.h>

// Pointers arrive signed, and memory can grow past 2 GB.
// clang-format off
EM_JS(int, incoming_count, (), { return Module["incoming"].length; });
EM_JS(std::size_t, incoming_size, (int index), { return Module["incoming"][index].length; });
EM_JS(void, incoming_copy, (int index, char* to), { HEAPU8.set(Module["incoming"][index], to >>> 0); });
EM_JS(void, outgoing_add, (const char* from, std::size_t size), {
  Module["outgoing"].push(HEAPU8.slice(from >>> 0, (from >>> 0) + size));
});
EM_JS(void, outgoing_end, (const char* kind), { Module["receive"](UTF8ToString(kind >>> 0)); });
// clang-format on

namespace bellman::platform {
namespace {

std::string incoming(int index) {
  std::string text;
  text.resize_and_overwrite(incoming_size(index), [index](char* room, std::size_t size) {
    incoming_copy(index, room);
    return size;
  });
  return text;
}

}  // namespace

app::Entries call_fields() {
  app::Entries fields;
  for (int index = 0; index < incoming_count(); index += 2) {
    fields[incoming(index)] = incoming(index + 1);
  }
  return fields;
}

void tell_shell(const char* kind, const app::Entries& fields) {
  for (const auto& [name, text] : fields) {
    outgoing_add(name.data(), name.size());
    outgoing_add(text.data(), text.size());
  }
  outgoing_end(kind);
}

}  // namespace bellman::platform
