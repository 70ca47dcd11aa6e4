#include "notation/fen.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "notation/letters.hpp"

namespace ferz {
namespace {

using FenStep = tl::expected<void, FenError>;

/// The longest start of `text` within `bytes` that splits no UTF-8 character, but at least one.
std::string_view whole_characters(std::string_view text, std::size_t bytes) {
    const std::size_t limit = std::min(text.size(), bytes + 3);
    while (bytes < limit && (static_cast<unsigned char>(text[bytes]) & 0xC0) == 0x80) {
        ++bytes;
    }
    return text.substr(0, bytes);
}

tl::unexpected<FenError> fen_error(FenField field, FenProblem problem, std::string_view text = {},
                                   int number = 0) {
    constexpr std::size_t longest_quote = 40;
    return tl::unexpected(
        FenError{field, problem, std::string(whole_characters(text, longest_quote)), number});
}

std::vector<std::string_view> split_fen_fields(std::string_view fen) {
    constexpr std::string_view blanks = " \t\r\n";
    std::vector<std::string_view> fields;
    for (std::size_t start = fen.find_first_not_of(blanks);
         start != std::string_view::npos && fields.size() < 7;) {
        const std::size_t end = fen.find_first_of(blanks, start);
        fields.push_back(fen.substr(start, end - start));
        start = fen.find_first_not_of(blanks, end);
    }
    return fields;
}

FenStep read_rank(std::string_view text, int rank, Setup& setup) {
    int file = 0;
    for (std::size_t at = 0; at < text.size() && file <= 8; ++at) {
        if (text[at] >= '1' && text[at] <= '9') {
            file += text[at] - '0';
            continue;
        }
        const std::optional<Piece> piece = parse_piece_letter(text[at]);
        if (!piece) {
            return fen_error(FenField::Placement, FenProblem::UnknownPiece,
                             whole_characters(text.substr(at), 1), rank + 1);
        }
        if (file < 8) {
            setup.placement[make_square(file, rank)] = *piece;
        }
        ++file;
    }
    if (file != 8) {
        return fen_error(FenField::Placement, FenProblem::WrongRankLength, text, rank + 1);
    }
    return {};
}

FenStep read_placement(std::string_view text, Setup& setup) {
    if (const auto ranks = 1 + std::count(text.begin(), text.end(), '/'); ranks != 8) {
        return fen_error(FenField::Placement, FenProblem::WrongRankCount, text,
                         static_cast<int>(ranks));
    }
    for (int rank = 7; rank >= 0; --rank) {
        const std::size_t end = text.find('/');
        if (FenStep read = read_rank(text.substr(0, end), rank, setup); !read) {
            return read;
        }
        text.remove_prefix(end + 1);
    }
    return {};
}

/// The rook that K or Q stands for: the corner, or in Chess960 the outermost on that wing.
Bitboard wing_rook(const Setup& setup, Color color, bool kingside) {
    for (int step = 0; step < 8; ++step) {
        const Square square = relative_square(color, make_square(kingside ? 7 - step : step, 0));
        if (setup.variant == Variant::Standard ||
            setup.placement[square] == make_piece(color, Rook)) {
            return bit(square);
        }
        if (setup.placement[square] == make_piece(color, King)) {
            break;
        }
    }
    return 0;
}

bool read_castling(std::string_view text, Setup& setup) {
    if (text == "-") {
        return true;
    }
    if (text.size() > 4 ||
        text.find_first_not_of("KQkqABCDEFGHabcdefgh") != std::string_view::npos) {
        return false;
    }
    if (text.find_first_not_of("KQkq") != std::string_view::npos) {
        setup.variant = Variant::Chess960;
    }
    for (const char letter : text) {
        if (text.find(letter) != text.rfind(letter)) {
            return false;
        }
        const Color color = letter < 'a' ? White : Black;
        const int small = color == White ? letter - 'A' + 'a' : letter;
        setup.castling_rooks |= small > 'h'
                                    ? wing_rook(setup, color, small == 'k')
                                    : bit(relative_square(color, make_square(small - 'a', 0)));
    }
    return true;
}

bool read_counter(std::string_view text, int& counter) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), counter);
    return error == std::errc{} && end == text.data() + text.size() && counter >= 0 &&
           counter <= largest_fen_counter;
}

