// Changes to the world or to a policy that can be undone, and that the browser keeps between visits.
#pragma once

#include <deque>

#include "web/app/features.hpp"
#include "web/app/patch.hpp"

namespace bellman::app {

// Consecutive edits of one gesture, other than `single`, are undone together.
enum class Gesture : std::uint8_t { single, stroke, resizing };

struct Edits {
  // Past this, the oldest steps are forgotten.
  static constexpr std::size_t memory_cap = std::size_t{48} << 20U;

  std::deque<Patch> past;
  std::deque<Patch> future;
  // The Version's other two fields, for the Lab's subject.
  std::shared_ptr<const Grid> map;
  std::size_t bytes = 0;

  Gesture gesture = Gesture::single;
  Version before_gesture;

  std::string from_last_visit;  // Lab JSON, until an edit replaces it in the browser's storage.
  bool started = false;         // Whether the first link has been read.
  bool saving = false;          // Whether the subject is one that the user has edited in this visit.
  bool unsaved = false;
  std::weak_ptr<const WorldSource> loading;  // Tells the editor's own loads from everyone else's.

  [[nodiscard]] std::size_t history_bytes() const;
};

// The map that brushes paint. Null for a world that is not made from one.
const Grid* editable_map(const Lab& lab);

Version present_version(const Lab& lab);

// The settings under which an edited world behaves as the present one does, whatever its own defaults.
Settings settings_to_keep(const Lab& lab, const WorldSource& source);

// Loads a version as one step of the history or, while the gesture lasts, as more of the latest step.
Expected<> commit(Lab& lab, const Version& version, Gesture gesture);
void end_gesture(Lab& lab);

struct Edit {
  Subject subject;
};
Expected<> carry_out(Lab& lab, const Edit& edit);

// The world from any text that can be opened, under the present settings.
struct Rewrite {
  std::string text;
};
Expected<> carry_out(Lab& lab, const Rewrite& rewrite);

// Opens the world's text in a dialog, which ends in Rewrite.
struct EditAsText {};
Expected<> carry_out(Lab& lab, EditAsText command);

// These also reverse the choice of another world or policy, however it was made. With nothing to do, they do nothing.
struct Undo {};
struct Redo {};
Expected<> carry_out(Lab& lab, Undo command);
Expected<> carry_out(Lab& lab, Redo command);

struct RestoreLastVisit {};
Expected<> carry_out(Lab& lab, RestoreLastVisit command);

Feature edits_feature();

}  // namespace bellman::app
