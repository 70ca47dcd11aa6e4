#pragma once

namespace ferz {

enum class Font { Body, Bold, Small, Heading, Clock };

}  // namespace ferz