bool read_simple_field(FenField field, std::string_view text, Setup& setup) {
    switch (field) {
        case FenField::SideToMove:
            setup.side_to_move = text == "b" ? Black : White;
            return text == "w" || text == "b";
        case FenField::Castling:
            return read_castling(text, setup);
        case FenField::EnPassant:
            setup.passed_square = parse_square(text).value_or(NoSquare);
            return text == "-" || setup.passed_square != NoSquare;
        case FenField::HalfmoveClock:
            return read_counter(text, setup.halfmove_clock);
        default:
            return read_counter(text, setup.fullmove_number);
    }
}

std::string placement_field(const Placement& placement) {
    std::string text;
    for (int rank = 7; rank >= 0; --rank) {
        for (const Square square : Squares(rank_squares(rank))) {
            if (placement[square] != NoPiece) {
                text += piece_letter(placement[square]);
            } else if (file_of(square) > 0 && placement[square - 1] == NoPiece) {
                ++text.back();
            } else {
                text += '1';
            }
        }
        text += rank > 0 ? "/" : "";
    }
    return text;
}

std::string castling_field(const Setup& setup) {
    std::string text;
    for (const Color color : colors) {
        for (int file = 7; file >= 0; --file) {
            if (!contains(setup.castling_rooks, relative_square(color, make_square(file, 0)))) {
                continue;
            }
            const char wing = file > 4 ? 'k' : 'q';
            const char small = setup.variant == Variant::Chess960 ? file_letter(file) : wing;
            text += static_cast<char>(color == White ? small - 'a' + 'A' : small);
        }
    }
    return text.empty() ? "-" : text;
}

}  // namespace

tl::expected<Setup, FenError> parse_fen_setup(std::string_view fen, Variant variant) {
    const std::vector<std::string_view> fields = split_fen_fields(fen);
    if (fields.empty()) {
        return fen_error(FenField::Placement, FenProblem::MissingField);
    }
    Setup setup{.variant = variant};
    if (const FenStep read = read_placement(fields[0], setup); !read) {
        return tl::unexpected(read.error());
    }
    for (std::size_t index = 1; index < fields.size(); ++index) {
        if (index == 6) {
            return fen_error(FenField::FullmoveNumber, FenProblem::TrailingText, fields[index]);
        }
        if (const auto field = static_cast<FenField>(index);
            !read_simple_field(field, fields[index], setup)) {
            return fen_error(field, FenProblem::BadValue, fields[index]);
        }
    }
    if (fields.size() < 4) {
        return fen_error(static_cast<FenField>(fields.size()), FenProblem::MissingField);
    }
    return setup;
}

tl::expected<Position, FenError> parse_fen(std::string_view fen, Variant variant) {
    return parse_fen_setup(fen, variant).and_then([](const Setup& setup) {
        return Position::from_setup(setup).map_error([](const SetupError& error) {
            return FenError{.field = FenField::Placement,
                            .problem = FenProblem::ImpossiblePosition,
                            .setup = error};
        });
    });
}

std::string to_fen(const Setup& setup) {
    return placement_field(setup.placement) + (setup.side_to_move == White ? " w " : " b ") +
           castling_field(setup) + ' ' +
           (setup.passed_square == NoSquare ? "-" : square_name(setup.passed_square)) + ' ' +
           std::to_string(std::min(setup.halfmove_clock, largest_fen_counter)) + ' ' +
           std::to_string(std::min(setup.fullmove_number, largest_fen_counter));
}

std::string to_fen(const Position& position) {
    Setup setup = position.setup();
    setup.passed_square = position.en_passant_square();
    return to_fen(setup);
}

}  // namespace ferz
