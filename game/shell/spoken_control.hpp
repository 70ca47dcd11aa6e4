#pragma once

#include <string>

#include "text/language.hpp"
#include "widgets/control.hpp"

namespace ferz {

/// "Volume, slider, 80%". A text is spoken as it stands.
std::string spoken_control(const Language& language, const Control& control);

}  // namespace ferz
