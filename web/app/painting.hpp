// The editor's brushes, and the strokes that paint a map or a policy.
#pragma once

#include "web/app/edits.hpp"

namespace bellman::app {

// `move` paints nothing, so that dragging pans.
enum class Brush : std::uint8_t { ice, hole, cliff, wall, start, goal, exit, reward, move };
inline constexpr std::array<std::string_view, 9> brush_words{"ice",  "hole", "cliff",  "wall", "start",
                                                             "goal", "exit", "reward", "move"};

// The first four are Direction's. `path` points each cell at the next one in the stroke, and a tap turns an arrow.
enum class ArrowBrush : std::uint8_t { left, down, right, up, any, path, move };
inline constexpr std::array<std::string_view, 7> arrow_words{"left", "down", "right", "up", "any", "path", "move"};

struct Brushes {
  Brush brush = Brush::hole;
  ArrowBrush arrow = ArrowBrush::path;
  double reward = 1;  // What an exit or a reward pays.
  bool ends = false;  // Whether a reward ends the episode.
};

// What a stroke has painted so far. A large world is shown from this, and is rebuilt only when the stroke ends.
struct Sketch {
  std::optional<World> world;  // The Lab's model under the new map.
  std::optional<Policy> policy;
  std::optional<State> last;
  bool moved = false;
};

// The editor paints the policy while that is being evaluated, and otherwise the map.
bool paints_policy(const Lab& lab);

// The kind of cell that a brush for terrain or exits leaves.
Cell cell_of(Brush brush);

struct Paint {
  std::vector<State> cells;
  bool began = true;
  bool ended = true;
};
Expected<> carry_out(Lab& lab, const Paint& paint);

// Takes back the stroke under way, as when its finger turns out to be half of a pinch.
struct CancelStroke {};
Expected<> carry_out(Lab& lab, CancelStroke command);

// One state's choice in the evaluated policy, in any world. With none, every choice is as likely.
struct ChooseAction {
  State state;
  std::optional<int> choice;
};
Expected<> carry_out(Lab& lab, const ChooseAction& command);

// The policy that the Lab evaluates.
Policy evaluated_policy(const Lab& lab);
Expected<> commit_policy(Lab& lab, const Policy& policy, Gesture gesture);

Feature painting_feature();

}  // namespace bellman::app
