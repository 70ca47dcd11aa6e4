#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace ferz {

/// Decodes text that is not Unicode: Windows-1252 (and so Latin-1), Windows-1251, KOI8-R or CP866.
///
/// A general detector such as uchardet wants paragraphs, and takes a lone KOI8-R surname for Greek.
/// A game often has no more than that, so each page is scored by how much its reading resembles
/// Russian, a Western name or chess notation.
class CodePageDecoder {
public:
    static constexpr std::size_t page_count = 4;

    /// Weighs more evidence. Older evidence fades, so files joined end to end are each read right.
    void study(std::string_view bytes);

    void decode(std::string_view bytes, std::string& utf8) const;

private:
    std::array<long, page_count> scores_{};
    std::size_t best_ = 0;
};

}  // namespace ferz
