#include "notation/pgn_reader.hpp"

#include <algorithm>
#include <initializer_list>
#include <sstream>
#include <utility>

#include "notation/code_points.hpp"
#include "notation/foreign_letters.hpp"
#include "notation/loose_fen.hpp"
#include "notation/tree_builder.hpp"

namespace ferz {
namespace {

bool is_variant_among(std::string_view tag, std::initializer_list<std::string_view> names) {
    std::string name = lower_case(tag);
    std::erase_if(name, [](char c) { return c == ' ' || c == '-' || c == '?'; });
    return std::ranges::find(names, name) != names.end();
}

bool names_odds(std::string_view tag) {
    return is_variant_among(tag, {"odds", "oddschess", "handicap", "фора"});
}

std::optional<Variant> variant_named(std::string_view tag) {
    if (is_variant_among(tag, {"", "standard", "chess", "normal", "classical", "classic",
                               "fromposition", "orthodox", "шахматы"}) ||
        names_odds(tag)) {
        return Variant::Standard;
    }
    if (is_variant_among(tag, {"chess960", "960", "fischerandom", "fischerrandom",
                               "fischerrandomchess", "frc", "шахматы960", "шахматыфишера"})) {
        return Variant::Chess960;
    }
    return std::nullopt;
}

tl::expected<Position, PgnError> start_of(const RawGame& raw) {
    const std::string_view name = raw.tags.get("Variant");
    const std::optional<Variant> variant = variant_named(name);
    if (!variant) {
        return tl::unexpected(
            PgnError{PgnCause::OtherVariant, raw.number, raw.variant_line, std::string(name)});
    }
    const std::string_view fen = raw.tags.known("FEN");
    if (fen.empty()) {
        return *variant == Variant::Standard ? Position::start()
                                             : Position::chess960(standard_start_number);
    }
    // "From Position" and its like leave open how the castling rights are meant.
    const bool named = *variant == Variant::Chess960 || is_variant_among(name, {"standard"});
    return parse_loose_fen(fen, named ? variant : std::nullopt)
        .map_error([&](const FenError& error) {
            return PgnError{PgnCause::BadFen, raw.number, raw.fen_line, std::string(fen), error};
        });
}

bool have_same_moves(const GameTree& a, const GameTree& b) {
    // Two readings of one text have the same shape, and so the same ids.
    for (std::vector<NodeId> nodes{GameTree::root}; !nodes.empty();) {
        const NodeId node = nodes.back();
        nodes.pop_back();
        if (a.move(node) != b.move(node) || a.children(node) != b.children(node)) {
            return false;
        }
        nodes.insert(nodes.end(), a.children(node).begin(), a.children(node).end());
    }
    return true;
}

/// P for a pawn, and a Latin C for the Russian bishop, are other languages' knights.
bool has_doubtful_letter(const RawGame& raw) {
    return std::ranges::any_of(raw.movetext, [](const PgnToken& token) {
        return token.kind == PgnToken::Kind::Word &&
               std::ranges::any_of(token.text, [](char c) { return c == 'P' || c == 'C'; });
    });
}

/// Names the first move that another language reads in another way.
PgnError ambiguity(const RawGame& raw, std::vector<std::string> languages) {
    const auto word = std::ranges::find_if(raw.movetext, [&](const PgnToken& token) {
        const auto reading = [&](const std::string& code) {
            return in_english_letters(token.text, *find_letter_set(code));
        };
        return token.kind == PgnToken::Kind::Word && reading(languages[0]) != reading(languages[1]);
    });
    const PgnToken& token = word == raw.movetext.end() ? raw.movetext.front() : *word;
    return {.cause = PgnCause::AmbiguousLetters,
            .game = raw.number,
            .line = token.line,
            .token = token.text,
            .languages = std::move(languages)};
}

/// The one lawful reading in any language, or else the error of the reading that gets furthest.
MovesRead read_in_any_language(const RawGame& raw, const Position& start) {
    MovesRead best = read_moves(raw, start, raw.letters);
    if (raw.letters != nullptr || (!best.error && !has_doubtful_letter(raw))) {
        return best;
    }
    const std::string capitals = piece_capitals(raw.movetext);
    // A slip in English must not pass for a French king's move, or a Hungarian rook's.
    const bool looks_english = has_all_letters(*find_letter_set("en"), capitals);
    std::vector<std::string> languages;
    std::vector<GameTree> lawful;
    if (!best.error) {
        languages.emplace_back(capitals.find('P') == std::string::npos ? "ru" : "en");
        lawful.push_back(best.tree);
    }
    for (const LetterSet& set : letter_sets()) {
        if (capitals.empty() || set.code == "en" || !has_all_letters(set, capitals)) {
            continue;
        }
        MovesRead read = read_moves(raw, start, &set);
        const auto is_same = [&](const GameTree& tree) { return have_same_moves(tree, read.tree); };
        if (!read.error && std::ranges::none_of(lawful, is_same)) {
            languages.emplace_back(set.code);
            lawful.push_back(read.tree);
        }
        if (!looks_english && best.error && (!read.error || read.tokens > best.tokens)) {
            best = std::move(read);
        }
    }
    if (!looks_english && languages.size() > 1) {
        best.error = ambiguity(raw, std::move(languages));
    } else if (best.error && best.error->move && best.error->move->error.candidates.empty()) {
        best.error->languages = std::move(languages);
    }
    return best;
}

/// [SetUp "0"] says that the game began in the usual way, whatever FEN a program has left beside
/// it.
std::optional<PgnGame> game_without_setup(const RawGame& raw) {
    if (raw.tags.get("SetUp") != "0" || !raw.tags.has("FEN") || raw.main_line_plies == 0 ||
        raw.fault || variant_named(raw.tags.get("Variant")) != Variant::Standard) {
        return std::nullopt;
    }
    MovesRead read = read_in_any_language(raw, Position::start());
    if (read.error) {
        return std::nullopt;
    }
    PgnGame game{raw.tags, std::move(read.tree), read.missing_move};
    game.tags.erase("FEN");
    return game;
}

PgnResult play_through(const RawGame& raw) {
    if (std::optional<PgnGame> game = game_without_setup(raw)) {
        return *std::move(game);
    }
    const tl::expected<Position, PgnError> start = start_of(raw);
    if (!start) {
        return tl::unexpected(start.error());
    }
    auto [tree, error, tokens, missing_move] = read_in_any_language(raw, *start);
    // A bad move is named if it comes first, unless the trouble is the size or nature of the file.
    if (raw.fault && (!error || !is_fault_of_text(raw.fault->fault))) {
        error = {raw.fault->fault, raw.number, raw.fault->line, raw.fault->text};
    }
    if (error) {
        error->missing_move = missing_move;
        return tl::unexpected(*std::move(error));
    }
    return PgnGame{raw.tags, std::move(tree), missing_move};
}

}  // namespace

PgnResult build_game(const RawGame& raw) {
    PgnResult game = play_through(raw);
    if (!game) {
        game.error().member = raw.member;
    } else if (names_odds(raw.tags.get("Variant"))) {
        game->tags.set("Variant", "From Position");  // A name that other programs know.
    }
    return game;
}

std::optional<PgnResult> PgnReader::next() {
    const RawGame* raw = splitter_.next();
    if (raw == nullptr) {
        return std::nullopt;
    }
    return build_game(*raw);
}

PgnResult read_first_game(std::string_view text) {
    std::istringstream stream{std::string(text)};
    return PgnReader(stream).next().value_or(tl::unexpected(PgnError{}));
}

}  // namespace ferz
