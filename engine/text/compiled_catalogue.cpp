#include "text/compiled_catalogue.hpp"

#include <algorithm>
#include <cstring>
#include <span>
#include <string>

namespace ferz {
namespace {

struct MoHeader {
    std::uint32_t magic;
    std::uint32_t revision;
    std::uint32_t count;
    std::uint32_t sorted_originals;
    std::uint32_t translations;
};

struct MoString {
    std::uint32_t length;
    std::uint32_t offset;
};

}  // namespace

const char* find_translation(std::string_view mo_file, std::string_view context,
                             std::string_view english, std::size_t form) {
    if (mo_file.empty() || english.empty()) {
        return nullptr;
    }
    const char* bytes = mo_file.data();
    const auto& header = *reinterpret_cast<const MoHeader*>(bytes);
    const auto table_at = [&](std::uint32_t offset) {
        return std::span(reinterpret_cast<const MoString*>(bytes + offset), header.count);
    };
    const auto first_form = [&](MoString text) { return std::string_view(bytes + text.offset); };

    const std::string key_in_context =
        context.empty() ? "" : std::string(context).append("\4").append(english);
    const std::string_view key = context.empty() ? english : key_in_context;
    const std::span<const MoString> originals = table_at(header.sorted_originals);
    const auto found = std::ranges::lower_bound(originals, key, {}, first_form);
    if (found == originals.end() || first_form(*found) != key) {
        return nullptr;
    }
    // The forms follow one another, each ended by a zero.
    const MoString forms = table_at(header.translations)[found - originals.begin()];
    std::size_t start = 0;
    for (; form > 0 && start < forms.length; --form) {
        start += std::strlen(bytes + forms.offset + start) + 1;
    }
    return start < forms.length ? bytes + forms.offset + start : nullptr;
}

}  // namespace ferz
