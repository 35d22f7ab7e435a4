// The Compare mode: two runs side by side, or one setting swept across a range.
#pragma once

#include "web/panels/registry.hpp"

namespace bellman::ui {

ModePanels compare_panels();

// The two halves. Each fills in every function but no names.
ModePanels duel_panels();
// A choice between runs A and B, while there are two. Each is named by `word` and its letter.
void choose_run(Page& page, const std::string& word);
ModePanels varying_panels();

}  // namespace bellman::ui
