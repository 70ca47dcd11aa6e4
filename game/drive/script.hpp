#pragma once

#include <istream>
#include <ostream>

#include "drive/driver.hpp"

namespace ferz {

/// Does each line of `input`, and answers it with one line of JSON, until the input ends or the
/// game quits.
void follow_script(Shell& shell, std::istream& input, std::ostream& output);

}  // namespace ferz
