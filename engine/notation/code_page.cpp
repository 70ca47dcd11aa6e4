#include "notation/code_page.hpp"

#include <algorithm>
#include <cstdint>

#include "notation/characters.hpp"
#include "system/code_pages.hpp"

namespace ferz {
namespace {

/// The first page wins a tie.
const std::array<CodePage, CodePageDecoder::page_count>& code_pages() {
    static const std::array pages{load_code_page("WINDOWS-1252"), load_code_page("WINDOWS-1251"),
                                  load_code_page("KOI8-R"), load_code_page("CP866")};
    return pages;
}

bool is_russian_small(char32_t c) {
    return (c >= U'а' && c <= U'я') || c == U'ё';
}

bool is_russian(char32_t c) {
    return is_russian_small(lower_case(c));
}

bool is_accented(char32_t c) {
    return c >= U'À' && c <= U'ž' && c != U'×' && c != U'÷';
}

/// A character with the one before it and the few after it.
struct Surroundings {
    char32_t before;
    char32_t here;
    std::array<char32_t, 4> after;

    bool touches(bool (*kind)(char32_t)) const { return kind(before) || kind(after[0]); }

    bool leads_to_rank() const {
        const auto* stop = std::find_if(after.begin(), after.end(),
                                        [](char32_t c) { return c <= ' ' || is_digit(c); });
        return stop != after.end() && *stop >= '1' && *stop <= '8';
    }
};

int russian_score(const Surroundings& at) {
    constexpr std::u32string_view by_frequency = U"оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъё";
    constexpr std::u32string_view in_moves = U"КФЛСрасех";
    if (in_moves.find(at.here) != std::u32string_view::npos && at.leads_to_rank()) {
        return 12;
    }
    const bool capital = !is_russian_small(at.here);
    if (at.touches(is_ascii_letter) || (capital && is_russian_small(at.before))) {
        return -8;
    }
    const int score = 11 - static_cast<int>(by_frequency.find(lower_case(at.here))) / 3;
    if (!at.touches(is_russian)) {
        return score / 3;
    }
    // The two common pages swap the cases, and most words have a capital at the start if at all.
    if (capital) {
        return is_russian(at.before) ? score - 1 : score + 3;
    }
    return score;
}

int character_score(const Surroundings& at) {
    constexpr std::u32string_view punctuation = U"\u00a0–—‘’“”„«»…†‡½×±№°·";
    if (is_russian(at.here)) {
        return russian_score(at);
    }
    if (is_accented(at.here)) {
        if (at.touches(is_ascii_letter)) {
            return 6;
        }
        return at.touches(is_accented) ? -4 : 4;
    }
    return punctuation.find(at.here) != std::u32string_view::npos ? 5 : -6;
}

long text_score(std::string_view bytes, const CodePage& page) {
    const auto at = [&](std::size_t i) {
        return i < bytes.size() ? page[static_cast<unsigned char>(bytes[i])] : U' ';
    };
    long score = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        if (!is_ascii(bytes[i])) {
            score += character_score(
                {i == 0 ? U' ' : at(i - 1), at(i), {at(i + 1), at(i + 2), at(i + 3), at(i + 4)}});
        }
    }
    return score;
}

}  // namespace

void CodePageDecoder::study(std::string_view bytes) {
    for (std::size_t page = 0; page < page_count; ++page) {
        scores_[page] = scores_[page] / 2 + text_score(bytes, code_pages()[page]);
    }
    best_ = static_cast<std::size_t>(std::max_element(scores_.begin(), scores_.end()) -
                                     scores_.begin());
}

void CodePageDecoder::decode(std::string_view bytes, std::string& utf8) const {
    const CodePage& page = code_pages()[best_];
    for (const char byte : bytes) {
        append_character(utf8, page[static_cast<unsigned char>(byte)]);
    }
}

}  // namespace ferz
