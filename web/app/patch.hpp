// The way from one version of the user's work to another. It holds only what differs, so a stroke on a huge map costs
// the history a few bytes.
#pragma once

#include <array>

#include "web/app/lab.hpp"
#include "web/app/map_edits.hpp"

namespace bellman::app {

// The options whose text may have an entry for every state.
inline constexpr std::array<std::string_view, 2> policy_options{"policy", "initial-policy"};

struct Version {
  Subject subject;
  std::shared_ptr<const Grid> map;  // Only when the editor made the subject from it.
  std::size_t bytes = 0;            // Roughly what it costs to keep any other source.
};

Version painted_version(Grid map, Settings given);

class Patch {
 public:
  // An edit leaves γ and the other settings as it finds them. The way to `another_world` restores those too.
  Patch(const Version& from, const Version& to, bool another_world);

  // The version must have the map and the policies that `from` had.
  [[nodiscard]] Version applied_to(const Version& present) const;

  [[nodiscard]] bool to_another_world() const { return another_world_; }
  [[nodiscard]] std::size_t bytes() const;

 private:
  struct TextChange {
    TextChange() = default;
    TextChange(std::string_view from, std::string_view to);
    [[nodiscard]] std::string applied_to(std::string_view text) const;

    std::optional<std::string> whole;
    std::vector<std::pair<std::uint32_t, char>> letters;
  };

  bool note_tiles(const Grid& from, const Grid& to);
  [[nodiscard]] Settings settings_over(const Settings& present, const WorldSource& source) const;

  bool another_world_;
  Version kept_;  // With no policies, and with no source if it has a map.
  // When there are these, the kept map has only its rules and no cells.
  std::optional<std::vector<std::pair<State, Tile>>> tiles_;
  std::array<TextChange, policy_options.size()> policies_;
};

}  // namespace bellman::app
