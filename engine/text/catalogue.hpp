#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ferz {

/// The translations of one language, read from the text of gettext .po files. The C library's
/// gettext would need installed files and an installed locale; this needs neither.
class Catalogue {
public:
    /// Adds the entries of one file. Where two files translate the same text, the first stays.
    void add(std::string_view po_text);

    /// Null where there is no translation. `form` counts the plural forms from 0.
    [[nodiscard]] const char* find(std::string_view context, std::string_view english,
                                   std::size_t form = 0) const;

private:
    using FormsByText = std::map<std::string, std::vector<std::string>, std::less<>>;
    std::map<std::string, FormsByText, std::less<>> contexts_;
};

}  // namespace ferz
