#include "text/date_text.hpp"

namespace ferz {

std::string date_text(const Language& language, std::string_view when) {
    const std::string_view day = when.substr(0, when.find(' '));
    return day.size() == 10 && day[4] == '-' && day[7] == '-'
               ? language.format_in("year, month, day", "{0}-{1}-{2}", day.substr(0, 4),
                                    day.substr(5, 2), day.substr(8))
               : std::string(day);
}

}  // namespace ferz
