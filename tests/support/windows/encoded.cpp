#include "support/encoded.hpp"

#include <utf8.h>
#include <windows.h>

#include <map>

namespace ferz::test {
namespace {

template <typename Unit>
std::string bytes_of(const std::basic_string<Unit>& units, bool is_big_endian) {
    std::string bytes;
    for (const Unit unit : units) {
        for (std::size_t index = 0; index < sizeof(Unit); ++index) {
            bytes +=
                static_cast<char>(unit >> 8 * (is_big_endian ? sizeof(Unit) - 1 - index : index));
        }
    }
    return bytes;
}

}  // namespace

std::optional<std::string> encoded(std::string utf8, const char* encoding) {
    const std::string name = encoding;
    // As iconv does, it begins with a mark where the name leaves the order of bytes open.
    utf8.insert(0, name == "UTF-16" || name == "UTF-32" ? "\uFEFF" : "");
    if (name.starts_with("UTF-16")) {
        return bytes_of(utf8::utf8to16(utf8), name.ends_with("BE"));
    }
    if (name.starts_with("UTF-32")) {
        return bytes_of(utf8::utf8to32(utf8), name.ends_with("BE"));
    }
    if (name == "UTF-8") {
        return utf8;
    }
    const std::map<std::string, UINT> pages{
        {"KOI8-R", 20866},     {"ISO-8859-1", 28591}, {"ISO-8859-2", 28592}, {"ISO-8859-5", 28595},
        {"ISO-8859-7", 28597}, {"GBK", 936},          {"GB18030", 936},      {"BIG5", 950}};
    const UINT page = pages.contains(name)
                          ? pages.at(name)
                          : std::stoi(name.substr(name.find_first_of("0123456789")));
    const std::u16string units = utf8::utf8to16(utf8);
    const std::wstring wide(units.begin(), units.end());
    std::string bytes(2 * wide.size(), '\0');
    BOOL lacks_one = FALSE;
    bytes.resize(WideCharToMultiByte(page, WC_NO_BEST_FIT_CHARS, wide.data(),
                                     static_cast<int>(wide.size()), bytes.data(),
                                     static_cast<int>(bytes.size()), nullptr, &lacks_one));
    return lacks_one == FALSE ? std::optional(bytes) : std::nullopt;
}

}  // namespace ferz::test
