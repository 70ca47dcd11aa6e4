#include "notation/pgn_splitter.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include "notation/code_points.hpp"
#include "notation/json_game.hpp"
#include "notation/json_objects.hpp"
#include "notation/pgn_limits.hpp"
#include "notation/pgn_prose.hpp"
#include "notation/pgn_spelling.hpp"
#include "notation/position_line.hpp"
#include "notation/printed_moves.hpp"

namespace ferz {
namespace {

using Kind = PgnToken::Kind;

constexpr std::size_t shown_bytes = 40;

/// A hand-typed "fen" that passed for some other tag would start the game from the wrong position.
void standardize_case(std::string& name) {
    constexpr std::array<std::string_view, 10> meaningful{
        "Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "SetUp", "Variant"};
    constexpr char case_bit = 0x20;
    for (const std::string_view standard : meaningful) {
        if (std::equal(name.begin(), name.end(), standard.begin(), standard.end(),
                       [](char a, char b) { return (a | case_bit) == (b | case_bit); })) {
            name = standard;
            return;
        }
    }
}

PgnToken token_of(Kind kind, long line, std::string text, std::string name = {}) {
    return {kind, {}, 0, line, std::move(text), std::move(name)};
}

}  // namespace

const RawGame* PgnSplitter::next() {
    if (stopped_) {
        return nullptr;
    }
    is_json_ = game_.number == 0 ? starts_json(lexer_.peek()) : is_json_;
    return is_json_ ? next_in_json() : next_in_pgn();
}

const RawGame* PgnSplitter::next_in_json() {
    const std::optional<JsonObject> object = take_json_object(lexer_);
    const long number = game_.number + 1;
    const long line = object ? object->line : lexer_.line();
    game_ = {};
    if (lexer_.decoder().failed() && lexer_.window().empty()) {
        fail(PgnCause::ReadFailed, token_of(Kind::Fault, line, {}));
        stopped_ = true;
    } else if (!object) {
        stopped_ = true;
        if (number > 1) {
            return nullptr;
        }
        fail(PgnCause::NoGames, {});
    } else if (const tl::expected<JsonGame, PgnCause> game = read_json_game(object->text)) {
        std::istringstream pgn(game->pgn);
        game_ = *PgnSplitter(pgn).next_in_pgn();
        for (const Tag& tag : game->tags) {
            game_.tags.set(tag.name, tag.value);
        }
        for (PgnToken& token : game_.movetext) {
            token.line = line;
        }
        if (game_.fault) {
            game_.fault->line = line;
        }
    } else {
        fail(game.error(), token_of(Kind::Fault, line, {}));
        // Then it is some other JSON altogether.
        stopped_ = number == 1 && game.error() == PgnCause::JsonWithoutGame;
    }
    game_.number = number;
    game_.line = game_.fen_line = game_.variant_line = line;
    game_.bytes = {};
    return &game_;
}

const RawGame* PgnSplitter::next_in_pgn() {
    std::vector<PgnToken> movetext = std::move(game_.movetext);
    movetext.clear();
    if (game_.number == 0) {
        lexer_.peek();
        game_.bytes.end = lexer_.byte_offset();
    }
    const std::uint64_t begin = game_.bytes.end;
    game_ = {.number = game_.number + 1, .movetext = std::move(movetext), .letters = letters_};
    progress_ = {};
    read_game();
    game_.bytes = {begin, carried_ ? carried_from_ : lexer_.byte_offset()};
    if (lexer_.decoder().failed() && lexer_.peek().empty()) {
        game_.fault.reset();
        fail(PgnCause::ReadFailed, token_of(Kind::Fault, lexer_.line(), {}));
        stopped_ = true;
    } else if (!begun()) {
        stopped_ = true;
        if (game_.number > 1) {
            return nullptr;
        }
        fail(is_web_address(progress_.title.text) ? PgnCause::OnlyALink : PgnCause::NoGames,
             progress_.title);
    }
    finish();
    return &game_;
}

void PgnSplitter::read_game() {
    while (!stopped_ && !progress_.ended) {
        const bool fresh = !carried_;
        if (fresh && (begun() ? take_prose() : skip_title())) {
            continue;
        }
        const int line_breaks = lexer_.line_breaks();
        PgnToken token = fresh ? lexer_.next() : *std::exchange(carried_, std::nullopt);
        if (token.kind == Kind::End) {
            return;
        }
        if (token.kind == Kind::Figure) {
            continue;
        }
        if (token.kind == Kind::Tag) {
            standardize_case(token.name);
        }
        if (fresh && begins_next_game(token, line_breaks)) {
            return carry(std::move(token));
        }
        game_.line = game_.line == 0 ? token.line : game_.line;
        if (token.kind == Kind::Result && progress_.depth == 0) {
            take_result(std::move(token));
        } else if (token.kind == Kind::Tag) {
            take_tag(std::move(token));
        } else {
            take_movetext(std::move(token));
        }
        if (progress_.after_result && progress_.depth == 0) {
            take_what_follows_result();
            continue;
        }
        if (game_.fault && is_limit_of_movetext(game_.fault->fault)) {
            // The game is refused already, and there may be gigabytes more of it.
            lexer_.skip_paragraph();
            progress_.depth = 0;
            progress_.after_move_number = false;
            ++progress_.moves;
        }
    }
}

bool PgnSplitter::skip_title() {
    const std::string_view ahead = lexer_.peek();
    if (take_position(ahead)) {
        return true;
    }
    const std::size_t size = title_size(ahead);
    if (size == 0) {
        return false;
    }
    PgnToken title = token_of(Kind::Comment, lexer_.line(), single_spaced(ahead.substr(0, size)));
    progress_.prose_bytes += size;
    if (progress_.prose_bytes > pgn_limits::prose_bytes) {
        fail(PgnCause::TooMuchProse, std::move(title));
        stopped_ = true;
    } else if (progress_.title.text.empty()) {
        progress_.title = std::move(title);
    }
    lexer_.skip(size);
    return true;
}

/// Right above a game's tags, or above tags that repeat it, a position is only a title.
bool PgnSplitter::take_position(std::string_view ahead) {
    std::optional<PositionLine> position = read_position_line(ahead);
    if (!position) {
        return false;
    }
    if (const std::string_view rest = ahead.substr(position->size); tags_follow(rest)) {
        const std::size_t first_tag = rest.find('[');
        const std::string_view tags = rest.substr(0, rest.find("\n\n", first_tag));
        const std::string board = position->fen.substr(0, position->fen.find(' '));
        if (std::ranges::count(rest.substr(0, first_tag), '\n') < 2 ||
            tags.find(board) != std::string_view::npos) {
            return false;
        }
        progress_.ended = true;
    }
    game_.line = lexer_.line();
    for (const Tag& tag : {Tag{"Event", position->title}, Tag{"Variant", position->variant},
                           Tag{"FEN", position->fen}}) {
        if (!tag.value.empty()) {
            take_tag(token_of(Kind::Tag, game_.line, tag.value, tag.name));
        }
    }
    if (!position->remark.empty()) {
        keep(token_of(Kind::Comment, game_.line, std::move(position->remark)));
    }
    for (std::string& move : position->moves) {
        take_movetext(token_of(Kind::Word, game_.line, std::move(move)));
    }
    lexer_.skip(position->size);
    return true;
}

/// Plain words are kept as a comment, unless they are the next game's title.
bool PgnSplitter::take_prose() {
    const std::string_view ahead = lexer_.peek();
    const char32_t first = first_code_point(ahead).code;
    if (progress_.after_move_number || progress_.depth > 0 || first == '{' || first == '[') {
        return false;
    }
    const bool new_line = lexer_.line_breaks() > 0;
    if (new_line && read_position_line(ahead)) {
        progress_.ended = true;
        return true;
    }
    if ((is_digit(first) && !new_line) || plainly_movetext(ahead)) {
        return false;
    }
    const bool may_close = progress_.moves > 0 && lexer_.line_breaks() < 2;
    std::size_t size = may_close ? closing_words_size(ahead) : 0;
    if (size == 0 && new_line) {
        const std::size_t aside = aside_size(ahead);
        const bool last = ahead.find_first_not_of(" \n", aside) == std::string_view::npos;
        if (aside > 0 && !last && (progress_.moves > 0 || tags_follow(ahead))) {
            progress_.ended = true;
            return true;
        }
        size = aside;
    }
    if (size > 0) {
        keep(token_of(Kind::Comment, lexer_.line(), single_spaced(ahead.substr(0, size))));
        lexer_.skip(size);
    }
    return size > 0;
}

bool PgnSplitter::begins_next_game(const PgnToken& token, int line_breaks) const {
    const bool has_moves = progress_.moves > 0;
    if (token.kind == Kind::MoveNumber) {
        return token.number == 1 && has_moves && progress_.depth == 0 &&
               line_breaks > (progress_.highest_move_number > 1 ? 0 : 1);
    }
    if (token.kind == Kind::Fault) {
        return token.fault == PgnCause::BadTag && has_moves && line_breaks > 1;
    }
    if (token.kind != Kind::Tag) {
        return false;
    }
    const bool after_open_comment = game_.fault && game_.fault->fault == PgnCause::UnclosedComment;
    const bool repeats_first = !game_.tags.empty() && game_.tags.begin()->name == token.name &&
                               (game_.tags.size() > 1 || line_breaks > 1);
    return has_moves || after_open_comment || repeats_first;
}

void PgnSplitter::take_tag(PgnToken token) {
    if (game_.tags.size() >= pgn_limits::tags) {
        fail(PgnCause::TooManyTags, token_of(Kind::Tag, token.line, token.name));
        return;
    }
    game_.fen_line = token.name == "FEN" ? token.line : game_.fen_line;
    game_.variant_line = token.name == "Variant" ? token.line : game_.variant_line;
    if (token.name == "Result") {
        const std::optional<SpelledResult> result = match_result(token.text);
        token.text = result ? std::string(result->standard) : token.text;
    }
    game_.tags.set(std::move(token.name), std::move(token.text));
}

void PgnSplitter::take_movetext(PgnToken token) {
    progress_.after_move_number = token.kind == Kind::MoveNumber;
    const int number_before = std::exchange(progress_.number_for_word, 0);
    switch (token.kind) {
        case Kind::MoveNumber:
            // A fragment must not pass for a game just because its moves are legal at the start.
            if (token.number > 1 && progress_.moves == 0 && !game_.tags.has("FEN")) {
                return fail(PgnCause::LateFirstMove, std::move(token));
            }
            progress_.number_for_word = token.number > 0 ? token.number : PgnToken::after_dots;
            if (progress_.depth == 0) {
                progress_.highest_move_number =
                    std::max(progress_.highest_move_number, token.number);
            }
            return;
        case Kind::Fault:
            // Zeros where a file should begin: it is a picture or an archive, and may be endless.
            stopped_ = token.fault == PgnCause::NotText && game_.number == 1 && game_.tags.empty();
            if (stopped_) {
                game_.fault.reset();
            }
            return fail(token.fault, token);
        case Kind::Word:
            token.number = number_before;
            game_.main_line_plies += progress_.depth == 0 && !game_.fault ? 1 : 0;
            if (++progress_.moves > pgn_limits::moves) {
                return fail(PgnCause::TooManyMoves, std::move(token));
            }
            break;
        case Kind::VariationStart:
            if (++progress_.depth > pgn_limits::nesting) {
                return fail(PgnCause::NestedTooDeep, std::move(token));
            }
            progress_.open_variations.resize(progress_.depth, token.line);
            break;
        case Kind::VariationEnd:
            if (progress_.depth == 0) {
                return fail(PgnCause::UnopenedVariation, std::move(token));
            }
            progress_.open_variations.resize(std::min(--progress_.depth, pgn_limits::nesting));
            break;
        case Kind::Result:
            token.kind = Kind::Comment;  // How a variation ends.
            break;
        default:
            break;
    }
    keep(std::move(token));
}

void PgnSplitter::take_result(PgnToken token) {
    if (token.text != "*" || !game_.tags.has("Result")) {
        progress_.result = std::move(token.text);
    }
    progress_.after_result = true;
}

/// Comments after the result are this game's if they share its line or end the file. So is a
/// variation on its line, which shows why a player resigned.
void PgnSplitter::take_what_follows_result() {
    while (!carried_ && lexer_.peek().starts_with('{')) {
        const bool same_line = lexer_.line_breaks() == 0;
        PgnToken comment = lexer_.next();
        if (same_line || lexer_.peek().empty()) {
            take_movetext(std::move(comment));
        } else {
            carry(std::move(comment));
        }
    }
    const std::string_view ahead = carried_ ? std::string_view() : lexer_.peek();
    const bool bracket = ahead.starts_with('(') || ahead.starts_with('[');
    progress_.ended = !bracket || lexer_.line_breaks() > 0 || !starts_bracketed_variation(ahead);
    if (!progress_.ended) {
        take_movetext(lexer_.next());
    }
}

void PgnSplitter::carry(PgnToken token) {
    carried_ = std::move(token);
    carried_from_ = lexer_.last_token_byte_offset();
}

void PgnSplitter::keep(PgnToken token) {
    if (game_.fault) {
        return;
    }
    progress_.text_bytes += token.kind == Kind::Comment ? token.text.size() : 0;
    if (progress_.text_bytes > pgn_limits::text_bytes) {
        fail(PgnCause::TooMuchText, std::move(token));
    } else if (game_.movetext.size() >= pgn_limits::tokens) {
        fail(PgnCause::TooManyTokens, std::move(token));
    } else {
        game_.movetext.push_back(std::move(token));
    }
}

void PgnSplitter::fail(PgnCause cause, PgnToken token) {
    if (!game_.fault) {
        token.fault = cause;
        token.text.resize(cut_to(token.text, shown_bytes).size());
        game_.fault = std::move(token);
    }
}

/// Where neither player came, the result is 0-0, which looks like castling.
void PgnSplitter::take_back_forfeit() {
    if (game_.fault || progress_.after_result || game_.tags.get("Result") != "0-0") {
        return;
    }
    const auto last =
        std::find_if(game_.movetext.rbegin(), game_.movetext.rend(),
                     [](const PgnToken& token) { return token.kind != Kind::Comment; });
    if (last != game_.movetext.rend() && last->text == "0-0" && last->number == 0) {
        game_.movetext.erase(std::next(last).base());
        --game_.main_line_plies;
    }
    // Standard PGN has no such result, so it would be lost when the game is written.
    if (!game_.tags.has("Termination")) {
        game_.tags.set("Termination", "Double forfeit");
    }
}

void PgnSplitter::finish() {
    take_back_forfeit();
    if (progress_.depth > 0 && !game_.fault) {
        fail(PgnCause::UnclosedVariation,
             token_of(Kind::VariationStart, progress_.open_variations.back(), "("));
    }
    if (game_.tags.empty() && !progress_.title.text.empty() && !game_.fault) {
        game_.tags.set("Event", progress_.title.text);
    }
    if (!progress_.result.empty()) {
        game_.tags.set("Result", progress_.result);
    }
}

bool PgnSplitter::begun() const {
    return !game_.tags.empty() || progress_.moves > 0 || progress_.after_move_number ||
           progress_.depth > 0 || game_.fault || !progress_.result.empty();
}

}  // namespace ferz
