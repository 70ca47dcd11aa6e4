#include "notation/tree_builder.hpp"

#include <span>
#include <utility>

#include "notation/annotations.hpp"
#include "notation/game_letters.hpp"
#include "notation/pgn_limits.hpp"

namespace ferz {
namespace {

void append_words(std::string& text, std::string_view more) {
    if (!text.empty() && !more.empty()) {
        text += ' ';
    }
    text += more;
}

/// Grows a tree from tokens, without recursion.
class TreeBuilder {
public:
    TreeBuilder(const RawGame& raw, GameTree& tree, const LetterSet* letters)
        : raw_(raw), tree_(tree), letters_(raw.movetext, letters) {}

    std::optional<PgnError> build() {
        for (; index_ < raw_.movetext.size() && !error_; ++index_) {
            take(raw_.movetext[index_]);
        }
        settle();
        return std::move(error_);
    }

    std::size_t tokens_taken() const { return index_; }
    int missing_move() const { return missing_move_; }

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
        if (line_empty_ && !returns_.empty() && continues_last_move(token)) {
            // The game did not go on so, and a variation can only replace a move: it repeats it.
            node_ = tree_.add(node_, tree_.move(returns_.back()));
            tree_.annotation(node_) = std::exchange(waiting_, {});
        }
        const Position& position = tree_.position(node_);
        if (returns_.empty() && token.number > 0 && missing_move_ == 0 &&
            skips_a_move(token.number, position)) {
            missing_move_ = position.fullmove_number() + numbers_ahead_;
        }
        const tl::expected<Move, SanError> move = read_move(position, token);
        if (!move) {
            error_ = {PgnCause::BadMove, raw_.number,  token.line,
                      token.text,        std::nullopt, BadMove{move.error(), position}};
            return;
        }
        node_ = tree_.add(node_, *move);
        main_line_words_ += returns_.empty() ? 1 : 0;
        if (comments_wait_) {
            tree_.annotation(node_) = std::exchange(waiting_, {});
        }
        line_empty_ = comments_wait_ = false;
    }

    /// Whether the main line's numbers leap ahead here, and go on from there. One wrong number is
    /// only a slip, and the moves after a FEN may begin with any.
    bool skips_a_move(int number, const Position& position) {
        const int ahead = number - position.fullmove_number();
        const int previous = std::exchange(last_number_, number);
        if (previous == 0 && raw_.tags.has("FEN")) {
            numbers_ahead_ = ahead;
        }
        if (ahead <= numbers_ahead_ || number <= previous + 1) {
            return false;
        }
        int depth = 0;
        for (const PgnToken& later : std::span(raw_.movetext).subspan(index_ + 1)) {
            depth += later.kind == PgnToken::Kind::VariationStart ? 1 : 0;
            depth -= later.kind == PgnToken::Kind::VariationEnd ? 1 : 0;
            if (depth == 0 && later.kind == PgnToken::Kind::Word && later.number > 0) {
                return later.number > number;
            }
        }
        return true;
    }

    /// Whether a variation's first move answers the move before the bracket, and does not replace
    /// it. Its number says so. With none it must be lawful only so, and the line must end here.
    bool continues_last_move(const PgnToken& token) {
        const Position& after = tree_.position(returns_.back());
        const int number =
            after.side_to_move() == Black ? PgnToken::after_dots : after.fullmove_number();
        if (token.number != number && (token.number != 0 || !is_after_last_move())) {
            return false;
        }
        const bool replaces = letters_.read(tree_.position(node_), token.text).has_value();
        // Some people put dots before White's move, and many count the moves wrongly.
        const bool surely_numbered = token.number == number && is_after_last_move();
        return (!replaces || surely_numbered) && letters_.read(after, token.text);
    }

    /// Whether the open variation stands after the last move of the main line.
    bool is_after_last_move() const {
        return returns_.size() == 1 && main_line_words_ == raw_.main_line_plies;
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
                main_line_words_ += returns_.empty() ? 1 : 0;
                return move;
            }
        }
        return letters_.read(position, token.text);
    }

    void take_comment(const PgnToken& token) {
        Annotation& annotation = tree_.annotation(node_);
        std::string words = token.text;
        const std::optional<std::string> introduction = take_introduction(words);
        if (!comments_wait_ && !annotation.clock) {
            annotation.clock = take_clock(words);
        }
        append_words(comments_wait_ ? waiting_.comment_before : annotation.comment, words);
        if (introduction) {
            append_words(waiting_.comment_before, *introduction);
            comments_wait_ = true;
        }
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
    int main_line_words_ = 0;
    int missing_move_ = 0;
    int last_number_ = 0;
    /// How far the text counts ahead of its FEN.
    int numbers_ahead_ = 0;
    NodeId node_ = GameTree::root;
    std::vector<NodeId> returns_;
    bool line_empty_ = true;
    /// After a bracket, a comment speaks of the move to come.
    bool comments_wait_ = false;
    Annotation waiting_;
    std::optional<PgnError> error_;
};

}  // namespace

MovesRead read_moves(const RawGame& raw, const Position& start, const LetterSet* letters) {
    MovesRead read{GameTree(start)};
    read.tree.reserve(static_cast<std::size_t>(raw.main_line_plies));
    TreeBuilder builder(raw, read.tree, letters);
    read.error = builder.build();
    read.tokens = builder.tokens_taken();
    read.missing_move = builder.missing_move();
    return read;
}

}  // namespace ferz
