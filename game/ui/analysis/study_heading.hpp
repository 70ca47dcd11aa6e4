#pragma once

#include "app/actions.hpp"
#include "app/analysis/study.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// A study's title, and the way to the chapters beside it.
void draw_study_heading(Widgets& ui, const StudyTitle& title, const Actions& actions);

}  // namespace ferz
