#include "notation/position_line.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "notation/code_points.hpp"
#include "notation/pgn_limits.hpp"
#include "notation/pgn_prose.hpp"

namespace ferz {
namespace {

std::string_view without_blanks(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

/// Takes what stands before the first of `ends`, and that character too.
std::string_view take_until(std::string_view& text, std::string_view ends) {
    const std::string_view taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

bool is_whole_number(std::string_view word) {
    return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Lichess's /analysis/pgn/e4_e5_Nf3, with or without move numbers.
std::vector<std::string> linked_moves(std::string_view path) {
    std::vector<std::string> moves;
    while (!path.empty()) {
        const std::string_view word = take_until(path, "_ +.");
        if (!word.empty() && !is_whole_number(word)) {
            moves.emplace_back(word);
        }
    }
    return moves;
}

std::optional<PositionLine> read_link(std::string_view line) {
    const std::string_view address = line.substr(0, line.find_first_of(" \t"));
    PositionLine link{address.size()};
    std::string_view rest = address;
    const std::string_view path = take_until(rest, "?#");
    while (!rest.empty() && link.fen.empty()) {
        if (const std::string_view field = take_until(rest, "&#"); field.starts_with("fen=")) {
            link.fen = percent_decoded(field.substr(4));
        }
    }
    for (rest = path; !rest.empty() && link.fen.empty();) {
        const std::string_view page = take_until(rest, "/");
        if (page != "analysis" && page != "editor") {
            continue;
        }
        if (rest.starts_with("pgn/")) {
            link.moves = linked_moves(percent_decoded(rest.substr(4)));
            return link.moves.empty() ? std::nullopt : std::optional(link);
        }
        // A variant's name has a letter that no piece has.
        if (rest.substr(0, rest.find('/')).find_first_of("acehmost") != std::string_view::npos) {
            link.variant = take_until(rest, "/");
        }
        link.fen = percent_decoded(rest);
    }
    std::ranges::replace_if(
        link.fen, [](char c) { return c == '_' || c == '+'; }, ' ');
    link.fen = single_spaced(link.fen);
    link.variant = link.variant == "fromPosition" || link.variant == "standard" ? "" : link.variant;
    return resembles_fen(link.fen) ? std::optional(link) : std::nullopt;
}

std::string_view without_fen_label(std::string_view line) {
    if (!line.starts_with("FEN") && !line.starts_with("fen") && !line.starts_with("Fen")) {
        return line;
    }
    return line.substr(std::min(line.find_first_not_of(" \t:=", 3), line.size()));
}

/// `bm Ra8#; id "one";`. A semicolon between quotation marks ends nothing.
void read_operations(std::string_view text, std::array<std::string, 2>& counters,
                     PositionLine& line) {
    while (!text.empty()) {
        std::size_t size = 0;
        for (bool quoted = false; size < text.size() && (quoted || text[size] != ';'); ++size) {
            quoted = quoted != (text[size] == '"');
        }
        const std::string operation = single_spaced(text.substr(0, size));
        text.remove_prefix(std::min(size + 1, text.size()));
        std::string_view operand = operation;
        const std::string_view code = take_until(operand, " ");
        if (code == "id") {
            line.title = operand;
            std::erase(line.title, '"');
        } else if ((code == "hmvc" || code == "fmvn") && is_whole_number(operand)) {
            counters[code == "hmvc" ? 0 : 1] = operand;
        } else if (!operation.empty()) {
            line.remark.append(line.remark.empty() ? "" : "; ").append(operation);
        }
    }
}

/// Nothing for a FEN that has no operations after it.
std::optional<PositionLine> read_epd(std::string_view text) {
    const std::string spaced = single_spaced(text);
    std::string_view rest = spaced;
    const auto next_field = [&rest] { return rest.substr(0, rest.find_first_of(" \t;")); };
    const auto take_field = [&] {
        const std::string_view field = next_field();
        rest = without_blanks(rest.substr(field.size()));
        return field;
    };
    PositionLine line{text.size()};
    for (int field = 0; field < 4; ++field) {
        line.fen.append(take_field()).append(" ");
    }
    std::array<std::string, 2> counters{"0", "1"};
    for (std::string& counter : counters) {
        if (is_whole_number(next_field())) {
            counter = take_field();
        }
    }
    const std::string_view code = next_field();
    const bool numbered_comment =
        code.size() == 2 && without_blanks(rest.substr(2)).starts_with('"');
    const bool named =
        code.size() > 1 && std::ranges::all_of(code, [](char c) { return c >= 'a' && c <= 'z'; });
    const bool usual = code == "bm" || code == "am" || code == "id";
    if (!usual && !numbered_comment && !rest.starts_with(';') &&
        !(named && rest.find(';') != std::string_view::npos)) {
        return std::nullopt;
    }
    read_operations(rest, counters, line);
    line.fen.append(counters[0]).append(" ").append(counters[1]);
    return line;
}

}  // namespace

std::optional<PositionLine> read_position_line(std::string_view ahead) {
    const bool link = is_web_address(ahead);
    if (!link && !resembles_fen(without_fen_label(ahead))) {
        return std::nullopt;
    }
    const std::string_view room = cut_to(ahead, pgn_limits::tag_bytes);
    const std::string_view line = room.substr(0, room.find_first_of(std::string_view("\n\0", 2)));
    if (link) {
        return read_link(line);
    }
    const std::size_t label = line.size() - without_fen_label(line).size();
    std::optional<PositionLine> read = read_epd(line.substr(label));
    if (!read) {
        const std::size_t size = title_size(ahead.substr(label));
        read = PositionLine{size, single_spaced(ahead.substr(label, size))};
    }
    read->size += label;
    return read->size > 0 ? read : std::nullopt;
}

bool is_web_address(std::string_view text) {
    return text.starts_with("https://") || text.starts_with("http://") ||
           text.starts_with("lichess.org/") || text.starts_with("www.");
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        unsigned byte = 0;
        const bool escape =
            text[0] == '%' && text.size() >= 3 &&
            std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
        decoded += escape ? static_cast<char>(byte) : text[0];
        text.remove_prefix(escape ? 3 : 1);
    }
    return decoded;
}

}  // namespace ferz
