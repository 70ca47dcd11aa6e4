#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ferz {

/// The translations of one language, from the text of gettext .po files, for a program that brings
/// its own. Ferz's are compiled in, and reached through Language.
class Catalogue {
public:
    /// Adds the entries of one file. Where two files translate the same text, the first stays.
    /// Runs GNU gettext's msgfmt, and throws std::runtime_error if that fails.
    void add(std::string_view po_text);

    /// Null where there is no translation. `form` counts the plural forms from 0.
    [[nodiscard]] const char* find(std::string_view context, std::string_view english,
                                   std::size_t form = 0) const;

private:
    std::vector<std::string> mo_files_;
};

}  // namespace ferz
