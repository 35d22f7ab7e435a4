#include "engine/bindings/job.hpp"

#include <emscripten/bind.h>

#include <new>
#include <stdexcept>
#include <vector>

#include "engine/formats/read_world.hpp"
#include "engine/worlds/catalogue.hpp"

namespace bellman {
namespace {

using emscripten::val;

std::map<std::string, Recipe>& recipes() {
  static std::map<std::string, Recipe> by_name;
  return by_name;
}

val bytes_of(const std::string& text) {
  return val(emscripten::typed_memory_view(text.size(), reinterpret_cast<const unsigned char*>(text.data())));
}

// The Job as JavaScript holds it. Its methods are described in shell/node/engine-module.d.ts.
class JobHandle {
 public:
  explicit JobHandle(const std::string& recipe) : task_(run(recipes().at(recipe))) {}

  void set_name(const std::string& name) { name_ = name; }
  void set_flag(const std::string& name, const std::string& value) { job_.flags[name] = value; }
  void set_option(const std::string& name, const std::string& value) { options_.emplace_back(name, value); }

  val text_buffer(std::size_t size, const std::string& origin) {
    origin_ = origin;
    within_memory([&] {
      // Left unwritten, since the caller fills all of it.
      std::string room;
      room.resize_and_overwrite(size, [size](char*, std::size_t) { return size; });
      text_ = std::move(room);
    });
    return text_ ? bytes_of(*text_) : val::null();
  }

  bool advance() {
    job_.stopwatch.resume();
    within_memory([&] {
      Work budget = slice_of_work;
      task_.advance(budget);
    });
    job_.stopwatch.pause();
    return task_.done();
  }

  [[nodiscard]] val activity() const {
    const Activity now = job_.activity ? job_.activity() : Activity{};
    val object = val::object();
    object.set("text", now.text);
    object.set("fraction", now.fraction ? val(*now.fraction) : val::null());
    return object;
  }

  [[nodiscard]] std::string refusal() const { return output_ ? "" : output_.error().message(); }
  [[nodiscard]] val output() const { return bytes_of(*output_); }

 private:
  void within_memory(const auto& work) {
    try {
      work();
      return;
    } catch (const std::bad_alloc&) {
      task_ = {};
    } catch (const std::length_error&) {
      task_ = {};
    }
    output_ = refuse("this needs more memory than there is (WebAssembly allows 4 GB at most)");
  }

  // Given both a text and a name, the name stands in for a text that cannot be read.
  Expected<WorldSource> find_source() {
    if (text_) {
      auto source = read_world(*text_);
      text_.reset();
      if (source) {
        return source;
      }
      if (!name_) {
        return refuse((origin_.empty() ? "" : origin_ + ": ") + source.error().message());
      }
    }
    return find_world(name_.value_or(""));
  }

  Expected<> prepare() {
    for (const auto& [name, value] : options_) {
      if (auto set = job_.given.set(name, value); !set) {
        return set;
      }
    }
    return find_source()
        .and_then([&](WorldSource source) {
          job_.source = std::move(source);
          return set_up(job_.source, job_.given);
        })
        .transform([&](Setup setup) { job_.setup = std::move(setup); });
  }

  Task<> run(Recipe recipe) {
    if (const auto prepared = prepare(); !prepared) {
      output_ = std::unexpected(prepared.error());
    } else {
      output_ = co_await recipe(job_);
    }
  }

  std::optional<std::string> name_;
  std::optional<std::string> text_;
  std::string origin_;
  std::vector<std::pair<std::string, std::string>> options_;
  Job job_;
  Expected<std::string> output_;
  Task<> task_;
};

}  // namespace

void add_recipe(const std::string& name, Recipe recipe) { recipes()[name] = recipe; }

EMSCRIPTEN_BINDINGS(job) {
  emscripten::class_<JobHandle>("Job")
      .constructor<const std::string&>()
      .function("setName", &JobHandle::set_name)
      .function("setFlag", &JobHandle::set_flag)
      .function("setOption", &JobHandle::set_option)
      .function("textBuffer", &JobHandle::text_buffer)
      .function("advance", &JobHandle::advance)
      .function("activity", &JobHandle::activity)
      .function("refusal", &JobHandle::refusal)
      .function("output", &JobHandle::output);
}

}  // namespace bellman
