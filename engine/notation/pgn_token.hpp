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
};

constexpr bool is_limit_of_movetext(PgnCause cause) {
    return cause >= PgnCause::TokenTooLong;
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
    };

    Kind kind = Kind::End;
    PgnCause fault{};
    int number = 0;  ///< Of a NAG or a move; 0 for a number with dots that stands before Black's.
    long line = 0;
    std::string text{};  ///< A tag's value, a result in its standard form, or the token as written.
    std::string name{};  ///< Of a tag.
};

}  // namespace ferz
