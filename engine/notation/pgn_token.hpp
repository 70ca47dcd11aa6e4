#pragma once

#include <cstdint>
#include <string>

namespace ferz {

enum class PgnCause : std::uint8_t {
    /// Of a whole file.
    ReadFailed,
    NotText,
    NoGames,
    /// Of the text of a game.
    BadTag,
    BadNag,
    LateFirstMove,
    UnexpectedToken,
    UnclosedComment,
    UnclosedVariation,
    UnopenedVariation,
    VariationBeforeMove,
    /// Of its chess.
    OtherVariant,
    BadFen,
    BadMove,
    /// Past a limit.
    TooMuchProse,
    TagTooLong,
    TooManyTags,
    TokenTooLong,
    CommentTooLong,
    TooMuchText,
    NestedTooDeep,
    TooManyMoves,
    TooManyTokens,
    /// Later causes come last, so that the earlier keep their numbers.
    AmbiguousLetters,
    OnlyALink,
    ArchiveDamaged,
    ArchiveTooLarge,
    ArchiveWindowTooLarge,
    BadJson,
    JsonWithoutGame,
};

constexpr bool is_limit_of_movetext(PgnCause cause) {
    return cause >= PgnCause::TokenTooLong && cause <= PgnCause::TooManyTokens;
}

constexpr bool is_fault_of_text(PgnCause cause) {
    return cause >= PgnCause::BadTag && cause <= PgnCause::VariationBeforeMove;
}

struct PgnToken {
    enum class Kind : std::uint8_t {
        Tag,
        Comment,
        VariationStart,
        VariationEnd,
        Nag,
        MoveNumber,
        Word,  ///< What should be a move.
        Link,  ///< A dash or a cross between spaces: "e2 - e4", or "1. e4 - e5".
        Result,
        Fault,
        End,
        Figure,  ///< A time or a score, copied along with a site's list of moves: "1.2s", "+0.35".
    };

    /// As a word's `number`: it follows a move number with dots, which stands before Black's move.
    static constexpr int after_dots = -1;

    Kind kind = Kind::End;
    PgnCause fault{};
    /// Of a NAG or a move; 0 for a number with dots that stands before Black's. A word has the move
    /// number that stands right before it, or `after_dots`.
    int number = 0;
    long line = 0;
    std::string text{};  ///< A tag's value, a result in its standard form, or the token as written.
    std::string name{};  ///< Of a tag.
};

}  // namespace ferz
