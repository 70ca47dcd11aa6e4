#include "notation/game_letters.hpp"

#include "notation/foreign_letters.hpp"

namespace ferz {

GameLetters::GameLetters(std::span<const PgnToken> movetext, const LetterSet* set)
    : movetext_(movetext) {
    if (set != nullptr) {
        const bool russian = set->code == "ru";
        evidence_ = Evidence{!russian, russian, russian};
        foreign_ = russian || set->code == "en" ? nullptr : set;
    }
}

tl::expected<Move, SanError> GameLetters::read(const Position& position, std::string_view word) {
    std::optional<San> san = foreign_ == nullptr
                                 ? parse_san(word)
                                 : parse_san(in_english_letters(word, *foreign_).value_or(""));
    if (!san) {
        return tl::unexpected(SanError{});
    }
    if (san->promotion == King && evidence().russian && !evidence().english) {
        san->promotion = Knight;
    }
    if (san->piece == Pawn && foreign_ == nullptr) {
        return or_small_bishop(position, word, resolve_san(position, *san));
    }
    const bool k = san->letter == San::Letter::LatinK || san->letter == San::Letter::CyrillicK;
    return k ? read_k(position, *san) : resolve_san(position, *san);
}

tl::expected<Move, SanError> GameLetters::read_k(const Position& position, const San& san) {
    const Evidence& game = evidence();
    const bool latin = san.letter == San::Letter::LatinK;
    San other = san;
    other.piece = latin ? Knight : King;
    if (game.russian_king && !game.english) {
        return resolve_san(position, latin ? other : san);
    }
    tl::expected<Move, SanError> as_written = resolve_san(position, san);
    const bool doubtful = latin ? game.russian && !game.english : game.english;
    const bool no_evidence = latin && !game.russian && !game.english;
    if (!doubtful && (as_written || !no_evidence)) {
        return as_written;
    }
    tl::expected<Move, SanError> look_alike = resolve_san(position, other);
    if (!look_alike) {
        return as_written;
    }
    if (doubtful && !as_written) {
        return look_alike;
    }
    SanError error{SanError::Cause::KingOrKnight, san, NoSquare, look_alike->to(), {*look_alike}};
    if (as_written) {
        error.candidates.push_back(*as_written);
    }
    return tl::unexpected(error);
}

const GameLetters::Evidence& GameLetters::evidence() {
    if (evidence_) {
        return *evidence_;
    }
    Evidence found;
    // One English letter settles it, and most games have one within a few moves.
    for (auto token = movetext_.begin(); token != movetext_.end() && !found.english; ++token) {
        const auto san =
            token->kind == PgnToken::Kind::Word ? parse_san(token->text) : std::nullopt;
        const San::Letter letter = san ? san->letter : San::Letter::Neutral;
        found.english = letter == San::Letter::English;
        found.russian_king |= letter == San::Letter::RussianKing;
        found.russian |= letter == San::Letter::Russian || letter == San::Letter::CyrillicK ||
                         letter == San::Letter::RussianKing;
    }
    return evidence_.emplace(found);
}

}  // namespace ferz
