#include <windows.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cstring>

#include "system/encodings.hpp"

namespace ferz {
namespace {

// Windows has numbers for these, but does not convert from them.
constexpr UINT utf16le = 1200;
constexpr UINT utf16be = 1201;
constexpr UINT utf32le = 12000;
constexpr UINT utf32be = 12001;

bool is_wide(UINT page) {
    return page == utf16le || page == utf16be || page == utf32le || page == utf32be;
}

/// The number that Windows has for one of iconv's names, or 0.
UINT page_named(std::string name) {
    using Named = std::pair<std::string_view, UINT>;
    constexpr std::array<Named, 23> pages{{
        {"utf8", CP_UTF8},      {"utf16le", utf16le}, {"utf16be", utf16be}, {"utf16", utf16le},
        {"utf32le", utf32le},   {"utf32be", utf32be}, {"utf32", utf32le},   {"ascii", CP_UTF8},
        {"latin1", 28591},      {"latin2", 28592},    {"koi8r", 20866},     {"koi8u", 21866},
        {"maccyrillic", 10007}, {"macintosh", 10000}, {"gb18030", 54936},   {"gbk", 936},
        {"gb2312", 936},        {"big5", 950},        {"shiftjis", 932},    {"eucjp", 20932},
        {"euckr", 949},         {"uhc", 949},         {"tis620", 874},
    }};
    constexpr std::array<Named, 4> families{
        {{"windows", 0}, {"cp", 0}, {"ibm", 0}, {"iso8859", 28590}}};

    std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
    std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
    if (const auto* named = std::ranges::find(pages, name, &Named::first); named != pages.end()) {
        // Where GB18030 is missing, GBK has all of its common characters.
        const bool lacks_gb18030 = name == "gb18030" && IsValidCodePage(named->second) == FALSE;
        return lacks_gb18030 ? page_named("gbk") : named->second;
    }
    for (const auto& [family, base] : families) {
        UINT number = 0;
        const char* end = name.data() + name.size();
        if (name.starts_with(family) &&
            std::from_chars(name.data() + family.size(), end, number).ptr == end) {
            return base + number;
        }
    }
    return 0;
}

/// The UTF-16 for bytes that are exactly one character; otherwise nothing.
std::wstring utf16_of(std::string_view bytes, UINT page) {
    std::wstring wide(2, L'\0');
    if (!is_wide(page)) {
        wide.resize(MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(),
                                        static_cast<int>(bytes.size()), wide.data(), 2));
        return wide;
    }
    std::string units(bytes);
    const std::ptrdiff_t unit = page == utf16le || page == utf16be ? 2 : 4;
    if (std::ssize(units) % unit != 0) {
        return {};
    }
    for (auto at = units.begin(); (page == utf16be || page == utf32be) && at != units.end();
         at += unit) {
        std::reverse(at, at + unit);
    }
    std::memcpy(wide.data(), units.data(), units.size());
    if (unit == 2 || wide[1] == 0) {
        return wide.substr(0, units.size() / unit);
    }
    const char32_t above_plane = ((wide[1] - 1U) << 16) | wide[0];
    return above_plane > 0xFFFFF
               ? std::wstring()
               : std::wstring{static_cast<wchar_t>(0xD800 | (above_plane >> 10)),
                              static_cast<wchar_t>(0xDC00 | (above_plane & 0x3FF))};
}

struct Decoded {
    std::string utf8;
    std::size_t bytes_used;
};

Decoded first_character_of(std::string_view bytes, UINT page, std::size_t unit) {
    for (std::size_t size = unit; size <= std::min<std::size_t>(4, bytes.size()); size += unit) {
        const std::wstring wide = utf16_of(bytes.substr(0, size), page);
        std::array<char, 8> text{};
        const int length = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide.data(),
                                               static_cast<int>(wide.size()), text.data(),
                                               text.size(), nullptr, nullptr);
        if (length > 0) {
            return {std::string(text.data(), length), size};
        }
    }
    return {"\uFFFD", std::min(unit, bytes.size())};
}

}  // namespace

Utf8Converter::Utf8Converter(const std::string& encoding, std::size_t unit) : unit_(unit) {
    if (const UINT page = page_named(encoding); is_wide(page) || IsValidCodePage(page) != FALSE) {
        handle_ = std::make_shared<UINT>(page);
    }
}

bool Utf8Converter::is_multibyte() const {
    const UINT page = *static_cast<const UINT*>(handle_.get());
    CPINFO facts{};
    return is_wide(page) || (GetCPInfo(page, &facts) != FALSE && facts.MaxCharSize > 1);
}

std::size_t Utf8Converter::convert(std::string_view bytes, std::string& utf8,
                                   std::size_t room) const {
    // A character at a time, because Windows does not tell how much of its input it has used.
    std::size_t used = 0;
    while (used < bytes.size()) {
        const Decoded next =
            first_character_of(bytes.substr(used), *static_cast<const UINT*>(handle_.get()), unit_);
        if (next.utf8.size() > room) {
            break;
        }
        room -= next.utf8.size();
        utf8 += next.utf8;
        used += next.bytes_used;
    }
    return used;
}

}  // namespace ferz
