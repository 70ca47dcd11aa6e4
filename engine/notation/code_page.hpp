#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ferz {

/// The name of the encoding in which these lines of a game, which are not Unicode, were written.
/// From a word or two the guess may be wrong.
std::string guess_code_page(std::string_view bytes);

/// Decodes text that is not Unicode, in the encoding that `guess_code_page` names.
class CodePageDecoder {
public:
    /// Of no use to Ferz, and kept for programs that name it.
    static constexpr std::size_t page_count = 4;

    void study(std::string_view bytes) { encoding_ = guess_code_page(bytes); }

    void decode(std::string_view bytes, std::string& utf8) const;

private:
    std::string encoding_ = "WINDOWS-1252";
};

}  // namespace ferz
