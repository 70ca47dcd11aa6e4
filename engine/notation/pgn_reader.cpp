#include "notation/pgn_reader.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include "notation/annotations.hpp"
#include "notation/characters.hpp"
#include "notation/game_letters.hpp"
#include "notation/pgn_limits.hpp"

namespace ferz {
namespace {

std::optional<Variant> variant_named(std::string_view tag) {
    constexpr std::array<std::string_view, 9> standard{
        "",        "standard",     "chess",    "normal", "classical",
        "classic", "fromposition", "orthodox", "шахматы"};
    constexpr std::array<std::string_view, 8> chess960{
        "chess960",           "960", "fischerandom", "fischerrandom",
        "fischerrandomchess", "frc", "шахматы960",   "шахматыфишера"};
    std::string name = lower_case(tag);
    std::erase_if(name, [](char c) { return c == ' ' || c == '-' || c == '?'; });
    if (std::find(standard.begin(), standard.end(), name) != standard.end()) {
        return Variant::Standard;
    }
    if (std::find(chess960.begin(), chess960.end(), name) != chess960.end()) {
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
    return parse_fen(single_spaced(fen), *variant).map_error([&](const FenError& error) {
        return PgnError{PgnCause::BadFen, raw.number, raw.fen_line, std::string(fen), error};
    });
}

void append_words(std::string& text, std::string_view more) {
    if (!text.empty() && !more.empty()) {
        text += ' ';
    }
    text += more;
}

/// Grows a tree from tokens, without recursion.
class TreeBuilder {
public:
    TreeBuilder(const RawGame& raw, GameTree& tree)
        : raw_(raw), tree_(tree), letters_(raw.movetext) {}

    std::optional<PgnError> build() {
        for (; index_ < raw_.movetext.size() && !error_; ++index_) {
            take(raw_.movetext[index_]);
        }
        settle();
        return std::move(error_);
    }

private:
    void take(const PgnToken& token) {
        switch (token.kind) {
            case PgnToken::Kind::Word:
                return take_move(token);
            case PgnToken::Kind::Comment:
                return take_comment(token);
            case PgnToken::Kind::Nag:
                return (line_empty_ && !returns_.empty() ? waiting_ : tree_.annotation(node_))
                    .nags.push_back(token.number);
            case PgnToken::Kind::VariationStart:
                return open_variation(token);
            case PgnToken::Kind::VariationEnd:
                return close_variation();
            default:
                return;
        }
    }

    void take_move(const PgnToken& token) {
        const Position& position = tree_.position(node_);
        const tl::expected<Move, SanError> move = read_move(position, token);
        if (!move) {
            error_ = {PgnCause::BadMove, raw_.number,  token.line,
                      token.text,        std::nullopt, BadMove{move.error(), position}};
            return;
        }
        node_ = tree_.add(node_, *move);
        if (comments_wait_) {
            tree_.annotation(node_) = std::exchange(waiting_, {});
        }
        line_empty_ = comments_wait_ = false;
    }

    /// "e2 - e4" is one move and "e4 - e5" at the start of a game is two; the position tells.
    tl::expected<Move, SanError> read_move(const Position& position, const PgnToken& token) {
        const std::vector<PgnToken>& tokens = raw_.movetext;
        if (index_ + 2 < tokens.size() && tokens[index_ + 1].kind == PgnToken::Kind::Link &&
            tokens[index_ + 2].kind == PgnToken::Kind::Word) {
            const std::string joined =
                token.text + tokens[index_ + 1].text + tokens[index_ + 2].text;
            if (const auto move = letters_.read(position, joined)) {
                index_ += 2;
                return move;
            }
        }
        return letters_.read(position, token.text);
    }

    void take_comment(const PgnToken& token) {
        Annotation& annotation = tree_.annotation(node_);
        std::string words = token.text;
        if (!comments_wait_ && !annotation.clock) {
            annotation.clock = take_clock(words);
        }
        append_words(comments_wait_ ? waiting_.comment_before : annotation.comment, words);
        // Comments in a row are written back as one, which has to be readable too.
        if (annotation.comment.size() + waiting_.comment_before.size() >
            pgn_limits::comment_bytes) {
            error_ = {PgnCause::CommentTooLong, raw_.number, token.line, "{"};
        }
    }

    void open_variation(const PgnToken& token) {
        if (line_empty_) {
            error_ = {PgnCause::VariationBeforeMove, raw_.number, token.line, token.text};
            return;
        }
        // Words between two variations introduce the second.
        returns_.push_back(node_);
        node_ = tree_.parent(node_);
        line_empty_ = comments_wait_ = true;
    }

    void close_variation() {
        if (!line_empty_) {
            settle();
        }
        node_ = returns_.back();
        returns_.pop_back();
        if (line_empty_) {
            settle();  // Brackets around words alone are a comment.
        }
        line_empty_ = false;
        comments_wait_ = true;
    }

    /// No move came for what was waiting, so it belongs to the last one.
    void settle() {
        Annotation& annotation = tree_.annotation(node_);
        append_words(annotation.comment, waiting_.comment_before);
        annotation.nags.insert(annotation.nags.end(), waiting_.nags.begin(), waiting_.nags.end());
        waiting_ = {};
    }

    const RawGame& raw_;
    GameTree& tree_;
    GameLetters letters_;
    std::size_t index_ = 0;
    NodeId node_ = GameTree::root;
    std::vector<NodeId> returns_;
    bool line_empty_ = true;
    /// After a bracket, a comment speaks of the move to come.
    bool comments_wait_ = false;
    Annotation waiting_;
    std::optional<PgnError> error_;
};

}  // namespace

PgnResult build_game(const RawGame& raw) {
    const tl::expected<Position, PgnError> start = start_of(raw);
    if (!start) {
        return tl::unexpected(start.error());
    }
    PgnGame game{raw.tags, GameTree(*start)};
    game.tree.reserve(static_cast<std::size_t>(raw.main_line_plies));
    std::optional<PgnError> error = TreeBuilder(raw, game.tree).build();
    // A bad move is named if it comes first, unless the trouble is the size or nature of the file.
    if (raw.fault && (!error || !is_fault_of_text(raw.fault->fault))) {
        error = {raw.fault->fault, raw.number, raw.fault->line, raw.fault->text};
    }
    if (error) {
        return tl::unexpected(*std::move(error));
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
