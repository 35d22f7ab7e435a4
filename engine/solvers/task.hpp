// A long computation that its caller advances a little at a time, so that the page needs no threads.
//
// Write it as a coroutine that says `co_await Spend{work}` after each short piece, and `co_await other_task()` to
// call another. Whatever it takes by reference must outlive it.
#pragma once

#include <coroutine>
#include <cstdint>
#include <limits>
#include <optional>
#include <type_traits>
#include <utility>

namespace bellman {

// Counted in outcomes read by the backup, or the like: about a nanosecond each.
using Work = std::int64_t;
inline constexpr Work unlimited_work = std::numeric_limits<Work>::max();

// How much to do between chances to pause. V8 swaps in optimised code only between calls, so short is also fast.
inline constexpr Work slice_of_work = 200'000;

// Tasks resume from one flat loop rather than from each other, since WebAssembly has no guaranteed tail calls.
struct TaskLoop {
  std::coroutine_handle<> current;
  Work spent = 0;
};

struct Spend {
  Work work;

  [[nodiscard]] static bool await_ready() { return false; }
  template <class Promise>
  void await_suspend(std::coroutine_handle<Promise> task) const {
    task.promise().loop->spent += work;
  }
  static void await_resume() {}
};

template <class T>
struct TaskValue {
  std::optional<T> value;
  void return_value(T result) { value = std::move(result); }
};

template <>
struct TaskValue<void> {
  static void return_void() {}
};

template <class T = void>
class [[nodiscard]] Task {
 public:
  // NOLINTNEXTLINE(readability-identifier-naming): the language fixes this name.
  struct promise_type : TaskValue<T> {
    TaskLoop own_loop;
    TaskLoop* loop = &own_loop;
    std::coroutine_handle<> caller;

    Task get_return_object() {
      own_loop.current = Handle::from_promise(*this);
      return Task(Handle::from_promise(*this));
    }
    static std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept {
      loop->current = caller;
      return {};
    }
    // Straight to whoever called advance(), who must then drop the task.
    static void unhandled_exception() { throw; }
  };

  Task() = default;
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Task& operator=(Task&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Task() {
    if (handle_) {
      handle_.destroy();
    }
  }

  [[nodiscard]] bool empty() const { return !handle_; }
  [[nodiscard]] bool done() const { return !handle_ || handle_.done(); }

  // Works until done or until the budget, which it lowers, runs out. Returns whether it is done.
  bool advance(Work& budget) {
    while (!done() && budget > 0) {
      TaskLoop& loop = handle_.promise().own_loop;
      loop.current.resume();
      budget -= std::exchange(loop.spent, 0);
    }
    return done();
  }

  // Once done.
  [[nodiscard]] decltype(auto) result() const { return *handle_.promise().value; }

  // Does all that is left in one call.
  T finish() && {
    Work budget = unlimited_work;
    advance(budget);
    return await_resume();
  }

  [[nodiscard]] static bool await_ready() { return false; }
  template <class Promise>
  void await_suspend(std::coroutine_handle<Promise> caller) {
    handle_.promise().caller = caller;
    handle_.promise().loop = caller.promise().loop;
    caller.promise().loop->current = handle_;
  }
  T await_resume() {
    if constexpr (!std::is_void_v<T>) {
      return std::move(result());
    }
  }

 private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};

// Helps along a task that others are waiting for too, until it is done.
template <class T>
Task<> join(Task<T>& shared) {
  while (!shared.done()) {
    Work budget = slice_of_work;
    shared.advance(budget);
    co_await Spend{slice_of_work - budget};
  }
}

}  // namespace bellman
